#include "keys/fingerprint.h"

#include "idioms/failure.h"
#include "keys/digest.h"
#include "keys/hex.h"

#include <string.h>

enum { FINGERPRINT_SIZE = 16 };

char *fingerprint_of(const struct public_key *key)
{
    struct digest digest = digest_of(key->bytes, sizeof key->bytes);

    return hex_of(digest.bytes, FINGERPRINT_SIZE);
}

bool fingerprint_matches(const char *typed, const struct public_key *key)
{
    g_autofree char *fingerprint = fingerprint_of(key);

    return g_ascii_strcasecmp(typed, fingerprint) == 0;
}

char *box_key_to_text(const struct box_key *key)
{
    return hex_of(key->bytes, sizeof key->bytes);
}

bool box_key_from_text(const char *typed, struct box_key *key, GError **error)
{
    return hex_read(typed, strlen(typed), key->bytes, sizeof key->bytes) ||
           FAIL(error,
                "a seat's key is one word of %zu hex digits; copy it from the seat's first report",
                2 * sizeof key->bytes);
}
