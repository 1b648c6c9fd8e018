/*
 * What the built-in player chose in one turn. It changes between versions, so a replay never asks
 * it again, but follows the journal's script.
 */
#pragma once

#include "engine/view.h"

struct pick {
    seat_id seat; /* NOBODY in the oldest journals, which have the command alone */
    int ask;      /* the play's count of them, which names the question */
    char *command;
};

/* An empty array of them, which owns their text. */
GArray *picks_new(void);

struct script {
    const GArray *picks;
    guint next;
};

/* Settles and uses up the next pick, if it is for the viewer's question and is a legal answer. */
bool follow_script(struct script *script, const struct view *view, int ask,
                   struct command *command);
