#include "office/reply.h"

#include "keys/smime.h"
#include "office/clocks.h"
#include "office/errands.h"
#include "office/turns.h"

#include <string.h>

struct hearing {
    struct shift *shift;
    struct stored_game *stored;
    seat_id seat;
    struct chair *chair;
    int turn; /* of the token */
    struct errand_run run;
};

static const struct view *view_of(const struct hearing *hearing)
{
    return &hearing->stored->game->play->view;
}

static void refuse(struct hearing *hearing, const char *summary, const char *why)
{
    OWNED(report)
    report =
        report_new(g_strdup_printf("Not played. %s: %s", view_of(hearing)->rules->title, summary));
    g_auto(GStrv) paragraphs = g_strsplit(why, "\n\n", 0);

    report_preface(report, "Nothing was played, and no other seat was told anything.");
    for (char **paragraph = paragraphs; *paragraph; paragraph++) {
        bool is_mended_mail =
            paragraph > paragraphs && g_str_has_suffix(paragraph[-1], "send this:");

        g_string_append(story_begin(report->story, is_mended_mail ? BLOCK_ORDERS : BLOCK_PARAGRAPH),
                        *paragraph);
    }
    story_paragraph(report->story,
                    "Write above the quoted letter. You can also reply: help, status.");
    shift_log(hearing->shift, hearing->stored->id, "A mail from seat %d was refused: %s.",
              hearing->seat, summary);
    write_to_seat(hearing->shift, hearing->stored, hearing->seat, report, AN_ANSWER);
}

static void refuse_orders(struct hearing *hearing, const struct orders *orders, const GError *error)
{
    int faults = 0;

    for (guint i = 0; orders && i < orders->readings->len; i++)
        faults += reading_at(orders, i)->fault != NULL;

    g_autofree char *summary =
        faults > 0 ? g_strdup_printf("fix %d line%s", faults, plural(faults)) : NULL;
    refuse(hearing, summary ? summary : "see why", error->message);
}

/* The seat's report, beneath whatever it has to be told about this mail. */
static void answer_with_report(struct hearing *hearing, const char *heading, const char *help)
{
    OWNED(report) report = report_for(hearing->stored, hearing->seat, help);
    g_autofree char *subject = report->subject;

    report->subject = g_strconcat(heading, subject, NULL);
    for (guint i = 0; i < hearing->run.notes->len; i++)
        report_preface(report, "%s", (const char *)hearing->run.notes->pdata[i]);
    write_to_seat(hearing->shift, hearing->stored, hearing->seat, report, A_REPORT | AN_ANSWER);
}

static void note(struct hearing *hearing, const char *text)
{
    g_ptr_array_add(hearing->run.notes, g_strdup(text));
}

/* A code goes in a letter of its own, which has nothing secret in it and so can be read in clear.
 */
static void answer_with_code(struct hearing *hearing)
{
    OWNED(report) report = report_new(g_strdup("Please confirm"));

    for (guint i = 0; i < hearing->run.notes->len; i++)
        story_paragraph(report->story, "%s", (const char *)hearing->run.notes->pdata[i]);
    g_ptr_array_set_size(hearing->run.notes, 0);
    write_to_seat(hearing->shift, hearing->stored, hearing->seat, report,
                  AN_ANSWER | NOT_ENCRYPTED);
}

static void answer_blank(struct hearing *hearing, const struct orders *orders)
{
    if (++hearing->chair->blanks > MAX_BLANKS) {
        shift_log(hearing->shift, hearing->stored->id,
                  "Yet another mail from seat %d had no orders, and was not answered.",
                  hearing->seat);
        return;
    }
    note(hearing, "I found no orders above the quoted letter, so here is some help.");
    if (orders->readings->len > 0)
        g_ptr_array_add(
            hearing->run.notes,
            g_strdup_printf(
                "I took \"%s\" for chat. To send words to the table, begin them with \"say\".",
                reading_at(orders, 0)->typed));
    if (hearing->chair->blanks == MAX_BLANKS)
        note(hearing, "In case it is a machine that is writing, I will answer no more mails like "
                      "this today.");
    shift_log(hearing->shift, hearing->stored->id, "A mail from seat %d had no orders.",
              hearing->seat);
    answer_with_report(hearing, "", "");
}

