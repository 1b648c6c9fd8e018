#include "keys/token.h"
#include "tests/formats/assertions.h"

static const struct reply_token sample = {{{1, 2, 3, 4, 5, 250}}, .seat = 2, .turn = 77};

static void assert_reads_as(const struct keyring *keyring, const char *text,
                            const struct reply_token *expected)
{
    struct reply_token found;

    assert_non_null(token_find(keyring, text, &found));
    assert_memory_equal(&found.game, &expected->game, sizeof found.game);
    assert_int_equal(found.seat, expected->seat);
    assert_int_equal(found.turn, expected->turn);
}

STORY(a_token_reads_back_in_either_case)
{
    OWNED(keyring) keyring = keyring_generate();
    const struct reply_token tokens[] = {sample, {sample.game, 0, 0}, {sample.game, 15, 1000000}};

    for (size_t i = 0; i < G_N_ELEMENTS(tokens); i++) {
        g_autofree char *text = token_text(keyring, &tokens[i]);
        g_autofree char *capitals = g_ascii_strup(text, -1);

        assert_true(g_regex_match_simple("^pp[a-z2-7]{31}$", text, 0, 0));
        assert_reads_as(keyring, text, &tokens[i]);
        assert_reads_as(keyring, capitals, &tokens[i]);
    }
}

STORY(tokens_are_found_in_turn_among_other_words)
{
    OWNED(keyring) keyring = keyring_generate();
    const struct reply_token later = {sample.game, 1, 78};
    g_autofree char *first = token_text(keyring, &sample);
    g_autofree char *second = token_text(keyring, &later);
    g_autofree char *text = g_strdup_printf("Re: happy ppp [%s] umpire+%s@a.org", first, second);
    struct reply_token found;

    assert_reads_as(keyring, text, &sample);
    assert_reads_as(keyring, token_find(keyring, text, &found), &later);
}

STORY(no_digit_of_a_token_can_be_changed_or_cut_off)
{
    OWNED(keyring) keyring = keyring_generate();
    g_autofree char *genuine = token_text(keyring, &sample);
    struct reply_token found;

    for (size_t at = 0; genuine[at]; at++) {
        g_autofree char *cut = g_strndup(genuine, at);
        g_autofree char *forged = g_strdup(genuine);

        assert_null(token_find(keyring, cut, &found));
        for (const char *digit = G_CSET_a_2_z G_CSET_DIGITS; *digit; digit++) {
            forged[at] = *digit;
            assert_int_equal(token_find(keyring, forged, &found) != NULL, *digit == genuine[at]);
        }
    }
}

STORY(another_offices_token_is_no_token)
{
    OWNED(keyring) ours = keyring_generate();
    OWNED(keyring) theirs = keyring_generate();
    g_autofree char *text = token_text(theirs, &sample);

    assert_null(token_find(ours, text, &(struct reply_token){0}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_token_reads_back_in_either_case),
        cmocka_unit_test(tokens_are_found_in_turn_among_other_words),
        cmocka_unit_test(no_digit_of_a_token_can_be_changed_or_cut_off),
        cmocka_unit_test(another_offices_token_is_no_token),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
