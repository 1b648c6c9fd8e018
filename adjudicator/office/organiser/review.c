#include "office/organiser/review.h"

#include "office/games/catalogue.h"

enum { MOST_OF_A_SORT = 40, MOST_GAMES = 200 }; /* that one letter shows */

struct review {
    struct shift *shift;
    const struct official *official;
    struct story *story;
};

static void offer(struct story *story, const char *format, ...) G_GNUC_PRINTF(2, 3);

static void offer(struct story *story, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_string_append_vprintf(story_begin(story, BLOCK_CHOICES), format, arguments);
    va_end(arguments);
}

void offer_rulings(struct story *story, const char *game, seat_id seat)
{
    story_paragraph(story, "Any ruling closes the dispute. Reply with one, and your reason:");
    offer(story,
          "ruling %s note: REASON\nruling %s take back: REASON\nruling %s forgive seat %d: REASON\n"
          "ruling %s draw: REASON\nruling %s win for seat %d: REASON",
          game, game, game, seat, game, game, seat);
}

static char *name_of(const struct listed_game *game, seat_id number)
{
    const struct listed_seat *seat = &game->seats[number];
    const char *name = seat->name ? seat->name : seat->address;

    return g_strdup(name ? name : "the built-in player");
}

/* Each of these tells of one game. `has_powers` is false for one in which the reader plays. */

static void tell_of_disputes(const struct review *review, const struct listed_game *game,
                             bool has_powers)
{
    seat_id seat = NOBODY;

    for (guint i = 0; i < game->disputes->len; i++) {
        const struct listed_dispute *open =
            &g_array_index(game->disputes, struct listed_dispute, i);
        g_autofree char *name = name_of(game, open->seat);

        seat = open->seat;
        if (has_powers)
            story_paragraph(review->story, "In %s, %s writes: \"%s\"", game->name, name,
                            open->text);
    }
    if (has_powers)
        offer_rulings(review->story, game->name, seat);
    else
        story_paragraph(review->story, "%s is disputed. You play in it, so another must rule.",
                        game->name);
}

static void tell_of_bounces(const struct review *review, const struct listed_game *game,
                            bool has_powers)
{
    for (seat_id number = 1; number <= game->seat_count; number++) {
        const struct listed_seat *seat = &game->seats[number];

        if (!seat->bounced)
            continue;
        story_paragraph(review->story, "In %s, a letter to %s at %s bounced.", game->name,
                        seat->name ? seat->name : "the player", seat->address);
        if (has_powers)
            offer(review->story, "address %s seat %d to NEW-ADDRESS", game->name, number);
    }
}

static void tell_of_lateness(const struct review *review, const struct listed_game *game,
                             bool has_powers)
{
    for (seat_id number = 1; number <= game->seat_count; number++) {
        const struct listed_seat *seat = &game->seats[number];
        g_autofree char *name = name_of(game, number);

        if (seat->misses > 0)
            story_paragraph(review->story, "In %s, %s has missed %d running, and %d forfeit.",
                            game->name, name, seat->misses, MISSES_TO_FORFEIT);
        else if (seat->is_late)
            story_paragraph(review->story, "In %s, %s is past the deadline.", game->name, name);
        if (is_overdue(seat) && has_powers)
            offer(review->story,
                  "extend %s by 3 days\nsubstitute %s seat %d with NAME <ADDRESS>: REASON",
                  game->name, game->name, number);
    }
}

static void tell_of_pause(const struct review *review, const struct listed_game *game,
                          bool has_powers)
{
    if (game->health == PAUSED) {
        story_paragraph(review->story, "%s is paused, since the office's copy is old.", game->name);
        return;
    }
    story_paragraph(review->story, "%s was paused by %s.", game->name,
                    game->pause == BY_AGREEMENT ? "its players" : "an organiser");
    if (has_powers)
        offer(review->story, "resume %s", game->name);
}

static void tell_of_concern(const struct review *review, const struct listed_concern *concern)
{
    if (concern->name) {
        story_paragraph(review->story, "In %s, a letter to %s at %s bounced.", concern->series_name,
                        concern->name, concern->address);
        offer(review->story, "address %s %s to NEW-ADDRESS", concern->series_name,
              concern->address);
    } else {
        story_paragraph(review->story, "All of %s is paused.", concern->series_name);
        offer(review->story, "resume %s", concern->series_name);
    }
}

static const struct section {
    enum concern concern;
    const char *word;
    void (*tell)(const struct review *review, const struct listed_game *game, bool has_powers);
} sections[] = {
    {IS_DISPUTED, "disputed", tell_of_disputes},
    {IS_BOUNCING, "bouncing", tell_of_bounces},
    {IS_OVERDUE, "overdue", tell_of_lateness},
    {IS_PAUSED, "paused", tell_of_pause},
};

/* Counts one more, and says whether there is room to tell of it. */
static bool make_room(const struct review *review, const struct section *section, int *count)
{
    if (*count == 0)
        story_heading(review->story, "%c%s", g_ascii_toupper(*section->word), section->word + 1);
    return ++*count <= MOST_OF_A_SORT;
}

