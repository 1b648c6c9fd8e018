/*
 * The two ends of a game file: magic, format and signer at fixed offsets from its start, and the
 * signature at its end. They are valid msgpack, but are read with no decoder.
 */
#pragma once

#include "keys/keyring.h"

enum { OPENING_SIZE = 68, CLOSING_SIZE = 76 };

/* Opens the file's map, to which the caller adds four entries before it is signed. */
GByteArray *signed_file_begin(const struct keyring *keyring);
void signed_file_end(GByteArray *file, const struct keyring *keyring);

/* Whether the bytes are a file of this format, just as some key signed it, and which key that is.
 */
bool signed_file_check(const uint8_t *bytes, size_t size, struct public_key *signer,
                       GError **error);
