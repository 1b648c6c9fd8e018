/*
 * A board as it is to be drawn. A game fills one in from a view; a report draws it. A scene is
 * plain data, and borrows its grid and its words from the view.
 */
#pragma once

#include "board/grid.h"
#include "board/table/plane.h"
#include "engine/record.h"

/* A scene's points are east and south of the board's north-west corner. A square's side is a PACE.
 */

enum { PACE = 100 };

struct point centre_of(square_id square);
square_id square_under(struct point point);

/* One pace in a direction; no step at all for NO_DIRECTION. */
struct point step_toward(enum direction direction);

/*
 * Sides are told apart by shape. The viewer's own is the circle, and rivals have the others in
 * seat order. For a viewer who has no seat, seats 1 to 4 have them in order.
 */
enum side_shape { SIDE_CIRCLE, SIDE_SQUARE, SIDE_DIAMOND, SIDE_TRIANGLE };

enum side_shape side_shape(int viewer, seat_id seat);
const char *side_shape_name(enum side_shape shape); /* "circle" */
const char *side_shape_sign(enum side_shape shape); /* "●" */

/* A figure on the board. */
struct token {
    struct point at;
    char letter; /* a capital, which no two tokens share */
    const char *name;
    seat_id seat;
    int life;
    struct point facing; /* a step ahead, of any length; none if it has no front */
    bool acting;
};

/* In the order in which they are drawn. */
enum trace_kind {
    TRACE_FIGHT, /* between two tokens, and still going on */
    TRACE_MOVE,  /* through two points or more */
    TRACE_FALL,  /* at one point */
    TRACE_SHOT,  /* from the first point to the second */
    TRACE_SPELL, /* likewise; they are the same if it was cast on the caster */
    TRACE_KINDS,
};

enum { MAX_TRACES = 128, MAX_TRACE_POINTS = 24 };

/* A sign of what has happened. */
struct trace {
    enum trace_kind kind;
    seat_id seat; /* who did it, or who fell */
    int point_count;
    struct point points[MAX_TRACE_POINTS];

    /* Of a fall: whose, and what it came to, as in "fell" or "was captured". */
    char letter;
    const char *name, *fate;
};

/* A named rectangle of ground. */
struct place {
    const char *name;
    struct point north_west, south_east;
    bool indoors;
};

enum { MAX_PLACES = 32 };

enum zone_kind { ZONE_START, ZONE_GOAL, ZONE_KINDS };

/* Squares to draw attention to. */
struct zone {
    const char *meaning; /* "where you may deploy", or NULL if there is no such zone */
    bool has[MAX_SQUARES + 1];
};

struct scene {
    int viewer, seat_count;
    const struct grid *grid;
    struct zone zones[ZONE_KINDS];

    int place_count, token_count, trace_count;
    struct place places[MAX_PLACES]; /* those that most deserve naming come first */
    struct token tokens[MAX_FIGURES];
    struct trace traces[MAX_TRACES];
};

/* What a key calls a seat's figures: "yours", "theirs" or "seat 3". */
const char *scene_side_name(const struct scene *scene, seat_id seat);

/* Whether the seat has a token on the board. */
bool scene_has_side(const struct scene *scene, seat_id seat);
