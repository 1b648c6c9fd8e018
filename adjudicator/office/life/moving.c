/*
 * A From line is easily forged, and a token may have been forwarded. So a move needs proof that the
 * asker reads the old mailbox, which is a code, and the new one, which is a ticket.
 */
#include "office/life/moving.h"

#include "mailer/address.h"
#include "office/life/readdress.h"
#include "office/post/letters.h"
#include "office/series/series.h"
#include "orders/orders.h"

#include <string.h>

/* A request lasts for so long, and in that time so many can come from one address or go to one. */
enum { MOVE_DAYS = 7, MAX_MOVES = 3 };

/* Bits, which are stored. */
enum stage { OLD_AGREES = 1, NEW_AGREES = 2, CLOSED = 4 };

struct move {
    gint64 id;
    char *origin, *destination;
    unsigned stage;
    char *code;
};

static void move_free(struct move *move)
{
    g_free(move->origin);
    g_free(move->destination);
    g_free(move->code);
    g_free(move);
}
DEFINE_OWNED(move, move_free)

static struct datum oldest_time(const struct shift *shift)
{
    return NUMBER(shift->now - (gint64)MOVE_DAYS * DAY);
}

#define OPEN_MOVES \
    "SELECT id, origin, destination, stage, code FROM moves WHERE asked > ? AND stage < ? AND "

static struct move *open_move(struct shift *shift, const char *query, struct datum key)
{
    OWNED(rows) rows = SELECT(shift->store, query, oldest_time(shift), NUMBER(CLOSED), key);

    if (!rows_next(rows))
        return NULL;

    struct move move = {rows_number(rows, 0), g_strdup(rows_text(rows, 1)),
                        g_strdup(rows_text(rows, 2)), (unsigned)rows_int(rows, 3),
                        g_strdup(rows_text(rows, 4))};
    return g_memdup2(&move, sizeof move);
}

static void close_moves_from(struct shift *shift, const char *address)
{
    CHANGE(shift->store, "UPDATE moves SET stage = ? WHERE origin = ?", NUMBER(CLOSED),
           TEXT(address));
}

static void forget_old_moves(struct shift *shift)
{
    CHANGE(shift->store,
           "DELETE FROM tickets WHERE (address, purpose, subject) IN "
           "(SELECT destination, ?, id FROM moves WHERE asked <= ?)",
           NUMBER(FOR_A_MOVE), oldest_time(shift));
    CHANGE(shift->store, "DELETE FROM moves WHERE asked <= ?", oldest_time(shift));
}

static bool is_at_limit(struct shift *shift, const char *query, const char *address)
{
    return SELECT_NUMBER(shift->store, query, TEXT(address)) >= MAX_MOVES;
}

/* Whoever gets this may be a stranger, so it has nothing that the asker chose. */
static void ask_new_address(struct shift *shift, gint64 move, const char *address)
{
    OWNED(ticket) ticket = ticket_issue(shift, FOR_A_MOVE, move, address);
    OWNED(report) letter = report_new(g_strdup("Please confirm. Is this your new address?"));

    letter->title = g_strdup("Is this your new address?");
    story_paragraph(letter->story,
                    "I am an umpire of games that are played by mail. A player has asked me to "
                    "send their games to this address. If that was you, reply within %d days "
                    "with this line:",
                    MOVE_DAYS);
    g_string_append(story_begin(letter->story, BLOCK_ORDERS), "confirm address");
    story_paragraph(letter->story, "If it was not, do nothing, and nothing will change.");
    write_on_ticket(shift, ticket, letter, 0);
}

static void ask_both_addresses(struct hearing *hearing, gint64 move, const char *address)
{
    g_autofree char *code = confirmation_code();
    g_autofree char *line = g_strconcat("confirm address ", code, NULL);

    close_moves_from(hearing->shift, hearing->player->address);
    CHANGE(hearing->shift->store,
           "UPDATE moves SET destination = ?, stage = 0, code = ? WHERE id = ?", TEXT(address),
           TEXT(code), NUMBER(move));
    ask_new_address(hearing->shift, move, address);

    hearing->flag = "Please confirm.";
    NOTE(hearing,
         "You have asked me to move all your games to %s. If that was you, answer the letter that "
         "I have sent there, and reply to this one with this line, within %d days:",
         address, MOVE_DAYS);

    /* It has no button, which a player who never asked might tap out of habit. */
    g_string_append(story_begin(hearing->notes, BLOCK_LISTING), line);
    NOTE(hearing, "If it was not, do nothing, and show nobody the code.");
}

