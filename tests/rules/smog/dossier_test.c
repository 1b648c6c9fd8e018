/* A rival's standing orders, which no letter, box or answer gives away. */
#include "rules/smog/smog.h"
#include "tests/rules/dossier.h"

static struct dossier *after(const char *orders, int viewer)
{
    start_game(&(struct game_terms){.rules = &smog_rules,
                                    .seed = "dossier",
                                    .player_count = 2,
                                    .players = NAMES("one@example.org", "two@example.org")});
    mail(1, orders);
    return dossier_of(viewer, viewer == 2 ? NAMES("Jack: attack Honk", "Jack: atack") : NULL);
}

STORY(standing_orders_show_only_to_their_owner)
{
    static const int viewers[] = {THE_PUBLIC, 1, 2};

    for (size_t i = 0; i < G_N_ELEMENTS(viewers); i++) {
        OWNED(dossier) one = after("when Honk is attacked: parry", viewers[i]);
        OWNED(dossier) other = after("when Honk is attacked: riposte", viewers[i]);

        (viewers[i] == 1 ? assert_dossiers_differ : assert_same_dossier)(one, other);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(standing_orders_show_only_to_their_owner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
