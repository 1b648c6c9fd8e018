#include "board/grid.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

enum { SOLID = EDGE_WALL | EDGE_DOOR };

static struct grid drawn(const char *drawing)
{
    struct grid grid;
    struct flaw flaw = {0};
    if (!grid_read(&grid, drawing, &flaw))
        fail_msg("line %d: %s", flaw.row, flaw.why);
    return grid;
}

static bool is_clear(const struct grid *grid, const char *from, const char *to, unsigned blocking)
{
    return grid_line_is_clear(grid, square_named(from), square_named(to), blocking);
}

static void every_square_is_found_by_its_name(void **state G_GNUC_UNUSED)
{
    assert_string_equal(square_name(square_at(6, 6)), "g7");
    assert_string_equal(square_name(square_at(25, 25)), "z26");
    for (square_id square = 1; square <= MAX_SQUARES; square++) {
        assert_int_equal(square_named(square_domain.name(NULL, square)), square);
        assert_int_equal(square_at(column_of(square), row_of(square)), square);
    }
}

static void other_words_name_no_square(void **state G_GNUC_UNUSED)
{
    const char *words[] = {"", "g", "7", "G7", "g0", "g27", "g7x", "g+7", "g 7", "g99999999999"};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        assert_int_equal(square_named(words[i]), NOWHERE);
    assert_string_equal(square_name(NOWHERE), "nowhere");
    assert_null(square_domain.name(NULL, NOWHERE));
}

static void a_diagonal_step_counts_as_one(void **state G_GNUC_UNUSED)
{
    assert_int_equal(square_distance(square_named("d7"), square_named("f4")), 3);
    assert_int_equal(square_distance(square_named("a1"), square_named("e5")), 4);
}

static void a_figure_looks_north_or_south_along_a_diagonal(void **state G_GNUC_UNUSED)
{
    square_id from = square_named("d4");
    assert_int_equal(facing_toward(from, square_named("g5")), EAST);
    assert_int_equal(facing_toward(from, square_named("a3")), WEST);
    assert_int_equal(facing_toward(from, square_named("f2")), NORTH);
    assert_int_equal(facing_toward(from, square_named("b6")), SOUTH);
}

static void level_squares_are_in_front(void **state G_GNUC_UNUSED)
{
    square_id from = square_named("d4");
    assert_true(is_in_front(from, NORTH, square_named("a4")));
    assert_true(is_in_front(from, NORTH, square_named("z1")));
    assert_false(is_in_front(from, NORTH, square_named("d5")));
    assert_false(is_in_front(from, WEST, square_named("e1")));
}

static void a_step_and_its_opposite_lead_back(void **state G_GNUC_UNUSED)
{
    struct grid grid = drawn(". . .\n\n. . .\n\n. . .");
    square_id centre = square_named("b2");
    for (enum direction way = NORTH; way <= NORTH_WEST; way++) {
        square_id next = grid_neighbour(&grid, centre, way);
        assert_int_equal(square_distance(centre, next), 1);
        assert_int_equal(grid_neighbour(&grid, next, opposite(way)), centre);
        assert_int_equal(grid_neighbour(&grid, next, way), NOWHERE);
        assert_true(g_str_has_prefix(direction_domain.words[way], direction_name(way)));
    }
    assert_int_equal(grid_neighbour(&grid, centre, NORTH_EAST), square_named("c1"));
}

static void an_edge_is_the_same_from_both_sides(void **state G_GNUC_UNUSED)
{
    struct grid grid = drawn(".#. .  \n"
                             "o+ #/\n"
                             ". . .\n"
                             "\n");
    assert_int_equal(grid.columns, 3);
    assert_int_equal(grid.rows, 2);
    assert_int_equal(grid_edge(&grid, square_named("a1"), EAST), EDGE_WALL);
    assert_int_equal(grid_edge(&grid, square_named("b1"), WEST), EDGE_WALL);
    assert_int_equal(grid_edge(&grid, square_named("a2"), NORTH), EDGE_WINDOW);
    assert_int_equal(grid_edge(&grid, square_named("c1"), SOUTH), EDGE_DOOR);
    assert_int_equal(grid_edge(&grid, square_named("b1"), SOUTH), EDGE_OPEN);
}

static void assert_flawed(const char *drawing, int row, const char *cause)
{
    struct grid grid;
    struct flaw flaw = {0};
    assert_false(grid_read(&grid, drawing, &flaw));
    assert_ptr_equal(flaw.where, drawing);
    assert_int_equal(flaw.row, row);
    assert_non_null(strstr(flaw.why, cause));
}

static void a_bad_drawing_is_refused_with_its_row(void **state G_GNUC_UNUSED)
{
    assert_flawed("", 1, "begins with a dot");
    assert_flawed(" . .", 1, "begins with a dot");
    assert_flawed(".x.", 1, "character 2 of this line is \"x\"");
    assert_flawed(". .\n\n. \xc3\xa9", 3, "character 3 of this line should be a dot");
    assert_flawed(". .\n. .\n. .", 2, "a line is missing above this row");
    assert_flawed(". .\n. .", 2, "one line between each two rows");
    assert_flawed(". .\n o\n. .", 2, "corner");
    assert_flawed(". . .\n\n. .", 3, "2 squares, and the first has 3");
    assert_flawed(". .\n\n. .#", 3, "past the last square");
    assert_flawed(". .\n###", 2, "ends with a row of squares");
}

