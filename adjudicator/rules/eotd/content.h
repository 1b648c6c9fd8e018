/* A pack for Empire of the Dead: profiles, charts, tables and scenarios. See docs/eotd.md. */
#pragma once

#include "board/table/table.h"
#include "rules/skirmish/skirmish.h"

enum {
    LABEL_SIZE = 40,
    MAX_PROFILES = 24,
    MAX_TABLES = 6,
    MAX_SCENARIOS = 8,
    MAX_CAST = 26,
    MAX_ATTACKS = 6,
    MAX_RATING = 10,
};

struct gun {
    char name[LABEL_SIZE]; /* empty if there is none */
    hundredths range;
    int strength;
};

struct profile {
    char name[LABEL_SIZE];
    hundredths movement;
    int combat, marksmanship, strength, fortitude, attacks, wounds, bravado, arcane;
    hundredths base;         /* across */
    char weapon[LABEL_SIZE]; /* for a fight; empty if unarmed */
    struct gun gun;
    bool mesmerise, pugilist, apothecary;
};

/* What a die must show for one Strength to wound each Fortitude, from 1. */
struct wound_row {
    int count;
    int needs[MAX_RATING];
};

/* The numbers that the rules look up. */
struct charts {
    int row_count;
    struct wound_row wounding[MAX_RATING]; /* by Strength, from 1 */
    int discombobulated, down, removed;    /* the least effect roll for each */
    int aimed, walked, long_range, cover;  /* added to a shot */
    hundredths short_range;
    int charged, unarmed; /* added in a fight */
};

/* The sleuth is Holmes's part, and a companion is Watson's. */
enum role { RIPPER, SLEUTH, COMPANION, PEELER, PASSER_BY };

struct part {
    char name[MODEL_NAME_SIZE];
    char full_name[LABEL_SIZE];
    char pronoun[8];
    enum role role;
    char profile[LABEL_SIZE];
    spot_id at; /* in the ready-made set-up */

    int profile_index; /* worked out */
};

struct scenario {
    char name[LABEL_SIZE];
    char title[2 * LABEL_SIZE];
    char table[PIECE_NAME_SIZE];
    int rounds, harvests, influence;
    hundredths sight;
    bool placement; /* the players place the figures */
    int part_count;
    struct part cast[MAX_CAST];

    /* Worked out. A figure's number is its place in the cast. */
    int table_index;
    figure_id ripper, sleuth;
};

struct pack {
    int profile_count, table_count, scenario_count;
    struct profile profiles[MAX_PROFILES];
    struct charts charts;
    struct table tables[MAX_TABLES];
    struct scenario scenarios[MAX_SCENARIOS];
};

extern const struct shape eotd_pack_shape;
bool eotd_prepare_pack(void *content, struct flaw *flaw);

static inline const struct pack *eotd_pack(const struct view *view)
{
    return view->content;
}

static inline const struct charts *eotd_charts(const struct view *view)
{
    return &eotd_pack(view)->charts;
}

static inline const struct scenario *eotd_scenario(const struct view *view)
{
    return &eotd_pack(view)->scenarios[view->scenario];
}

static inline figure_id eotd_ripper(const struct view *view)
{
    return eotd_scenario(view)->ripper;
}

/* Given NOBODY, these are blank but for the role, which is a passer-by's. */
const struct part *eotd_part(const struct view *view, figure_id figure);
const struct profile *eotd_profile(const struct view *view, figure_id figure);
