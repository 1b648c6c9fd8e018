/* Why an order was refused, and what would work. */
#include "rules/smog/berths.h"
#include "rules/smog/decisions.h"
#include "rules/smog/initiative.h"
#include "rules/smog/refusals.h"
#include "rules/smog/words/hooks.h"
#include "rules/smog/words/setting.h"

/* A refusal, with its members ready to be put in a sentence. */
struct excuse {
    const struct voice *voice;
    const struct view *view;
    const struct refusal *refusal;
    const char *who, *whom, *place;
    int thing, need, have;
};

#define SAY(...) voice_text(it->voice, __VA_ARGS__)
#define COUNT(count, noun) voice_count(it->voice, count, noun)

static const char *an_enemy(const struct excuse *it)
{
    figure_id who = it->refusal->who;
    figure_id enemy = smog_nearest_enemy(it->view, it->view->viewer, smog_square_of(it->view, who));
    return enemy ? name_of(it->voice, enemy) : "nearest enemy";
}

static const char *no_target(const struct excuse *it)
{
    if (it->have == 0)
        return SAY("%s has nobody to do that to from here. Try \"move toward %s\".", it->who,
                   an_enemy(it));
    return SAY("That could mean any of %d figures. Name one, such as %s.", it->have, an_enemy(it));
}

static const char *off_the_map(const struct excuse *it)
{
    const struct grid *grid = smog_grid(it->view);
    return SAY("%s is off the map, which runs from a1 to %s.",
               it->refusal->place ? it->place : "That",
               square_name(square_at(grid->columns - 1, grid->rows - 1)));
}

static const char *not_a_border(const struct excuse *it)
{
    const char *rule = smog_zone_text(it->voice, it->view->viewer);
    square_id nearest = smog_nearest_berth(it->view, it->view->viewer, it->refusal->place);

    switch (smog_hindrance(it->view, it->view->viewer, it->refusal->place)) {
    case TOO_NEAR:
        rule =
            SAY("at least %s from every enemy", COUNT(smog_scenario(it->view)->spacing, "square"));
        break;
    case EXPOSED:
        rule = "out of every enemy's line of fire";
        break;
    default:
        break;
    }
    return SAY("Nobody of yours can deploy at %s: it must be %s. Try \"deploy at %s\".", it->place,
               rule, square_name(nearest));
}

static const char *explain_naming(const struct excuse *it)
{
    switch (it->refusal->reason) {
    case REFUSED_FALLEN:
        return SAY("%s has fallen. Name a figure that is still on the map.", it->whom);
    case REFUSED_NOT_DEPLOYED:
        return SAY("%s is not on the map yet, and must be deployed first.", it->whom);
    case REFUSED_NOT_AN_ENEMY:
        return SAY("%s is on your side. Name an enemy, such as %s.", it->whom, an_enemy(it));
    case REFUSED_NOT_A_FRIEND:
        return SAY("%s is an enemy, and that is only for your own figures.", it->whom);
    case REFUSED_NO_TARGET:
        return no_target(it);
    case REFUSED_OFF_THE_MAP:
        return off_the_map(it);
    case REFUSED_OCCUPIED:
        return SAY("%s is standing on %s. Choose a square that is free.", it->whom, it->place);
    case REFUSED_DEPLOYED:
        return SAY("%s is on the map already. To go elsewhere, use \"move\".", it->who);
    case REFUSED_NOT_A_BORDER:
        return not_a_border(it);
    case REFUSED_WHICH_BORDER:
        return SAY("%s is a corner, so say which border you take. Try \"deploy at %s on the %s "
                   "border\".",
                   it->place, it->place,
                   direction_name(smog_border_of(it->view, it->refusal->place)));
    case REFUSED_WRONG_BORDER:
        return SAY("You cannot deploy there on the %s border. Leave the border out.",
                   direction_name((enum direction)it->thing));
    case REFUSED_HAS_DRAWN:
        return SAY("%s's cards are drawn already. Write \"deploy\", with a square if you like.",
                   it->who);
    default:
        return NULL;
    }
}

static const char *deed_done(int verb)
{
    switch (verb) {
    case VERB(attack):
        return "attacked";
    case VERB(fire):
        return "fired";
    case VERB(clear):
        return "cleared the gun";
    case VERB(reload):
        return "reloaded";
    default:
        return "cast a spell or played an artefact";
    }
}