static bool is_paused_with_series(const struct review *review, const struct listed_game *game)
{
    static const char query[] = "SELECT count(*) FROM pauses WHERE series = ? AND game IN (0, ?)";

    return SELECT_NUMBER(review->shift->store, query, NUMBER(game->series), NUMBER(game->id)) == 2;
}

static int write_section(const struct review *review, const struct section *section,
                         const struct catalogue *catalogue)
{
    int count = 0;

    for (guint i = 0; i < catalogue->concerns->len; i++) {
        const struct listed_concern *concern = catalogue->concerns->pdata[i];

        if (concern->concern == section->concern &&
            is_in_remit(review->shift, review->official, concern->series, NO_GAME) &&
            make_room(review, section, &count))
            tell_of_concern(review, concern);
    }
    for (guint i = 0; i < catalogue->games->len; i++) {
        const struct listed_game *game = catalogue->games->pdata[i];

        if ((game->concerns & section->concern) &&
            !(section->concern == IS_PAUSED && is_paused_with_series(review, game)) &&
            is_in_remit(review->shift, review->official, game->series, game->id) &&
            make_room(review, section, &count))
            section->tell(review, game,
                          !plays_in(review->shift, review->official->address, game->id));
    }
    if (count > MOST_OF_A_SORT)
        story_paragraph(review->story, "There are %d more. \"pennypost list --%s\" shows them all.",
                        count - MOST_OF_A_SORT, section->word);
    return count;
}

char *review_concerns(struct shift *shift, const struct official *official, gint64 series,
                      struct story *story)
{
    OWNED(catalogue) catalogue = catalogue_of(shift, (struct sieve){series, ANY_CONCERN});
    GString *brief = g_string_new(NULL);

    for (size_t i = 0; i < G_N_ELEMENTS(sections); i++) {
        int count =
            write_section(&(struct review){shift, official, story}, &sections[i], catalogue);

        if (count > 0)
            g_string_append_printf(brief, "%s%d %s", brief->len ? ", " : "", count,
                                   sections[i].word);
    }
    return g_string_free(brief, brief->len == 0);
}

static void tell_of_game(const struct listed_game *game, struct story *story)
{
    g_autoptr(GString) line = g_string_new(game->name);

    for (seat_id number = 1; number <= game->seat_count; number++) {
        g_autofree char *name = name_of(game, number);

        g_string_append_printf(line, "%s%s%s", number == 1 ? ": " : " against ", name,
                               game->seats[number].waited_for ? " (to move)" : "");
    }
    story_line(story, "%s%s.", line->str, game->over ? ", over" : "");
}

void review_games(struct shift *shift, const struct official *official, gint64 series,
                  struct story *story)
{
    OWNED(catalogue) catalogue = catalogue_of(shift, (struct sieve){series});
    int count = 0;

    story_heading(story, "Games");
    for (guint i = catalogue->games->len; i-- > 0 && count <= MOST_GAMES;) {
        const struct listed_game *game = catalogue->games->pdata[i];

        if (is_in_remit(shift, official, game->series, game->id) && ++count <= MOST_GAMES)
            tell_of_game(game, story);
    }
    if (count == 0)
        story_line(story, "There are none yet.");
    if (count > MOST_GAMES)
        story_paragraph(story, "Those are the newest %d. \"pennypost list\" shows them all.",
                        MOST_GAMES);
}

/* The name takes the place of each "$". */
static void show(struct story *story, const char *about, const char *lines, const char *name)
{
    story_paragraph(story, "%s", about);
    g_string_replace(g_string_append(story_begin(story, BLOCK_LISTING), lines), "$", name, 0);
}

void explain_powers(struct story *story, const struct series *series, bool to_host)
{
    const char *name = series ? series->name : "GAME";

    story_heading(story, "What you can reply");
    story_paragraph(story,
                    "Give one instruction a line. I carry out all of them or none. GAME is a "
                    "game's name, and WHO a player's name, address or seat. Reasons are public.");
    show(story, "To see how things stand, with the names of the games:", "list\nstandings $",
         series ? name : "LEAGUE");
    show(story, series ? "These work on one GAME too:" : "These work on a league or campaign too:",
         "pause $: REASON\nresume $\nextend $ by PERIOD\nextend $ until DATE\n"
         "substitute $ WHO with NAME <ADDRESS>: REASON\naddress $ WHO to NEW-ADDRESS\n"
         "announce $: TEXT\nobserver add $ ADDRESS\nobserver remove $ ADDRESS",
         name);
    show(story, "A ruling closes a game's disputes:",
         "ruling GAME note: REASON\nruling GAME take back: REASON\n"
         "ruling GAME forgive WHO: REASON\nruling GAME draw: REASON\n"
         "ruling GAME win for WHO: REASON",
         name);
    if (series && series->sort == CAMPAIGN)
        show(story, "To go on without somebody:", "withdraw $ WHO: REASON", name);
    else
        show(story,
             "To change who is in a league:", "enter $ NAME <ADDRESS>\nwithdraw $ WHO: REASON",
             series ? name : "LEAGUE");
    if (to_host)
        show(story, "To share the work of a league or campaign:",
             "organiser add $ ADDRESS\norganiser remove $ ADDRESS", series ? name : "LEAGUE");
    story_paragraph(story, "You have no powers over a game in which you play.");
}
