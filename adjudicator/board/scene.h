/*
 * A board as it is to be drawn. A game fills one in from a view; a report draws it. A scene is
 * plain data, and borrows its grid or table and its words from the view.
 */
#pragma once

#include "board/grid.h"
#include "board/table/outline.h"
#include "engine/record.h"

/*
 * On a grid, a scene's points are east and south of the north-west corner, and a square's side is a
 * PACE. On a table they are the table's own, and a PACE is an inch.
 */
enum { PACE = INCH };

struct point centre_of(square_id square);
square_id square_under(struct point point);

/* One pace in a direction; no step at all for NO_DIRECTION. */
struct point step_toward(enum direction direction);

/*
 * Sides are told apart by shape. The viewer's own is the circle, and rivals have the others in
 * seat order. For a viewer who has no seat, seats 1 to 4 have them in order. What no player holds
 * is a shield or, if it is harmless, a hexagon.
 */
enum side_shape {
    SIDE_CIRCLE,
    SIDE_SQUARE,
    SIDE_DIAMOND,
    SIDE_TRIANGLE,
    SIDE_SHIELD,
    SIDE_HEXAGON,
    SIDE_SHAPES,
};

enum side_shape side_shape(int viewer, seat_id seat);

/* Of a seat's shape. */
const char *side_shape_name(enum side_shape shape); /* "circle" */
const char *side_shape_sign(enum side_shape shape); /* "●" */

/* How a token stands for its figure. */
enum guise {
    IN_PERSON,
    LURKING,    /* it is there, but hidden from those who are not close */
    UNKNOWN,    /* a marker for figures that have not been shown; its letter is '?' */
    REMEMBERED, /* this is only where it was last seen */
    GUISES,
};

/* A figure on the board. */
struct token {
    struct point at;
    char letter; /* a capital, which only tokens with different numbers share */
    const char *name;
    seat_id seat;        /* NOBODY if no player holds it */
    int life;            /* 0 to leave it unsaid */
    struct point facing; /* a step ahead, east and south, of any length; none if it has no front */
    bool acting;

    int number;        /* from 1 to 9 in a squad, or 0 */
    hundredths radius; /* of its base, on a table */
    const char *lying; /* "prone" or "down"; NULL if it stands */
    const char *folk;  /* what the key calls its like, if no player holds it: "Peelers" */
    bool harmless;
    enum guise guise;
    bool ablaze;
    const char *note; /* a word for its label, such as "broken"; or NULL */
};

/* A token's `facing`, for a bearing on a table. */
struct point facing_on(degrees heading);

/* "hidden", "last seen"; NULL for one that is there in person. */
const char *guise_name(enum guise guise);

/* A letter with any number, as in "H2". */
struct monogram {
    char text[3];
};

struct monogram monogram_of(char letter, int number);

/* In the order in which they are drawn. */
enum trace_kind {
    TRACE_BLAST, /* from the first point, bursting `spread` about the second */
    TRACE_SPRAY, /* from the first point, and `spread` to each side of the second */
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
    int number;

    hundredths spread;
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

/* The same on a table. Those that mean the same share an entry in the key. */
struct patch {
    enum zone_kind kind;
    const char *meaning;
    struct outline outline;
};

/* Something that lies on a table and is no figure. */
struct pin {
    enum { PIN_BODY, PIN_PRIZE, PIN_FLASK, PIN_KINDS } kind;
    const char *meaning; /* "a body" */
    struct point at;
    seat_id seat; /* whose flask it is */
};

/* A marker that a side can hold. They are numbered from 1, in the scene's order. */
struct objective {
    struct point at;
    seat_id holder;
    const char *meaning; /* "your well" */
};

/* A line of objectives that a side is trying to hold, or holds whole. */
struct link {
    struct point from, to;
    seat_id seat;
    bool whole;
    const char *meaning;
};

enum { MAX_PATCHES = 24, MAX_PINS = 32, MAX_OBJECTIVES = 9, MAX_LINKS = 6 };

enum door_state { DOOR_SHUT, DOOR_OPEN, DOOR_LOCKED, DOOR_STATES };

const char *door_name(enum door_state state); /* "open door" */

/* What one figure can see in the dark. Solid terrain, doors that are not open and clouds end it. */
struct gaze {
    struct point from;
    degrees facing;
    int arc;           /* 360 for all round */
    hundredths reach;  /* from its middle */
    hundredths search; /* the same for the hidden */
};

enum { MAX_CLOUDS = 16, MAX_DOORS = 64 };

enum mood { GASLIT_NIGHT, WASTELAND_DAY, IRON_DECK, MOODS };

struct scene {
    int viewer, seat_count;

    /* It has either a grid, with these, */
    const struct grid *grid;
    struct zone zones[ZONE_KINDS];

    /* or a table, with these. */
    const struct table *table;
    enum mood mood;
    int patch_count, pin_count;
    struct patch patches[MAX_PATCHES];
    struct pin pins[MAX_PINS];
    int objective_count, link_count;
    struct objective objectives[MAX_OBJECTIVES];
    struct link links[MAX_LINKS];
    enum door_state doors[MAX_DOORS]; /* in step with the table's pieces */
    uint64_t gone;                    /* a bit for each landmark that has been carried off */
    bool dark;                        /* but for the gazes */
    int gaze_count, cloud_count;
    struct gaze gazes[MAX_FIGURES];
    struct outline clouds[MAX_CLOUDS]; /* discs of smoke */

    int place_count, token_count, trace_count;
    struct place places[MAX_PLACES]; /* those that most deserve naming come first */
    struct token tokens[MAX_FIGURES];
    struct trace traces[MAX_TRACES];
};

#define FOR_EACH_OF(tag, it, list, count) \
    for (const struct tag *it = (list); (it) < (list) + (count); (it)++)

#define FOR_EACH_TOKEN(it, scene) FOR_EACH_OF(token, it, (scene)->tokens, (scene)->token_count)
#define FOR_EACH_TRACE(it, scene) FOR_EACH_OF(trace, it, (scene)->traces, (scene)->trace_count)
#define FOR_EACH_PLACE(it, scene) FOR_EACH_OF(place, it, (scene)->places, (scene)->place_count)
#define FOR_EACH_PATCH(it, scene) FOR_EACH_OF(patch, it, (scene)->patches, (scene)->patch_count)
#define FOR_EACH_PIN(it, scene) FOR_EACH_OF(pin, it, (scene)->pins, (scene)->pin_count)
#define FOR_EACH_LINK(it, scene) FOR_EACH_OF(link, it, (scene)->links, (scene)->link_count)

struct piece;
enum door_state door_state_of(const struct scene *scene, const struct piece *door);
bool is_landmark(const struct scene *scene, const struct piece *piece); /* named, and not gone */

enum side_shape token_shape(const struct scene *scene, const struct token *token);

/* What a key calls a seat's figures: "yours", "theirs", "seat 3", or NOBODY's "others". */
const char *scene_side_name(const struct scene *scene, seat_id seat);

/* Whether the seat has a token on the board. */
bool scene_has_side(const struct scene *scene, seat_id seat);
