/* Whole games through the real program: by mail at an office, and from the sample's files. */
#include "tests/office/correspondence.h"

#include <string.h>

#define SAMPLES "\"$SOURCE\"/samples"

/* The first lines that a letter leads up to with a colon. */
static const char *suggestion_in(const struct received *letter)
{
    assert_has(letter->text, ":\n\n");

    const char *start = strstr(letter->text, ":\n\n") + strlen(":\n\n");
    return text_of("%.*s", (int)(strstr(start, "\n\n") - start), start);
}

STORY(a_whole_game_is_played_by_mail_with_the_reports_own_suggestions)
{
    int mails = 0;

    command_posts("new darkage --option placement --player " ANN " --player " BOB
                  " --seed post --deadline 3d --name waste");
    for (int seat; (seat = summary_number("waste", "waiting")); mails++) {
        const struct received *letter = latest_to(seat == 1 ? ANN : BOB);
        const char *orders = suggestion_in(letter);

        assert_in_range(mails, 0, 24);
        assert_has(letter->subject, "Your move. Dark Age");
        assert_lacks(orders, "auto");
        assert_lacks(orders, "anyway");
        assert_lacks(reply_to_letter(letter, orders)->subject, "Not played.");
    }
    assert_has(latest_to(ANN)->subject, "Game over.");
    assert_has(latest_to(BOB)->subject, "Game over.");
    assert_has(reply_as(ANN, "rules")->text, "Halberd: AS 9, PW 5x2.");
}

STORY(the_sample_is_a_whole_game_that_passes_an_audit)
{
    done("pennypost new darkage --pack " SAMPLES "/packs/salt-flats.yaml --player " ANN
         " --player " BOB " --seed \"$(cat " SAMPLES "/salt-flats/seed)\" --out flats.game");

    const char *reports = done("for orders in " SAMPLES "/salt-flats/*-seat-?.txt; do "
                               "seat=${orders%%.txt}; "
                               "pennypost adjudicate flats.game --seat ${seat##*-} \"$orders\" "
                               "|| exit; done");

    assert_has(reports, "Lookout used a Scout's warning to shift to 19,21");
    assert_has(reports, "Brute's Regeneration");
    assert_has(reports, "Game over.");
    done("pennypost audit flats.game");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        MAIL_TEST(a_whole_game_is_played_by_mail_with_the_reports_own_suggestions),
        MAIL_TEST(the_sample_is_a_whole_game_that_passes_an_audit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
