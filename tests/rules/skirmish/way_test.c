/* Places and aims as players type them, in a game that has nothing but a move. */
#include "rules/skirmish/way.h"

#include "orders/canonical.h"
#include "orders/evaluate.h"
#include "orders/orders.h"
#include "orders/sense.h"
#include "rules/skirmish/refusals.h"
#include "rules/skirmish/terms.h"
#include "tests/formats/assertions.h"

#include <string.h>

enum { ANN = 1, BOB, STRIDE = 6 * INCH };

#define YARD                                                          \
    "name: Yard\nwidth: 24\ndepth: 24 inches\nterrain:\n"             \
    "  - {name: the shed, kind: solid, from: [14, 8], to: '18,12'}\n" \
    "  - {name: the well, kind: low, from: [4, 10], radius: 1.5}\n"   \
    "  - {name: Mill Lane, kind: ground, from: [0, 0], to: [24, 2]}\n"

static const struct table *the_table(const struct view *view)
{
    return view->content;
}

static const struct model *the_model(const struct view *view G_GNUC_UNUSED, figure_id figure)
{
    static struct model models[] = {{"Ann", 1, .radius = 50}, {"Bob", 2, .radius = 50}};

    models[0].spot = spot_at((struct point){10 * INCH, 10 * INCH});
    models[1].spot = spot_at((struct point){10 * INCH, 17 * INCH});
    return figure == ANN || figure == BOB ? &models[figure - 1] : NULL;
}

static bool are_enemies(const struct view *view G_GNUC_UNUSED, figure_id one, figure_id other)
{
    return one != other;
}

static void the_course(const struct view *view, figure_id mover, struct course *course)
{
    course_among(view, mover, INCH + 1, NOBODY, course);
}

static enum exposure exposure(const struct view *view, struct outline viewer, struct outline target)
{
    return table_prospect(table_of(view), viewer, target).hidden == ALL_LINES ? OUT_OF_SIGHT
                                                                              : IN_THE_OPEN;
}

static bool facts_of(const struct view *view, figure_id figure, struct figure_facts *facts)
{
    if (model_of(view, figure))
        *facts = model_facts(view, figure);
    return model_of(view, figure) != NULL;
}

static bool settle(const struct choice *choice, struct command *command, struct refusal *refusal)
{
    return settle_way(choice->view, command->figure, STRIDE, (struct way *)command->record.body,
                      refusal);
}

static bool is_always_due(const struct view *view G_GNUC_UNUSED,
                          const struct command *command G_GNUC_UNUSED)
{
    return true;
}

static bool is_conceivable(const struct view *view, const struct command *command,
                           struct refusal *refusal)
{
    return check_place(view, command->figure, BODY(way, &command->record)->place, refusal);
}

static bool prepare(void *table, struct flaw *flaw)
{
    return table_prepare(table, flaw);
}

static const struct shape way_shape = SHAPE(struct way, BY_NOBODY, WAY_FIELDS);
static const struct shape subject_shape = SHAPE(struct subject, BY_NOBODY, SUBJECT_FIELDS);

static const struct rule_set stroll = {
    .pack = {&table_shape, prepare},
    .decisions =
        (const struct decision_kind[]){{{"stroll", &way_shape}, TURN, NO_VERB}, {.nature = TURN}},
    .verbs =
        (const struct verb[]){
            {{"move", &way_shape}, MOVE_PHRASE, "move to 12,30\nWalks.", BIT(0), .settle = settle},
            {.phrase = NULL}},
    .terms = (const struct term[]){SKIRMISH_TERMS("Ann", "Bob"), {NULL}},
    .topic = &subject_shape,
    .figure = facts_of,
    .distance = skirmish_distance,
    .due = is_always_due,
    .conceivable = is_conceivable,
    .words = &(const struct wording){.explain = skirmish_explain},
    .skirmish = &(const struct skirmish){the_table, the_model, are_enemies, the_course, exposure},
};

static char *outcome_in(const struct view *view, const char *text)
{
    OWNED(orders) orders = orders_read(view, 0, text, strlen(text), NULL);
    struct chosen chosen;
    struct refusal refusal;

    if (reading_at(orders, 0)->fault)
        return g_strdup(reading_at(orders, 0)->fault);

    const struct act *act = act_at(((struct order *)orders->plan->pdata[0])->acts, 0);
    switch (choose(act, (struct choice){view}, &(struct bindings){ANN}, 0, &chosen, &refusal)) {
    case CHOSEN:
        return command_text(view, &chosen.settled);
    case REFUSED:
        return refusal_text(view, &refusal);
    default:
        return g_strdup("skipped");
    }
}

/* Ann stands at 10,10 and may go 6 inches. Bob stands at 10,17, and she must keep an inch off. */
static char *outcome_of(const char *text)
{
    g_autofree void *table = pack_from_yaml(&stroll.pack, "yard", YARD, strlen(YARD), NULL);
    struct view view = {&stroll,         table,      .viewer = 1,
                        .seat_count = 2, .round = 1, .asked = {1, ANN}};
    OWNED(orders) orders = orders_read(&view, 0, text, strlen(text), NULL);
    char *outcome = outcome_in(&view, text);

    if (reading_at(orders, 0)->read_as) {
        g_autofree char *again = outcome_in(&view, reading_at(orders, 0)->read_as);

        assert_string_equal(again, outcome);
    }
    return outcome;
}

static void assert_comes_to(const char *text, const char *expected)
{
    g_autofree char *outcome = outcome_of(text);

    if (g_str_has_prefix(expected, "move") ? !g_str_equal(outcome, expected)
                                           : !strstr(outcome, expected))
        fail_msg("\"%s\" came to \"%s\", not \"%s\"", text, outcome, expected);
}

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
    assert_comes_to("move to 4,5,12", "a length or a place");
    assert_comes_to("move to 8,5 7,5", "a length or a place");
}

STORY(odds_are_not_taken_for_a_length)
{
    assert_comes_to("move south 2 in 3, else move east", "move to 10,4");
}

STORY(a_place_that_will_not_do_is_refused_with_the_nearest_that_would)
{
    assert_comes_to("move to 14.5,10",
                    "on the shed. The nearest place that would work is 13.5,10.");
    assert_comes_to("move to 10,-3", "off the table, which runs from 0,0 to 24,24.");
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

    assert_null(pack_from_yaml(&stroll.pack, "yard", text, strlen(text), &error));
    assert_error_has(&error, words);
}

STORY(terrain_that_makes_no_sense_is_refused)
{
    assert_flaw("{kind: low, from: [20, 20], to: [25, 22]}", "goes off the table");
    assert_flaw("{kind: low, from: [20, 20]}", "opposite corner");
    assert_flaw("{kind: low, from: 20, radius: 1}", "a place, such as [12,30]");
    assert_flaw("{kind: low, from: [9, 9], radius: 3 cm}", "a length, such as 4.5");
    assert_flaw("{name: The Shed, kind: low, from: [9, 9], radius: 1}", "could not tell this from");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_length_is_read_however_it_is_written),
        cmocka_unit_test(a_place_is_read_however_it_is_written),
        cmocka_unit_test(a_comma_that_could_be_read_two_ways_is_asked_about),
        cmocka_unit_test(odds_are_not_taken_for_a_length),
        cmocka_unit_test(a_place_that_will_not_do_is_refused_with_the_nearest_that_would),
        cmocka_unit_test(an_aim_goes_as_far_as_it_can_and_no_farther_than_it_is_told),
        cmocka_unit_test(conditions_measure_from_edge_to_edge),
        cmocka_unit_test(terrain_that_makes_no_sense_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
