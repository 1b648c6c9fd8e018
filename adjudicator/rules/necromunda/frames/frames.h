/* The rules in motion: a frame for whatever may have to wait for a player, and what they share. */
#pragma once

#include "rules/necromunda/decisions.h"

enum {
    FRAME(battle),
    FRAME(muster),
    FRAME(turn),
    FRAME(action),
    FRAME(movement),
    FRAME(charge),
    FRAME(shooting),
    FRAME(fight),
    FRAME(blows),
    FRAME(retreat),
    FRAME(hit),
    FRAME(nerve),
    FRAME(flight),
    FRAME(burning),
    FRAME(unveiling),
    FRAME(placing),
    FRAME(end_phase),
    FRAME(arrivals),
    FRAME(npc),
};

/* The whole game. */
struct battle {
    seat_id seat; /* that activates next */
};

/* All that comes before the first round. */
struct muster {
    int seats_done; /* with the step in hand */
    figure_id who;
};

/* One activation, or one group's. */
struct turn {
    seat_id seat;
    bool begun;
};

/*
 * One action of the figure that is activating, which must be possible. It pays for it, takes it,
 * and sees to all that follows: nerve tests, sightings and exposed blips. The figure may then have
 * no actions left, or have left the table. With no name, it only sees to what follows.
 */
struct action {
    enum action_name name;
    figure_id target, other; /* `other` takes half of a Fight's dice */
    int slot;                /* to shoot or reload; in a Fight, the only one to use, or NO_SLOT */
    spot_id place;           /* to shoot at with no target, or to retreat toward */
    int piece;               /* a door or loot, by its index in the terrain */
    struct track track;      /* of a move, with */
    enum gait gait;
    bool escorting; /* a Charge */
    int party_count, other_count;
    figure_id party[MAX_ROSTER];  /* that leave a blip ready to act */
    figure_id others[MAX_ROSTER]; /* and that leave it Pinned */
};

/* A figure goes along a track, at no cost in actions, until it meets the unseen. Hazards bite. */
struct movement {
    figure_id who;
    struct track track;
    enum gait gait;
    figure_id toward;
    int rolled;
};

struct charge {
    figure_id who, target, other;
    int slot;
    bool escorting;
};

struct shooting {
    struct shot shot;
    int victim_count, next;
    figure_id victims[MAX_FIGURES]; /* once for each hit */
};

/* Attacks, the replies to them, and any free Coup de Grace. */
struct fight {
    figure_id who, target, other;
    int slot;
    bool charging;
    figure_id replier; /* the last that was offered reaction attacks */
};

/* One fighter's dice. With `reacting`, its seat is first asked whether and how. */
struct blows {
    figure_id who, target, other;
    int slot;
    bool charging, reacting;
    int count, next;
    struct blow {
        figure_id target;
        int weapon;
        bool critical;
    } landed[MAX_BLOWS];
};

/* With `running` it only wins the right to run, and returns whether it has. */
struct retreat {
    figure_id who;
    spot_id toward;
    bool running, passed;
    figure_id replier;
};

/* One hit, to its end, but for the nerve tests that it leaves owing. */
struct hit {
    figure_id who, by;
    int weapon;
    enum harm harm;
    bool critical;
    int die; /* to wound */
    int count, dice[MAX_DAMAGE];
};

/* Every nerve test that is owed. */
struct nerve {
    figure_id who;
};

/* A Broken fighter's run. */
struct flight {
    figure_id who;
};

/* The activation of one that is ablaze. */
struct burning {
    figure_id who;
};

/* A blip is exposed. With BY_HIT, those who come out suffer the `hit`. */
struct unveiling {
    figure_id blip, by;
    enum exposer how;
    struct hit hit;
    int count, next;
    figure_id drawn[MAX_ROSTER];
};

/* A seat puts a fighter on the table, by a blip or at an edge. */
struct placing {
    figure_id who;
    seat_id by;
    enum entrance entrance;
    figure_id blip, viewer;
    spot_id wish; /* near which it goes with no question asked */
    bool pinned;
};

struct end_phase {
    int seats_done;
    figure_id who;
    bool helped[MAX_FIGURES]; /* those who have given their help */
};

struct arrivals {
    seat_id seat; /* that places next */
    figure_id who;
};

#define DECLARE_FRAME(tag)                          \
    extern const struct domain necro_##tag##_steps; \
    enum flow necro_run_##tag(struct play *play, void *body)

DECLARE_FRAME(battle);
DECLARE_FRAME(muster);
DECLARE_FRAME(turn);
DECLARE_FRAME(action);
DECLARE_FRAME(movement);
DECLARE_FRAME(charge);
DECLARE_FRAME(shooting);
DECLARE_FRAME(fight);
DECLARE_FRAME(blows);
DECLARE_FRAME(retreat);
DECLARE_FRAME(hit);
DECLARE_FRAME(nerve);
DECLARE_FRAME(flight);
DECLARE_FRAME(burning);
DECLARE_FRAME(unveiling);
DECLARE_FRAME(placing);
DECLARE_FRAME(end_phase);
DECLARE_FRAME(arrivals);

extern const struct frame_kind necro_frames[];
extern const remit necro_remits[MAX_FRAME_KINDS];

