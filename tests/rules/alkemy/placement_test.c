/* The set-up, ready-made and by mail. */
#include "rules/alkemy/berths.h"
#include "tests/rules/alkemy/square.h"

#define THREE(line) line line line
#define SCENERY_ORDERS THREE("place scenery\n")
#define COMPONENT_ORDERS THREE("place a component\n")

static const char *corners_of(int piece)
{
    struct outline it = scenery_piece(the_view(), piece)->outline;
    g_autofree char *text =
        g_strconcat(point_text(it.low).text, " ", point_text(it.high).text, NULL);

    return g_intern_string(text);
}

STORY(the_ready_made_set_up_asks_nobody_and_is_the_same_for_both_with_x_and_y_exchanged)
{
    square_open("");
    assert_int_equal(the_view()->round, 1);
    assert_string_equal(corners_of(3), "7.5,3 8.5,5.25");
    assert_int_equal(state_of(the_view())->component_count, 6);
    assert_stands("Crossbowman 1", "20,1.91");
    assert_stands("Archer 1", "1.91,20");
    assert_refused(1, "Garlan: deploy", "The table is set");
}

STORY(one_mail_from_each_seat_holds_all_its_placements_and_by_default_they_are_the_ready_made)
{
    square_open("");

    struct alkemy ready_made = *state_of(the_view());
    square_open_to_place(NULL);
    mail(1, "everyone: deploy, wait\n" SCENERY_ORDERS COMPONENT_ORDERS);
    mail(2, SCENERY_ORDERS COMPONENT_ORDERS "everyone: deploy");
    assert_int_equal(the_view()->round, 1);
    assert_waiting(2);
    assert_memory_equal(&state_of(the_view())->table, &ready_made.table, sizeof ready_made.table);
    FOR_EACH_MODEL (who, the_view())
        assert_int_equal(model_of(the_view(), who)->spot, ready_made.figures[who - 1].model.spot);
}

STORY(chance_says_who_places_the_first_piece_and_the_other_side_the_first_component)
{
    for (seat_id starter = 1; starter <= SIDES; starter++) {
        load_dice(starter);
        lay_table_on((struct game_terms){.rules = &alkemy_rules, .options = NAMES("placement")},
                     square_pack());
        for (int turn = 0; turn < SCENERY; turn++)
            mail(turn % 2 ? rival_of(starter) : starter, "place scenery");
        assert_int_equal(alkemy_next_piece(the_view()), 0);
        for (int turn = 0; turn < SIDES * COMPONENTS; turn++) {
            assert_waiting(turn % 2 ? starter : rival_of(starter));
            mail(waited_for(), "place a component");
        }
    }
}

STORY(a_piece_keeps_three_inches_from_edges_manholes_and_other_pieces)
{
    square_open_to_place(NULL);
    assert_refused(1, "place the trough at 8,4.11",
                   "a piece keeps 3 inches from every edge. The nearest place that would work is "
                   "8,4.12.");
    assert_refused(1, "place the trough at 8.01,4.12", "3 inches from every manhole");
    mail(1, "place the granary near 9,9");
    assert_refused(2, "place the granary at 16,16", "The granary is on the table already.");
    assert_refused(2, "place the trough at 8,4.12", "3 inches from every other");
    mail(2, "place the trough turned at 4.12,16");
    assert_string_equal(corners_of(3), "3,15.5 5.25,16.5");
}

STORY(the_search_for_a_legal_spot_agrees_with_trying_every_hundredth)
{
    g_autoptr(GRand) luck = g_rand_new_with_seed(6);

    square_open_to_place(NULL);
    mail(1, "place the granary near 9,9");

    struct layout layout = alkemy_layout(the_view());
    for (int trial = 0; trial < 12; trial++) {
        struct point extent = alkemy_extent(the_view(), 1 + trial % SCENERY, false);
        struct point wanted = {g_rand_int_range(luck, 1500, 1700),
                               g_rand_int_range(luck, 300, 900)};
        struct point found, at;

        assert_true(alkemy_site_piece(&layout, extent, wanted, &found));
        assert_int_equal(alkemy_judge_piece(&layout, alkemy_piece_about(found, extent)),
                         WELL_PLACED);

        hundredths reach = MIN(distance_between(wanted, found), 150);
        for (at.x = wanted.x - reach; at.x <= wanted.x + reach; at.x++) {
            for (at.y = wanted.y - reach; at.y <= wanted.y + reach; at.y++)
                assert_true(squared_distance(wanted, at) >= squared_distance(wanted, found) ||
                            alkemy_judge_piece(&layout, alkemy_piece_about(at, extent)));
        }
    }
}

static void lay_scenery(const char *const *options)
{
    square_open_to_place(options);
    mail(1, SCENERY_ORDERS);
    mail(2, SCENERY_ORDERS);
}

STORY(a_component_goes_on_a_piece_four_inches_from_the_rest_but_as_near_a_manhole_as_it_likes)
{
    lay_scenery(NULL);
    assert_refused(2, "place a component at 10,10", "a component goes on a piece of scenery");
    assert_refused(2, "place a component at 16,8", "not on a diagonal");
    mail(2, "place a component at 7.5,4");
    assert_refused(1, "place a component at 8.5,5", "4 inches from every other");
    assert_refused(1, "place a component on the trough", "No spot on the trough is allowed.");
    mail(1, "place a component on the stall");
    assert_has(story_of(1), "You put a component at 19.87,16.");
}

