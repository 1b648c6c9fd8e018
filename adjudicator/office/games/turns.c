#include "office/games/turns.h"

#include "mailer/address.h"
#include "office/games/clocks.h"
#include "office/games/history.h"
#include "office/life/observers.h"
#include "office/life/rematch.h"
#include "office/life/saved_orders.h"
#include "office/players.h"
#include "office/post/kept_letters.h"
#include "office/series/members.h"
#include "office/series/series.h"

static const char how_to_be_away[] = "away until DATE";

struct report *stored_report(const struct stored_game *stored, seat_id seat, const char *help)
{
    OWNED(outlook) outlook = outlook_of(stored->game, seat);
    struct report *report = report_of(outlook, help);

    report_suggest_request(report, how_to_be_away);
    return report;
}

/* Those who met in a series have not been told each other's addresses. */
static char *name_in_rematch(struct shift *shift, const struct stored_game *stored,
                             const char *address)
{
    gint64 series = address ? series_of_meeting(shift, stored) : NO_SERIES;
    OWNED(member) member = series ? member_at(shift, series, address) : NULL;

    return series ? g_strdup(member ? member->name : "another player") : NULL;
}

/* NULL if the seat is played for no member of a series. */
static char *name_in_series(struct shift *shift, const struct stored_game *stored, seat_id seat)
{
    OWNED(member) member = member_numbered(shift, stored->series, stored->chairs[seat].member);
    const char *address = stored->game->seats[seat].address;

    if (!member)
        return name_in_rematch(shift, stored, address);
    if (!address)
        return g_strdup_printf("%s, played by the built-in player", member->name);

    bool is_stood_in_for = stored->chairs[seat].held_from > 0 &&
                           !(member->address && address_equal(member->address, address));
    return g_strconcat(is_stood_in_for ? "a substitute for " : "", member->name, NULL);
}

struct report *stored_invitation(struct shift *shift, const struct stored_game *stored,
                                 seat_id seat)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);

    g_ptr_array_add(names, NULL);
    FOR_EACH_SEAT (each, &stored->game->play->view)
        g_ptr_array_add(names, name_in_series(shift, stored, each));

    struct report *report = invitation_to(shift->office, stored->game, seat, (char **)names->pdata);
    report_suggest_request(report, how_to_be_away);
    return report;
}

void flag_subject(struct report *report, const char *flag)
{
    g_autofree char *subject = report->subject;

    report->subject = g_strjoin(" ", flag, subject, NULL);
}

static void write_report(struct shift *shift, struct stored_game *stored, seat_id seat,
                         unsigned sort)
{
    OWNED(report) report = stored_report(stored, seat, NULL);

    write_to_seat(shift, stored, seat, report, sort | A_REPORT | OVERTAKABLE);
}

void write_report_beneath(struct shift *shift, struct stored_game *stored, seat_id seat,
                          const char *notice)
{
    OWNED(report) report = stored_report(stored, seat, NULL);

    if (notice)
        report_preface(report, "%s", notice);
    write_to_seat(shift, stored, seat, report, A_REPORT);
}

void write_plain_report(struct shift *shift, struct stored_game *stored, seat_id seat,
                        unsigned sort)
{
    OWNED(player) player = player_load(shift, stored->game->seats[seat].address);

    if (!player->quiet || is_waited_for(stored, seat) || stored->game->play->view.over)
        write_report(shift, stored, seat, sort);
}

static void spend_tokens(struct chair *chair, int turn)
{
    chair->spent_from = chair->live_from;
    chair->live_from = turn;
    chair->is_resigning = false;
}

/* Orders that leave play where it was, such as a plan or a remark, win nobody more time. */
static void break_news(struct shift *shift, struct stored_game *stored, seat_id seat,
                       const struct turn_news *news)
{
    bool asked_afresh = stored->game->play->asks != news->asks_before;
    bool waited_for = is_waited_for(stored, seat);

    if (asked_afresh || !waited_for)
        clock_reset(shift, stored, seat);
    if (seat == news->author || !(game_people(stored->game) & ~news->passed_over & BIT(seat)))
        return;
    if (news->spoken_to & BIT(seat))
        write_report(shift, stored, seat, 0);
    else if ((news->told & BIT(seat)) || (asked_afresh && waited_for))
        write_plain_report(shift, stored, seat, 0);
}

