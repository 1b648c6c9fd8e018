#include "tests/mailer/received.h"

#define DAEMON "From: MAILER-DAEMON@example.net\n"
#define RETURNED                                                             \
    "Message-ID: <ppid@example.org>\nReply-To: umpire+ppreply@example.org\n" \
    "Subject: Your move\n =?utf-8?q?=5Bppsub?=\n =?utf-8?q?ject=5D?=\n\nGive orders.\n"

#define REPORT(action, returned_type)                                                   \
    "Content-Type: multipart/report; report-type=delivery-status; boundary=b\n\n"       \
    "--b\n\nAbout your mail.\n"                                                         \
    "--b\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; example.net\n\n" \
    "Final-Recipient: rfc822; ann@example.org\nAction: " action "\n"                    \
    "--b\nContent-Type: " returned_type "\n\n" RETURNED "--b--\n"

static void assert_sort(const char *raw, enum mail_sort sort)
{
    OWNED(incoming) mail = received("%s\n\n", raw);
    if (mail->sort != sort)
        fail_msg("sorted as %d and not %d:\n%s", mail->sort, sort, raw);
}

static void a_bounce_tells_which_letter_it_returns(void **state G_GNUC_UNUSED)
{
    static const char *const bounces[] = {
        "From: robot@example.net\n" REPORT("failed", "message/rfc822"),
        DAEMON REPORT("Failed", "text/rfc822-headers"),
        DAEMON REPORT("(at (long) last)\n failed", "message/global"),
        DAEMON "Subject: failure notice\n\nNo such mailbox.\n\n--- A copy follows.\n\n" RETURNED,
        "From: postmaster@example.net\nSubject: Undeliverable: Your move\n\n" RETURNED,
        "From: mx@example.net\nX-Failed-Recipients: ann@example.org\n\n" RETURNED,
    };
    for (size_t i = 0; i < G_N_ELEMENTS(bounces); i++) {
        OWNED(incoming) mail = received("%s", bounces[i]);
        assert_int_equal(mail->sort, A_BOUNCE);
        assert_true(has_clue(mail, "ppid@"));
        assert_true(has_clue(mail, "+ppreply@"));
        assert_true(has_clue(mail, "[ppsubject]"));
    }
}

static void a_delay_or_a_delivery_is_no_bounce(void **state G_GNUC_UNUSED)
{
    assert_sort(DAEMON REPORT("delayed", "message/rfc822"), OTHER_AUTOMATIC);
    assert_sort(DAEMON REPORT("delayed (temporary failure)", "message/rfc822"), OTHER_AUTOMATIC);
    assert_sort(DAEMON REPORT("relayed", "message/rfc822"), OTHER_AUTOMATIC);
    assert_sort(DAEMON "Subject: Warning: message 1 delayed 24 hours", OTHER_AUTOMATIC);
    assert_sort(DAEMON "Subject: Notice\n\nYour mail has not yet\nbeen delivered.",
                OTHER_AUTOMATIC);
}

static void absences_receipts_lists_and_our_own_letters_are_automatic(void **state G_GNUC_UNUSED)
{
    static const char *const mails[] = {
        FROM_ANN "Auto-Submitted: auto-generated",
        FROM_ANN "Precedence: bulk",
        FROM_ANN "X-Autoreply: yes",
        FROM_ANN "List-Id: <club.example.org>",
        FROM_ANN "Return-Path: <>",
        FROM_ANN "Return-Path: (none) < >",
        FROM_ANN "Content-Type: multipart/report; report-type=disposition-notification",
        "From: no-reply@example.org",
        "From: ann@example.org\nSubject: Automatic reply: Your move",
        "From: ann@example.org\nSubject: =?iso-8859-1?q?R=E9ponse_automatique_:_Your_move?=",
        "From: ann@example.org\nSubject: Read: Your move",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(mails); i++)
        assert_sort(mails[i], OTHER_AUTOMATIC);
}

static void a_person_may_write_of_such_things(void **state G_GNUC_UNUSED)
{
    static const char *const mails[] = {
        FROM_ANN "Auto-Submitted: no\n\nI am out of the office.",
        FROM_ANN "Auto-Submitted: (typed) No; by=hand",
        FROM_ANN "Auto-Submitted: (typed :-\\)) no",
        FROM_ANN "X-Auto-Response-Suppress: OOF",
        FROM_ANN "Content-Type: message/rfc822\n\n" DAEMON REPORT("failed", "message/rfc822"),
        "From: postmaster@example.org\nSubject: Re: Your move",
        "From: ann@example.org\nSubject: Re: Automatic reply: Your move",
        "From: ann@example.org\nSubject: Out of office next week, so here is a plan",
        "From: ann@example.org\nSubject: Delivery problem?",
        "From: ann@example.org\nSubject: auto",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(mails); i++)
        assert_sort(mails[i], BY_A_PERSON);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bounce_tells_which_letter_it_returns),
        cmocka_unit_test(a_delay_or_a_delivery_is_no_bounce),
        cmocka_unit_test(absences_receipts_lists_and_our_own_letters_are_automatic),
        cmocka_unit_test(a_person_may_write_of_such_things),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
