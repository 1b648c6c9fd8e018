/*
 * What can happen. An event about a fighter goes to those who see it. The few that everyone must
 * hear reach the rest with the places, or the doer, left out, as each says.
 */
#pragma once

#include "rules/necromunda/odds.h"
#include "rules/skirmish/track.h"

enum { MAX_DAMAGE = 6 };

/* Setting up. */

struct sided {
    seat_id attacker;
    enum keyword by;    /* that settled it, after any ties */
    int ratings[SIDES]; /* of the gangs, if they were compared */
};

struct goaded {
    seat_id seat;
    int gap, bands; /* of Something to Prove */
};

/* `who` is left out for those who may not know. */
struct carded {
    seat_id seat;
    figure_id who;
};

struct armed {
    figure_id who;
    int loadout;
    seat_id by;
};

enum entrance { DEPLOYED, BROKE_OFF, SPRANG, FLUSHED_OUT, REINFORCED };

struct placed {
    figure_id who;
    spot_id place;
    enum entrance entrance;
    figure_id blip;
    seat_id by;
    bool pinned;
};

/* A round. */

struct began {
    int round;
    int dice[SIDES];
    seat_id priority;
};

struct activated {
    figure_id who;
    seat_id by;
};

struct led {
    figure_id who;
    figure_id followers[2];
};

/* The body of several events that need say only who. */
struct noted {
    figure_id who;
};

/* Only for the viewer whose sight it is. */
struct glimpsed {
    figure_id who;
    spot_id place;
};

enum unmasking { BY_FIRING, BY_POWER_WEAPON, BY_FLAMES, BY_SCANNER };

struct revealed {
    figure_id who;
    spot_id place;
    enum unmasking how;
};

enum gait {
    WALKED,
    CRAWLED,
    CHARGED,
    FELL_SHORT,
    RETREATED,
    RAN_BROKEN,
    RAN_ABLAZE,
    ADVANCED, /* these are a character's */
    WITHDREW,
    TOOK_COVER,
    WANDERED,
    REGROUPED,
    RAN_OFF,
};

struct moved {
    figure_id who;
    struct track track;
    enum gait gait;
    figure_id toward;
    int rolled;   /* inches that dice gave, or 0 */
    bool stopped; /* by somebody that it had not seen */
};

struct turned {
    figure_id who;
    degrees facing;
};

enum test {
    TEST_TARGET,    /* Cool, to pass over `other` */
    TEST_NERVE,     /* Cool */
    TEST_RALLY,     /* Cool */
    TEST_FLEE,      /* Cool, to stay once the gang has bottled */
    TEST_SCREAM,    /* Cool, at the scream of `other` */
    TEST_HACK,      /* Int */
    TEST_FORCE,     /* one die from here on; this has S as its bonus */
    TEST_RETREAT,   /* Initiative */
    TEST_CATCH,     /* Initiative, to strike at `other` as it retreats */
    TEST_HAZARD,    /* Initiative */
    TEST_AMMO,      /* `thing` is the weapon; to fail empties it */
    TEST_RELOAD,    /* likewise; to pass fills it */
    TEST_TEMPLATE,  /* in the dark; to pass is to be hit */
    TEST_BLAZE,     /* to pass is to catch fire */
    TEST_DOUSE,     /* to pass puts it out */
    TEST_REFRACTOR, /* to fail burns it out */
    TEST_HOLOCHROMATIC,
    TEST_HANGER_ON, /* to pass is to get away, and to fail is to join the crew */
    TEST_PLACING,   /* of a reinforcement; to fail lets the enemy place it */
};

/*
 * It passes if the dice and the bonus reach the need. One whose numbers could betray an unseen
 * friend or a pool is told only to its own seat; what comes of it is another event.
 */
struct tested {
    figure_id who;
    enum test test;
    int dice[2];
    int bonus, need;
    bool passed;
    figure_id other;
    int thing;
};

/* Attacks. */

struct fired {
    figure_id who, target;
    int weapon;
    spot_id from, aim;
    bool long_range;
    int skill; /* its BS; 0 for a Template, which rolls nothing to hit */
    struct modifiers modifiers;
    int dice[2]; /* the second follows a 6, where a 6 would not do */
    bool hit;
    int firepower; /* the die, or 0 for a Grenade */
    int hits;
    degrees bearing; /* of a Template */
};

/* A Blast or Smoke comes down. */
struct landed {
    figure_id who;
    int weapon;
    spot_id aim, place; /* NOWHERE if it has left the table */
    int scatter;        /* the inches rolled, or 0 */
    bool smoke;
};

/* The dice of one weapon at one enemy. */
struct struck {
    figure_id who, target;
    int weapon;
    bool charging, reacting;
    int skill;
    struct modifiers modifiers;
    int count, dice[MAX_BLOWS];
    int hits;
    int firepower; /* of a Sidearm */
};