static const char *no_marksmanship(const struct excuse *it)
{
    if (it->thing == MALFUNCTION)
        return SAY("%s's gun is jammed. Try \"clear\", for %d actions and a marksmanship card.",
                   it->who, CLEAR_COST);
    if (it->thing == EMPTY)
        return SAY("%s's gun is empty. Try \"reload\", for 1 action and a marksmanship card.",
                   it->who);
    return SAY("%s has no marksmanship, and cannot shoot. Try \"attack %s\".", it->who,
               an_enemy(it));
}

static const char *explain_ability(const struct excuse *it)
{
    switch (it->refusal->reason) {
    case REFUSED_NO_ACTIONS:
        return SAY("That takes %s, and %s has %s left. Do less before it, or leave it for the next "
                   "round.",
                   COUNT(it->need, "action"), it->who, it->have ? SAY("%d", it->have) : "none");
    case REFUSED_ONCE_ONLY:
        return SAY("%s has already %s, and may do so only once in an activation. Leave it for the "
                   "next round.",
                   it->who, deed_done(it->thing));
    case REFUSED_MUST_ATTACK:
        return SAY("%s has just begun a fight, and must strike before anything else. Try \"attack "
                   "%s\".",
                   it->who, it->whom);
    case REFUSED_NO_COMBAT:
        return SAY("%s has no combat, and so can parry but never strike.", it->who);
    case REFUSED_NO_MARKSMANSHIP:
        return no_marksmanship(it);
    case REFUSED_NO_ETHER:
        return SAY("%s has no ether, and cannot cast. Anyone can still play an artefact, or "
                   "counter a spell.",
                   it->who);
    case REFUSED_NO_TALENT:
        return SAY("%s has no talent for acting again, and must wait for the next round.", it->who);
    case REFUSED_TOO_WEAK:
        return SAY("%s needs %d life to act again, and has %d.", it->who, it->need, it->have);
    default:
        return NULL;
    }
}

static const char *out_of_reach(const struct excuse *it)
{
    if (it->need == 0)
        return SAY("%s has no way to a free square beside %s. Try \"move toward %s\".", it->who,
                   it->whom, it->whom);
    return SAY("It takes %s to reach %s and strike, and %s has %d. Try \"move toward %s\".",
               COUNT(it->need, "action"), it->whom, it->who, it->have, it->whom);
}

static const char *explain_movement(const struct excuse *it)
{
    switch (it->refusal->reason) {
    case REFUSED_NO_WAY:
        return SAY("%s has no way to %s: walls, windows or figures bar it. Try \"move toward %s\".",
                   it->who, it->place, it->place);
    case REFUSED_TOO_FAR:
        return SAY("%s is %s away, and %s has %s. Try \"move toward %s\".", it->place,
                   COUNT(it->need, "step"), it->who, COUNT(it->have, "action"), it->place);
    case REFUSED_OUT_OF_REACH:
        return out_of_reach(it);
    case REFUSED_NOT_BESIDE:
        return SAY("%s cannot be struck from %s: a blow goes north, south, east or west, and not "
                   "through a wall or a window. Try \"attack %s\", and I will find a square.",
                   it->whom, it->place, it->whom);
    case REFUSED_BESIDE_ENEMY:
        return SAY("%s is beside %s, so to step there starts a fight. Try \"attack %s from %s\", "
                   "or \"sneak to %s\".",
                   it->place, it->whom, it->whom, it->place, it->place);
    case REFUSED_NO_ESCAPE:
        return SAY("%s cannot break away: the first step must be to a free square with no enemy "
                   "beside it. Try \"attack %s\".",
                   it->who, an_enemy(it));
    case REFUSED_NOT_ENGAGED:
        return SAY("%s is not in a fight, and can simply \"move\".", it->who);
    case REFUSED_ENGAGED:
        return SAY(
            "%s cannot do that while fighting %s. Try \"attack %s\", or \"disengage\" first.",
            it->who, it->whom, it->whom);
    case REFUSED_FIGHT_BEGUN:
        return SAY("%s has set upon %s since that was written. To leave the fight, write "
                   "\"disengage\"; to stay, \"attack %s\". An order marked \"anyway\" does not "
                   "stop for this.",
                   it->whom, it->who, it->whom);
    case REFUSED_MUST_FACE_FOE:
        return SAY("%s is in a fight, and must face a foe. Try \"face %s\".", it->who, it->whom);
    default:
        return NULL;
    }
}