static void a_map_may_be_26_squares_each_way_and_no_more(void **state G_GNUC_UNUSED)
{
    g_autoptr(GString) wide = g_string_new(".");
    g_autoptr(GString) tall = g_string_new(".");
    for (int i = 1; i < MAX_GRID_SIDE; i++) {
        g_string_append(wide, "#.");
        g_string_append(tall, "\n#\n.");
    }
    assert_int_equal(drawn(wide->str).columns, 26);
    assert_int_equal(drawn(tall->str).rows, 26);
    assert_flawed(g_string_append(wide, "#.")->str, 1, "at most 26 columns");
    assert_flawed(g_string_append(tall, "\n#\n.")->str, 53, "at most 26 rows");
}

static void only_the_edges_asked_about_block_a_line(void **state G_GNUC_UNUSED)
{
    struct grid grid = drawn(".o./.#.");
    assert_true(is_clear(&grid, "a1", "a1", SOLID));
    assert_true(is_clear(&grid, "a1", "b1", SOLID));
    assert_false(is_clear(&grid, "a1", "c1", SOLID));
    assert_true(is_clear(&grid, "a1", "c1", EDGE_WALL));
    assert_false(is_clear(&grid, "a1", "d1", EDGE_WALL));
}

static void a_line_grazes_a_corner_but_never_leaks_through_a_wall(void **state G_GNUC_UNUSED)
{
    struct grid corner = drawn(".#.\n##\n. .");
    assert_true(is_clear(&corner, "a2", "b1", SOLID));
    assert_false(is_clear(&corner, "a1", "b2", SOLID));

    struct grid wall = drawn(".#.\n #\n.#.");
    assert_false(is_clear(&wall, "a2", "b1", SOLID));
    assert_false(is_clear(&wall, "a1", "b2", SOLID));
}

static struct grid random_grid(GRand *luck, int side)
{
    g_autoptr(GString) drawing = g_string_new(NULL);
    for (int y = 0; y < 2 * side - 1; y++) {
        for (int x = 0; x < 2 * side - 1; x++) {
            const char *marks = x % 2 != y % 2 ? "#/o       " : x % 2 ? "+" : ".";
            g_string_append_c(drawing, marks[g_rand_int_range(luck, 0, (int)strlen(marks))]);
        }
        g_string_append_c(drawing, '\n');
    }
    return drawn(drawing->str);
}

static void a_line_is_as_clear_one_way_as_the_other(void **state G_GNUC_UNUSED)
{
    enum { SIDE = 9, GRIDS = 50 };
    g_autoptr(GRand) luck = g_rand_new_with_seed(1888);
    int clear = 0;

    for (int i = 0; i < GRIDS; i++) {
        struct grid grid = random_grid(luck, SIDE);
        for (int a = 0; a < SIDE * SIDE; a++) {
            for (int b = 0; b < a; b++) {
                square_id one = square_at(a % SIDE, a / SIDE);
                square_id other = square_at(b % SIDE, b / SIDE);
                bool there = grid_line_is_clear(&grid, one, other, SOLID);
                assert_int_equal(there, grid_line_is_clear(&grid, other, one, SOLID));
                clear += there;
            }
        }
    }
    assert_in_range(clear, GRIDS * 500, GRIDS * 2500);
}

/* The line from a1 to c2 passes through b1 and b2, and touches neither a2 nor c1. */
static void a_knights_line_crosses_three_edges(void **state G_GNUC_UNUSED)
{
    const char *crossed[] = {".#. .\n\n. . .", ". . .\n  #\n. . .", ". . .\n\n. .#."};
    for (size_t i = 0; i < G_N_ELEMENTS(crossed); i++) {
        struct grid grid = drawn(crossed[i]);
        assert_false(is_clear(&grid, "a1", "c2", SOLID));
    }
    struct grid others = drawn(". .#.\n#   #\n.#. .");
    assert_true(is_clear(&others, "a1", "c2", SOLID));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_square_is_found_by_its_name),
        cmocka_unit_test(other_words_name_no_square),
        cmocka_unit_test(a_diagonal_step_counts_as_one),
        cmocka_unit_test(a_figure_looks_north_or_south_along_a_diagonal),
        cmocka_unit_test(level_squares_are_in_front),
        cmocka_unit_test(a_step_and_its_opposite_lead_back),
        cmocka_unit_test(an_edge_is_the_same_from_both_sides),
        cmocka_unit_test(a_bad_drawing_is_refused_with_its_row),
        cmocka_unit_test(a_map_may_be_26_squares_each_way_and_no_more),
        cmocka_unit_test(only_the_edges_asked_about_block_a_line),
        cmocka_unit_test(a_line_grazes_a_corner_but_never_leaks_through_a_wall),
        cmocka_unit_test(a_line_is_as_clear_one_way_as_the_other),
        cmocka_unit_test(a_knights_line_crosses_three_edges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
