/* The open table in words, as a scene, and in characters. */
#include "report/map/picture.h"
#include "report/map/typescript.h"
#include "rules/skirmish/briefing.h"
#include "rules/skirmish/tableau.h"
#include "tests/rules/parlour.h"
#include "tests/rules/skirmish/stroll.h"

#define SPOT(x, y) spot_at((struct point){x, y})

STORY(a_place_is_told_by_what_is_near_it)
{
    OWNED(voice) voice = voice_new(stroll_begin());

    assert_string_equal(place_words(voice, SPOT(1249, 1005)), "12.5,10.1 by the shed");
    assert_string_equal(place_words(voice, SPOT(1000, 100)), "10,1 in Mill Lane");
    assert_string_equal(place_words(voice, SPOT(1000, 300)), "10,3 by Mill Lane");
    assert_string_equal(place_words(voice, SPOT(1000, 2000)), "10,20");
}

STORY(a_move_is_told_to_the_nearest_tenth_but_a_range_is_never_understated)
{
    OWNED(voice) voice = voice_new(stroll_begin());
    struct track track = track_between((struct point){700, 1600}, (struct point){1000, 2001});

    assert_string_equal(move_words(voice, &track), "5 inches north-east to 10,20");
    assert_string_equal(length_words(voice, 601), "6.1 inches");
    assert_string_equal(bearing_words(voice, BOB, ANN), "6 inches south");
}

STORY(only_what_is_sure_is_all_or_nothing)
{
    OWNED(voice) voice = voice_new(stroll_begin());

    assert_string_equal(chance_words(voice, 2, 3), "67%");
    assert_string_equal(chance_words(voice, 0, 8000), "0%");
    assert_string_equal(chance_words(voice, 1, 8000), "1%");
    assert_string_equal(chance_words(voice, 7999, 8000), "99%");
    assert_string_equal(chance_words(voice, 8000, 8000), "100%");
}

static const char *charge(const struct voice *voice, figure_id figure, figure_id foe)
{
    return gap_of(voice->view, figure, foe) <= 7 * INCH ? "" : NULL;
}

static const char *shot(const struct voice *voice, figure_id figure, figure_id foe)
{
    return exposure_of(voice->view, figure, foe) == IN_COVER ? "25% to hit" : NULL;
}

static void describe(const struct voice *voice, figure_id figure, struct story *story)
{
    brief_entry(voice, story, figure, (struct gauge){0}, "in hiding");
    if (figure == ANN && !brief_fight(voice, story, figure)) {
        brief_reach(voice, story, figure, "Can charge", charge);
        brief_sight(voice, story, figure, shot);
    }
}

static const char *briefing_of(const struct view *view)
{
    OWNED(voice) voice = voice_new(view);
    OWNED(story) story = story_new();
    g_autoptr(GString) text = g_string_new(NULL);

    brief_figures(voice, story, describe);
    for (guint i = 0; i < story->blocks->len; i++)
        g_string_append_printf(text, "%s\n", story_block(story, i)->text->str);
    return g_intern_string(text->str);
}

STORY(a_briefing_names_the_nearest_few_and_puts_the_readers_own_first)
{
    const struct view *view = stroll_begin();

    stroll_add("Vicar", NOBODY, "20,20");
    stroll_add("Cy", 1, "0,0")->spot = NOWHERE;
    stroll_add("Dot", 2, "1,10");  /* beyond the well */
    stroll_add("Eve", 2, "20,10"); /* behind the shed */
    stroll_add("Flo", 2, "10,20");
    stroll_add("Gus", 2, "10,22");
    for (char name[] = "Hound 1"; name[6] < '4'; name[6]++) {
        struct model *hound = stroll_add(name, 2, "0,0");

        hound->spot = NOWHERE;
        hound->fallen = true;
    }
    assert_has(briefing_of(view), "Figures\nYour Ann: at 10,10.\nCan charge Bob.\n"
                                  "Sees Bob (6 inches), Dot (8 inches, in cover, 25% to hit) and 2 "
                                  "more.\nYour Cy: in hiding.\nTheir Bob: at 10,17.\n");
    assert_has(briefing_of(view), "Vicar: at 20,20.\nOut of the game: Hound 1, 2 and 3.\n");

    stroll_add("Ike", 2, "11,10");
    assert_has(briefing_of(view), "Your Ann: at 10,10.\nFighting Ike.\nYour Cy");
}

STORY(a_figure_that_sees_nobody_is_told_where_to_look)
{
    const struct view *view = stroll_begin();

    ((struct model *)model_of(view, BOB))->spot = SPOT(2000, 1000);
    assert_has(briefing_of(view), "Sees no enemy. The nearest is Bob, 9 inches east.");
}

struct incident {
    figure_id who, whom;
    struct track track;
};

static struct spoor spoor_of(const struct record *event)
{
    const struct incident *it = BODY(incident, event);

    return (struct spoor){(enum trace_kind)event->kind, it->who, &it->track, it->whom,
                          it->track.spots[0],           "fell"};
}

