/* The table as it is to be drawn. */
#include "rules/alkemy/events.h"
#include "rules/alkemy/words/words.h"
#include "rules/skirmish/tableau.h"

static struct spoor spoor_of(const struct record *event)
{
    const struct moved *move = BODY(moved, event);
    const struct struck *strike = BODY(struck, event);
    const struct cast *cast = BODY(cast, event);
    const struct fell *fall = BODY(fell, event);

    if (event->kind == EVENT(moved))
        return (struct spoor){TRACE_MOVE, move->who, &move->track};
    if (event->kind == EVENT(struck) && strike->manner >= BY_SHOT)
        return (struct spoor){TRACE_SHOT, strike->toss.who, .whom = strike->at};
    if (event->kind == EVENT(cast))
        return (struct spoor){TRACE_SPELL, cast->toss.who, .whom = cast->at};
    if (event->kind == EVENT(fell))
        return (struct spoor){TRACE_FALL, fall->who, .spot = fall->place, .fate = "fell"};
    return (struct spoor){0};
}

static void dress(const struct view *view, figure_id who, struct token *token)
{
    token->acting |= who == active_in(view)->who;
}

/* What the key calls a thing, for its owner, for the rival, and for those who have no seat. */
struct meanings {
    const char *own, *rivals, *greens, *yellows;
};

#define MEANINGS(thing) \
    ((struct meanings){"your " thing, "their " thing, "seat 1's " thing, "seat 2's " thing})

static const char *meaning_for(const struct view *view, seat_id seat, struct meanings meanings)
{
    if (view->viewer > THE_PUBLIC)
        return seat == view->viewer ? meanings.own : meanings.rivals;
    return seat == 1 ? meanings.greens : meanings.yellows;
}

static struct point manhole_at(const struct view *view, int manhole)
{
    return landmark_of(view, manhole)->outline.low;
}

/* The viewer's own lines are all shown, and a rival's once it has two of the three. */
static void show_lines(const struct view *view, seat_id seat, struct scene *scene)
{
    for (int line = 0; line < LINE; line++) {
        int held = alkemy_held_in_line(view, seat, line);

        if (seat == view->viewer || held >= LINE - 1)
            scene->links[scene->link_count++] = (struct link){
                manhole_at(view, manhole_in_line(seat, line, 0)),
                manhole_at(view, manhole_in_line(seat, line, LINE - 1)), seat, held == LINE,
                meaning_for(view, seat,
                            held == LINE ? MEANINGS("line, scoring") : MEANINGS("line"))};
    }
}

static void show_manholes(const struct view *view, struct scene *scene)
{
    FOR_EACH_MANHOLE (manhole) {
        seat_id holder = holder_of(view, manhole);

        scene->objectives[scene->objective_count++] = (struct objective){
            manhole_at(view, manhole), holder,
            holder ? meaning_for(view, holder, MEANINGS("manhole")) : "neutral manhole"};
    }
}

void alkemy_scene(const struct view *view, const struct record *events, size_t count,
                  struct scene *scene)
{
    const struct alkemy *state = state_of(view);

    set_tableau(&(struct tableau){GASLIT_NIGHT, spoor_of, dress}, view, events, count, scene);
    show_manholes(view, scene);
    FOR_EACH_SEAT (seat, view)
        show_lines(view, seat, scene);
    for (const struct component *it = state->components;
         it < state->components + state->component_count; it++) {
        if (it->spot)
            add_pin(scene,
                    (struct pin){PIN_FLASK, meaning_for(view, it->seat, MEANINGS("component")),
                                 point_of(it->spot), it->seat});
    }
    for (int area = 0; view->round == 0 && view->viewer > THE_PUBLIC && area < AREAS; area++)
        add_patch(scene, (struct patch){ZONE_START, "where you may deploy",
                                        alkemy_area(quarter_of(view), view->viewer, area)});
}
