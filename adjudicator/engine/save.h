/* A play as a document. Loading never replays: what is saved is all that there is. */
#pragma once

#include "engine/play.h"

/* Writes as much as the play's own viewer may see: for the umpire, the seed as well. */
struct value *play_write(const struct play *play);

/* `viewer` is whom it was written for. The content must outlive the play. */
struct play *play_read(const struct rule_set *rules, const void *content, int viewer,
                       const struct value *value, GError **error);

/* The seats in a set, as a list of their numbers. */
struct value *seats_write(bits seats);

/* Adds to `seats` those in such a list, which is under `key`. */
bool seats_read(const struct value *map, const char *key, int seat_count, bits *seats,
                GError **error);
