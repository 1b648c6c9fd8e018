#include "report/map/livery.h"
#include "report/map/picture.h"
#include "report/map/sheet.h"
#include "report/map/typescript.h"
#include "tests/report/map_crowd.h"
#include "tests/report/map_pixels.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

static struct grid yard;

static int build_yard(void **state G_GNUC_UNUSED)
{
    return !grid_read(&yard,
                      ". . . .\n"
                      "  o #\n"
                      ".#. ./.\n"
                      "\n"
                      ". . . .\n",
                      &(struct flaw){0});
}

static struct token token_at(const char *square, const char *name, seat_id seat)
{
    return (struct token){centre_of(square_named(square)), name[0], name, seat, .life = 5};
}

/* As seat 2 sees it. */
static struct scene four_in_the_yard(void)
{
    struct scene scene = {
        .viewer = 2,
        .seat_count = 4,
        .grid = &yard,
        .zones[ZONE_START].meaning = "where you may deploy",
        .token_count = 5,
        .tokens = {token_at("a1", "Jack", 1), token_at("b2", "Honk", 2), token_at("d1", "Piotr", 3),
                   token_at("a3", "Mei", 4), token_at("c3", "Tick", 2)},
    };
    scene.zones[ZONE_START].has[square_named("d3")] = true;
    return scene;
}

static bool has_colour(cairo_surface_t *image, int x, int y, colour wanted)
{
    colour found = colour_at(image, (struct point){x, y});
    for (int shift = 0; shift <= 16; shift += 8)
        if (ABS((uint8_t)(found >> shift) - (uint8_t)(wanted >> shift)) > 12)
            return false;
    return true;
}

static void assert_shapes(int viewer, const char *wanted)
{
    g_autoptr(GString) signs = g_string_new(NULL);
    for (seat_id seat = 1; seat <= MAX_SEATS; seat++)
        g_string_append(signs, side_shape_sign(side_shape(viewer, seat)));
    assert_string_equal(signs->str, wanted);
}

static void the_reader_is_the_circle_and_rivals_follow_in_seat_order(void **state G_GNUC_UNUSED)
{
    assert_shapes(THE_PUBLIC, "●■◆▲");
    assert_shapes(1, "●■◆▲");
    assert_shapes(2, "■●◆▲");
    assert_shapes(3, "■◆●▲");
    assert_shapes(4, "■◆▲●");
}

/* Points near the rim of a token, in hundredths of its radius, that only some shapes cover. */
static void each_side_is_drawn_in_its_own_shape(void **state G_GNUC_UNUSED)
{
    static const struct point probes[] = {{72, -72}, {85, 65}, {78, 0}, {0, 100}};
    static const char *const covered[MAX_SEATS] = {[SIDE_CIRCLE] = "..x.",
                                                   [SIDE_SQUARE] = "x.x.",
                                                   [SIDE_DIAMOND] = "..xx",
                                                   [SIDE_TRIANGLE] = ".x.."};
    struct scene scene = four_in_the_yard();
    struct sheet sheet = sheet_for_grid(NULL, (struct point){4 * PACE, 3 * PACE});
    g_autoptr(GBytes) png = png_for(&scene);
    g_autoptr(cairo_surface_t) image = decoded(png);

    for (int i = 0; i < scene.token_count; i++) {
        enum side_shape shape = side_shape(scene.viewer, scene.tokens[i].seat);
        struct point centre = sheet_point(&sheet, scene.tokens[i].at);
        char found[] = "....";
        for (size_t probe = 0; probe < G_N_ELEMENTS(probes); probe++)
            if (has_colour(image, centre.x + probes[probe].x * sheet.radius / 100,
                           centre.y + probes[probe].y * sheet.radius / 100, livery_of(shape).body))
                found[probe] = 'x';
        assert_string_equal(found, covered[shape]);
    }
}

static void a_scene_gives_the_same_bytes_whatever_was_drawn_before(void **state G_GNUC_UNUSED)
{
    static const struct point sizes[] = {{7, 7}, {26, 7}, {7, 26}, {26, 26}, {14, 10}};
    struct scene scene = four_in_the_yard();
    g_autoptr(GBytes) first = png_for(&scene);
    g_autoptr(GRand) dice = g_rand_new_with_seed(4);

    for (size_t i = 0; i < GATHERINGS * G_N_ELEMENTS(sizes); i++) {
        struct point size = sizes[i / GATHERINGS];
        g_autofree struct crowd *crowd =
            crowd_new(dice, size.x, size.y, 24, (enum gathering)(i % GATHERINGS));
        g_autoptr(GBytes) png = png_for(&crowd->scene);
        cairo_surface_destroy(decoded(png));
        assert_in_range(g_bytes_get_size(png), 1, 120000); /* so a whole letter is under 300 KB */
    }

    g_autoptr(GBytes) again = png_for(&scene);
    assert_true(g_bytes_equal(first, again));
}

