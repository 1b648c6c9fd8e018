#include "office/reply.h"

#include "office/clocks.h"
#include "office/obey.h"
#include "office/protection.h"
#include "office/turns.h"

static void read_and_obey(struct hearing *hearing, const struct incoming *mail)
{
    if (mail->trouble) {
        g_autofree char *why = g_strdup_printf("I did not read it, since %s.", mail->trouble);

        answer_with_refusal(hearing, "send a simpler mail", why);
        return;
    }

    g_autoptr(GPtrArray) sent =
        letters_quotable(hearing->shift, hearing->stored->id, &hearing->token);
    g_autofree char *text = incoming_typed_text(mail, sent);
    obey_text(hearing, text);
}

/* Of a signed mail, only what was signed is read. */
static void unseal_and_obey(struct hearing *hearing, const struct incoming *mail, GBytes *raw)
{
    g_autoptr(GError) error = NULL;
    OWNED(incoming) content = NULL;

    if (mail->trouble || check_signature(hearing, raw, &content, &error))
        read_and_obey(hearing, content ? content : mail);
    else
        answer_with_refusal(hearing, "check your S/MIME", error->message);
}

/* Returns how many mails the seat has sent today, with this one. */
static int count_mail(struct chair *chair, gint64 now)
{
    if (chair->day != now / DAY) {
        chair->day = (int)(now / DAY);
        chair->mails = 0;
        chair->patience_spent = 0;
    }
    return ++chair->mails;
}

static void refuse_flood(struct hearing *hearing)
{
    g_autofree char *why =
        g_strdup_printf("You have passed the limit of %d mails from one seat in a day. I will "
                        "neither read nor answer any more until midnight, UTC.",
                        MAX_MAILS_A_DAY);

    /* This has to be said, however many refusals have gone before it. */
    hearing->chair->patience_spent = 0;
    answer_with_refusal(hearing, "write again tomorrow", why);
}

void act_on_reply(struct shift *shift, struct stored_game *stored, const struct reply_token *token,
                  const struct incoming *mail, GBytes *raw)
{
    OWNED(hearing) hearing = hearing_open(shift, stored, token);
    int count = count_mail(hearing->chair, shift->now);

    if (count > MAX_MAILS_A_DAY + 1)
        return;
    hearing->chair->has_written = true;
    clock_clear_bounce(shift, stored, token->seat);

    if (count > MAX_MAILS_A_DAY)
        refuse_flood(hearing);
    else if (stored->health == PAUSED)
        answer_with_refusal(hearing, "the game is paused",
                            "My copy of this game is older than a letter that I have sent, so the "
                            "game is paused and no clock is running. The host has been told, and "
                            "may ask for your latest letter.");
    else
        unseal_and_obey(hearing, mail, raw);

    /* After a bounce the clock starts from a report, and the answer may not have been one. */
    if (clock_needs_report(hearing->chair))
        write_plain_report(shift, stored, token->seat, 0);
}