static inline struct necromunda *state_in(struct play *play)
{
    return play->state;
}

static inline struct fighter *fighter_in(struct play *play, figure_id who)
{
    return &state_in(play)->fighters[index_for(who)];
}

static inline struct plight *plight_in(struct play *play, figure_id who)
{
    return &fighter_in(play, who)->plight;
}

static inline struct crew *crew_in(struct play *play, seat_id seat)
{
    return &state_in(play)->crews[side_index(seat)];
}

static inline struct activation *activation_in(struct play *play)
{
    return &state_in(play)->active;
}

static inline bool is_rehearsal(const struct play *play)
{
    return play->view.viewer != THE_UMPIRE;
}

/* Ends a rehearsal, where what comes next depends on another seat's secrets. */
static inline enum flow go_blind(struct play *play)
{
    play->blind = true;
    return FLOW_ON;
}

static inline int verb_given(const struct play *play)
{
    return answer(play)->record.kind;
}

static inline const struct deed *deed_given(const struct play *play)
{
    return BODY(deed, &answer(play)->record);
}

/* watch.c: who knows what. */

/* The viewers who see a figure, and those who see all of its friends as well. */
bits necro_witnesses(const struct view *view, figure_id who);
bits necro_confidants(const struct view *view, figure_id who);

/* These tell of a figure to those who see it. */
#define TELL(play, who, tag, ...) \
    emit(play, necro_witnesses(&(play)->view, who), RECORD(EVENT(tag), tag, __VA_ARGS__))
#define NOTE(play, who, tag) \
    emit(play, necro_witnesses(&(play)->view, who), RECORD(EVENT(tag), noted, who))

/* One event for an audience, and another for everyone else. */
void necro_tell_apart(struct play *play, bits audience, struct record whole, struct record part);

/* Tests again who sees each hidden fighter. */
void necro_keep_watch(struct play *play);
void necro_hide(struct play *play, figure_id who);
void necro_reveal(struct play *play, figure_id who, enum unmasking how);
void necro_forget(struct fighter *it); /* ends its hiding, and tells nobody */

/*
 * The game as a figure's seat knows it, for the umpire to choose on its behalf. A character knows
 * of the hidden only what it sees for itself, so that nothing it does can give one away.
 */
bool necro_is_unseen_by(const struct view *view, figure_id who, figure_id other);
struct play *necro_as_known_to(const struct play *play, figure_id who);

/* dice.c */

/* For all to see. */
int necro_d6(struct play *play);
int necro_d3(struct play *play);

/* From 1. Unless its audience is everyone, it disturbs no die of another figure or gang. */
int necro_roll_for(struct play *play, figure_id who, bits audience, int sides);
int necro_roll_for_gang(struct play *play, seat_id seat, bits audience, int sides);

/* Draws so many of those who are somewhere, or all if there are no more. `drawn` holds a roster. */
int necro_draw(struct play *play, seat_id seat, enum whereabouts from, int most, figure_id *drawn);

/* Rolls, tells, and says whether it passed. A test of a stat finds its own `need`. */
#define TAKE_TEST(play, ...) necro_take_test(play, (struct tested){__VA_ARGS__})
bool necro_take_test(struct play *play, struct tested test);

/* Rolls the Firepower die for a gun; and once that has been told, sees whether it has run dry. */
int necro_roll_firepower(struct play *play, figure_id who, int slot);
void necro_check_ammo(struct play *play, figure_id who, int slot, int firepower);

/* After an attack has been aimed at it. */
void necro_test_holochromatic(struct play *play, figure_id who);

/* chores.c: actions that ask nobody anything. */
void necro_pay_for(struct play *play, enum action_name action);
void necro_do_chore(struct play *play, const struct action *action);

/* cards.c: whether a seat has its tactics card yet to play, and what its answer about that does. */
bool necro_holds_card(const struct view *view, seat_id seat);
void necro_heed_card(struct play *play, seat_id seat);

/* morale.c */
int necro_heartening(const struct view *view, figure_id who); /* the bonus for friends nearby */
void necro_test_bottle(struct play *play, seat_id seat, bool by_choice);
void necro_flee(struct play *play, seat_id seat);
void necro_rally(struct play *play, seat_id seat); /* NOBODY for the characters */

/* recovery.c. `helper` may be NOBODY. */
void necro_recover(struct play *play, figure_id who, figure_id helper);

/* roll_call.c: the parts of setting up that ask nobody anything. */
void necro_enrol(struct play *play);
void necro_pick_sides(struct play *play);
void necro_pick_crew(struct play *play, seat_id seat, const struct deed *picked);
void necro_line_up_crew(struct play *play, seat_id seat); /* Hangers-on, and the pool and blips */

/* fates.c */
void necro_pin(struct play *play, figure_id who); /* if it is Active; this ends its activation */
void necro_stand_the_engaged(struct play *play);
void necro_befall(struct play *play, figure_id who, enum fate fate, figure_id by);
void necro_stand_up(struct play *play, figure_id who);
void necro_enter(struct play *play, const struct placing *placing, spot_id place);
void necro_turn_to(struct play *play, figure_id who, struct point point);

/* Takes off that blip, if it is anybody; and all of the seat's, if its pool is empty. */
void necro_lift_blips(struct play *play, seat_id seat, figure_id blip);