static void dress(const struct view *view G_GNUC_UNUSED, figure_id figure G_GNUC_UNUSED,
                  struct token *token)
{
    token->harmless = token->seat == NOBODY;
}

static const struct tableau tableau = {WASTELAND_DAY, spoor_of, dress};

static void assert_trace(const struct trace *trace, enum trace_kind kind, const char *points)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (int i = 0; i < trace->point_count; i++)
        g_string_append_printf(text, "%s%s", i ? " " : "", point_text(trace->points[i]).text);
    assert_int_equal(trace->kind, kind);
    assert_string_equal(text->str, points);
}

STORY(a_shot_is_drawn_between_the_places_where_figures_stood_at_the_time)
{
    enum { CY = 3 };
    const struct view *view = stroll_begin();
    const struct record events[] = {
        RECORD(TRACE_SHOT, incident, ANN, CY),
        RECORD(TRACE_FALL, incident, CY, .track = {1, {SPOT(300, 300)}}),
        RECORD(TRACE_MOVE, incident, ANN, .track = {2, {SPOT(800, 400), SPOT(800, 1000)}}),
        RECORD(TRACE_MOVE, incident, ANN, .track = {2, {SPOT(800, 1000), SPOT(1000, 1000)}}),
    };
    struct scene scene;

    stroll_add("Cy", 2, "0,0")->spot = NOWHERE;
    stroll_add("Dot", 2, "11,10");
    set_tableau(&tableau, view, events, G_N_ELEMENTS(events), &scene);
    assert_int_equal(scene.trace_count, 4);
    assert_trace(&scene.traces[0], TRACE_FIGHT, "10,10 11,10");
    assert_trace(&scene.traces[1], TRACE_MOVE, "8,4 8,10 10,10");
    assert_trace(&scene.traces[2], TRACE_FALL, "3,3");
    assert_trace(&scene.traces[3], TRACE_SHOT, "8,4 3,3");
}

STORY(as_many_figures_as_there_can_be_are_all_told_apart)
{
    const struct view *view = stroll_begin();
    struct scene scene;

    for (int i = BOB; i < MAX_FIGURES; i++)
        stroll_add("Ж", 2, "1,1");
    set_tableau(&tableau, view, NULL, 0, &scene);
    assert_int_equal(scene.token_count, MAX_FIGURES);
    for (int i = 0; i < MAX_FIGURES; i++)
        for (int other = 0; other < i; other++)
            assert_int_not_equal(scene.tokens[i].letter, scene.tokens[other].letter);
}

STORY(the_map_in_characters_has_north_up_and_a_cell_for_everyone)
{
    const struct view *view = stroll_begin();
    struct scene scene;

    stroll_add("Hound 1", 1, "3,21");
    stroll_add("Hound 2", 1, "3.7,21.5");
    stroll_add("Abel", NOBODY, "21,3");
    set_tableau(&tableau, view, NULL, 0, &scene);
    add_pin(&scene, (struct pin){PIN_BODY, "a body", {600, 300}});
    add_pin(&scene, (struct pin){PIN_BODY, "a body", {900, 300}});
    add_patch(&scene, (struct patch){ZONE_GOAL, "the way out", {{2100, 2400}, {2400, 2400}}});

    g_autofree char *map = scene_to_typescript(&scene), *key = scene_typescript_key(&scene);
    g_autofree char *alt = scene_alt_text(&scene);
    assert_has(map, "24 . . . . . . . . . . . . . . + + +\n");
    assert_has(map, "21 . . H1H2. . . . . . . . . . . . .\n");
    assert_has(map, "   . . ====. . . A . . ##### . . . .\n");
    assert_has(map, " 3 . . . . % . % . . . . . . . e . .\n");
    assert_has(map, "\n   0   3   6   9   12  15  18  21  24");
    assert_string_equal(key, "Dots are 1.5 inches apart, and north is up. # blocks sight. = low "
                             "cover. + the way out. % a body.\n"
                             "Landmarks: the shed 16,10; the well 4,10; Mill Lane 12,1.\n"
                             "Yours: A Ann, H1 Hound 1, H2.\nTheirs: b Bob.\nOthers: e Abel.");
    assert_has(alt, "24 by 24 inches. Yours (circles): Ann at 10,10, Hound 1 at 3,21");
    assert_has(alt, "Others: Abel at 21,3.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_place_is_told_by_what_is_near_it),
        cmocka_unit_test(a_move_is_told_to_the_nearest_tenth_but_a_range_is_never_understated),
        cmocka_unit_test(only_what_is_sure_is_all_or_nothing),
        cmocka_unit_test(a_briefing_names_the_nearest_few_and_puts_the_readers_own_first),
        cmocka_unit_test(a_figure_that_sees_nobody_is_told_where_to_look),
        cmocka_unit_test(a_shot_is_drawn_between_the_places_where_figures_stood_at_the_time),
        cmocka_unit_test(as_many_figures_as_there_can_be_are_all_told_apart),
        cmocka_unit_test(the_map_in_characters_has_north_up_and_a_cell_for_everyone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
