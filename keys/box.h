/* Boxes: bytes that only one key opens, padded so that their length tells only a coarse size. */
#pragma once

#include "keys/digest.h"
#include "keys/keyring.h"

enum { SMALLEST_BOX = 8 << 10 };

/* Where a box belongs. It opens nowhere else. */
struct box_label {
    struct digest file; /* of all that comes before the boxes */
    int number;
};

GBytes *box_seal(GBytes *contents, const struct box_label *label, const struct box_key *key);

/* NULL if the key or the label is not the box's own, or if the box has been altered. */
GBytes *box_open(const void *box, size_t size, const struct box_label *label,
                 const struct box_key *key);
