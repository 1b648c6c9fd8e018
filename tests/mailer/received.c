#include "tests/mailer/received.h"

#include <string.h>

struct incoming *received(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_autoptr(GBytes) raw = g_bytes_new_take(text, strlen(text));
    return incoming_read(raw, NULL);
}

void assert_mail_says(const char *raw, const char *typed)
{
    OWNED(incoming) mail = received("%s", raw);
    assert_null(mail->trouble);
    assert_int_equal(mail->sort, BY_A_PERSON);

    g_autofree char *text = incoming_typed_text(mail, NULL, NULL);
    assert_string_equal(text, typed);
}

void assert_text_says(const char *text, const char *typed)
{
    g_autofree char *raw =
        g_strconcat(FROM_ANN "Content-Type: text/plain; charset=utf-8\n\n", text, NULL);
    assert_mail_says(raw, typed);
}

void assert_html_says(const char *html, const char *typed)
{
    g_autofree char *raw =
        g_strconcat(FROM_ANN "Content-Type: text/html; charset=utf-8\n\n", html, NULL);
    assert_mail_says(raw, typed);
}

bool has_clue(const struct incoming *mail, const char *text)
{
    for (guint i = 0; i < mail->clues->len; i++)
        if (strstr(mail->clues->pdata[i], text))
            return true;
    return false;
}
