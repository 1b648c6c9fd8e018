#include "cli/terminal.h"
#include "office/remedies.h"

static bool run(const struct invocation *invocation, GError **error)
{
    OWNED(shift) shift = begin_shift(invocation, error);
    OWNED(stored_game) stored = shift ? hold_game(shift, invocation->operands[0], error) : NULL;

    if (!stored || !resume_game(shift, stored, error) || !commit_game(shift, stored, error))
        return false;

    g_autofree char *text = g_strdup_printf("Resumed %s as turn %d, and told its players.\n",
                                            stored->name, game_turn(stored->game));
    announce(text);
    return true;
}

const struct subcommand resume_subcommand = {
    .name = "resume",
    .usage = "GAME",
    .summary = "Go on with a paused game from the office's older copy",
    .details = "The moves that were lost stay lost. If a player still has the latest letter,\n"
               "give that to \"pennypost import\" instead.\n"
               "\n"
               "Example:\n"
               "  pennypost resume friday",
    .least_operands = 1,
    .most_operands = 1,
    .run = run,
};
