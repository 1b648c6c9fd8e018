#include "tests/mailer/received.h"

#include <string.h>

#define MULTIPART FROM_ANN "Content-Type: multipart/%s; boundary=b\n\n"

/* Each part is its Content-Type, an empty line and its content. */
static void assert_parts_say(const char *kind, const char *first, const char *second,
                             const char *typed)
{
    g_autofree char *raw = g_strdup_printf(
        MULTIPART "--b\nContent-Type: %s\n--b\nContent-Type: %s\n--b--\n", kind, first, second);
    assert_mail_says(raw, typed);
}

static void a_declared_charset_is_converted(void **state G_GNUC_UNUSED)
{
    assert_mail_says(FROM_ANN "Content-Type: text/plain; charset=windows-1252\r\n"
                              "Content-Transfer-Encoding: quoted-printable\r\n\r\n"
                              "say =93Ol=E9=94 to=\r\n you\r\nauto\r\n",
                     "say “Olé” to you\nauto\n");
    assert_mail_says(FROM_ANN "Content-Type: text/plain; charset=utf-16\n"
                              "Content-Transfer-Encoding: base64\n\n//5hAHUAdABvAA==\n",
                     "auto\n");
}

static void bytes_that_are_no_text_are_shown_and_never_dropped(void **state G_GNUC_UNUSED)
{
    assert_text_says("move to f4\xff", "move to f4\uFFFD\n");
    assert_mail_says(FROM_ANN "Content-Type: text/plain; charset=UTF8\n\nf4\xff", "f4\uFFFD\n");
    assert_mail_says(FROM_ANN "Content-Type: text/plain; charset=martian\n\nsay \xe9",
                     "say \uFFFD\n");
    assert_mail_says(FROM_ANN "Content-Transfer-Encoding: quoted-printable\n\nsay =00\nauto",
                     "say \uFFFD\nauto\n");
}

static void flowed_lines_are_joined_within_one_depth_of_quoting(void **state G_GNUC_UNUSED)
{
    assert_mail_says(FROM_ANN "Content-Type: text/plain; format=flowed\n\n"
                              "Honk:\n   attack \nJack\n> Reply with \n> this: \nauto \n-- \nAnn\n",
                     "Honk:\n  attack Jack\nauto\n");
    assert_mail_says(FROM_ANN "Content-Type: text/plain; format=Flowed; DelSp=Yes\n\n"
                              "Tickle \nnott:  \nfire\n",
                     "Ticklenott: fire\n");
}

static void html_keeps_its_lines_and_indentation(void **state G_GNUC_UNUSED)
{
    assert_html_says("<head><title>auto</title><style>p {}</style></head>"
                     "<div>Honk&colon;</div><div>&nbsp; attack\n  <b>Ja</b>ck<br></div>"
                     "<div><br></div><pre>Piotr:\n  done</pre><p>say 1 < 2 &amp; é<!-- auto -->",
                     "Honk:\n  attack Jack\n\nPiotr:\n  done\nsay 1 < 2 & é\n");
    assert_html_says("Honk:</p>done</b></div><DIV>auto</div>status", "Honk:\ndone\nauto\nstatus\n");
    assert_html_says("Honk:<blockquote style='margin:0 0 0 40px;border:none'>done</blockquote>",
                     "Honk:\n  done\n");
}

static void html_is_read_to_its_end_in_the_charset_of_its_part(void **state G_GNUC_UNUSED)
{
    assert_html_says("<html><meta charset=koi8-r><body><p>say é</p></body></html>auto",
                     "say é\nauto\n");
}

static void html_quotes_and_signatures_go_and_answers_between_stay(void **state G_GNUC_UNUSED)
{
    assert_html_says(
        "<div class=gmail_quote><div>On 4 Jan 2027, Umpire wrote:</div>"
        "<blockquote>resign<br>resign</blockquote>auto<blockquote><p>resign</blockquote>"
        "</div><div class='x gmail_signature'>Ann</div>",
        "auto\n");
    assert_html_says("auto<div title='a>b' class=\"ydp1yahoo_quoted\"><div>resign</div></div>",
                     "auto\n");
    assert_html_says("auto<hr><div id=divRplyFwdMsg><b>From:</b> umpire@example.org<br>"
                     "<b>Subject:</b> Your move</div><div>&nbsp;</div><div>resign</div>",
                     "auto\n");
}

