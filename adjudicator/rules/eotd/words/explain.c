/* Why an order cannot be carried out, and what would work. */
#include "rules/eotd/berths.h"
#include "rules/eotd/refusals.h"
#include "rules/eotd/words/words.h"

static const char *long_charge(const struct voice *voice, const struct refusal *refusal)
{
    const char *name = name_of(voice, refusal->whom);
    const char *whom = eotd_called(voice, refusal->whom);
    struct route route;

    if (!eotd_way_to_grips(voice->view, refusal->who, refusal->whom, NO_WAY - INCH, &route))
        return SAY("There is no room for %s to get at %s.", eotd_called(voice, refusal->who), whom);
    return SAY("The way to %s is %s, and %s can charge %s. To close in if the charge is too long, "
               "write \"charge %s or run toward %s\".",
               whom, length_words(voice, route.cost), eotd_called(voice, refusal->who),
               length_text(refusal->have).text, name, name);
}

static const char *rule_of_placing(const struct view *view, figure_id who)
{
    if (view->round > 0)
        return "Rumour carries him 12 inches at most.";
    switch (eotd_part(view, who)->role) {
    case PASSER_BY:
        return "The Public begin within 15 inches of the middle, and 4 or more from each other.";
    case PEELER:
        return "Peelers begin within 15 inches of the middle, and 10 or more from each other.";
    case RIPPER:
        return "He begins within 6 inches of the middle of an edge.";
    default:
        return "The detectives begin within 6 inches of the edge across from the Ripper's.";
    }
}

static const char *about_a_target(const struct voice *voice, const struct refusal *refusal)
{
    const char *who = eotd_subject(voice, refusal->who);
    const char *whom = eotd_called(voice, refusal->whom);

    switch (refusal->reason) {
    case REFUSED_NO_ENEMY:
        return SAY("%s has no quarrel with %s.", who, whom);
    case REFUSED_UNSEEN:
        if (gap_of(voice->view, refusal->who, refusal->whom) <= eotd_scenario(voice->view)->sight)
            return SAY("%s cannot see %s: a building is in the way.", who, whom);
        return SAY("%s cannot see %s, who is %s: the night hides all beyond %s.", who, whom,
                   bearing_words(voice, refusal->who, refusal->whom),
                   inches_text(eotd_scenario(voice->view)->sight).text);
    case REFUSED_OUT_OF_RANGE:
        return SAY("%s is %s away, and the range is %s.", CAPITAL(whom),
                   length_words(voice, refusal->need), length_text(refusal->have).text);
    case REFUSED_LONG_CHARGE:
        return long_charge(voice, refusal);
    case REFUSED_IN_A_FIGHT:
        return SAY("%s is in a fight, and can only be charged.", CAPITAL(whom));
    case REFUSED_NOT_NEAREST:
        return SAY("%s must shoot at the nearest enemy in sight, and that is %s.", who,
                   eotd_called(voice, refusal->thing));
    case REFUSED_NOT_THE_INVOKER:
        return SAY("Only %s can invoke that.", whom);
    case REFUSED_NO_FIGHT_LEFT:
        return SAY("%s has no fight to come this round.", CAPITAL(whom));
    case REFUSED_ALREADY_PLACED:
        return refusal->whom ? SAY("%s is already on the table.", CAPITAL(whom))
                             : "The Public and the Peelers are all in their places.";
    default:
        return SAY("It is not the moment to place %s. The Public come first, then the Peelers, and "
                   "then each side will \"deploy\" its own.",
                   whom);
    }
}

static const char *reason_for(const struct voice *voice, const struct refusal *refusal)
{
    const char *who = eotd_subject(voice, refusal->who);

    switch (refusal->reason) {
    case REFUSED_STEPPED:
        return SAY("%s can move no more: a figure moves once, and before its action.", who);
    case REFUSED_SPENT:
        return SAY("%s has no action left: there is one, and none after a run or a charge.", who);
    case REFUSED_STARTLED:
        return SAY("%s has been in a fight since you wrote this.", who);
    case REFUSED_DAZED:
        return SAY("%s is discombobulated, and can only stagger 2 inches. Use \"move\".", who);
    case REFUSED_ON_THE_BEAT:
        return SAY("%s only walks until the round after the alarm. Use \"move\".", who);
    case REFUSED_NO_GUN:
        return SAY("%s has no gun.", who);
    case REFUSED_NO_POWER:
        return SAY("%s cannot mesmerise.", who);
    case REFUSED_NOBODY_TO_CHARGE:
        return SAY("%s has no victim both in sight and in reach.", who);
    case REFUSED_NOBODY_IN_SIGHT:
        return SAY("%s can see nobody to shoot at.", who);
    case REFUSED_NO_INFLUENCE:
        return SAY("That takes %d Influence, and you have %d.", refusal->need, refusal->have);
    default:
        return about_a_target(voice, refusal);
    }
}

void eotd_explain(const struct view *view, const struct refusal *refusal, GString *out)
{
    OWNED(voice) voice = voice_new(view);

    if (refusal->reason == REFUSED_OUT_OF_BOUNDS)
        g_string_append_printf(out, "%s ", rule_of_placing(view, refusal->who));
    if (refusal->reason < SKIRMISH_REASONS)
        skirmish_explain(view, refusal, out);
    else
        g_string_append(out, reason_for(voice, refusal));
}
