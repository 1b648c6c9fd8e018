#include "keys/token.h"

#include "keys/cipher_library.h"

#include <string.h>

enum { TURN_BITS = 20, DIGIT_BITS = 5 };

/* A digit may straddle two bytes. This is how far it lies from the low end of that pair. */
static int shift_in_pair(int bit)
{
    return 16 - DIGIT_BITS - bit % 8;
}

struct packed {
    struct game_tag game;
    uint8_t seat_and_turn[3];
    uint8_t mac[10];
    uint8_t padding; /* the last digit has bits to spare */
};

static const char digits[] = "abcdefghijklmnopqrstuvwxyz234567";

struct game_tag game_tag_of(const struct game_id *game)
{
    struct game_tag tag;

    memcpy(tag.bytes, game->bytes, sizeof tag.bytes);
    return tag;
}

static struct packed pack(const struct keyring *keyring, const struct reply_token *token)
{
    uint32_t number = (uint32_t)token->seat << TURN_BITS | (uint32_t)token->turn;
    struct packed packed = {token->game,
                            {(uint8_t)(number >> 16), (uint8_t)(number >> 8), (uint8_t)number}};
    struct digest mac = keyring_mac(keyring, &packed, offsetof(struct packed, mac));

    memcpy(packed.mac, mac.bytes, sizeof packed.mac);
    return packed;
}

char *token_text(const struct keyring *keyring, const struct reply_token *token)
{
    struct packed packed = pack(keyring, token);
    const uint8_t *bytes = (const uint8_t *)&packed;
    GString *text = g_string_new(TOKEN_PREFIX);

    for (int bit = 0; bit < DIGIT_BITS * TOKEN_DIGITS; bit += DIGIT_BITS) {
        int pair = bytes[bit / 8] << 8 | bytes[bit / 8 + 1];

        g_string_append_c(text, digits[(pair >> shift_in_pair(bit)) % (1 << DIGIT_BITS)]);
    }
    return g_string_free(text, false);
}

static bool unpack(const char *text, struct packed *packed)
{
    uint8_t *bytes = (uint8_t *)packed;

    *packed = (struct packed){0};
    for (int bit = 0; bit < DIGIT_BITS * TOKEN_DIGITS; bit += DIGIT_BITS, text++) {
        const char *digit = *text ? strchr(digits, g_ascii_tolower(*text)) : NULL;

        if (!digit)
            return false;

        int pair = (int)(digit - digits) << shift_in_pair(bit);
        bytes[bit / 8] |= (uint8_t)(pair >> 8);
        bytes[bit / 8 + 1] |= (uint8_t)pair;
    }
    return true;
}

const char *token_find(const struct keyring *keyring, const char *text, struct reply_token *token)
{
    for (const char *at = text; (at = strcasestr(at, TOKEN_PREFIX)); at++) {
        struct packed given;

        if ((at > text && g_ascii_isalnum(at[-1])) || !unpack(at + strlen(TOKEN_PREFIX), &given))
            continue;

        int number =
            given.seat_and_turn[0] << 16 | given.seat_and_turn[1] << 8 | given.seat_and_turn[2];
        struct reply_token claimed = {given.game, number >> TURN_BITS, number % (1 << TURN_BITS)};
        struct packed genuine = pack(keyring, &claimed);

        if (sodium_memcmp(&given, &genuine, sizeof given) == 0) {
            *token = claimed;
            return at + strlen(TOKEN_PREFIX) + TOKEN_DIGITS;
        }
    }
    return NULL;
}

char *confirmation_code(void)
{
    start_sodium();
    return g_strdup_printf("%06u", randombytes_uniform(1000000));
}
