#include "rules/eotd/player/player.h"

#include "rules/eotd/berths.h"

void eotd_order(const struct view *view, GString *orders, figure_id who, const char *format, ...)
{
    va_list arguments;

    g_string_append_printf(orders, "%s: ", figure_name(view, who));
    va_start(arguments, format);
    g_string_append_vprintf(orders, format, arguments);
    va_end(arguments);
    g_string_append_c(orders, '\n');
}

bool eotd_has_move(const struct view *view, figure_id who)
{
    if (is_at(view, AT(beat)))
        return who == view->asked.figure;
    return eotd_is_ready(view, view->viewer, who) && eotd_state(view)->active.who != who;
}

struct outline eotd_after_going(const struct view *view, figure_id who, figure_id toward,
                                hundredths limit)
{
    struct way way = {.whom = toward};

    if (!settle_way(view, who, limit, &way, &(struct refusal){0}))
        return base_of(view, who);
    return base_put_at(view, who, point_of(way.place));
}

/* The Ripper wants the Public near his own edge and the Peelers far from it; his rivals do not. */
static struct point place_for(const struct view *view, figure_id figure)
{
    struct point place = point_of(eotd_part(view, figure)->at);
    struct point lair = point_of(eotd_part(view, eotd_ripper(view))->at);
    bool draws = (view->viewer == RIPPERS_SEAT) == (eotd_part(view, figure)->role == PASSER_BY);

    place = point_toward(place, lair, draws ? 2 * INCH : -2 * INCH);
    return (struct point){MAX(place.x, 0) / INCH * INCH, MAX(place.y, 0) / INCH * INCH};
}

/* The whole set-up goes in one mail, since "near" cannot fail whatever the rival has done. */
static void plan_placing(const struct view *view, enum role role, GString *orders)
{
    seat_id placer = eotd_placer(view, role);

    FOR_EACH_MODEL (figure, view) {
        if (eotd_part(view, figure)->role != role || is_on_table(view, figure))
            continue;
        if (placer == view->viewer)
            g_string_append_printf(orders, "place near %s\n",
                                   point_text(place_for(view, figure)).text);
        placer = rival_of(placer);
    }
}

static void plan_set_up(const struct view *view, GString *orders)
{
    plan_placing(view, PASSER_BY, orders);
    plan_placing(view, PEELER, orders);
    FOR_EACH_MODEL (figure, view) {
        if (model_of(view, figure)->seat == view->viewer && !is_on_table(view, figure))
            eotd_order(view, orders, figure, "deploy");
    }
}

static void plan_turn(const struct view *view, GString *orders)
{
    const struct activation *active = &eotd_state(view)->active;
    bool is_ripper = view->viewer == RIPPERS_SEAT;

    if (active->who) {
        bool shoots =
            !is_ripper && !active->spent && eotd_could_shoot(view, active->who, eotd_ripper(view));

        eotd_order(view, orders, active->who, shoots ? "shoot" : "done");
    }
    if (is_ripper)
        eotd_plan_murder(view, orders);
    else
        eotd_plan_pursuit(view, orders);
}

void eotd_suggest(const struct view *view, GString *orders)
{
    const struct record *decision = &view->asked.decision;

    if (!is_asked(view))
        return;
    switch (decision->kind) {
    case DECISION(placement):
    case DECISION(deployment):
        plan_set_up(view, orders);
        break;
    case DECISION(occurrence):
        if (view->viewer == RIPPERS_SEAT)
            eotd_plan_rumours(view, orders);
        else
            eotd_plan_deduction(view, orders);
        break;
    case DECISION(influence):
        g_string_append(orders, eotd_turning_shift(view, BODY(toss, decision), view->viewer)
                                    ? "spend influence\n"
                                    : "pass\n");
        break;
    case DECISION(precedence):
        g_string_append_printf(orders, "fight %s first\n",
                               figure_name(view, eotd_first_fight(view)));
        break;
    default:
        plan_turn(view, orders);
    }
}
