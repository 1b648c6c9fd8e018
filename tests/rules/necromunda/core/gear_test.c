/* Fields, photo-lumens and scanners. */
#include "tests/rules/necromunda/underhive.h"

enum { MISS = 1, HIT = 6, ONE_HIT = 2, WOUNDS = 6, NO_WOUND = 1 };

#define CANNON "Ann 10,2 {weapons: [scrap cannon]}; "
#define DARK "{rule: Pitch Black, x: 8}"

STORY(a_refractor_field_saves_on_a_five_whatever_the_ap)
{
    BATTLE(CANNON "Bob 10,6 {gear: [refractor field]}");
    act("Ann: shoot", HIT, ONE_HIT, WOUNDS, 5, 2);
    assert_state("Bob", "pinned");
    end_round(6, 1);
    act("Ann: shoot", HIT, ONE_HIT, WOUNDS, 4, 1, 1);
    assert_state("Bob", "pinned, 2 flesh");
}

STORY(a_one_after_a_save_burns_it_out)
{
    BATTLE("Pike 10,2; Bob 10,6 {gear: [refractor field]}");
    act("Pike: shoot", HIT, 4, WOUNDS, 5, 1, WOUNDS, 5);
    assert_tests(1, TEST_REFRACTOR, "Bob failed");
    assert_state("Bob", "down");
}

STORY(there_is_one_save_the_likelier_and_armour_on_a_tie)
{
    BATTLE("Ann 10,2; Bob 10,6 {gear: [mesh, refractor field]}");
    act("Ann: shoot", HIT, ONE_HIT, WOUNDS, 4, 3);
    assert_false(LAST(1, wounded)->field);
    assert_state("Bob", "down");
    BATTLE(CANNON "Bob 10,6 {gear: [mesh, refractor field]}");
    act("Ann: shoot", HIT, ONE_HIT, WOUNDS, 5, 2);
    assert_true(LAST(1, wounded)->field);
}

STORY(unless_its_seat_says_otherwise)
{
    BATTLE(CANNON "Bob 10,6 {gear: [mesh, refractor field]}");
    mail(2, "always use armour");
    act("Ann: shoot", HIT, ONE_HIT, WOUNDS, 6);
    assert_false(LAST(1, wounded)->field);
}

STORY(a_holochromatic_field_is_two_harder_to_shoot_until_a_one_drains_it)
{
    BATTLE("Ann 10,2; Marrow 10,12");
    act("Ann: shoot", 4, ONE_HIT, 2);
    end_round(6, 1);
    assert_state("Marrow", "active");
    act("Ann: shoot", 5, ONE_HIT, NO_WOUND, 1);
    assert_tests(1, TEST_HOLOCHROMATIC, "Marrow failed");
    end_round(6, 1);
    act("Ann: shoot", 3, ONE_HIT, NO_WOUND);
    assert_events(1, wounded, 1);
}

STORY(and_one_harder_to_strike_with_one_roll_for_the_whole_attack)
{
    BATTLE("Ann 10,2 {stats: {a: 2}}; Bob 10,3 {gear: [holochromatic field]}");
    act("Ann: fight", 4, 5, NO_WOUND, 1, MISS);
    assert_events(1, wounded, 1);
    assert_true(plight_named("Bob")->holochromatic_spent);
}

STORY(a_blast_that_was_aimed_at_another_does_not_drain_it)
{
    BATTLE("Ann 10,2 {weapons: [launcher]}; Marrow 10,14; Bob 10,12");
    act("Ann: shoot Bob", HIT, ONE_HIT, NO_WOUND, NO_WOUND);
    assert_state("Marrow", "pinned");
}

STORY(photo_lumens_add_nine_inches_to_sight_in_the_dark)
{
    BATTLE("Pike 10,2; Bob 10,20.01", .rules = DARK);
    assert_refused(1, "Pike: shoot Bob", "cannot see");
    stand("Bob 10,20");
    act("Pike: shoot Bob", MISS, ONE_HIT);
}

STORY(a_scan_shows_up_the_hidden_within_twelve_inches_through_walls_and_behind)
{
    BATTLE("Gull 21,25; Bob 21,38; Bea 21,12; Ben 7.99,25; Amos 25,25", .rules = DARK);
    for (const char *const *name = NAMES("Bob", "Bea", "Ben", "Amos"); *name; name++)
        plight_named(*name)->hidden = true;
    assert_refused(1, "Amos: scan", "no scanner");
    act_without_dice("Gull: scan, ask me");
    assert_state("Bob", "active");
    assert_state("Bea", "active");
    assert_state("Ben", "active, hidden");
    assert_state("Amos", "active, hidden");
    assert_refused(1, "Gull: scan", "only once");
}

STORY(and_exposes_one_blip_that_near)
{
    BATTLE("Gull 21,25; Ann home; Bob pool; Bea pool; Ben pool",
           .rules = "{rule: Attacker and Defender, by: Selector}, "
                    "{rule: Fog of War, x: 3, side: defender}",
           .blips = {NULL, "[21, 38], [19.5, 36], [22.5, 39]"});
    assert_refused(1, "Gull: scan Blip 3", "the range is 12");
    act("Gull: scan Blip 1, ask me", 1, 1);
    assert_state("Blip 1", "lifted");
    assert_stands("Blip 2", "19.5,36");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refractor_field_saves_on_a_five_whatever_the_ap),
        cmocka_unit_test(a_one_after_a_save_burns_it_out),
        cmocka_unit_test(there_is_one_save_the_likelier_and_armour_on_a_tie),
        cmocka_unit_test(unless_its_seat_says_otherwise),
        cmocka_unit_test(a_holochromatic_field_is_two_harder_to_shoot_until_a_one_drains_it),
        cmocka_unit_test(and_one_harder_to_strike_with_one_roll_for_the_whole_attack),
        cmocka_unit_test(a_blast_that_was_aimed_at_another_does_not_drain_it),
        cmocka_unit_test(photo_lumens_add_nine_inches_to_sight_in_the_dark),
        cmocka_unit_test(a_scan_shows_up_the_hidden_within_twelve_inches_through_walls_and_behind),
        cmocka_unit_test(and_exposes_one_blip_that_near),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
