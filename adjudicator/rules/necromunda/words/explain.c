/* Why an order cannot be carried out, and what would work. */
#include "rules/necromunda/paths.h"
#include "rules/necromunda/score.h"
#include "rules/necromunda/words/hooks.h"

/* A refusal, with its names. */
struct complaint {
    const struct voice *voice;
    const struct refusal *refusal;
    const char *who, *whom;
};

#define SAY(...) voice_text(it->voice, __VA_ARGS__)

static const char *action_words(int action)
{
    static const char *const actions[] = {
        [ACTION_MOVE] = "move",
        [ACTION_CRAWL] = "crawl",
        [ACTION_CHARGE] = "charge",
        [ACTION_STAND] = "stand up",
        [ACTION_AIM] = "aim",
        [ACTION_SHOOT] = "shoot",
        [ACTION_RELOAD] = "reload",
        [ACTION_FIGHT] = "fight",
        [ACTION_RETREAT] = "disengage",
        [ACTION_COUP] = "finish",
        [ACTION_DOOR] = "work a door",
        [ACTION_HACK] = "hack",
        [ACTION_FORCE] = "force a door",
        [ACTION_GRAB] = "grab",
        [ACTION_ESCORT] = "escort",
        [ACTION_SCAN] = "scan",
        [ACTION_BREAK_OFF] = "break off",
        [ACTION_SPRING] = "spring the trap",
        [ACTION_BOLT] = "run",
    };
    return action > 0 && action <= ACTION_BOLT ? actions[action] : "do that";
}

static const char *about_actions(const struct complaint *it)
{
    const struct refusal *refusal = it->refusal;
    const char *action = action_words(refusal->thing);

    switch (refusal->reason) {
    case REFUSED_NO_ACTIONS:
        return SAY("To %s takes %s %s%s, and there %s %d left. Leave an order out, or keep this "
                   "for next round.",
                   action, it->who, voice_count(it->voice, refusal->need, "action"),
                   refusal->need > necro_cost((enum action_name)refusal->thing)
                       ? ", with standing up"
                       : "",
                   refusal->have == 1 ? "is" : "are", refusal->have);
    case REFUSED_REPEATED:
        return SAY("%s can %s only once in an activation. The other action could be a move, or "
                   "\"aim\" before a shot.",
                   it->who, action);
    case REFUSED_NOT_FOR_A_BLIP:
        return SAY("%s is a blip, and cannot %s. It can move, work doors, \"break off\" a fighter "
                   "or \"spring the trap\".",
                   it->who, action);
    case REFUSED_MUST_ATTACK:
        return SAY("%s has something to prove, so the last action must be to shoot or fight.",
                   it->who);
    case REFUSED_IDLE_AIM:
        return SAY(
            "%s could not shoot after aiming. Aim with the first action, at an enemy in sight.",
            it->who);
    case REFUSED_DOWN:
        return SAY("%s is Down, and can only \"crawl\" until %s recovery.", it->who,
                   his(it->voice, refusal->who));
    case REFUSED_ENGAGED:
        return SAY("%s is Engaged, and can only \"fight\" or \"disengage\".", it->who);
    case REFUSED_NOT_ENGAGED:
        return SAY("%s is not Engaged with %s. \"charge\" would close in and fight.", it->who,
                   refusal->whom ? it->whom : "anybody");
    case REFUSED_NOT_PINNED:
        return SAY("%s is standing already.", it->who);
    case REFUSED_NOT_PRONE:
        return SAY("%s is standing, and has no need to crawl. Say \"move\".", it->who);
    case REFUSED_NOT_COMPELLED:
        return SAY("%s is neither Broken nor ablaze. Say \"retreat\" or \"take cover\".", it->who);
    default:
        return SAY("%s may turn only once before an action, or after a move. Shots and charges "
                   "turn a fighter unasked.",
                   it->who);
    }
}

static const char *escort_words(const struct complaint *it)
{
    const struct view *view = it->voice->view;
    figure_id whom = it->refusal->whom;

    if (!whom)
        return SAY("%s cannot escort anybody while Engaged with others. Fight them first.",
                   it->who);
    return necro_may_escort(view, view->viewer, whom)
               ? SAY("%s is Down, and must come round before anybody can escort them.", it->whom)
               : SAY("%s is not one that you can escort in this scenario.", it->whom);
}

