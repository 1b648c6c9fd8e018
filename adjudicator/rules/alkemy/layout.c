#include "rules/alkemy/layout.h"

#include "rules/alkemy/crevice.h"

enum { AREA_GAP = INCH }; /* from an area to the nearest manholes */

struct outline alkemy_manhole(const struct quarter *quarter, int manhole)
{
    const hundredths lines[LINE] = {quarter->inset, quarter->side / 2,
                                    quarter->side - quarter->inset};

    return disc((struct point){lines[(manhole - 1) % LINE], lines[(MANHOLES - manhole) / LINE]},
                MANHOLE_RADIUS);
}

struct outline alkemy_area(const struct quarter *quarter, seat_id seat, int area)
{
    hundredths depth = quarter->inset - MANHOLE_RADIUS - AREA_GAP;
    hundredths far = quarter->side - depth;

    return rectangle(seen_from(seat, (struct point){depth, area ? far : 0}),
                     seen_from(seat, (struct point){far, area ? quarter->side : depth}));
}

/* The diagonals cut four triangles. These are a seat's two, each with its borders. */
static bits triangles_at(const struct quarter *quarter, seat_id seat, struct point point)
{
    struct point own = seen_from(seat, point);
    hundredths across = ABS(2 * own.x - quarter->side);
    hundredths along = 2 * own.y - quarter->side;

    return (along >= across ? BIT(0) : 0) | (-along >= across ? BIT(1) : 0);
}

seat_id alkemy_half_at(const struct quarter *quarter, struct point point)
{
    if (!triangles_at(quarter, 2, point))
        return 1;
    return triangles_at(quarter, 1, point) ? NOBODY : 2;
}

void alkemy_add_component(struct layout *layout, seat_id seat, struct point point)
{
    layout->components[layout->component_count++] = point;
    layout->in_half[seat][alkemy_half_at(layout->quarter, point)]++;
}

static struct outline clear_of_the_edges(const struct quarter *quarter)
{
    hundredths far = quarter->side - SCENERY_GAP;

    return rectangle((struct point){SCENERY_GAP, SCENERY_GAP}, (struct point){far, far});
}

/* The manholes by their numbers, and after them the pieces. */
static bits crowding(const struct layout *layout, struct outline piece)
{
    bits crowders = 0;

    FOR_EACH_MANHOLE (manhole) {
        if (gap_between(piece, alkemy_manhole(layout->quarter, manhole)) < SCENERY_GAP)
            crowders |= BIT(manhole);
    }
    for (int i = 0; i < layout->piece_count; i++) {
        if (gap_between(piece, layout->pieces[i]) < SCENERY_GAP)
            crowders |= BIT(MANHOLES + 1 + i);
    }
    return crowders;
}

enum misplacing alkemy_judge_piece(const struct layout *layout, struct outline piece)
{
    bits crowders = crowding(layout, piece);

    if (!lies_within(piece, clear_of_the_edges(layout->quarter)))
        return NEAR_AN_EDGE;
    if (crowders & (BIT(MANHOLES + 1) - 1))
        return NEAR_A_MANHOLE;
    return crowders ? NEAR_A_PIECE : WELL_PLACED;
}

static bits components_near(const struct layout *layout, struct point point)
{
    bits near = 0;

    for (int i = 0; i < layout->component_count; i++) {
        if (distance_between(point, layout->components[i]) < COMPONENT_GAP)
            near |= BIT(i);
    }
    return near;
}

/* Only a seat's last component can be forced, by two that lie in one half. */
static bool has_room_in_half(const struct layout *layout, seat_id seat, seat_id half)
{
    return layout->in_half[seat][half] < COMPONENTS - 1;
}

enum misplacing alkemy_judge_component(const struct layout *layout, seat_id seat,
                                       struct point point)
{
    seat_id half = alkemy_half_at(layout->quarter, point);
    bool on_a_piece = false;

    for (int i = 0; i < layout->piece_count; i++)
        on_a_piece |= lies_within(disc(point, 0), layout->pieces[i]);
    if (!on_a_piece)
        return OFF_THE_SCENERY;
    if (components_near(layout, point))
        return NEAR_A_COMPONENT;
    if (!half)
        return ON_A_DIAGONAL;
    return has_room_in_half(layout, seat, half) ? WELL_PLACED : IN_THE_WRONG_HALF;
}

const char *alkemy_placing_rule(enum misplacing misplacing)
{
    static const char *const rules[] = {
        [NEAR_AN_EDGE] = "a piece keeps 3 inches from every edge",
        [NEAR_A_MANHOLE] = "a piece keeps 3 inches from every manhole",
        [NEAR_A_PIECE] = "a piece keeps 3 inches from every other",
        [OFF_THE_SCENERY] = "a component goes on a piece of scenery",
        [NEAR_A_COMPONENT] = "a component keeps 4 inches from every other",
        [ON_A_DIAGONAL] = "a component goes in one half or the other, and not on a diagonal",
        [IN_THE_WRONG_HALF] = "each side puts at least one component in each half",
    };

    return rules[misplacing];
}

struct outline alkemy_piece_about(struct point middle, struct point extent)
{
    struct point low = {middle.x - extent.x / 2, middle.y - extent.y / 2};

    return (struct outline){low, {low.x + extent.x, low.y + extent.y}};
}

struct siting {
    const struct layout *layout;
    struct point extent; /* of a piece */
    seat_id half;        /* for a component */
};

static bits bars_piece(struct point middle, const void *rules)
{
    const struct siting *siting = rules;

    return crowding(siting->layout, alkemy_piece_about(middle, siting->extent));
}

bool alkemy_site_piece(const struct layout *layout, struct point extent, struct point wanted,
                       struct point *middle)
{
    struct search search = {wanted, bars_piece, &(struct siting){layout, extent}};
    struct outline room = clear_of_the_edges(layout->quarter);
    struct outline piece = alkemy_piece_about((struct point){0}, extent);

    alkemy_search(&search,
                  (struct outline){{room.low.x - piece.low.x, room.low.y - piece.low.y},
                                   {room.high.x - piece.high.x, room.high.y - piece.high.y}});
    *middle = search.nearest;
    return search.found;
}

static bits bars_component(struct point point, const void *rules)
{
    const struct siting *siting = rules;

    return components_near(siting->layout, point) |
           triangles_at(siting->layout->quarter, rival_of(siting->half), point)
               << SIDES * COMPONENTS;
}

bool alkemy_site_component(const struct layout *layout, seat_id seat, bits among,
                           struct point wanted, struct point *point)
{
    struct siting siting = {layout};
    struct search search = {wanted, bars_component, &siting};

    for (siting.half = 1; siting.half <= SIDES; siting.half++) {
        for (int i = 0; i < layout->piece_count; i++) {
            if ((among & BIT(i)) && has_room_in_half(layout, seat, siting.half))
                alkemy_search(&search, layout->pieces[i]);
        }
    }
    *point = search.nearest;
    return search.found;
}
