/* From one game to the next: a result is entered, the players are told, and the sequel begins. */
#include "office/campaign/chronicle.h"
#include "office/campaign/interlude.h"
#include "office/games/enactment.h"
#include "office/games/turns.h"
#include "umpire/campaign/ledger_file.h"

#include <string.h>

enum { LAPSES_TO_LEAVE = 2 };

#define AUTHORITY "the campaign"

static bool resign(struct shift *shift, struct stored_game *stored, seat_id seat, GError **error)
{
    static const char text[] = "resign";
    OWNED(outlook) outlook = outlook_of(stored->game, seat);
    OWNED(orders) orders = orders_at_desk(stored->game, outlook, text, strlen(text), error);
    struct receipt receipt = {0};

    return orders && play_orders(shift, stored, outlook, orders, &receipt, error);
}

/* Those who have withdrawn resign. A game with no person left in it has nobody to wait for. */
static bool clear_the_table(struct shift *shift, const struct campaign *campaign,
                            struct stored_game *stored, GError **error)
{
    const struct game *game = stored->game;

    if (stored->pause == BY_ORGANISER)
        return true;
    FOR_EACH_SEAT (seat, &game->play->view) {
        if (!game->play->view.over && (game_people(game) & BIT(seat)) &&
            campaign_member(campaign, stored->chairs[seat].member)->has_left &&
            !resign(shift, stored, seat, error))
            return false;
    }
    return game->play->view.over || game_people(game) ||
           enact(shift, stored, &(struct decree){CLOSING, AUTHORITY}, NOBODY, error);
}

/* A game that was imported after a restore may have its disclosure, which came after its sequel. */
static struct provenance provenance_of(const struct game *game)
{
    int turn = game_turn(game);
    const struct minute *minute = minute_of_turn(game->minutes, turn);
    struct provenance provenance = {.game = game->header.game, .turn = turn, .file = game->digest};

    if (minute && minute->sort == DISCLOSURE)
        provenance.file = g_array_index(game->header.earlier, struct digest, --provenance.turn);
    return provenance;
}

static void enter_result(struct shift *shift, struct campaign *campaign,
                         const struct stored_game *stored)
{
    const struct game *game = stored->game;
    int index = campaign->ledger->result_count;
    struct chapter *chapter = chapter_at(campaign, index);
    OWNED(outlook) ending = outlook_of(game, THE_PUBLIC);
    const struct view *view = &ending->play->view;
    struct seating seating = {view->seat_count};
    struct provenance provenance = provenance_of(game);

    FOR_EACH_SEAT (seat, view)
        seating.players[seat - 1] = stored->chairs[seat].member;
    if (index > 0) {
        provenance.earlier = ledger_digest(chapter_at(campaign, index - 1)->carried);
    } else {
        ledger_free(campaign->ledger);
        campaign->ledger = ledger_begin(view->rules, view->content, view->scenario);
    }

    struct ledger *ledger = campaign->ledger;
    struct result result = result_of_game(ending, seating);
    ledger_enter(ledger, &result, view, &game->play->seed);
    ledger->provenance = provenance;
    g_strlcpy(ledger->campaign, campaign->series->name, sizeof ledger->campaign);
    chapter->carried = ledger_seal(ledger, shift->office->keyring);
    chapter->tale = tale_of(campaign, &result, view);
    CHANGE(shift->store,
           "UPDATE chapters SET tale = ?, carried = ? WHERE series = ? AND number = ?",
           TEXT(chapter->tale), BYTES(chapter->carried), NUMBER(campaign->series->id),
           NUMBER(index + 1));
}

/* To decline before any game has been played is to decline the campaign. */
static void excuse_the_absent(struct shift *shift, struct campaign *campaign)
{
    const struct ledger *ledger = campaign->ledger;
    const struct result *result = &ledger->results[ledger->result_count - 1];

    if (!result->lapsed)
        return;

    struct member *absent =
        campaign_member(campaign, result->seating.players[result->departure.seat - 1]);
    bool declines = result->departure.leaving == DECLINED && games_counted(ledger) == 0;
    if (absent->has_left || (!declines && lapses_running(ledger, absent->number) < LAPSES_TO_LEAVE))
        return;
    absent->has_left = true;
    member_save(shift, campaign->series->id, absent);
    post_notice(shift, campaign->series->id, "%s has %s, and is out of the campaign.", absent->name,
                declines ? "declined to play" : "let a game lapse twice");
}

/* A game that is damaged or set aside must not keep the others' secrets for ever. */
static bool disclose_games(struct shift *shift, const struct campaign *campaign, GError **error)
{
    for (int i = 0; i < (int)campaign->chapters->len; i++) {
        OWNED(stored_game) stored =
            stored_game_load_or_set_aside(shift, chapter_at(campaign, i)->game);

        if (!stored || stored->health != HEALTHY || game_is_revealed(stored->game))
            continue;
        if (!enact(shift, stored, &(struct decree){DISCLOSURE, AUTHORITY}, NOBODY, error))
            return false;
        stored_game_save(shift, stored);
    }
    return true;
}

static bool turn_the_page(struct shift *shift, struct campaign *campaign,
                          const struct stored_game *stored, GError **error)
{
    enter_result(shift, campaign, stored);
    excuse_the_absent(shift, campaign);

    OWNED(sequel) sequel = plan_sequel(campaign, error);
    if (!sequel)
        return false;
    campaign->series->over = !sequel->setting;
    if (!write_interlude(shift, campaign, sequel, error))
        return false;
    return sequel->setting ? start_sequel(shift, campaign, sequel, error)
                           : disclose_games(shift, campaign, error);
}

/* The campaign stays awake for as long as there may be more to do. */
static bool take_a_step(struct shift *shift, struct campaign *campaign, GError **error)
{
    const struct chapter *chapter = chapter_at(campaign, (int)campaign->chapters->len - 1);
    OWNED(stored_game) stored = stored_game_load(shift, chapter->game, error);

    if (!stored)
        return false;
    if (stored->health != HEALTHY)
        return FAIL(error, "its game %s needs attention", stored->name);
    if (!clear_the_table(shift, campaign, stored, error))
        return false;
    stored_game_save(shift, stored);

    bool has_ended = stored->game->play->view.over;
    if (has_ended && !turn_the_page(shift, campaign, stored, error))
        return false;
    campaign->series->wake = has_ended && !campaign->series->over ? AT_ONCE : 0;
    return true;
}

bool tend_campaign(struct shift *shift, gint64 id, GError **error)
{
    for (bool is_awake = true; is_awake;) {
        store_begin(shift->store);

        OWNED(campaign) campaign = campaign_load(shift, id, error);
        if (campaign && campaign->series->over)
            campaign->series->wake = 0;
        if (!campaign || (!campaign->series->over && !campaign->series->is_paused &&
                          !take_a_step(shift, campaign, error))) {
            store_rollback(shift->store);
            return false;
        }
        is_awake = campaign->series->wake && !campaign->series->is_paused;
        campaign_save(shift, campaign);
        if (!store_commit(shift->store, error))
            return false;
    }
    return true;
}
