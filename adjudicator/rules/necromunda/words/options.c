/* Other orders that would answer the reader's question. Each is tried before it is offered. */
#include "orders/canonical.h"
#include "rules/necromunda/words/hooks.h"

enum { MOST_LINES = 8 };

struct menu {
    const struct view *view;
    GString *lines;
    int count;
};

static bool offer(struct menu *menu, figure_id who, int verb, struct deed deed)
{
    const struct command command = {who, record_of(verb, &deed, sizeof deed)};
    struct command settled = command;
    struct refusal refusal;

    if (menu->count == MOST_LINES ||
        !(necro_verbs[verb].answers & BIT(menu->view->asked.decision.kind)) ||
        !necro_is_due(menu->view, &command) ||
        !necro_verbs[verb].settle(&(struct choice){menu->view}, &settled, &refusal))
        return false;

    g_autofree char *line = labelled_text(menu->view, &command);
    g_string_append_printf(menu->lines, "%s\n", line);
    menu->count++;
    return true;
}

static void offer_against(struct menu *menu, figure_id who, int verb)
{
    FOR_EACH_FIGURE (foe, menu->view)
        if (necro_is_fair_game(menu->view, who, foe) &&
            offer(menu, who, verb, (struct deed){.target = foe}))
            return;
}

static void offer_for_fighter(struct menu *menu, figure_id who)
{
    static const int attacks[] = {VERB(shoot), VERB(charge), VERB(fight), VERB(finish)};
    static const int chores[] = {VERB(grab),  VERB(escort),    VERB(reload),
                                 VERB(open),  VERB(hack),      VERB(scan),
                                 VERB(stand), VERB(disengage), VERB(advance)};

    for (size_t i = 0; i < G_N_ELEMENTS(attacks); i++)
        offer_against(menu, who, attacks[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(chores); i++)
        offer(menu, who, chores[i], (struct deed){0});
    offer(menu, who, VERB(move), (struct deed){.way.cover = true});
}

static void offer_for_blip(struct menu *menu, figure_id who)
{
    offer(menu, who, VERB(advance), (struct deed){0});
    offer(menu, who, VERB(spring), (struct deed){0});
    FOR_EACH_FIGURE (member, menu->view)
        if (seat_of(menu->view, member) == menu->view->viewer &&
            fighter_of(menu->view, member)->whereabouts == IN_POOL &&
            offer(menu, who, VERB(break_off), (struct deed){.party_count = 1, .party = {member}}))
            return;
}

/* The first blip and the first fighter that could act show what the rest could do. */
static void offer_actions(struct menu *menu)
{
    const struct view *view = menu->view;
    bits shown = 0;

    FOR_EACH_FIGURE (who, view) {
        enum breed breed = fighter_of(view, who)->breed;
        int before = menu->count;

        if (seat_of(view, who) != view->viewer || !is_on_table(view, who) || shown & BIT(breed) ||
            is_compelled(view, who))
            continue;
        (breed == BLIP ? offer_for_blip : offer_for_fighter)(menu, who);
        if (menu->count > before)
            shown |= BIT(breed);
    }
}

void necro_options(const struct view *view, struct story *story)
{
    static const int answers[] = {VERB(strike),         VERB(finish),    VERB(use_armour),
                                  VERB(use_field),      VERB(reroll),    VERB(join_pool),
                                  VERB(take_the_field), VERB(play_card), VERB(bottle_out),
                                  VERB(tend),           VERB(refrain)};
    g_autoptr(GString) lines = g_string_new(NULL);
    struct menu menu = {view, lines};

    if (is_at(view, AT(action))) {
        offer_actions(&menu);
        offer_choices(story, "Some other orders:", lines);
        return;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(answers); i++)
        offer(&menu, necro_verbs[answers[i]].impersonal ? NOBODY : view->asked.figure, answers[i],
              (struct deed){0});
    offer_choices(story, "The answers that you can give:", lines);
}