bool seal_turn(struct shift *shift, struct stored_game *stored, seat_id mover)
{
    GError *error = NULL;
    GBytes *file = game_seal(stored->game, shift->office->keyring, &error);

    if (!file) {
        store_spoil(shift->store, error);
        return false;
    }
    g_bytes_unref(stored->file);
    stored->file = file;
    record_turn(shift, stored, mover);
    return true;
}

void conclude_turn(struct shift *shift, struct stored_game *stored, struct turn_news news)
{
    struct game *game = stored->game;

    if (!seal_turn(shift, stored, news.spends ? news.author : NOBODY))
        return;
    if (news.spends)
        spend_tokens(&stored->chairs[news.author], game_turn(game));
    FOR_EACH_SEAT (seat, &game->play->view)
        break_news(shift, stored, seat, &news);
    tell_observers(shift, stored);
    if (game->play->view.over)
        shift_log(shift, stored->id, "The game is over.");
}

/* A seat that is waited for could move play on by changing the standing order that waits. */
static bool check_not_halted(const struct stored_game *stored, seat_id seat,
                             const struct orders *orders, GError **error)
{
    bool moves = orders_move(orders) || (orders_amend(orders) && is_waited_for(stored, seat));

    return stored->pause != BY_ORGANISER || !moves || stored->game->play->view.over ||
           FAIL(error,
                "The organiser has paused this game, so nobody can move and no clock runs. "
                "Nothing was changed. I will write when play goes on; until then \"say\" and "
                "\"status\" still work.");
}

bool play_orders(struct shift *shift, struct stored_game *stored, const struct outlook *outlook,
                 struct orders *orders, struct receipt *receipt, GError **error)
{
    seat_id seat = outlook->play->view.viewer;
    struct chair *chair = &stored->chairs[seat];
    struct turn_news news = {stored->game->play->asks, .author = seat,
                             .spends = orders_move(orders)};

    if (!check_not_halted(stored, seat, orders, error) ||
        !adjudicate_read_orders(stored->game, outlook, orders, receipt, error))
        return false;
    if (!receipt->played)
        return true;

    if (news.spends) {
        chair->has_written = true;
        chair->has_moved = true;
        chair->misses = 0;
    }
    shift_log(shift, stored->id, "Turn %d: seat %d's orders were accepted.",
              game_turn(stored->game), seat);
    news.told = receipt->told;
    news.spoken_to = orders->resigns ? EVERYONE : receipt->spoken_to;
    conclude_turn(shift, stored, news);
    return true;
}

bool enter_orders(struct shift *shift, struct stored_game *stored, seat_id seat, GBytes *text,
                  struct receipt *receipt, GError **error)
{
    OWNED(outlook) outlook = outlook_of(stored->game, seat);
    OWNED(orders) orders = orders_at_desk(stored->game, outlook, g_bytes_get_data(text, NULL),
                                          g_bytes_get_size(text), error);

    if (!orders || !play_orders(shift, stored, outlook, orders, receipt, error))
        return false;
    shift_log(shift, stored->id, "The host wrote for seat %d, on the command line.", seat);

    OWNED(report) report = stored_report(stored, seat, help_wanted(receipt));
    write_to_seat(shift, stored, seat, report, A_REPORT);
    return true;
}

struct stored_game *store_started_game(struct shift *shift, const char *name, struct game *started,
                                       GError **error)
{
    OWNED(game) game = started;
    g_autoptr(GBytes) file = game_seal(game, shift->office->keyring, error);
    struct stored_game *stored =
        file ? stored_game_add(shift, name, g_steal_pointer(&game), file, error) : NULL;

    if (!stored)
        return NULL;
    record_turn(shift, stored, NOBODY);
    shift_log(shift, stored->id, "The game was started.");
    return stored;
}

void invite_player(struct shift *shift, struct stored_game *stored, seat_id seat,
                   const char *preface)
{
    bool in_league = is_in_league(&stored->game->instalment);
    OWNED(report) invitation = stored_invitation(shift, stored, seat);

    if (preface)
        report_preface(invitation, "%s", preface);
    if (!stored->chairs[seat].has_moved)
        report_preface(invitation, "If you would rather not play, reply \"decline\".%s",
                       in_league ? " In a league, that loses the game." : "");
    clock_reset(shift, stored, seat);
    write_to_seat(shift, stored, seat, invitation, A_REPORT);
}

void invite_players(struct shift *shift, struct stored_game *stored, const char *preface)
{
    enter_saved_orders(shift, stored);
    FOR_EACH_SEAT (seat, &stored->game->play->view) {
        if (stored->game->seats[seat].address)
            invite_player(shift, stored, seat, preface);
    }
    tell_observers(shift, stored);
}
