#include "office/league/circular.h"

#include "engine/wording.h"
#include "office/league/bulletin.h"
#include "office/league/elo.h"
#include "office/league/ratings.h"
#include "office/league/round.h"
#include "office/league/standings.h"
#include "office/life/dates.h"
#include "office/life/holidays.h"
#include "office/players.h"
#include "office/post/letters.h"
#include "office/series/stationery.h"

enum {
    LETTERS_AT_ONCE = 100, /* in one transaction */

    /* Bytes. A whole table for every member costs the square of the league's size. */
    MOST_ENCLOSED = 32 * 1024,
};

/* Where a member is to be found in the table and among the fixtures. */
struct entry {
    int place;
    const struct fixture *now, *before; /* either may be NULL */
};

struct circular {
    struct league *league; /* with its season */
    GArray *table, *ratings;
    struct entry *entries; /* by number */
    GPtrArray *notices;
    GBytes *enclosure; /* NULL if it is too large */
};

/* One member's letter, as it is written. */
struct copy {
    struct shift *shift;
    const struct circular *circular;
    const struct league *league;
    const struct member *member;
    const struct entry *entry;
    const struct player *player;
    struct story *story;
};

void circular_free(struct circular *circular)
{
    if (!circular)
        return;
    league_free(circular->league);
    g_array_unref(circular->table);
    g_array_unref(circular->ratings);
    g_free(circular->entries);
    g_ptr_array_unref(circular->notices);
    g_clear_pointer(&circular->enclosure, g_bytes_unref);
    g_free(circular);
}

static struct entry *entries_of(const struct league *league, const GArray *table)
{
    struct entry *entries = g_new0(struct entry, table->len + 1);

    for (guint i = 0; i < table->len; i++)
        entries[g_array_index(table, struct standing, i).entrant].place = (int)i;
    for (guint i = 0; i < league->fixtures->len; i++) {
        const struct fixture *fixture = &g_array_index(league->fixtures, struct fixture, i);
        bool is_in_hand = fixture->round == league->round && league->stage == PLAYING;

        for (int side = 0; side < 2; side++) {
            struct entry *entry = &entries[fixture->players[side]];

            *(is_in_hand ? &entry->now : &entry->before) = fixture;
        }
    }
    return entries;
}

/* Takes over the league. */
static struct circular *circular_of(struct shift *shift, struct league *league)
{
    struct season season = league_season(league);
    struct circular circular = {league, table_of(&season), ratings_after(&season)};

    circular.entries = entries_of(league, circular.table);
    circular.notices =
        notices_between(shift, league->series->id, league->notices_after, league->notices_up_to);
    circular.enclosure = standings_file(league, circular.notices);
    if (g_bytes_get_size(circular.enclosure) > MOST_ENCLOSED)
        g_clear_pointer(&circular.enclosure, g_bytes_unref);
    return g_memdup2(&circular, sizeof circular);
}

static const struct member *opponent_in(const struct copy *copy, const struct fixture *fixture)
{
    return league_member(copy->league,
                         fixture->players[fixture->players[0] == copy->member->number ? 1 : 0]);
}

static void write_start(const struct copy *copy, const struct member *opponent)
{
    gint64 mine = away_until(copy->shift, copy->member->address);
    gint64 theirs = opponent->address ? away_until(copy->shift, opponent->address) : 0;
    gint64 back = MAX(mine, theirs), last = last_start(copy->league);
    g_autofree char *day = time_for(copy->player, MIN(back, last), back <= last);
    const char *who = !mine ? "they are" : theirs ? "you are both" : "you are";

    if (!back)
        story_sentence(copy->story, "The game's first letter comes separately.");
    else if (back <= last)
        story_sentence(copy->story,
                       "The game's first letter comes on %s, when %s back from holiday.", day, who);
    else
        story_sentence(copy->story, "But %s on holiday, and unless %s back by %s, %s.", who, who,
                       day,
                       !mine    ? "you win by a walkover"
                       : theirs ? "it counts as a draw"
                                : "you lose by a walkover");
}

static void write_terms(const struct copy *copy, const struct member *opponent)
{
    const struct league *league = copy->league;
    g_autofree char *period = period_to_text(league->series->deadline);
    g_autofree char *closes = time_for(copy->player, league->closes, false);

    story_paragraph(copy->story,
                    "Each move is due in %s. The round closes on %s; an unfinished game then goes "
                    "to %s.",
                    period, closes, league->series->rules->words->lead);
    story_stress(copy->story, closes);
    if (league->format != KNOCKOUT)
        return;

    struct season season = league_season(league);
    struct fixture drawn = *copy->entry->now;
    drawn.upshots[0] = drawn.upshots[1] = DREW;
    if (goes_through(&season, &drawn) == opponent->number)
        story_sentence(copy->story, "After a draw %s goes through, as the better seed.",
                       opponent->name);
    else
        story_sentence(copy->story, "After a draw you go through, as the better seed.");
}