static bool is_blank(const struct orders *orders)
{
    for (guint i = 0; i < orders->readings->len; i++) {
        if (reading_at(orders, i)->read_as || reading_at(orders, i)->fault)
            return false;
    }
    return true;
}

/* Takes out what a spent token may not do. Returns whether there was any. */
static bool return_late_orders(struct hearing *hearing, struct orders *orders)
{
    const struct chair *chair = hearing->chair;
    bool last_spent = hearing->turn >= chair->spent_from && hearing->turn < chair->live_from;

    if (hearing->turn >= chair->live_from && hearing->turn <= game_turn(hearing->stored->game))
        return false;

    g_autofree char *returned = orders_withhold(orders, !last_spent);
    if (!*returned)
        return false;
    note(hearing,
         "You answered an old letter: since it was written, you have moved or your deadline has "
         "passed. So I did not play these orders. If they still suit the position below, send them "
         "in "
         "reply to this letter.");
    note(hearing, returned);
    shift_log(hearing->shift, hearing->stored->id,
              "Orders from seat %d came under a spent token, and were returned.", hearing->seat);
    orders->asks_status = true;
    return true;
}

static void answer_check(struct hearing *hearing, const struct outlook *outlook,
                         struct orders *orders)
{
    g_autoptr(GError) error = NULL;
    OWNED(papers) papers = check_read_orders(outlook, orders, &error);

    if (!papers) {
        refuse_orders(hearing, orders, error);
        return;
    }

    OWNED(report) report = report_checking(outlook, papers);
    report_preface(report,
                   "Nothing was played. To play these orders, send them again without \"check\".");
    write_to_seat(hearing->shift, hearing->stored, hearing->seat, report, AN_ANSWER);
}

/* Returns whether the mail asks to resign, and has yet to confirm it. */
static bool hold_back_resignation(struct hearing *hearing, struct orders *orders)
{
    char **confirmed = &orders->errands[ERRAND_CONFIRM];
    bool confirms = *confirmed && (g_str_equal(*confirmed, "resign") ||
                                   (!**confirmed && hearing->chair->is_resigning));
    bool wishes = orders->resigns || confirms;

    if (confirms)
        g_clear_pointer(confirmed, g_free);
    orders->resigns =
        wishes && (view_of(hearing)->over || (confirms && hearing->chair->is_resigning));
    orders->asks_status |= wishes;
    return wishes && !orders->resigns;
}

static void decline(struct hearing *hearing)
{
    struct game *game = hearing->stored->game;
    struct turn_news news = {game->play->asks, .author = hearing->seat, .spends = true};

    if (hearing->chair->has_moved || view_of(hearing)->over) {
        refuse(hearing, "too late to decline",
               "A game can be declined only before you have played in it. To give one up, reply "
               "\"resign\".");
        return;
    }
    news.told = record_departure(game, (struct departure){hearing->seat, DECLINED});
    shift_log(hearing->shift, hearing->stored->id, "Turn %d: seat %d declined.", game_turn(game),
              hearing->seat);
    conclude_turn(hearing->shift, hearing->stored, news);
    answer_with_report(hearing, "", NULL);
}

static void obey(struct hearing *hearing, const struct outlook *outlook, struct orders *orders,
                 bool late)
{
    bool asks_for_report = orders->asks_status;
    bool resigning = hold_back_resignation(hearing, orders);
    g_autoptr(GError) error = NULL;
    struct receipt receipt;

    if (!play_orders(hearing->shift, hearing->stored, outlook, orders, &receipt, &error)) {
        refuse_orders(hearing, orders, error);
        return;
    }

    run_errands(&hearing->run, orders);
    if (hearing->run.offers_code)
        answer_with_code(hearing);
    if (resigning && !view_of(hearing)->over) {
        hearing->chair->is_resigning = true;
        note(hearing, "You have asked to resign, which cannot be undone. If you mean it, reply "
                      "with this line:");
        note(hearing, "confirm resign");
    }

    if (hearing->run.notes->len > 0 || receipt.help || asks_for_report)
        answer_with_report(hearing,
                           late        ? "Not played. "
                           : resigning ? "Resign? "
                                       : "",
                           help_wanted(&receipt));
    else if (receipt.played)
        write_plain_report(hearing->shift, hearing->stored, hearing->seat, AN_ANSWER);
}

