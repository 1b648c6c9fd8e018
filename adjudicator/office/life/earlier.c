#include "office/life/earlier.h"

#include "office/games/history.h"
#include "office/life/dates.h"
#include "office/post/letters.h"
#include "orders/tokens.h"
#include "report/headline.h"
#include "report/sections.h"

enum { NO_REPORT = -1 };

/*
 * The turns that a seat has reports of: the public ones, and its player's own moves and plans. They
 * are numbered among themselves, so no gap shows where a rival sent secret orders.
 */
static GArray *reports_for(const struct hearing *hearing)
{
    g_autoptr(GArray) turns = past_turns(hearing->shift, hearing->stored->id);
    GArray *reports = g_array_new(false, false, sizeof(struct past_turn));

    for (guint i = 0; i < turns->len; i++) {
        const struct past_turn *past = past_turn_at(turns, i);

        if (past->is_public ||
            (past->mover == hearing->token.seat && past->turn > hearing->chair->held_from))
            g_array_append_val(reports, *past);
    }
    return reports;
}

static char *round_name(int round)
{
    return round > 0 ? g_strdup_printf("Round %d", round) : g_strdup("Setting up");
}

static void list_round(struct hearing *hearing, const GArray *reports, guint first, guint last)
{
    g_autofree char *round = round_name(past_turn_at(reports, first)->round);
    g_autofree char *from = time_for(hearing->player, past_turn_at(reports, first)->time, true);
    g_autofree char *to = time_for(hearing->player, past_turn_at(reports, last)->time, true);
    g_autofree char *days = g_strjoin(" to ", from, g_str_equal(from, to) ? NULL : to, NULL);

    if (first == last)
        story_line(hearing->notes, "%s: report %u, %s.", round, first + 1, days);
    else
        story_line(hearing->notes, "%s: reports %u to %u, %s.", round, first + 1, last + 1, days);
}

static void list_reports(struct hearing *hearing, const GArray *reports)
{
    NOTE(hearing, "I can send any of these reports again.");
    for (guint first = 0, i = 0; i < reports->len; i++) {
        if (i + 1 < reports->len &&
            past_turn_at(reports, i + 1)->round == past_turn_at(reports, i)->round)
            continue;
        list_round(hearing, reports, first, i);
        first = i + 1;
    }
    NOTE(hearing, "Ask by number, round or day, as in \"report 1\", \"report round 1\" or \"report "
                  "12 Jan\"; or for \"report first\" or \"report last\".");
}

/* A round that began and ended within one turn is told of in the report after it. */
static int report_of_round(const GArray *reports, int round, GError **error)
{
    for (guint i = reports->len; i-- > 0;) {
        if (past_turn_at(reports, i)->round == round)
            return (int)i;
    }
    for (guint i = 0; i < reports->len; i++) {
        if (past_turn_at(reports, i)->round > round)
            return (int)i;
    }
    FAIL(error, "the game has not reached round %d", round);
    return NO_REPORT;
}

/* The one that was the latest when that day ended. */
static int report_of_day(const struct hearing *hearing, const GArray *reports, const char *typed,
                         GError **error)
{
    gint64 day;

    if (!read_date(typed, hearing->player, hearing->shift->now, true, &day, error))
        return NO_REPORT;
    for (guint i = reports->len; i-- > 0;) {
        if (past_turn_at(reports, i)->time < last_minute_of(hearing->player, day) + MINUTE)
            return (int)i;
    }

    g_autofree char *name = time_for(hearing->player, day, true);
    FAIL(error, "I have no report from as long ago as %s", name);
    return NO_REPORT;
}

static int report_numbered(const GArray *reports, int number, GError **error)
{
    if (number >= 1 && number <= (int)reports->len)
        return number - 1;
    FAIL(error, "there is no report %d", number);
    return NO_REPORT;
}

static bool is_number(const struct lexeme *lexeme, guint64 *number)
{
    return g_ascii_string_to_unsigned(lexeme->word, 10, 0, G_MAXINT, number, NULL);
}

