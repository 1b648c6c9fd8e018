#include "formats/signed_file.h"

#include "formats/game_file.h"
#include "idioms/failure.h"

#include <string.h>

/* Every format, present or to come, keeps the magic and the format's number where they are here. */
struct opening {
    uint8_t map;
    char magic[16];
    char format_key[8];
    uint8_t format[2];
    char signer_key[9];
    struct public_key signer;
};

struct closing {
    char signature_key[12];
    struct signature signature;
};

G_STATIC_ASSERT(sizeof(struct opening) == OPENING_SIZE);
G_STATIC_ASSERT(sizeof(struct closing) == CLOSING_SIZE);

/* Each key runs on into the type of its value. Escapes are octal, which cannot swallow a letter. */
static const uint8_t opening_bytes[OPENING_SIZE] = "\210"
                                                   "\245magic\251pennypost"
                                                   "\246format\315\0\0"
                                                   "\246signer\304\040";
static const uint8_t closing_bytes[CLOSING_SIZE] = "\251signature\304\100";

static const char *const nouns[] = {
    [A_GAME_FILE] = "game file", [A_CAMPAIGN_FILE] = "campaign file"};

static struct opening opening_for(const struct public_key *signer)
{
    struct opening opening;

    memcpy(&opening, opening_bytes, sizeof opening);
    opening.format[0] = GAME_FILE_FORMAT >> 8;
    opening.format[1] = GAME_FILE_FORMAT & 0xff;
    opening.signer = *signer;
    return opening;
}

GByteArray *signed_file_begin(const struct keyring *keyring)
{
    const struct public_key signer = keyring_signer(keyring);
    const struct opening opening = opening_for(&signer);

    return g_byte_array_append(g_byte_array_new(), (const uint8_t *)&opening, sizeof opening);
}

void signed_file_end(GByteArray *file, const struct keyring *keyring)
{
    g_byte_array_append(file, closing_bytes, offsetof(struct closing, signature));

    const struct signature signature = keyring_sign(keyring, file->data, file->len);
    g_byte_array_append(file, signature.bytes, sizeof signature.bytes);
}

/* Whether the bytes are those of an opening from `start` to `end`, or as far as they go. */
static bool opens_well(const uint8_t *bytes, size_t size, size_t start, size_t end)
{
    return size > start &&
           memcmp(bytes + start, opening_bytes + start, MIN(size, end) - start) == 0;
}

static bool closes_well(const uint8_t *bytes, size_t size)
{
    return size >= OPENING_SIZE + CLOSING_SIZE && memcmp(bytes + size - CLOSING_SIZE, closing_bytes,
                                                         offsetof(struct closing, signature)) == 0;
}

/* 0 if the bytes do not say. */
static int format_of(const uint8_t *bytes, size_t size)
{
    const size_t at = offsetof(struct opening, format);

    if (size < at + 2 || !opens_well(bytes, size, offsetof(struct opening, magic), at))
        return 0;
    return bytes[at] << 8 | bytes[at + 1];
}

static bool is_signed(const uint8_t *bytes, size_t size, struct public_key *signer)
{
    struct signature signature;

    if (!closes_well(bytes, size))
        return false;
    memcpy(signer, bytes + offsetof(struct opening, signer), sizeof *signer);
    memcpy(&signature, bytes + size - sizeof signature, sizeof signature);
    return signature_holds(&signature, bytes, size - sizeof signature, signer);
}

bool is_campaign_file(const uint8_t *bytes, size_t size)
{
    static const char first_key[] = "\246ledger";

    return size >= OPENING_SIZE + strlen(first_key) &&
           memcmp(bytes + OPENING_SIZE, first_key, strlen(first_key)) == 0;
}

static bool damaged(enum signed_sort sort, const char *how, GError **error)
{
    return FAIL(error, "the %s is damaged: %s; %s", nouns[sort], how,
                sort == A_GAME_FILE ? "save it afresh from a letter of its turn"
                                    : "get it afresh from the campaign's letter, or from the host");
}

bool signed_file_check(enum signed_sort sort, const uint8_t *bytes, size_t size,
                       struct public_key *signer, GError **error)
{
    const char *noun = nouns[sort];

    if (size == 0)
        return FAIL(error, "the %s is empty", noun);
    if (size > MAX_GAME_FILE_SIZE)
        return FAIL(error, "the %s is over the limit of %d MiB", noun, MAX_GAME_FILE_SIZE >> 20);
    if (sort == A_GAME_FILE && is_campaign_file(bytes, size))
        return FAIL(error,
                    "this is a campaign file, not a game file; \"pennypost verify\" checks it");

    int format = format_of(bytes, size);
    if (format > GAME_FILE_FORMAT)
        return FAIL(error,
                    "the %s is in format %d, which is newer than this pennypost's (%d)%s; "
                    "upgrade pennypost",
                    noun, format, GAME_FILE_FORMAT,
                    is_signed(bytes, size, signer) ? "" : ", or else it is damaged");

    bool closed = closes_well(bytes, size);
    if (!closed && !opens_well(bytes, size, 0, offsetof(struct opening, format_key)))
        return FAIL(error, "this is not a pennypost %s", noun);
    if (!closed)
        return damaged(sort,
                       "its signature is not at its end, so it was cut short, added to or changed",
                       error);
    if (!is_signed(bytes, size, signer))
        return damaged(sort, "it has changed since its signature was made", error);

    const struct opening expected = opening_for(signer);
    if (memcmp(bytes, &expected, sizeof expected) != 0)
        return FAIL(error, "this is signed, but is not a pennypost %s", noun);
    return true;
}
