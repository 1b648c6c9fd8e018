#include "tests/mailer/received.h"

#include <string.h>

#define HTML "Content-Type: text/html\n\n"
#define MIXED "Content-Type: multipart/mixed; boundary=b\n\n"

static char *repeated(const char *before, const char *text, int count, const char *after)
{
    GString *out = g_string_new(before);
    for (int i = 0; i < count; i++)
        g_string_append(out, text);
    return g_string_free(g_string_append(out, after), FALSE);
}

static void assert_trouble(const struct incoming *mail, const char *limit)
{
    assert_non_null(mail->trouble);
    assert_non_null(strstr(mail->trouble, limit));
    assert_null(mail->body);
    assert_string_equal(mail->from, "ann@example.org");
    assert_true(has_clue(mail, "Your move"));
}

/* The entity is refused both as a mail's own body and in a mail that is attached. */
static void assert_past(const char *entity, const char *limit)
{
    OWNED(incoming) mail = received(FROM_ANN "%s", entity);
    assert_trouble(mail, limit);

    OWNED(incoming) outer = received(FROM_ANN "Content-Type: message/rfc822\n\n%s", entity);
    assert_trouble(outer, limit);
}

static void assert_limit(const char *before, const char *text, int most, const char *after,
                         const char *limit)
{
    g_autofree char *within = repeated(before, text, most, after);
    OWNED(incoming) mail = received(FROM_ANN "%s", within);
    assert_null(mail->trouble);

    g_autofree char *past = repeated(before, text, most + 1, after);
    assert_past(past, limit);
}

static void a_mail_over_64_mib_is_refused_but_its_sender_is_known(void **state G_GNUC_UNUSED)
{
    char *text = g_strnfill(MAX_MAIL_SIZE + 1, '\n');
    memcpy(text, FROM_ANN, sizeof FROM_ANN - 1);
    g_autoptr(GBytes) raw = g_bytes_new_take(text, MAX_MAIL_SIZE + 1);
    OWNED(incoming) mail = incoming_read(raw, NULL);
    assert_trouble(mail, "64 MiB");
}

static void a_mail_may_have_a_thousand_parts(void **state G_GNUC_UNUSED)
{
    assert_limit("Content-Type: multipart/mixed;\n boundary*0=a; boundary*1=b\n\n", "--ab \r\n\n",
                 1000, "--ab--\n", "parts");
}

static void lines_of_dashes_are_not_parts(void **state G_GNUC_UNUSED)
{
    g_autofree char *text = repeated("", "--x\n\n", 2000, "auto\n");
    assert_text_says(text, text);
}

static void parts_may_nest_32_deep(void **state G_GNUC_UNUSED)
{
    assert_limit("", "Content-Type: message/rfc822\n\n", 32, "Subject: core\n\n", "depth limit");
    assert_limit("", "Content-Type: multipart/mixed; boundary=b\n\n--b\n", 32, "\n", "depth limit");
}

static void a_header_may_be_16_kib_however_it_is_folded(void **state G_GNUC_UNUSED)
{
    assert_limit("Cc: ", "a:", 8190, "\n\n", "16 KiB");
    assert_limit("Cc: ", "\r\n a", 8190, "\n\n", "16 KiB");
}

static void a_long_header_is_found_in_a_digest(void **state G_GNUC_UNUSED)
{
    g_autofree char *digest =
        repeated("Content-Type: multipart/digest; boundary=b\n\n--b\n\nTo: ", "a:", 50000, "\n\n");
    assert_past(digest, "16 KiB");
}

/* In each, GMime finds a part where a plain reading of the mail does not. */
static void no_part_is_hidden_from_the_limits(void **state G_GNUC_UNUSED)
{
    g_autofree char *in_mid_line = repeated(MIXED, "x", 4000, "--b\n");
    g_autofree char *padded = repeated(MIXED "--b", " ", 9000, "x\n");
    const char *declared_twice = "Content-Type: multipart/digest; boundary=b\n\n"
                                 "--b\nContent-Type: a/b; boundary=b\n\n--b\n\n";
    const char *const openings[] = {
        in_mid_line,
        padded,
        "Content-Type: multipart/mixed; =?us-ascii?q?boundary=3Db?=\n\n--b\n",
        "Content-Type: multipart/mixed; boundary=\"\xe9\"\n\n--\xc3\xa9\n",
        declared_twice,
    };
    g_autofree char *header = repeated("X-Long: ", "a", 16 << 10, "\n\n");

    for (size_t i = 0; i < G_N_ELEMENTS(openings); i++) {
        g_autofree char *entity = g_strconcat(openings[i], header, NULL);
        assert_past(entity, "16 KiB");
    }
}

