/* When an order is due, and what several verbs refuse alike. */
#include "rules/necromunda/verbs/settle.h"

bool necro_has_group(const struct view *view)
{
    FOR_EACH_FIGURE (who, view) {
        if (fighter_of(view, who)->grouped && is_ready(view, who))
            return true;
    }
    return false;
}

static bool may_activate(const struct view *view, figure_id who)
{
    return !active_in(view)->who && seat_of(view, who) == view->viewer && is_ready(view, who) &&
           (fighter_of(view, who)->grouped || !necro_has_group(view));
}

bool necro_is_due(const struct view *view, const struct command *command)
{
    figure_id who = command->figure;

    if (command->record.kind == VERB(activate))
        return !active_in(view)->who && !necro_has_group(view);
    if (necro_verbs[command->record.kind].impersonal)
        return true;
    if (!model_of(view, who) || seat_of(view, who) != view->viewer)
        return false;
    if (is_at(view, AT(deployment)))
        return fighter_of(view, who)->whereabouts == TO_PLACE;
    return view->asked.figure ? who == view->asked.figure : may_activate(view, who);
}

/* Before the crews are picked it may not be known which side is the seat's. */
static bool may_yet_deploy(const struct view *view, figure_id who)
{
    const struct line_up *sides = scenario_of(view)->sides;
    enum whereabouts whereabouts = fighter_of(view, who)->whereabouts;

    if (!is_blip(view, who) &&
        (state_of(view)->attacker ? necro_line_up(view, seat_of(view, who))->blips
                                  : sides[0].blips && sides[1].blips))
        return false;
    return whereabouts == UNTOLD || whereabouts == TO_PLACE;
}

bool necro_screens_a_friend(const struct view *view, figure_id who, const struct deed *deed)
{
    return deed->weapon && has_trait(necro_weapon(view, deed->weapon), TRAIT_SMOKE) &&
           model_of(view, deed->target) && is_on_table(view, deed->target) &&
           seat_of(view, deed->target) == seat_of(view, who);
}

bool necro_check_slots(const struct view *view, const struct command *command,
                       struct refusal *refusal)
{
    const struct deed *deed = BODY(deed, &command->record);
    figure_id who = command->figure;
    int verb = command->record.kind;

    if ((verb == VERB(break_off) || verb == VERB(spring)) && !is_blip(view, who))
        return REFUSE(refusal, NOT_A_BLIP, .who = who);
    if (verb == VERB(break_off) && deed->party_count > 1)
        return REFUSE(refusal, ONE_AT_A_TIME, .who = who, .whom = deed->party[1]);
    if (model_of(view, deed->target) && !necro_are_enemies(view, who, deed->target) &&
        !(verb == VERB(shoot) && necro_screens_a_friend(view, who, deed)))
        return REFUSE(refusal, NOT_AN_ENEMY, .who = who, .whom = deed->target);
    if (deed->weapon && necro_slot_of(view, who, deed->weapon) == NO_SLOT)
        return REFUSE(refusal, NO_SUCH_WEAPON, .who = who, .thing = deed->weapon);
    return true;
}

bool necro_is_conceivable(const struct view *view, const struct command *command,
                          struct refusal *refusal)
{
    const struct deed *deed = BODY(deed, &command->record);
    figure_id who = command->figure;
    int verb = command->record.kind;

    if (verb == VERB(pick))
        return is_at(view, AT(crew)) || REFUSE(refusal, SET_UP, .who = who);
    if ((verb == VERB(deploy) || verb == VERB(deploy_all) || verb == VERB(arm)) && view->round > 0)
        return REFUSE(refusal, SET_UP, .who = who);
    if (!model_of(view, who))
        return true;
    if (verb == VERB(deploy) && !may_yet_deploy(view, who))
        return REFUSE(refusal, NOT_TO_DEPLOY, .who = who);
    return necro_check_slots(view, command, refusal) &&
           check_place(view, who, deed->way.place, refusal);
}

