/* The part of `verify` that checks carried states, against each other and the games given. */
#pragma once

#include "idioms/failure.h"

bool has_carried_state(char *const *paths);

/* `fingerprint` is NULL to accept any one signer. */
bool verify_campaign(char *const *paths, const char *fingerprint, GError **error);