static void read_and_obey(struct hearing *hearing, const char *text)
{
    g_autoptr(GError) error = NULL;
    OWNED(outlook) outlook = outlook_of(hearing->stored->game, hearing->seat);
    OWNED(orders) orders = orders_for(outlook, text, strlen(text), &error);

    if (!orders) {
        refuse_orders(hearing, NULL, error);
        return;
    }
    if (is_blank(orders)) {
        answer_blank(hearing, orders);
        return;
    }
    hearing->chair->blanks = 0;

    bool late = !orders->errands[ERRAND_CHECK] && return_late_orders(hearing, orders);
    if (orders->errands[ERRAND_CHECK])
        answer_check(hearing, outlook, orders);
    else if (orders->errands[ERRAND_DECLINE])
        decline(hearing);
    else
        obey(hearing, outlook, orders, late);
}

/* Of a signed mail, only what was signed is read. */
static void unseal_and_obey(struct hearing *hearing, const struct reply_token *token,
                            const struct incoming *mail, GBytes *raw)
{
    const struct player *player = hearing->run.player;
    OWNED(signed_mail) signed_mail = smime_verify(raw, player->address);
    OWNED(incoming) content = signed_mail ? incoming_read(signed_mail->content) : NULL;

    hearing->run.certificate = signed_mail ? signed_mail->certificate : NULL;
    if ((player->protection & SIGNED_ONLY) &&
        !(signed_mail && g_bytes_equal(signed_mail->certificate, player->certificate))) {
        refuse(hearing, "not signed",
               "You have asked me to take only mail that is signed with the certificate that you "
               "confirmed, and "
               "this was not. If you no longer have it, ask the host to forget it.");
    } else if (content && content->trouble) {
        refuse(hearing, "unreadable mail", content->trouble);
    } else {
        g_autoptr(GPtrArray) sent = letters_quotable(hearing->shift, hearing->stored->id, token);
        g_autofree char *text = incoming_typed_text(content ? content : mail, sent);

        read_and_obey(hearing, text);
    }
}

/* Returns how many mails the seat has sent today, with this one. */
static int count_mail(struct chair *chair, gint64 now)
{
    if (chair->day != now / DAY) {
        chair->day = (int)(now / DAY);
        chair->mails = chair->blanks = 0;
    }
    return ++chair->mails;
}

void act_on_reply(struct shift *shift, struct stored_game *stored, const struct reply_token *token,
                  const struct incoming *mail, GBytes *raw)
{
    OWNED(player) player = player_load(shift, stored->game->seats[token->seat].address);
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    struct hearing hearing = {shift,       stored,
                              token->seat, &stored->chairs[token->seat],
                              token->turn, {.shift = shift, .player = player, .notes = notes}};
    int count = count_mail(hearing.chair, shift->now);

    if (count > MAX_MAILS_A_DAY + 1)
        return;
    hearing.chair->has_written = true;
    clock_clear_bounce(shift, stored, token->seat);

    if (count > MAX_MAILS_A_DAY)
        refuse(&hearing, "too many mails",
               "You have passed the limit of 500 mails from one seat in a day. I will neither read "
               "nor answer "
               "any more until midnight, UTC.");
    else if (stored->health == PAUSED)
        refuse(
            &hearing, "the game is paused",
            "The umpire's copy of this game is older than a letter that it has sent, so the game "
            "is paused "
            "and no clock is running. The host has been told, and may ask for your latest letter.");
    else if (mail->trouble)
        refuse(&hearing, "unreadable mail", mail->trouble);
    else
        unseal_and_obey(&hearing, token, mail, raw);
}
