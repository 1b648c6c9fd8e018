#include "mailer/address.h"
#include "mailer/composing/letter.h"
#include "tests/mailer/parsed_letter.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

static const char attached[] = "\0\xff\r\n.\nFrom here";

static GBytes *mime_of(const char *to, const char *subject, const char *text, bool fixed,
                       GError **error)
{
    g_autoptr(GArray) body = passages_new();
    struct passage passage = {g_strdup(text), fixed};
    g_array_append_val(body, passage);

    g_autoptr(GBytes) content = g_bytes_new_static(attached, sizeof attached);
    struct letter letter = {
        .from = "umpire@example.org",
        .to = to,
        .subject = subject,
        .date = 1801396800,
        .body = body,
        .attachment = {"smog.game", content},
    };
    return letter_to_mime(&letter, error);
}

/* Whatever it is given, a letter must be fit for any server: short lines of ASCII. */
static struct parsed_letter *sent(const char *subject, const char *text, bool fixed)
{
    g_autoptr(GBytes) mime = mime_of("ann@example.org", subject, text, fixed, NULL);
    g_autofree char *raw = g_strndup(g_bytes_get_data(mime, NULL), g_bytes_get_size(mime));
    assert_true(g_str_is_ascii(raw));

    g_auto(GStrv) lines = g_strsplit(raw, "\n", -1);
    for (char **line = lines; *line; line++)
        assert_in_range(strlen(*line), 0, 998);
    return parsed_letter_of(mime);
}

static char *repeated(const char *words, int times, const char *end)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < times; i++)
        g_string_append(text, words);
    return g_string_free(g_string_append(text, end), FALSE);
}

static void a_letter_reads_back_as_it_was_written(void **state G_GNUC_UNUSED)
{
    OWNED(parsed_letter) letter = sent("Your move. A mêlée", "A mêlée.\n\nTwo.\n", false);
    assert_string_equal(parsed_header(letter, "From"), "umpire@example.org");
    assert_string_equal(parsed_header(letter, "To"), "ann@example.org");
    assert_string_equal(parsed_header(letter, "Subject"), "Your move. A mêlée");
    assert_string_equal(parsed_header(letter, "Date"), "Sun, 31 Jan 2027 12:00:00 +0000");
    assert_string_equal(parsed_header(letter, "Auto-Submitted"), "auto-generated");
    assert_string_equal(letter->text, "A mêlée.\n\nTwo.\n");
    assert_string_equal(letter->attachment_name, "smog.game");
    assert_int_equal(g_bytes_get_size(letter->attachment), sizeof attached);
    assert_memory_equal(g_bytes_get_data(letter->attachment, NULL), attached, sizeof attached);
}

static void text_in_any_script_is_quoted_printable(void **state G_GNUC_UNUSED)
{
    g_autofree char *prose = repeated("Удачи тебе, ", 40, "друг.\n");
    g_autoptr(GBytes) mime = mime_of("ann@example.org", "Chat", prose, false, NULL);
    OWNED(parsed_letter) letter = parsed_letter_of(mime);

    assert_non_null(g_strstr_len(g_bytes_get_data(mime, NULL), (gssize)g_bytes_get_size(mime),
                                 "Content-Transfer-Encoding: quoted-printable"));
    assert_string_equal(letter->text, prose);
}

static void two_letters_never_share_an_id(void **state G_GNUC_UNUSED)
{
    OWNED(parsed_letter) one = sent("Same", "Same\n", false);
    OWNED(parsed_letter) other = sent("Same", "Same\n", false);
    assert_true(g_str_has_suffix(parsed_header(one, "Message-Id"), "@example.org>"));
    assert_string_not_equal(parsed_header(one, "Message-Id"), parsed_header(other, "Message-Id"));
}

static void a_subject_cannot_start_a_header(void **state G_GNUC_UNUSED)
{
    OWNED(parsed_letter) broken = sent("Honk\r\nBcc: eve@example.org", "Text\n", false);
    assert_null(parsed_header(broken, "Bcc"));
    assert_null(strpbrk(parsed_header(broken, "Subject"), "\r\n"));

    OWNED(parsed_letter) encoded = sent("=?utf-8?q?a=0D=0Ab?=", "Text\n", false);
    assert_null(strpbrk(parsed_header(encoded, "Subject"), "\r\n"));
}

