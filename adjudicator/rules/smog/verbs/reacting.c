/* Settling reactions. A card that would not work may not be played. */
#include "rules/smog/sight.h"
#include "rules/smog/verbs/settle.h"

/* Takes a card with the first of these reactions that can be had. The list ends with NO_EFFECT. */
static bool take_first(struct purse *purse, const enum effect *effects, enum height height,
                       struct deed *deed, struct refusal *refusal)
{
    for (int i = 0; effects[i]; i++) {
        struct want want = {.bottom = effects[i],
                            .height = effects[i] == PERFECT_PARRY ? NO_HEIGHT : height,
                            .pick = deed->card};
        struct refusal why;

        if (smog_take(purse, want, &deed->card, &why))
            return true;
        if (i == 0 || why.reason == REFUSED_CARDS_NEEDED)
            *refusal = why;
    }
    return false;
}

#define TAKE(purse, height, deed, refusal, ...) \
    take_first(purse, (const enum effect[]){__VA_ARGS__, NO_EFFECT}, height, deed, refusal)

bool smog_settle_defence(const struct choice *choice, struct command *command,
                         struct refusal *refusal)
{
    const struct view *view = choice->view;
    const struct threat *blow = threat_in(view);
    struct deed *deed = deed_in(command);
    struct purse purse = smog_purse(choice);
    figure_id who = command->figure;
    int verb = command->record.kind;

    /* Rage alone does nothing to stop a blow, so it alone is allowed against a perfect one. */
    if (blow->perfect && verb != VERB(enrage))
        return REFUSE(refusal, PERFECT, .who = who);

    switch (verb) {
    case VERB(parry):
    case VERB(riposte):
        if (deed->height && deed->height != blow->height)
            return REFUSE(refusal, WRONG_HEIGHT, .who = who, .thing = (int)blow->height);
        if (verb == VERB(riposte))
            return TAKE(&purse, blow->height, deed, refusal, RIPOSTE);
        return TAKE(&purse, blow->height, deed, refusal, PARRY, PERFECT_PARRY);
    case VERB(fire_back):
        if (smog_marksmanship(view, who) == 0)
            return REFUSE(refusal, NO_MARKSMANSHIP, .who = who);
        return TAKE(&purse, NO_HEIGHT, deed, refusal, DEFENSIVE_FIRE);
    default:
        if (smog_combat(view, who) == 0)
            return REFUSE(refusal, NO_COMBAT, .who = who);
        return TAKE(&purse, deed->height, deed, refusal,
                    verb == VERB(enrage) ? ENRAGED_RIPOSTE : COUNTER_ATTACK);
    }
}

bool smog_settle_dodge(const struct choice *choice, struct command *command,
                       struct refusal *refusal)
{
    struct purse purse = smog_purse(choice);

    if (TAKE(&purse, NO_HEIGHT, deed_in(command), refusal, PERFECT_DODGE, MALFUNCTION, EMPTY,
             DODGE))
        return true;
    if (refusal->reason == REFUSED_NO_CARD)
        refusal->thing = DODGE;
    return false;
}

/* Of the figures that could react, or the one that is named, the one that would do it best. */
static bool settle_by_best(const struct choice *choice, struct command *command, settler *settle,
                           int (*merit)(const struct view *, figure_id), struct refusal *refusal)
{
    const struct view *view = choice->view;
    const struct command asked = *command;
    figure_id best = NOBODY;

    REFUSE(refusal, NOBODY_ABLE, .who = asked.figure, .thing = asked.record.kind);
    FOR_EACH_FIGURE (figure, view) {
        struct command attempt = asked;

        attempt.figure = figure;
        if (smog_seat_of(view, figure) == view->viewer &&
            (!asked.figure || figure == asked.figure) &&
            (!best || merit(view, figure) > merit(view, best)) &&
            settle(choice, &attempt, refusal)) {
            best = figure;
            *command = attempt;
        }
    }
    return best != NOBODY;
}

