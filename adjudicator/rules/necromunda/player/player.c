#include "rules/necromunda/player/player.h"

#include "rules/necromunda/decisions.h"
#include "rules/necromunda/player/lines.h"

static int urgency_of(const struct agenda *agenda, figure_id who)
{
    const struct view *view = agenda->view;

    if (who == active_in(view)->who)
        return 2 * ACTING;
    if (seat_of(view, who) != view->viewer || !is_ready(view, who))
        return 0;
    return ACTING * fighter_of(view, who)->grouped +
           (is_blip(view, who) ? necro_blip_urgency : necro_fighter_urgency)(view, who,
                                                                             &agenda->errands[who]);
}

static void suggest_round(const struct view *view, GString *orders)
{
    struct pool pool = necro_pool(view);
    int urgencies[MAX_FIGURES + 1] = {0};
    gsize before = orders->len;
    struct agenda agenda;

    necro_draw_up(view, &agenda);
    FOR_EACH_FIGURE (who, view)
        urgencies[who] = urgency_of(&agenda, who);
    for (;;) {
        figure_id next = NOBODY;

        FOR_EACH_FIGURE (who, view)
            next = urgencies[who] > urgencies[next] ? who : next;
        if (!next)
            break;
        urgencies[next] = 0;
        if (is_blip(view, next))
            necro_plan_blip(&agenda, next, &pool, orders);
        else
            necro_plan_fighter(view, next, &agenda.errands[next], orders);
    }
    if (orders->len == before)
        g_string_append(orders, "activate\n");
}

/* The scenario's own crews and places are sound. The rest is what the standing orders would do. */
static const char *usual_answer(const struct view *view)
{
    static const char *const answers[] = {
        [DECISION(crew)] = "pick the usual crew\ndeploy the rest",
        [DECISION(deployment)] = "deploy the rest",
        [DECISION(reaction)] = "strike back or refrain",
        [DECISION(coup)] = "finish or refrain",
        [DECISION(reroll)] = "reroll",
        [DECISION(placing)] = "place them",
        [DECISION(arrival)] = "join the pool",
        [DECISION(card)] = "play the card or refrain",
        [DECISION(loadout)] = "arm them",
        [DECISION(bottle)] = "stand firm",
        [DECISION(aid)] = "give aid",
    };
    const struct prompt *prompt = prompt_of(view);

    if (is_at(view, AT(save)))
        return prompt->field < prompt->armour ? "use the field" : "use armour";
    if (is_at(view, AT(reroll)) && injury_on(prompt->die) != FLESH_WOUND)
        return "keep the die";
    return answers[view->asked.decision.kind];
}

void necro_suggest(const struct view *view, GString *orders)
{
    if (is_at(view, AT(action)))
        suggest_round(view, orders);
    else if (is_at(view, AT(reaction) | AT(coup)))
        g_string_append_printf(orders, "%s: %s\n", figure_name(view, view->asked.figure),
                               usual_answer(view));
    else
        g_string_append_printf(orders, "%s\n", usual_answer(view));
}
