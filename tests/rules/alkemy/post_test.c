/* Whole games through the real program: by mail at an office, and from the sample's files. */
#include "tests/rules/postal.h"

STORY(a_whole_game_is_played_by_mail_with_the_reports_own_suggestions_at_a_mail_a_round)
{
    start_postal_game("alkemy --option rounds=6");
    play_by_suggestions(12);
    assert_has(reply_as(ANN, "rules")->text, "THE DICE");
}

STORY(and_the_set_up_by_mail_takes_one_more_from_each)
{
    start_postal_game("alkemy --option placement --option rounds=2");
    play_by_suggestions(6);
}

STORY(the_sample_is_a_whole_game_that_passes_an_audit)
{
    assert_has(play_sample("alkemy --pack " SAMPLES "/packs/tanners-yard.yaml", "tanners-yard"),
               "Limeburner cast Quicklime");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MAIL_TEST(
            a_whole_game_is_played_by_mail_with_the_reports_own_suggestions_at_a_mail_a_round),
        MAIL_TEST(and_the_set_up_by_mail_takes_one_more_from_each),
        MAIL_TEST(the_sample_is_a_whole_game_that_passes_an_audit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
