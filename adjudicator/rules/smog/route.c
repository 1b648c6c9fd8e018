/*
 * A breadth-first search over sets of squares, so that a whole ring of them is found by a few
 * operations on each row. It keeps no trail: smog_trace finds a path again from the steps.
 */
#include "rules/smog/route.h"

#include <string.h>

static void begin_search(const struct view *view, figure_id mover, square_id start,
                         struct routes *routes)
{
    const struct map *map = smog_map(view);
    bool ethereal = smog_marker(view, mover, ETHEREAL);

    memset(routes->steps, (uint8_t)UNREACHABLE, sizeof routes->steps);
    routes->start = start;
    routes->rows = map->grid.rows;
    routes->count = routes->depth = 0;
    routes->straight = ethereal ? &map->every : &map->passable;
    routes->round_corners = ethereal ? &map->every : &map->open;
    routes->hostile = routes->threatened = routes->front = routes->barred = (struct squares){0};
    routes->fleeing = routes->exhausted = false;
}

/* Does nothing with a square that is off the map, such as that of a fallen figure. */
static void add_origin(const struct grid *grid, square_id square, struct routes *routes)
{
    if (!grid_has(grid, square))
        return;
    routes->steps[square] = 0;
    routes->squares[routes->count++] = (uint16_t)square;
    squares_add(&routes->front, square);
    squares_add(&routes->barred, square);
}

/* A diagonal step needs one way round its corner that has no enemy, and not so much as a door. */
static struct squares step_from(const struct routes *routes, const struct squares *from)
{
    const struct crossings *straight = routes->straight;
    const struct crossings *corners = routes->round_corners;
    struct squares flanks = {0};
    struct squares to = {0};

    FOR_EACH_ROW (row, routes->rows)
        flanks.rows[row] = step_along(corners, row, from->rows[row]) & ~routes->hostile.rows[row];
    FOR_EACH_ROW (row, routes->rows) {
        uint32_t other_flanks = step_into(corners, row, from) & ~routes->hostile.rows[row];

        to.rows[row] = step_along(straight, row, from->rows[row]) | step_into(straight, row, from) |
                       step_into(corners, row, &flanks) | step_along(corners, row, other_flanks);
    }
    return to;
}

/* A walk ends on entering an enemy's contact zone, and a flight may not begin by entering one. */
static void spread(struct routes *routes)
{
    struct squares found = step_from(routes, &routes->front);
    uint32_t shunned = routes->fleeing && routes->depth == 0 ? UINT32_MAX : 0;
    int count = routes->count;

    FOR_EACH_ROW (row, routes->rows) {
        found.rows[row] &= ~routes->barred.rows[row] & ~(routes->threatened.rows[row] & shunned);
        routes->barred.rows[row] |= found.rows[row];
        routes->front.rows[row] = found.rows[row] & ~routes->threatened.rows[row];
    }

    routes->depth++;
    for (int row = 1; row <= routes->rows; row++) {
        for (uint32_t columns = found.rows[row]; columns; columns &= columns - 1) {
            square_id square = first_in_row(row, columns);

            routes->steps[square] = (uint16_t)routes->depth;
            routes->squares[count++] = (uint16_t)square;
        }
    }
    routes->exhausted = count == routes->count;
    routes->count = count;
}

int smog_steps_within(struct routes *routes, square_id square, int most)
{
    while (routes->steps[square] == UNREACHABLE && routes->depth < most && !routes->exhausted)
        spread(routes);
    return routes->steps[square] <= most ? routes->steps[square] : UNREACHABLE;
}

int smog_steps_to(struct routes *routes, square_id square)
{
    return smog_steps_within(routes, square, UNREACHABLE);
}

int smog_reach(struct routes *routes, int steps)
{
    while (routes->depth < steps && !routes->exhausted)
        spread(routes);

    int count = routes->count;
    while (count > 0 && routes->steps[routes->squares[count - 1]] > steps)
        count--;
    return count;
}

struct walker smog_walker(const struct view *view, figure_id who)
{
    return (struct walker){who, smog_square_of(view, who), smog_is_engaged(view, who)};
}

static void find_contact_zones(const struct map *map, struct routes *routes)
{
    const struct squares hostile = routes->hostile;
    struct squares zones = {0};

    FOR_EACH_ROW (row, routes->rows)
        zones.rows[row] = step_along(&map->passable, row, hostile.rows[row]) |
                          step_into(&map->passable, row, &hostile);
    routes->threatened = zones;
}

void smog_find_routes(const struct view *view, struct walker walker, struct routes *routes)
{
    smog_find_distances(view, walker.who, walker.start, routes);
    routes->fleeing = walker.fleeing;
    FOR_EACH_FIGURE (figure, view) {
        square_id square = smog_square_of(view, figure);

        if (figure == walker.who || figure == walker.unaware || square == NOWHERE)
            continue;
        squares_add(&routes->barred, square);
        if (smog_are_enemies(view, walker.who, figure))
            squares_add(&routes->hostile, square);
    }
    find_contact_zones(smog_map(view), routes);
}

void smog_find_distances(const struct view *view, figure_id mover, square_id goal,
                         struct routes *routes)
{
    begin_search(view, mover, goal, routes);
    add_origin(smog_grid(view), goal, routes);
}

void smog_find_distances_to_border(const struct view *view, figure_id mover, enum direction border,
                                   struct routes *routes)
{
    const struct grid *grid = smog_grid(view);
    int along = stride_of(border == NORTH || border == SOUTH ? EAST : SOUTH);
    int length = border == NORTH || border == SOUTH ? grid->columns : grid->rows;
    square_id first =
        square_at(border == EAST ? grid->columns - 1 : 0, border == SOUTH ? grid->rows - 1 : 0);

    begin_search(view, mover, NOWHERE, routes);
    for (int i = 0; border != NO_DIRECTION && i < length; i++)
        add_origin(grid, first + i * along, routes);
}

static bool rounds_corner(const struct routes *routes, square_id from, square_id flank,
                          square_id to)
{
    return can_cross(routes->round_corners, from, flank) &&
           can_cross(routes->round_corners, flank, to) && !squares_have(&routes->hostile, flank);
}

/* Whether the search could have come to one square by way of the other. */
static bool leads_to(const struct routes *routes, square_id from, square_id to)
{
    if (to <= NOWHERE || to > MAX_SQUARES || routes->steps[to] != routes->steps[from] + 1 ||
        (from != routes->start && squares_have(&routes->threatened, from)))
        return false;
    return can_cross(routes->straight, from, to) ||
           rounds_corner(routes, from, square_at(column_of(from), row_of(to)), to) ||
           rounds_corner(routes, from, square_at(column_of(to), row_of(from)), to);
}

/* Straight steps are tried before diagonal ones, so that a walk wanders as little as it can. */
static bool trace_from(const struct routes *routes, square_id from, square_id to, square_id *path,
                       struct squares *tried)
{
    int left = routes->steps[to] - routes->steps[from];

    for (enum direction way = NORTH; left > 0 && way <= NORTH_WEST; way++) {
        *path = from + stride_of(way);
        if (!leads_to(routes, from, *path) || square_distance(*path, to) >= left ||
            squares_have(tried, *path))
            continue;
        squares_add(tried, *path);
        if (trace_from(routes, *path, to, path + 1, tried))
            return true;
    }
    return from == to;
}

void smog_trace(const struct routes *routes, square_id to, square_id *path)
{
    trace_from(routes, routes->start, to, path, &(struct squares){0});
}