static void refuse_move(struct hearing *hearing, const char *why)
{
    hearing->flag = "Address unchanged.";
    NOTE(hearing, "Your address is unchanged: %s.", why);
}

/* A refusal counts against the asker too, or it would be a way to try out who plays here. */
static gint64 admit_move(struct shift *shift, struct readdressing change, GError **error)
{
    forget_old_moves(shift);
    if (is_at_limit(shift, "SELECT count(*) FROM moves WHERE origin = ?", change.from))
        return FAIL(error, "you have reached the limit of %d requests in %d days", MAX_MOVES,
                    MOVE_DAYS);
    if (!address_check(change.to, error))
        return 0;
    CHANGE(shift->store, "INSERT INTO moves VALUES (NULL, ?, '', ?, ?, '')", TEXT(change.from),
           NUMBER(shift->now), NUMBER(CLOSED));

    gint64 move = store_last_id(shift->store);
    if (is_at_limit(shift, "SELECT count(*) FROM moves WHERE destination = ?", change.to))
        return FAIL(error, "I write to one new address at most %d times in %d days", MAX_MOVES,
                    MOVE_DAYS);
    return check_readdressing(shift, change, error) ? move : 0;
}

static void ask_to_move(struct hearing *hearing, const char *address)
{
    g_autoptr(GError) error = NULL;
    struct readdressing change = {NO_SERIES, hearing->player->address, address};

    /* It may be no more than a line of their signature. */
    if (address_equal(address, change.from)) {
        NOTE(hearing, "%s is the address that I have for you already.", change.from);
        return;
    }

    gint64 move = admit_move(hearing->shift, change, &error);
    if (move)
        ask_both_addresses(hearing, move, address);
    else
        refuse_move(hearing, error->message);
}

/* It does not say where to: whoever has this mailbox now has its tokens, and lacks only that. */
static void tell_old_address(struct shift *shift, const char *address, const char *what)
{
    OWNED(report) letter = report_new(g_strdup("Your games have moved to another address"));

    story_paragraph(letter->story,
                    "%s. I will take no more orders for them from here. If that is wrong, tell "
                    "the host%s%s.",
                    what, shift->office->host ? ", at " : "",
                    shift->office->host ? shift->office->host : "");
    write_to_address(shift, address, letter);
}

/* The rest of the hearing is with the new address, wherever its mail came from. */
static void follow_move(struct hearing *hearing, const char *address)
{
    player_free(hearing->player);
    hearing->player = player_load(hearing->shift, address);
    if (hearing->ticket) {
        g_free(hearing->ticket->address);
        hearing->ticket->address = g_strdup(address);
    }
}

static void complete_move(struct hearing *hearing, const struct move *move)
{
    g_autoptr(GError) error = NULL;
    struct readdressing change = {NO_SERIES, move->origin, move->destination};

    close_moves_from(hearing->shift, move->origin);
    if (!check_readdressing(hearing->shift, change, &error)) {
        refuse_move(hearing, error->message);
        return;
    }
    tell_old_address(hearing->shift, move->origin,
                     "As you asked and confirmed, your games have moved to your new address");
    readdress(hearing->shift, change, hearing->stored);
    follow_move(hearing, move->destination);
    hearing->flag = "Address changed.";
    NOTE(hearing, "Your games and settings have moved to %s. From now on, write from there.",
         move->destination);
}

static void agree_to_move(struct hearing *hearing, const struct move *move, enum stage side)
{
    unsigned stage = move->stage | side;

    CHANGE(hearing->shift->store, "UPDATE moves SET stage = ? WHERE id = ?", NUMBER(stage),
           NUMBER(move->id));
    if (stage == (OLD_AGREES | NEW_AGREES))
        complete_move(hearing, move);
    else if (side == OLD_AGREES)
        NOTE(hearing, "Confirmed from here. Now answer the letter that I sent to %s.",
             move->destination);
    else
        NOTE(hearing, "Confirmed from here. Now reply from your old address, with the code that I "
                      "sent there. If you cannot, ask your organiser or the host.");
}

