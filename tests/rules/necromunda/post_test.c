/* Whole games through the real program: by mail at an office, and from the sample's files. */
#include "tests/rules/postal.h"

/* One from each player in each round, of which there are at most nine. */
enum { MOST_MAILS = 2 * 9, MAILS_TO_SET_UP = 4 };

STORY(blackout_is_played_by_mail_with_the_reports_own_suggestions)
{
    start_postal_game("necromunda --scenario blackout");
    play_by_suggestions(MOST_MAILS);
}

STORY(so_is_last_stand)
{
    start_postal_game("necromunda --scenario last-stand");
    play_by_suggestions(MOST_MAILS);
}

STORY(so_is_bystanders_from_the_picking_of_crews)
{
    start_postal_game("necromunda --scenario bystanders --option placement");
    play_by_suggestions(MAILS_TO_SET_UP + MOST_MAILS);
    assert_has(reply_as(ANN, "rules")->text, "Row 4, Engaged (non-melee): Retreat, ");
}

STORY(the_sample_is_a_whole_game_that_passes_an_audit)
{
    assert_has(play_sample("necromunda --scenario blackout", "lights-out"), "burst out of Blip");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MAIL_TEST(blackout_is_played_by_mail_with_the_reports_own_suggestions),
        MAIL_TEST(so_is_last_stand),
        MAIL_TEST(so_is_bystanders_from_the_picking_of_crews),
        MAIL_TEST(the_sample_is_a_whole_game_that_passes_an_audit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
