/* What the packs of these games are checked for alike. */
#pragma once

#include "board/table/table.h"
#include "engine/record.h"
#include "formats/pack.h"

struct names;

/* There is at least one, and their names differ. */
bool vet_scenario_names(struct names scenarios, struct flaw *flaw);

/* `force` is the member of a scenario that names it. */
bool vet_cost(const char *force, int cost, int points, struct flaw *flaw);

/* Bases that are to be put down one at a time, with a gap of `margin` between some of them. */
struct crowd {
    int count;
    hundredths radii[MAX_FIGURES];
    hundredths margin;
};

/*
 * However the others have been placed, `nearest_place` must find room for the last, or the game
 * could not begin. `where` is the member of a scenario that names the table.
 */
bool vet_room(const struct table *table, const struct crowd *crowd, const char *where,
              struct flaw *flaw);
