#include "office/organiser/disputes.h"

#include "office/campaign/campaign.h"
#include "office/league/fixtures.h"
#include "office/organiser/circulars.h"
#include "office/organiser/people.h"
#include "office/organiser/review.h"
#include "office/organiser/weekly.h"
#include "office/post/letters.h"
#include "office/series/public_name.h"
#include "office/series/stationery.h"

struct dispute {
    const struct series *series; /* or NULL */
    gint64 game;
    seat_id seat;
    const char *name; /* the game's */
    const char *text;
};

int close_disputes(struct shift *shift, const struct stored_game *stored, const char *ruling)
{
    static const char query[] = "SELECT DISTINCT address FROM disputes WHERE game = ? AND is_open";
    OWNED(rows) rows = SELECT(shift->store, query, NUMBER(stored->id));

    while (rows_next(rows)) {
        OWNED(report) letter = report_new(
            g_strdup_printf("Nothing to do. Your dispute of %s is closed", stored->name));

        story_paragraph(letter->story, "%s", ruling);
        story_paragraph(letter->story, "That closes your dispute. To write to me, reply to the "
                                       "game's latest letter, and not to this one.");
        write_to_address(shift, rows_text(rows, 0), letter);
    }

    /* It may have been waiting for the dispute to end. */
    wake_series(shift, stored->series);
    return CHANGE(shift->store, "UPDATE disputes SET is_open = 0 WHERE game = ? AND is_open",
                  NUMBER(stored->id));
}

static void write_to_judge(struct shift *shift, const struct dispute *dispute, const char *judge)
{
    gint64 series = dispute->series ? dispute->series->id : NO_SERIES;
    g_autofree char *summary = g_strdup_printf("a dispute in %s", dispute->name);
    OWNED(report) letter = series_letter(dispute->series, "Ruling wanted.", summary);
    OWNED(ticket) ticket = organisers_ticket(shift, series, judge);
    g_autofree char *player = name_at_seat(shift, dispute->game, dispute->seat);

    story_paragraph(letter->story, "In %s, %s writes: \"%s\"", dispute->name, player,
                    dispute->text);
    if (plays_in(shift, judge, dispute->game))
        story_paragraph(letter->story, "You play in that game, so you cannot rule on it. %s",
                        series ? "You can add an organiser who does not; reply \"help\"."
                               : "Its players can agree on a take-back or a draw.");
    else
        offer_rulings(letter->story, dispute->name, dispute->seat);
    report_invite_reply(letter, (const char *[]){"help", "list", NULL});
    write_on_ticket(shift, ticket, letter, 0);
}

static void pass_on(struct hearing *hearing, const struct dispute *dispute)
{
    struct shift *shift = hearing->shift;
    g_autoptr(GPtrArray) judges = judges_of(shift, hearing->series, dispute->game);
    const char *judge = judges->len ? judges->pdata[0] : NULL;

    for (guint i = 0; i < judges->len; i++)
        write_to_judge(shift, dispute, judges->pdata[i]);

    if (!judge)
        NOTE(hearing,
             "I have recorded your dispute of %s. I have no address for the host, who will find it "
             "in the list of games, so you may want to tell them.",
             dispute->name);
    else if (plays_in(shift, judge, dispute->game))
        NOTE(hearing,
             "I have recorded your dispute of %s and sent it to the host. They play in it, so they "
             "cannot rule on it themselves.",
             dispute->name);
    else
        NOTE(hearing, "I have sent your dispute of %s to the %s, and will tell you the ruling.",
             dispute->name, has_organiser(shift, hearing->series, judge) ? "organiser" : "host");
    story_sentence(hearing->notes, "No clock stops for it. To drop it, reply \"dispute dropped\".");
}

static bool has_used_up_disputes(const struct hearing *hearing)
{
    static const char query[] =
        "SELECT count(*) FROM disputes WHERE address = ? AND time > ? AND series = ?";

    return SELECT_NUMBER(hearing->shift->store, query, TEXT(hearing->player->address),
                         NUMBER(hearing->shift->now - WEEK),
                         NUMBER(hearing->series)) >= MAX_DISPUTES_A_WEEK;
}

