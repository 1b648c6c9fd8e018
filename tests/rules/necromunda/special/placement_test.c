/* Setting up: ready-made, and by mail. */
#include "tests/rules/necromunda/underhive.h"

#define SCENARIO(name, table) \
    "{name: " name ", table: " table ", first: Lamplighters, second: Sump Rats, "

static const char scenarios[] = SCENARIO(
    "raid",
    "Market") "second_away: 300, locked: [the south door], rules: ["
              "  {rule: Attacker and Defender, by: Gang Rating}, {rule: Home Turf},"
              "  {rule: Reinforcements, side: attacker, x: 1, owner_places: true}], sides: ["
              "  {side: attacker, crew: 3, to_come: 2, places: [[12, 2], [10, 2], [14, 2]]},"
              "  {side: defender, crew: 4, places: [[10, 11], [14, 11], [10, 13], [14, 13], [12, "
              "12]]}]}," SCENARIO(
                  "sweep",
                  "Market") "rules: ["
                            "  {rule: Attacker and Defender, by: Crew Rating}, {rule: Home Turf},"
                            "  {rule: Fog of War, x: 2, side: defender}], sides: ["
                            "  {side: attacker, crew: 3, places: [[12, 2], [10, 2], [14, 2]]},"
                            "  {side: defender, crew: 3, places: [[4, 19], [20, 19]]}],"
                            "npcs: [{character: Scavenger, at: [5, 12], deployed_by: attacker},"
                            "       {character: Scavenger, at: [19, 12], deployed_by: defender}]}";

/* A Hanger-on is caught at home, and seat 1 has Priority. */
static void open_with(const char *scenario, const char *const *options)
{
    weight_dice(0);
    load_dice(1, 6, 1);
    lay_table_on(
        (struct game_terms){.rules = &necromunda_rules, .scenario = scenario, .options = options},
        underhive_pack(scenarios));
}

static void open_by_mail(const char *scenario)
{
    open_with(scenario, NAMES("placement"));
}

STORY(ready_made_the_first_of_each_roster_take_the_places_and_face_the_centre)
{
    open_with("raid", NULL);
    assert_stands("Vesna", "12,2");
    assert_stands("Pike", "14,2");
    assert_state("Dace", "later");
    assert_state("Wick", "home");
    assert_stands("Marrow", "10,11");
    assert_stands("Creel", "14,13");
    assert_stands("Fenn", "12,12");
    assert_int_equal(plight_named("Vesna")->facing, 0);
    assert_int_equal(plight_named("Marrow")->facing, 63);
    assert_int_equal(the_view()->round, 1);
}

STORY(by_mail_both_pick_at_once_and_gaps_are_filled_from_the_top)
{
    open_by_mail("raid");
    mail(2, "pick Nit and Ketch");
    mail(1, "pick Wick, Gull and Dace keeping back Pike");
    assert_state("Wick", "to place");
    assert_state("Pike", "later");
    assert_state("Vesna", "later");
    assert_state("Orrin", "home");
    assert_state("Hesk", "to place");
    assert_state("Brine", "home");
    assert_waiting(2);
}

STORY(a_crew_that_cannot_be_is_refused)
{
    open_by_mail("raid");
    assert_refused(1, "pick Vesna, Orrin, Pike and Gull", "named 4 for the crew");
    assert_refused(1, "pick Vesna keeping back Orrin, Pike and Gull", "named 3 to keep back");
    assert_refused(1, "pick Tallow", "Tallow cannot be picked");
    assert_refused(1, "pick Marrow", "Marrow cannot be picked");
    assert_refused(1, "pick Pike keeping back Pike", "Pike cannot be picked");
}

STORY(each_deploys_near_its_sides_places_and_clear_of_walls_and_bases)
{
    open_by_mail("raid");
    mail(1, "pick the usual crew");
    mail(2, "pick the usual crew");
    assert_refused(2, "Marrow: deploy at 12,20", "Deploy within 3 inches");
    assert_refused(2, "Marrow: deploy at 10,9.5", "Marrow");
    assert_refused(2, "Marrow: deploy at 12,12\nHesk: deploy at 12.5,12", "Marrow");
    assert_refused(2, "Nit: deploy at 12,12", "Nit is not in play");
    mail(2, "Marrow: deploy at 12,11\ndeploy the rest");
    mail(1, "Pike: deploy near 23,2\nVesna: deploy at 12,5\ndeploy the rest");
    assert_stands("Marrow", "12,11");
    assert_stands("Vesna", "12,5");
    assert_stands("Orrin", "10,2");
    assert_stands("Pike", "17,2");
    assert_int_equal(the_view()->round, 1);
    assert_refused(1, "deploy the rest", "setting up is over");
}

STORY(one_mail_each_can_do_it_all_and_keep_the_card_for_an_arrival)
{
    open_by_mail("raid");
    mail(1, "pick the usual crew\ndeploy the rest\nalways play the card on Dace");
    mail(2, "pick the usual crew\ndeploy the rest\nalways play the card on Creel");
    assert_true(fighter_named("Creel")->carded);
    assert_false(crew_of(the_view(), 1)->card_played);
    end_round(6, 6, 1);
    assert_false(fighter_named("Gull")->carded);
    assert_true(fighter_named("Dace")->carded);
}

STORY(the_cheaper_crew_attacks_and_only_then_is_a_hanger_on_caught_at_home)
{
    open_by_mail("sweep");
    mail(1, "pick Vesna, Orrin and Pike");
    mail(2, "pick Nit, Ketch and Creel");
    assert_int_equal(state_of(the_view())->attacker, 2);
    assert_state("Tallow", "pool");
    assert_state("Fenn", "home");
    mail(1, "Blip 1: deploy at 4,21\ndeploy the rest");
    assert_stands("Blip 1", "4,21");
    assert_stands("Blip 2", "20,19");
}

STORY(whoever_deploys_a_character_picks_its_loadout_or_leaves_it_the_first)
{
    open_by_mail("sweep");
    mail(1, "pick Wick, Dace and Gull\ndeploy the rest\nwhen the battle begins: arm with frag");
    mail(2, "pick the usual crew\ndeploy the rest");
    assert_string_equal(necro_loadout(the_view(), figure_named("Scavenger 1"))->name, "frag");
    assert_string_equal(necro_loadout(the_view(), figure_named("Scavenger 2"))->name, "autogun");
}

STORY(to_name_a_card_that_the_gang_lacks_does_not_play_the_one_that_it_has)
{
    open_by_mail("raid");
    mail(1, "pick the usual crew\ndeploy the rest\nalways play Spare Vest on Pike");
    mail(2, "pick the usual crew\ndeploy the rest\nalways play Borrowed Plate on Brine");
    assert_true(fighter_named("Brine")->carded);
    assert_false(fighter_named("Pike")->carded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ready_made_the_first_of_each_roster_take_the_places_and_face_the_centre),
        cmocka_unit_test(by_mail_both_pick_at_once_and_gaps_are_filled_from_the_top),
        cmocka_unit_test(a_crew_that_cannot_be_is_refused),
        cmocka_unit_test(each_deploys_near_its_sides_places_and_clear_of_walls_and_bases),
        cmocka_unit_test(one_mail_each_can_do_it_all_and_keep_the_card_for_an_arrival),
        cmocka_unit_test(the_cheaper_crew_attacks_and_only_then_is_a_hanger_on_caught_at_home),
        cmocka_unit_test(whoever_deploys_a_character_picks_its_loadout_or_leaves_it_the_first),
        cmocka_unit_test(to_name_a_card_that_the_gang_lacks_does_not_play_the_one_that_it_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
