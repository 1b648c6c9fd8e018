#include "office/life/observers.h"

#include "mailer/address.h"
#include "office/games/history.h"
#include "office/post/letters.h"
#include "office/replies/preferences.h"
#include "office/series/series.h"

#include <string.h>

static gint64 subject_for(gint64 game, gint64 series)
{
    return game ? game : -series;
}

/* "the game duel", "Winter League" */
static char *name_of_subject(struct shift *shift, gint64 subject)
{
    static const char query[] = "SELECT 'the game ' || name FROM games WHERE id = ?1 "
                                "UNION ALL SELECT title FROM series WHERE id = -?1";
    OWNED(rows) rows = SELECT(shift->store, query, NUMBER(subject));

    return g_strdup(rows_next(rows) ? rows_text(rows, 0) : "it");
}

static void say_how_to_stop(struct report *letter, const char *followed)
{
    g_string_printf(story_begin(letter->story, BLOCK_FOOTER),
                    "You are an observer of %s. To get no more of its letters, reply: stop.",
                    followed);
    story_stress(letter->story, "stop");
}

/* A series' members have public names. The players of any other game have only addresses. */
static void name_players(struct shift *shift, const struct stored_game *stored,
                         struct report *report)
{
    OWNED(story) names = story_new();

    FOR_EACH_SEAT (seat, &stored->game->play->view) {
        OWNED(member) member = member_numbered(shift, stored->series, stored->chairs[seat].member);

        if (member)
            story_sentence(names, "Seat %d is %s.", seat, member->name);
    }
    report_take_prefaces(report, names);
}

/* Its map borrows from the game, which must outlive it. */
static struct report *public_report(struct shift *shift, const struct stored_game *stored,
                                    gint64 subject)
{
    OWNED(outlook) outlook = outlook_of(stored->game, THE_PUBLIC);
    struct report *report = report_showing(outlook);
    g_autofree char *plain = report->subject;
    g_autofree char *followed = name_of_subject(shift, subject);

    report->subject = g_strdup_printf("Watching %s. %s", stored->name, plain);
    name_players(shift, stored, report);
    say_how_to_stop(report, followed);
    return report;
}

/* Somebody who follows both a game and its series is told once, as the series' observer. */
void tell_observers(struct shift *shift, const struct stored_game *stored)
{
    static const char query[] =
        "SELECT address, min(subject) FROM tickets "
        "WHERE purpose = ? AND subject IN (?, ?) AND NOT has_bounced GROUP BY +address";

    if (!latest_turn_is_public(shift, stored))
        return;

    OWNED(rows) rows = SELECT(shift->store, query, NUMBER(FOR_AN_OBSERVER), NUMBER(stored->id),
                              NUMBER(subject_for(NO_GAME, stored->series)));
    while (rows_next(rows)) {
        gint64 subject = rows_number(rows, 1);
        OWNED(ticket) ticket = ticket_issue(shift, FOR_AN_OBSERVER, subject, rows_text(rows, 0));
        OWNED(report) report = public_report(shift, stored, subject);

        write_on_ticket(shift, ticket, report, 0);
    }
}

static void enrol(struct shift *shift, gint64 subject, const char *address,
                  const struct report *welcome)
{
    OWNED(ticket) ticket = ticket_issue(shift, FOR_AN_OBSERVER, subject, address);

    ticket->has_bounced = false;
    ticket_save(shift, ticket);
    write_on_ticket(shift, ticket, welcome, 0);
}

static bool welcome_to_game(struct shift *shift, gint64 id, const char *address, GError **error)
{
    OWNED(stored_game) stored = stored_game_load(shift, id, error);

    if (!stored)
        return false;
    if (stored->game->play->view.over)
        return FAIL(error, "%s is over", stored->name);

    OWNED(report) welcome = public_report(shift, stored, id);
    report_preface(welcome,
                   "You have been made an observer of the game %s. I will write whenever something "
                   "happens that all its players can see. If you would rather I did not, reply "
                   "\"stop\".",
                   stored->name);
    enrol(shift, id, address, welcome);
    return true;
}

