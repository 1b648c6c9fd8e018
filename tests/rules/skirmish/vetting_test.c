/* The promise that a table which passes has room for its last figure. */
#include "board/table/aim.h"
#include "rules/skirmish/vetting.h"
#include "tests/rules/parlour.h"

static bool passes(const struct table *table, const struct crowd *crowd)
{
    return vet_room(table, crowd, table->name, &(struct flaw){0});
}

/* The others are spread evenly, to take as much ground as they can. The first comes last. */
static bool has_room_for_the_first(const struct table *table, const struct crowd *crowd)
{
    int across = (int)rounded_root(crowd->count - 1);
    int rows = (crowd->count - 2) / across + 1;
    struct course course;
    struct point place;

    course_over(&course, table, disc((struct point){0}, crowd->radii[0]), 0);
    for (int i = 0; i < crowd->count - 1; i++) {
        struct point at = {table->width * (2 * (i % across) + 1) / (2 * across),
                           table->depth * (2 * (i / across) + 1) / (2 * rows)};

        course_add(&course, (struct obstacle){disc(at, crowd->radii[i + 1]), crowd->margin});
    }
    return nearest_place(&course, course.start, NULL, NULL, &place);
}

STORY(no_table_passes_on_which_the_last_figure_is_crowded_out)
{
    g_autoptr(GRand) luck = g_rand_new_with_seed(1);
    int passed = 0, crowded = 0;

    for (int trial = 0; trial < 400; trial++) {
        hundredths side = g_rand_int_range(luck, 6 * INCH, 30 * INCH);
        struct table table = {.width = side, .depth = side};
        struct crowd crowd = {.count = g_rand_int_range(luck, 2, MAX_FIGURES + 1)};

        crowd.margin = g_rand_int_range(luck, 0, INCH);
        for (int i = 0; i < crowd.count; i++)
            crowd.radii[i] = g_rand_int_range(luck, INCH / 4, 3 * INCH / 2);

        bool has_room = has_room_for_the_first(&table, &crowd);
        assert_true(has_room || !passes(&table, &crowd));
        passed += passes(&table, &crowd);
        crowded += !has_room;
    }
    assert_true(passed > 40 && crowded > 40);
}

STORY(a_bare_table_of_two_feet_holds_a_full_game_with_a_huge_base_in_it)
{
    struct crowd crowd = {MAX_FIGURES, {98}, .margin = 2 * TOUCH};

    for (int i = 1; i < crowd.count; i++)
        crowd.radii[i] = 59;
    assert_true(passes(&(struct table){.width = 24 * INCH, .depth = 24 * INCH}, &crowd));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_table_passes_on_which_the_last_figure_is_crowded_out),
        cmocka_unit_test(a_bare_table_of_two_feet_holds_a_full_game_with_a_huge_base_in_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
