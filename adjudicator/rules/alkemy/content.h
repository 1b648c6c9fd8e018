/* A pack for Alkemy: dice, formulas, profiles, forces, tables and scenarios. See docs/alkemy.md. */
#pragma once

#include "rules/skirmish/levy.h"

enum {
    DIE_SIDES = 6,
    COLUMNS = 6,
    MAX_FORMULAS = 24,
    MAX_KNOWN = 4, /* formulas, by one alchemist */
    MAX_PROFILES = 48,
    MAX_FORCE = 12, /* figures */
    MAX_FORCES = 12,
    MAX_TABLES = 6,
    MAX_SCENARIOS = 8,
    NAME_SIZE = MODEL_NAME_SIZE,
    TITLE_SIZE = 64,
};

enum {
    BASE_RADIUS = 59,
    USUAL_SIZE = 2,
    LARGEST_SIZE = 3,
    TOP_LEVEL = 3, /* of concentration */
    SCENERY = 6,   /* pieces on a table */
    COMPONENTS = 3 /* that each side places */
};

enum wound_colour { WHITE_DICE, YELLOW_DICE, RED_DICE, COLOURS };
enum symbol { SWORD, AXE, MACE };
#define SYMBOL_LETTERS "SAM"

struct face {
    int number;
    enum symbol symbol;
};

struct dice {
    char white[TITLE_SIZE], yellow[TITLE_SIZE], red[TITLE_SIZE]; /* "1S 2A 3S 4A 5M 6M" */

    struct face faces[COLOURS][DIE_SIDES]; /* worked out */
};

/* It is for a friend if it heals or hastens, and for an enemy if it harms or drains. */
struct formula {
    char name[NAME_SIZE];
    int level, stones, difficulty;
    hundredths range;
    int heals, harms;
    bool drains;  /* the target's AP */
    bool hastens; /* the target walks at once, for no AP */
};

struct profile {
    char name[NAME_SIZE];
    int points, ap, combat, defence, mind, reflexes, size;
    hundredths walk, charge, run;
    int life_count, damage_count, shot_count, formula_count;
    int life[COLOURS];
    int damage[COLUMNS];
    bool hero;

    int shoot;
    hundredths range; /* 0 unless it shoots */
    int shot_damage[COLUMNS];

    char formulas[MAX_KNOWN][NAME_SIZE]; /* one that knows any is an alchemist */
    int stones;                          /* that an alchemist starts with */

    /* Worked out. */
    int boxes;
    bits known; /* formulas, by their numbers from 1 */
};

/* The figures of one card. Two Recruits are Recruit 1 and Recruit 2, and together the Recruits. */
struct troop {
    char name[NAME_SIZE - 2];
    char profile[NAME_SIZE];
    char plural[NAME_SIZE];
    int count, place_count;
    spot_id at[MAX_FORCE]; /* where they like to begin, as seat 1 */

    /* Worked out. */
    int profile_index;
    char squad[NAME_SIZE];
};

struct force {
    char name[NAME_SIZE];
    int troop_count;
    struct troop cards[MAX_FORCE];
};

struct scenery {
    char name[PIECE_NAME_SIZE];
    int size;
    spot_id from, to; /* its corners in the ready-made set-up */
};

/* A square table, with its ready-made set-up. */
struct quarter {
    char name[PIECE_NAME_SIZE];
    hundredths side;
    hundredths inset; /* from an edge to the middles of the nearest manholes */
    int scenery_count, green_count, yellow_count;
    struct scenery scenery[SCENERY];
    spot_id green_components[COMPONENTS], yellow_components[COMPONENTS];
};

struct scenario {
    char name[NAME_SIZE], title[TITLE_SIZE];
    char table[PIECE_NAME_SIZE];
    char green[NAME_SIZE], yellow[NAME_SIZE]; /* the forces of seats 1 and 2 */
    int points, rounds;
    bool placement; /* the players set up by mail */

    /* Worked out. */
    int table_index, forces[SIDES];
    struct levy levy;
};

struct pack {
    struct dice dice;
    int formula_count, profile_count, force_count, table_count, scenario_count;
    struct formula formulas[MAX_FORMULAS];
    struct profile profiles[MAX_PROFILES];
    struct force forces[MAX_FORCES];
    struct quarter tables[MAX_TABLES];
    struct scenario scenarios[MAX_SCENARIOS];
};

extern const struct shape alkemy_pack_shape;
bool alkemy_prepare(void *content, struct flaw *flaw);

static inline bool is_for_friends(const struct formula *formula)
{
    return formula->heals > 0 || formula->hastens;
}

static inline struct outline ready_made_outline(const struct scenery *scenery)
{
    return rectangle(point_of(scenery->from), point_of(scenery->to));
}

static inline const spot_id *ready_made_components(const struct quarter *quarter, seat_id seat)
{
    return seat == 1 ? quarter->green_components : quarter->yellow_components;
}
