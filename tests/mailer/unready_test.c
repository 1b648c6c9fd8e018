/* The real program, on a machine whose libxml2 is damaged. */
#include "tests/cli/desk.h"

#define DAMAGED "LD_LIBRARY_PATH=damaged "

/* Leaves Ann's reply, in HTML, in reply.eml. */
static void write_reply(void)
{
    done("mkdir damaged && touch damaged/libxml2.so.2 damaged/libxml2.so.16");
    done("rm office/outbox/new/* && " NEW_GAME " --name stored");
    done("printf 'From: ann@example.org\\nReferences: %s\\nContent-Type: text/html\\n\\n<p>status' "
         "> reply.eml",
         parsed_header(letter_to(collect_letters(), "ann@example.org"), "References"));
}

static void receive_asks_the_server_to_try_again(void **state G_GNUC_UNUSED)
{
    write_reply();

    struct outcome outcome = typed(DAMAGED "pennypost receive < reply.eml");
    assert_int_equal(outcome.status, 75);
    assert_has(outcome.err, "libxml2");
    assert_int_equal(collect_letters()->len, 0);

    done("pennypost receive < reply.eml");
    assert_has(letter_to(collect_letters(), "ann@example.org")->text, "Honk");
}

static void run_leaves_the_mail_in_the_inbox(void **state G_GNUC_UNUSED)
{
    write_reply();
    done("cp reply.eml office/inbox/new/");

    struct outcome outcome = typed(DAMAGED "pennypost run");
    assert_int_equal(outcome.status, 1);
    assert_has(outcome.err, "libxml2");
    assert_string_equal(done("ls office/inbox/new"), "reply.eml\n");
    assert_has(typed(DAMAGED "pennypost doctor").out, "libxml2");

    done("pennypost run");
    assert_has(letter_to(collect_letters(), "ann@example.org")->text, "Honk");
}

static void plain_mail_is_read_all_the_same(void **state G_GNUC_UNUSED)
{
    write_reply();
    assert_refused(DAMAGED "pennypost extract < reply.eml", "libxml2");
    assert_string_equal(done("sed s/html/plain/ reply.eml | " DAMAGED "pennypost extract"),
                        "<p>status\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(receive_asks_the_server_to_try_again),
        DESK_TEST(run_leaves_the_mail_in_the_inbox),
        DESK_TEST(plain_mail_is_read_all_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
