/* What the built-in player suggests, and what `simulate` counts. */
#include "tests/rules/darkage/waste.h"

STORY(those_that_can_attack_go_first_and_the_rest_stop_a_move_inside_their_reach)
{
    waste_open("Mates Man 2; Ann Man", "Bob Man", "Mate 1 2,2; Mate 2 4,2; Ann 10,30; Bob 10,36");
    assert_has(request_of(1), "Ann: attack Bob first or advance or wait\n"
                              "Mates: attack or move within 8 of nearest or wait\n");
}

STORY(it_prefers_the_target_that_is_likelier_to_fall_or_has_yet_to_act)
{
    waste_open("Ann Man", "Bob Man; Cy Man", "Ann 10,30; Bob 10,33; Cy 13,30");
    unit_named("Cy")->life = 1;
    assert_has(request_of(1), "Ann: attack Cy first");
    unit_named("Bob")->life = 1;
    model_named("Bob")->acted = true;
    assert_has(request_of(1), "Ann: attack Cy first");
}

STORY(in_mid_activation_it_finishes_the_unit_and_then_the_squad)
{
    waste_open("Ann Man; Mates Man 2", "Bob Man", "Mate 1 2,2; Mate 2 4,2; Ann 10,30; Bob 10,36");
    mail(1, "Mate 2: move 1 north, ask me");
    assert_has(request_of(1), "Mate 2: wait\nMate 1: attack");
}

static const char *census_of(const struct record *event)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    darkage_census(the_view(), event, names);
    g_ptr_array_add(names, NULL);

    g_autofree char *text = g_strjoinv(", ", (char **)names->pdata);
    return g_intern_string(text);
}

STORY(the_census_lists_what_is_in_play_and_counts_only_what_told)
{
    waste_open("Ann Ogre", "Bob Hound", "Ann 10,10; Bob 10,11.38");
    assert_string_equal(census_of(NULL), "Knock Prone, Knock Back, Broodmere, Never Fear, "
                                         "Never Panic, Spotter, Regeneration, Latch On");
    act(1, "Ann: attack Bob with Maul once", 1, 19, 19, 1);
    assert_string_equal(census_of(last_event(1, EVENT(knocked))), "");
    act(1, "attack Bob with Maul once", 1, 19, 1, 1);
    assert_string_equal(census_of(last_event(1, EVENT(knocked))), "Knock Prone");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            those_that_can_attack_go_first_and_the_rest_stop_a_move_inside_their_reach),
        cmocka_unit_test(it_prefers_the_target_that_is_likelier_to_fall_or_has_yet_to_act),
        cmocka_unit_test(in_mid_activation_it_finishes_the_unit_and_then_the_squad),
        cmocka_unit_test(the_census_lists_what_is_in_play_and_counts_only_what_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