/* An ambush adds no cards for range unless it names them. */
static bool lie_in_wait(const struct choice *choice, struct command *command,
                        struct refusal *refusal)
{
    struct deed *deed = deed_in(command);
    struct purse purse = smog_purse(choice);
    figure_id mover = threat_in(choice->view)->by;

    if ((deed->target && deed->target != mover) ||
        !smog_has_shot(choice->view, command->figure, mover))
        return false;
    deed->target = mover;
    return smog_find_range(&purse, command->figure, mover,
                           (struct want){.bottom = AMBUSH, .pick = deed->card}, false, deed,
                           refusal);
}

bool smog_settle_ambush(const struct choice *choice, struct command *command,
                        struct refusal *refusal)
{
    return settle_by_best(choice, command, lie_in_wait, smog_marksmanship, refusal);
}

static bool object(const struct choice *choice, struct command *command, struct refusal *refusal)
{
    struct deed *deed = deed_in(command);
    struct purse purse = smog_purse(choice);
    figure_id caster = threat_in(choice->view)->by;

    return smog_sees(choice->view, command->figure, caster, false) &&
           smog_take_named(&purse, ETHER, deed, refusal) &&
           TAKE(&purse, NO_HEIGHT, deed, refusal, COUNTERSPELL, PERFECT_COUNTERSPELL) &&
           smog_make_up(&purse, ETHER, smog_reinforcement(choice->view, command->figure, caster),
                        deed, refusal);
}

static int resolve_of(const struct view *view, figure_id figure)
{
    return smog_ether(view, figure) + smog_knack(view, figure, RESOLVE);
}

bool smog_settle_counterspell(const struct choice *choice, struct command *command,
                              struct refusal *refusal)
{
    return settle_by_best(choice, command, object, resolve_of, refusal);
}

static int verb_for(enum effect reaction)
{
    switch (reaction) {
    case PARRY:
    case PERFECT_PARRY:
        return VERB(parry);
    case RIPOSTE:
        return VERB(riposte);
    case COUNTER_ATTACK:
        return VERB(counter_attack);
    case ENRAGED_RIPOSTE:
        return VERB(enrage);
    case DEFENSIVE_FIRE:
        return VERB(fire_back);
    case AMBUSH:
        return VERB(ambush);
    case COUNTERSPELL:
    case PERFECT_COUNTERSPELL:
        return VERB(counterspell);
    default:
        return VERB(dodge);
    }
}

bool smog_settle_react(const struct choice *choice, struct command *command,
                       struct refusal *refusal)
{
    card_pick pick = deed_in(command)->reaction;
    const struct half *reaction = smog_half_picked(choice->view, pick);
    int verb = verb_for(reaction ? reaction->effect : NO_EFFECT);

    if (!is_at(choice->view, smog_verbs[verb].answers))
        return REFUSE(refusal, WRONG_CARD, .who = command->figure, .thing = pick);
    command->record = RECORD(verb, deed, .card = pick);
    return smog_verbs[verb].settle(choice, command, refusal);
}

bool smog_settle_resist(const struct choice *choice, struct command *command,
                        struct refusal *refusal)
{
    struct purse purse = smog_purse(choice);

    return smog_take_named(&purse, ETHER, deed_in(command), refusal) &&
           smog_make_up(&purse, ETHER, 1, deed_in(command), refusal);
}

bool smog_settle_artefact(const struct choice *choice, struct command *command,
                          struct refusal *refusal)
{
    enum effect artefact = command->record.kind == VERB(drink) ? ELIXIR : RING;

    /* Where no figure is in question, as at an ambush, any ring will do to draw a card. */
    FOR_EACH_FIGURE (figure, choice->view) {
        if (!command->figure && artefact == RING && smog_marker(choice->view, figure, RING) &&
            smog_seat_of(choice->view, figure) == choice->view->viewer)
            command->figure = figure;
    }
    return smog_marker(choice->view, command->figure, artefact) ||
           REFUSE(refusal, NO_ARTEFACT, .who = command->figure, .thing = (int)artefact);
}

bool smog_settle_pass(const struct choice *choice, struct command *command, struct refusal *refusal)
{
    return !is_at(choice->view, AT(action)) || smog_settle_done(choice, command, refusal);
}