static bool has_floorboards_at_a2(const struct scene *scene)
{
    enum { BOARDS = 0x47362d };
    struct sheet sheet = sheet_for_grid(NULL, (struct point){4 * PACE, 3 * PACE});
    struct point centre = sheet_point(&sheet, centre_of(square_named("a2")));
    g_autoptr(GBytes) png = png_for(scene);
    g_autoptr(cairo_surface_t) image = decoded(png);

    return has_colour(image, centre.x - 30, centre.y, BOARDS);
}

static void the_ground_of_one_map_is_not_left_on_the_next(void **state G_GNUC_UNUSED)
{
    struct scene scene = four_in_the_yard();

    scene.place_count = 1;
    scene.places[0] = (struct place){"the shed", {0, 0}, {PACE, PACE}, .indoors = true};
    assert_false(has_floorboards_at_a2(&scene));
    scene.places[0].south_east.y = 3 * PACE;
    assert_true(has_floorboards_at_a2(&scene));
    scene.places[0].indoors = false;
    assert_false(has_floorboards_at_a2(&scene));
}

static bool draws_as(const struct scene *scene, GBytes *picture)
{
    g_autoptr(GBytes) png = png_for(scene);
    return g_bytes_equal(png, picture);
}

static void nor_are_its_walls_or_zones(void **state G_GNUC_UNUSED)
{
    struct scene scene = four_in_the_yard();
    g_autoptr(GBytes) first = png_for(&scene);
    struct grid rebuilt;

    scene.zones[ZONE_START].has[square_named("d2")] = true;
    assert_false(draws_as(&scene, first));
    scene.zones[ZONE_START].has[square_named("d2")] = false;
    assert_true(draws_as(&scene, first));

    assert_true(grid_read(&rebuilt, ". . . .\n  # o\n.#. ./.\n\n. . . .\n", &(struct flaw){0}));
    scene.grid = &rebuilt;
    assert_false(draws_as(&scene, first));
}

static void traces_that_go_nowhere_can_be_drawn(void **state G_GNUC_UNUSED)
{
    struct scene scene = four_in_the_yard();
    g_autoptr(GBytes) plain = png_for(&scene);
    struct point honk = scene.tokens[1].at;

    for (enum trace_kind kind = 0; kind < TRACE_KINDS; kind++) {
        scene.trace_count = 1;
        scene.traces[0] = (struct trace){kind, 1, 2, {honk, honk}, 'Z', "Zed", "fell"};
        g_autoptr(GBytes) traced = png_for(&scene);
        assert_false(g_bytes_equal(plain, traced));
    }
}

static void a_missing_font_is_named_with_its_remedy(void **state G_GNUC_UNUSED)
{
    g_autoptr(GError) error = NULL;
    assert_null(fonts_open("/no/such/folder", &error));
    assert_string_equal(
        error->message,
        "The map's font /no/such/folder/DejaVuSans.ttf cannot be read. Install "
        "DejaVu (fonts-dejavu-core), or build with FONTS=FOLDER to say where it is.");
}

static void the_alt_text_says_who_is_where(void **state G_GNUC_UNUSED)
{
    struct scene scene = four_in_the_yard();
    g_autofree char *text = scene_alt_text(&scene);
    assert_string_equal(text, "A map of 4 by 3 squares. Seat 1 (squares): Jack at a1. "
                              "Yours (circles): Honk at b2, Tick at c3. "
                              "Seat 3 (diamonds): Piotr at d1. Seat 4 (triangles): Mei at a3. "
                              "It marks where you may deploy.");
}

static void in_characters_only_the_readers_side_has_capitals(void **state G_GNUC_UNUSED)
{
    struct scene scene = four_in_the_yard();
    g_autofree char *rows = scene_to_typescript(&scene);
    g_autofree char *key = scene_typescript_key(&scene);

    assert_string_equal(rows, "   a b c d\n"
                              " 1 j . . p\n"
                              "    #o###\n"
                              " 2 .#H ./.\n"
                              "    #   #\n"
                              " 3 m . T *");
    assert_string_equal(key, "# wall, / door, o window. North is up.\n"
                             "* marks where you may deploy.\n"
                             "Seat 1: j Jack.\n"
                             "Yours: H Honk, T Tick.\n"
                             "Seat 3: p Piotr.\n"
                             "Seat 4: m Mei.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reader_is_the_circle_and_rivals_follow_in_seat_order),
        cmocka_unit_test(each_side_is_drawn_in_its_own_shape),
        cmocka_unit_test(a_scene_gives_the_same_bytes_whatever_was_drawn_before),
        cmocka_unit_test(the_ground_of_one_map_is_not_left_on_the_next),
        cmocka_unit_test(nor_are_its_walls_or_zones),
        cmocka_unit_test(traces_that_go_nowhere_can_be_drawn),
        cmocka_unit_test(a_missing_font_is_named_with_its_remedy),
        cmocka_unit_test(the_alt_text_says_who_is_where),
        cmocka_unit_test(in_characters_only_the_readers_side_has_capitals),
    };
    return cmocka_run_group_tests(tests, build_yard, NULL);
}
