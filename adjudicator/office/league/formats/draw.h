/* The draw for one round: what each entrant has done so far, and the fixtures as they are made. */
#pragma once

#include "idioms/owned.h"
#include "office/league/pairing.h"

struct career {
    int number;
    struct entrant entrant;
    guint32 lot;
    bool began; /* they were in the first round, or are about to be */
    int points, byes;
    int firsts;    /* games in the first seat, less those in the second */
    int last_seat; /* 1 or 2; 0 before their first game */
};

struct draw {
    const struct season *season;
    int round;
    int count;
    struct career *careers; /* number 1 first */
    GHashTable *meetings;
    GArray *fixtures;
};

struct draw *draw_open(const struct season *season);
void draw_close(struct draw *draw);
DEFINE_OWNED(draw, draw_close)

bool have_met(const struct draw *draw, const struct career *one, const struct career *other);

/* For sorting pointers to careers: the better seed first. */
int by_seeding(const void *one, const void *other);

/* Against somebody who has left, it is a walkover. */
void draw_game(struct draw *draw, const struct career *first, const struct career *second);

/* The same, with the first seat for whoever is owed it. */
void draw_game_evenly(struct draw *draw, const struct career *one, const struct career *other);

void draw_bye(struct draw *draw, const struct career *career);

/* One for each format. */
void draw_swiss(struct draw *draw);
void draw_round_robin(struct draw *draw);
void draw_knockout(struct draw *draw);
