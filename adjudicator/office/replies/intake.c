#include "office/replies/intake.h"

#include "mailer/address.h"
#include "office/games/clocks.h"
#include "office/host/probe.h"
#include "office/league/applicants.h"
#include "office/life/absence.h"
#include "office/players.h"
#include "office/post/letters.h"
#include "office/replies/reply.h"

#include <string.h>

enum { NOTICE_INTERVAL = DAY, MAX_TOKENS_TRIED = 32 };

/* What a mail's tokens lay claim to. */
struct claim {
    bool genuine; /* the office made the token */
    struct reply_token token;
    gint64 game;   /* NO_GAME if the office does not have it */
    char *address; /* that the seat or the ticket is registered to */
};

static bool is_to_ticket(const struct claim *claim)
{
    return claim->genuine && claim->token.seat == TICKET_SEAT;
}

static struct claim claim_to_ticket(struct shift *shift, const struct reply_token *token)
{
    OWNED(ticket) ticket = ticket_tagged(shift, &token->game);

    return (struct claim){true, *token, NO_GAME, ticket ? g_strdup(ticket->address) : NULL};
}

/* A token from before the seat changed hands is nobody's. */
static struct claim claim_to_seat(struct shift *shift, const struct reply_token *token)
{
    struct claim claim = {true, *token, game_tagged(shift, &token->game)};
    OWNED(rows) rows = SELECT(
        shift->store, "SELECT address FROM seats WHERE game = ? AND seat = ? AND held_from <= ?",
        NUMBER(claim.game), NUMBER(token->seat), NUMBER(token->turn));

    claim.address = rows_next(rows) ? g_strdup(rows_text(rows, 0)) : NULL;
    return claim;
}

static bool is_senders(const struct claim *claim, const struct incoming *mail)
{
    return claim->address && mail->from && address_equal(claim->address, mail->from);
}

/* The likeliest token that is the sender's own; failing that, the likeliest. */
static struct claim best_claim(struct shift *shift, const struct incoming *mail)
{
    struct claim best = {0};
    struct reply_token token;
    int tried = 0;

    for (guint i = 0; i < mail->clues->len; i++) {
        const char *rest = mail->clues->pdata[i];

        while (!is_senders(&best, mail) && tried < MAX_TOKENS_TRIED &&
               (rest = token_find(shift->office->keyring, rest, &token))) {
            struct claim claim =
                (token.seat == TICKET_SEAT ? claim_to_ticket : claim_to_seat)(shift, &token);
            bool better = tried++ == 0 || is_senders(&claim, mail);

            g_free(better ? best.address : claim.address);
            best = better ? claim : best;
        }
    }
    return best;
}

/* Anybody can put a player's address in a From line, so these go rarely, and never to that line. */
static void send_notice(struct shift *shift, const char *address, const char *why)
{
    g_autofree char *registered = address ? registered_address(shift, address) : NULL;
    OWNED(player) player = registered ? player_load(shift, registered) : NULL;

    if (!player || ABS(shift->now - player->noticed) < NOTICE_INTERVAL)
        return;
    player->noticed = shift->now;
    player_save(shift, player);

    OWNED(report) notice = report_new(g_strdup("Not played. I could not take a mail"));
    g_autofree char *games = games_of_player(shift, registered);
    story_paragraph(notice->story, "%s Nothing was played.", why);
    story_paragraph(notice->story,
                    "To give orders, reply to the game's latest letter, from %s, and leave its "
                    "subject as it is.",
                    registered);
    story_paragraph(notice->story, "%s", games);
    story_paragraph(notice->story, "I send a notice like this at most once a day.");
    write_to_address(shift, registered, notice);
}

static void turn_away(struct shift *shift, const struct claim *claim, const struct incoming *mail)
{
    if (claim->address && claim->game) {
        shift_log(shift, claim->game, "A mail with seat %d's token came from another address.",
                  claim->token.seat);
        send_notice(shift, claim->address,
                    "A reply to one of your letters came from an address that is not yours.");
    }
    send_notice(shift, mail->from,
                "A mail from your address was not a reply to any letter of yours.");
}

