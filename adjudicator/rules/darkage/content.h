/* A pack for Dark Age: unit cards, forces, tables and scenarios. docs/darkage.md has the fields. */
#pragma once

#include "rules/skirmish/levy.h"

enum {
    MAX_CARDS = 48,
    MAX_WEAPONS = 4, /* on one card */
    MAX_ARMOURY = MAX_CARDS * MAX_WEAPONS,
    MAX_DICE = 6, /* in one check */
    MAX_FORCE = MAX_FIGURES / SIDES,
    MAX_FORCES = 12,
    MAX_TABLES = 6,
    MAX_SCENARIOS = 8,
    NAME_SIZE = MODEL_NAME_SIZE,
    TITLE_SIZE = 64,
};

enum size { SIZE_SMALL = 1, SIZE_MEDIUM, SIZE_LARGE, SIZE_HUGE };

enum ability {
    BROODMERE = 1,
    NEVER_FEAR,
    NEVER_PANIC,
    FEARSOME,
    INFILTRATE,
    SPOTTER,
    SCOUT,
    VAULT,
    ELUSIVE,
    NONLIVING,
    POISON_PROOF,
    ABILITIES,
};

extern const struct domain darkage_sizes, darkage_abilities;

/* The rulebook's Attack Group. */
struct weapon {
    char name[NAME_SIZE];
    int attacks, as, pw;
    int dice;      /* of armour, for each hit */
    int rf, mal;   /* 0 for none */
    hundredths rn; /* 0 for close assault */
    int knock_prone, knock_back;
    bool poison;
    char latch_on[NAME_SIZE];

    /* Worked out. */
    int latch; /* the number of the weapon that `latch_on` names, or 0 */
    int word;  /* its name's place in the pack's `armoury`, from 1 */
};

struct card {
    char name[NAME_SIZE];
    enum size size;
    int ap, df, ar, ps, hp, pv;
    hundredths mv;
    int regeneration;
    int ability_count, weapon_count;
    enum ability abilities[ABILITIES];
    struct weapon weapons[MAX_WEAPONS]; /* numbered from 1 */

    bits gifts; /* worked out: its abilities, and those that they bring with them */
};

/* What activates together: an individual, or a squad such as the Hounds: Hound 1, Hound 2... */
struct group {
    char name[NAME_SIZE - 2];
    char unit[NAME_SIZE];
    char leader[NAME_SIZE]; /* the first member's card, if it differs */
    spot_id at;             /* where it likes to begin, with y counted from its own edge */
    int count;

    int card, first_card; /* worked out */
};

struct force {
    char name[NAME_SIZE];
    int group_count;
    struct group groups[MAX_FORCE];
};

struct scenario {
    char name[NAME_SIZE], title[TITLE_SIZE];
    char table[PIECE_NAME_SIZE];
    char south[NAME_SIZE], north[NAME_SIZE]; /* the forces of seats 1 and 2 */
    int points, rounds;
    hundredths zone; /* how deep each side's home ground is */
    bool placement;  /* the players deploy by mail */

    /* Worked out. */
    int table_index, forces[SIDES];
    struct levy levy;
};

struct pack {
    int card_count, force_count, table_count, scenario_count;
    struct card units[MAX_CARDS];
    struct force forces[MAX_FORCES];
    struct table tables[MAX_TABLES];
    struct scenario scenarios[MAX_SCENARIOS];

    /* Worked out: each name that some weapon has, once. */
    int armoury_count;
    struct {
        char name[NAME_SIZE];
    } armoury[MAX_ARMOURY];
};

extern const struct shape darkage_pack_shape;
bool darkage_prepare(void *content, struct flaw *flaw);

/* Bases are 30, 40 and 50 mm across. */
static inline hundredths radius_for(enum size size)
{
    return size == SIZE_HUGE ? 98 : size == SIZE_LARGE ? 79 : 59;
}

/* A unit is placed this far from any enemy, and so not in contact. */
enum { BERTH_MARGIN = 2 * TOUCH };

/* The strip along a seat's own edge. */
static inline struct outline home_ground(const struct table *table, hundredths depth, seat_id seat)
{
    hundredths south = seat == 1 ? 0 : table->depth - depth;

    return rectangle((struct point){0, south}, (struct point){table->width, south + depth});
}
