/* Whole games through the real program: by mail at an office, and from the sample's files. */
#include "tests/rules/postal.h"

STORY(a_whole_game_is_played_by_mail_with_the_reports_own_suggestions)
{
    start_postal_game("eotd --option placement");
    assert_has(latest_to(ANN)->text, "You are the Ripper.");
    assert_has(latest_to(BOB)->text, "You are the detectives.");
    play_by_suggestions(31);
    assert_has(reply_as(ANN, "rules")->text, "mesmerise Coster");
}

STORY(the_sample_is_a_whole_game_that_passes_an_audit)
{
    const char *reports = play_sample("eotd", "a-night-in-whitechapel");

    for (const char *const *words =
             (const char *[]){"Rumours and Gossip!", "\"Elementary,\"", "walked as in a dream",
                              "The alarm is up!", "Influence that", NULL};
         *words; words++)
        assert_has(reports, *words);
    assert_lacks(reports, "Dropped");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MAIL_TEST(a_whole_game_is_played_by_mail_with_the_reports_own_suggestions),
        MAIL_TEST(the_sample_is_a_whole_game_that_passes_an_audit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