/* Returns the letter's title. */
static char *write_own_case(const struct copy *copy)
{
    const struct league *league = copy->league;
    const struct fixture *fixture = copy->entry->now;
    g_autofree char *round = g_strdup_printf("round %d of %d", league->round, league->rounds);

    if (!fixture) {
        story_paragraph(copy->story, "You have no game in %s%s.", round,
                        league->format == KNOCKOUT ? ", as you have been knocked out" : "");
        return g_strdup("You have no game");
    }
    if (is_bye(fixture)) {
        story_paragraph(copy->story, "You have a bye in %s: %s.", round,
                        league->format == SWISS      ? "no game, and it counts as a win"
                        : league->format == KNOCKOUT ? "no game, and you go through"
                                                     : "no game, as everybody has in turn");
        return g_strdup("You have a bye");
    }

    const struct member *opponent = opponent_in(copy, fixture);
    if (opponent->has_left) {
        story_paragraph(copy->story, "You win %s by a walkover, as %s has withdrawn.", round,
                        opponent->name);
        return g_strdup("You have a walkover");
    }
    story_paragraph(copy->story, "You play %s in %s.", opponent->name, round);
    story_stress(copy->story, opponent->name);
    write_start(copy, opponent);
    write_terms(copy, opponent);
    return g_strdup_printf("You play %s", opponent->name);
}

static char *write_ending(const struct copy *copy)
{
    const struct league *league = copy->league;
    const GArray *table = copy->circular->table;
    const struct standing *own = &g_array_index(table, struct standing, copy->entry->place);
    const struct standing *best = &g_array_index(table, struct standing, 0);
    g_autofree char *rank = rank_to_text(table, (guint)copy->entry->place);
    const char *shared = g_str_has_suffix(rank, "=") ? "equal " : "";
    int gain = g_array_index(copy->circular->ratings, int, own->entrant - 1) -
               g_array_index(league->entrants, struct entrant, own->entrant - 1).rating;

    story_paragraph(copy->story, "%s is over. You finished in %splace %d of %u.",
                    league->series->title, shared, own->rank, table->len);
    story_sentence(copy->story, "Your rating at %s is now %d (%+d).", league->series->rules->title,
                   rating_of(copy->shift, copy->member->address, league->series->rules), gain);
    story_paragraph(copy->story, "Every game's dice and orders are now revealed. For the file to "
                                 "audit, reply \"status\" to any letter of that game.");
    if (table->len > 1 && best[1].rank == 1)
        return g_strdup(own->rank == 1 ? "You share first place" : "First place is shared");
    if (own == best)
        return g_strdup("You have won");
    return g_strdup_printf("%s has won", league_member(league, best->entrant)->name);
}

static void write_table(const struct copy *copy)
{
    const struct circular *circular = copy->circular;
    const struct fixture *before = copy->entry->before;

    if (before && !is_bye(before)) {
        g_autofree char *result = fixture_to_text(copy->league, before);

        story_paragraph(copy->story, "In round %d, %s.", before->round, result);
    }
    if (copy->league->round > 1 || copy->league->stage == ENDED)
        write_standings(copy->league, circular->table, copy->entry->place, copy->story);
    else
        story_note(copy->story, "This is %s of %s.", format_phrase(copy->league->format),
                   copy->league->series->rules->title);
    story_sentence(copy->story,
                   circular->enclosure ? "All %u players are in " STANDINGS_FILE "."
                                       : "For all %u players, reply \"standings\".",
                   circular->table->len);
}

static void write_choices(const struct copy *copy)
{
    int days = holiday_days_left(copy->shift, copy->member->address);
    const struct fixture *before = copy->entry->before;
    g_autofree char *dispute =
        g_strdup_printf("dispute round %d: REASON", before ? before->round : copy->league->round);

    story_heading(copy->story, "If you need to");
    story_paragraph(copy->story, "You have %d day%s of holiday left. You can reply:", days,
                    plural(days));
    g_string_printf(story_begin(copy->story, BLOCK_CHOICES),
                    "standings\n%saddress NEW-ADDRESS\n%s\nwithdraw",
                    days > 0 ? "away until DATE\n" : "", dispute);
}

