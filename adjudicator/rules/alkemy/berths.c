#include "rules/alkemy/berths.h"

#include "rules/alkemy/crevice.h"

struct layout alkemy_layout(const struct view *view)
{
    const struct alkemy *state = state_of(view);
    struct layout layout = {quarter_of(view)};

    FOR_EACH_SCENERY (piece) {
        if (scenery_piece(view, piece))
            layout.pieces[layout.piece_count++] = scenery_piece(view, piece)->outline;
    }
    for (int i = 0; i < state->component_count; i++)
        alkemy_add_component(&layout, state->components[i].seat,
                             point_of(state->components[i].spot));
    return layout;
}

struct point alkemy_extent(const struct view *view, int piece, bool turned)
{
    struct outline outline = ready_made_outline(&quarter_of(view)->scenery[piece - 1]);
    hundredths width = outline.high.x - outline.low.x, depth = outline.high.y - outline.low.y;

    return turned ? (struct point){depth, width} : (struct point){width, depth};
}

int alkemy_next_piece(const struct view *view)
{
    FOR_EACH_SCENERY (piece) {
        if (!scenery_piece(view, piece))
            return piece;
    }
    return 0;
}

int alkemy_components_placed(const struct view *view, seat_id seat)
{
    int placed = 0;

    for (int i = 0; i < state_of(view)->component_count; i++)
        placed += state_of(view)->components[i].seat == seat;
    return placed;
}

static bool has_site(const struct view *view, const struct layout *layout, int piece, bool turned)
{
    struct point usual = middle_of(ready_made_outline(&layout->quarter->scenery[piece - 1]));

    return alkemy_site_piece(layout, alkemy_extent(view, piece, turned), usual, &usual);
}

bool alkemy_has_room(const struct view *view, seat_id seat)
{
    struct layout layout = alkemy_layout(view);
    struct point anywhere = {0};

    FOR_EACH_SCENERY (piece) {
        if (!scenery_piece(view, piece) && !has_site(view, &layout, piece, false) &&
            !has_site(view, &layout, piece, true))
            return false;
    }
    return layout.piece_count < SCENERY ||
           alkemy_site_component(&layout, seat, ~(bits)0, anywhere, &anywhere);
}

int alkemy_area_at(const struct view *view, figure_id who, struct point point)
{
    for (int area = 0; area < AREAS; area++) {
        if (lies_within(disc(point, BASE_RADIUS),
                        alkemy_area(quarter_of(view), seat_of(view, who), area)))
            return area;
    }
    return NO_AREA;
}

bool alkemy_is_area_full(const struct view *view, seat_id seat, int area)
{
    int figures = 0, there = 0;

    FOR_EACH_MODEL (who, view) {
        if (seat_of(view, who) != seat)
            continue;
        figures++;
        there +=
            is_on_table(view, who) && alkemy_area_at(view, who, point_under(view, who)) == area;
    }
    return there >= (figures + 1) / 2;
}

/* One with no place of its own makes for the middle of each area by turns. */
struct point alkemy_usual_place(const struct view *view, figure_id who)
{
    const struct recruit *recruit = recruit_of(view, who);
    const struct troop *troop = troop_of(view, who);
    const struct quarter *quarter = quarter_of(view);

    if (recruit->member < troop->place_count)
        return seen_from(recruit->seat, point_of(troop->at[recruit->member]));
    return middle_of(alkemy_manhole(quarter, manhole_in_line(recruit->seat, 1, who % 2 * 2)));
}

static bits bars_base(struct point point, const void *rules)
{
    const struct view *view = rules;
    bits overlapped = 0;

    FOR_EACH_MODEL (other, view) {
        if (is_on_table(view, other) &&
            covers_point(widened(base_of(view, other), BASE_RADIUS), point))
            overlapped |= BIT(other);
    }
    return overlapped;
}

/* The limits on a pack leave an area room for half of any force, however they stand. */
spot_id alkemy_berth_near(const struct view *view, figure_id who, struct point wanted)
{
    struct search search = {wanted, bars_base, view};

    for (int area = 0; area < AREAS; area++) {
        struct outline strip = alkemy_area(quarter_of(view), seat_of(view, who), area);

        if (!alkemy_is_area_full(view, seat_of(view, who), area))
            alkemy_search(&search, (struct outline){
                                       {strip.low.x + BASE_RADIUS, strip.low.y + BASE_RADIUS},
                                       {strip.high.x - BASE_RADIUS, strip.high.y - BASE_RADIUS}});
    }
    return spot_at(search.nearest);
}
