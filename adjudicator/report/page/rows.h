/* The blocks of a page that are set out as tables. Each function takes a run of its own type. */
#pragma once

#include "engine/story.h"

/* A side has the shape that it has on the viewer's map. */
void write_steps(GString *out, const struct block *blocks, guint count, int viewer);
void write_entries(GString *out, const struct block *blocks, guint count, int viewer);

void write_cards(GString *out, const struct block *blocks, guint count);
