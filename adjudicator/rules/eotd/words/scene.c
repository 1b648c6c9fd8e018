/* The table as it is to be drawn. */
#include "rules/eotd/berths.h"
#include "rules/eotd/decisions.h"
#include "rules/eotd/words/words.h"
#include "rules/skirmish/tableau.h"

static struct spoor spoor_of(const struct record *event)
{
    const struct toss *toss = BODY(toss, event);

    switch (event->kind) {
    case EVENT(moved):
        return (struct spoor){TRACE_MOVE, BODY(moved, event)->who, &BODY(moved, event)->track};
    case EVENT(shot):
        return (struct spoor){TRACE_SHOT, BODY(shot, event)->by, .whom = BODY(shot, event)->at};
    case EVENT(toss):
        return (struct spoor){TRACE_SPELL, toss->test == TO_MESMERISE ? toss->who : NOBODY,
                              .whom = toss->whom};
    case EVENT(fell):
        return (struct spoor){TRACE_FALL, BODY(fell, event)->who, .spot = BODY(fell, event)->spot,
                              .fate = "fell"};
    default:
        return (struct spoor){0};
    }
}

/* Peelers on the beat are drawn as nobody's, so that they do not change sides with every roll. */
static void dress(const struct view *view, figure_id figure, struct token *token)
{
    enum role role = eotd_part(view, figure)->role;

    token->lying = eotd_figure(view, figure)->health == DOWN ? "down" : NULL;
    token->harmless = role == PASSER_BY;
    if (role >= PEELER)
        token->life = 0;
    if (role == PASSER_BY || eotd_is_on_beat(view, figure)) {
        token->seat = NOBODY;
        token->folk = role == PEELER ? "Peelers" : "the Public";
    }
}

static void mark_berths(const struct view *view, struct scene *scene)
{
    struct outline ground = table_outline(table_of(view));
    struct patch patch = {ZONE_START, "where you may deploy"};

    if (is_at(view, AT(placement))) {
        add_patch(scene, (struct patch){ZONE_START, "where they may be placed",
                                        disc(middle_of(ground), HEART)});
    } else if (view->viewer == DETECTIVES_SEAT) {
        degrees far = eotd_state(view)->edge + 180;
        struct point inner = point_on_bearing(eotd_middle_of_edge(view, far), far, -VERGE);
        struct point left = point_on_bearing(inner, far - 90, MAX_TABLE_SIDE);

        patch.outline = rectangle(core_nearest(ground, left), corner_toward(ground, far + 45));
        add_patch(scene, patch);
    } else {
        for (degrees edge = 0; edge < 360; edge += 90) {
            patch.outline = disc(eotd_middle_of_edge(view, edge), VERGE);
            add_patch(scene, patch);
        }
    }
}

static bool has_just_fallen(const struct record *events, size_t count, figure_id figure)
{
    for (size_t i = 0; i < count; i++) {
        if (events[i].kind == EVENT(fell) && BODY(fell, &events[i])->who == figure)
            return true;
    }
    return false;
}

void eotd_scene(const struct view *view, const struct record *events, size_t count,
                struct scene *scene)
{
    set_tableau(&(struct tableau){GASLIT_NIGHT, spoor_of, dress}, view, events, count, scene);
    if (view->round == 0 && is_asked(view))
        mark_berths(view, scene);
    FOR_EACH_MODEL (figure, view) {
        spot_id body = eotd_figure(view, figure)->body;

        if (body && !has_just_fallen(events, count, figure))
            add_pin(scene, (struct pin){PIN_BODY, "a body", point_of(body)});
    }
}
