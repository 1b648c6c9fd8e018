/*
 * Default standing orders are read only as far as they can be, so a slip in them would be silent.
 */
#include "cli/games.h"
#include "tests/formats/assertions.h"
#include "umpire/game.h"

STORY(every_line_of_each_games_default_orders_is_read)
{
    const char *const players[] = {"ann@example.org", "bob@example.org"};

    for (int i = 0; games_at(i); i++) {
        struct game_terms terms = {games_at(i), .seed = "a", .player_count = 2, .players = players};
        OWNED(game) game = game_start(&terms, NULL);
        g_autofree char *text = g_strchomp(g_strdup(games_at(i)->default_orders));
        g_auto(GStrv) lines = g_strsplit(text, "\n", 0);

        assert_int_equal(game_default_orders(game)->len, g_strv_length(lines));
    }
}

STORY(games_with_one_pack_share_their_defaults_only_if_they_have_the_same_text)
{
    const char *const players[] = {"ann@example.org", "bob@example.org"};
    struct game_terms terms = {games_at(0), .seed = "a", .player_count = 2, .players = players};
    OWNED(keyring) keyring = keyring_generate();
    OWNED(game) game = game_start(&terms, NULL);
    g_autoptr(GBytes) raw = game_seal(game, keyring, NULL);
    OWNED(game_file) file = game_file_open(raw, NULL, NULL);
    OWNED(game) first = game_open(file, terms.rules, keyring, NULL);
    OWNED(game) twin = game_open(file, terms.rules, keyring, NULL);
    OWNED(game) older = game_open(file, terms.rules, keyring, NULL);

    older->defaults_text[strcspn(older->defaults_text, "\n")] = '\0';
    assert_ptr_equal(game_default_orders(first), game_default_orders(twin));
    assert_int_equal(game_default_orders(older)->len, 1);
    assert_int_equal(game_default_orders(first)->len, game_default_orders(game)->len);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_of_each_games_default_orders_is_read),
        cmocka_unit_test(games_with_one_pack_share_their_defaults_only_if_they_have_the_same_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
