#include "tests/rules/postal.h"

#include <string.h>

#define PLAYERS " --player " ANN " --player " BOB

void start_postal_game(const char *terms)
{
    command_posts(text_of("new %s" PLAYERS " --seed post --deadline 3d --name postal", terms));
}

/* The first lines that a letter leads up to with a colon. */
static const char *suggestion_in(const struct received *letter)
{
    assert_has(letter->text, ":\n\n");

    const char *start = strstr(letter->text, ":\n\n") + strlen(":\n\n");
    return text_of("%.*s", (int)(strstr(start, "\n\n") - start), start);
}

void play_by_suggestions(int most_mails)
{
    for (int seat, mails = 1; (seat = summary_number("postal", "waiting")); mails++) {
        const struct received *letter = latest_to(seat == 1 ? ANN : BOB);
        const char *orders = suggestion_in(letter);

        assert_in_range(mails, 1, most_mails);
        assert_has(letter->subject, "Your move.");
        assert_false(g_regex_match_simple("\\b(auto|anyway)\\b", orders, 0, 0));
        assert_lacks(reply_to_letter(letter, orders)->subject, "Not played.");
    }
    assert_has(latest_to(ANN)->subject, "Game over.");
    assert_has(latest_to(BOB)->subject, "Game over.");
    done("pennypost export postal postal.game && pennypost audit postal.game");
}

const char *play_sample(const char *terms, const char *folder)
{
    done("pennypost new %s" PLAYERS " --seed \"$(cat " SAMPLES "/%s/seed)\" --out sample.game",
         terms, folder);

    const char *reports =
        done("for orders in " SAMPLES "/%s/*-seat-?.txt; do seat=${orders%%.txt}; "
             "pennypost adjudicate sample.game --seat ${seat##*-} \"$orders\" || exit; done",
             folder);

    assert_has(reports, "Game over.");
    done("pennypost audit sample.game");
    return reports;
}
