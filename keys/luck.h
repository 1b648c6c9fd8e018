/* Luck: numbers that a secret seed fixes in advance and that nobody without it can foresee. */
#pragma once

#include <stdint.h>

struct seed {
    uint8_t bytes[32];
};

struct seed seed_at_random(void);

/* The seed of a practice game: the same text always gives the same seed. */
struct seed seed_from_text(const char *text);

/* The `counter`th number of one of the seed's independent streams. */
uint64_t luck_draw(const struct seed *seed, uint32_t stream, uint64_t counter);
