/* What all actions have in common, and the orders that end an activation or begin another. */
#include "rules/smog/verbs/settle.h"

const struct command *smog_order_to_come(const struct choice *choice, figure_id who, int index)
{
    for (int i = 0; i < choice->ahead_count; i++) {
        const struct command *command = &choice->ahead[i];

        if (command->figure != who)
            continue;
        if (command->record.kind == VERB(done) || command->record.kind == VERB(again))
            break;
        if (index-- == 0)
            return command;
    }
    return NULL;
}

bool smog_settle_sole_target(const struct choice *choice, struct command *command,
                             struct refusal *refusal)
{
    const struct view *view = choice->view;
    const struct command unaimed = *command;
    int enemies = 0;
    int possible = 0;

    FOR_EACH_FIGURE (enemy, view) {
        struct command aimed = unaimed;

        if (!smog_are_enemies(view, unaimed.figure, enemy) || !smog_is_on_board(view, enemy))
            continue;
        enemies++;
        deed_in(&aimed)->target = enemy;
        if (smog_verbs[aimed.record.kind].settle(choice, &aimed, refusal)) {
            *command = aimed;
            possible++;
        }
    }
    if (possible == 1 || enemies == 1)
        return possible == 1;
    return REFUSE(refusal, NO_TARGET, .who = unaimed.figure, .have = possible);
}

bool smog_settle_done(const struct choice *choice, struct command *command, struct refusal *refusal)
{
    return smog_check_unbound(choice, command->figure, refusal);
}

/* The figure must be alive to take the activation that it pays for. */
bool smog_settle_again(const struct choice *choice, struct command *command,
                       struct refusal *refusal)
{
    figure_id who = command->figure;
    int life = smog_figure(choice->view, who)->life;
    int cost = smog_knack(choice->view, who, CLOCKWORK);

    return life > cost || REFUSE(refusal, TOO_WEAK, .who = who, .need = cost + 1, .have = life);
}
