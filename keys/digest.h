/* Hashes of files, and commitments: hashes that pin a secret down without giving it away. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

struct digest {
    uint8_t bytes[32];
};

struct salt {
    uint8_t bytes[32];
};

/* BLAKE2b-256. */
struct digest digest_of(const void *data, size_t size);
bool digest_equal(const struct digest *a, const struct digest *b);

struct salt salt_at_random(void);

/* BLAKE2b-256 of `data`, keyed with the salt. */
struct digest commitment_to(const void *data, size_t size, const struct salt *salt);
