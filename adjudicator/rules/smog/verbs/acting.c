/* What all actions have in common, and the orders that end an activation or begin another. */
#include "rules/smog/verbs/settle.h"

bool smog_check_action(const struct choice *choice, const struct command *command, bool taken,
                       int cost, struct refusal *refusal)
{
    if (taken)
        return REFUSE(refusal, ONCE_ONLY, .later = true, .who = command->figure,
                      .thing = command->record.kind);
    return smog_check_unbound(choice, command->figure, refusal) &&
           smog_check_actions(choice->view, command->figure, cost, refusal);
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

static bool follow(const struct choice *choice, struct command *command, figure_id target,
                   struct refusal *refusal)
{
    struct command aimed = *command;
    settler *settle =
        chore_in(choice->view)->deck == COMBAT ? smog_follow_attack : smog_follow_fire;

    deed_in(&aimed)->whom = target;
    if (!settle(choice, &aimed, refusal))
        return false;
    *command = aimed;
    return true;
}

/* The card that follows a perfect one is compulsory, so it spares nothing and may change target. */
bool smog_settle_follow_up(const struct choice *choice, struct command *command,
                           struct refusal *refusal)
{
    const struct view *view = choice->view;
    const struct deed *deed = deed_in(command);
    bool particular = deed->whom || deed->card || deed->height || deed->paid_count > 0;
    struct choice compelled = *choice;

    compelled.thrifty = false;
    if (chore_in(view)->deck == ETHER)
        return smog_follow_spell(&compelled, command, refusal) || !particular;
    if (follow(&compelled, command, deed->whom ? deed->whom : chore_in(view)->target, refusal))
        return true;
    if (particular)
        return false;
    FOR_EACH_FIGURE (target, view) {
        if (follow(&compelled, command, target, refusal))
            break;
    }
    return true;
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
