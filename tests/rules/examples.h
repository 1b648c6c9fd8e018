/* Plays the orders that a game's manual and help give as examples, as seat 1 in the parlour. */
#pragma once

#include "tests/rules/skirmish/tabletop.h"

struct examples {
    const struct rule_set *rules;
    void (*positions[8])(void); /* each opens a game; an example must suit one of them */
    bool only_read;             /* it need only be read without fault there, from either seat */
};

/* It must be stored as a standing order, or its first order must be carried out. */
bool example_is_played(const struct examples *examples, const char *example);

/*
 * An example is a block fenced as "orders", or what is in backquotes at the start of a table's row.
 * A block fenced as "yaml" must start a game. Returns how many there were.
 */
int play_examples_on_page(const struct examples *examples, const char *path);

void play_examples_of_verbs(const struct examples *examples);

/* For a seat in the game that is open. The test fails if the condition cannot be read. */
bool holds_for(seat_id seat, const char *condition);
