/* The position, all of which is public, and the plain questions that are asked of it. */
#pragma once

#include "engine/view.h"
#include "rules/alkemy/layout.h"

enum {
    WINNING_SCORE = 2,
    RUN_POINTS = 2,
    AGAIN_POINTS = 1, /* what a figure pays to act a second time in one round */
};

struct figure {
    struct model model;
    int life;   /* boxes still open */
    int points; /* AP left in this round */
    int level, stones;
    bool minded; /* it has had orders in this round, if only to wait */
    bool done;   /* it has had its part in the activation in hand */
};

struct component {
    spot_id spot; /* NOWHERE once it has been collected */
    seat_id seat; /* that placed it */
};

/* What is in hand. A card goes by the number of its first figure, even once that has fallen. */
struct activation {
    figure_id troop; /* that is acting, or being deployed */
    figure_id who;
    bool halted;   /* by a charge */
    bool attacked; /* it has fought or shot */
};

struct alkemy {
    int figure_count, component_count;
    struct figure figures[SIDES * MAX_FORCE];
    struct component components[SIDES * COMPONENTS];
    seat_id holders[MANHOLES];
    int scores[SIDES];
    struct activation active;

    /* Its landmarks are the manholes, and then the scenery, which has no name until it is down. */
    struct table table;
};

extern const struct shape alkemy_state_shape;
extern const struct skirmish alkemy_skirmish;

static inline const struct pack *pack_of(const struct view *view)
{
    return view->content;
}

static inline const struct alkemy *state_of(const struct view *view)
{
    return view->state;
}

static inline const struct scenario *scenario_of(const struct view *view)
{
    return &pack_of(view)->scenarios[view->scenario];
}

static inline const struct quarter *quarter_of(const struct view *view)
{
    return &pack_of(view)->tables[scenario_of(view)->table_index];
}

static inline const struct force *force_of(const struct view *view, seat_id seat)
{
    return &pack_of(view)->forces[scenario_of(view)->forces[side_index(seat)]];
}

/* Whether it is on the table yet or not. */
static inline const char *scenery_name(const struct view *view, int piece)
{
    return quarter_of(view)->scenery[index_for(piece)].name;
}

/* Formulas count from 1. */
static inline const struct formula *formula_of(const struct view *view, int formula)
{
    return &pack_of(view)->formulas[index_for(formula)];
}

static inline const struct activation *active_in(const struct view *view)
{
    return &state_of(view)->active;
}

static inline seat_id holder_of(const struct view *view, int manhole)
{
    return state_of(view)->holders[index_for(manhole)];
}

static inline int score_of(const struct view *view, seat_id seat)
{
    return state_of(view)->scores[side_index(seat)];
}

/* Pieces count from 1. NULL if it has yet to be placed. */
static inline const struct piece *scenery_piece(const struct view *view, int piece)
{
    return landmark_of(view, MANHOLES + piece);
}

#define FOR_EACH_SCENERY(piece) for (int piece = 1; (piece) <= SCENERY; (piece)++)

/* From here on, `who` must be somebody. */

static inline const struct figure *figure_of(const struct view *view, figure_id who)
{
    return &state_of(view)->figures[index_for(who)];
}

static inline const struct recruit *recruit_of(const struct view *view, figure_id who)
{
    return &scenario_of(view)->levy.recruits[index_for(who)];
}

static inline seat_id seat_of(const struct view *view, figure_id who)
{
    return recruit_of(view, who)->seat;
}

static inline const struct profile *profile_of(const struct view *view, figure_id who)
{
    return &pack_of(view)->profiles[recruit_of(view, who)->profile];
}

static inline const struct troop *troop_of(const struct view *view, figure_id who)
{
    return &force_of(view, seat_of(view, who))->cards[recruit_of(view, who)->group];
}

static inline figure_id first_of(const struct view *view, figure_id who)
{
    return who - recruit_of(view, who)->member;
}

static inline bool is_alchemist(const struct view *view, figure_id who)
{
    return profile_of(view, who)->known != 0;
}

#define FOR_EACH_FORMULA(formula, view, who)                                      \
    for (int formula = 1; (formula) <= pack_of(view)->formula_count; (formula)++) \
        if (profile_of(view, who)->known & BIT(formula))

/* The AP that it could spend on actions now, once it has paid for any second activation. */
static inline int points_to_act(const struct view *view, figure_id who)
{
    const struct figure *figure = figure_of(view, who);
    bool again = figure->model.acted && active_in(view)->who != who;

    return MAX(figure->points - (again ? AGAIN_POINTS : 0), 0);
}

/* Whether it could begin to act, in the activation in hand if there is one. */
bool alkemy_may_begin(const struct view *view, figure_id who);

/* Whether it is on the table and touches no enemy. */
bool alkemy_is_free(const struct view *view, figure_id who);

/* Whether its side has no other figure alive, so that to kill it would draw the game. */
bool alkemy_is_last(const struct view *view, figure_id who);

enum wound_colour alkemy_colour(const struct view *view, figure_id who);

/* What a figure at this level pays to take a manhole, or to make it neutral. */
static inline int manhole_price(seat_id seat, int manhole, int level)
{
    return level > 0 || is_midway(seat, manhole) ? 1 : 2;
}

/* How many manholes a seat holds: of one of its lines, and of all nine. */
int alkemy_held_in_line(const struct view *view, seat_id seat, int line);
int alkemy_manholes_held(const struct view *view, seat_id seat);

/* Whether either side has no figure alive. */
bool alkemy_is_wiped_out(const struct view *view);

/* Who would win if the game stopped now, or none for a draw. */
bits alkemy_leader(const struct view *view);

/* The component on a piece that is worth most to a seat, from 1; or 0. */
int alkemy_component_on(const struct view *view, int piece, seat_id seat);

/* The stones that a figure would have from it, which depend on whose side placed it. */
enum { OWN_YIELD = 4, RIVALS_YIELD = 2 };

static inline int alkemy_yield(const struct view *view, int component, figure_id who)
{
    return state_of(view)->components[component - 1].seat == seat_of(view, who) ? OWN_YIELD
                                                                                : RIVALS_YIELD;
}

const char *alkemy_broken(const struct view *view);