static const char *about_targets(const struct complaint *it)
{
    const struct refusal *refusal = it->refusal;
    const char *mark =
        refusal->whom || !refusal->place ? it->whom : place_words(it->voice, refusal->place);

    switch (refusal->reason) {
    case REFUSED_NOT_AN_ENEMY:
        return SAY("%s is no enemy of %s's.", it->whom, it->who);
    case REFUSED_FALLEN:
        return SAY("%s is out of the battle. Leave the name out, and I will pick a target.",
                   it->whom);
    case REFUSED_NO_TARGET:
        return SAY("%s has nobody to %s from there. Add \"or advance\".", it->who,
                   action_words(refusal->thing));
    case REFUSED_UNSEEN:
        return SAY(
            "%s cannot see %s from there%s. Move first, or add \"if possible\".", it->who, mark,
            scenario_of(it->voice->view)->darkness
                ? SAY(", and in this dark sees %s at most, or half that if the target is hidden",
                      inches_text(necro_sight(it->voice->view, refusal->who)).text)
                : "");
    case REFUSED_OUT_OF_RANGE:
        return SAY("%s is %s from %s, and the range is %s. Move first.", it->who,
                   length_words(it->voice, refusal->need), mark, length_text(refusal->have).text);
    case REFUSED_BEYOND_CHARGE:
        return SAY("%s, and a charge goes %s at best. Add \"or move toward %s\".",
                   refusal->need >= NO_WAY ? SAY("%s has no way to %s", it->who, it->whom)
                                           : SAY("%s's way to %s is %s", it->who, it->whom,
                                                 length_words(it->voice, refusal->need)),
                   inches_text(refusal->have).text, it->whom);
    case REFUSED_LYING_IN_COVER:
        return SAY(
            "%s is prone and in cover, and cannot be picked out. Move round the cover, or charge.",
            it->whom);
    case REFUSED_NEEDS_A_FIGHTER:
        return "Only a Blast, Smoke or Template can be fired at a place or a blip. Name a fighter.";
    case REFUSED_NOT_DOWN:
        return SAY("%s can finish only an enemy who is Down within an inch. \"charge\" would go "
                   "there and do it.",
                   it->who);
    default:
        return escort_words(it);
    }
}

static const char *about_weapons(const struct complaint *it)
{
    const struct view *view = it->voice->view;
    const struct refusal *refusal = it->refusal;
    const struct weapon *weapon = refusal->thing ? necro_weapon(view, refusal->thing) : NULL;
    const char *arms = necro_weapon_list(it->voice, necro_kit(view, refusal->who));

    switch (refusal->reason) {
    case REFUSED_NO_SUCH_WEAPON:
        return SAY("%s has no %s, and carries %s.", it->who,
                   weapon ? weapon->name : "weapon for that", arms);
    case REFUSED_WRONG_WEAPON:
        return SAY("%s's %s will not do for that. Leave the weapon out, and I will pick one.",
                   it->who, weapon ? weapon->name : arms);
    case REFUSED_EMPTY:
        return SAY("%s's %s is out of ammo. Say \"reload\", unless it is Scarce or a Grenade.",
                   it->who, weapon ? weapon->name : "gun");
    case REFUSED_NO_RELOAD:
        return SAY("%s has %s to reload. It must be empty, and neither Scarce nor a Grenade.",
                   it->who, weapon ? SAY("no %s", weapon->name) : "nothing");
    default:
        return SAY("That shot of %s's could hit a friend or a bystander. To fire regardless, add "
                   "\"with %s\".",
                   it->who, weapon ? weapon->name : "WEAPON");
    }
}

static const char *about_things(const struct complaint *it)
{
    const struct refusal *refusal = it->refusal;
    const char *thing = refusal->thing ? piece_words(it->voice, refusal->thing - 1) : NULL;

    switch (refusal->reason) {
    case REFUSED_NO_DOOR:
        if (thing && !necro_can_reach(it->voice->view, refusal->who, refusal->thing - 1))
            return SAY("%s must be within an inch of %s. Say \"move toward %s\" first.", it->who,
                       thing, thing);
        return SAY("%s has no door within an inch for that. Open a shut one, shut an open one, and "
                   "hack or force a locked one.",
                   it->who);
    case REFUSED_DOORWAY_BLOCKED:
        return SAY("%s is in the doorway, so it cannot be shut.",
                   refusal->whom ? it->whom : "Somebody");
    default:
        return SAY("%s must be within an inch of loot that nobody has taken. Move toward it first.",
                   it->who);
    }
}

static const char *pool_words(const struct complaint *it)
{
    company pool = those_who_are(it->voice->view, it->voice->view->viewer, IN_POOL);

    return SAY("%s is not in your pool, which holds %s.",
               it->refusal->whom ? it->whom : "That fighter",
               pool ? company_words(it->voice, pool, " and ") : "nobody");
}

