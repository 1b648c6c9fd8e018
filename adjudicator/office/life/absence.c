#include "office/life/absence.h"

#include "mailer/address.h"
#include "office/games/clocks.h"
#include "office/games/turns.h"
#include "office/life/away_words.h"
#include "office/life/dates.h"
#include "office/schema.h"
#include "office/series/series.h"
#include "orders/errand.h"

const char absence_tables[] =
    "ALTER TABLE seats ADD COLUMN grace INTEGER NOT NULL DEFAULT 0;"

    "CREATE TABLE holidays ("
    "  id INTEGER PRIMARY KEY, address TEXT NOT NULL COLLATE NOCASE,"
    "  began INTEGER NOT NULL, ends INTEGER NOT NULL,"
    "  is_booked INTEGER NOT NULL DEFAULT 0);" /* and no clock has yet been stopped for it */
    "CREATE INDEX holidays_booked ON holidays (began) WHERE is_booked;"
    "CREATE INDEX holidays_by_address ON holidays (address, ends);"

    /* The seats that have been told of a rival's holiday. */
    "CREATE TABLE holidays_told ("
    "  holiday INTEGER NOT NULL, game INTEGER NOT NULL, seat INTEGER NOT NULL,"
    "  PRIMARY KEY (holiday, game, seat)) WITHOUT ROWID;"

    /* Changes of address that have been asked for. Each column is a member of struct move. */
    "CREATE TABLE moves ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  origin TEXT NOT NULL COLLATE NOCASE, destination TEXT NOT NULL COLLATE NOCASE,"
    "  asked INTEGER NOT NULL, stage INTEGER NOT NULL, code TEXT NOT NULL);"
    "CREATE INDEX moves_by_origin ON moves (origin, asked);"
    "CREATE INDEX moves_by_destination ON moves (destination, asked);";

/* The time at which a player's clocks were to go on, and that at which they now will. */
struct change {
    const char *address;
    gint64 from, until;
    bool is_new;
    bool was_booked; /* so no answer gives the player their new deadlines */
};

static void tell_rivals(struct shift *shift, struct stored_game *stored, bits absent)
{
    FOR_EACH_SEAT (seat, &stored->game->play->view) {
        if ((game_people(stored->game) & ~absent & BIT(seat)) && !is_waited_for(stored, seat))
            write_plain_report(shift, stored, seat, 0);
    }
}

static void hold_game(struct shift *shift, struct stored_game *stored, struct change change)
{
    bits absent = 0;

    FOR_EACH_SEAT (seat, &stored->game->play->view) {
        const char *address = stored->game->seats[seat].address;

        if (!address || !address_equal(address, change.address))
            continue;
        absent |= BIT(seat);
        if (!clock_is_set(&stored->chairs[seat]))
            continue;
        clock_hold(shift, stored, seat, change.from, change.until);
        if (change.was_booked && change.is_new)
            write_report_beneath(
                shift, stored, seat,
                "Your holiday has begun, and your deadline has moved to allow for it.");
    }
    if (change.is_new)
        tell_rivals(shift, stored, absent);
    stored_game_save(shift, stored);
}

/* `in_hand` is the game that the caller has loaded, or NULL. */
static void hold_games(struct shift *shift, struct stored_game *in_hand, struct change change)
{
    if (in_hand)
        stored_game_save(shift, in_hand);

    g_autoptr(GArray) games = games_waiting_for(shift, change.address);
    for (guint i = 0; i < games->len; i++) {
        gint64 id = g_array_index(games, gint64, i);
        bool is_in_hand = in_hand && in_hand->id == id;
        OWNED(stored_game) other = is_in_hand ? NULL : stored_game_load_or_set_aside(shift, id);

        if (is_in_hand || other)
            hold_game(shift, is_in_hand ? in_hand : other, change);
    }
}

bool begin_booked_holidays(struct shift *shift, GError **error)
{
    while (any_booking_is_due(shift)) {
        store_begin(shift->store);

        struct holiday holiday = {0};
        g_autofree char *address = take_up_booking(shift, &holiday);
        if (address)
            hold_games(shift, NULL,
                       (struct change){address, holiday.begins, holiday.ends,
                                       .is_new = holiday.ends > shift->now, .was_booked = true});
        if (!store_commit(shift->store, error))
            return false;
    }
    return true;
}

static void change_holiday(struct hearing *hearing, gint64 until)
{
    struct shift *shift = hearing->shift;
    const char *address = hearing->player->address;
    gint64 old_end = away_until(shift, address);

    record_holiday(shift, address, until);
    hold_games(shift, hearing->stored,
               (struct change){address, MAX(old_end, shift->now), until, .is_new = !old_end});

    /* A league may have put off a game for the holiday. */
    if (until < old_end)
        CHANGE(shift->store,
               "UPDATE series SET wake = ? WHERE NOT over AND id IN "
               "(SELECT series FROM members WHERE address = ?)",
               NUMBER(AT_ONCE), TEXT(address));
}

static void note_bookings(struct hearing *hearing, const char *opening, const GArray *bookings)
{
    for (guint i = 0; i < bookings->len; i++) {
        g_autofree char *days = holiday_to_text(hearing->player, hearing->shift->now,
                                                g_array_index(bookings, struct holiday, i));

        story_sentence(hearing->notes, "%s %s.", opening, days);
    }
}

static void note_what_is_left(struct hearing *hearing)
{
    int left = holiday_days_left(hearing->shift, hearing->player->address);
    g_autoptr(GArray) booked = holidays_booked(hearing->shift, hearing->player->address);

    note_bookings(hearing, "You are booked to be away", booked);
    if (booked->len > 0)
        story_sentence(hearing->notes, "To drop what is booked, reply \"cancel holiday\".");
    story_sentence(hearing->notes, "You have %d day%s of holiday left.", left, plural(left));
}

