#include "formats/msgpack_extent.h"

#include "formats/msgpack.h"

/* A run of first bytes that mean the same, but for a length in their low bits. */
struct family {
    uint8_t first, last;
    uint8_t width;       /* bytes that follow, holding a length or a number */
    uint8_t bytes_each;  /* bytes to step over, for each unit of the length */
    uint8_t values_each; /* values that follow, for each unit of the length */
};

static const struct family families[] = {
    {0xa0, 0xbf, 0, 1, 0}, /* fixstr */
    {0x00, 0x7f, 0, 0, 0}, /* positive fixint */
    {0x80, 0x8f, 0, 0, 2}, /* fixmap */
    {0x90, 0x9f, 0, 0, 1}, /* fixarray */
    {0xe0, 0xff, 0, 0, 0}, /* negative fixint */
    {0xc0, 0xc0, 0, 0, 0}, /* nil */
    {0xc2, 0xc3, 0, 0, 0}, /* false, true */
    {0xc4, 0xc4, 1, 1, 0}, /* bin 8 */
    {0xc5, 0xc5, 2, 1, 0}, /* bin 16 */
    {0xc6, 0xc6, 4, 1, 0}, /* bin 32 */
    {0xcc, 0xcc, 1, 0, 0}, /* uint 8 */
    {0xcd, 0xcd, 2, 0, 0}, /* uint 16 */
    {0xce, 0xce, 4, 0, 0}, /* uint 32 */
    {0xcf, 0xcf, 8, 0, 0}, /* uint 64 */
    {0xd0, 0xd0, 1, 0, 0}, /* int 8 */
    {0xd1, 0xd1, 2, 0, 0}, /* int 16 */
    {0xd2, 0xd2, 4, 0, 0}, /* int 32 */
    {0xd3, 0xd3, 8, 0, 0}, /* int 64 */
    {0xd9, 0xd9, 1, 1, 0}, /* str 8 */
    {0xda, 0xda, 2, 1, 0}, /* str 16 */
    {0xdb, 0xdb, 4, 1, 0}, /* str 32 */
    {0xdc, 0xdc, 2, 0, 1}, /* array 16 */
    {0xdd, 0xdd, 4, 0, 1}, /* array 32 */
    {0xde, 0xde, 2, 0, 2}, /* map 16 */
    {0xdf, 0xdf, 4, 0, 2}, /* map 32 */
};

static const struct family *family_of(uint8_t first)
{
    for (size_t i = 0; i < G_N_ELEMENTS(families); i++)
        if (first >= families[i].first && first <= families[i].last)
            return &families[i];
    return NULL;
}

static uint64_t length_of(const struct family *family, const uint8_t *head)
{
    uint64_t length = (uint64_t)(head[0] - family->first);

    for (int i = 1; i <= family->width; i++)
        length = length << 8 | head[i];
    return length;
}

static bool ends_early(GError **error)
{
    return FAIL(error, "it ends in the middle of a value");
}

bool msgpack_extent(const uint8_t *bytes, size_t size, size_t *extent, GError **error)
{
    uint64_t offset = 0;
    uint64_t promised = 1;

    for (uint64_t seen = 0; seen < promised; seen++) {
        if (offset + promised - seen > size)
            return ends_early(error);

        const struct family *family = family_of(bytes[offset]);
        if (!family)
            return FAIL(error, "it holds something of a type that is never used (0x%02x)",
                        bytes[offset]);
        if (offset + family->width >= size)
            return ends_early(error);

        uint64_t length = length_of(family, bytes + offset);
        offset += 1U + family->width + length * family->bytes_each;
        promised += length * family->values_each;
    }
    if (offset > size)
        return ends_early(error);
    if (promised > MAX_MSGPACK_VALUES)
        return FAIL(error, "it holds more than %d values", MAX_MSGPACK_VALUES);
    *extent = (size_t)offset;
    return true;
}
