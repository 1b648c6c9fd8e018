/* What is wanted of the reader. */
#include "rules/darkage/decisions.h"
#include "rules/darkage/words/words.h"

void darkage_occasion(const struct view *view, GString *out)
{
    if (is_at(view, AT(parting)))
        g_string_append_printf(out, "%s breaks from %s", figure_name(view, prompt_in(view)->leaver),
                               figure_name(view, view->asked.figure));
    else if (view->asked.figure)
        g_string_append(out, figure_name(view, view->asked.figure));
    else if (view->round > 0)
        g_string_append_printf(out, "round %d", view->round);
    else
        g_string_append(out, is_at(view, AT(scouting)) ? "scout" : "deploy");
}

void darkage_demand(const struct view *view, GString *out)
{
    if (is_at(view, AT(parting)))
        g_string_append(out, "Strike, or let them go");
    else if (view->asked.figure)
        g_string_append_printf(out, "Give %s its orders", figure_name(view, view->asked.figure));
    else if (view->round > 0)
        g_string_append_printf(out, "Give your orders for round %d", view->round);
    else
        g_string_append(out, is_at(view, AT(scouting)) ? "Heed your Scout" : "Deploy your force");
}

static void request_deployment(const struct voice *voice, struct story *story)
{
    const struct view *view = voice->view;

    if (active_in(view)->group)
        story_sentence(story, "You must place %s now.", group_words(voice, active_in(view)->group));
    if (prompt_in(view)->infiltrating)
        story_sentence(story, "Infiltrators may go wherever no enemy sees or spots them.");
    else
        story_sentence(story, "Deploy within %s of the %s edge, a group at a time.",
                       inches_text(scenario_of(view)->zone).text,
                       view->viewer == 1 ? "south" : "north");
    if (prompt_in(view)->opening)
        story_sentence(story, "You go first, unless you \"nominate\" an enemy group to.");
    story_sentence(story, "To a line add \"at\" or \"near\" and a place, or leave it to me:");
}

static void request_action(const struct voice *voice, struct story *story)
{
    const struct view *view = voice->view;
    const struct activation *active = active_in(view);

    if (active->who)
        story_sentence(story, "%s is acting, with %d AP left.", name_of(voice, active->who),
                       unit_of(view, active->who)->points);
    else if (active->group)
        story_sentence(story, "The rest of %s act now.", group_words(voice, active->group));
    else
        story_sentence(story, "Your groups act in the order you write, turn about with theirs.");
    story_sentence(story, "A good reply:");
}

void darkage_request(const struct view *view, struct story *story)
{
    OWNED(voice) voice = voice_new(view);

    if (is_at(view, AT(deployment)))
        request_deployment(voice, story);
    else if (is_at(view, AT(scouting)))
        story_sentence(story, "All are placed, and your Scout lets one group redeploy, \"at\" or "
                              "\"near\" a place or as I think best. Or reply \"keep my places\":");
    else if (is_at(view, AT(parting)))
        story_sentence(story, "%s has failed its Break test, and %s may strike a free blow:",
                       name_of(voice, prompt_in(view)->leaver), name_of(voice, view->asked.figure));
    else
        request_action(voice, story);
    offer_suggestion(view, story);
}

static bool is_possible(const struct view *view, figure_id who, int verb, struct deed deed)
{
    struct command command = {who, record_of(verb, &deed, sizeof deed)};
    struct refusal refusal;

    return darkage_is_due(view, &command) &&
           darkage_verbs[verb].settle(&(struct choice){view}, &command, &refusal);
}

/* A few orders that name their aims, for the first unit that could be given any. */
void darkage_options(const struct view *view, struct story *story)
{
    FOR_EACH_MODEL (who, view) {
        figure_id foe = nearest_foe(view, who);
        struct deed approach = {.way = {.whom = foe, .distance = card_of(view, who)->mv}};
        const char *name = figure_name(view, who);
        g_autoptr(GString) lines = g_string_new(NULL);

        if (!is_at(view, AT(action)) || !foe)
            continue;
        if (is_possible(view, who, VERB(attack), (struct deed){.target = foe}))
            g_string_append_printf(lines, "%s: attack %s\n", name, figure_name(view, foe));
        if (is_possible(view, who, VERB(move), approach))
            g_string_append_printf(lines, "%s: move %s toward %s\n", name,
                                   inches_text(approach.way.distance).text, figure_name(view, foe));
        if (is_possible(view, who, VERB(move), (struct deed){.way.cover = true}))
            g_string_append_printf(lines, "%s: take cover\n", name);
        offer_choices(story, "Some other orders, which suit a squad as well:", lines);
        if (lines->len > 0)
            return;
    }
}
