/* Ideas for spells and artefacts. */
#include "rules/smog/player/ideas.h"
#include "rules/smog/player/purpose.h"
#include "rules/smog/sight.h"

/* For each point of ether, of a spell that neither wounds nor heals. */
enum { WORTH_OF_A_CHARM = 40 };

static int wounds_of(const struct view *view, figure_id figure)
{
    return smog_character(view, figure)->life - smog_figure(view, figure)->life;
}

/* Whether an enemy that has yet to act is near enough to strike the figure. */
static bool is_threatened(const struct view *view, figure_id figure)
{
    FOR_EACH_FIGURE (enemy, view) {
        if (smog_is_on_board(view, enemy) && smog_are_enemies(view, figure, enemy) &&
            !smog_figure(view, enemy)->acted &&
            smog_distance(view, figure, enemy) < smog_actions(view, enemy))
            return true;
    }
    return false;
}

static int worth_of_curse(const struct view *view, enum effect spell, int ether, figure_id enemy)
{
    const struct figure *figure = smog_figure(view, enemy);

    if (spell == HARM)
        return smog_worth_of_harm(view, enemy, ether);
    if (figure->acted)
        return 0;
    if (spell == TORPOR && figure->foe_count == 0)
        return ether * (WORTH_OF_A_CHARM + smog_worth_of_a_step(view, enemy));
    if (spell == DISTORTION)
        return 2 * WORTH_OF_A_CHARM * (smog_ether(view, enemy) - 1);
    return 0;
}

static int worth_of_blessing(const struct view *view, enum effect spell, int ether,
                             figure_id caster, figure_id on)
{
    const struct figure *figure = smog_figure(view, on);
    bool will_walk = on != caster && !figure->acted && figure->foe_count == 0;

    switch (spell) {
    case HEAL:
        return smog_worth_of_harm(view, on, 1) * MIN(ether, wounds_of(view, on)) / 2;
    case AEGIS:
        return is_threatened(view, on) ? smog_worth_of_harm(view, on, 1) * ether / 3 : 0;
    case VIGOUR:
        return on != caster && !figure->acted && figure->foe_count > 0
                   ? smog_worth_of_harm(view, figure->foes[0], ether) / 4
                   : 0;
    case VIVACITY:
        return will_walk * WORTH_OF_A_CHARM * ether;
    case FORTUNE:
        return (on == caster) * WORTH_OF_A_CARD * ether;
    default:
        return 0;
    }
}

static bool could_be_countered(const struct view *view, figure_id caster)
{
    FOR_EACH_FIGURE (enemy, view) {
        if (smog_are_enemies(view, caster, enemy) && smog_is_on_board(view, enemy) &&
            smog_reinforcement(view, enemy, caster) <
                smog_league(view, smog_seat_of(view, enemy))->held.ether)
            return true;
    }
    return false;
}

static void think_of_casting(const struct view *view, figure_id who, card_id card, GArray *ideas)
{
    enum effect effect = smog_top(view, card)->effect;
    card_pick spell = smog_pick_of(smog_card(view, card)->top);
    card_pick perfect =
        could_be_countered(view, who) ? smog_pick_held(view, PERFECT_SPELL) : NO_CARD;
    int ether = smog_ether(view, who);

    FOR_EACH_FIGURE (on, view) {
        if (!smog_is_on_board(view, on))
            continue;

        int worth = smog_are_enemies(view, who, on)
                        ? worth_of_curse(view, effect, ether, on)
                        : worth_of_blessing(view, effect, ether, who, on);
        if (worth > 0 && on == who)
            smog_think(ideas, DEED(who, cast, .spell = spell, .card = perfect), worth);
        else if (worth > 0)
            smog_think(ideas, DEED(who, seek, .spell = spell, .whom = on, .card = perfect), worth);
    }
}

static struct command equipping(const struct view *view, figure_id who, card_id card)
{
    return DEED(who, equip, .artefact = smog_pick_of(smog_card(view, card)->bottom));
}

/* An elixir costs a card in every hand, so it is taken up only when it can be drunk at once. */
void smog_think_of_spells(const struct view *view, figure_id who, GArray *ideas)
{
    const struct league *league = smog_league(view, view->viewer);

    for (int i = 0; i < league->hand_count; i++) {
        card_id card = league->hand[i];

        if (smog_card(view, card)->deck != ETHER || smog_activation(view, who).used_ether)
            continue;
        if (smog_ether(view, who) > 0)
            think_of_casting(view, who, card, ideas);
        if (smog_bottom(view, card)->effect == ELIXIR && wounds_of(view, who) >= ELIXIR_LIFE)
            smog_think(ideas, equipping(view, who, card),
                       smog_worth_of_harm(view, who, 1) * ELIXIR_LIFE * 3 / 4);
    }
}

static void think_of_a_ring(const struct view *view, figure_id who, GArray *ideas)
{
    const struct league *league = smog_league(view, view->viewer);

    for (int i = 0; i < league->hand_count; i++) {
        if (smog_bottom(view, league->hand[i])->effect == RING) {
            smog_think(ideas, equipping(view, who, league->hand[i]),
                       WORTH_OF_A_CARD * (2 * smog_marksmanship(view, who) - 1));
            return;
        }
    }
}

void smog_think_of_boons(const struct view *view, figure_id who, GArray *ideas)
{
    static const enum effect boons[] = {VIGOUR, VIVACITY, ETHEREAL};

    for (size_t i = 0; i < G_N_ELEMENTS(boons) && smog_ether(view, who) > 0; i++) {
        card_pick spell = smog_pick_held(view, boons[i]);

        if (spell)
            smog_think(ideas, DEED(who, cast, .spell = spell), -WORTH_OF_A_CHARM);
    }
    think_of_a_ring(view, who, ideas);
}