static void a_list_that_would_crash_gmime_may_stand_nowhere(void **state G_GNUC_UNUSED)
{
    assert_limit("\nTo :", "a:", 8190, "\n", "16 KiB");
}

static void addresses_and_encoded_words_are_limited_over_all_headers(void **state G_GNUC_UNUSED)
{
    g_autofree char *kibibyte = repeated("Cc:", "a@b,", 255, "\n");
    assert_limit("", kibibyte, 127, "\n", "128 KiB");
    assert_limit("", "X: =?koi8-r?q?a?= a*=koi8-r''a\n", 2500, "\n", "encoded words");
}

static void the_search_for_boundaries_is_limited(void **state G_GNUC_UNUSED)
{
    g_autofree char *declared = repeated("", "Content-Type: a/b; boundary=b\n", 1000, "\n");
    assert_limit(declared, "--x\n", 10000, "", "dashes");
}

static void a_flood_of_short_headers_is_refused(void **state G_GNUC_UNUSED)
{
    g_autofree char *flood = repeated("", "Xc: a@b\n", 200000, "\n");
    assert_past(flood, "headers");
}

static void html_has_limits_of_size_depth_and_attributes(void **state G_GNUC_UNUSED)
{
    assert_limit(HTML, "auto", 1 << 20, "", "4 MiB");
    assert_limit(HTML "<html><body>", "<div>", 512, "auto", "depth limit of 512");
    assert_limit(HTML "<!-- <a b=' --><p", " a='>'", 1000, ">auto", "attributes");
}

static void html_parts_are_limited_together(void **state G_GNUC_UNUSED)
{
    g_autofree char *part = repeated("--b\n" HTML "<!--", "four", (1 << 20) - 1, "\n");
    assert_limit(MIXED, part, 2, "--b--\n", "8 MiB");
}

static void html_may_have_a_thousand_kinds_of_tag(void **state G_GNUC_UNUSED)
{
    g_autoptr(GString) page = g_string_new(HTML);
    for (int i = 0; i < 1000; i++)
        g_string_append_printf(page, "</a%d>", i);
    assert_limit(page->str, "<b>", 0, "", "kinds of tag");
}

static void a_charset_cannot_swell_a_text_past_64_mib(void **state G_GNUC_UNUSED)
{
    g_autofree char *text = g_strnfill(MAX_MAIL_SIZE / 11, '\x82'); /* each makes 12 bytes */
    OWNED(incoming) mail = received(FROM_ANN "Content-Type: text/plain; charset=tscii\n\n%s", text);
    assert_trouble(mail, "64 MiB");
}

static void a_quote_may_be_of_any_length(void **state G_GNUC_UNUSED)
{
    g_autofree char *marked = repeated("status\n", "> Honk\n\n", 300000, "auto\n");
    assert_text_says(marked, "status\nauto\n");

    g_autofree char *unmarked =
        repeated("auto\n-----Original Message-----\n", "Honk\n", 300000, "");
    assert_text_says(unmarked, "auto\n");

    g_autofree char *blank = repeated("auto", "\n", 2000000, "");
    assert_text_says(blank, "auto\n");
}

static void other_text_is_searched_up_to_1_mib_and_never_cut_short(void **state G_GNUC_UNUSED)
{
    g_autofree char *within = repeated("", "a", (1 << 20) - 1, "\n");
    assert_text_says(within, within);

    g_autofree char *past = repeated("", "a", 1 << 20, "\n");
    g_autofree char *cut_at_a_quote =
        repeated("", "\n", (1 << 20) - 30, "ann@example.org wrote:\nand so on\n> x\nauto\n");
    const char *const texts[] = {past, cut_at_a_quote};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(GError) error = NULL;
        OWNED(incoming) mail = received(FROM_ANN "\n%s", texts[i]);
        assert_null(incoming_typed_text(mail, NULL, &error));
        assert_non_null(strstr(error->message, "1 MiB"));
    }
}