static void report_unknown_game(struct shift *shift, const struct claim *claim,
                                const struct incoming *mail)
{
    g_autofree char *key = tag_to_text(&claim->token.game);

    report_trouble(shift, NO_GAME, key, 0,
                   "%s has answered a letter of a game that this office began, but no longer has. "
                   "Ask for their latest letter, and give it to \"pennypost import\".",
                   mail->from ? mail->from : "Somebody");
    send_notice(shift, mail->from,
                "You wrote about a game that the umpire has lost. The host has been told.");
}

/* The office has been put back to an old backup, and the players know more than it does. */
static void pause_game(struct shift *shift, struct stored_game *stored,
                       const struct reply_token *token, const char *holder)
{
    stored->health = PAUSED;
    stored->latest_turn = token->turn;
    report_trouble(
        shift, stored->id, "health", 0,
        "I have paused %s: I have its turn %d, but %s holds a letter of turn %d. Ask for that "
        "letter, and give it to \"pennypost import\"; or go on from my copy with \"pennypost "
        "resume %s\".",
        stored->name, game_turn(stored->game), holder, token->turn, stored->name);
}

static void hear_seat(struct shift *shift, const struct claim *claim, const struct incoming *mail,
                      GBytes *raw)
{
    OWNED(stored_game) stored = stored_game_load_or_set_aside(shift, claim->game);

    if (!stored) {
        send_notice(shift, claim->address,
                    "The umpire's copy of a game of yours is damaged. The host has been told.");
        return;
    }
    if (claim->token.turn > MAX(stored->latest_turn, game_turn(stored->game)))
        pause_game(shift, stored, &claim->token, claim->address);
    act_on_reply(shift, stored, &claim->token, mail, raw);
    stored_game_save(shift, stored);
}

static bool is_of_a_lost_turn(struct shift *shift, const struct claim *claim)
{
    return SELECTS_ANY(shift->store,
                       "SELECT 1 FROM games WHERE id = ? AND max(turn, latest_turn) < ?",
                       NUMBER(claim->game), NUMBER(claim->token.turn));
}

/* What the office has lost may include a substitution, or a change of address. */
static void hear_stranger_to_seat(struct shift *shift, const struct claim *claim,
                                  const struct incoming *mail)
{
    OWNED(stored_game) stored = stored_game_load_or_set_aside(shift, claim->game);

    if (!stored)
        return;
    pause_game(shift, stored, &claim->token, mail->from ? mail->from : "somebody");
    stored_game_save(shift, stored);
}

/* A bounce of a letter that the seat has since answered is stale. */
static void hear_bounce(struct shift *shift, const struct claim *claim)
{
    OWNED(stored_game) stored = stored_game_load_or_set_aside(shift, claim->game);

    if (!stored || stored->game->play->view.over ||
        claim->token.turn < stored->chairs[claim->token.seat].live_from)
        return;
    clock_note_bounce(shift, stored, claim->token.seat, "it came back");
    stored_game_save(shift, stored);
}

/*
 * A mail that comes twice by different roads has different Received lines, but is the same mail.
 * These hashes are kept for ever, so what goes into them must not change.
 */
static struct digest identity_of(const struct claim *claim, const struct incoming *mail,
                                 GBytes *raw)
{
    bool is_known = mail->message_id && is_senders(claim, mail) && !mail->trouble;
    g_autofree char *text = is_known ? incoming_typed_text(mail, NULL, NULL) : NULL;
    if (!text)
        return digest_of(g_bytes_get_data(raw, NULL), g_bytes_get_size(raw));

    /* A ticket belongs to no game, so only its tag tells it from another. */
    g_autofree char *ticket = is_to_ticket(claim) ? tag_to_text(&claim->token.game) : g_strdup("");
    g_autofree char *whole =
        g_strdup_printf("%" G_GINT64_FORMAT " %d %d\n%s\n%s%s", claim->game, claim->token.seat,
                        claim->token.turn, mail->message_id, text, ticket);
    return digest_of(whole, strlen(whole));
}

