/* Why an order cannot be carried out, and what would work. */
#include "rules/darkage/berths.h"
#include "rules/darkage/decisions.h"
#include "rules/darkage/words/words.h"

static const char *weapons_of(const struct voice *voice, figure_id who)
{
    const struct card *card = card_of(voice->view, who);
    const char *names[MAX_WEAPONS];

    for (int i = 0; i < card->weapon_count; i++)
        names[i] = card->weapons[i].name;
    return card->weapon_count ? voice_list(voice, names, card->weapon_count, " and ") : "none";
}

static const char *about_weapon(const struct voice *voice, const struct refusal *refusal)
{
    const char *who = name_of(voice, refusal->who);

    if (refusal->reason == REFUSED_UNARMED)
        return voice_text(voice, "%s has no weapon for that. It has %s.", who,
                          weapons_of(voice, refusal->who));
    if (refusal->reason == REFUSED_NO_SUCH_WEAPON)
        return voice_text(voice, "%s has no %s. It has %s.", who,
                          darkage_weapons.name(voice->view, refusal->thing),
                          weapons_of(voice, refusal->who));
    if (!refusal->thing)
        return voice_text(voice, "%s has done that as often as its rate of fire allows.", who);

    const struct weapon *weapon = weapon_of(voice->view, refusal->who, refusal->thing);
    if (refusal->reason == REFUSED_SPENT)
        return voice_text(voice, "%s's %s can be used only %s an activation.", who, weapon->name,
                          weapon->rf == 1 ? "once" : voice_count(voice, weapon->rf, "time"));
    return voice_text(voice, "%s's %s is for %s only.", who, weapon->name,
                      weapon->rn ? "shooting" : "close assault");
}

static const char *about_reach(const struct voice *voice, const struct refusal *refusal)
{
    const char *who = name_of(voice, refusal->who);
    const char *whom = name_of(voice, refusal->whom);

    if (!refusal->whom)
        return voice_text(voice, "%s has no enemy within reach. Add \"or advance\".", who);
    return voice_text(voice,
                      "%s cannot get at %s, %s away%s: it can go %s. Add \"or move toward %s\".",
                      who, whom, length_words(voice, refusal->need),
                      refusal->need <= refusal->have ? " with no clear way" : "",
                      inches_text(refusal->have).text, whom);
}

static const char *about_landing(const struct voice *voice, const struct refusal *refusal)
{
    const char *where = refusal->whom
                            ? voice_text(voice, "a place beside %s", name_of(voice, refusal->whom))
                            : place_words(voice, refusal->place);

    return voice_text(voice,
                      "%s cannot vault to %s: a vault is 4 inches at most, and clears only what is "
                      "lower than 4.%s",
                      name_of(voice, refusal->who), where,
                      refusal->need ? voice_text(voice, " The nearest place that would work is %s.",
                                                 point_text(point_of(refusal->need)).text)
                                    : "");
}

/* It goes before the table's own sentences. */
static const char *about_bounds(const struct voice *voice, const struct refusal *refusal)
{
    const struct view *view = voice->view;
    figure_id spotter = darkage_spotter_of(view, refusal->who, point_of(refusal->place));
    figure_id watcher = darkage_watcher_of(view, refusal->who, point_of(refusal->place));

    if (!has_ability(view, refusal->who, INFILTRATE) || !(spotter || watcher))
        return voice_text(voice, "A whole base must be within %s of your edge. ",
                          inches_text(scenario_of(view)->zone).text);
    if (spotter)
        return voice_text(voice, "%s is a Spotter, and keeps infiltrators %d inches off. ",
                          name_of(voice, spotter), card_of(view, spotter)->ps);
    return voice_text(voice, "%s would see an infiltrator there. ", name_of(voice, watcher));
}

static const char *reason_for(const struct voice *voice, const struct refusal *refusal)
{
    const char *who = name_of(voice, refusal->who);
    const char *whom = name_of(voice, refusal->whom);

    switch (refusal->reason) {
    case REFUSED_NO_POINTS:
        return voice_text(voice, "%s has no AP left for that.", who);
    case REFUSED_NOT_AN_ENEMY:
        return voice_text(voice, "%s is on your own side.", whom);
    case REFUSED_FALLEN:
        return voice_text(voice, "%s is not on the table.", whom);
    case REFUSED_HELD:
        return voice_text(voice, "%s cannot shoot while an enemy stands in contact.", who);
    case REFUSED_FIGHT_BEGUN:
        return voice_text(voice,
                          "%s has been charged since you wrote this, and to leave takes a Break "
                          "test. Add \"anyway\" to risk that.",
                          who);
    case REFUSED_UNSEEN:
        return voice_text(voice, "%s cannot see %s. \"attack %s\" would move first.", who, whom,
                          whom);
    case REFUSED_OUT_OF_RANGE:
        return voice_text(voice, "%s is %s away, and %s shoots %s. \"attack %s\" would move first.",
                          whom, length_words(voice, refusal->need), who,
                          length_text(refusal->have).text, whom);
    case REFUSED_BEYOND_REACH:
        return about_reach(voice, refusal);
    case REFUSED_NO_VAULT:
        return voice_text(voice, refusal->later ? "%s has vaulted already." : "%s cannot vault.",
                          who);
    case REFUSED_NO_LANDING:
        return about_landing(voice, refusal);
    case REFUSED_NOT_PRONE:
        return voice_text(voice, "%s is standing already.", who);
    case REFUSED_DEPLOYED:
        return voice_text(voice, "%s is on the table already.", who);
    case REFUSED_NO_SCOUT:
        return "That is for a force with a Scout, before the first round.";
    case REFUSED_NO_NOMINATION:
        return "Only the winner of the roll to deploy may nominate, before anyone is placed, and "
               "it must name an enemy that does not infiltrate.";
    default:
        return about_weapon(voice, refusal);
    }
}

void darkage_explain(const struct view *view, const struct refusal *refusal, GString *out)
{
    OWNED(voice) voice = voice_new(view);

    if (refusal->reason == REFUSED_OUT_OF_BOUNDS)
        g_string_append(out, about_bounds(voice, refusal));
    if (refusal->reason < SKIRMISH_REASONS)
        skirmish_explain(view, refusal, out);
    else
        g_string_append(out, reason_for(voice, refusal));
}