static void what_is_no_mail_is_trouble(void **state G_GNUC_UNUSED)
{
    static const char *const texts[] = {"", "\x89PNG and so on"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        OWNED(incoming) mail = received("%s", texts[i]);
        assert_non_null(strstr(mail->trouble, "not a mail"));
    }
}

static void a_damaged_mail_gives_trouble_or_valid_text(void **state G_GNUC_UNUSED)
{
    static const char whole[] =
        FROM_ANN "Message-ID: <1@x>\nContent-Type: multipart/mixed; boundary=b\n\n"
                 "--b\nContent-Type: text/plain; format=flowed; charset=latin1\n\nsay é \nOn "
                 "4.1.27 a@b.c wrote:\n> a\n"
                 "--b\nContent-Type: text/html\n\n<p "
                 "class='a'>&eacute;&#0;<blockquote>é</blockquote><!-- -->\n"
                 "--b\nContent-Type: message/rfc822\n\nTo: a@b\nContent-Type: text/plain; "
                 "name=a.txt\n\nauto\n"
                 "--b\nContent-Type: message/delivery-status\n\nAction: failed\nSubject: "
                 "=?utf-8?q?=FF?=\n--b--\n";
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 2000; round++) {
        char text[sizeof whole];
        memcpy(text, whole, sizeof whole);
        for (int i = 0; i < 6; i++)
            text[g_rand_int(random) % sizeof text] = (char)g_rand_int(random);

        g_autoptr(GBytes) raw = g_bytes_new(text, g_rand_int(random) % sizeof text);
        OWNED(incoming) mail = incoming_read(raw, NULL);
        g_autofree char *typed = incoming_typed_text(mail, NULL, NULL);
        assert_true(!mail->trouble != !mail->body);
        assert_true(g_utf8_validate(typed, -1, NULL));
    }
}

static void html_may_have_a_thousand_kinds_of_entity(void **state G_GNUC_UNUSED)
{
    g_autoptr(GString) page = g_string_new(FROM_ANN "Content-Type: text/html\n\n");

    for (int i = 0; i < 1000; i++)
        g_string_append_printf(page, "&e%d;", i);

    OWNED(incoming) within = received("%s&e0;", page->str);
    OWNED(incoming) past = received("%s&amp;", page->str);
    assert_null(within->trouble);
    assert_trouble(past, "kinds of entity");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mail_over_64_mib_is_refused_but_its_sender_is_known),
        cmocka_unit_test(a_mail_may_have_a_thousand_parts),
        cmocka_unit_test(lines_of_dashes_are_not_parts),
        cmocka_unit_test(parts_may_nest_32_deep),
        cmocka_unit_test(a_header_may_be_16_kib_however_it_is_folded),
        cmocka_unit_test(a_long_header_is_found_in_a_digest),
        cmocka_unit_test(no_part_is_hidden_from_the_limits),
        cmocka_unit_test(a_list_that_would_crash_gmime_may_stand_nowhere),
        cmocka_unit_test(addresses_and_encoded_words_are_limited_over_all_headers),
        cmocka_unit_test(the_search_for_boundaries_is_limited),
        cmocka_unit_test(a_flood_of_short_headers_is_refused),
        cmocka_unit_test(html_has_limits_of_size_depth_and_attributes),
        cmocka_unit_test(html_parts_are_limited_together),
        cmocka_unit_test(html_may_have_a_thousand_kinds_of_tag),
        cmocka_unit_test(a_charset_cannot_swell_a_text_past_64_mib),
        cmocka_unit_test(a_quote_may_be_of_any_length),
        cmocka_unit_test(other_text_is_searched_up_to_1_mib_and_never_cut_short),
        cmocka_unit_test(what_is_no_mail_is_trouble),
        cmocka_unit_test(a_damaged_mail_gives_trouble_or_valid_text),
        cmocka_unit_test(html_may_have_a_thousand_kinds_of_entity),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
