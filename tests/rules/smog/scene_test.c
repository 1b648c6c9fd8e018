#include "board/scene.h"
#include "rules/smog/events.h"
#include "tests/rules/smog/street.h"

static const char *const kind_names[TRACE_KINDS] = {
    [TRACE_FIGHT] = "fight", [TRACE_MOVE] = "move",   [TRACE_FALL] = "fall",
    [TRACE_SHOT] = "shot",   [TRACE_SPELL] = "spell",
};

/* Its words last until the next is asked for. */
static const struct scene *map_for(int viewer)
{
    static struct outlook *outlook;
    static struct scene seen;

    g_clear_pointer(&outlook, outlook_free);
    outlook = outlook_of(street_game(), viewer);
    const struct view *view = &outlook->play->view;
    const GArray *events = outlook->papers->events;
    view->rules->words->scene(view, (const struct record *)events->data, events->len, &seen);
    return &seen;
}

/* Fights, and then the rest from the latest: "fight 1 e5 f5; move 2 h5 g5 f5". */
static void assert_traces(const struct scene *seen, const char *wanted)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < seen->trace_count; i++) {
        const struct trace *trace = &seen->traces[i];
        g_string_append_printf(text, "%s%s %d", i ? "; " : "", kind_names[trace->kind],
                               trace->seat);
        for (int point = 0; point < trace->point_count; point++)
            g_string_append_printf(text, " %s", square_name(square_under(trace->points[point])));
    }
    assert_string_equal(text->str, wanted);
}

static const struct token *token_named(const struct scene *seen, const char *name)
{
    for (int i = 0; i < seen->token_count; i++)
        if (g_str_equal(seen->tokens[i].name, name))
            return &seen->tokens[i];
    return NULL;
}

static void a_token_has_its_figures_place_side_life_and_facing(void **state G_GNUC_UNUSED)
{
    scene("Honk e5, Jack h5 north");
    set_life("Jack", 4);

    const struct token *jack = token_named(map_for(1), "Jack");
    assert_int_equal(jack->at.x, 750);
    assert_int_equal(jack->at.y, 450);
    assert_int_equal(jack->letter, 'J');
    assert_int_equal(jack->seat, 2);
    assert_int_equal(jack->life, 4);
    assert_int_equal(jack->facing.x, 0);
    assert_true(jack->facing.y < 0);
}

static void a_landmark_is_a_place_from_corner_to_corner(void **state G_GNUC_UNUSED)
{
    scene("");
    const struct place *hut = &map_for(THE_PUBLIC)->places[0];
    assert_string_equal(hut->name, "the Hut");
    assert_true(hut->indoors);
    assert_memory_equal(&hut->north_west, (&(struct point){900, 300}), sizeof(struct point));
    assert_memory_equal(&hut->south_east, (&(struct point){1100, 600}), sizeof(struct point));
}

static void a_walk_into_a_fight_is_traced_for_the_defender(void **state G_GNUC_UNUSED)
{
    scene("Honk c5, Jack f5");
    deal(1, "High Attack");
    deal(2, "High Parry");
    mail(2, "when Jack is attacked: ask me");
    mail(1, "Honk: move to e5, attack Jack");

    const struct scene *seen = map_for(2);
    assert_traces(seen, "fight 1 e5 f5; move 1 c5 d5 e5");
    assert_true(token_named(seen, "Honk")->acting);
    assert_false(token_named(seen, "Jack")->acting);
}

static void a_shot_runs_between_the_squares_where_they_stood(void **state G_GNUC_UNUSED)
{
    scene("Ticklenott e5, Jack h5");
    set_life("Jack", 1);
    deal(1, "Fire, range 3");
    mail(1, "Ticklenott: fire at Jack, move to d5");

    const struct scene *seen = map_for(2);
    assert_traces(seen, "move 1 e5 d5; fall 2 h5; shot 1 e5 h5");
    assert_string_equal(seen->traces[1].name, "Jack");
    assert_string_equal(seen->traces[1].fate, "fell");
    assert_int_equal(seen->traces[1].letter, 'J');
    assert_null(token_named(seen, "Jack"));
}