static void note_games(struct hearing *hearing)
{
    g_autofree char *games = games_of_player(hearing->shift, hearing->player->address);

    NOTE(hearing, "%s", games);
}

static void offer_holidays(struct hearing *hearing, const struct holiday *holidays, int count)
{
    GString *lines = story_begin(hearing->notes, BLOCK_CHOICES);

    for (int i = 0; i < count; i++) {
        g_autofree char *days = holiday_to_text(hearing->player, hearing->shift->now, holidays[i]);

        g_string_append_printf(lines, "away %s\n", days);
    }
}

static void refuse_holiday(struct hearing *hearing, const char *why)
{
    bool is_away = away_until(hearing->shift, hearing->player->address);

    hearing->flag = is_away ? "Holiday unchanged." : "Not away yet.";
    NOTE(hearing, "%s: %s.",
         is_away ? "Your holiday is as it was" : "Your clocks are still running", why);
}

static void refuse_too_long(struct hearing *hearing, struct holiday longest)
{
    gint64 last = last_minute_of(hearing->player, longest.ends);
    int left = holiday_days_left(hearing->shift, hearing->player->address);
    g_autofree char *why = g_strdup_printf(
        "that is longer than your allowance, of which you have %d day%s left", left, plural(left));

    if (last > longest.ends)
        last = last_minute_of(hearing->player, last - DAY - DAY / 2);
    refuse_holiday(hearing, why);
    story_sentence(hearing->notes, "For longer, ask your rivals with \"offer a pause\".");
    if (last > MAX(longest.begins, away_until(hearing->shift, hearing->player->address))) {
        story_sentence(hearing->notes, "This is the most that I can give:");
        offer_holidays(hearing, &(struct holiday){longest.begins, last}, 1);
    }
}

/* If there is none that can be had, the player is told why. */
static bool settle_holiday(struct hearing *hearing, const char *typed, struct holiday *holiday)
{
    const struct shift *shift = hearing->shift;
    g_autoptr(GError) error = NULL;
    struct holiday meant[2] = {0};
    int count = read_holiday(typed, hearing->player, shift->now, meant, &error);

    if (count != 1)
        refuse_holiday(hearing, error->message);
    if (count == 2) {
        story_sentence(hearing->notes, "Reply with the line that you mean:");
        offer_holidays(hearing, meant, count);
    }
    if (count != 1)
        return false;

    *holiday = meant[0];
    if (holiday->begins <= away_until(shift, hearing->player->address))
        holiday->begins = shift->now;

    gint64 longest = longest_holiday(shift, hearing->player->address, *holiday);
    if (holiday->begins > shift->now + YEAR)
        refuse_holiday(hearing, "I take no booking for more than a year ahead");
    else if (holiday->ends > longest)
        refuse_too_long(hearing, (struct holiday){holiday->begins, longest});
    else
        return true;
    return false;
}

static void go_away(struct hearing *hearing, struct holiday holiday)
{
    const char *address = hearing->player->address;
    g_autoptr(GArray) replaced = cancel_bookings(hearing->shift, address, holiday);
    bool is_ahead = holiday.begins > hearing->shift->now;
    g_autofree char *time =
        time_for(hearing->player, is_ahead ? holiday.begins : holiday.ends, false);

    if (is_ahead) {
        book_holiday(hearing->shift, address, holiday);
        NOTE(hearing,
             "Your clocks will stop on %s. Until then they run as usual, and my letters "
             "give deadlines without the holiday.",
             time);
    } else {
        change_holiday(hearing, holiday.ends);
        NOTE(hearing,
             "You are away until %s, and until then none of your clocks runs. You can still move. "
             "If you return early, reply \"back\".",
             time);
    }
    note_bookings(hearing, "This replaces your holiday", replaced);
    note_what_is_left(hearing);
    if (!is_ahead)
        note_games(hearing);
}

static void come_back(struct hearing *hearing)
{
    bool is_away = away_until(hearing->shift, hearing->player->address);

    if (is_away)
        change_holiday(hearing, hearing->shift->now);
    NOTE(hearing, is_away ? "Welcome back. Your clocks are running again."
                          : "I did not have you down as away, so your clocks are as they were.");
    note_what_is_left(hearing);
    if (is_away)
        note_games(hearing);
}

/* With nothing booked, it is the present holiday that is meant. */
static void cancel_holiday(struct hearing *hearing)
{
    g_autoptr(GArray) cancelled =
        cancel_bookings(hearing->shift, hearing->player->address, (struct holiday){0, G_MAXINT64});

    if (cancelled->len == 0) {
        come_back(hearing);
        return;
    }
    NOTE(hearing, "You have nothing booked now.");
    note_bookings(hearing, "I have cancelled your holiday", cancelled);
    note_what_is_left(hearing);
}

void run_absence_errands(struct hearing *hearing, char *const *errands)
{
    struct holiday holiday = {0};
    g_autofree char *when = g_strdup(errands[ERRAND_AWAY]);
    g_autofree char *rest =
        when ? cut_afterthought(when, hearing->player, hearing->shift->now) : NULL;

    if (errands[ERRAND_CANCEL_HOLIDAY])
        cancel_holiday(hearing);

    bool goes = when && settle_holiday(hearing, when, &holiday);
    if (errands[ERRAND_BACK] && (!when || holiday.begins > hearing->shift->now))
        come_back(hearing);
    if (goes)
        go_away(hearing, holiday);
    if (rest)
        NOTE(hearing, "I took \"%s\" for chat. An order or a request needs a line of its own.",
             rest);
}
