/* Settling the card that follows a perfect one. It is compulsory, so it spares nothing. */
#include "rules/smog/verbs/settle.h"

static bool follow_at(const struct choice *choice, struct command *command, figure_id target,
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

/* At the target first ordered if that can be, else at any. */
static bool follow_at_anyone(const struct choice *choice, struct command *command)
{
    struct refusal refusal;

    if (follow_at(choice, command, chore_in(choice->view)->target, &refusal))
        return true;
    FOR_EACH_FIGURE (target, choice->view) {
        if (follow_at(choice, command, target, &refusal))
            return true;
    }
    return false;
}

/* Where no shot carries far enough, a second Perfect Fire may still be possible. */
static void follow_with_anything(const struct choice *choice, struct command *command)
{
    const struct league *league = smog_league(choice->view, choice->view->viewer);

    if (follow_at_anyone(choice, command))
        return;
    for (int i = 0; i < league->hand_count; i++) {
        deed_in(command)->card = league->hand[i];
        if (follow_at_anyone(choice, command))
            return;
    }
    deed_in(command)->card = NO_CARD;
}

/* An order that names nothing is never refused: it is left with no card if none can be played. */
bool smog_settle_follow_up(const struct choice *choice, struct command *command,
                           struct refusal *refusal)
{
    const struct chore *first = chore_in(choice->view);
    const struct deed *deed = deed_in(command);
    bool particular = deed->whom || deed->card || deed->height || deed->paid_count > 0;
    struct choice compelled = *choice;

    compelled.thrifty = false;
    if (first->deck == ETHER)
        return smog_follow_spell(&compelled, command, refusal) || !particular;
    if (particular)
        return follow_at(&compelled, command, deed->whom ? deed->whom : first->target, refusal);
    follow_with_anything(&compelled, command);
    return true;
}
