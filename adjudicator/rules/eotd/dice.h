/* Every roll in the game is a toss: one or two handfuls of d10, which Influence may then shift. */
#pragma once

#include "rules/eotd/state.h"

enum { D10 = 10 };

/* Each with what it comes to. */
enum test {
    NO_TEST,
    FOR_INITIATIVE, /* the seat that has it */
    TO_FIGHT,       /* the winner, or NOBODY */
    TO_HIT,         /* for these three, whether it is done */
    TO_MESMERISE,
    TO_WOUND,
    FOR_EFFECT, /* for these two, a health */
    TO_RECOVER,
    TO_WANDER, /* the face of the die */
};

/* One roll, of which the best die counts. */
struct dice {
    int count;
    int faces[MAX_ATTACKS];
    int modifier;
    int shift; /* of the best die: 1 or -1, once Influence has been spent on it */
    seat_id shifted_by;
};

struct toss {
    enum test test;
    figure_id who, whom;
    struct dice dice[2]; /* `who` rolls the first. In a contest, `whom` rolls the second */
    int need;
    enum health worst; /* an effect is no milder than this */
    int in_hand;       /* the roll on which Influence is being offered */
    int result;        /* once it stands */
};

extern const struct shape eotd_toss_shape;
extern const struct domain eotd_tests;

/* The best die after Influence, and that with its modifier. */
int eotd_face(const struct dice *dice);
int eotd_score(const struct toss *toss, int roll);

int eotd_result(const struct view *view, const struct toss *toss);

/* What it would come to if the roll in hand were shifted. */
int eotd_result_if(const struct view *view, const struct toss *toss, int shift);

/* Whether a shift of the roll in hand could change anything, alone or with one of the next. */
bool eotd_hangs_in_balance(const struct view *view, const struct toss *toss);

/* The shift of the roll in hand that would turn it a seat's way, or 0 if neither would. */
int eotd_turning_shift(const struct view *view, const struct toss *toss, seat_id seat);

/* Tosses that have yet to be rolled. */
struct toss eotd_fight_toss(const struct view *view, figure_id opponent, figure_id charger);
struct toss eotd_mesmerism_toss(const struct view *view, figure_id target);
struct toss eotd_wound_toss(const struct view *view, figure_id by, figure_id whom, int strength);

/* Chances before any Influence, in parts of CERTAIN: of a plain toss, and of winning a fight. */
enum { CERTAIN = 10000 };
int eotd_chance(const struct toss *toss);
int eotd_chance_to_win(const struct view *view, const struct toss *fight, figure_id figure);