static bool welcome_to_series(struct shift *shift, gint64 id, const char *address, GError **error)
{
    OWNED(series) series = series_load(shift, id, error);

    if (!series)
        return false;
    if (series->over)
        return FAIL(error, "%s is over", series->name);

    OWNED(report) welcome = report_new(g_strdup_printf("Watching %s", series->title));
    welcome->game = series->rules->title;
    story_paragraph(welcome->story,
                    "You have been made an observer of %s. I will write whenever something "
                    "happens in any of its games that all the players can see. If you would rather "
                    "I did not, reply \"stop\".",
                    series->title);
    say_how_to_stop(welcome, series->title);
    enrol(shift, subject_for(NO_GAME, id), address, welcome);
    return true;
}

static bool is_following(struct shift *shift, gint64 subject, const char *address)
{
    static const char query[] = "SELECT 1 FROM tickets "
                                "WHERE address = ? AND purpose = ? AND subject = ? "
                                "AND NOT has_bounced";

    return SELECTS_ANY(shift->store, query, TEXT(address), NUMBER(FOR_AN_OBSERVER),
                       NUMBER(subject));
}

bool add_observer(struct shift *shift, gint64 game, gint64 series, const char *address,
                  GError **error)
{
    gint64 subject = subject_for(game, series);
    g_autofree char *followed = name_of_subject(shift, subject);

    if (!address_check(address, error))
        return false;
    if (address_equal(address, shift->office->address))
        return FAIL(error, "%s is the office's own address", address);
    if (is_following(shift, subject, address))
        return FAIL(error, "%s is already an observer of %s", address, followed);
    if (game ? !welcome_to_game(shift, game, address, error)
             : !welcome_to_series(shift, series, address, error))
        return false;
    shift_log(shift, game, "%s was made an observer of %s.", address, followed);
    return true;
}

bool remove_observer(struct shift *shift, gint64 game, gint64 series, const char *address,
                     GError **error)
{
    gint64 subject = subject_for(game, series);
    g_autofree char *followed = name_of_subject(shift, subject);

    if (!is_following(shift, subject, address))
        return FAIL(error, "%s is not an observer of %s", address, followed);

    OWNED(ticket) ticket = ticket_issue(shift, FOR_AN_OBSERVER, subject, address);
    OWNED(report) farewell = report_new(g_strdup_printf("No longer watching %s", followed));
    story_paragraph(farewell->story, "You are no longer an observer of %s.", followed);
    write_on_ticket(shift, ticket, farewell, 0);
    ticket_revoke(shift, FOR_AN_OBSERVER, subject, address);
    shift_log(shift, game, "%s is no longer an observer of %s.", address, followed);
    return true;
}

void dismiss_observers(struct shift *shift, gint64 game)
{
    CHANGE(shift->store, "DELETE FROM tickets WHERE purpose = ? AND subject = ?",
           NUMBER(FOR_AN_OBSERVER), NUMBER(game));
}

/* To stop by mistake costs less than to be unable to, so the word counts wherever it stands. */
static bool asks_to_stop(const char *text)
{
    return g_regex_match_simple("\\b(stop|unsubscribe)\\b", text, G_REGEX_CASELESS, 0);
}

static void stop(struct hearing *hearing, const char *followed)
{
    const struct ticket *ticket = hearing->ticket;
    OWNED(report) letter = report_new(NULL);

    story_paragraph(letter->story, "You are no longer an observer of %s.", followed);
    answer_with_letter(hearing, "Stopped.", "no more letters", letter);
    ticket_revoke(hearing->shift, FOR_AN_OBSERVER, ticket->subject, ticket->address);
    shift_log(hearing->shift, MAX(ticket->subject, NO_GAME), "%s has stopped observing %s.",
              ticket->address, followed);
}

void obey_observer(struct hearing *hearing, const char *text)
{
    g_autofree char *followed = name_of_subject(hearing->shift, hearing->ticket->subject);
    OWNED(report) letter = report_new(NULL);

    if (asks_to_stop(text)) {
        stop(hearing, followed);
        return;
    }
    say_how_to_stop(letter, followed);
    if (take_as_preference(hearing, text)) {
        answer_with_letter(hearing, "Answered.", "what you asked", letter);
        return;
    }
    NOTE(hearing, "An observer cannot play, and I pass nothing on to the players. You can reply "
                  "\"stop\", \"text only\" or \"html\".");
    answer_with_ticket_help(hearing, letter);
}
