/* The office's games at a glance. It is read from the tables, and opens no game's file. */
#pragma once

#include "office/stored_game.h"

struct listed_seat {
    char *address; /* NULL for the built-in player */
    bool waited_for;
    bool has_left; /* and the built-in player took the seat over */
    bool bounced;
    gint64 deadline; /* or 0 if it has none, or its clock is stopped */
};

struct listed_game {
    char *name, *rules;
    int turn;
    bool over;
    enum health health;
    int seat_count;
    struct listed_seat seats[MAX_SEATS + 1];
};

/* struct listed_game, oldest first. */
GPtrArray *catalogue_of(struct shift *shift, GError **error);
