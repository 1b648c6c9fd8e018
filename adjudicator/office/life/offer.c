#include "office/life/offer.h"

#include "office/games/history.h"

#include <string.h>

enum { FIRST_WAIT = DAY, MOST_DOUBLINGS = 5, OFFER_KEPT = 2 * (FIRST_WAIT << MOST_DOUBLINGS) };

#define BY_THE_SAME_PLAYER "game = ?1 AND sort = ?2 AND seat = ?3 AND held_from = ?4"

static const struct {
    const char *word, *noun;
} sorts[] = {
    [A_DRAW] = {"draw", "a draw"},
    [A_PAUSE] = {"pause", "a pause"},
    [A_TAKE_BACK] = {"take back", "a take-back"},
    [A_REMATCH] = {"rematch", "a rematch"},
};

const char *offer_word(enum offer_sort sort)
{
    return sorts[sort].word;
}

const char *offer_noun(enum offer_sort sort)
{
    return sorts[sort].noun;
}

bool rests_on_position(enum offer_sort sort)
{
    return sort == A_DRAW || sort == A_TAKE_BACK;
}

/* The position; and after a semicolon, who is in the game and since when. */
static char *circumstances_of(const struct stored_game *stored)
{
    g_autofree char *position = position_name(stored->game);
    GString *text = g_string_new(position);

    g_string_append_printf(text, ";%d %d", stored->game->left.count, stored->game->play->view.over);
    FOR_EACH_SEAT (seat, &stored->game->play->view)
        g_string_append_printf(text, " %d", stored->chairs[seat].held_from);
    return g_string_free(text, false);
}

void offer_add(struct shift *shift, const struct stored_game *stored, const struct offer *offer)
{
    g_autofree char *circumstances = circumstances_of(stored);

    CHANGE(shift->store,
           "INSERT OR REPLACE INTO offers VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, 0, ?8, ?9, "
           "coalesce((SELECT repeats + 1 FROM offers WHERE " BY_THE_SAME_PLAYER "), 0))",
           NUMBER(stored->id), NUMBER(offer->sort), NUMBER(offer->seat),
           NUMBER(stored->chairs[offer->seat].held_from), NUMBER(offer->time), TEXT(circumstances),
           NUMBER(offer->agreed), NUMBER(offer->undoes), TEXT(offer->reason));
}

struct offer *offer_latest(struct shift *shift, const struct stored_game *stored,
                           enum offer_sort sort)
{
    static const char query[] =
        "SELECT seat, time, agreed, refused, undoes, reason, circumstances FROM offers "
        "WHERE game = ? AND sort = ? ORDER BY id DESC LIMIT 1";
    OWNED(rows) rows = SELECT(shift->store, query, NUMBER(stored->id), NUMBER(sort));

    if (!rows_next(rows))
        return NULL;

    g_autofree char *circumstances = circumstances_of(stored);
    struct offer offer = {
        .sort = sort,
        .seat = rows_int(rows, 0),
        .time = rows_number(rows, 1),
        .agreed = (bits)rows_int(rows, 2),
        .refused = (bits)rows_int(rows, 3),
        .undoes = rows_int(rows, 4),
        .reason = g_strdup(rows_text(rows, 5)),
    };
    bool is_old = shift->now > offer.time + OFFER_LIFE;
    bool outlasts_moves = sort == A_PAUSE && !offer.refused && !is_old;
    const char *then = rows_text(rows, 6);
    if (outlasts_moves ? !g_str_has_suffix(then, strchr(circumstances, ';'))
                       : !g_str_equal(then, circumstances))
        offer.state = OFFER_OVERTAKEN;
    else if (offer.refused)
        offer.state = OFFER_REFUSED;
    else if (is_old)
        offer.state = OFFER_EXPIRED;
    return g_memdup2(&offer, sizeof offer);
}

void offer_save_answers(struct shift *shift, gint64 game, const struct offer *offer)
{
    CHANGE(shift->store,
           "UPDATE offers SET agreed = ?, refused = ? WHERE game = ? AND sort = ? AND seat = ?",
           NUMBER(offer->agreed), NUMBER(offer->refused), NUMBER(game), NUMBER(offer->sort),
           NUMBER(offer->seat));
}

void offer_free(struct offer *offer)
{
    if (offer)
        g_free(offer->reason);
    g_free(offer);
}

void offer_close(struct shift *shift, gint64 game, enum offer_sort sort)
{
    CHANGE(shift->store, "DELETE FROM offers WHERE game = ? AND sort = ?", NUMBER(game),
           NUMBER(sort));
}

gint64 next_offer_allowed(struct shift *shift, const struct stored_game *stored, seat_id seat,
                          enum offer_sort sort)
{
    OWNED(rows) rows = SELECT(
        shift->store, "SELECT time, repeats FROM offers WHERE " BY_THE_SAME_PLAYER,
        NUMBER(stored->id), NUMBER(sort), NUMBER(seat), NUMBER(stored->chairs[seat].held_from));

    /* One that was made while the time was far ahead holds nobody back. */
    if (!rows_next(rows) || rows_number(rows, 0) > shift->now)
        return 0;
    return rows_number(rows, 0) + (FIRST_WAIT << MIN(rows_int(rows, 1), MOST_DOUBLINGS));
}

GArray *games_with_offers_expiring(struct shift *shift, gint64 since)
{
    return SELECT_IDS(
        shift->store,
        "SELECT DISTINCT +game FROM offers WHERE time >= ? AND time < ? AND NOT refused",
        NUMBER(since - OFFER_LIFE), NUMBER(shift->now - OFFER_LIFE));
}

void sweep_offers(struct shift *shift)
{
    CHANGE(shift->store, "DELETE FROM offers WHERE time < ?", NUMBER(shift->now - OFFER_KEPT));
}