static void of_alternatives_the_first_with_any_text_is_read(void **state G_GNUC_UNUSED)
{
    assert_parts_say("alternative", "text/plain\n\nauto", "text/html\n\n<p>status", "auto\n");
    assert_parts_say("alternative", "text/plain\n\n ", "text/html\n\n<p>status", "status\n");
}

static void of_related_parts_the_root_is_read(void **state G_GNUC_UNUSED)
{
    assert_parts_say("related", "text/html\n\nauto", "text/plain\n\nresign", "auto\n");
    assert_parts_say("related; start=\"<root@x>\"", "text/plain\n\nresign",
                     "text/html\nContent-ID: <root@x>\n\nauto", "auto\n");
}

static void
a_script_or_a_style_sheet_ends_at_its_end_tag_whatever_it_holds(void **state G_GNUC_UNUSED)
{
    assert_html_says("<style><!-- p {}</STYLE>auto<script>if (a<b) c=\"</script>", "auto\n");
    assert_html_says("say &diams; &no; &amp &#233; a&b", "say ♦ &no; &amp é a&b\n");
}

static void every_text_of_a_mixed_mail_is_read(void **state G_GNUC_UNUSED)
{
    assert_parts_say("mixed", "text/plain\n\nsay Look", "text/html\n\nauto", "say Look\nauto\n");
    assert_parts_say("mixed", "image/png\n\nresign", "text/plain\n\nauto", "auto\n");
}

