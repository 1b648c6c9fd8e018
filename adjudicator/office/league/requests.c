#include "office/league/requests.h"

#include "office/league/bulletin.h"
#include "office/league/standings.h"
#include "office/league/withdrawal.h"
#include "office/post/letters.h"
#include "orders/errand.h"

enum { TIME_TO_CONFIRM = WEEK };

static int place_of(const GArray *table, const struct member *member)
{
    for (guint i = 0; member && i < table->len; i++) {
        if (g_array_index(table, struct standing, i).entrant == member->number)
            return (int)i;
    }
    return -1;
}

static void note_round(struct hearing *hearing, const struct league *league,
                       const struct member *member)
{
    g_autofree char *progress = league_progress(league);
    g_autofree char *closes = time_for(hearing->player, league->closes, false);

    NOTE(hearing, "%s: %s.", league->series->title, progress);
    if (league->stage == PLAYING && !league->series->is_paused && !league_is_decided(league))
        story_sentence(hearing->notes, "It closes on %s.", closes);
    for (guint i = 0; member && i < league->fixtures->len; i++) {
        const struct fixture *fixture = &g_array_index(league->fixtures, struct fixture, i);
        bool is_theirs =
            fixture->players[0] == member->number || fixture->players[1] == member->number;
        g_autofree char *result = is_theirs ? fixture_to_text(league, fixture) : NULL;

        if (result)
            story_line(hearing->notes, "Round %d: %s.", fixture->round, result);
    }
}

/* The answer may be a report, which has a game's file for its enclosure. */
static void send_whole_table(struct hearing *hearing, const struct league *league,
                             const GPtrArray *notices)
{
    OWNED(report) letter =
        report_new(g_strdup_printf("Nothing to do. %s, the whole table", league->series->title));

    story_paragraph(letter->story, "All %u players of %s are in " STANDINGS_FILE ".",
                    league->members->len, league->series->title);
    letter->enclosure_name = STANDINGS_FILE;
    letter->enclosure = standings_file(league, notices);
    write_to_address(hearing->shift, hearing->player->address, letter);
    story_note(hearing->notes, "The whole table comes in a letter of its own.");
}

/* `member` is NULL for an organiser or a stand-in. */
static void note_standings(struct hearing *hearing, struct league *league,
                           const struct member *member)
{
    /* The same mail may have forfeited its game. */
    if (hearing->stored)
        stored_game_save(hearing->shift, hearing->stored);
    league_load_season(hearing->shift, league);

    struct season season = league_season(league);
    g_autoptr(GArray) table = table_of(&season);
    g_autoptr(GPtrArray) notices =
        notices_between(hearing->shift, league->series->id, league->notices_after, G_MAXINT64);

    note_round(hearing, league, member);
    write_standings(league, table, place_of(table, member), hearing->notes);
    write_notices(notices, hearing->notes);
    if (is_abridged(table, notices))
        send_whole_table(hearing, league, notices);
}

static void ask_to_confirm(struct hearing *hearing, const struct league *league,
                           const struct member *member)
{
    CHANGE(hearing->shift->store,
           "UPDATE entrants SET asked_to_leave = ? WHERE series = ? AND number = ?",
           NUMBER(hearing->shift->now), NUMBER(league->series->id), NUMBER(member->number));
    hearing->flag = "Withdraw?";
    NOTE(hearing,
         "You have asked to withdraw from %s. You would lose any game in hand, and have no more; "
         "your results would stand. If you mean it, reply with this line:",
         league->series->title);
    note_orders(hearing, "confirm withdraw");
}

static bool has_asked(struct shift *shift, const struct league *league, const struct member *member)
{
    static const char query[] =
        "SELECT 1 FROM entrants WHERE series = ? AND number = ? AND asked_to_leave > max(?, 0)";

    return SELECTS_ANY(shift->store, query, NUMBER(league->series->id), NUMBER(member->number),
                       NUMBER(shift->now - TIME_TO_CONFIRM));
}

static void let_go(struct hearing *hearing, struct league *league, const struct member *member)
{
    if (!withdraw_by_mail(hearing->shift, league, member->number, hearing->stored, NULL))
        return;
    hearing->flag = "Withdrawn.";
    NOTE(hearing, "You have withdrawn from %s. Your results stand.", league->series->title);
    post_notice(hearing->shift, league->series->id, "%s has withdrawn; their results stand.",
                member->name);
}

static void withdraw(struct hearing *hearing, struct league *league, const struct member *member,
                     bool confirms)
{
    const char *title = league->series->title;

    if (!member || member->has_left)
        NOTE(hearing, "You have no place in %s to withdraw from.", title);
    else if (league->stage > PLAYING)
        NOTE(hearing, "%s is over, so there is nothing to withdraw from.", title);
    else if (!confirms || !has_asked(hearing->shift, league, member))
        ask_to_confirm(hearing, league, member);
    else
        let_go(hearing, league, member);
}

void run_league_errands(struct hearing *hearing, char *const *errands)
{
    GError *error = NULL;
    OWNED(league) league = league_load_terms(hearing->shift, hearing->series, &error);
    OWNED(member) member = member_at(hearing->shift, hearing->series, hearing->player->address);

    if (!league) {
        store_spoil(hearing->shift->store, error);
        return;
    }
    if (errands[ERRAND_WITHDRAW] || errands[ERRAND_CONFIRM_WITHDRAW])
        withdraw(hearing, league, member, errands[ERRAND_CONFIRM_WITHDRAW] != NULL);
    if (errands[ERRAND_STANDINGS])
        note_standings(hearing, league, member);
}