static void prose_is_wrapped_and_joins_up_again(void **state G_GNUC_UNUSED)
{
    g_autofree char *prose = repeated("From a mêlée >  Jack -- ran ", 40, "off.\n");
    OWNED(parsed_letter) letter = sent("Prose", prose, false);
    assert_string_equal(letter->text, prose);

    g_auto(GStrv) lines = g_strsplit(letter->flowed, "\n", -1);
    for (char **line = lines; *line; line++) {
        assert_in_range(g_utf8_strlen(*line, -1), 0, 73);
        assert_false(g_str_has_prefix(*line, "From "));
    }
}

static void a_word_too_long_for_a_line_is_kept_whole(void **state G_GNUC_UNUSED)
{
    g_autofree char *word = repeated("honk", 1000, " twice\n");
    g_autofree char *prose = g_strconcat("-- ", word, NULL);
    OWNED(parsed_letter) letter = sent("Long", prose, false);
    assert_string_equal(letter->text, prose);
    assert_false(g_str_has_prefix(letter->flowed, "-- \n"));
}

static void orders_are_never_broken_or_joined(void **state G_GNUC_UNUSED)
{
    g_autofree char *order = repeated("attack Jack or ", 10, "wait\n");
    g_autofree char *orders = g_strconcat("Honk: wait  \n", order, NULL);
    g_autofree char *wanted = g_strconcat("Honk: wait\n", order, NULL);
    OWNED(parsed_letter) letter = sent("Orders", orders, true);
    assert_string_equal(letter->flowed, wanted);
}

static void a_picture_is_straight_whether_or_not_it_is_unstuffed(void **state G_GNUC_UNUSED)
{
    OWNED(parsed_letter) letter = sent("Map", " 9 .#.\n\n10 . .\n", true);
    assert_string_equal(letter->flowed, "  9 .#.\n\n 10 . .\n");
    assert_string_equal(letter->text, " 9 .#.\n\n10 . .\n");
}

static void ordinary_addresses_are_accepted(void **state G_GNUC_UNUSED)
{
    const char *good[] = {"a@b.c", "O'Neil+smog@mail.example-2.org", "first.last@localhost"};
    for (size_t i = 0; i < G_N_ELEMENTS(good); i++)
        assert_true(address_check(good[i], NULL));
}

static void no_letter_goes_to_a_doubtful_address(void **state G_GNUC_UNUSED)
{
    g_autofree char *too_long = repeated("a", 65, "@example.org");
    const char *bad[] = {
        "",       "ann",     "@b.c",     "a@",          "a@b@c",         "a..b@c.d",
        "a@b.c.", "a@-b.c",  "a b@c.d",  "Ann <a@b.c>", "a@b.c, d@e.f",  "\"a\"@b.c",
        "é@b.c",  "a@b.c\n", "\xff@b.c", too_long,      "a@b.c\r\nDATA",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
        g_autoptr(GError) error = NULL;
        assert_null(mime_of(bad[i], "Subject", "Text\n", false, &error));
        assert_non_null(strstr(error->message, "mail address"));
        assert_null(strpbrk(error->message, "\r\n"));
    }
}

static void an_address_in_a_link_is_unescaped(void **state G_GNUC_UNUSED)
{
    g_autofree char *name = NULL;
    g_autofree char *address = address_read("mailto:ann%2Bsmog@example.org?body=x", &name, NULL);

    assert_string_equal(address, "ann+smog@example.org");
    assert_null(address_read("mailto:ann%0D%0A@example.org", &name, NULL));
    assert_null(address_read("mailto:ann%00@example.org", &name, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_letter_reads_back_as_it_was_written),
        cmocka_unit_test(text_in_any_script_is_quoted_printable),
        cmocka_unit_test(two_letters_never_share_an_id),
        cmocka_unit_test(a_subject_cannot_start_a_header),
        cmocka_unit_test(prose_is_wrapped_and_joins_up_again),
        cmocka_unit_test(a_word_too_long_for_a_line_is_kept_whole),
        cmocka_unit_test(orders_are_never_broken_or_joined),
        cmocka_unit_test(a_picture_is_straight_whether_or_not_it_is_unstuffed),
        cmocka_unit_test(ordinary_addresses_are_accepted),
        cmocka_unit_test(no_letter_goes_to_a_doubtful_address),
        cmocka_unit_test(an_address_in_a_link_is_unescaped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
