/* What the umpire wants of a player, and orders that would do. */
#include "rules/eotd/decisions.h"
#include "rules/eotd/words/words.h"
#include "rules/skirmish/briefing.h"

static company yet_to_move(const struct view *view, bool on_beat)
{
    company figures = 0;

    FOR_EACH_MODEL (figure, view) {
        bool has_turn =
            eotd_is_ready(view, view->viewer, figure) || figure == eotd_state(view)->active.who;

        if (has_turn && eotd_is_on_beat(view, figure) == on_beat)
            figures |= ONLY_FIGURE(figure);
    }
    return figures;
}

static const char *wanted(const struct voice *voice)
{
    const struct view *view = voice->view;

    switch (view->asked.decision.kind) {
    case DECISION(placement):
        return "set the table";
    case DECISION(deployment):
        return "deploy";
    case DECISION(occurrence):
        return "an Unusual Occurrence";
    case DECISION(influence):
        return SAY("Influence, round %d", view->round);
    case DECISION(precedence):
        return "the order of fights";
    default:
        return eotd_state(view)->deducing ? "an extra activation" : SAY("round %d", view->round);
    }
}

void eotd_occasion(const struct view *view, GString *out)
{
    OWNED(voice) voice = voice_new(view);

    g_string_append(out, wanted(voice));
}

void eotd_demand(const struct view *view, GString *out)
{
    OWNED(voice) voice = voice_new(view);

    if (!is_at(view, AT(action) | AT(beat)))
        g_string_append(out, wanted(voice));
    else if (!yet_to_move(view, false))
        g_string_append(out, "Walk the Peelers");
    else if (view->viewer == RIPPERS_SEAT)
        g_string_append_printf(out, "Give %s his orders", eotd_party(voice, RIPPERS_SEAT));
    else
        g_string_append(out, "Give the detectives their orders");
}

static void request_action(const struct voice *voice, struct story *story)
{
    const struct view *view = voice->view;
    company own = yet_to_move(view, false);
    company peelers = yet_to_move(view, true);

    if (eotd_state(view)->deducing)
        story_sentence(story, "This activation is the extra one.");
    if (own)
        story_sentence(story, "Give %sorders for %s.", eotd_state(view)->active.who ? "more " : "",
                       eotd_company(voice, own));
    if (peelers)
        story_sentence(story, "You have the initiative, so you may %swalk the Peelers.",
                       own ? "also " : "");
}

static void request_influence(const struct voice *voice, const struct toss *toss,
                              struct story *story)
{
    const struct view *view = voice->view;
    struct record event = record_of(EVENT(toss), toss, sizeof *toss);

    ((struct toss *)event.body)->result = eotd_result(view, toss);
    story_paragraph(story, "Unless Influence is spent, this is how the dice stand for %s:",
                    eotd_called(voice, toss->whom));
    eotd_tell_tosses(voice, &event, 1, story);
    story_paragraph(story,
                    "You have %d Influence. To shift %s's die by 1 %s. Reply \"spend "
                    "influence\", or \"pass\".",
                    eotd_influence(view, view->viewer),
                    eotd_called(voice, toss->in_hand == 0 ? toss->who : toss->whom),
                    eotd_turning_shift(view, toss, view->viewer)
                        ? "would turn the roll your way"
                        : "would not turn the roll your way by itself, but it could not be "
                          "shifted again");
}

void eotd_request(const struct view *view, struct story *story)
{
    OWNED(voice) voice = voice_new(view);
    const struct record *decision = &view->asked.decision;

    switch (decision->kind) {
    case DECISION(placement):
        story_paragraph(story, "The sides take turns to place the Public, then the Peelers, and "
                               "then deploy their own. Send all yours at once: \"near\" takes the "
                               "nearest place that is still allowed.");
        break;
    case DECISION(deployment):
        story_paragraph(story, "Deploy %s. You may add \"at\" or \"near\" a place.",
                        eotd_party(voice, view->viewer));
        break;
    case DECISION(occurrence):
        story_paragraph(story, "For %d Influence, %s may \"%s\" now. Or reply \"pass\".",
                        OCCURRENCE_COST, eotd_called(voice, view->asked.figure),
                        view->viewer == RIPPERS_SEAT ? "relocate" : "deduce");
        break;
    case DECISION(influence):
        request_influence(voice, BODY(toss, decision), story);
        break;
    case DECISION(precedence):
        story_paragraph(story, "There are fights to come for %s. Say which is first.",
                        eotd_company(voice, BODY(agenda, decision)->fights));
        break;
    default:
        request_action(voice, story);
    }
    story_sentence(story, "A good reply:");
    offer_suggestion(view, story);
}

static void offer_to_ripper(const struct voice *voice, figure_id ripper, struct story *story)
{
    const struct view *view = voice->view;
    g_autoptr(GString) charges = g_string_new(NULL);
    g_autoptr(GString) stares = g_string_new(NULL);

    FOR_EACH_MODEL (other, view) {
        if (eotd_is_prey(view, other) && eotd_could_charge(view, ripper, other))
            g_string_append_printf(charges, "%s: charge %s\n", name_of(voice, ripper),
                                   name_of(voice, other));
        if (eotd_is_hunter(view, other) && eotd_profile(view, ripper)->mesmerise &&
            eotd_check_mesmerism(view, ripper, other, &(struct refusal){0}))
            g_string_append_printf(stares, "%s: mesmerise %s away\n", name_of(voice, ripper),
                                   name_of(voice, other));
    }
    offer_choices(story, "To fall on a victim:", charges);
    offer_choices(story, "To send a pursuer astray:", stares);
}

void eotd_options(const struct view *view, struct story *story)
{
    OWNED(voice) voice = voice_new(view);
    figure_id ripper = eotd_ripper(view);
    figure_id invoker = eotd_invoker(view, view->viewer);

    if (!is_at(view, AT(action)) || eotd_state(view)->active.who)
        return;
    if (eotd_is_ready(view, view->viewer, ripper) && eotd_figure(view, ripper)->health == FIT)
        offer_to_ripper(voice, ripper, story);
    if (!invoker || view->round == eotd_scenario(view)->rounds)
        return;
    story_paragraph(story, "To %s as the next round begins, for %d Influence, end with:",
                    invoker == ripper ? "slip out of reach" : "gain an extra activation",
                    OCCURRENCE_COST);
    g_string_printf(story_begin(story, BLOCK_LISTING), "%s: %s", name_of(voice, invoker),
                    invoker == ripper ? "relocate" : "deduce");
}
