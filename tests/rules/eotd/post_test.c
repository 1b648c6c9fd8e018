/* Whole games through the real program: by mail at an office, and from the sample's files. */
#include "tests/office/correspondence.h"

#include <string.h>

#define SAMPLE "\"$SOURCE\"/samples/a-night-in-whitechapel"

static const char *suggestion_in(const struct received *letter)
{
    const char *lead = "A good reply:\n\n";

    assert_has(letter->text, lead);

    const char *start = strstr(letter->text, lead) + strlen(lead);
    return text_of("%.*s", (int)(strstr(start, "\n\n") - start), start);
}

STORY(a_whole_game_is_played_by_mail_with_the_reports_own_suggestions)
{
    int mails = 0;

    command_posts("new eotd --option placement --player " ANN " --player " BOB
                  " --seed post --deadline 3d --name night");
    assert_has(latest_to(ANN)->text, "You are the Ripper.");
    assert_has(latest_to(BOB)->text, "You are the detectives.");

    for (int seat; (seat = summary_number("night", "waiting")); mails++) {
        const struct received *letter = latest_to(seat == 1 ? ANN : BOB);

        assert_in_range(mails, 0, 30);
        assert_has(letter->subject, "Your move. Empire of the Dead");
        assert_lacks(reply_to_letter(letter, suggestion_in(letter))->subject, "Not played.");
    }
    assert_has(latest_to(ANN)->subject, "Game over.");
    assert_has(latest_to(BOB)->subject, "Game over.");
    assert_has(reply_as(ANN, "rules")->text, "mesmerise Coster");
}

STORY(the_sample_is_a_whole_game_that_passes_an_audit)
{
    done("pennypost new eotd --player ann@example.org --player bob@example.org "
         "--seed \"$(cat " SAMPLE "/seed)\" --out night.game");

    const char *reports = done("for orders in " SAMPLE "/*-seat-?.txt; do "
                               "seat=${orders%%.txt}; "
                               "pennypost adjudicate night.game --seat ${seat##*-} \"$orders\" "
                               "|| exit; done");

    for (const char *const *words =
             (const char *[]){"Rumours and Gossip!", "\"Elementary,\"", "walked as in a dream",
                              "The alarm is up!", "Influence that", "Game over.", NULL};
         *words; words++)
        assert_has(reports, *words);
    assert_lacks(reports, "Dropped");
    done("pennypost audit night.game");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MAIL_TEST(a_whole_game_is_played_by_mail_with_the_reports_own_suggestions),
        MAIL_TEST(the_sample_is_a_whole_game_that_passes_an_audit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
