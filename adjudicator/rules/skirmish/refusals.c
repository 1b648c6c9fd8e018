#include "rules/skirmish/refusals.h"

#include "board/table/aim.h"
#include "rules/skirmish/skirmish.h"

static void suggest_nearest(const struct view *view, const struct refusal *refusal, GString *out)
{
    spot_id nearest = refusal->need;

    if (refusal->have != PLACING) {
        struct course course;
        struct route route;

        view->rules->skirmish->course(view, refusal->who, &course);

        OWNED(scout) scout = scout_new(&course);
        nearest_route(scout, point_of(refusal->place), refusal->have, &route);
        nearest = route.cost > 0 ? spot_at(route_end(&route)) : NOWHERE;
    }
    if (nearest)
        g_string_append_printf(out, " The nearest place that would work is %s.",
                               point_text(point_of(nearest)).text);
}

static void explain_reach(const char *who, const char *place, const struct refusal *refusal,
                          GString *out)
{
    if (refusal->need >= NO_WAY)
        g_string_append_printf(out, "%s has no way to %s.", who, place);
    else
        g_string_append_printf(out, "The way to %s is %s, and %s can go %s.", place,
                               inches_text(refusal->need).text, who,
                               length_text(refusal->have).text);
}

static void explain_place(const struct view *view, const struct refusal *refusal, GString *out)
{
    const struct table *table = table_of(view);
    const struct piece *piece = landmark_of(view, refusal->thing);
    const char *who = figure_name(view, refusal->who);
    struct measure place = point_text(point_of(refusal->place));

    switch (refusal->reason) {
    case REFUSED_OFF_THE_TABLE:
        g_string_append_printf(
            out, "At %s, %s's base would be off the table, which runs from 0,0 to %s.", place.text,
            who, point_text(table_outline(table).high).text);
        break;
    case REFUSED_ON_TERRAIN:
        g_string_append_printf(out, "At %s, %s's base would be on %s.", place.text, who,
                               piece ? piece->name : "a piece of terrain");
        break;
    case REFUSED_TOO_CLOSE:
        g_string_append_printf(out, "At %s, %s would be ", place.text, who);
        if (refusal->thing > 2 * TOUCH)
            g_string_append_printf(out, "within %s of", inches_text(refusal->thing / 10 * 10).text);
        else
            g_string_append(out, refusal->thing > 0 ? "in contact with" : "on top of");
        g_string_append_printf(out, " %s.", figure_name(view, refusal->whom));
        break;
    case REFUSED_OUT_OF_REACH:
        explain_reach(who, place.text, refusal, out);
        break;
    default:
        g_string_append_printf(out, "%s may not be placed at %s.", who, place.text);
    }
    suggest_nearest(view, refusal, out);
}

void skirmish_explain(const struct view *view, const struct refusal *refusal, GString *out)
{
    static const char *const shelter[] = {
        [OUT_OF_SIGHT] = "is already hidden from",
        [IN_COVER] = "can reach no better cover from",
        [IN_THE_OPEN] = "can reach no cover from",
    };
    const char *who = figure_name(view, refusal->who);
    const char *whom = refusal->whom ? figure_name(view, refusal->whom) : "the enemy";

    switch (refusal->reason) {
    case REFUSED_NOT_ON_THE_TABLE:
        g_string_append_printf(out, "%s is not to be seen on the table.", whom);
        break;
    case REFUSED_NO_NEARER:
        g_string_append_printf(out, "%s can get no nearer.", who);
        break;
    case REFUSED_NO_FARTHER:
        g_string_append_printf(out, "%s can get no farther from %s.", who, whom);
        break;
    case REFUSED_NO_COVER:
        g_string_append_printf(out, "%s %s %s.", who, shelter[refusal->thing], whom);
        break;
    default:
        explain_place(view, refusal, out);
    }
}
