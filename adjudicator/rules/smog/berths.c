#include "rules/smog/berths.h"

#include "rules/smog/sight.h"

bool smog_area_applies(const struct area *area, int players)
{
    return area->players == 0 || area->players == players;
}

bool smog_has_area(const struct roster *roster, int players)
{
    for (int i = 0; i < roster->area_count; i++) {
        if (smog_area_applies(&roster->areas[i], players))
            return true;
    }
    return false;
}

bool smog_keeps_to_a_border(const struct view *view, seat_id seat)
{
    const struct roster *roster = smog_roster(view, seat);

    return roster->deploys == ONE_BORDER && !smog_has_area(roster, view->seat_count);
}

static bool is_inland(const struct grid *grid, square_id square, int inset)
{
    int column = column_of(square);
    int row = row_of(square);

    return MIN(column, row) >= inset && column + inset < grid->columns && row + inset < grid->rows;
}

bits smog_borders_of(const struct view *view, square_id square)
{
    const struct scenario *scenario = smog_scenario(view);
    const struct grid *grid = smog_grid(view);
    bits borders = 0;

    if (!grid_has(grid, square) || is_inland(grid, square, 1))
        return 0;
    for (enum direction border = NORTH; border <= WEST; border++) {
        bool across = border == NORTH || border == SOUTH;
        int length = across ? grid->columns : grid->rows;
        int along = across ? column_of(square) : row_of(square);

        if (grid_depth(grid, square, border) == 0 &&
            MIN(along, length - 1 - along) >= scenario->corners &&
            (!scenario->short_borders || length == MIN(grid->columns, grid->rows)))
            borders |= BIT(border);
    }
    return borders;
}

enum direction smog_border_of(const struct view *view, square_id square)
{
    return (enum direction)MAX(g_bit_nth_lsf(smog_borders_of(view, square), -1), NO_DIRECTION);
}

static bool is_in_area(const struct view *view, const struct roster *roster, square_id square)
{
    for (int i = 0; i < roster->area_count; i++) {
        const struct area *area = &roster->areas[i];

        if (smog_area_applies(area, view->seat_count) &&
            square_is_within(square, area->north_west, area->south_east))
            return true;
    }
    return false;
}

static bool is_in_zone(const struct view *view, seat_id seat, square_id square)
{
    const struct roster *roster = smog_roster(view, seat);
    enum direction own = smog_league(view, seat)->border;

    if (smog_has_area(roster, view->seat_count))
        return is_in_area(view, roster, square);
    if (roster->deploys == INLAND)
        return is_inland(smog_grid(view), square, roster->inset);
    return smog_borders_of(view, square) & (own ? BIT(own) : ~(bits)0);
}

enum hindrance smog_hindrance(const struct view *view, seat_id seat, square_id square)
{
    const struct scenario *scenario = smog_scenario(view);
    enum hindrance hindrance = UNHINDERED;

    if (!grid_has(smog_grid(view), square) || smog_occupant(view, square))
        return NO_ROOM;
    if (!is_in_zone(view, seat, square))
        return OUTSIDE_ZONE;

    FOR_EACH_FIGURE (enemy, view) {
        square_id there = smog_square_of(view, enemy);

        if (smog_seat_of(view, enemy) == seat || there == NOWHERE)
            continue;
        if (square_distance(square, there) < scenario->spacing)
            return TOO_NEAR;
        if (scenario->cover && smog_has_line_of_fire(view, square, there))
            hindrance = EXPOSED;
    }
    return hindrance;
}

/* The mildest of the hindrances to the squares that are free. */
static enum hindrance mildest_hindrance(const struct view *view, seat_id seat)
{
    enum hindrance mildest = OUTSIDE_ZONE;

    FOR_EACH_SQUARE (square, smog_grid(view)) {
        enum hindrance hindrance = smog_hindrance(view, seat, square);

        if (hindrance == UNHINDERED)
            return UNHINDERED;
        mildest = MAX(mildest, hindrance);
    }
    return mildest;
}

bool smog_may_deploy(const struct view *view, seat_id seat, square_id square)
{
    enum hindrance hindrance = smog_hindrance(view, seat, square);

    return hindrance == UNHINDERED ||
           (hindrance != NO_ROOM && hindrance == mildest_hindrance(view, seat));
}

square_id smog_nearest_berth(const struct view *view, seat_id seat, square_id wanted)
{
    enum hindrance waived = mildest_hindrance(view, seat);
    square_id nearest = NOWHERE;
    int least = G_MAXINT;

    FOR_EACH_SQUARE (square, smog_grid(view)) {
        int across = column_of(square) - column_of(wanted);
        int down = row_of(square) - row_of(wanted);

        if (across * across + down * down < least && smog_hindrance(view, seat, square) == waived) {
            nearest = square;
            least = across * across + down * down;
        }
    }
    return nearest;
}

static square_id middle_of_border(const struct grid *grid, enum direction border)
{
    switch (border) {
    case NORTH:
        return square_at(grid->columns / 2, 0);
    case EAST:
        return square_at(grid->columns - 1, grid->rows / 2);
    case WEST:
        return square_at(0, grid->rows / 2);
    default:
        return square_at(grid->columns / 2, grid->rows - 1);
    }
}

static square_id midway(square_id one, square_id other)
{
    return square_at((column_of(one) + column_of(other)) / 2, (row_of(one) + row_of(other)) / 2);
}

square_id smog_home(const struct view *view, seat_id seat, enum direction border)
{
    const struct roster *roster = smog_roster(view, seat);
    const struct grid *grid = smog_grid(view);

    if (border || smog_league(view, seat)->border)
        return middle_of_border(grid, border ? border : smog_league(view, seat)->border);
    for (int i = 0; i < roster->area_count; i++) {
        if (smog_area_applies(&roster->areas[i], view->seat_count))
            return midway(roster->areas[i].north_west, roster->areas[i].south_east);
    }
    if (roster->deploys == INLAND)
        return grid_middle(grid);

    bool south_is_open = smog_borders_of(view, middle_of_border(grid, SOUTH)) & BIT(SOUTH);
    return middle_of_border(grid, south_is_open ? SOUTH : WEST);
}