static const char *not_a_blip_words(const struct complaint *it)
{
    const struct view *view = it->voice->view;

    FOR_EACH_FIGURE (blip, view) {
        if (fighter_of(view, it->refusal->who)->whereabouts == IN_POOL && is_blip(view, blip) &&
            seat_of(view, blip) == view->viewer && is_ready(view, blip))
            return SAY("That is for a blip. To bring %s out, say \"%s: break off %s\".", it->who,
                       name_of(it->voice, blip), it->who);
    }
    return SAY("That is for a blip, and %s is none. To leave a fight, say \"disengage\".", it->who);
}

static const char *about_company(const struct complaint *it)
{
    const struct refusal *refusal = it->refusal;

    switch (refusal->reason) {
    case REFUSED_NO_SCANNER:
        return SAY("%s has no scanner. \"rules\" lists who carries what.", it->who);
    case REFUSED_NOT_A_BLIP:
        return not_a_blip_words(it);
    case REFUSED_ONE_AT_A_TIME:
        return SAY("One fighter breaks off for each action. Add \"then break off %s\", or \"spring "
                   "the trap\" with them all.",
                   it->whom);
    case REFUSED_NOT_IN_POOL:
        return pool_words(it);
    case REFUSED_NO_LEADING:
        if (refusal->have == 0)
            return SAY("%s cannot lead: that is for a Leader or a Champion.", it->who);
        return SAY("%s may lead %s, before acting, and not as one of another's group.", it->who,
                   voice_count(it->voice, refusal->have, "friend"));
    case REFUSED_NO_FOLLOWER:
        return SAY("%s can lead only friends within 3 inches who have yet to act%s.", it->who,
                   refusal->whom ? SAY(", and %s is not one", it->whom) : "");
    default:
        return SAY(
            "%s. \"activate\" is for a character that nobody controls, and that has yet to act.",
            refusal->whom ? SAY("%s cannot be activated", it->whom) : "Nobody is ready");
    }
}

static const char *loadout_words(const struct complaint *it)
{
    const struct character *character =
        it->refusal->whom ? necro_character(it->voice->view, it->refusal->whom) : NULL;
    struct litany names = {0};

    if (!character)
        return "Only a character that nobody controls has a loadout to choose.";
    for (int i = 0; i < character->loadout_count; i++)
        recite(&names, character->loadouts[i].name);
    return SAY("%s can be armed with %s.", it->whom, litany_words(it->voice, &names, " or "));
}

static const char *about_setting_up(const struct complaint *it)
{
    const struct refusal *refusal = it->refusal;

    switch (refusal->reason) {
    case REFUSED_SET_UP:
        return "That part of setting up is over, or is not done by mail in this game. Leave the "
               "line out.";
    case REFUSED_CREW_SIZE:
        return SAY("You have named %d %s, and there is room for %d.", refusal->have,
                   refusal->thing ? "to keep back" : "for the crew", refusal->need);
    case REFUSED_NOT_ELIGIBLE:
        return SAY("%s cannot be picked. Name each fighter once, and no Hanger-on or absentee.",
                   it->whom);
    case REFUSED_NOT_TO_DEPLOY:
        return SAY("%s is not waiting to be deployed. \"deploy the rest\" places all who are, or "
                   "under Fog of War your blips.",
                   it->who);
    case REFUSED_NO_USE_FOR_CARD:
        return SAY("The card is for a fighter of the crew who has nothing as good, and %s.",
                   refusal->whom ? SAY("%s is not one", it->whom) : "there is none");
    case REFUSED_NOT_ITS_CARD:
        return SAY("Your gang's card is %s. Say \"play the card\".",
                   gang_of(it->voice->view, it->voice->view->viewer)->card);
    default:
        return loadout_words(it);
    }
}

static const char *reason_for(const struct complaint *it)
{
    int reason = it->refusal->reason;

    if (reason <= REFUSED_NO_TURNING)
        return about_actions(it);
    if (reason <= REFUSED_NO_ESCORT)
        return about_targets(it);
    if (reason <= REFUSED_ENDANGERING)
        return about_weapons(it);
    if (reason <= REFUSED_NO_LOOT)
        return about_things(it);
    return reason <= REFUSED_NOT_READY ? about_company(it) : about_setting_up(it);
}

void necro_explain(const struct view *view, const struct refusal *refusal, GString *out)
{
    OWNED(voice) voice = voice_new(view);
    struct complaint it = {voice, refusal, name_of(voice, refusal->who),
                           name_of(voice, refusal->whom)};

    if (refusal->reason == REFUSED_OUT_OF_BOUNDS)
        g_string_append_printf(out, "Deploy within %s of one of your side's places. ",
                               inches_text(scenario_of(view)->leeway).text);
    if (refusal->reason < SKIRMISH_REASONS)
        skirmish_explain(view, refusal, out);
    else
        g_string_append(out, reason_for(&it));
    if (refusal->reason == REFUSED_NOT_ON_THE_TABLE)
        g_string_append(out, " Aim at a place, or leave the name out.");
}
