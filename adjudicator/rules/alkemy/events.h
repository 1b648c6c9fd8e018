/* What can happen. Everyone is told all of it. */
#pragma once

#include "rules/alkemy/dice.h"
#include "rules/skirmish/track.h"

enum stake { FOR_DEPLOYMENT, FOR_INITIATIVE, FOR_ESCAPE, FOR_FIRST_BLOW };

/* An opposed roll. */
struct contested {
    enum stake stake;
    struct toss tosses[SIDES];
    figure_id winner; /* NOBODY if it is to be rolled again */
};

/* Chance has said who places the first piece. */
struct chosen_to_site {
    seat_id seat;
};

struct sited {
    seat_id seat;
    int piece;
    spot_id place;
};

struct stocked {
    seat_id seat;
    spot_id place;
};

/* There was no legal spot, and the ready-made set-up has taken the place of the players'. */
struct relaid {
    bool for_a_component;
};

struct deployed {
    figure_id who;
    spot_id place;
};

struct began {
    int round;
};

/* The winner of the initiative has chosen. */
struct led {
    seat_id seat, first;
};

struct activated {
    figure_id who;
    bool again;
};

struct passed {
    seat_id seat;
    bool early; /* some figure of its has yet to be given orders */
};

enum gait { WALKED, RAN, CHARGED, ENGAGED, DODGED, HASTENED };

struct moved {
    figure_id who;
    struct track track;
    enum gait gait;
    figure_id foe; /* that it has charged or engaged */
};

struct worked {
    figure_id who;
    int manhole;
    int price;
    bool taken;   /* or else made neutral */
    bool by_mind; /* it was cheap because of concentration alone */
};

struct showed {
    figure_id attacker, defender;
    enum card attack, defence;
    bool spent; /* the defender had no AP, and so no choice */
};

struct parried {
    struct toss toss;
};

enum manner { IN_COMBAT, AT_A_LEAVER, BY_SHOT, BY_SHOT_BACK };

struct struck {
    struct toss toss;
    figure_id at;
    enum manner manner;
    int need;
    int shift, damage;
};

struct covered {
    figure_id who;
    int dice[KEPT_DICE];
    figure_id figure; /* the cover, as in `struct cover` */
    int piece;
    bool stopped;
};

struct hurt {
    figure_id who;
    int damage, life;
    enum wound_colour before, after;
};

struct fell {
    figure_id who;
    spot_id place;
};

struct concentrated {
    figure_id who;
    int level;
};

struct distracted {
    figure_id who;
};

struct collected {
    figure_id who;
    int piece, gain, stones;
};

struct cast {
    struct toss toss;
    figure_id at;
    int formula;
    bool passed;
};

struct healed {
    figure_id who;
    int gain, life;
};

struct drained {
    figure_id who;
    int points;
};

struct scored {
    seat_id seat;
    int line, score;
};

enum {
    EVENT(contested),
    EVENT(chosen_to_site),
    EVENT(sited),
    EVENT(stocked),
    EVENT(relaid),
    EVENT(deployed),
    EVENT(began),
    EVENT(led),
    EVENT(activated),
    EVENT(passed),
    EVENT(moved),
    EVENT(worked),
    EVENT(showed),
    EVENT(parried),
    EVENT(struck),
    EVENT(covered),
    EVENT(hurt),
    EVENT(fell),
    EVENT(concentrated),
    EVENT(distracted),
    EVENT(collected),
    EVENT(cast),
    EVENT(healed),
    EVENT(drained),
    EVENT(scored),
};

extern const struct kind alkemy_events[];

void alkemy_census(const struct view *view, const struct record *event, GPtrArray *names);
