/* For `simulate`: the cards, formulas and special rules of a scenario, and which an event shows. */
#include "rules/alkemy/events.h"

static const char *const card_names[] = {[BRUTAL] = "Brutal",
                                         [NORMAL] = "Normal",
                                         [QUICK] = "Quick",
                                         [PARRY] = "Parry",
                                         [INACTIVE] = "Inactive"};

enum usage {
    NO_USAGE,
    TAKING,
    NEUTRALISING,
    MIDWAY,
    BY_MIND,
    SCORING,
    ACTING_AGAIN,
    CHARGING,
    ENGAGING,
    LEAVING,
    PARTING_BLOW,
    SHOOTING,
    SHOOTING_BACK,
    DODGING,
    COVER,
    CONCENTRATING,
    COLLECTING,
    USAGES,
};

static const char *const usages[USAGES] = {
    [TAKING] = "Manhole taken",
    [NEUTRALISING] = "Manhole made neutral",
    [MIDWAY] = "Midway manhole for 1 AP",
    [BY_MIND] = "Alchemist's manhole for 1 AP",
    [SCORING] = "Line scored",
    [ACTING_AGAIN] = "Second activation",
    [CHARGING] = "Charge",
    [ENGAGING] = "Engage",
    [LEAVING] = "Leaving a fight",
    [PARTING_BLOW] = "Free attack",
    [SHOOTING] = "Shot",
    [SHOOTING_BACK] = "Reaction shot",
    [DODGING] = "Reaction move",
    [COVER] = "Cover",
    [CONCENTRATING] = "Concentrate",
    [COLLECTING] = "Collect",
};

static enum usage usage_in(const struct record *event)
{
    static const enum usage gaits[HASTENED + 1] = {
        [CHARGED] = CHARGING, [ENGAGED] = ENGAGING, [DODGED] = DODGING};
    static const enum usage manners[] = {
        [AT_A_LEAVER] = PARTING_BLOW, [BY_SHOT] = SHOOTING, [BY_SHOT_BACK] = SHOOTING_BACK};

    switch (event->kind) {
    case EVENT(worked):
        return BODY(worked, event)->taken ? TAKING : NEUTRALISING;
    case EVENT(scored):
        return SCORING;
    case EVENT(activated):
        return BODY(activated, event)->again ? ACTING_AGAIN : NO_USAGE;
    case EVENT(moved):
        return gaits[BODY(moved, event)->gait];
    case EVENT(contested):
        return BODY(contested, event)->stake == FOR_ESCAPE && BODY(contested, event)->winner
                   ? LEAVING
                   : NO_USAGE;
    case EVENT(struck):
        return manners[BODY(struck, event)->manner];
    case EVENT(covered):
        return COVER;
    case EVENT(concentrated):
        return CONCENTRATING;
    default:
        return event->kind == EVENT(collected) ? COLLECTING : NO_USAGE;
    }
}

static void count(GPtrArray *names, const char *name)
{
    if (name)
        g_ptr_array_add(names, (char *)name);
}

static void count_all(const struct view *view, GPtrArray *names)
{
    for (enum card card = BRUTAL; card <= INACTIVE; card++)
        count(names, card_names[card]);
    for (enum usage usage = TAKING; usage < USAGES; usage++)
        count(names, usages[usage]);
    FOR_EACH_MODEL (who, view) {
        FOR_EACH_FORMULA (formula, view, who)
            count(names, formula_of(view, formula)->name);
    }
}

void alkemy_census(const struct view *view, const struct record *event, GPtrArray *names)
{
    if (!event) {
        count_all(view, names);
        return;
    }
    count(names, usages[usage_in(event)]);
    if (event->kind == EVENT(showed)) {
        count(names, card_names[BODY(showed, event)->attack]);
        count(names, card_names[BODY(showed, event)->defence]);
    }
    if (event->kind == EVENT(worked) && BODY(worked, event)->price == 1)
        count(names, usages[BODY(worked, event)->by_mind ? BY_MIND : MIDWAY]);
    if (event->kind == EVENT(cast))
        count(names, formula_of(view, BODY(cast, event)->formula)->name);
}
