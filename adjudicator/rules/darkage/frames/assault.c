/*
 * An order to attack. Each step is chosen afresh, since the last may have thrown the target back.
 */
#include "rules/darkage/frames/frames.h"

enum { ASSAULT_READY, ASSAULT_MOVED };
const struct domain darkage_assault_steps = WORDS("step", "ready", "moved");

static struct tactic next_tactic(const struct view *view, const struct assault *assault)
{
    OWNED(survey) survey = darkage_survey(view, assault->who);
    struct intent intent = assault->intent;
    struct tactic tactic = {0};

    if (assault->finishing || is_fit(view, intent.target))
        tactic = darkage_tactic(survey, intent);
    intent.target = NOBODY;
    return !tactic.worth && assault->first ? darkage_tactic(survey, intent) : tactic;
}

enum flow darkage_run_assault(struct play *play, void *body)
{
    const struct assault *assault = body;
    bool has_charged = step_of(play) == ASSAULT_MOVED && result_of(play);

    if (!is_standing(&play->view, assault->who) || (assault->once && has_charged))
        return finish(play, 0);

    struct tactic tactic = next_tactic(&play->view, assault);
    if (!tactic.worth)
        return finish(play, 0);
    if (tactic.points > 0)
        return CALL(play, ASSAULT_MOVED, advance, assault->who, tactic.track, tactic.points,
                    tactic.vault, {tactic.blow.at, assault->intent.other, assault->intent.weapon});

    unit_in(play, assault->who)->points--;
    darkage_attack(play, tactic.blow, assault->intent.other);
    return assault->once ? finish(play, 0) : go_to(play, ASSAULT_READY);
}
