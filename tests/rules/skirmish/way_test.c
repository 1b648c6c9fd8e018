/* Places and aims as players type them, in a game that has nothing but a move. */
#include "tests/rules/skirmish/stroll.h"

#include <string.h>

STORY(a_length_is_read_however_it_is_written)
{
    const char *fours[] = {"4",   "4\"",   "4”",       "4″",  "4''",       "4 in",
                           "4in", "4 in.", "4 inches", "4.0", "4.00 inch", "four inches"};
    const char *halves[] = {"4.5", "4,5", "4,5 inches", "4.5in", "4,50\"", "4.499", "4½", "4 ½ in"};

    for (size_t i = 0; i < G_N_ELEMENTS(fours) + G_N_ELEMENTS(halves); i++) {
        bool is_four = i < G_N_ELEMENTS(fours);
        const char *typed = is_four ? fours[i] : halves[i - G_N_ELEMENTS(fours)];
        g_autofree char *before = g_strdup_printf("move %s south", typed);
        g_autofree char *after = g_strdup_printf("Ann moves south %s", typed);

        assert_comes_to(before, is_four ? "move to 10,6" : "move to 10,5.5");
        assert_comes_to(after, is_four ? "move to 10,6" : "move to 10,5.5");
    }
    assert_comes_to("move .5 east", "move to 10.5,10");
    assert_comes_to("move 4 south-west", "move to 7.17,7.17");
}

STORY(a_place_is_read_however_it_is_written)
{
    const char *places[] = {"12.5,7", "12.5, 7", "(12.5,7)", "12.5 7", "12.50,7.0.", "12.5 , 7"};

    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autofree char *text = g_strdup_printf("move to %s", places[i]);

        assert_comes_to(text, "move to 12.5,7");
    }
}

STORY(a_comma_that_could_be_read_two_ways_is_asked_about)
{
    assert_comes_to("move 4,5", "The comma in \"4,5\" could make it a length or a place.");
    assert_comes_to("move to 4,5 inches", "a length or a place");
    assert_comes_to("move 1,000 inches north", "a length or a place");
    assert_comes_to("move to 4,5,12", "a length or a place");
    assert_comes_to("move to 8,5 7,5", "a length or a place");
}

STORY(a_length_in_another_unit_is_not_taken_for_inches)
{
    assert_comes_to("move 2' south", "Lengths are in inches");
    assert_comes_to("move south 0.5’", "Lengths are in inches");
    assert_comes_to("move 5 cm south", "Lengths are in inches");
    assert_comes_to("move 2'' south", "move to 10,8");
    assert_comes_to("'move south 2'", "move to 10,8");
}

STORY(odds_are_not_taken_for_a_length)
{
    assert_comes_to("move south 2 in 3, else move east", "move to 10,4");
}

STORY(a_place_that_will_not_do_is_refused_with_the_nearest_that_would)
{
    assert_comes_to("move to 14.5,10",
                    "on the shed. The nearest place that would work is 13.5,10.");
    assert_comes_to(
        "move to 10,-3",
        "off the table, which runs from 0,0 to 24,24. The nearest place that would work is 10,4.");
    assert_comes_to("move to 10,2",
                    "is 8 inches, and Ann can go 6. The nearest place that would work is 10,4.");
    assert_comes_to("move to 10,15.5",
                    "within 1 inch of Bob. The nearest place that would work is ");
    assert_comes_to("move -4 south", "does not fit here");
}

STORY(an_aim_goes_as_far_as_it_can_and_no_farther_than_it_is_told)
{
    assert_comes_to("move toward Bob", "move to 10,14.99");
    assert_comes_to("move toward nearest enemy 2 inches", "move to 10,12");
    assert_comes_to("move 2\" toward Bob", "move to 10,12");
    assert_comes_to("move within 4 of Bob", "move to 10,12.01");
    assert_comes_to("go to the well", "move to 6,10");
    assert_comes_to("move toward 10,1", "move to 10,4");
    assert_comes_to("move east", "move to 13.5,10");
    assert_comes_to("retreat from Bob", "move to 10,4");
    assert_comes_to("move 2 away", "move to 10,8");
    assert_comes_to("move within 8 of Bob", "Ann can get no nearer.");
    assert_comes_to("take cover from Bob", "move to 15,7.5"); /* behind the shed */
}

STORY(conditions_measure_from_edge_to_edge)
{
    assert_comes_to("move 1 south if Bob is within 6\" of Ann", "move to 10,9");
    assert_comes_to("move 1 south if Bob is within 5.99 of Ann", "skipped");
    assert_comes_to("move 1 south if Ann is within 3.5 inches of the shed and Ann can see Bob",
                    "move to 10,9");
}

static void assert_flaw(const char *piece, const char *words)
{
    g_autofree char *text = g_strconcat(YARD "  - ", piece, NULL);
    g_autoptr(GError) error = NULL;

    assert_null(pack_from_yaml(&stroll_rules.pack, "yard", text, strlen(text), &error));
    assert_error_has(&error, words);
}

STORY(terrain_that_makes_no_sense_is_refused)
{
    assert_flaw("{kind: low, from: [20, 20], to: [25, 22]}", "goes off the table");
    assert_flaw("{kind: low, from: [20, 20]}", "opposite corner");
    assert_flaw("{kind: low, from: 20, radius: 1}", "a place, such as [12,30]");
    assert_flaw("{kind: low, from: [9, 9], radius: 3 cm}", "a length, such as 4.5");
    assert_flaw("{name: The Shed, kind: low, from: '9,9', radius: 1 inch}",
                "could not tell this from");
}

/* Its rows read "| `order` | a place, or a refusal |". */
STORY(the_manuals_examples_are_true)
{
    g_autofree char *manual = NULL;
    g_autoptr(GRegex) row =
        g_regex_new("^\\| `(.*? .*?)` \\| (.*?) \\|", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int examples = 0;

    assert_true(g_file_get_contents("docs/table.md", &manual, NULL, NULL));
    assert_non_null(strstr(manual, YARD));
    *strstr(manual, "## Terrain") = '\0';
    for (g_regex_match(row, manual, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *order = g_match_info_fetch(match, 1);
        g_autofree char *result = g_match_info_fetch(match, 2);
        g_autofree char *move = g_strconcat("move to ", result, NULL);

        assert_comes_to(order, g_ascii_isdigit(*result) ? move : result);
        examples++;
    }
    assert_in_range(examples, 16, INT_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_length_is_read_however_it_is_written),
        cmocka_unit_test(a_place_is_read_however_it_is_written),
        cmocka_unit_test(a_comma_that_could_be_read_two_ways_is_asked_about),
        cmocka_unit_test(a_length_in_another_unit_is_not_taken_for_inches),
        cmocka_unit_test(odds_are_not_taken_for_a_length),
        cmocka_unit_test(a_place_that_will_not_do_is_refused_with_the_nearest_that_would),
        cmocka_unit_test(an_aim_goes_as_far_as_it_can_and_no_farther_than_it_is_told),
        cmocka_unit_test(conditions_measure_from_edge_to_edge),
        cmocka_unit_test(terrain_that_makes_no_sense_is_refused),
        cmocka_unit_test(the_manuals_examples_are_true),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
