#include "office/post/letters.h"

#include "mailer/disk/maildir.h"
#include "office/games/clocks.h"
#include "office/games/delays.h"
#include "office/players.h"
#include "office/post/envelope.h"

#define LATEST_LETTERS                                                                           \
    "(SELECT id FROM letters WHERE game = ?1 AND seat = ?2 ORDER BY id DESC LIMIT " G_STRINGIFY( \
        THREAD_KEPT) ")"

enum { TICKET_LETTERS_QUOTABLE = 16 };

/* Where a letter belongs: to a seat, to a ticket, or with these all zero to neither. */
struct place {
    gint64 game;
    seat_id seat;
    int turn;
    gint64 ticket;
};

/* Returns the letter's id. `enclosed` is the game whose file goes with it, or NULL. */
static gint64 keep(struct shift *shift, const struct player *player, struct place place,
                   const struct report *report, struct letter letter,
                   const struct stored_game *enclosed)
{
    GError *error = NULL;

    letter.from = shift->office->address;
    letter.to = player->address;
    letter.date = shift->now;
    letter.certificate = player->protection & ENCRYPTED ? player->certificate : NULL;

    struct envelope envelope = {letter, enclosed ? enclosed->game : NULL,
                                enclosed ? enclosed->file : NULL,
                                shift->office->text_only || player->text_only};
    g_autofree char *name = maildir_fresh_name();
    struct quotable quotable;
    g_autoptr(GBytes) mime = report_to_mime(report, envelope, &quotable, &error);
    g_autofree char *text = quotable.text;
    g_autofree char *page = quotable.page;

    if (!mime)
        store_spoil(shift->store, error);
    CHANGE(shift->store,
           "INSERT INTO letters (name, game, seat, turn, address, subject, text, written, page, "
           "ticket) "
           "VALUES (?, nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, nullif(?, 0))",
           TEXT(name), NUMBER(place.game), NUMBER(place.seat), NUMBER(place.turn), TEXT(letter.to),
           TEXT(report->subject), TEXT(text), NUMBER(shift->now), TEXT(page), NUMBER(place.ticket));

    gint64 id = store_last_id(shift->store);
    CHANGE(shift->store, "INSERT INTO unposted VALUES (?, ?)", NUMBER(id), BYTES(mime));
    return id;
}

void write_to_address(struct shift *shift, const char *address, const struct report *report)
{
    write_under_token(shift, address, NULL, report);
}

void write_under_token(struct shift *shift, const char *address, const char *token,
                       const struct report *report)
{
    OWNED(player) player = player_load(shift, address);

    keep(shift, player, (struct place){0}, report, (struct letter){.token = token}, NULL);
}

static struct letter answerable(const struct shift *shift, const char *token, unsigned sort)
{
    return (struct letter){
        .token = token,
        .plus_address = shift->office->plus_addresses,
        .is_answer = sort & AN_ANSWER,
    };
}

void write_on_ticket(struct shift *shift, const struct ticket *ticket, const struct report *report,
                     unsigned sort)
{
    OWNED(player) player = player_load(shift, ticket->address);
    g_autofree char *token =
        token_text(shift->office->keyring, &(struct reply_token){ticket->tag, TICKET_SEAT});

    keep(shift, player, (struct place){.ticket = ticket->id}, report,
         answerable(shift, token, sort), NULL);
}

static void add_deadline(struct report *report, const struct player *player,
                         const struct stored_game *stored, seat_id seat)
{
    const struct chair *chair = &stored->chairs[seat];
    g_autofree char *day = time_for(player, chair->due, true);
    g_autofree char *time = time_for(player, chair->due, false);

    report_set_deadline(report, day, time, clock_penalty(stored, seat));
}

void write_to_seat(struct shift *shift, struct stored_game *stored, seat_id seat,
                   struct report *report, unsigned sort)
{
    const struct game *game = stored->game;
    struct chair *chair = &stored->chairs[seat];
    OWNED(player) player = player_load(shift, game->seats[seat].address);
    struct reply_token token = {game_tag_of(&game->header.game), seat, game_turn(game)};
    g_autofree char *token_as_text = token_text(shift->office->keyring, &token);
    g_autofree char *series = g_strdup_printf("%s/%d", stored->name, seat);
    struct letter letter = answerable(shift, token_as_text, sort);

    letter.series = sort & OVERTAKABLE ? series : NULL;
    if (!(sort & UNTIMED))
        tell_of_delays(shift, stored, seat, report);
    if (!(sort & UNTIMED) && clock_is_set(chair) && stored->health == HEALTHY)
        add_deadline(report, player, stored, seat);

    gint64 id = keep(shift, player, (struct place){stored->id, seat, token.turn}, report, letter,
                     sort & A_REPORT ? stored : NULL);
    if (sort & A_REPORT)
        clock_note_report(shift, stored, seat, id);
    shift_log(shift, stored->id, "Wrote to seat %d.", seat);
    CHANGE(shift->store,
           "DELETE FROM letters WHERE game = ?1 AND seat = ?2 AND turn < ?3 "
           "AND id NOT IN (SELECT letter FROM unposted) AND id NOT IN " LATEST_LETTERS,
           NUMBER(stored->id), NUMBER(seat), NUMBER(chair->spent_from));
}

/* A seat may have been sent the same letter many times over. */
static void add_if_new(GPtrArray *texts, const char *text)
{
    if (text && !g_ptr_array_find_with_equal_func(texts, text, g_str_equal, NULL))
        g_ptr_array_add(texts, g_strdup(text));
}

static GPtrArray *texts_and_pages(struct rows *rows)
{
    GPtrArray *texts = g_ptr_array_new_with_free_func(g_free);

    while (rows_next(rows)) {
        add_if_new(texts, rows_text(rows, 0));
        add_if_new(texts, rows_text(rows, 1));
    }
    return texts;
}

GPtrArray *letters_quotable(struct shift *shift, gint64 game, const struct reply_token *token)
{
    static const char query[] = "SELECT text, page FROM letters WHERE game = ?1 AND seat = ?2 "
                                "AND (turn = ?3 OR id IN " LATEST_LETTERS ")";
    struct datum seat = NUMBER(token->seat);
    OWNED(rows) rows = SELECT(shift->store, query, NUMBER(game), seat, NUMBER(token->turn));

    return texts_and_pages(rows);
}

GPtrArray *letters_quotable_on(struct shift *shift, const struct ticket *ticket)
{
    static const char query[] =
        "SELECT text, page FROM letters WHERE ticket = ? ORDER BY id DESC LIMIT ?";
    OWNED(rows) rows =
        SELECT(shift->store, query, NUMBER(ticket->id), NUMBER(TICKET_LETTERS_QUOTABLE));

    return texts_and_pages(rows);
}
