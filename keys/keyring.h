/* An office's keys. All derive from one master secret, which is the only key ever stored. */
#pragma once

#include "idioms/owned.h"
#include "keys/digest.h"

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

struct game_id {
    uint8_t bytes[16];
};

struct public_key {
    uint8_t bytes[32];
};

struct signature {
    uint8_t bytes[64];
};

struct box_key {
    uint8_t bytes[32];
};

/* Boxes are numbered by seat, from 1, and the umpire's comes before them. */
enum { UMPIRES_BOX = 0 };

struct keyring;

struct keyring *keyring_generate(void);

/* Refuses a file that is open to other users. */
struct keyring *keyring_load(const char *path, GError **error);

/* Writes the master secret to a new file that only its owner can read. Never overwrites. */
bool keyring_save(const struct keyring *keyring, const char *path, GError **error);

void keyring_free(struct keyring *keyring);
DEFINE_OWNED(keyring, keyring_free)

struct public_key keyring_signer(const struct keyring *keyring);
struct signature keyring_sign(const struct keyring *keyring, const void *data, size_t size);

/* BLAKE2b-256, under a key that serves for reply tokens alone. */
struct digest keyring_mac(const struct keyring *keyring, const void *data, size_t size);

struct box_key keyring_box_key(const struct keyring *keyring, const struct game_id *game, int box);

/* That of a seat's box once the seat has changed hands, in a turn after the first. */
struct box_key keyring_substitutes_key(const struct keyring *keyring, const struct game_id *game,
                                       int box, int turn);

bool signature_holds(const struct signature *signature, const void *data, size_t size,
                     const struct public_key *signer);

struct game_id game_id_at_random(void);