STORY(each_side_puts_a_component_in_each_half)
{
    lay_scenery(NULL);
    assert_int_equal(alkemy_half_at(quarter_of(the_view()), (struct point){800, 400}), 1);
    assert_int_equal(alkemy_half_at(quarter_of(the_view()), (struct point){400, 800}), 2);
    mail(2, "place a component at 8,4\nplace a component at 16,20");
    mail(1, "place a component at 4,8\nplace a component at 20,16");
    assert_refused(2, "place a component at 15,7", "at least one component in each half");
    mail(2, "place a component at 17,9");
    assert_refused(1, "place a component at 7,15", "at least one component in each half");
}

STORY(when_a_piece_has_no_legal_spot_the_whole_ready_made_set_up_is_used)
{
    square_open_to_place(NULL);
    mail(1, "place the trough near 8,8\nplace the hedge near 16,16\nplace scenery\nGarlan: deploy");
    mail(2, "place the woodpile near 8,16\nplace the stall near 16,8");
    assert_has(story_of(1), "no legal spot for the scenery, so the whole ready-made set-up");
    assert_int_equal(the_view()->round, 1);
    assert_string_equal(corners_of(3), "7.5,3 8.5,5.25");
    assert_stands("Garlan", "12,1.91");
    assert_string_equal(plan_of(1), "");
}

/* Green has two in its own half, and what is left lies wholly in that half too. */
STORY(and_so_it_is_when_a_component_has_none)
{
    lay_scenery(NULL);
    mail(2, "place a component at 4,8\nplace a component at 20,16\nplace a component at 8.1,16");
    mail(1, "place a component at 16,7.9\nplace a component at 16,20");
    assert_has(story_of(1), "no legal spot for a component");
    assert_int_equal(the_view()->round, 1);
}

static void lay_components(const char *const *options, const int *faces, size_t count)
{
    lay_scenery(options);
    mail(2, COMPONENT_ORDERS);
    load_faces(faces, count);
    mail(1, COMPONENT_ORDERS);
    assert_int_equal(dice_unspent(), 0);
}

STORY(with_equal_cards_the_loser_of_a_mind_roll_deploys_first_a_whole_card_at_a_time)
{
    lay_components(NULL, FACES(1, 1, 6, 6));
    assert_waiting(1);
    mail(1, "Recruit 1: deploy at 6,1\nGarlan: deploy");
    assert_waiting(1);
    assert_stands("Garlan", "off");
    mail(1, "Recruit 2: deploy north");
    assert_stands("Recruit 2", "4,22.09");
    assert_waiting(2);
}

STORY(the_side_with_more_cards_deploys_first_and_places_its_last_in_a_row)
{
    lay_components(NAMES("placement", "green=Oddities"), NULL, 0);
    assert_waiting(2);
    mail(1, "everyone: deploy");
    mail(2, "Lee Ping: deploy\nAlchemist: deploy\nSpearmen: deploy");
    assert_waiting(2);
    mail(2, "Archers: deploy");
    assert_int_equal(the_view()->round, 1);
}

STORY(a_base_is_wholly_in_one_of_its_own_areas_and_the_force_is_split_evenly)
{
    lay_components(NULL, FACES(1, 1, 6, 6));
    mail(2, "everyone: deploy");
    assert_refused(1, "Garlan: deploy at 12,1.92", "The nearest place that would work is 12,1.91.");
    assert_refused(1, "Garlan: deploy at 1,12", "wholly inside one of your two areas");
    assert_refused(1, "Garlan: deploy west", "Your areas are along the south and north edges.");
    mail(1, "Garlan: deploy at 12,1\nRecruit 1: deploy at 6,1\nRecruit 2: deploy at 8,1");
    assert_refused(1, "Priest: deploy at 15,1", "that area has its half of your force already");
    assert_refused(1, "Priest: deploy south", "that area has its half of your force already");
    mail(1, "Priest: deploy near 15,1");
    assert_stands("Priest", "15,22.09");
    assert_refused(1, "Crossbowman 1: deploy at 15.5,23", "on top of Priest");
}

STORY(a_place_that_could_never_do_is_refused_before_its_turn_comes)
{
    square_open_to_place(NULL);
    assert_refused(1, "place scenery\nGarlan: deploy at 12,12",
                   "wholly inside one of your two areas. The nearest place that would work is 12,");
    assert_refused(2, "place the trough at 8,4.11", "would work is 8,4.12.");
    mail(2, "place the trough at 8,4.11 or place scenery\nLee Ping: deploy near 12,12");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_ready_made_set_up_asks_nobody_and_is_the_same_for_both_with_x_and_y_exchanged),
        cmocka_unit_test(
            one_mail_from_each_seat_holds_all_its_placements_and_by_default_they_are_the_ready_made),
        cmocka_unit_test(
            chance_says_who_places_the_first_piece_and_the_other_side_the_first_component),
        cmocka_unit_test(a_piece_keeps_three_inches_from_edges_manholes_and_other_pieces),
        cmocka_unit_test(the_search_for_a_legal_spot_agrees_with_trying_every_hundredth),
        cmocka_unit_test(
            a_component_goes_on_a_piece_four_inches_from_the_rest_but_as_near_a_manhole_as_it_likes),
        cmocka_unit_test(each_side_puts_a_component_in_each_half),
        cmocka_unit_test(when_a_piece_has_no_legal_spot_the_whole_ready_made_set_up_is_used),
        cmocka_unit_test(and_so_it_is_when_a_component_has_none),
        cmocka_unit_test(
            with_equal_cards_the_loser_of_a_mind_roll_deploys_first_a_whole_card_at_a_time),
        cmocka_unit_test(the_side_with_more_cards_deploys_first_and_places_its_last_in_a_row),
        cmocka_unit_test(a_base_is_wholly_in_one_of_its_own_areas_and_the_force_is_split_evenly),
        cmocka_unit_test(a_place_that_could_never_do_is_refused_before_its_turn_comes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