static const char *no_line(const struct excuse *it)
{
    const char *remedy = it->refusal->place
                             ? SAY("move to %s, then fire at %s", it->place, it->whom)
                             : SAY("move toward %s", it->whom);
    return SAY("%s has no line of fire to %s: a wall or a door is in the way. Try \"%s\".", it->who,
               it->whom, remedy);
}

static const char *nobody_able(const struct excuse *it)
{
    if (it->thing == VERB(ambush))
        return "Nobody of yours can ambush: it takes a working gun, a line of fire, and no fight "
               "in hand.";
    if (it->thing == VERB(counterspell))
        return "Nobody of yours can see the caster. A figure sees ahead and to its sides, and "
               "when beside an enemy no further than its reach.";
    return "Nobody of yours is placed to do that.";
}

static const char *explain_aim(const struct excuse *it)
{
    switch (it->refusal->reason) {
    case REFUSED_NO_LINE:
        return no_line(it);
    case REFUSED_SHIELDED:
        return SAY("%s is in a fight, and nobody may shoot into one. Try \"attack %s\", or another "
                   "target.",
                   it->whom, it->whom);
    case REFUSED_OUT_OF_RANGE:
        return SAY("%s is at distance %d, and the cards give range %d. Move %s nearer first.",
                   it->whom, it->need, it->have, COUNT(it->need - it->have, "square"));
    case REFUSED_UNSEEN:
        return SAY("%s cannot see %s: walls block a caster's sight, and one who is beside an enemy "
                   "sees only what is in reach. Try \"move toward %s\".",
                   it->who, it->whom, it->whom);
    case REFUSED_NOT_JAMMED:
        return SAY("%s has no jam to clear.%s", it->who,
                   smog_marker(it->view, it->refusal->who, EMPTY) ? " Try \"reload\"." : "");
    case REFUSED_NOT_EMPTY:
        return SAY("%s has no empty gun to reload.%s", it->who,
                   smog_marker(it->view, it->refusal->who, MALFUNCTION) ? " Try \"clear\"." : "");
    case REFUSED_NOBODY_ABLE:
        return nobody_able(it);
    default:
        return NULL;
    }
}

static const char *card_named(const struct excuse *it)
{
    const char *name = smog_picks.name(it->view, it->thing);
    return name ? name : "that card";
}

static const char *not_held(const struct excuse *it)
{
    const struct league *league = smog_league(it->view, it->view->viewer);
    int held = 0;
    for (int i = 0; i < league->hand_count; i++)
        held += smog_fits(it->view, league->hand[i], it->thing);

    if (held > 0)
        return SAY("You hold only %d of %s. Name other cards, or leave the choice to me.", held,
                   card_named(it));
    return SAY("You do not hold %s. Name a card in your hand, or leave the choice to me.",
               card_named(it));
}

static const char *no_card(const struct excuse *it)
{
    const char *effect = smog_effect_name((enum effect)it->thing);
    const char *height = smog_height_name((enum height)it->refusal->place);

    if (*height)
        return SAY("You hold no %s %s card.%s", height, effect,
                   it->thing == ATTACK ? " Leave the height out, and I will use one that you hold."
                                       : " Give a fallback with \"or\".");
    return SAY("You hold no %s card. Cards are drawn when a round begins.", effect);
}

static const char *explain_cards(const struct excuse *it)
{
    switch (it->refusal->reason) {
    case REFUSED_NOT_HELD:
        return not_held(it);
    case REFUSED_WRONG_CARD:
        return SAY("You cannot do that with %s. Leave the card out, and I will choose one.",
                   card_named(it));
    case REFUSED_NO_CARD:
        return no_card(it);
    case REFUSED_CANNOT_PAY:
        return SAY("That costs %s, and you have %d for it.",
                   COUNT(it->need, SAY("%s card", smog_deck_name((enum deck)it->thing))), it->have);
    case REFUSED_OVERPAID:
        return SAY("That costs %s, and you named %d. Leave them out, and I will choose.",
                   COUNT(it->need, "card"), it->have);
    case REFUSED_CARDS_NEEDED:
        return "The cards that would do are kept back, for your plan or by \"keep\". Add "
               "\"anyway\" to spend them.";
    case REFUSED_WRONG_HEIGHT:
        return SAY("The blow is %s, and a parry must match it. Leave the height out.",
                   smog_height_name((enum height)it->thing));
    case REFUSED_PERFECT:
        return "A perfect card shuts that answer out. Only an enraged riposte, against a blow, is "
               "still allowed.";
    case REFUSED_NO_ARTEFACT:
        return SAY("%s bears no %s. An artefact must be played from the hand first.", it->who,
                   smog_effect_name((enum effect)it->thing));
    case REFUSED_NO_NUMBER:
        return SAY("That names no cards. Try \"draw 2 combat\", \"draw nothing\", or \"refill\" to "
                   "have me choose.");
    case REFUSED_WRONG_COUNT:
        return SAY("That makes %s, and it must be exactly %d.", COUNT(it->have, "card"), it->need);
    case REFUSED_TOO_MANY:
        return SAY("That makes %s, and the most allowed is %d.", COUNT(it->have, "card"), it->need);
    default:
        return NULL;
    }
}

