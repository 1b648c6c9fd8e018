/* Orders to attack, and the parting blow. */
#include "rules/darkage/verbs/settle.h"

int darkage_weapon_named(const struct view *view, figure_id who, int word)
{
    FOR_EACH_WEAPON (weapon, view, who) {
        if (weapon_of(view, who, weapon)->word == word)
            return weapon;
    }
    return 0;
}

struct intent darkage_intent(const struct view *view, const struct command *command)
{
    const struct deed *deed = deed_of(command);
    int verb = command->record.kind;

    return (struct intent){deed->target, deed->other,
                           darkage_weapon_named(view, command->figure, deed->weapon),
                           verb == VERB(attack)  ? BY_ANY_MEANS
                           : verb == VERB(shoot) ? FROM_HERE
                                                 : HAND_TO_HAND};
}

static bool serves(const struct view *view, figure_id who, int weapon, struct intent intent)
{
    return (!intent.weapon || intent.weapon == weapon) &&
           intent.means != (weapon_of(view, who, weapon)->rn ? HAND_TO_HAND : FROM_HERE);
}

static bool check_enemy(const struct view *view, figure_id who, figure_id whom,
                        struct refusal *refusal)
{
    return !model_of(view, whom) || seat_of(view, whom) != seat_of(view, who) ||
           REFUSE(refusal, NOT_AN_ENEMY, .who = who, .whom = whom);
}

bool darkage_check_attack(const struct view *view, const struct command *command,
                          struct refusal *refusal)
{
    const struct deed *deed = deed_of(command);
    const struct model *target = model_of(view, deed->target);
    struct intent intent = darkage_intent(view, command);
    figure_id who = command->figure;

    if (deed->weapon && !intent.weapon)
        return REFUSE(refusal, NO_SUCH_WEAPON, .who = who, .thing = deed->weapon);
    if (intent.weapon && !serves(view, who, intent.weapon, intent))
        return REFUSE(refusal, WRONG_WEAPON, .who = who, .thing = intent.weapon);
    if (target && target->fallen && !deed->first)
        return REFUSE(refusal, FALLEN, .who = who, .whom = deed->target);
    return check_enemy(view, who, deed->target, refusal) &&
           check_enemy(view, who, deed->other, refusal) &&
           check_enemy(view, who, deed->squad, refusal);
}

/* Says why an intent comes to nothing. */
static bool refuse_attack(const struct survey *survey, struct intent intent,
                          struct refusal *refusal)
{
    const struct view *view = survey->view;
    figure_id who = survey->who;
    figure_id whom = intent.target;
    hundredths range = 0;
    bool armed = false;
    bool ready = false;

    FOR_EACH_WEAPON (weapon, view, who) {
        armed |= serves(view, who, weapon, intent);
        if (serves(view, who, weapon, intent) && darkage_uses_left(view, who, weapon) > 0) {
            ready = true;
            range = MAX(range, weapon_of(view, who, weapon)->rn);
        }
    }
    if (!armed)
        return REFUSE(refusal, UNARMED, .who = who);
    if (!ready)
        return REFUSE(refusal, SPENT, .who = who, .thing = intent.weapon);
    if (range && (intent.weapon || intent.means == FROM_HERE) && darkage_holders(view, who) > 0)
        return REFUSE(refusal, HELD, .who = who);
    if (whom && !is_on_table(view, whom))
        return REFUSE(refusal, FALLEN, .who = who, .whom = whom);
    if (!whom || intent.means != FROM_HERE)
        return REFUSE(refusal, BEYOND_REACH, .who = who, .whom = whom,
                      .need = whom ? gap_of(view, who, whom) : 0,
                      .have = survey->points * card_of(view, who)->mv);
    if (gap_of(view, who, whom) > range)
        return REFUSE(refusal, OUT_OF_RANGE, .who = who, .whom = whom,
                      .need = gap_of(view, who, whom), .have = range);
    return REFUSE(refusal, UNSEEN, .who = who, .whom = whom);
}

/* The member that it can do most harm to, or failing that the first that is left. */
static figure_id pick_of_squad(const struct survey *survey, struct intent intent, figure_id squad)
{
    figure_id pick = squad;
    int most = -1;

    FOR_EACH_MEMBER (member, survey->view, squad) {
        intent.target = member;

        int worth = is_fit(survey->view, member) ? darkage_tactic(survey, intent).worth : -1;
        if (worth > most) {
            pick = member;
            most = worth;
        }
    }
    return pick;
}

bool darkage_settle_attack(const struct choice *choice, struct command *command,
                           struct refusal *refusal)
{
    const struct view *view = choice->view;
    struct deed *deed = deed_in(command);
    figure_id who = command->figure;

    if (!darkage_check_points(view, who, refusal) || !darkage_check_attack(view, command, refusal))
        return false;

    OWNED(survey) survey = darkage_survey(view, who);
    struct intent intent = darkage_intent(view, command);

    if (deed->squad)
        intent.target = pick_of_squad(survey, intent, deed->squad);
    if (deed->first && !is_fit(view, intent.target))
        intent.target = NOBODY;

    struct tactic tactic = darkage_tactic(survey, intent);
    if (tactic.points > 0 && !darkage_check_unstartled(choice, who, refusal)) {
        if (!deed->first)
            return false;
        tactic.worth = 0;
    }
    deed->first |= !intent.target;
    if (!tactic.worth && deed->first && intent.target) {
        intent.target = NOBODY;
        tactic = darkage_tactic(survey, intent);
    }
    if (!tactic.worth)
        return refuse_attack(survey, intent, refusal);
    deed->target = tactic.blow.at;
    deed->squad = NOBODY;
    return true;
}

bool darkage_settle_strike(const struct choice *choice, struct command *command,
                           struct refusal *refusal)
{
    const struct view *view = choice->view;
    struct blow blow = {command->figure, prompt_in(view)->leaver,
                        darkage_intent(view, command).weapon, PARTING};
    int weapon = darkage_best_weapon(view, blow);

    if (!darkage_check_attack(view, command, refusal))
        return false;
    if (!weapon)
        return REFUSE(refusal, UNARMED, .who = blow.by);
    deed_in(command)->weapon = weapon_of(view, blow.by, weapon)->word;
    return true;
}
