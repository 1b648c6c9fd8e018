/* The rules in motion: a frame for whatever may have to wait for a player, and what they share. */
#pragma once

#include "rules/alkemy/decisions.h"
#include "rules/alkemy/events.h"

enum { FRAME(battle), FRAME(set_up), FRAME(turn), FRAME(march), FRAME(combat), FRAME(volley) };

/* The whole game. */
struct battle {
    seat_id seat; /* whose turn it is, or that has won the initiative */
    int passes;   /* in a row */
};

/* The set-up by mail. */
struct set_up {
    seat_id starter; /* of the scenery */
    seat_id seat;    /* that places next */
};

/* One card's activation, or a pass. It returns whether anybody acted. */
struct turn {
    seat_id seat;
};

/* A walk or a run, from any roll to leave a fight. */
struct march {
    figure_id who;
    spot_id place;
    bool runs;
    figure_id holder; /* the last that was offered a free attack */
};

struct combat {
    figure_id attacker, defender;
    bool charging;
    enum card card; /* the attacker's, if its order named one */
};

/* A shot, and any reaction to it. */
struct volley {
    figure_id shooter, target;
};

#define DECLARE_FRAME(tag)                           \
    extern const struct domain alkemy_##tag##_steps; \
    enum flow alkemy_run_##tag(struct play *play, void *body)

DECLARE_FRAME(battle);
DECLARE_FRAME(set_up);
DECLARE_FRAME(turn);
DECLARE_FRAME(march);
DECLARE_FRAME(combat);
DECLARE_FRAME(volley);

extern const struct frame_kind alkemy_frames[];
extern const remit alkemy_remits[MAX_FRAME_KINDS];

static inline struct alkemy *state_in(struct play *play)
{
    return play->state;
}

static inline struct figure *figure_in(struct play *play, figure_id who)
{
    return &state_in(play)->figures[index_for(who)];
}

static inline const struct deed *deed_given(const struct play *play)
{
    return deed_of(answer(play));
}

/* rolls.c. An opposed roll is between two, each with the stat as printed and a modifier. */
struct toss alkemy_roll(struct play *play, figure_id who, int stat, int bonus_dice,
                        struct stroke stroke);

struct contender {
    figure_id who;
    int stat, modifier;
};

figure_id alkemy_oppose(struct play *play, enum stake stake, struct contender one,
                        struct contender other);
seat_id alkemy_match_minds(struct play *play, enum stake stake);

/* wounds.c. A strike is rolled and told of, and returns its damage for the caller to deal. */
struct strike {
    figure_id by, at;
    enum manner manner;
    int bonus_dice;
};

int alkemy_strike(struct play *play, struct strike strike, struct stroke stroke);
void alkemy_hurt(struct play *play, figure_id who, int damage);
void alkemy_distract(struct play *play, figure_id who);

/* march.c: a move that nobody can hinder. */
void alkemy_walk(struct play *play, figure_id who, spot_id place, enum gait gait);

/* alchemy.c */
void alkemy_concentrate(struct play *play, figure_id who);
void alkemy_collect(struct play *play, figure_id who, int piece);
void alkemy_cast(struct play *play, figure_id who, const struct deed *deed);

/* muster.c: the manholes, and the figures off the table; one piece; the ready-made set-up. */
void alkemy_muster(struct play *play);
void alkemy_lay_piece(struct play *play, int piece, struct outline outline);
void alkemy_lay_ready_made(struct play *play);