static void a_text_file_is_read_if_anything_points_to_it(void **state G_GNUC_UNUSED)
{
    static const struct {
        const char *text, *file, *typed;
    } mails[] = {
        {"> Your move.", "application/octet-stream; name=a.TXT", "auto\n"},
        {"See attached", "text/plain; name=a.txt", "See attached\nauto\n"},
        {"Hello", "text/plain; name=Orders.txt", "Hello\nauto\n"},
        {"status", "text/plain; name=shopping.txt", "status\n"},
        {"", "text/plain; name=turn-3.game", ""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(mails); i++) {
        g_autofree char *text = g_strconcat("text/plain\n\n", mails[i].text, NULL);
        g_autofree char *file = g_strconcat(mails[i].file, "\n\nauto", NULL);
        assert_parts_say("mixed", text, file, mails[i].typed);
    }
}

static void a_file_that_our_letter_names_is_not_the_players(void **state G_GNUC_UNUSED)
{
    OWNED(incoming) mail = received("Content-Type: text/plain; name=standings.txt\n\n1. Ann\n");
    g_autoptr(GPtrArray) sent = g_ptr_array_new();
    g_ptr_array_add(sent, "Round 3\n\nAll 62 are in standings.txt.\n");
    g_autofree char *text = incoming_typed_text(mail, sent, NULL);
    assert_string_equal(text, "");
}

static void a_forwarded_mail_gives_its_game_file_but_no_orders(void **state G_GNUC_UNUSED)
{
    static const char raw[] = "Content-Type: message/rfc822\n\n"
                              "Content-Type: multipart/mixed; boundary=b\n\n"
                              "--b\n\nresign\n"
                              "--b\nContent-Type: text/plain; name=orders.txt\n\nresign\n"
                              "--b\nContent-Disposition: attachment; filename=a.game\n\nsigned\n"
                              "--b--\n";
    assert_mail_says(raw, "");

    OWNED(incoming) mail = received("%s", raw);
    g_autoptr(GBytes) file = incoming_attachment(mail, ".game");
    g_autoptr(GBytes) expected = g_bytes_new_static("signed", strlen("signed"));
    assert_true(g_bytes_equal(file, expected));
    assert_null(incoming_attachment(mail, ".png"));
}

static void signed_mail_a_bare_entity_and_an_mbox_line_are_all_read(void **state G_GNUC_UNUSED)
{
    assert_parts_say("signed", "text/plain\n\nauto", "application/pkcs7-signature\n\nx", "auto\n");
    assert_mail_says("Content-Type: text/plain\r\n\r\nauto\r\n", "auto\n");
    assert_mail_says("\r\nauto\r\n", "auto\n");
    assert_mail_says("From ann@example.org Mon Jan  4 18:00:00 2027\n" FROM_ANN "\nauto", "auto\n");
}

static void a_sender_is_one_plain_address_or_nobody(void **state G_GNUC_UNUSED)
{
    OWNED(incoming) plain = received(FROM_ANN "Message-ID: <1@example.org>\n\n");
    assert_string_equal(plain->from, "ann@example.org");
    assert_string_equal(plain->message_id, "1@example.org");

    OWNED(incoming) quoted = received("From: \"ann\"@example.org\n\n");
    assert_string_equal(quoted->from, "ann@example.org");

    static const char *const doubtful[] = {
        "From: ann@example.org\nFrom: bob@example.org",
        "From: ann@example.org, bob@example.org",
        "From: club: ann@example.org;",
        "From: \"a b\"@example.org",
        "Subject: none",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(doubtful); i++) {
        OWNED(incoming) mail = received("%s\n\nauto\n", doubtful[i]);
        assert_null(mail->from);
    }
}

static void clues_come_likeliest_first_and_hold_no_line_break(void **state G_GNUC_UNUSED)
{
    OWNED(incoming) mail = received("References: <old@x>\n <new@x>\nSubject: =?utf-8?q?a=0D=0Ab?=\n"
                                    "In-Reply-To: <last@x>\nTo: umpire+pp@x\n\n");
    g_ptr_array_add(mail->clues, NULL);
    g_autofree char *clues = g_strjoinv("|", (char **)mail->clues->pdata);
    assert_string_equal(clues, "umpire+pp@x|<last@x>|a  b|new@x|old@x");
}

static void a_type_that_cannot_be_read_is_plain_text(void **state G_GNUC_UNUSED)
{
    assert_mail_says(FROM_ANN "Content-Type: text\n\nauto", "auto\n");
    assert_mail_says(FROM_ANN "Content-Type: text/ ; a=b/c\n\nauto", "auto\n");
    assert_mail_says(FROM_ANN "Content-Type:\n\nauto", "auto\n");
    assert_mail_says(FROM_ANN "Content-Type: application/octet-stream\n\nresign", "");
}

static void comments_in_mime_headers_mean_nothing(void **state G_GNUC_UNUSED)
{
    assert_mail_says(FROM_ANN "Content-Type: text/plain; format=flowed (RFC 3676)\n\nsay \nhello",
                     "say hello\n");
    assert_mail_says(FROM_ANN "Content-Type: text/plain; charset=koi8-r (Russian)\n\nsay \xc4\xc1",
                     "say да\n");
    assert_mail_says(FROM_ANN "Content-Transfer-Encoding: (a (b\\))) Base64(c)\n\nYXV0bwo=\n",
                     "auto\n");
}

static void base64_loses_nothing_with_its_padding(void **state G_GNUC_UNUSED)
{
    assert_mail_says(FROM_ANN "Content-Transfer-Encoding: base64\n\ndG8gZjEy\n", "to f12\n");
    assert_mail_says(FROM_ANN "Content-Transfer-Encoding: base64\n\nIHRvIGYxMg\n", " to f12\n");
    assert_mail_says(FROM_ANN "Content-Transfer-Encoding: base64\n\nICB0byBmMTI\n", "  to f12\n");
}

static void blanks_added_to_quoted_printable_on_the_way_mean_nothing(void **state G_GNUC_UNUSED)
{
    g_autoptr(GString) raw =
        g_string_new(FROM_ANN "Content-Type: text/plain; format=flowed\n"
                              "Content-Transfer-Encoding: quoted-printable\n\n");
    g_autoptr(GString) typed = g_string_new(NULL);

    for (int i = 0; i < 5000; i++) {
        g_string_append(raw, "at= \t \r\ntack=20 \nJack  \n");
        g_string_append(typed, "attack Jack\n");
    }
    assert_mail_says(raw->str, typed->str);
}

static void windows_quotes_are_known_under_any_label(void **state G_GNUC_UNUSED)
{
    assert_mail_says(FROM_ANN "Content-Type: text/plain; charset=ISO-8859-1\n\n\x93Ol\xe9\x94",
                     "“Olé”\n");
    assert_html_says("&#147;Jack&#x92;s&#148;", "“Jack’s”\n");
}

static void a_charset_that_names_none_drops_no_byte(void **state G_GNUC_UNUSED)
{
    assert_mail_says(FROM_ANN "Content-Type: text/plain; charset=\"\"\n\nZoë", "Zoë\n");
    assert_mail_says(FROM_ANN "Content-Type: text/plain; charset=x-unknown\n\nZoë", "Zoë\n");
}

static void html_breaks_its_lines_where_a_browser_does(void **state G_GNUC_UNUSED)
{
    assert_html_says("status</br>auto<main>done</main><aside>help</aside>",
                     "status\nauto\ndone\nhelp\n");
    assert_html_says("<br>status</br>auto", "status\nauto\n");
    assert_html_says("Tickle<wbr style='display:none'>nott", "Ticklenott\n");
}

static void a_reference_gives_its_character_and_never_markup(void **state G_GNUC_UNUSED)
{
    assert_html_says("say &lt;br&gt; &#60;p> &amp;lt; &#x26;#60;", "say <br> <p> &lt; &#60;\n");
    assert_html_says("say &#b &#x; f1&#0;2 &#xD800; &#4294967361;",
                     "say &#b &#x; f1\uFFFD2 \uFFFD \uFFFD\n");
}

static void a_quote_is_not_ended_by_the_type_around_it(void **state G_GNUC_UNUSED)
{
    assert_html_says("<b><blockquote><b><p>Or:</p></b>resign</blockquote></b>auto", "auto\n");
    assert_html_says("<span><blockquote>Or:</span>resign</blockquote>auto", "auto\n");
}

static void a_mail_that_is_wrapped_to_sign_its_headers_is_read(void **state G_GNUC_UNUSED)
{
    static const char wrapped[] = "Content-Type: message/rfc822\n\n" FROM_ANN "\nauto\n";
    g_autoptr(GBytes) content = g_bytes_new_static(wrapped, strlen(wrapped));
    OWNED(incoming) mail = incoming_read_signed(content, NULL);
    g_autofree char *text = incoming_typed_text(mail, NULL, NULL);

    assert_string_equal(text, "auto\n");
}

static void a_header_that_comes_twice_gives_two_clues(void **state G_GNUC_UNUSED)
{
    OWNED(incoming) mail = received("Delivered-To: box@x\nDelivered-To : umpire+pp@x\n\n");
    assert_true(has_clue(mail, "box@x") && has_clue(mail, "umpire+pp@x"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_declared_charset_is_converted),
        cmocka_unit_test(bytes_that_are_no_text_are_shown_and_never_dropped),
        cmocka_unit_test(flowed_lines_are_joined_within_one_depth_of_quoting),
        cmocka_unit_test(html_keeps_its_lines_and_indentation),
        cmocka_unit_test(html_is_read_to_its_end_in_the_charset_of_its_part),
        cmocka_unit_test(html_quotes_and_signatures_go_and_answers_between_stay),
        cmocka_unit_test(of_alternatives_the_first_with_any_text_is_read),
        cmocka_unit_test(of_related_parts_the_root_is_read),
        cmocka_unit_test(a_script_or_a_style_sheet_ends_at_its_end_tag_whatever_it_holds),
        cmocka_unit_test(every_text_of_a_mixed_mail_is_read),
        cmocka_unit_test(a_text_file_is_read_if_anything_points_to_it),
        cmocka_unit_test(a_file_that_our_letter_names_is_not_the_players),
        cmocka_unit_test(a_forwarded_mail_gives_its_game_file_but_no_orders),
        cmocka_unit_test(signed_mail_a_bare_entity_and_an_mbox_line_are_all_read),
        cmocka_unit_test(a_sender_is_one_plain_address_or_nobody),
        cmocka_unit_test(clues_come_likeliest_first_and_hold_no_line_break),
        cmocka_unit_test(a_type_that_cannot_be_read_is_plain_text),
        cmocka_unit_test(comments_in_mime_headers_mean_nothing),
        cmocka_unit_test(base64_loses_nothing_with_its_padding),
        cmocka_unit_test(blanks_added_to_quoted_printable_on_the_way_mean_nothing),
        cmocka_unit_test(windows_quotes_are_known_under_any_label),
        cmocka_unit_test(a_charset_that_names_none_drops_no_byte),
        cmocka_unit_test(html_breaks_its_lines_where_a_browser_does),
        cmocka_unit_test(a_reference_gives_its_character_and_never_markup),
        cmocka_unit_test(a_quote_is_not_ended_by_the_type_around_it),
        cmocka_unit_test(a_mail_that_is_wrapped_to_sign_its_headers_is_read),
        cmocka_unit_test(a_header_that_comes_twice_gives_two_clues),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
