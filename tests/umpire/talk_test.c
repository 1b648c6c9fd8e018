/* Table talk to a seat that does not write back. */
#include "report/report.h"
#include "rules/smog/smog.h"
#include "tests/cli/desk.h"
#include "tests/umpire/audit/saga.h"

static void say(struct saga *saga, int number, int remarks, size_t padding)
{
    g_autofree char *filler = g_strnfill(padding, 'z');
    g_autoptr(GString) mail = g_string_new(NULL);

    for (int i = 0; i < remarks; i++)
        g_string_append_printf(mail, "say m%dr%d. %s\n", number, i, filler);
    saga_write(saga, 2, mail->str);
}

STORY(a_letter_has_all_the_new_talk_and_the_latest_of_the_old)
{
    OWNED(saga) saga = tale_to(&smog_rules, 2);

    say(saga, 1, REMARKS_KEPT + 1, 0);
    g_autofree char *first = report_text_for(saga->game, 1, NULL);
    assert_has(first, "m1r0.");

    say(saga, 2, 1, 0);
    g_autofree char *second = report_text_for(saga->game, 1, NULL);
    assert_lacks(second, "m1r0.");
    assert_has(second, "m1r1.");
    assert_has(second, "m2r0.");
}

STORY(talk_cannot_swell_a_game_without_end)
{
    OWNED(saga) saga = tale_to(&smog_rules, 2);

    for (int number = 1; number <= 5; number++)
        say(saga, number, 4, TALK_KEPT / 3);
    assert_int_equal(saga->game->seats[1].papers->remarks->len, 2 + 4);

    saga_write(saga, 2, "resign");
    assert_straight(saga, EVERY_FILE, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_letter_has_all_the_new_talk_and_the_latest_of_the_old),
        cmocka_unit_test(talk_cannot_swell_a_game_without_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
