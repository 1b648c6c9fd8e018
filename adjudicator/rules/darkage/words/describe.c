/* How things stand: each unit, what the reader's can do, and the score. */
#include "rules/darkage/tactics.h"
#include "rules/darkage/words/words.h"

static const char *chance_by(const struct voice *voice, figure_id who, struct intent intent)
{
    OWNED(survey) survey = darkage_survey(voice->view, who);
    struct tactic tactic = darkage_tactic(survey, intent);

    return tactic.worth ? voice_text(voice, "%d%% to hit", darkage_chance(voice->view, tactic.blow))
                        : NULL;
}

static const char *stroke_at(const struct voice *voice, figure_id who, figure_id foe)
{
    return chance_by(voice, who, (struct intent){foe, .means = HAND_TO_HAND});
}

static const char *stroke_in_contact(const struct voice *voice, figure_id who, figure_id foe)
{
    if (!are_touching(voice->view, who, foe))
        return NULL;

    const char *chance = stroke_at(voice, who, foe);
    return chance ? chance : "";
}

static const char *charge_at(const struct voice *voice, figure_id who, figure_id foe)
{
    return is_fit(voice->view, foe) && !are_touching(voice->view, who, foe)
               ? stroke_at(voice, who, foe)
               : NULL;
}

static const char *shot_at(const struct voice *voice, figure_id who, figure_id foe)
{
    return chance_by(voice, who, (struct intent){foe, .means = FROM_HERE});
}

static void tell_condition(const struct voice *voice, figure_id who, struct story *story)
{
    const struct view *view = voice->view;
    const struct unit *unit = unit_of(view, who);
    const char *marks[5];
    int count = 0;

    if (is_dying(view, who)) {
        story_detail(story, "Dying, at %d HP: %s.", unit->life,
                     may_rise(view, who) ? "may yet regenerate" : "past saving");
        return;
    }
    if (unit->model.acted)
        marks[count++] = "has acted";
    else if (view->round > 0 && unit->points < card_of(view, who)->ap)
        marks[count++] = voice_text(voice, "%d AP left", unit->points);
    if (unit->prone)
        marks[count++] = "Prone";
    if (unit->venom)
        marks[count++] = voice_text(voice, "poisoned (-%d AP next round)", unit->venom);
    if (unit->afraid)
        marks[count++] = "afraid (-2)";
    if (unit->astray)
        marks[count++] = "too far from the squad (-2)";
    if (count > 0)
        story_detail(story, "%s.", voice_capital(voice, voice_list(voice, marks, count, ", ")));
}

static void describe_unit(const struct voice *voice, figure_id who, struct story *story)
{
    const struct view *view = voice->view;
    struct gauge life = {"HP", MAX(unit_of(view, who)->life, 0), card_of(view, who)->hp};

    brief_entry(voice, story, who, life, "not yet placed");
    tell_condition(voice, who, story);
    if (!is_fit(view, who) || seat_of(view, who) != view->viewer || view->round == 0 || view->over)
        return;
    brief_reach(voice, story, who, "Fighting", stroke_in_contact);
    if (darkage_holders(view, who) == 0) {
        brief_reach(voice, story, who,
                    model_of(view, who)->acted ? "Next round can charge" : "Can charge", charge_at);
        brief_sight(voice, story, who, shot_at);
    }
}

const char *darkage_standing(const struct voice *voice)
{
    const struct view *view = voice->view;
    seat_id leader = darkage_score(view, 1) > darkage_score(view, 2) ? 1 : 2;
    int most = darkage_score(view, leader);
    int least = darkage_score(view, rival_of(leader));

    if (most == 0)
        return "Nobody has fallen.";
    if (most == least)
        return voice_text(voice, "Each side has destroyed %d points' worth.", most);
    return voice_text(voice, "%s %s destroyed %d points' worth, and lost %d.",
                      voice_capital(voice, voice_side(voice, leader)),
                      leader == view->viewer ? "have" : "has", most, least);
}

void darkage_describe(const struct view *view, struct story *story)
{
    OWNED(voice) voice = voice_new(view);

    brief_figures(voice, story, describe_unit);
    if (view->round > 0 && !view->over)
        story_note(story, "%s Whoever has destroyed more after round %d wins.%s",
                   darkage_standing(voice), scenario_of(view)->rounds,
                   view->viewer == THE_PUBLIC ? "" : " \"rules\" has every unit's card.");
}
