/* The table as it is to be drawn. */
#include "rules/darkage/events.h"
#include "rules/darkage/words/words.h"
#include "rules/skirmish/tableau.h"

static struct spoor spoor_of(const struct record *event)
{
    const struct moved *move = BODY(moved, event);
    const struct thrown *flight = BODY(thrown, event);
    const struct attacked *attack = BODY(attacked, event);
    const struct fell *fall = BODY(fell, event);

    if (event->kind == EVENT(moved))
        return (struct spoor){TRACE_MOVE, move->who, &move->track};
    if (event->kind == EVENT(thrown))
        return (struct spoor){TRACE_MOVE, flight->who, &flight->track};
    if (event->kind == EVENT(attacked) && attack->ranged)
        return (struct spoor){TRACE_SHOT, attack->by, .whom = attack->at};
    if (event->kind == EVENT(fell) && !fall->dying)
        return (struct spoor){TRACE_FALL, fall->who, .spot = fall->place, .fate = "died"};
    return (struct spoor){0};
}

static void dress(const struct view *view, figure_id who, struct token *token)
{
    if (unit_of(view, who)->prone)
        token->lying = is_dying(view, who) ? "dying" : "prone";
    token->acting = who == active_in(view)->who;
}

void darkage_scene(const struct view *view, const struct record *events, size_t count,
                   struct scene *scene)
{
    set_tableau(&(struct tableau){WASTELAND_DAY, spoor_of, dress}, view, events, count, scene);
    if (view->round == 0 && view->viewer >= 1)
        add_patch(scene, (struct patch){.outline = home_ground(
                                            table_of(view), scenario_of(view)->zone, view->viewer),
                                        .meaning = "where you may deploy"});
}
