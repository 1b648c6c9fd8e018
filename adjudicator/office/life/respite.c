#include "office/life/respite.h"

#include "office/games/clocks.h"
#include "office/games/turns.h"
#include "office/series/series.h"

static void tell_seats(struct shift *shift, struct stored_game *stored, struct respite respite)
{
    FOR_EACH_SEAT (seat, &stored->game->play->view) {
        if (seat != respite.answered && (game_people(stored->game) & BIT(seat)))
            write_report_beneath(shift, stored, seat, respite.notice);
    }
}

static bool check_in_play(const struct stored_game *stored, GError **error)
{
    return !stored->game->play->view.over || FAIL(error, "%s is over", stored->name);
}

static void set_pause(struct shift *shift, struct stored_game *stored, enum pause pause,
                      struct respite respite)
{
    stored->pause = pause;
    FOR_EACH_SEAT (seat, &stored->game->play->view)
        clock_reset(shift, stored, seat);
    shift_log(shift, stored->id, "Play was %s.", pause ? "paused" : "resumed");
    tell_seats(shift, stored, respite);
}

bool pause_play(struct shift *shift, struct stored_game *stored, enum pause pause,
                struct respite respite, GError **error)
{
    if (!check_in_play(stored, error))
        return false;
    if (stored->pause >= pause)
        return FAIL(error, "%s is already paused", stored->name);
    set_pause(shift, stored, pause, respite);
    return true;
}

bool resume_play(struct shift *shift, struct stored_game *stored, struct respite respite,
                 GError **error)
{
    if (!check_in_play(stored, error))
        return false;
    if (!stored->pause)
        return FAIL(error, "%s is not paused", stored->name);
    set_pause(shift, stored, NOT_PAUSED, respite);

    /* Somebody may have withdrawn meanwhile, whose seat could not then be resigned. */
    wake_series(shift, stored->series);
    return true;
}

bool extend_deadline(struct shift *shift, struct stored_game *stored, gint64 seconds,
                     struct respite respite, GError **error)
{
    bool extended = false;

    if (!check_in_play(stored, error))
        return false;
    FOR_EACH_SEAT (seat, &stored->game->play->view) {
        if (clock_is_set(&stored->chairs[seat])) {
            clock_extend(shift, stored, seat, seconds);
            extended = true;
        }
    }
    if (!extended)
        return FAIL(error, "no clock is running in %s%s", stored->name,
                    stored->pause ? ", which is paused" : "");
    shift_log(shift, stored->id, "The deadline was extended.");
    tell_seats(shift, stored, respite);
    return true;
}