static void lodge(struct hearing *hearing, const struct dispute *dispute)
{
    struct shift *shift = hearing->shift;

    if (!*dispute->text) {
        NOTE(hearing, "I have recorded no dispute. Say what is wrong, as in \"dispute my letter "
                      "never came\".");
    } else if (g_utf8_strlen(dispute->text, -1) > MAX_DISPUTE_LENGTH) {
        NOTE(hearing, "I have recorded no dispute, since the limit for one is %d characters.",
             MAX_DISPUTE_LENGTH);
    } else if (has_used_up_disputes(hearing)) {
        NOTE(hearing, "I have not recorded this dispute, since the limit is %d in seven days.",
             MAX_DISPUTES_A_WEEK);
    } else {
        CHANGE(shift->store, "INSERT INTO disputes VALUES (NULL, ?, ?, ?, ?, ?, ?, 1)",
               NUMBER(dispute->game), NUMBER(dispute->seat), NUMBER(hearing->series),
               TEXT(hearing->player->address), NUMBER(shift->now), TEXT(dispute->text));
        shift_log(shift, dispute->game, "Seat %d disputes the game.", dispute->seat);
        keep_writing_weekly(shift, hearing->series);
        pass_on(hearing, dispute);
    }
}

/* From a series' letter, all of the player's in that series. */
static void drop(struct hearing *hearing)
{
    int dropped = CHANGE(hearing->shift->store,
                         "UPDATE disputes SET is_open = 0 "
                         "WHERE address = ? AND series = ? AND ? IN (0, game) AND is_open",
                         TEXT(hearing->player->address), NUMBER(hearing->series),
                         NUMBER(hearing->stored ? hearing->stored->id : NO_GAME));

    if (dropped > 0)
        wake_series(hearing->shift, hearing->series);
    NOTE(hearing, dropped > 0 ? "Your dispute is dropped." : "You have no dispute to drop.");
}

static gint64 game_in_campaign(struct shift *shift, gint64 series, int number)
{
    OWNED(campaign) campaign = campaign_load(shift, series, NULL);

    return campaign && number <= (int)campaign->chapters->len
               ? chapter_at(campaign, number - 1)->game
               : NO_GAME;
}

/* `number` is that of a round or a campaign's game, or 0 for the member's latest. */
static void lodge_for_member(struct hearing *hearing, const struct series *series, int number,
                             const char *text)
{
    static const char query[] =
        "SELECT id, seat, name FROM seats CROSS JOIN games ON game = id "
        "WHERE series = ? AND member = ? AND member > 0 AND (NOT ? OR id = ?) "
        "ORDER BY id DESC LIMIT 1";
    struct shift *shift = hearing->shift;
    OWNED(member) member = member_at(shift, series->id, hearing->player->address);
    int own = member ? member->number : -1;
    gint64 game = !number                  ? NO_GAME
                  : series->sort == LEAGUE ? place_in_round(shift, series->id, number, own).game
                                           : game_in_campaign(shift, series->id, number);
    OWNED(rows) rows =
        SELECT(shift->store, query, NUMBER(series->id), NUMBER(own), NUMBER(number), NUMBER(game));

    if (!rows_next(rows)) {
        NOTE(hearing, "I have recorded no dispute, since you have had no %sgame in %s.",
             number ? "such " : "", series->title);
        return;
    }

    g_autofree char *name = g_strdup(rows_text(rows, 2));
    lodge(hearing, &(struct dispute){series, rows_number(rows, 0), rows_int(rows, 1), name, text});
}

void hear_dispute(struct hearing *hearing, const char *text)
{
    const struct stored_game *stored = hearing->stored;
    g_autofree char *line = one_line(text);
    OWNED(series) series =
        hearing->series ? series_load(hearing->shift, hearing->series, NULL) : NULL;
    g_auto(GStrv) parts = g_regex_split_simple("^(?:round|game) ?([1-9]\\d{0,5})\\b[ :,.-]*", line,
                                               G_REGEX_CASELESS, 0);
    bool is_numbered = g_strv_length(parts) > 1;

    if (g_regex_match_simple("^(drop|dropped|withdrawn?)\\.?$", line, G_REGEX_CASELESS, 0))
        drop(hearing);
    else if (stored)
        lodge(hearing,
              &(struct dispute){series, stored->id, hearing->token.seat, stored->name, line});
    else if (series && is_numbered)
        lodge_for_member(hearing, series, (int)g_ascii_strtoll(parts[1], NULL, 10),
                         parts[2] ? parts[2] : "");
    else if (series)
        lodge_for_member(hearing, series, 0, line);
}
