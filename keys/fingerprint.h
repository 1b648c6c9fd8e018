/* Keys as people see and type them: one word of hex, which is read in either letter case. */
#pragma once

#include "keys/keyring.h"

/* 32 digits that name a signer. Free them with g_free. */
char *fingerprint_of(const struct public_key *key);
bool fingerprint_matches(const char *typed, const struct public_key *key);

/* 64 digits that are a seat's key. Free them with g_free. */
char *box_key_to_text(const struct box_key *key);

/* The error does not repeat what was typed, which may be most of a secret. */
bool box_key_from_text(const char *typed, struct box_key *key, GError **error);
