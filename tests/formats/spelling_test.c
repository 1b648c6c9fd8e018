#include "formats/spelling.h"
#include "tests/formats/assertions.h"

STORY(each_slip_of_the_finger_counts_one)
{
    assert_int_equal(spelling_distance("parry", "PARRY"), 0);
    assert_int_equal(spelling_distance("pary", "parry"), 1);
    assert_int_equal(spelling_distance("parrry", "parry"), 1);
    assert_int_equal(spelling_distance("party", "parry"), 1);
    assert_int_equal(spelling_distance("hihg", "high"), 1);
    assert_int_equal(spelling_distance("taatkc", "attack"), 3);
    assert_int_equal(spelling_distance("", "dodge"), 5);
}

STORY(very_long_words_are_either_the_same_or_wholly_different)
{
    g_autofree char *longest = g_strnfill(MAX_SPELLING, 'a');
    g_autofree char *huge = g_strnfill(1000000, 'a');

    assert_int_equal(spelling_distance(longest, longest + 1), 1);
    assert_int_equal(spelling_distance(huge, huge), 0);
    assert_int_equal(spelling_distance(huge, huge + 1), 1000000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_slip_of_the_finger_counts_one),
        cmocka_unit_test(very_long_words_are_either_the_same_or_wholly_different),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
