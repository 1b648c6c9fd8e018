/* Settling "go for Jack": a whole activation in three words, which is never refused. */
#include "rules/smog/verbs/settle.h"
#include "rules/smog/victory.h"

/* With the card that is named, or if that has been spent with any. */
static bool settle_as_attack(const struct choice *choice, struct command *command, figure_id target)
{
    const card_pick cards[] = {deed_in(command)->card, NO_CARD};

    for (size_t i = !cards[0]; i < G_N_ELEMENTS(cards); i++) {
        struct command attack = DEED(command->figure, attack, .target = target, .card = cards[i]);

        if (smog_settle_attack(choice, &attack, &(struct refusal){0})) {
            *command = attack;
            return true;
        }
    }
    return false;
}

/* The enemy with least life that has not been tried. */
static figure_id weakest_of(const struct view *view, bits tried)
{
    figure_id weakest = NOBODY;

    FOR_EACH_FIGURE (enemy, view) {
        if (smog_seat_of(view, enemy) != view->viewer && smog_is_on_board(view, enemy) &&
            !(tried & BIT(enemy)) &&
            (!weakest || smog_figure(view, enemy)->life < smog_figure(view, weakest)->life))
            weakest = enemy;
    }
    return weakest;
}

bool smog_settle_pursue(const struct choice *choice, struct command *command,
                        struct refusal *refusal)
{
    const struct view *view = choice->view;
    figure_id quarry = deed_in(command)->target;
    bits tried = 0;

    for (figure_id enemy = quarry; enemy; enemy = weakest_of(view, tried)) {
        if (settle_as_attack(choice, command, enemy))
            return true;
        tried |= BIT(enemy);
    }
    if (smog_escape_border(view, smog_seat_of(view, quarry)))
        return smog_settle_head_off(choice, command, refusal);
    return smog_settle_close_in(choice, command, refusal);
}
