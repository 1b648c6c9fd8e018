/* Edits at random, for a forgery to be made of. */
#pragma once

#include "tests/fuzz/positions.h"

/* Appends one, or a few that go together. */
void add_any_edit(GString *edits, const struct position *position, GRand *luck);
