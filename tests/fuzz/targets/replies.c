/* An input is a raw mail, which may be quoting a letter of ours. */
#include "keys/token.h"
#include "mailer/address.h"
#include "mailer/incoming.h"
#include "tests/fuzz/positions.h"
#include "tests/fuzz/seeds.h"
#include "tests/fuzz/target.h"

#include <string.h>

#define HEADERS "From: Ann <ann@example.org>\nTo: umpire@example.org\nSubject: Re: orders\n"

static const char letter[] = "Round 2: give Honk his orders\n\n"
                             "Jack attacked Honk high, and Honk parried. It is now your move, and "
                             "you have until Thu 21 Jan, 18:00 GMT to make it.\n\n"
                             "Reply with this, or with orders of your own:\n\n"
                             "  Honk: attack Jack\n  Ticklenott: move to f4\n";

static void promise_typed_text(const struct incoming *mail, const GPtrArray *sent)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *typed = incoming_typed_text(mail, sent, &error);

    if (!promise_verdict(typed, error))
        return;
    g_assert_true(g_utf8_validate(typed, -1, NULL));
    g_assert_true(!*typed || g_str_has_suffix(typed, "\n"));
}

static bool attempt(const char *input, size_t size)
{
    g_autoptr(GBytes) raw = g_bytes_new_static(input, size);
    g_autoptr(GPtrArray) sent = g_ptr_array_new();
    OWNED(incoming) mail = incoming_read(raw, NULL);

    g_assert_true((mail->trouble == NULL) != (mail->body == NULL));
    if (mail->trouble)
        promise_printable(mail->trouble);
    g_assert_true(!mail->from || address_check(mail->from, NULL));
    g_assert_true(!mail->subject || g_utf8_validate(mail->subject, -1, NULL));
    g_assert_true(!mail->message_id || !strpbrk(mail->message_id, "\r\n"));
    for (guint i = 0; i < mail->clues->len; i++)
        g_assert_null(
            token_find(fuzzing_keyring(), mail->clues->pdata[i], &(struct reply_token){0}));

    promise_typed_text(mail, NULL);
    g_ptr_array_add(sent, (void *)letter);
    promise_typed_text(mail, sent);
    g_bytes_unref(incoming_attachment(mail, ".game"));
    return mail->body != NULL;
}

static void sow(GPtrArray *seeds)
{
    g_autoptr(GPtrArray) paths = paths_matching("samples/*/02-*.txt");
    g_auto(GStrv) lines = g_strsplit(letter, "\n", -1);
    g_autofree char *quoted = g_strjoinv("\n> ", lines);

    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *orders = text_of_file(paths->pdata[i]);

        sow_text(seeds, HEADERS "\n%s\nOn Monday, umpire@example.org wrote:\n> %s", orders, quoted);
        sow_text(seeds, HEADERS "\n%s\nSent from my phone\n\n%s", orders, letter);
        sow_text(seeds, HEADERS "Content-Type: text/html\n\n<pre>%s</pre><blockquote>%s", orders,
                 letter);
    }
}

const struct target replies_target = {"replies", attempt, sow,
                                      "{mailer/{,*/}*,tests/mailer/*_test}.c"};
