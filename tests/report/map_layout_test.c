#include "report/map/layout.h"
#include "report/map/picture.h"
#include "tests/report/map_crowd.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

enum { CROWDS = 450 };

static const struct grid open_street = {.columns = 12, .rows = 10};

static struct layout *layout_of(const struct scene *scene)
{
    const struct fonts *fonts = fonts_installed(NULL);
    struct layout *layout = g_new(struct layout, 1);
    assert_non_null(fonts);
    lay_out(scene, fonts, layout);
    return layout;
}

static struct scene street_with(const char *name, const char *square)
{
    return (struct scene){
        .viewer = 1,
        .seat_count = 2,
        .grid = &open_street,
        .token_count = 1,
        .tokens = {{centre_of(square_named(square)), 'H', name, .seat = 1, .life = 9}},
    };
}

static void assert_key(const struct scene *scene, const char *wanted)
{
    g_autofree struct layout *layout = layout_of(scene);
    g_autoptr(GString) words = g_string_new(NULL);
    for (int i = 0; i < layout->key.count; i++)
        g_string_append_printf(words, "%s%s", i ? ", " : "", layout->key.entries[i].words);
    assert_string_equal(words->str, wanted);
}

static void assert_holds_its_words(const struct fonts *fonts, const struct label *label)
{
    int name = text_width((struct type){fonts, NARROW, label->type_size}, label->name);
    int life = text_width((struct type){fonts, NARROW_BOLD, label->type_size}, label->life);
    assert_in_range(name + life, 1, label->box.width - label->type_size / 2);
    assert_in_range(label->type_size, 18, label->box.height);
}

static void assert_named_in_key(const struct key *key, char letter, const struct label *label)
{
    int lines = 0;
    for (int i = 0; i < key->count; i++)
        lines += key->entries[i].monogram.text[0] == letter &&
                 strstr(key->entries[i].words, label->name) &&
                 (!label->wanted || strstr(key->entries[i].words, label->life));
    assert_int_equal(lines, 1);
}

static void assert_leader_is_clear(const struct scene *scene, const struct layout *layout, int own)
{
    const struct label *label = &layout->labels[own];

    assert_true(box_holds(label->box, box_around(label->joint, 0, 0)));
    for (int i = 0; i < scene->token_count; i++) {
        const struct label *other = &layout->labels[i];
        int body = 2 * other->radius;
        if (i == own)
            continue;
        assert_false(
            line_crosses_box(label->token, label->joint, box_around(other->token, body, body)));
        assert_false(other->placed && line_crosses_box(label->token, label->joint, other->box));
    }
}

/* Labels, captions and the entries of the key. */
static GArray *writing_on(const struct scene *scene, const struct layout *layout)
{
    GArray *boxes = g_array_new(false, false, sizeof(struct box));
    for (int i = 0; i < scene->token_count; i++)
        if (layout->labels[i].placed)
            g_array_append_val(boxes, layout->labels[i].box);
    for (int i = 0; i < layout->captions.count; i++)
        g_array_append_val(boxes, layout->captions.list[i].box);
    for (int i = 0; i < layout->key.count; i++)
        g_array_append_val(boxes, layout->key.entries[i].box);
    return boxes;
}

static void assert_nothing_overlaps(const struct scene *scene, const struct layout *layout)
{
    struct box picture = {0, 0, SHEET_WIDTH, key_bottom(&layout->key)};
    g_autoptr(GArray) boxes = writing_on(scene, layout);

    for (guint i = 0; i < boxes->len; i++) {
        struct box box = g_array_index(boxes, struct box, i);
        assert_true(box_holds(picture, box_grown(box, 1)));
        for (guint other = 0; other < i; other++)
            assert_false(boxes_overlap(box, g_array_index(boxes, struct box, other)));
        for (int token = 0; token < scene->token_count; token++)
            assert_false(boxes_overlap(box, sheet_room(&layout->sheet, &scene->tokens[token])));
    }
}

/* Returns how many wanted a label and found no room. */
static int assert_well_laid_out(const struct layout *layout)
{
    const struct scene *scene = &layout->scene;
    int in_key = 0;

    assert_nothing_overlaps(scene, layout);
    for (int i = 0; i < scene->token_count; i++) {
        const struct label *label = &layout->labels[i];
        assert_holds_its_words(layout->sheet.fonts, label);
        if (label->placed)
            assert_leader_is_clear(scene, layout, i);
        else
            assert_named_in_key(&layout->key, scene->tokens[i].letter, label);
        in_key += label->wanted && !label->placed;
    }
    return in_key;
}

