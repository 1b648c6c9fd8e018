/* The map shows who holds what. */
#include "report/map/livery.h"
#include "report/map/sheet.h"
#include "tests/report/map_pixels.h"
#include "tests/rules/alkemy/square.h"

static struct scene scene_for(const struct outlook *outlook)
{
    struct scene scene;

    alkemy_rules.words->scene(&outlook->play->view, NULL, 0, &scene);
    return scene;
}

/* So many pixels from a point on the table. */
static colour colour_near(int viewer, struct point place, struct point offset)
{
    OWNED(outlook) outlook = outlook_of(the_game(), viewer);
    struct scene scene = scene_for(outlook);
    struct sheet sheet = sheet_for_table(NULL, table_outline(scene.table).high);
    g_autoptr(GBytes) png = png_for(&scene);
    g_autoptr(cairo_surface_t) image = decoded(png);
    struct point pixel = sheet_point(&sheet, place);

    return colour_at(image, (struct point){pixel.x + offset.x, pixel.y + offset.y}) & WHITE;
}

/* Just outside its rim, to the east. */
static colour colour_beside(int viewer, int manhole)
{
    return colour_near(viewer, landmark_of(the_view(), manhole)->outline.low,
                       (struct point){19, 0});
}

static int redness(colour ink)
{
    return (int)(ink >> 16) - (int)(ink >> 8 & 0xff);
}

STORY(a_manhole_wears_its_holders_colours_as_each_reader_knows_them)
{
    square_open("");
    hand_over(1, "5");
    assert_true(colour_beside(1, 5) >> 16 > 0xe0 && redness(colour_beside(1, 5)) < 0x20);
    assert_true(redness(colour_beside(2, 5)) > 0x40);
    assert_true(colour_beside(1, 6) >> 16 < 0x80);
}

STORY(a_reader_sees_its_own_lines_and_those_that_a_rival_has_nearly_made)
{
    square_open("");
    hand_over(2, "1237");

    OWNED(outlook) outlook = outlook_of(the_game(), 1);
    struct scene scene = scene_for(outlook);
    assert_int_equal(scene.link_count, LINE + 1);
    assert_true(scene.links[LINE].whole);
    assert_string_equal(scene.links[LINE].meaning, "their line, scoring");
}

STORY(the_map_in_characters_has_the_manholes_components_and_areas)
{
    square_open("");
    hand_over(1, "4");
    hand_over(2, "5");
    assert_has(report_to(1), ". l . 4+. . . . 5-. . . . 6). a .");
    assert_has(report_to(1), "& their component.");

    square_open_to_place(NULL);
    assert_has(report_to(1), "* where you may deploy.");
}

STORY(one_of_a_squad_has_a_pip_for_its_last_box)
{
    square_open("Archer 1 16,12");

    struct point archer = point_of(model_named("Archer 1")->spot), foot = {0, 16};
    assert_int_not_equal(colour_near(1, archer, foot), WHITE);
    fig("Archer 1")->life = 1;
    assert_int_equal(colour_near(1, archer, foot), WHITE);
}

STORY(the_swords_of_a_fight_do_not_hide_a_manhole)
{
    const struct point manhole = {4 * INCH, 4 * INCH}, beside_its_number = {-8, 0};

    square_open("Recruit 1 4,2.91; Spearman 1 1,8");

    colour at_peace = colour_near(1, manhole, beside_its_number);
    stand("Spearman 1 2.94,3.43");
    assert_touching("Recruit 1", "Spearman 1");
    assert_int_equal(colour_near(1, manhole, beside_its_number), at_peace);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_manhole_wears_its_holders_colours_as_each_reader_knows_them),
        cmocka_unit_test(a_reader_sees_its_own_lines_and_those_that_a_rival_has_nearly_made),
        cmocka_unit_test(the_map_in_characters_has_the_manholes_components_and_areas),
        cmocka_unit_test(one_of_a_squad_has_a_pip_for_its_last_box),
        cmocka_unit_test(the_swords_of_a_fight_do_not_hide_a_manhole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
