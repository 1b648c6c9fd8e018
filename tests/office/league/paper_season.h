/* A season on paper: entrants and fixtures, with no office and no games. */
#pragma once

#include "idioms/owned.h"
#include "office/league/pairing.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

struct paper_season {
    struct season season;
    GArray *entrants, *fixtures;
    GRand *luck;
    bool draws; /* one game in eight is drawn */
};

/* All are rated 1500. */
struct paper_season *paper_season_new(enum format format, int count, guint32 seed);
void paper_season_free(struct paper_season *paper);
DEFINE_OWNED(paper_season, paper_season_free)

struct entrant *paper_entrant(const struct paper_season *paper, int number);
struct fixture *paper_fixture(const struct paper_season *paper, guint index);
void paper_enter_late(struct paper_season *paper);

/* Pairs a round and decides it by lot. Returns whether there was one. */
bool paper_play_round(struct paper_season *paper);

/* Adds a round, as in "1>2 3<4 5=6 7?8 9x10 11". "?" is undecided, and with "x" neither came. */
void paper_record(struct paper_season *paper, const char *results);
