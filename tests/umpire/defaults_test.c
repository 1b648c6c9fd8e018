/* Default standing orders are read only as far as they can be, so a slip in them would be silent.
 */
#include "rules/darkage/darkage.h"
#include "rules/eotd/eotd.h"
#include "rules/smog/smog.h"
#include "tests/formats/assertions.h"
#include "umpire/game.h"

STORY(every_line_of_each_games_default_orders_is_read)
{
    const struct rule_set *const games[] = {&smog_rules, &eotd_rules, &darkage_rules};
    const char *const players[] = {"ann@example.org", "bob@example.org"};

    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        struct game_terms terms = {games[i], .seed = "a", .player_count = 2, .players = players};
        OWNED(game) game = game_start(&terms, NULL);
        g_autofree char *text = g_strchomp(g_strdup(games[i]->default_orders));
        g_auto(GStrv) lines = g_strsplit(text, "\n", 0);

        assert_int_equal(game_default_orders(game)->len, g_strv_length(lines));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_of_each_games_default_orders_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
