/* Whole games through the real program: by mail at an office, and from the sample's files. */
#include "tests/rules/postal.h"

STORY(a_whole_game_is_played_by_mail_with_the_reports_own_suggestions)
{
    start_postal_game("darkage --option placement");
    play_by_suggestions(25);
    assert_has(reply_as(ANN, "rules")->text, "Halberd: AS 9, PW 5x2.");
}

STORY(the_sample_is_a_whole_game_that_passes_an_audit)
{
    const char *reports =
        play_sample("darkage --pack " SAMPLES "/packs/salt-flats.yaml", "salt-flats");

    assert_has(reports, "Lookout used a Scout's warning to shift to 19,21");
    assert_has(reports, "Brute's Regeneration");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MAIL_TEST(a_whole_game_is_played_by_mail_with_the_reports_own_suggestions),
        MAIL_TEST(the_sample_is_a_whole_game_that_passes_an_audit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
