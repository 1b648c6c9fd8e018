#include "tests/harness/harness.h"

#include "tests/formats/assertions.h"
#include "tests/harness/match.h"

#include <stdio.h>

static int setting(const char *name, int fallback)
{
    const char *text = g_getenv(name);
    gint64 number = fallback;

    if (text && !g_ascii_string_to_signed(text, 10, 1, MAX_NUMBER, &number, NULL))
        g_error("%s must be a number from 1 to %d", name, MAX_NUMBER);
    return (int)number;
}

static bool has_gaps(const struct tally *tally)
{
    g_autofree char *gaps = tally_gaps(tally);

    return *gaps != '\0';
}

bool harness_play(const struct trial *trial, GError **error)
{
    int first = setting("FIRST_GAME", 1);
    int least = setting("GAMES", trial->games);
    int most = least + trial->spare_games;

    trial->tally->has_secrets = trial->redeal != NULL;
    for (int played = 0; played < (has_gaps(trial->tally) ? most : least); played++) {
        if (!match_play(trial, first + played, error))
            return false;
    }
    return true;
}

void assert_trial_passes(const struct trial *trial)
{
    g_autoptr(GError) error = NULL;

    if (!harness_play(trial, &error)) {
        fprintf(stderr, "%s\n", error->message); /* it is too long for cmocka */
        fail();
    }

    g_autofree char *summary = tally_summary(trial->tally);
    g_autofree char *gaps = tally_gaps(trial->tally);
    print_message("%s\n", summary);
    assert_string_equal(gaps, "");
}
