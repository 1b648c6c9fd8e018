/* Why an order cannot be carried out, and what would work. */
#include "rules/alkemy/words/words.h"

#define NAME(figure) name_of(voice, figure)

static const char *purse_words(const struct voice *voice, const struct refusal *refusal)
{
    const struct view *view = voice->view;
    bool again = figure_of(view, refusal->who)->points > refusal->have;

    return voice_text(
        voice, "has %d%s%s", refusal->have, again ? " after paying 1 to act again" : "",
        refusal->thing ? voice_text(voice, ", but is to keep %d", refusal->thing) : "");
}

static const char *points_reason(const struct voice *voice, const struct refusal *refusal)
{
    const char *who = NAME(refusal->who);
    const struct piece *landmark = landmark_of(voice->view, refusal->place);

    switch (refusal->reason) {
    case REFUSED_SHORT:
        if (refusal->have == 0)
            return voice_text(voice, "%s has no AP left in this round.", who);
        return voice_text(
            voice,
            "%s needs %d AP for that, and %s. \"next round\" before an order holds it "
            "until then.",
            who, refusal->need, purse_words(voice, refusal));
    case REFUSED_TOO_FAR_TO_WORK:
        return voice_text(
            voice,
            "%s needs at least %d AP to reach %s and work there, and %s. \"move to %s\" "
            "would set out.",
            who, refusal->need, landmark->name, purse_words(voice, refusal), landmark->name);
    case REFUSED_SPOKEN_FOR:
        return voice_text(voice, "The AP that %s has left are kept back, or needed by the plan.",
                          who);
    case REFUSED_HALTED:
        return voice_text(
            voice,
            "%s has charged, and moves no more in this activation. After \"wait\", it "
            "may act again for 1 AP more.",
            who);
    case REFUSED_FIGHT_BEGUN:
        return voice_text(voice,
                          "%s has been engaged since you wrote that. Add \"anyway\" to leave the "
                          "fight regardless.",
                          who);
    case REFUSED_ENGAGED:
        return voice_text(
            voice,
            "%s is in contact with %s. It can attack an enemy that it touches, work a "
            "manhole, or \"retreat\".",
            who, NAME(nearest_foe(voice->view, refusal->who)));
    default:
        return "A figure that is shot at may walk, but not run.";
    }
}

static const char *reach_words(const struct voice *voice, const struct refusal *refusal)
{
    const struct profile *profile = profile_of(voice->view, refusal->who);

    return voice_text(
        voice,
        "%s has no way into contact with %s, who is %s off, for %d AP. A charge goes "
        "straight, up to %s, at an enemy in sight. \"move toward %s\" would close in.",
        NAME(refusal->who), NAME(refusal->whom),
        length_words(voice, gap_of(voice->view, refusal->who, refusal->whom)), refusal->have,
        inches_text(profile->charge).text, NAME(refusal->whom));
}

static const char *target_reason(const struct voice *voice, const struct refusal *refusal)
{
    const char *who = NAME(refusal->who);
    const char *whom = refusal->whom ? NAME(refusal->whom) : NULL;

    switch (refusal->reason) {
    case REFUSED_NOT_AN_ENEMY:
        return voice_text(voice, "%s is on your own side. Name an enemy.", whom);
    case REFUSED_NOT_A_FRIEND:
        return voice_text(voice, "%s is for a friend, and %s is an enemy.",
                          formula_of(voice->view, refusal->thing)->name, whom);
    case REFUSED_FALLEN:
        return voice_text(voice, "%s has fallen.", whom);
    case REFUSED_UNSEEN:
        return voice_text(voice, "%s cannot see %s. \"move toward %s\" would look for a way round.",
                          who, whom, whom);
    case REFUSED_OUT_OF_RANGE:
        return voice_text(voice,
                          "%s is %s from %s, and the range is %s. \"move within %s of %s\" would "
                          "close the gap.",
                          whom, length_words(voice, refusal->need), who,
                          length_text(refusal->have).text, length_text(refusal->have).text, whom);
    case REFUSED_BEYOND_REACH:
        return reach_words(voice, refusal);
    case REFUSED_NO_TARGET:
        return voice_text(voice,
                          "%s has no good target in reach. I never pick the last enemy, nor one "
                          "behind a friend, so name it if you mean to.",
                          who);
    default:
        return voice_text(voice, "%s has nothing to shoot with. It can \"attack\".", who);
    }
}

static const char *manhole_reason(const struct voice *voice, const struct refusal *refusal)
{
    int manhole = refusal->thing;

    if (refusal->reason == REFUSED_NO_WAY_THERE)
        return voice_text(voice, "%s can find no room beside %s.", NAME(refusal->who),
                          landmark_of(voice->view, refusal->place)->name);
    if (!manhole)
        return refusal->reason == REFUSED_HELD_ALREADY ? "You hold every manhole already."
                                                       : "The enemy holds no manhole.";
    if (holder_of(voice->view, manhole))
        return voice_text(voice, "You hold manhole %d already.", manhole);
    return voice_text(voice,
                      "Manhole %d is neutral already. \"take manhole %d\" would make it yours.",
                      manhole, manhole);
}

static const char *known_words(const struct voice *voice, figure_id who)
{
    const char *names[MAX_KNOWN];
    int count = 0;

    FOR_EACH_FORMULA (formula, voice->view, who)
        names[count++] = formula_of(voice->view, formula)->name;
    return voice_list(voice, names, count, " and ");
}

