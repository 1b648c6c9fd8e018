/* A pack for Necromunda: ranks, wargear, gangs, characters, tables and scenarios. */
#pragma once

#include "rules/necromunda/hive/behaviour.h"

enum {
    MAX_RANKS = 16,
    MAX_ARMOURY = 48,
    MAX_WARGEAR = 24,
    MAX_CARDS = 12,
    MAX_CARRIED = 4, /* weapons on one fighter, and likewise pieces of gear */
    MAX_TRAITS = 6,
    MAX_ROSTER = 12,
    MAX_GANGS = 16,
    MAX_CHARACTERS = 12,
    MAX_LOADOUTS = 4,
    MAX_TABLES = 8,
    MAX_TERRAIN = 40, /* pieces on a table, before a scenario's loot */
    MAX_SCENARIOS = 12,
    MAX_SPECIAL_RULES = 12,
    MAX_BLIPS = 9, /* of both gangs, so that each has one digit */
    MAX_EXTRAS = 16,
    MAX_LOOT = 8,
    MAX_LOCKS = 8,
    MAX_AWARDS = 12,
    NAME_SIZE = MODEL_NAME_SIZE,
    TITLE_SIZE = 64,
    BASE_RADIUS = INCH / 2,
    ARMS_LENGTH = INCH,      /* within it enemies are Engaged, and things can be handled */
    CLEAR = ARMS_LENGTH + 1, /* the least gap that is not */
    LONGEST_MOVE = 12 * INCH,
    MOST_STAT = 10,
    MOST_COST = 10000,
};

/* WS, BS, I, Cl and Int are the least that must be rolled. */
struct stats {
    hundredths m;
    int ws, bs, s, t, w, i, a, cl, intelligence;
};

enum role { ROLE_FIGHTER, ROLE_LEADER, ROLE_CHAMPION, ROLE_HANGER_ON };

struct rank {
    char name[NAME_SIZE];
    enum role role;
    struct stats stats;
};

enum trait {
    TRAIT_MELEE = 1,
    TRAIT_SIDEARM,
    TRAIT_POWER,
    TRAIT_RAPID_FIRE,
    TRAIT_SCARCE,
    TRAIT_TEMPLATE,
    TRAIT_BLAST,
    TRAIT_GRENADE,
    TRAIT_SMOKE,
    TRAIT_BLAZE,
};

enum { SHORT_RANGE, LONG_RANGE };

/* Weapons and gear are numbered from 1 in their lists. Weapon 0 is bare hands. */
struct weapon {
    char name[NAME_SIZE];
    hundredths range[2];
    int accuracy[2];
    int s; /* a Melee weapon's is added to its wielder's */
    int ap, d, ammo;
    int trait_count;
    enum trait traits[MAX_TRAITS];

    bits trait_set; /* worked out */
};

static inline bool has_trait(const struct weapon *weapon, enum trait trait)
{
    return weapon->trait_set & BIT(trait);
}

/* It is fired at an area, and so needs no fighter to aim at. */
static inline bool covers_ground(const struct weapon *weapon)
{
    return weapon->trait_set & (BIT(TRAIT_TEMPLATE) | BIT(TRAIT_BLAST) | BIT(TRAIT_SMOKE));
}

enum gear_kind { GEAR_ARMOUR = 1, GEAR_REFRACTOR, GEAR_HOLOCHROMATIC, GEAR_LUMENS, GEAR_SCANNER };

struct gear {
    char name[NAME_SIZE];
    enum gear_kind kind;
    int save;         /* of armour or a refractor field */
    int blast_save;   /* of armour, against a Blast or Template, if that differs */
    hundredths range; /* that lumens add to sight, or that a scanner reaches */
};

/* A tactics card, which gives one fighter a piece of gear for the battle. */
struct card {
    char name[NAME_SIZE];
    char gives[NAME_SIZE];

    int gear; /* worked out */
};

/* What a fighter carries. Its weapons are known by their slots, from 0. */
struct kit {
    int weapon_count, gear_count;
    int weapons[MAX_CARRIED], gear[MAX_CARRIED];
};

struct member {
    char name[NAME_SIZE];
    char rank[NAME_SIZE];
    char pronoun[NAME_SIZE];
    int cost;
    struct stats stats; /* only those that differ from its rank's */
    bool absent;        /* it misses this battle, and counts for no rating */
    int weapon_count, gear_count;
    char weapons[MAX_CARRIED][NAME_SIZE], gear[MAX_CARRIED][NAME_SIZE];

    /* Worked out. */
    int rank_index;
    struct stats profile;
    struct kit kit;
};

struct gang {
    char name[NAME_SIZE];
    char card[NAME_SIZE];
    bool outlawed; /* it has no Home Turf */
    int fighter_count;
    struct member fighters[MAX_ROSTER];

    int card_number; /* worked out: from 1, or 0 if it has none */
};

/* What those who are not absent cost. */
int necro_rating_of(const struct gang *gang);

struct loadout {
    char name[NAME_SIZE];
    char threat[SPAN_TEXT_SIZE];
    int weapon_count, gear_count;
    char weapons[MAX_CARRIED][NAME_SIZE], gear[MAX_CARRIED][NAME_SIZE];

    /* Worked out. */
    struct threat threat_range;
    struct kit kit;
};

/* A kind of non-player character. */
struct character {
    char name[NAME_SIZE - 2];
    struct stats stats;
    struct conduct conduct;
    int bystander; /* the X of the Outlaw Subplot for killing one; 0 if it is fair game */
    int loadout_count;
    struct loadout loadouts[MAX_LOADOUTS];
};

