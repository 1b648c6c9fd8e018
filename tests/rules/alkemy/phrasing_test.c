/* Orders as people type them. */
#include "tests/rules/alkemy/square.h"

/* Seat 2 is not to move, so its orders are only read and kept. */
static void assert_read_as(const char *typed, const char *meant)
{
    square_open("");
    mail(2, typed);
    assert_string_equal(plan_of(2), meant);
}

STORY(a_number_sign_hides_no_number)
{
    assert_read_as("Lee Ping: take manhole #5", "Lee Ping: take manhole 5");
    assert_read_as("Archer #2: shoot Recruit #1 # and hope", "Archer 2: shoot Recruit 1");
    assert_read_as("#1 Archer 1: shoot\nLee Ping: wait", "Lee Ping: wait");
}

STORY(a_figure_may_have_an_article)
{
    assert_read_as("Archer 1: shoot the priest", "Archer 1: shoot Priest");
    assert_read_as("The Alchemist: shards on their Priest", "Alchemist: cast Shards on Priest");
    assert_read_as("Lee Ping: move toward my alchemist", "Lee Ping: move toward Alchemist");
    assert_read_as("Lee Ping: move toward the granary", "Lee Ping: move toward the granary");
}

/* The Alchemist has the letter A, so the Archers have H. */
STORY(a_figure_answers_to_its_monogram_on_the_map)
{
    assert_read_as("S1: charge r1 with quick", "Spearman 1: charge Recruit 1 with quick");
    assert_read_as("h2 shoot C2", "Archer 2: shoot Crossbowman 2");
    assert_refused(2, "Archer 1: shoot R3", "[R3]");
}

STORY(manholes_cards_and_components_may_be_spoken_of_in_other_words)
{
    assert_read_as("Lee Ping: take control of manhole 4", "Lee Ping: take manhole 4");
    assert_read_as("Lee Ping: charge Garlan with a quick attack",
                   "Lee Ping: charge Garlan with quick");
    assert_read_as("Lee Ping: attack Garlan with the brutal card, attack Priest",
                   "Lee Ping: attack Garlan with brutal\nLee Ping: attack Priest");
    assert_read_as("Alchemist: pick up the component at the stall",
                   "Alchemist: collect from the stall");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_number_sign_hides_no_number),
        cmocka_unit_test(a_figure_may_have_an_article),
        cmocka_unit_test(a_figure_answers_to_its_monogram_on_the_map),
        cmocka_unit_test(manholes_cards_and_components_may_be_spoken_of_in_other_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
