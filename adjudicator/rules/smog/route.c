#include "rules/smog/route.h"

#include "rules/smog/sight.h"

/* The board as one mover meets it. */
struct terrain {
    const struct grid *grid;
    bool ethereal;
    bool taken[MAX_SQUARES + 1];
    bool hostile[MAX_SQUARES + 1];    /* an enemy stands there */
    bool threatened[MAX_SQUARES + 1]; /* it is in an enemy's contact zone */
};

static struct terrain bare_terrain(const struct view *view, figure_id mover)
{
    return (struct terrain){.grid = smog_grid(view),
                            .ethereal = smog_marker(view, mover, ETHEREAL) != NULL};
}

static struct terrain peopled_terrain(const struct view *view, figure_id mover)
{
    struct terrain terrain = bare_terrain(view, mover);

    FOR_EACH_FIGURE (figure, view) {
        square_id square = smog_square_of(view, figure);

        if (figure == mover || square == NOWHERE)
            continue;
        terrain.taken[square] = true;
        terrain.hostile[square] = smog_are_enemies(view, mover, figure);
        for (enum direction side = NORTH; terrain.hostile[square] && side <= WEST; side++) {
            square_id beside = grid_neighbour(terrain.grid, square, side);

            terrain.threatened[beside] |= smog_in_contact(view, square, beside);
        }
    }
    return terrain;
}

static enum edge edge_met(const struct terrain *terrain, square_id square, enum direction side)
{
    return terrain->ethereal ? EDGE_OPEN : grid_edge(terrain->grid, square, side);
}

/* One of the two ways round a corner: open if it has no enemy, and not so much as a door. */
static bool flank_is_open(const struct terrain *terrain, square_id from, square_id flank,
                          square_id to)
{
    return !terrain->hostile[flank] && !edge_met(terrain, from, facing_toward(from, flank)) &&
           !edge_met(terrain, flank, facing_toward(flank, to));
}

static bool can_step(const struct terrain *terrain, square_id from, square_id to)
{
    if (!grid_has(terrain->grid, to) || terrain->taken[to] || square_distance(from, to) != 1)
        return false;
    if (column_of(from) == column_of(to) || row_of(from) == row_of(to))
        return !(edge_met(terrain, from, facing_toward(from, to)) & (EDGE_WALL | EDGE_WINDOW));
    return flank_is_open(terrain, from, square_at(column_of(from), row_of(to)), to) ||
           flank_is_open(terrain, from, square_at(column_of(to), row_of(from)), to);
}

/* A search outward, and the squares that it has yet to go on from. */
struct flood {
    struct routes *routes;
    int length;
    square_id queue[MAX_SQUARES];
};

static void begin_flood(struct flood *flood, struct routes *routes)
{
    flood->routes = routes;
    flood->length = 0;
    routes->start = NOWHERE;
    for (square_id square = NOWHERE; square <= MAX_SQUARES; square++)
        routes->steps[square] = UNREACHABLE;
}

static void add_spring(struct flood *flood, square_id square)
{
    flood->routes->steps[square] = 0;
    flood->queue[flood->length++] = square;
}

/* Straight steps are tried before diagonal ones, so that a walk wanders as little as it can. */
static void spread(struct flood *flood, const struct terrain *terrain, bool fleeing)
{
    struct routes *routes = flood->routes;

    for (int next = 0; next < flood->length; next++) {
        square_id from = flood->queue[next];

        for (enum direction way = NORTH; way <= NORTH_WEST; way++) {
            square_id to = grid_neighbour(terrain->grid, from, way);

            if (routes->steps[to] != UNREACHABLE || !can_step(terrain, from, to))
                continue;
            if (fleeing && from == routes->start && terrain->threatened[to])
                continue;
            routes->steps[to] = routes->steps[from] + 1;
            routes->previous[to] = from;
            if (!terrain->threatened[to])
                flood->queue[flood->length++] = to;
        }
    }
}

static void flood_from(const struct terrain *terrain, square_id start, bool fleeing,
                       struct routes *routes)
{
    struct flood flood;

    begin_flood(&flood, routes);
    routes->start = start;
    if (grid_has(terrain->grid, start))
        add_spring(&flood, start);
    spread(&flood, terrain, fleeing);
}

void smog_find_routes(const struct view *view, figure_id mover, square_id start, bool fleeing,
                      struct routes *routes)
{
    struct terrain terrain = peopled_terrain(view, mover);

    flood_from(&terrain, start, fleeing, routes);
}

void smog_find_distances(const struct view *view, figure_id mover, square_id goal,
                         struct routes *routes)
{
    struct terrain terrain = bare_terrain(view, mover);

    flood_from(&terrain, goal, false, routes);
}

void smog_find_distances_to_border(const struct view *view, figure_id mover, enum direction border,
                                   struct routes *routes)
{
    struct terrain terrain = bare_terrain(view, mover);
    struct flood flood;

    begin_flood(&flood, routes);
    for (square_id square = 1; square <= MAX_SQUARES; square++) {
        if (grid_has(terrain.grid, square) && !grid_neighbour(terrain.grid, square, border))
            add_spring(&flood, square);
    }
    spread(&flood, &terrain, false);
}

int smog_trace(const struct routes *routes, square_id to, square_id *path)
{
    for (square_id square = to; square != routes->start; square = routes->previous[square])
        path[routes->steps[square] - 1] = square;
    return routes->steps[to];
}

int smog_cost_to_disengage(const struct view *view, figure_id figure)
{
    return MAX(0, smog_figure(view, figure)->foe_count - smog_knack(view, figure, LEAP));
}

int smog_cost_to_sneak(const struct view *view, figure_id figure)
{
    return MAX(0, 1 - smog_knack(view, figure, LEAP));
}