static void assert_way_out(int viewer, const char *meaning)
{
    const struct zone *goal = &map_for(viewer)->zones[ZONE_GOAL];
    assert_string_equal(goal->meaning, meaning);
    for (square_id square = 1; square <= MAX_SQUARES; square++)
        assert_int_equal(goal->has[square], row_of(square) == 0 && column_of(square) < 12);
}

static void everybody_is_shown_the_border_that_a_league_escapes_by(void **state G_GNUC_UNUSED)
{
    scene("");
    assert_null(map_for(1)->zones[ZONE_GOAL].meaning);

    struct roster *from_the_south =
        &((struct pack *)street_game()->content)->scenarios[0].leagues[0];
    from_the_south->victory_count = 1;
    from_the_south->wins_by[0] = ESCAPE;
    assert_way_out(1, "your way out");
    assert_way_out(2, "their way out");
    assert_way_out(THE_PUBLIC, "the way out");
}

#define STEP(who_, from_, to_) \
    RECORD(EVENT(stepped), stepped, who_, square_named(from_), square_named(to_))

static void assert_traced(const struct record *events, size_t count, const char *wanted)
{
    struct scene seen;
    street_view()->rules->words->scene(street_view(), events, count, &seen);
    assert_traces(&seen, wanted);
}

static void only_a_figures_latest_move_and_spell_are_traced(void **state G_GNUC_UNUSED)
{
    scene("Honk e5, Jack h5");
    figure_id honk = figure_named("Honk"), jack = figure_named("Jack");
    const struct record events[] = {
        RECORD(EVENT(activated), activated, honk),
        STEP(honk, "b5", "c5"),
        RECORD(EVENT(cast), cast, honk, honk),
        RECORD(EVENT(activated), activated, honk),
        STEP(honk, "c5", "d5"),
        RECORD(EVENT(cast), cast, honk, jack),
        STEP(honk, "d5", "e5"),
    };
    assert_traced(events, G_N_ELEMENTS(events), "move 1 c5 d5 e5; spell 1 d5 h5");
}

static void a_captive_is_not_said_to_have_fallen(void **state G_GNUC_UNUSED)
{
    scene("Ticklenott e5, Jack h5");
    set_life("Jack", 1);
    deal(1, "Fire, range 3");
    mail(1, "Ticklenott: fire at Jack");

    struct record capture =
        RECORD(EVENT(fell), fell, figure_named("Jack"), square_named("h5"), .captured = true);
    struct scene seen;
    street_view()->rules->words->scene(street_view(), &capture, 1, &seen);
    assert_int_equal(seen.trace_count, 1);
    assert_string_equal(seen.traces[0].fate, "was captured");
}

static void only_the_last_five_moves_are_traced(void **state G_GNUC_UNUSED)
{
    scene_with(VARIANT(.leagues = {"Ticklenott, Honk, Piotr", "Jack, Honk, Piotr"}), "");
    const struct record events[] = {
        STEP(1, "a1", "a2"), STEP(2, "b1", "b2"), STEP(3, "c1", "c2"),
        STEP(4, "d1", "d2"), STEP(5, "e1", "e2"), STEP(6, "f1", "f2"),
    };
    assert_traced(events, G_N_ELEMENTS(events),
                  "move 2 f1 f2; move 2 e1 e2; move 2 d1 d2; move 1 c1 c2; move 1 b1 b2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_token_has_its_figures_place_side_life_and_facing),
        cmocka_unit_test(a_landmark_is_a_place_from_corner_to_corner),
        cmocka_unit_test(a_walk_into_a_fight_is_traced_for_the_defender),
        cmocka_unit_test(a_shot_runs_between_the_squares_where_they_stood),
        cmocka_unit_test(everybody_is_shown_the_border_that_a_league_escapes_by),
        cmocka_unit_test(only_a_figures_latest_move_and_spell_are_traced),
        cmocka_unit_test(a_captive_is_not_said_to_have_fallen),
        cmocka_unit_test(only_the_last_five_moves_are_traced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