enum harm { HARM_SHOT, HARM_AREA, HARM_BLOW, HARM_FLAMES, HARM_HAZARD };

/* One hit, as far as the loss of Wounds. */
struct wounded {
    figure_id who, by;
    int weapon;
    enum harm harm;
    int strength, toughness, need, die;
    int save_need, save_die; /* 0 if there was none to roll */
    bool field;              /* the save was a refractor field's */
    bool critical;           /* a Power weapon's 6 */
    int damage;              /* 0 if it did not wound, or was saved */
    int wounds;              /* that are left */
};

enum injury { FLESH_WOUND = 1, SERIOUS_INJURY, MORTAL_INJURY };

static inline enum injury injury_on(int die)
{
    return die <= 2 ? FLESH_WOUND : die < D6 ? SERIOUS_INJURY : MORTAL_INJURY;
}

struct injured {
    figure_id who;
    int count, dice[MAX_DAMAGE];
    int discarded;    /* a die that was rolled again, or 0 */
    int flesh_wounds; /* that it now has */
};

enum fate { WENT_DOWN, WENT_OUT, FINISHED_OFF, LEFT_THE_BATTLE, LED_TO_SAFETY };

/* Everyone hears, but only those who see it have the place. */
struct fell {
    figure_id who, by;
    enum fate fate;
    spot_id place;
};

struct outlawed {
    seat_id seat;
    figure_id victim;
    int x;
};

/* Things on the table. Everyone hears, but only those who see `who` are told it. */

enum handling { OPENED, SHUT, HACKED, FORCED, GRABBED, JAMMED /* it would not shut */ };

struct handled {
    figure_id who;
    seat_id seat;
    int piece; /* its index in the terrain */
    enum handling how;
};

enum exposer { BY_SIGHT, BY_HIT, BY_SCAN };

struct exposed {
    figure_id blip, by; /* `by` is left out for those who do not see it */
    spot_id place;
    enum exposer how;
    int die; /* the D3, or 0 if it was the last blip */
};

/* A blip has gone. */
struct lifted {
    figure_id blip;
    spot_id place;
    bool empty; /* because its pool is */
};

/* Characters. */

struct behaved {
    figure_id who;
    int dice[2];
    bool desperate;
    int row; /* that it follows, by index in its table; the dice are 0 for a later row */
};

struct performed {
    figure_id who;
    int special; /* by index in its conduct */
};

/* The End phase. */

/* While a gang has a blip, only its own seat hears this. */
struct wavered {
    seat_id seat;
    int dice[2]; /* the second is the reroll of Home Turf */
    int losses, crew;
};

struct bottled {
    seat_id seat;
    bool by_choice;
};

/* A recovery test. It is private as `tested` is, and `fell` or `revived` may follow. */
struct nursed {
    figure_id who, helper;
    int dice[2];
    int extra; /* the die of Something to Prove */
    int flesh_wounds;
};

struct thinned {
    spot_id place;
    int die;
    bool cleared;
};

struct ticked {
    int die; /* 0 in the last round */
    bool stopped;
};

struct summoned {
    seat_id seat;
    int die, count;
};

/* A reinforcement has joined the pool. Only its own seat is told `who`. */
struct pooled {
    seat_id seat;
    figure_id who;
};

struct ended {
    int scores[SIDES];
    bool beaten[SIDES];
};

enum {
    EVENT(sided),
    EVENT(goaded),
    EVENT(carded),
    EVENT(armed),
    EVENT(placed),
    EVENT(began),
    EVENT(activated),
    EVENT(led),
    EVENT(hid),      /* noted */
    EVENT(vanished), /* glimpsed: where it was last seen */
    EVENT(sighted),  /* glimpsed */
    EVENT(revealed),
    EVENT(moved),
    EVENT(turned),
    EVENT(stood),   /* noted */
    EVENT(aimed),   /* noted */
    EVENT(scanned), /* noted */
    EVENT(tested),
    EVENT(fired),
    EVENT(landed),
    EVENT(struck),
    EVENT(pinned), /* noted */
    EVENT(wounded),
    EVENT(injured),
    EVENT(fell),
    EVENT(outlawed),
    EVENT(broke),   /* noted */
    EVENT(rallied), /* noted */
    EVENT(revived), /* noted: it is no longer Down, which everyone hears */
    EVENT(doused),  /* noted */
    EVENT(handled),
    EVENT(exposed),
    EVENT(lifted),
    EVENT(despaired), /* noted */
    EVENT(behaved),
    EVENT(performed),
    EVENT(wavered),
    EVENT(bottled),
    EVENT(nursed),
    EVENT(thinned),
    EVENT(ticked),
    EVENT(summoned),
    EVENT(pooled),
    EVENT(ended),
};

extern const struct kind necro_events[];
extern const struct domain necro_entrances, necro_gaits, necro_harms, necro_exposers;

void necro_census(const struct view *view, const struct record *event, GPtrArray *names);