static void in_any_crowd_every_figure_is_named_and_nothing_overlaps(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(1888);
    int figures = 0, in_key = 0;

    for (int trial = 0; trial < CROWDS; trial++) {
        int columns = g_rand_int_range(dice, 7, 27), rows = g_rand_int_range(dice, 7, 27);
        int count = trial % 2 ? 24 : g_rand_int_range(dice, 1, 24);
        g_autofree struct crowd *crowd =
            crowd_new(dice, columns, rows, count, (enum gathering)(trial % GATHERINGS));
        g_autofree struct layout *layout = layout_of(&crowd->scene);

        in_key += assert_well_laid_out(layout);
        figures += count;
    }
    assert_in_range(in_key, 1, figures / 4);
}

static void assert_tokens_are_apart(const struct layout *layout)
{
    enum { ROUNDING = 2 };
    for (int i = 0; i < layout->scene.token_count; i++)
        for (int other = 0; other < i; other++) {
            const struct label *one = &layout->labels[i], *two = &layout->labels[other];
            assert_in_range(line_length(one->token, two->token) + ROUNDING,
                            one->radius + two->radius, INT_MAX);
        }
}

static void on_any_table_too_and_no_token_hides_another(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(1887);
    int figures = 0, in_key = 0;

    for (int trial = 0; trial < CROWDS / 2; trial++) {
        int width = g_rand_int_range(dice, 16, 73), depth = g_rand_int_range(dice, 16, 73);
        int count = trial % 2 ? 26 : g_rand_int_range(dice, 1, 26);
        g_autofree struct crowd *crowd =
            crowd_on_table(dice, width, depth, count, (enum gathering)(trial % GATHERINGS));
        g_autofree struct layout *layout = layout_of(&crowd->scene);

        assert_tokens_are_apart(layout);
        in_key += assert_well_laid_out(layout);
        figures += count;
    }
    assert_in_range(in_key, 1, figures / 4);
}

static void eight_figures_at_large_all_have_labels(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(13);
    for (int trial = 0; trial < CROWDS; trial++) {
        g_autofree struct crowd *crowd = crowd_new(dice, 14, 10, 8, SCATTERED);
        g_autofree struct layout *layout = layout_of(&crowd->scene);
        for (int i = 0; i < 8; i++)
            assert_true(layout->labels[i].placed);
    }
}

static void a_label_with_room_stands_by_its_token(void **state G_GNUC_UNUSED)
{
    struct scene scene = street_with("Honk", "f5");
    g_autofree struct layout *layout = layout_of(&scene);
    struct box beside = box_grown(sheet_room(&layout->sheet, &scene.tokens[0]), 8);

    assert_string_equal(layout->labels[0].name, "Honk");
    assert_string_equal(layout->labels[0].life, "♥9");
    assert_true(boxes_overlap(layout->labels[0].box, beside));
}

static void assert_labelled(const char *name, const char *pattern)
{
    struct scene scene = street_with(name, "a1");
    g_autofree struct layout *layout = layout_of(&scene);
    assert_true(g_pattern_match_simple(pattern, layout->labels[0].name));
}

static void a_name_is_written_shortened_or_left_to_its_letter(void **state G_GNUC_UNUSED)
{
    assert_labelled("Распутин", "Распутин");
    assert_labelled("Екатерина Великая Вторая", "Екатерина*…");
    assert_labelled("切り裂き", "H");
    assert_labelled("שלמה", "H");
    assert_labelled("Hon\xff", "H");
}

static void a_places_name_gives_way_to_a_figure(void **state G_GNUC_UNUSED)
{
    struct scene scene = street_with("Honk", "j9");
    scene.places[scene.place_count++] = (struct place){"the pawnshop", {0, 0}, {200, 100}};

    g_autofree struct layout *empty = layout_of(&scene);
    assert_int_equal(empty->captions.count, 1);
    assert_string_equal(empty->captions.list[0].lines[0], "Pawnshop");

    scene.tokens[0].at = centre_of(square_named("b1"));
    g_autofree struct layout *entered = layout_of(&scene);
    assert_int_equal(entered->captions.count, 0);
}

