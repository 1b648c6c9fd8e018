/* Plays and games as documents, so that two can be compared and the difference pointed out. */
#pragma once

#include "umpire/outlook.h"

/* The events that a play has emitted, as far as `viewer` is told of them. */
struct value *portrait_of_events(const struct play *play, int viewer);

/* What `viewer` knows of the umpire's play. */
struct value *portrait_of_view(const struct play *play, int viewer);

struct value *portrait_of_outlook(const struct outlook *outlook);

/* The whole play, and everybody's papers. */
struct value *portrait_of_game(const struct game *game);

/* Takes both over. Unless they are alike, fails with `complaint` and where they first differ. */
bool check_alike(struct value *one, struct value *other, const char *complaint, GError **error);
