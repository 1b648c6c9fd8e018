/* One combat. Both cards are chosen in secret, and nothing is paid or told until both are fixed. */
#include "rules/alkemy/frames/frames.h"

enum { COMBAT_BEGUN, COMBAT_CHOSEN };
const struct domain alkemy_combat_steps = WORDS("step", "begun", "chosen");

struct fighter {
    figure_id who;
    enum card card;
    bool charging;
};

static bool has_choice(const struct view *view, figure_id defender)
{
    return figure_of(view, defender)->points > 0;
}

static enum flow ask_for_cards(struct play *play, const struct combat *combat)
{
    const struct view *view = &play->view;
    struct question assault = {
        seat_of(view, combat->attacker), combat->attacker,
        RECORD(DECISION(assault), prompt, combat->defender, combat->charging)};
    struct question defence = {
        seat_of(view, combat->defender), combat->defender,
        RECORD(DECISION(defence), prompt, combat->attacker, combat->charging)};

    if (!has_choice(view, combat->defender))
        return combat->card ? go_to(play, COMBAT_CHOSEN) : ask(play, COMBAT_CHOSEN, assault);
    if (!combat->card)
        also_ask(play, assault);
    return ask(play, COMBAT_CHOSEN, defence);
}

static enum card card_chosen(const struct play *play, figure_id who)
{
    const struct command *command = answer_of(play, seat_of(&play->view, who));

    if (!command)
        return INACTIVE;
    if (command->record.kind == VERB(play) && deed_of(command)->card)
        return deed_of(command)->card;
    return command->record.kind == VERB(parry) ? PARRY : INACTIVE;
}

static void strike(struct play *play, struct fighter by, struct fighter at)
{
    const struct view *view = &play->view;

    if (!is_attack(by.card) || !is_on_table(view, by.who))
        return;

    struct stroke stroke = alkemy_blow(view, by.who, at.who, by.card);
    if (at.card == PARRY) {
        struct toss parry = alkemy_roll(play, at.who, profile_of(view, at.who)->combat,
                                        alkemy_has_edge(PARRY, by.card), (struct stroke){0});

        EMIT(play, parried, parry);
        stroke.need = MAX(stroke.need, total_of(view, &parry) + 1);
    }

    struct strike blow = {by.who, at.who, IN_COMBAT,
                          by.charging + alkemy_has_edge(by.card, at.card)};
    alkemy_hurt(play, at.who, alkemy_strike(play, blow, stroke));
}

static struct contender contender_of(const struct view *view, struct fighter fighter)
{
    return (struct contender){fighter.who, profile_of(view, fighter.who)->reflexes,
                              speed_of(fighter.card)};
}

static void exchange_blows(struct play *play, struct fighter attacker, struct fighter defender)
{
    const struct view *view = &play->view;
    bool forestalled = is_attack(attacker.card) && is_attack(defender.card) &&
                       alkemy_oppose(play, FOR_FIRST_BLOW, contender_of(view, attacker),
                                     contender_of(view, defender)) == defender.who;

    if (!forestalled)
        strike(play, attacker, defender);
    strike(play, defender, attacker);
    if (forestalled)
        strike(play, attacker, defender);
}

static void show_cards(struct play *play, const struct combat *combat)
{
    bool spent = !has_choice(&play->view, combat->defender);
    struct fighter attacker = {combat->attacker,
                               combat->card ? combat->card : card_chosen(play, combat->attacker),
                               combat->charging};
    struct fighter defender = {combat->defender,
                               spent ? INACTIVE : card_chosen(play, combat->defender)};

    EMIT(play, showed, attacker.who, defender.who, attacker.card, defender.card, spent);
    if (attacker.card != INACTIVE)
        alkemy_distract(play, attacker.who);
    if (defender.card != INACTIVE) {
        figure_in(play, defender.who)->points--;
        alkemy_distract(play, defender.who);
    }
    exchange_blows(play, attacker, defender);
}

enum flow alkemy_run_combat(struct play *play, void *body)
{
    if (step_of(play) == COMBAT_BEGUN)
        return ask_for_cards(play, body);
    show_cards(play, body);
    return finish(play, 0);
}
