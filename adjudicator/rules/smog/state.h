/* The position in a game of Smog. All is public but the hands and what is left in the decks. */
#pragma once

#include "engine/view.h"
#include "rules/smog/content.h"

enum {
    HAND_CAP = 13,
    MAX_HELD = 64, /* with room for what a spell draws before the surplus is discarded */
    MAX_MARKERS = 2 * MAX_DECK,
    MAX_FOES = 4,
};

/* A number of cards of each deck. */
union mix {
    struct {
        int of_no_deck, combat, marksmanship, ether;
    };
    int of[ETHER + 1];
};

struct figure {
    char name[24];
    seat_id seat;
    int character;    /* in the pack, from 0 */
    int recruit;      /* in its League's roster, from 0 */
    bool unlisted;    /* it has no place in that roster: it was freely chosen, or changed sides */
    square_id square; /* NOWHERE until it is deployed, and once it has fallen */
    enum direction facing;
    int life;
    int lamed; /* actions that it has lost for good, in place of its last life */
    bool fallen;
    bool acted;
    int fights; /* how many fights enemies have begun with it */
    int foe_count;
    figure_id foes[MAX_FOES]; /* the enemies that it is engaged with */
};

struct league {
    seat_id seat;
    int hand_limit;
    enum direction border; /* where it deploys, once the first figure has fixed that */
    union mix held;
    int hand_count;
    card_id hand[MAX_HELD]; /* in the pack's order */
};

struct pile {
    enum deck deck;
    int left;
    int stock_count, discard_count;
    card_id stock[MAX_DECK]; /* in the pack's order: a card is picked from it as it is drawn */
    card_id discards[MAX_DECK];
};

/* A card lying beside a figure for as long as its effect lasts. */
struct marker {
    figure_id on;
    card_id card;
    enum effect effect; /* NO_EFFECT for corrosion, which no card says */
    bool corrosion;
    int strength; /* of an aegis, what is left of it */
    seat_id cause;
    figure_id by; /* whose shot left a corrosion */
};

/* What the active figure has done so far. */
struct activation {
    figure_id figure;
    int spent;
    bool attacked, fired, used_ether, cleared, reloaded;
    bool free_to_turn; /* it has just moved, or won a duel */
    bool bound;        /* it has just engaged, so it must attack */
};

/* The close combat in hand. */
struct chain {
    int moves; /* blows and their answers, which are numbered as they are made */

    /* A riposte waits here while the blows before it are settled. */
    figure_id riposter;
    card_id riposte;
};

struct smog {
    int figure_count, league_count, marker_count, played_count;
    struct figure figures[MAX_CAST];
    struct league leagues[MAX_SEATS];
    struct pile piles[ETHER];
    struct marker markers[MAX_MARKERS]; /* oldest first */
    card_id played[3 * MAX_DECK];       /* cards of the chain in hand, not yet discarded */
    seat_id lead;                       /* the Active Player */
    struct activation active;
    struct chain chain;
};

extern const struct shape smog_state_shape, smog_mix_shape;

/* To read, from any view. */
static inline const struct smog *smog_state(const struct view *view)
{
    return view->state;
}

static inline const struct figure *smog_figure(const struct view *view, figure_id figure)
{
    static const struct figure nobody;

    if (figure < 1 || figure > smog_state(view)->figure_count)
        return &nobody;
    return &smog_state(view)->figures[index_for(figure)];
}

static inline const struct league *smog_league(const struct view *view, seat_id seat)
{
    static const struct league none;

    if (seat < 1 || seat > smog_state(view)->league_count)
        return &none;
    return &smog_state(view)->leagues[index_for(seat)];
}

const struct pile *smog_pile(const struct view *view, enum deck deck);

static inline seat_id smog_seat_of(const struct view *view, figure_id figure)
{
    return smog_figure(view, figure)->seat;
}

static inline square_id smog_square_of(const struct view *view, figure_id figure)
{
    return smog_figure(view, figure)->square;
}

/* Every figure, whether it is on the board or not. */
#define FOR_EACH_FIGURE(figure, view) \
    for (figure_id figure = 1; (figure) <= smog_state(view)->figure_count; (figure)++)

static inline bool smog_is_on_board(const struct view *view, figure_id figure)
{
    return smog_square_of(view, figure) != NOWHERE;
}

static inline bool smog_are_enemies(const struct view *view, figure_id one, figure_id other)
{
    return smog_seat_of(view, one) != smog_seat_of(view, other);
}

static inline bool smog_is_engaged(const struct view *view, figure_id figure)
{
    return smog_figure(view, figure)->foe_count > 0;
}

bool smog_is_engaged_with(const struct view *view, figure_id figure, figure_id foe);
figure_id smog_occupant(const struct view *view, square_id square);

/* The nearest enemy on the board to a square, the first if several are; NOBODY if there is none. */
figure_id smog_nearest_enemy(const struct view *view, seat_id seat, square_id square);

/* One side of an engagement. */
void smog_add_foe(struct figure *figure, figure_id foe);

/* Ends all of a figure's fights, on both sides. */
void smog_part(struct smog *smog, figure_id who);

int smog_total(union mix mix);

/* Which invariant a whole state breaks, or NULL. */
const char *smog_broken(const struct view *view);