static int report_wanted(const struct hearing *hearing, const GArray *reports, const char *which,
                         GError **error)
{
    g_autoptr(GArray) lexemes = split_into_words(which);
    const struct lexeme *words = &g_array_index(lexemes, struct lexeme, 0);
    guint64 number;

    if (lexemes->len == 1 && g_str_equal(words[0].word, "first"))
        return 0;
    if (lexemes->len == 1 &&
        g_strv_contains((const char *[]){"last", "previous", NULL}, words[0].word))
        return MAX((int)reports->len - 2, 0);
    if (lexemes->len == 1 && g_str_equal(words[0].word, "setup"))
        return report_of_round(reports, 0, error);
    if (lexemes->len == 1 && is_number(&words[0], &number))
        return report_numbered(reports, (int)number, error);
    if (lexemes->len == 0 || !g_str_equal(words[0].word, "round"))
        return report_of_day(hearing, reports, which, error);
    if (lexemes->len == 2 && is_number(&words[1], &number))
        return report_of_round(reports, (int)number, error);
    FAIL(error, "give the round in figures, as in \"report round 2\"");
    return NO_REPORT;
}

/* The headline of a game in play would ask for a move. */
static void write_news(const struct outlook *outlook, struct story *story)
{
    if (outlook->play->view.over) {
        headline_write(outlook, story);
        return;
    }
    for (guint i = decrees_of_old(outlook); i < outlook->minutes->len; i++) {
        g_autofree char *decree = minute_to_text(minute_at(outlook->minutes, i));

        story_paragraph(story, "%s", decree);
    }
}

/* It has no request, and no orders to tap. */
static struct report *old_report(const struct outlook *outlook, int number, const char *time)
{
    struct report *report = report_head(outlook);
    struct story *story = report->story;

    g_free(report->subject);
    report->subject = g_strdup_printf("Old letter. %s: report %d", report->game, number);
    g_free(report->title);
    report->title = g_strdup_printf("An old letter: report %d", number);
    story_paragraph(story,
                    "This is an old letter, sent again as you asked. It shows the game as it stood "
                    "on %s, and wants no answer.",
                    time);
    story_stress(story, "This is an old letter");
    if (outlook->play->view.viewer == THE_PUBLIC)
        story_sentence(story, "It has only what everybody could see.");
    write_news(outlook, story);

    section_story(outlook, story);
    section_map(report->scene, story);
    section_position(outlook, story);
    if (outlook->play->view.viewer != THE_PUBLIC) {
        section_echo(outlook, story);
        section_plan(outlook, story);
        section_standing_orders(outlook, story);
    }
    g_string_append(story_begin(story, BLOCK_FOOTER),
                    "For the game as it stands now, reply: status.");
    story_stress(story, "status");
    return report;
}

static bool send_again(struct hearing *hearing, const GArray *reports, int index, GError **error)
{
    const struct past_turn *past = past_turn_at(reports, (guint)index);
    seat_id seat = hearing->token.seat;
    bool is_own = past->is_whole && past->turn >= hearing->chair->held_from;
    OWNED(outlook) outlook = outlook_at_turn(hearing->shift, hearing->stored, past->turn,
                                             is_own ? seat : THE_PUBLIC, error);

    if (!outlook)
        return false;

    g_autofree char *time = time_for(hearing->player, past->time, false);
    OWNED(report) report = old_report(outlook, index + 1, time);
    write_to_seat(hearing->shift, hearing->stored, seat, report, AN_ANSWER | UNTIMED);
    NOTE(hearing,
         "I have sent report %d of %u, from %s, in a letter of its own. Below is the game as it "
         "stands now.",
         index + 1, reports->len, time);
    return true;
}

void send_earlier_report(struct hearing *hearing, const char *which)
{
    g_autoptr(GArray) reports = reports_for(hearing);
    g_autoptr(GError) error = NULL;

    if (reports->len == 0) {
        NOTE(hearing, "I have no earlier reports of this game.");
        return;
    }

    int index = *which ? report_wanted(hearing, reports, which, &error) : NO_REPORT;
    if (index != NO_REPORT && send_again(hearing, reports, index, &error))
        return;
    if (error)
        NOTE(hearing, "I sent no earlier report: %s%s", error->message,
             g_str_has_suffix(error->message, "?") ? "" : ".");
    list_reports(hearing, reports);
}