static struct report *letter_of(const struct league *league, const char *about)
{
    struct report *letter =
        report_new(g_strdup_printf("Nothing to do. %s, %s", league->series->title, about));

    letter->game = league->series->rules->title;
    letter->dateline = g_strdup_printf("%s · %s", league->series->title, about);
    return letter;
}

static void post(struct shift *shift, const struct league *league, const struct member *member,
                 const struct report *letter)
{
    OWNED(ticket) ticket = ticket_issue(shift, FOR_A_MEMBER, league->series->id, member->address);

    write_on_ticket(shift, ticket, letter, 0);
}

static void write_copy(struct shift *shift, const struct circular *circular,
                       const struct member *member)
{
    const struct league *league = circular->league;
    bool is_last = league->stage == ENDED;
    g_autofree char *round = g_strdup_printf("round %d", league->round);
    OWNED(report) letter = letter_of(league, is_last ? "the final table" : round);
    OWNED(player) player = player_load(shift, member->address);
    struct copy copy = {shift,  circular,     league, member, &circular->entries[member->number],
                        player, letter->story};

    letter->title = is_last ? write_ending(&copy) : write_own_case(&copy);
    write_table(&copy);
    write_notices(circular->notices, letter->story);
    if (!is_last)
        write_choices(&copy);
    if (circular->enclosure) {
        letter->enclosure_name = STANDINGS_FILE;
        letter->enclosure = g_bytes_ref(circular->enclosure);
    }
    post(shift, league, member, letter);
}

void begin_circular(struct shift *shift, struct league *league)
{
    static const char query[] = "SELECT max(id) FROM notices WHERE series = ?";

    league->notices_after = league->notices_up_to;
    league->notices_up_to = SELECT_NUMBER(shift->store, query, NUMBER(league->series->id));
    league->told = 0;
}

static bool bring_up_to_date(struct shift *shift, const struct league *league,
                             struct circular **circular)
{
    const struct league *known = *circular ? (*circular)->league : NULL;
    GError *error = NULL;

    if (known && known->round == league->round && known->stage == league->stage)
        return true;
    g_clear_pointer(circular, circular_free);

    struct league *whole = league_load(shift, league->series->id, &error);
    if (whole)
        *circular = circular_of(shift, whole);
    else
        store_spoil(shift->store, error);
    return whole != NULL;
}

/* Each member is read afresh: they may have moved or left since the first letters were written. */
bool write_circular(struct shift *shift, struct league *league, struct circular **circular)
{
    if (league->told == ALL_TOLD)
        return false;
    if (!bring_up_to_date(shift, league, circular))
        return true;

    int count = (int)(*circular)->table->len;
    for (int i = 0; i < LETTERS_AT_ONCE && league->told < count; i++) {
        OWNED(member) member = member_numbered(shift, league->series->id, ++league->told);

        if (member && member->address && !member->has_left)
            write_copy(shift, *circular, member);
    }
    if (league->told == count)
        league->told = ALL_TOLD;
    return true;
}

void write_farewell(struct shift *shift, const struct league *league, const struct member *member,
                    const char *why)
{
    if (!member || !member->address)
        return;

    OWNED(report) letter = letter_of(league, "withdrawn");
    letter->title = g_strdup("You have been withdrawn");
    story_paragraph(letter->story, "%s Your results stand, and you will have no more games in %s.",
                    why, league->series->title);
    story_paragraph(letter->story, "If that is a mistake, the organiser can enter you again. To "
                                   "tell them, reply with this and your reason:");
    g_string_append(story_begin(letter->story, BLOCK_ORDERS), "dispute: REASON");
    post(shift, league, member, letter);
}

void send_final_table(struct shift *shift, const struct league *league)
{
    const struct series *series = league->series;
    struct season season = league_season(league);
    g_autoptr(GArray) table = table_of(&season);
    g_autoptr(GPtrArray) addresses = organisers_of(shift, series->id);
    OWNED(report) letter = series_letter(series, "Nothing to do.", "the season is over");

    story_paragraph(letter->story,
                    "%s is over, and its players are being sent the final table. If it has a site, "
                    "that wants publishing once more.",
                    series->title);
    write_standings(league, table, -1, letter->story);
    report_invite_reply(letter, (const char *[]){"help", "standings", NULL});
    for (guint i = 0; i < addresses->len; i++) {
        OWNED(ticket) ticket = organisers_ticket(shift, series->id, addresses->pdata[i]);

        write_on_ticket(shift, ticket, letter, 0);
    }
}
