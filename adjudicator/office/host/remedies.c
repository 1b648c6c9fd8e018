#include "office/host/remedies.h"

#include "office/games/clocks.h"
#include "office/games/turns.h"
#include "office/players.h"
#include "umpire/turn.h"

void resend_reports(struct shift *shift, struct stored_game *stored, bits seats, bool as_first)
{
    FOR_EACH_SEAT (seat, &stored->game->play->view) {
        if (!(seats & game_people(stored->game) & BIT(seat)))
            continue;

        OWNED(report) report =
            as_first ? stored_invitation(shift, stored, seat) : stored_report(stored, seat, NULL);
        report_preface(report, "The host has asked me to write to you again.");
        shift_log(shift, stored->id, "The host had seat %d's %s sent again.", seat,
                  as_first ? "key" : "report");
        clock_clear_bounce(shift, stored, seat);
        write_to_seat(shift, stored, seat, report, A_REPORT);
    }
}

/* Who wrote in the turns that the office never saw is not known, so each is given the benefit. */
static void reseat(struct chair *chair, int turn)
{
    chair_start_afresh(chair, turn);
    chair->has_written |= turn > 0;
    chair->has_moved |= turn > 0;
}

void restart_game(struct shift *shift, struct stored_game *stored, bits seats, const char *notice)
{
    stored->health = HEALTHY;
    FOR_EACH_SEAT (seat, &stored->game->play->view) {
        reseat(&stored->chairs[seat], game_turn(stored->game));
        clock_reset(shift, stored, seat);
        if (seats & game_people(stored->game) & BIT(seat)) {
            clock_clear_bounce(shift, stored, seat);
            write_report_beneath(shift, stored, seat, notice);
        }
    }
}

/* A token names its turn by number, so the lost turns' numbers are used up to spend theirs. */
static bool overtake_lost_turns(struct shift *shift, struct stored_game *stored)
{
    while (game_turn(stored->game) <= stored->latest_turn) {
        record_restoration(stored->game);
        if (!seal_turn(shift, stored, NOBODY))
            return false;
    }
    return true;
}

bool resume_game(struct shift *shift, struct stored_game *stored, GError **error)
{
    int from = game_turn(stored->game);

    if (stored->health != PAUSED)
        return FAIL(error, "%s is not paused", stored->name);
    if (!overtake_lost_turns(shift, stored))
        return store_is_well(shift->store, error);

    shift_log(shift, stored->id, "Turn %d: the host went on from the position of turn %d.",
              game_turn(stored->game), from);
    restart_game(shift, stored, game_people(stored->game),
                 "The latest moves of this game were lost, and the host has gone back to the "
                 "position below. Dice and cards will fall afresh. Check your plan and standing "
                 "orders, and answer this letter: orders sent in reply to an earlier one will not "
                 "be played.");
    return true;
}

bool forget_certificate(struct shift *shift, const char *address, GError **error)
{
    g_autofree char *registered = registered_address(shift, address);
    OWNED(player) player = player_load(shift, registered ? registered : address);

    if (!store_is_well(shift->store, error))
        return false;
    if (!player->certificate && !player->offered_certificate)
        return FAIL(error, "the office has no certificate for %s", address);

    g_clear_pointer(&player->certificate, g_bytes_unref);
    g_clear_pointer(&player->offered_certificate, g_bytes_unref);
    g_clear_pointer(&player->code, g_free);
    player->protection = player->offered_protection = 0;
    player_save(shift, player);
    shift_log(shift, NO_GAME, "The host had %s's certificate forgotten.", player->address);

    OWNED(report) notice = report_new(g_strdup("I have forgotten your certificate"));
    story_paragraph(notice->story,
                    "The host has had me forget your certificate. My letters to you are no longer "
                    "encrypted, and I take your orders whether or not they are signed. If you did "
                    "not ask for this, tell the host.");
    write_to_address(shift, player->address, notice);
    return true;
}