#define NO_MOVE "no change is waiting to be confirmed. Ask again from the old address"

/* A code has one try, so it cannot be guessed at. */
static void confirm_move(struct hearing *hearing, const char *code)
{
    const char *address = hearing->player->address;
    OWNED(move) move = open_move(hearing->shift, OPEN_MOVES "origin = ?", TEXT(address));

    if (!move) {
        refuse_move(hearing, NO_MOVE);
    } else if (!g_ascii_isdigit(*code)) {
        refuse_move(hearing, "put the code that I sent you after \"confirm address\"");
    } else if (!g_str_equal(code, move->code)) {
        close_moves_from(hearing->shift, address);
        refuse_move(hearing, "that is not the code that I sent last. Ask again for a new one");
    } else {
        agree_to_move(hearing, move, OLD_AGREES);
    }
}

void run_moving_errands(struct hearing *hearing, char *const *errands)
{
    if (errands[ERRAND_CONFIRM_ADDRESS])
        confirm_move(hearing, errands[ERRAND_CONFIRM_ADDRESS]);
    else if (errands[ERRAND_ADDRESS])
        ask_to_move(hearing, errands[ERRAND_ADDRESS]);
}

void obey_mover(struct hearing *hearing, const char *text)
{
    OWNED(move) move =
        open_move(hearing->shift, OPEN_MOVES "id = ?", NUMBER(hearing->ticket->subject));
    OWNED(orders) orders = orders_read(NULL, 0, text, strlen(text), NULL);
    OWNED(report) letter = report_new(NULL);

    if (!move || !address_equal(move->destination, hearing->ticket->address)) {
        answer_with_refusal(hearing, "the request has ended",
                            "That change of address has been made, replaced or left too long. To "
                            "make another, ask from the address that the games are at.");
    } else if (!orders ||
               !(orders->errands[ERRAND_CONFIRM_ADDRESS] || orders->errands[ERRAND_CONFIRM])) {
        NOTE(hearing, "To have a player's games sent to this address, reply with this line:");
        note_orders(hearing, "confirm address");
        answer_with_ticket_help(hearing, letter);
    } else {
        agree_to_move(hearing, move, NEW_AGREES);
        answer_with_letter(hearing, hearing->flag ? hearing->flag : "Confirmed.",
                           "your new address", letter);
    }
}

static bool check_has_a_place(struct shift *shift, struct readdressing change, GError **error)
{
    OWNED(rows) rows = SELECT(shift->store,
                              "SELECT 1 FROM members WHERE address = ?1 AND ?2 IN (0, series) "
                              "UNION ALL SELECT 1 FROM seats CROSS JOIN games ON id = game "
                              "WHERE address = ?1 AND ?2 IN (0, series) "
                              "UNION ALL SELECT 1 FROM tickets WHERE address = ?1 AND ?2 = 0",
                              TEXT(change.from), NUMBER(change.series));

    return rows_next(rows) || FAIL(error, "nobody %s has the address %s",
                                   change.series ? "there" : "in this office", change.from);
}

bool move_address(struct shift *shift, gint64 series, const char *from, const char *to,
                  GError **error)
{
    struct readdressing change = {series, from, to};

    if (!check_has_a_place(shift, change, error) || !check_readdressing(shift, change, error))
        return false;

    OWNED(series) within = series ? series_load(shift, series, NULL) : NULL;
    g_autofree char *what =
        g_strdup_printf("The %s has moved your games%s%s to", within ? "organiser" : "host",
                        within ? " in " : "", within ? within->title : "");
    g_autofree char *farewell = g_strconcat(what, " another address", NULL);
    OWNED(report) welcome = report_new(g_strdup("Your games have moved to this address"));

    tell_old_address(shift, from, farewell);
    if (!series)
        close_moves_from(shift, from);
    story_paragraph(welcome->story,
                    "%s this address. From now on, write from here. A letter follows for each game "
                    "that is in play.",
                    what);
    write_to_address(shift, to, welcome);
    readdress(shift, change, NULL);
    return true;
}