static void the_key_lists_only_what_is_shown(void **state G_GNUC_UNUSED)
{
    struct scene scene = street_with("Honk", "f5");
    assert_key(&scene, "yours, ♥ life, north is up");

    struct grid grid;
    assert_true(grid_read(&grid, ". . .\n\n./. .\n\n. . .\n", &(struct flaw){0}));
    scene.grid = &grid;
    scene.tokens[0] =
        (struct token){{50, 50}, 'J', "Jack", 2, 4, step_toward(EAST), .acting = true};
    scene.traces[scene.trace_count++] = (struct trace){TRACE_SHOT, 2, 2, {{50, 50}, {250, 250}}};
    scene.traces[scene.trace_count++] =
        (struct trace){TRACE_FALL, 1, 1, {{250, 250}}, 'H', "Honk", "fell"};
    scene.zones[ZONE_GOAL].meaning = "your way out";
    scene.zones[ZONE_GOAL].has[square_named("c1")] = true;
    assert_key(
        &scene,
        "theirs, facing, ♥ life, acts now, shot, Honk fell, your way out, door, north is up");
}

static const struct table yard = {
    .width = 24 * INCH,
    .depth = 24 * INCH,
    .piece_count = 2,
    .terrain = {{"the shed", SOLID, .outline = {{1400, 800}, {1800, 1200}}},
                {"the well", LOW, .outline = {{400, 1000}, {400, 1000}, 50}}},
};

static struct scene yard_with_a_fight(void)
{
    return (struct scene){
        .viewer = 1,
        .seat_count = 2,
        .table = &yard,
        .token_count = 3,
        .tokens =
            {{{100, 2200}, 'H', "Hound 1", 1, 2, .number = 1, .radius = 100},
             {{300, 2200}, 'O', "Ox", 2, 1, .radius = 100, .lying = "prone"},
             {{900, 300}, 'V', "Vicar", .radius = 59, .folk = "the Public", .harmless = true}},
    };
}

/* The table is 720 pixels square, and its north-west corner is at 40,40. */
static void a_table_has_north_up_and_bases_at_their_true_size(void **state G_GNUC_UNUSED)
{
    struct scene scene = yard_with_a_fight();
    g_autofree struct layout *layout = layout_of(&scene);

    assert_true(same_point(layout->labels[0].token, (struct point){70, 100}));
    assert_true(same_point(layout->labels[1].token, (struct point){130, 100}));
    assert_int_equal(layout->labels[0].radius, 30);
    assert_key(&scene,
               "Hound, yours, theirs, the Public, or ♥ life, prone, blocks sight, low cover, "
               "4 inches, north is up");
}

static void a_landmark_is_named_on_it_or_else_beside_it(void **state G_GNUC_UNUSED)
{
    struct scene scene = yard_with_a_fight();
    g_autofree struct layout *layout = layout_of(&scene);
    struct box shed = sheet_bounds(&layout->sheet, yard.terrain[0].outline);
    struct box well = sheet_bounds(&layout->sheet, yard.terrain[1].outline);
    const struct caption *captions = layout->captions.list;

    assert_int_equal(layout->captions.count, 2);
    assert_true(box_holds(shed, captions[0].box));
    assert_false(boxes_overlap(well, captions[1].box));
    assert_true(boxes_overlap(box_grown(well, 4), captions[1].box));
}

static void a_table_of_any_size_can_be_drawn(void **state G_GNUC_UNUSED)
{
    static const int sides[][2] = {{8, 8}, {8, 72}, {72, 8}, {36, 36}, {72, 72}};
    g_autoptr(GRand) dice = g_rand_new_with_seed(5);

    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        g_autofree struct crowd *crowd = crowd_on_table(dice, sides[i][0], sides[i][1], 6, SCRUM);
        g_autofree struct layout *layout = layout_of(&crowd->scene);
        g_autoptr(GBytes) png = scene_to_png(&crowd->scene, NULL);

        assert_well_laid_out(layout);
        assert_int_equal(picture_size(png).height, key_bottom(&layout->key));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_any_crowd_every_figure_is_named_and_nothing_overlaps),
        cmocka_unit_test(on_any_table_too_and_no_token_hides_another),
        cmocka_unit_test(eight_figures_at_large_all_have_labels),
        cmocka_unit_test(a_label_with_room_stands_by_its_token),
        cmocka_unit_test(a_name_is_written_shortened_or_left_to_its_letter),
        cmocka_unit_test(a_places_name_gives_way_to_a_figure),
        cmocka_unit_test(the_key_lists_only_what_is_shown),
        cmocka_unit_test(a_table_has_north_up_and_bases_at_their_true_size),
        cmocka_unit_test(a_landmark_is_named_on_it_or_else_beside_it),
        cmocka_unit_test(a_table_of_any_size_can_be_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