static void hear_machine(struct shift *shift, const struct claim *claim, enum mail_sort sort)
{
    if (!claim->address)
        return;
    if (sort == A_BOUNCE)
        hear_bounce(shift, claim);
    else
        shift_log(shift, claim->game, "An automatic mail for seat %d was passed over.",
                  claim->token.seat);
}

static void hear_ticket(struct shift *shift, const struct claim *claim, const struct incoming *mail,
                        GBytes *raw)
{
    OWNED(ticket) ticket = ticket_tagged(shift, &claim->token.game);

    if (ticket && mail->sort == A_BOUNCE) {
        ticket->has_bounced = true;
        ticket_save(shift, ticket);
    } else if (mail->sort != BY_A_PERSON) {
        return;
    } else if (ticket && is_senders(claim, mail)) {
        act_on_ticket(shift, ticket, mail, raw);
        ticket_save(shift, ticket);
    } else if (!hear_applicant(shift, mail)) {
        turn_away(shift, claim, mail);
    }
}

/* Whether a bounce is of a letter that went to an address which its reader has since left. */
static bool is_from_old_address(struct shift *shift, const struct claim *claim,
                                const struct incoming *mail)
{
    OWNED(rows) rows =
        SELECT(shift->store,
               "SELECT address FROM letters WHERE game = ? AND seat = ? UNION "
               "SELECT address FROM letters WHERE ticket = (SELECT id FROM tickets WHERE tag = ?)",
               NUMBER(claim->game), NUMBER(claim->token.seat), STRUCT(claim->token.game));

    while (rows_next(rows)) {
        const char *address = rows_text(rows, 0);

        if (!address_equal(address, claim->address) &&
            g_ptr_array_find_with_equal_func(mail->clues, address, g_str_equal, NULL))
            return true;
    }
    return false;
}

static void sort_mail(struct shift *shift, const struct claim *claim, const struct incoming *mail,
                      GBytes *raw)
{
    if (mail->sort == A_BOUNCE && claim->address && is_from_old_address(shift, claim, mail))
        shift_log(shift, claim->game, "A bounce from a former address was passed over.");
    else if (claim->genuine && claim->token.seat == 0 && mail->sort != A_BOUNCE)
        probe_end(shift, &claim->token);
    else if (is_to_ticket(claim))
        hear_ticket(shift, claim, mail, raw);
    else if (mail->sort != BY_A_PERSON)
        hear_machine(shift, claim, mail->sort);
    else if (is_senders(claim, mail))
        hear_seat(shift, claim, mail, raw);
    else if (is_of_a_lost_turn(shift, claim))
        hear_stranger_to_seat(shift, claim, mail);
    else if (claim->genuine && claim->token.seat && !claim->game)
        report_unknown_game(shift, claim, mail);
    else if (!hear_applicant(shift, mail))
        turn_away(shift, claim, mail);
}

void hear_mail(struct shift *shift, GBytes *raw)
{
    GError *error = NULL;
    OWNED(incoming) mail = incoming_read(raw, &error);

    if (!mail) {
        store_spoil(shift->store, error);
        return;
    }

    struct claim claim = best_claim(shift, mail);
    struct digest identity = identity_of(&claim, mail, raw);
    if (CHANGE(shift->store, "INSERT OR IGNORE INTO handled VALUES (?)", STRUCT(identity)))
        sort_mail(shift, &claim, mail, raw);
    else if (claim.game && is_senders(&claim, mail))
        shift_log(shift, claim.game, "A mail from seat %d came again, and was passed over.",
                  claim.token.seat);
    g_free(claim.address);
}

bool take_in(struct shift *shift, GBytes *raw, GError **error)
{
    if (!begin_booked_holidays(shift, error))
        return false;
    store_begin(shift->store);
    hear_mail(shift, raw);
    return store_commit(shift->store, error);
}
