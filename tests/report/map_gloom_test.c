/* The map of a table where not all is seen: darkness, smoke, doors, and figures in their guises. */
#include "board/table/table.h"
#include "report/map/picture.h"
#include "report/map/sheet.h"
#include "report/map/typescript.h"
#include "tests/report/map_pixels.h"
#include "tests/rules/parlour.h"

enum { NORTH_DOOR = 3 };

static struct table cellar = {.width = 24 * INCH, .depth = 24 * INCH};

static void build(enum terrain kind, int west, int south, int east, int north)
{
    cellar.terrain[cellar.piece_count++] = (struct piece){
        .kind = kind, .outline = {{west * INCH, south * INCH}, {east * INCH, north * INCH}}};
}

static int build_cellar(void **state G_GNUC_UNUSED)
{
    build(SOLID, 4, 7, 10, 8);
    build(SOLID, 14, 7, 20, 8);
    build(DOOR, 10, 7, 14, 8);
    build(DOOR, 10, 16, 14, 17);
    build(HAZARD, 21, 10, 24, 14);
    build(BARRIER, 1, 12, 5, 13);
    return 0;
}

static struct token token_at(int east, int north, const char *name, seat_id seat, enum guise guise)
{
    return (struct token){{east * INCH, north * INCH},
                          (char)(guise == UNKNOWN ? '?' : name[0]),
                          name,
                          seat,
                          .radius = INCH / 2,
                          .guise = guise};
}

/* Ann looks north at the south door from three inches off, and sees eight. */
static struct scene in_the_cellar(void)
{
    struct scene scene = {
        .viewer = 1,
        .seat_count = 2,
        .table = &cellar,
        .mood = IRON_DECK,
        .dark = true,
        .doors[NORTH_DOOR] = DOOR_LOCKED,
        .gaze_count = 1,
        .gazes = {{{12 * INCH, 4 * INCH}, 0, 90, 8 * INCH, 2 * INCH}},
        .cloud_count = 1,
        .clouds = {disc((struct point){6 * INCH, 21 * INCH}, 2 * INCH)},
        .token_count = 4,
        .tokens = {token_at(12, 4, "Ann", 1, LURKING), token_at(21, 21, "Bob", 2, REMEMBERED),
                   token_at(18, 21, "Echo 1", 2, UNKNOWN), token_at(3, 3, "Cy", 2, IN_PERSON)},
    };
    scene.tokens[0].facing = facing_on(0);
    scene.tokens[2].number = 1;
    scene.tokens[3].ablaze = true;
    scene.tokens[3].lying = "prone";
    return scene;
}

/* The dark is nearly black, and light is yellowish. */
static bool is_lit(const struct scene *scene, hundredths east, hundredths north)
{
    struct sheet sheet = sheet_for_table(NULL, table_outline(&cellar).high);
    g_autoptr(GBytes) png = png_for(scene);
    g_autoptr(cairo_surface_t) image = decoded(png);
    colour found = colour_at(image, sheet_point(&sheet, (struct point){east, north}));

    return (uint8_t)(found >> 16) > (uint8_t)found + 12;
}

STORY(light_fills_the_arc_and_stops_at_a_shut_door)
{
    struct scene scene = in_the_cellar();

    assert_true(is_lit(&scene, 1330, 650));
    assert_false(is_lit(&scene, 1550, 650));
    assert_false(is_lit(&scene, 1250, 1000));
}

STORY(it_goes_through_an_open_door_as_far_as_the_eye_reaches)
{
    struct scene scene = in_the_cellar();

    scene.doors[NORTH_DOOR - 1] = DOOR_OPEN;
    assert_true(is_lit(&scene, 1250, 1170));
    assert_false(is_lit(&scene, 1250, 1230));
    assert_false(is_lit(&scene, 1620, 900)); /* behind the wall */
}

STORY(one_who_stands_in_smoke_sees_nothing)
{
    struct scene scene = in_the_cellar();

    scene.clouds[0] = disc((struct point){1200, 350}, INCH);
    assert_false(is_lit(&scene, 1330, 650));
}

STORY(every_guise_and_state_looks_different)
{
    struct scene scene = in_the_cellar();
    struct sheet sheet = sheet_for_table(NULL, table_outline(&cellar).high);
    struct box room = sheet_room(&sheet, &scene.tokens[0]);
    g_autoptr(GHashTable) looks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (int look = 0; look < 2 * GUISES; look++) {
        scene.tokens[0].guise = (enum guise)(look / 2);
        scene.tokens[0].ablaze = look % 2;

        g_autoptr(GBytes) png = png_for(&scene);
        g_autoptr(cairo_surface_t) image = decoded(png);
        GString *sketch = g_string_new(NULL);
        for (int y = room.y; y < bottom_of(room); y++)
            for (int x = room.x; x < right_of(room); x++)
                g_string_append_c(sketch,
                                  colour_at(image, (struct point){x, y}) >> 23 & 1 ? '#' : ' ');
        assert_true(g_hash_table_add(looks, g_string_free(sketch, false)));
    }
}

STORY(characters_show_the_same)
{
    struct scene scene = in_the_cellar();

    scene.doors[NORTH_DOOR - 1] = DOOR_OPEN;

    g_autofree char *map = scene_to_typescript(&scene), *key = scene_typescript_key(&scene);
    assert_has(map, "21 . . . @ @ @ . . . . . . ?1. b?. .\n");
    assert_has(map, "   . . . . . . . !!!!!!. . . . . . .\n");
    assert_has(map, " 9 . . . . . . . - - - . . . . . . .\n");
    assert_string_equal(key,
                        "Dots are 1.5 inches apart, and north is up. - in your sight. # blocks "
                        "sight. _ open door. ! locked door. ~ hazard. : can be crossed. @ "
                        "smoke.\nYours: A Ann (hidden).\n"
                        "Theirs: b? Bob (last seen), ?1 Echo 1, c Cy.");
}

STORY(and_so_does_the_alt_text)
{
    struct scene scene = in_the_cellar();
    g_autofree char *text = scene_alt_text(&scene);

    assert_string_equal(text, "A map of 24 by 24 inches. Yours (circles): Ann at 12,4 (hidden). "
                              "Theirs (squares): Bob at 21,21 (last seen), Echo 1 at 18,21 "
                              "(unknown), Cy at 3,3 (prone, ablaze). Shut door at 12,7.5. Locked "
                              "door at 12,16.5. Smoke at 6,21. It is dark.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(light_fills_the_arc_and_stops_at_a_shut_door),
        cmocka_unit_test(it_goes_through_an_open_door_as_far_as_the_eye_reaches),
        cmocka_unit_test(one_who_stands_in_smoke_sees_nothing),
        cmocka_unit_test(every_guise_and_state_looks_different),
        cmocka_unit_test(characters_show_the_same),
        cmocka_unit_test(and_so_does_the_alt_text),
    };
    return cmocka_run_group_tests(tests, build_cellar, NULL);
}