/* Whom a part of a scenario is about. */
enum party { FOR_UNSAID, FOR_SEAT_1, FOR_SEAT_2, FOR_ATTACKER, FOR_DEFENDER, FOR_BOTH };

enum rule_name {
    PITCH_BLACK = 1,
    FOG_OF_WAR,
    ATTACKER_AND_DEFENDER,
    ON_THE_CLOCK,
    REINFORCEMENTS,
    HOME_TURF,
    SOMETHING_TO_PROVE,
};

enum keyword { BY_GANG_RATING = 1, BY_CREW_RATING, BY_SELECTOR, BY_RANDOM };
enum trigger { AT_FIRST_CASUALTY = 1, AT_OWN_CASUALTY, AT_FIRST_LOOT };

struct special_rule {
    enum rule_name rule;
    int x;             /* inches, blips or a round */
    enum party side;   /* of Fog of War and Reinforcements */
    enum keyword by;   /* of Attacker and Defender */
    enum trigger when; /* Reinforcements begin at this, or in round X if that is sooner */
    bool owner_places; /* Reinforcements roll no die for who places them */
};

/* How one gang comes to the table. */
struct line_up {
    enum party side;
    int crew, to_come;
    int place_count;
    spot_id places[MAX_ROSTER]; /* of its blips, under Fog of War; else of its crew */

    /* Worked out. */
    int blips;
    struct special_rule reinforcements; /* all zero if it has none */
};

/* A non-player character in a scenario. */
struct extra {
    char character[NAME_SIZE];
    spot_id at;
    enum party deployed_by; /* who picks its loadout; with nobody, it has the first */

    /* Worked out. */
    int character_index;
    char title[NAME_SIZE]; /* "Civilian 2" */
};

struct loot {
    char name[PIECE_NAME_SIZE];
    spot_id at;
};

enum feat {
    EACH_LOOT = 1,
    EACH_ENEMY_OUT, /* of the other gang, however it came about */
    EACH_PUT_OUT,   /* by this gang: characters `of` one kind, or else the other gang's fighters */
    EACH_ESCORTED,  /* of the characters `of` one kind, which may then be escorted */
    EACH_HOLDING,   /* fighters, neither Down nor Broken, centred in the landmark `of` */
};

struct award {
    enum feat each;
    char of[PIECE_NAME_SIZE];
    int points;
    enum party side; /* that may earn it, if not both */

    int subject; /* worked out: the character or landmark, from 1; or 0 */
};

struct scenario {
    char name[NAME_SIZE], title[TITLE_SIZE];
    char table[PIECE_NAME_SIZE];
    char first[NAME_SIZE], second[NAME_SIZE]; /* the gangs of seats 1 and 2 */
    int first_away, second_away;              /* added to their ratings */
    seat_id selector;                         /* who chose it; with nobody, a die says */
    int rounds;                               /* the last, if it is not On The Clock */
    enum party ties;                          /* who wins if the scores are equal */
    bool placement;                           /* the players pick crews and deploy by mail */
    hundredths leeway;                        /* how far from its side's places one may deploy */

    int rule_count, side_count, extra_count, loot_count, lock_count, award_count;
    struct special_rule rules[MAX_SPECIAL_RULES];
    struct line_up sides[SIDES];
    struct extra npcs[MAX_EXTRAS];
    struct loot loot[MAX_LOOT];
    char locked[MAX_LOCKS][PIECE_NAME_SIZE];
    struct award scoring[MAX_AWARDS];

    /* Worked out. */
    int gangs[SIDES];
    struct table ground; /* its table, and from `first_loot` on a small landmark for each loot */
    int first_loot;      /* this and the locks are indexes into the terrain */
    int locks[MAX_LOCKS];
    hundredths darkness; /* the X of Pitch Black, or 0 */
    int clock;           /* the X of On The Clock, or 0 */
    int last_round;
    enum keyword keyword; /* of Attacker and Defender, or 0 */
    bool home_turf, something_to_prove;
};

struct pack {
    int rank_count, weapon_count, gear_count, card_count, gang_count;
    int behaviour_count, character_count, table_count, scenario_count;
    struct rank ranks[MAX_RANKS];
    struct weapon weapons[MAX_ARMOURY];
    struct gear gear[MAX_WARGEAR];
    struct card cards[MAX_CARDS];
    struct gang gangs[MAX_GANGS];
    struct behaviour behaviours[MAX_BEHAVIOURS];
    struct character characters[MAX_CHARACTERS];
    struct table tables[MAX_TABLES];
    struct scenario scenarios[MAX_SCENARIOS];
};

extern const struct domain necro_traits, necro_parties, necro_rule_names, necro_keywords;
extern const struct shape necro_pack_shape, necro_stats_shape, necro_gang_shape;

/* A domain's word for a value, less its other spellings. */
struct measure necro_word_for(const struct domain *domain, int value);

bool necro_prepare(void *content, struct flaw *flaw);

/* Its parts for one scenario, once the rest of the pack is sound. */
bool necro_prepare_scenario(const struct pack *pack, struct scenario *scenario, struct flaw *flaw);
bool necro_prepare_special_rules(struct scenario *scenario, struct flaw *flaw);

/* `party` is a member of the scenario. Nobody attacks or defends unless a rule says who. */
bool necro_check_party(const struct scenario *scenario, const enum party *party, struct flaw *flaw);