bool necro_must_stand_for(const struct view *view, figure_id who, enum action_name action)
{
    enum { PRONE = BIT(ACTION_STAND) | BIT(ACTION_CRAWL) | BIT(ACTION_RELOAD) | BIT(ACTION_BOLT) };

    return plight_of(view, who)->posture == PINNED && !(BIT(action) & PRONE);
}

static bool check_state(const struct bid *bid, enum action_name action)
{
    enum {
        BLIPS = BIT(ACTION_BREAK_OFF) | BIT(ACTION_SPRING) | BIT(ACTION_MOVE) | BIT(ACTION_DOOR) |
                BIT(ACTION_HACK) | BIT(ACTION_FORCE),
        ONLY_ENGAGED = BIT(ACTION_FIGHT) | BIT(ACTION_RETREAT) | BIT(ACTION_ESCORT),
    };
    const struct view *view = bid->view;

    if (is_blip(view, bid->who))
        return (BIT(action) & BLIPS) || DENY(bid, NOT_FOR_A_BLIP, .thing = (int)action);
    if (is_down(view, bid->who))
        return action == ACTION_CRAWL || DENY(bid, DOWN, .thing = (int)action);
    if (BIT(action) & ONLY_ENGAGED)
        return is_engaged(view, bid->who) || DENY(bid, NOT_ENGAGED, .thing = (int)action);
    return !is_engaged(view, bid->who) || DENY(bid, ENGAGED, .thing = (int)action);
}

bool necro_check_able(const struct bid *bid, enum action_name action)
{
    enum { ATTACKS = BIT(ACTION_SHOOT) | BIT(ACTION_FIGHT) | BIT(ACTION_CHARGE) };
    const struct view *view = bid->view;
    int need = necro_cost(action) + necro_must_stand_for(view, bid->who, action);
    int have = necro_actions_left(view, bid->who);

    if (!check_state(bid, action))
        return false;
    if (need > have)
        return DENY(bid, NO_ACTIONS, .thing = (int)action, .need = need, .have = have);
    if (!necro_can_afford(view, bid->who, action))
        return DENY(bid, REPEATED, .thing = (int)action);
    return need < have || (BIT(action) & ATTACKS) || !necro_owes_attack(view, bid->who) ||
           DENY(bid, MUST_ATTACK, .thing = (int)action);
}

bool necro_check_enemy(const struct bid *bid, figure_id whom)
{
    if (!necro_are_enemies(bid->view, bid->who, whom))
        return DENY(bid, NOT_AN_ENEMY, .whom = whom);
    if (model_of(bid->view, whom)->fallen)
        return DENY(bid, FALLEN, .whom = whom);
    return is_on_table(bid->view, whom) || DENY(bid, NOT_ON_THE_TABLE, .whom = whom);
}

enum { THE_UPRIGHT = 1, THE_DOWN = 2 };

static figure_id nearest_among(const struct bid *bid, bits among, figure_test *test)
{
    const struct view *view = bid->view;
    figure_id nearest = NOBODY;

    FOR_EACH_FIGURE (whom, view) {
        if (whom != bid->who && is_on_table(view, whom) &&
            (among & (is_down(view, whom) ? THE_DOWN : THE_UPRIGHT)) &&
            (!nearest || gap_of(view, bid->who, whom) < gap_of(view, bid->who, nearest)) &&
            test(bid, whom))
            nearest = whom;
    }
    return nearest;
}

figure_id necro_nearest(const struct bid *bid, figure_test *test)
{
    return nearest_among(bid, THE_UPRIGHT | THE_DOWN, test);
}

figure_id necro_nearest_viable(const struct bid *bid, figure_test *test)
{
    figure_id nearest = nearest_among(bid, THE_UPRIGHT, test);

    return nearest ? nearest : nearest_among(bid, THE_DOWN, test);
}

spot_id necro_wish_of(const struct view *view, const struct way *way)
{
    if (way->whom ? is_on_table(view, way->whom) : landmark_of(view, way->landmark) != NULL)
        return spot_at(middle_of(goal_of(view, way)));
    return way->place ? way->place : way->heading;
}
