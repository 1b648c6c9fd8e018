/* A mail that has come in: who it claims to be from, what sort it is, and what was typed. */
#pragma once

#include "idioms/failure.h"
#include "idioms/owned.h"
#include "mailer/reading/extent.h"
#include "mailer/reading/mail_sort.h"
#include "mailer/reading/unready.h"

struct incoming {
    char *from;       /* the bare address, if there is exactly one and it is plain; else NULL */
    char *message_id; /* or NULL */
    char *subject;    /* in UTF-8; NULL if not even the headers can be read */
    enum mail_sort sort;

    /*
     * Strings in which a token of ours may stand, the likeliest first: the recipients, In-Reply-To,
     * the subject, References from the last; for a bounce, those of the letter that it returns too.
     */
    GPtrArray *clues;

    /* Which limit the mail is past, or why else its body cannot be read; NULL if it can. */
    char *trouble;

    struct body *body; /* NULL if there is trouble */
};

/*
 * No mail makes it fail: of one that is too big or too deep, as much of the headers is read as is
 * safe. It fails only in the domain UNREADY, when the umpire lacks the means to read this one.
 */
struct incoming *incoming_read(GBytes *raw, GError **error);

/* The same for the content that an S/MIME signature covers. */
struct incoming *incoming_read_signed(GBytes *content, GError **error);

void incoming_free(struct incoming *mail);
DEFINE_OWNED(incoming, incoming_free)

/* Fails as incoming_read would for a mail that has any. */
bool incoming_can_read_html(GError **error);

/*
 * What the sender typed, in UTF-8: no quotes, "wrote:" lines or client's signature. `sent` may be
 * NULL, or hold the texts of letters that the mail may be quoting. Those are cut out however they
 * are quoted or rewrapped, but an order that was pasted from one of them stays. Fails if there is
 * too much text to search.
 */
char *incoming_typed_text(const struct incoming *mail, const GPtrArray *sent, GError **error);

/* The first attachment whose name has this ending, in a mail or one that it forwards; or NULL. */
GBytes *incoming_attachment(const struct incoming *mail, const char *ending);
