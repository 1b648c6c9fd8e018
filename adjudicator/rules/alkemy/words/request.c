/* What is wanted of the reader. */
#include "rules/alkemy/berths.h"
#include "rules/alkemy/guess.h"
#include "rules/alkemy/words/words.h"

void alkemy_occasion(const struct view *view, GString *out)
{
    static const char *const happenings[] = {[DECISION(assault)] = "attacks",
                                             [DECISION(defence)] = "is attacked by",
                                             [DECISION(under_fire)] = "is shot at by",
                                             [DECISION(parting)] = "catches"};
    figure_id who = view->asked.figure, foe = prompt_in(view)->foe;

    if (foe)
        g_string_append_printf(out, "%s %s %s", figure_name(view, who),
                               happenings[view->asked.decision.kind], figure_name(view, foe));
    else if (who)
        g_string_append(out, figure_name(view, who));
    else if (view->round > 0)
        g_string_append_printf(out, "round %d", view->round);
    else
        g_string_append(out, is_at(view, AT(deployment)) ? "deploy" : "set up");
}

void alkemy_demand(const struct view *view, GString *out)
{
    const char *name = view->asked.figure ? figure_name(view, view->asked.figure) : NULL;

    if (is_at(view, AT(assault) | AT(defence)))
        g_string_append_printf(out, "Choose a card for %s", name);
    else if (is_at(view, AT(under_fire)))
        g_string_append_printf(out, "Say how %s reacts", name);
    else if (is_at(view, AT(parting)))
        g_string_append(out, "Strike, or let them go");
    else if (is_at(view, AT(initiative)))
        g_string_append(out, "Say who goes first");
    else if (name)
        g_string_append_printf(out, "Finish %s's orders", name);
    else if (view->round > 0)
        g_string_append_printf(out, "Give your orders for round %d", view->round);
    else
        g_string_append(out, is_at(view, AT(deployment)) ? "Deploy your force" : "Set the table");
}

static void request_set_up(const struct voice *voice, struct story *story)
{
    const struct view *view = voice->view;
    const char *pieces[SCENERY];
    int count = 0;

    FOR_EACH_SCENERY (piece) {
        if (!scenery_piece(view, piece))
            pieces[count++] = quarter_of(view)->scenery[piece - 1].name;
    }
    if (count > 0)
        story_sentence(
            story,
            "The sides take turns to place %s, each 3 inches clear of edges, manholes and "
            "other pieces.",
            voice_list(voice, pieces, count, " and "));
    if (!is_at(view, AT(deployment)))
        story_sentence(story, "Components go on the scenery, 4 inches apart, with one of yours in "
                              "each side's half.");
    story_sentence(story,
                   "Your figures deploy along the %s edges, half at each. One mail can hold all "
                   "this. To a line add \"at\" or \"near\" and a place, or leave it to me:",
                   edge_words(view->viewer));
}

static void request_turn(const struct voice *voice, struct story *story)
{
    const struct view *view = voice->view;
    figure_id who = active_in(view)->who;

    if (who)
        story_sentence(story, "%s is acting, with %d AP left.", name_of(voice, who),
                       figure_of(view, who)->points);
    else if (active_in(view)->troop)
        story_sentence(story, "The rest of the %s may act now.",
                       troop_of(view, active_in(view)->troop)->squad);
    else if (is_at(view, AT(encore)))
        story_sentence(story, "All your figures have had orders. One with AP left may act again.");
    else
        story_sentence(story,
                       "Your figures act in the order you write, a card at a time, turn about "
                       "with theirs.");
}

static void request_card(const struct voice *voice, struct story *story)
{
    const struct view *view = voice->view;
    figure_id who = view->asked.figure, foe = prompt_in(view)->foe;
    bool defends = is_at(view, AT(defence));

    story_sentence(story, "%s %s %s, who has %d life and %d AP.",
                   name_of(voice, defends ? foe : who),
                   prompt_in(view)->charging ? "has charged" : "is attacking",
                   name_of(voice, defends ? who : foe), figure_of(view, defends ? who : foe)->life,
                   figure_of(view, defends ? who : foe)->points);
    story_sentence(story, "The cards are shown together. Quick beats Normal, Normal beats Brutal, "
                          "and Brutal beats Quick. I draw odds in secret.");
}

void alkemy_request(const struct view *view, struct story *story)
{
    OWNED(voice) voice = voice_new(view);
    figure_id who = view->asked.figure, foe = prompt_in(view)->foe;

    if (alkemy_warning(voice))
        story_sentence(story, "%s", alkemy_warning(voice));
    if (view->round == 0)
        request_set_up(voice, story);
    else if (is_at(view, AT_A_TURN))
        request_turn(voice, story);
    else if (is_at(view, AT(assault) | AT(defence)))
        request_card(voice, story);
    else if (is_at(view, AT(under_fire)))
        story_sentence(story, "%s has shot at %s, who may spend 1 AP to react.",
                       name_of(voice, foe), name_of(voice, who));
    else if (is_at(view, AT(parting)))
        story_sentence(story, "%s has caught %s leaving, and may make a free Quick attack.",
                       name_of(voice, who), name_of(voice, foe));
    else
        story_sentence(story,
                       "You have won the initiative, and may \"go first\" or \"go second\".");
    if (view->round > 0)
        story_sentence(story, "A good reply:");
    offer_suggestion(view, story);
}

static void offer_cards(const struct view *view, GString *lines)
{
    const char *name = figure_name(view, view->asked.figure);

    for (enum card card = BRUTAL; card <= QUICK; card++)
        g_string_append_printf(lines, "%s: %s\n", name, card_word(card));
    if (is_at(view, AT(defence)))
        g_string_append_printf(lines, "%s: parry\n%s: take the hit\n", name, name);
}

/* For the first figure that could attack somebody: how a card is named. */
static void offer_attack(const struct view *view, GString *lines)
{
    FOR_EACH_MODEL (who, view) {
        figure_id foe = nearest_foe(view, who);
        struct command order = COMMAND(who, attack, .target = foe, .card = QUICK);

        if (lines->len == 0 && foe && !alkemy_is_last(view, foe) && alkemy_is_due(view, &order) &&
            alkemy_is_possible(view, order))
            g_string_append_printf(lines, "%s: attack %s brutal 1 in 3, else quick\n",
                                   figure_name(view, who), figure_name(view, foe));
    }
}

void alkemy_options(const struct view *view, struct story *story)
{
    g_autoptr(GString) lines = g_string_new(NULL);

    if (is_at(view, AT(assault) | AT(defence))) {
        offer_cards(view, lines);
        offer_choices(story, "To name a card outright:", lines);
    } else if (is_at(view, AT_A_TURN)) {
        offer_attack(view, lines);
        offer_choices(story, "To attack by odds of your own, which stay secret:", lines);
    }
}
