#include "keys/luck.h"

#include "keys/cipher_library.h"

#include <string.h>

struct seed seed_at_random(void)
{
    struct seed seed;

    start_sodium();
    randombytes_buf(seed.bytes, sizeof seed.bytes);
    return seed;
}

struct seed seed_from_text(const char *text)
{
    struct seed seed;

    start_sodium();
    crypto_generichash(seed.bytes, sizeof seed.bytes, (const uint8_t *)text, strlen(text), NULL, 0);
    return seed;
}

/* The stream is ChaCha20's nonce and the counter is its block, so any draw can be had alone. */
uint64_t luck_draw(const struct seed *seed, uint32_t stream, uint64_t counter)
{
    const uint64_t nonce = GUINT64_TO_LE(stream);
    uint64_t number = 0;

    start_sodium();
    crypto_stream_chacha20_xor_ic((uint8_t *)&number, (const uint8_t *)&number, sizeof number,
                                  (const uint8_t *)&nonce, counter, seed->bytes);
    return GUINT64_FROM_LE(number);
}