static const char *formula_reason(const struct voice *voice, const struct refusal *refusal)
{
    const struct formula *formula = formula_of(voice->view, refusal->thing);
    const char *who = NAME(refusal->who);

    switch (refusal->reason) {
    case REFUSED_UNKNOWN_RECIPE:
        return voice_text(voice, "%s does not know %s, only %s.", who, formula->name,
                          known_words(voice, refusal->who));
    case REFUSED_NO_STONES:
        return voice_text(voice, "%s takes %s, and %s has %d. \"collect\" would fetch more.",
                          formula->name, voice_count(voice, formula->stones, "stone"), who,
                          figure_of(voice->view, refusal->who)->stones);
    case REFUSED_NO_PATIENT:
        return voice_text(voice, "%s sees %s within %s to cast %s on.", who,
                          is_for_friends(formula) ? "no wounded friend"
                                                  : "no enemy that I may pick (never the last)",
                          inches_text(formula->range).text, formula->name);
    case REFUSED_TOO_SHALLOW:
        return voice_text(voice,
                          "To reach level %d and cast %s would take %d AP, and %s can spend %d. "
                          "\"concentrate\" now, and the level lasts into the next round.",
                          formula->level, formula->name, refusal->need, who, refusal->have);
    default:
        if (!formula->hastens)
            return voice_text(voice, "%s moves nobody. Name only its target.", formula->name);
        return voice_text(voice, "Say who walks, and where: \"%s %s toward manhole 5\".",
                          formula->name,
                          model_of(voice->view, refusal->whom) ? NAME(refusal->whom) : who);
    }
}

static const char *alchemy_reason(const struct voice *voice, const struct refusal *refusal)
{
    switch (refusal->reason) {
    case REFUSED_NO_ALCHEMIST:
        return voice_text(voice, "%s is no alchemist.", NAME(refusal->who));
    case REFUSED_AT_THE_TOP:
        return voice_text(voice, "%s is at level %d, which is the highest.", NAME(refusal->who),
                          TOP_LEVEL);
    case REFUSED_UNHURT:
        return voice_text(voice, "%s is unhurt.", NAME(refusal->whom));
    case REFUSED_NO_COMPONENT:
        if (!refusal->thing)
            return "Every component has been collected.";
        return voice_text(voice, "There is no component on %s. \"collect\" finds the nearest.",
                          scenery_piece(voice->view, refusal->thing)->name);
    default:
        return formula_reason(voice, refusal);
    }
}

static const char *misplacing_words(const struct voice *voice, const struct refusal *refusal)
{
    const char *rule =
        refusal->reason == REFUSED_MISPLACED ? alkemy_placing_rule((enum misplacing)refusal->thing)
        : refusal->reason == REFUSED_UNEVEN  ? "that area has its half of your force already"
                                             : "a base must be wholly inside one of your two areas";

    return voice_text(voice, "%s will not do: %s. The nearest place that would work is %s.",
                      point_text(point_of(refusal->place)).text, rule,
                      point_text(point_of(refusal->need)).text);
}

static const char *set_up_reason(const struct voice *voice, const struct refusal *refusal)
{
    const struct view *view = voice->view;

    switch (refusal->reason) {
    case REFUSED_SET_UP_IS_OVER:
        return "The table is set, and all that was to be placed has been.";
    case REFUSED_PLACED_ALREADY:
        if (refusal->who)
            return voice_text(voice, "%s is on the table already.", NAME(refusal->who));
        return voice_text(voice,
                          "%s is on the table already. \"or place scenery\" would take the "
                          "next piece instead.",
                          voice_capital(voice, scenery_piece(view, refusal->thing)->name));
    case REFUSED_NO_SITE:
        if (scenery_piece(view, refusal->thing))
            return voice_text(voice, "No spot on %s is allowed. \"place a component\" finds one.",
                              scenery_piece(view, refusal->thing)->name);
        return voice_text(voice, "There is no room for %s that way round. %s \"turned\".",
                          quarter_of(view)->scenery[refusal->thing - 1].name,
                          refusal->have ? "Leave out" : "Add");
    case REFUSED_NO_SUCH_EDGE:
        return voice_text(voice, "Your areas are along the %s edges.",
                          edge_words(seat_of(view, refusal->who)));
    default:
        return misplacing_words(voice, refusal);
    }
}

void alkemy_explain(const struct view *view, const struct refusal *refusal, GString *out)
{
    OWNED(voice) voice = voice_new(view);

    if (refusal->reason < SKIRMISH_REASONS)
        skirmish_explain(view, refusal, out);
    else if (refusal->reason < REFUSED_NOT_AN_ENEMY)
        g_string_append(out, points_reason(voice, refusal));
    else if (refusal->reason < REFUSED_HELD_ALREADY)
        g_string_append(out, target_reason(voice, refusal));
    else if (refusal->reason < REFUSED_NO_ALCHEMIST)
        g_string_append(out, manhole_reason(voice, refusal));
    else if (refusal->reason < REFUSED_SET_UP_IS_OVER)
        g_string_append(out, alchemy_reason(voice, refusal));
    else
        g_string_append(out, set_up_reason(voice, refusal));
}
