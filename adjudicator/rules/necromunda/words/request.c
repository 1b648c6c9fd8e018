/* What is wanted of the reader. */
#include "rules/necromunda/words/hooks.h"

static const struct {
    const char *occasion, *demand;
} askings[] = {
    [DECISION(crew)] = {"pick your crew", "Pick your crew"},
    [DECISION(deployment)] = {"deploy", "Deploy your crew"},
    [DECISION(reaction)] = {"hit back", "Hit back, or hold off"},
    [DECISION(coup)] = {"coup de grace", "Finish it, or spare them"},
    [DECISION(save)] = {"choose a save", "Trust to armour or the field"},
    [DECISION(reroll)] = {"reroll an injury", "Reroll the injury, or keep it"},
    [DECISION(placing)] = {"place a fighter", "Place a fighter"},
    [DECISION(arrival)] = {"a reinforcement", "Into the pool, or onto the table"},
    [DECISION(card)] = {"your tactics card", "Play your card, or keep it"},
    [DECISION(loadout)] = {"arm a local", "Arm a local"},
    [DECISION(bottle)] = {"bottle out", "Fight on, or bottle out"},
    [DECISION(aid)] = {"tend the wounded", "Tend the wounded"},
};

void necro_occasion(const struct view *view, GString *out)
{
    if (!is_at(view, AT(action)))
        g_string_append(out, askings[view->asked.decision.kind].occasion);
    else if (view->asked.figure)
        g_string_append(out, figure_name(view, view->asked.figure));
    else
        g_string_append_printf(out, "round %d", view->round);
}

void necro_demand(const struct view *view, GString *out)
{
    if (!is_at(view, AT(action)))
        g_string_append(out, askings[view->asked.decision.kind].demand);
    else if (view->asked.figure)
        g_string_append_printf(out, "Give orders to %s", figure_name(view, view->asked.figure));
    else
        g_string_append_printf(out, "Give your orders for round %d", view->round);
}

static const char *action_words(const struct voice *voice)
{
    const struct activation *active = active_in(voice->view);

    if (active->who)
        return voice_text(voice, "%s is acting, with %s left.", name_of(voice, active->who),
                          voice_count(voice, active->actions, "action"));
    return "Your figures act in the order you write, turn about with theirs, and have two actions "
           "each.";
}

static const char *crew_words(const struct voice *voice)
{
    const struct line_up *line_up = necro_line_up(voice->view, voice->view->viewer);
    struct litany names = {0};

    FOR_EACH_FIGURE (who, voice->view)
        if (seat_of(voice->view, who) == voice->view->viewer && necro_is_eligible(voice->view, who))
            recite(&names, name_of(voice, who));
    return voice_text(voice,
                      "Pick %s%s, from %s. The other gang will not be told whom. To choose places "
                      "yourself, leave out \"deploy the rest\", and I will ask.",
                      voice_count(voice, line_up->crew, "fighter"),
                      line_up->to_come ? voice_text(voice, ", keeping back %d more to come later",
                                                    line_up->to_come)
                                       : "",
                      litany_words(voice, &names, " and "));
}

static const char *deployment_words(const struct voice *voice)
{
    const struct view *view = voice->view;
    const struct line_up *line_up = necro_line_up(view, view->viewer);
    struct litany places = {0};
    company waiting = 0;

    FOR_EACH_FIGURE (who, view)
        if (seat_of(view, who) == view->viewer && fighter_of(view, who)->whereabouts == TO_PLACE)
            waiting |= ONLY_FIGURE(who);
    for (int i = 0; i < line_up->place_count; i++)
        recite(&places, voice_text(voice, "%s", point_text(point_of(line_up->places[i])).text));
    return voice_text(voice, "Deploy %s, \"at\" or \"near\" places within %s of %s.",
                      company_words(voice, waiting, " and "),
                      inches_text(scenario_of(view)->leeway).text,
                      voice_list(voice, places.items, places.count, " or "));
}

static const char *placing_words(const struct voice *voice, const struct prompt *prompt)
{
    const char *whom = name_of(voice, prompt->whom);

    if (prompt->entrance == REINFORCED)
        return voice_text(
            voice, "%s arrives. Choose a place on a table edge, 6 inches or more from %s enemies.",
            whom, his(voice, prompt->whom));
    return voice_text(voice, "%s comes out of %s. Choose a place within one move of it.", whom,
                      name_of(voice, prompt->blip));
}

static const char *question_words(const struct voice *voice)
{
    const struct view *view = voice->view;
    const struct prompt *prompt = prompt_of(view);
    const char *who = name_of(voice, view->asked.figure), *whom = name_of(voice, prompt->whom);

    switch (view->asked.decision.kind) {
    case DECISION(crew):
        return crew_words(voice);
    case DECISION(deployment):
        return deployment_words(voice);
    case DECISION(reaction):
        return voice_text(voice, "%s may make reaction attacks on %s.", who, whom);
    case DECISION(coup):
        return voice_text(voice, "%s may finish %s off, for no action.", who, whom);
    case DECISION(save):
        return voice_text(voice, "%s is wounded. Armour would save on %d+, and the field on %d+.",
                          who, prompt->armour, prompt->field);
    case DECISION(reroll):
        return voice_text(voice, "An Injury die against %s shows %d, and you may roll it again.",
                          whom, prompt->die);
    case DECISION(placing):
        return placing_words(voice, prompt);
    case DECISION(arrival):
        return voice_text(voice, "%s arrives, and may join your pool or come on at a table edge.",
                          who);
    case DECISION(card):
        return voice_text(voice, "You may play %s on %s.", gang_of(view, view->viewer)->card,
                          prompt->whom ? whom : "one of your crew");
    case DECISION(loadout):
        return voice_text(voice, "You choose what %s carries. \"rules\" has the loadouts.", whom);
    case DECISION(bottle):
        return "You may bottle out by choice. Your fighters would then start to leave, unhurt.";
    case DECISION(aid):
        return voice_text(voice, "%s is Down. An Active friend within an inch, if any, may help.",
                          who);
    default:
        return action_words(voice);
    }
}

void necro_request(const struct view *view, struct story *story)
{
    OWNED(voice) voice = voice_new(view);

    story_sentence(story, "%s A good reply:", question_words(voice));
    offer_suggestion(view, story);
}
