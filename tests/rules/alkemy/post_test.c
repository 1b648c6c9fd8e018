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

static void play_by_suggestions(const char *options, int most_mails)
{
    int mails = 0;

    command_posts(text_of("new alkemy %s --player " ANN " --player " BOB
                          " --seed post --deadline 3d --name square",
                          options));
    for (int seat; (seat = summary_number("square", "waiting")); mails++) {
        const struct received *letter = latest_to(seat == 1 ? ANN : BOB);
        const char *orders = suggestion_in(letter);

        assert_in_range(mails, 0, most_mails - 1);
        assert_has(letter->subject, "Your move. Alkemy");
        assert_lacks(orders, "auto");
        assert_lacks(orders, "anyway");
        assert_lacks(reply_to_letter(letter, orders)->subject, "Not played.");
    }
    assert_has(latest_to(ANN)->subject, "Game over.");
    assert_has(latest_to(BOB)->subject, "Game over.");
    done("pennypost export square square.game && pennypost audit square.game");
}

STORY(a_whole_game_is_played_by_mail_with_the_reports_own_suggestions_at_a_mail_a_round)
{
    play_by_suggestions("--option rounds=6", 12);
    assert_has(reply_as(ANN, "rules")->text, "THE DICE");
}

STORY(and_the_set_up_by_mail_takes_one_more_from_each)
{
    play_by_suggestions("--option placement --option rounds=2", 6);
}

STORY(the_sample_is_a_whole_game_that_passes_an_audit)
{
    done("pennypost new alkemy --pack " SAMPLES "/packs/tanners-yard.yaml --player " ANN
         " --player " BOB " --seed \"$(cat " SAMPLES "/tanners-yard/seed)\" --out yard.game");

    const char *reports = done("for orders in " SAMPLES "/tanners-yard/*-seat-?.txt; do "
                               "seat=${orders%%.txt}; "
                               "pennypost adjudicate yard.game --seat ${seat##*-} \"$orders\" "
                               "|| exit; done");

    assert_has(reports, "Limeburner cast Quicklime");
    assert_has(reports, "Game over.");
    done("pennypost audit yard.game");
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
