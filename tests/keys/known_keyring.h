/* A keyring that tests can know in advance: its master secret is the bytes 0 to 31. */
#pragma once

#include "keys/keyring.h"

#define KNOWN_SECRET "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f"

/* Loads a keyring from a file that has this text and these permissions, and is then removed. */
struct keyring *keyring_from_text(const char *text, int mode, GError **error);

struct keyring *known_keyring(void);