/* `excess` is whether the League is too large or too dear, rather than too small or too cheap. */
static const char *unlawful_league(const struct excuse *it, const char *fault, bool excess)
{
    struct levy advised = smog_advised_levy(it->view, it->view->viewer);
    const char *remedy = "";

    if (it->thing)
        remedy = SAY(" It would fit %s %s (%d).", excess ? "without" : "with",
                     smog_characters.name(it->view, it->thing),
                     smog_pack(it->view)->characters[it->thing - 1].prestige);
    return SAY("That League %s, and yours must be %s.%s %s \"%s\".", fault,
               smog_budget_text(it->voice, it->view->viewer), remedy, it->thing ? "Or try" : "Try",
               smog_levy_order(it->voice, &advised));
}

static const char *no_muster(const struct excuse *it)
{
    if (!smog_scenario(it->view)->secret_leagues)
        return "This game is played with the recommended Leagues, so there is none to choose.";
    return "You have chosen your League, and it cannot be changed.";
}

static const char *explain_choice(const struct excuse *it)
{
    struct budget budget = smog_budget(it->view, it->view->viewer);
    const struct chore *offer = BODY(chore, &it->view->asked.decision);

    switch (it->refusal->reason) {
    case REFUSED_NO_MUSTER:
        return no_muster(it);
    case REFUSED_RECRUITED_TWICE:
        return SAY("%s is named twice, and a League has each character only once.",
                   smog_characters.name(it->view, it->thing));
    case REFUSED_LEAGUE_SIZE:
        return unlawful_league(it, SAY("has %s", COUNT(it->have, "character")),
                               it->have > budget.most_figures);
    case REFUSED_LEAGUE_COST:
        return unlawful_league(it, SAY("costs %d", it->have), it->have > budget.limit);
    case REFUSED_NO_TRAITOR:
        return "There is no traitor to come in this game.";
    case REFUSED_OFFERED_TWICE:
        return SAY("%s is named twice. Offer two different figures.", it->whom);
    case REFUSED_NOT_OFFERED:
        return SAY("%s is not on offer. Name %s or %s.", it->whom,
                   name_of(it->voice, offer->target), name_of(it->voice, offer->other));
    case REFUSED_NOT_TIED:
        return SAY("The tie is between %s. Yield to a rival who is in it, or \"go first\".",
                   smog_sides(it->voice, smog_contenders(it->view), " and "));
    case REFUSED_NO_SUCH_EFFECT:
        return "No such effect of yours is waiting to be resolved.";
    default:
        return NULL;
    }
}

void smog_explain(const struct view *view, const struct refusal *refusal, GString *out)
{
    static const char *(*const topics[])(const struct excuse *) = {
        explain_naming, explain_ability, explain_movement,
        explain_aim,    explain_cards,   explain_choice,
    };

    OWNED(voice) voice = voice_new(view);
    struct excuse it = {
        .voice = voice,
        .view = view,
        .refusal = refusal,
        .who = refusal->who ? name_of(voice, refusal->who) : "Your figure",
        .whom = name_of(voice, refusal->whom),
        .place = square_name(refusal->place),
        .thing = refusal->thing,
        .need = refusal->need,
        .have = refusal->have,
    };

    const char *explanation = NULL;
    for (size_t i = 0; !explanation && i < G_N_ELEMENTS(topics); i++)
        explanation = topics[i](&it);
    g_string_append(out, explanation ? explanation : "That cannot be done now.");
}
