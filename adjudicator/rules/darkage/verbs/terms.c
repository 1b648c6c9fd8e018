/* What a condition can test. */
#include "rules/skirmish/terms.h"

#include "rules/darkage/decisions.h"

const struct shape darkage_topic_shape = SHAPE(struct subject, BY_NOBODY, SUBJECT_FIELDS);

static MEASURE(breaks_away, subject)
{
    return topic->enemy == prompt_in(view)->leaver &&
           (!topic->own || topic->own == view->asked.figure);
}

static bool has_tactic(const struct view *view, const struct subject *topic, enum means means)
{
    OWNED(survey) survey = darkage_survey(view, topic->who);

    return darkage_tactic(survey, (struct intent){topic->whom, .means = means}).worth > 0;
}

static MEASURE(can_attack, subject)
{
    return has_tactic(view, topic, BY_ANY_MEANS);
}

static MEASURE(can_charge, subject)
{
    return has_tactic(view, topic, HAND_TO_HAND);
}

static MEASURE(can_shoot, subject)
{
    return has_tactic(view, topic, FROM_HERE);
}

static MEASURE(engaged, subject)
{
    return darkage_is_engaged(view, topic->who);
}

static MEASURE(prone, subject)
{
    return is_on_table(view, topic->who) && unit_of(view, topic->who)->prone;
}

static MEASURE(dying, subject)
{
    return is_dying(view, topic->who);
}

static MEASURE(life, subject)
{
    return MAX(unit_of(view, topic->who)->life, 0);
}

static MEASURE(points, subject)
{
    return unit_of(view, topic->who)->points;
}

/* clang-format off */
const struct term darkage_terms[] = {
    {"{enemy} breaks away [from {own}]", "an enemy breaks away from Mandible", AT(parting),
     .measure = breaks_away},
    {"{who} can ! attack {whom}", "Mandible can attack Warchief", .measure = can_attack},
    {"{who} can ! charge {whom}", "an enemy can charge Mandible", .measure = can_charge},
    {"{who} can ! (shoot|shoot at|fire at) {whom}", "Ox can shoot Mandible", .measure = can_shoot},
    {"{who} is ! (engaged|fighting)", "Mandible is engaged", .measure = engaged},
    {"{who} is ! prone", "Warchief is prone", .measure = prone},
    {"{who} is ! dying", "Mandible is dying", .measure = dying},
    {"{who} has # (HP|hit points|life)", "Warchief has 1 HP or less", .measure = life},
    {"{who} has # (AP|activation points)", "Mandible has 1 AP or more", .measure = points},
    SKIRMISH_TERMS("Mandible", "Warchief"),
    {NULL},
};
/* clang-format on */
