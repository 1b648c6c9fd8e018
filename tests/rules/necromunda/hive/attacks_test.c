/* Whom a character attacks, with what, and when it aims or reloads. */
#include "rules/necromunda/hive/urges.h"
#include "tests/rules/necromunda/hive/warren.h"

enum { MISS = 1, ONE_HIT = 2 }; /* a die to hit, and a Firepower die */

/* All zeroes if it cannot. */
static struct action attack(void)
{
    struct action action;

    return hive_attack(&(struct ken){figure_named("Imp"), *the_view()}, &action)
               ? action
               : (struct action){0};
}

#define assert_target(name) assert_figure(attack().target, name)

STORY(all_but_its_own_kind_are_enemies_and_none_is_shot_at_beyond_range)
{
    WARREN("Imp 1 10,2; Imp 2 10,4; Civilian 10,15; Ann 20,20", .weapons = "stub gun");

    struct ken ken = {figure_named("Imp 1"), *the_view()};
    struct action action;
    assert_true(hive_attack(&ken, &action));
    assert_figure(action.target, "Civilian");
    stand("Civilian 10,15.01");
    assert_false(hive_attack(&ken, &action));
}

STORY(it_passes_over_the_down_unless_all_are)
{
    WARREN("Imp 10,2; Ann 10,6; Bob 10,24", .weapons = "lasgun");
    put_down("Ann");
    assert_target("Bob");
    put_down("Bob");
    assert_target("Ann");
}

STORY(then_it_takes_the_easiest_to_hit_with_no_test_of_its_cool)
{
    WARREN("Imp 5,36; Ann 5,41.5; Bob 5,24", .urges = "Attack", .weapons = "lasgun");
    activate("Imp", 3, 4, MISS, ONE_HIT);
    assert_figure(LAST(1, fired)->target, "Bob");
}

STORY(then_one_that_is_not_engaged)
{
    /* A fence and a fight each cost 1 to hit. */
    WARREN("Imp 5,34; Ann 5,29; Bob 5,27.5; Ben 5,42", .weapons = "lasgun");
    assert_target("Ben");
}

STORY(then_one_that_is_not_pinned_then_the_closest_and_then_the_first)
{
    WARREN("Imp 10,10; Ann 10,16; Bob 16,10; Ben 10,2", .weapons = "lasgun");
    assert_target("Ann");
    stand("Bob 15.9,10");
    assert_target("Bob");
    plight_named("Ann")->posture = plight_named("Bob")->posture = PINNED;
    assert_target("Ben");
}

STORY(it_fires_the_first_loaded_weapon_in_range_and_centres_a_blast_on_its_target)
{
    WARREN("Imp 10,10; Ann 10,20.01", .urges = "Attack", .weapons = "smoke, frag, stub gun");
    assert_int_equal(attack().slot, 2);
    stand("Ann 10,20");
    plight_named("Imp")->empty[1] = true;
    assert_int_equal(attack().slot, 2);
    plight_named("Imp")->empty[1] = false;
    activate("Imp", 3, 4, 6, 6, 1);
    assert_spot(LAST(1, landed)->place, "10,20");
}

STORY(and_turns_a_template_on_it)
{
    WARREN("Imp 10,10; Ann 4,10", .urges = "Attack", .weapons = "flamer");
    activate("Imp", 3, 4, ONE_HIT, 1);
    assert_int_equal(LAST(1, fired)->bearing, 270);
    assert_int_equal(plight_named("Ann")->posture, PINNED);
}

STORY(it_shoots_only_once)
{
    WARREN("Imp 10,10; Ann 10,20", .urges = "Attack, Attack", .weapons = "lasgun");
    activate("Imp", 3, 4, MISS, ONE_HIT);
    assert_deeds("behaved fired");
}

STORY(within_an_inch_it_fights_once_with_all_its_dice_on_one_and_is_struck_back)
{
    WARREN("Imp 10,10; Ann 10,11.9; Ben 10,8.5", .urges = "Attack, Attack",
           .weapons = "knife, knife");
    plight_named("Imp")->facing = 0;
    weight_dice(1);
    mail(1, "activate");
    assert_deeds("behaved struck struck struck");
    assert_figure(LAST(1, struck)->who, "Ben");
    assert_true(LAST(1, struck)->reacting);
}

STORY(with_only_the_down_that_near_it_finishes_one)
{
    WARREN("Imp 10,10; Ann 10,12; Bob 10,20", .urges = "Attack", .weapons = "lasgun");
    put_down("Ann");
    activate("Imp", 3, 4);
    assert_int_equal(fighter_named("Ann")->whereabouts, OUT_OF_ACTION);
}

STORY(an_empty_gun_is_reloaded_and_then_fired_whatever_the_row_says)
{
    WARREN("Imp 10,10; Ann 10,20", .urges = "Attack, Defensive", .weapons = "autogun");
    plight_named("Imp")->empty[0] = true;
    activate("Imp", 3, 4, 4, MISS, ONE_HIT);
    assert_deeds("behaved tested fired");

    WARREN("Imp 10,10; Ann 10,20", .urges = "Attack, Defensive", .weapons = "autogun");
    plight_named("Imp")->empty[0] = true;
    activate("Imp", 3, 4, 3);
    assert_deeds("behaved tested moved");
}

STORY(a_scarce_gun_is_never_reloaded_and_does_not_put_off_reloading_another)
{
    WARREN("Imp 10,10; Ann 10,20", .weapons = "cannon, stub gun, lasgun");
    plight_named("Imp")->empty[1] = true;
    assert_int_equal(attack().name, ACTION_SHOOT);
    plight_named("Imp")->empty[2] = true;
    assert_int_equal(attack().name, ACTION_RELOAD);
    assert_int_equal(attack().slot, 1);

    WARREN("Imp 10,10; Ann 10,20", .weapons = "cannon");
    plight_named("Imp")->empty[0] = true;
    assert_int_equal(attack().name, 0);
}

STORY(it_aims_but_never_as_its_last_action_or_when_out_of_ammo)
{
    WARREN("Imp 10,10; Ann 10,20", .urges = "Aim, Attack", .weapons = "autogun");
    activate("Imp", 3, 4, MISS, ONE_HIT);
    assert_int_equal(LAST(1, fired)->modifiers.aim, 1);

    WARREN("Imp 10,10; Ann 10,20", .urges = "Defensive, Aim, Attack", .weapons = "autogun");
    activate("Imp", 3, 4, MISS, ONE_HIT);
    assert_deeds("behaved moved fired");

    WARREN("Imp 10,10; Ann 10,20", .urges = "Aim", .weapons = "autogun");
    plight_named("Imp")->empty[0] = true;
    activate("Imp", 3, 4);
    assert_deeds("behaved");
}

STORY(a_blip_is_nothing_to_it)
{
    WARREN("Imp 10,10; Ann off", .urges = "Attack, Defensive", .weapons = "frag",
           .blip = "[10, 15]");
    activate("Imp", 3, 4);
    assert_deeds("behaved");
    assert_stands("Blip 1", "10,15");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_but_its_own_kind_are_enemies_and_none_is_shot_at_beyond_range),
        cmocka_unit_test(it_passes_over_the_down_unless_all_are),
        cmocka_unit_test(then_it_takes_the_easiest_to_hit_with_no_test_of_its_cool),
        cmocka_unit_test(then_one_that_is_not_engaged),
        cmocka_unit_test(then_one_that_is_not_pinned_then_the_closest_and_then_the_first),
        cmocka_unit_test(
            it_fires_the_first_loaded_weapon_in_range_and_centres_a_blast_on_its_target),
        cmocka_unit_test(and_turns_a_template_on_it),
        cmocka_unit_test(it_shoots_only_once),
        cmocka_unit_test(within_an_inch_it_fights_once_with_all_its_dice_on_one_and_is_struck_back),
        cmocka_unit_test(with_only_the_down_that_near_it_finishes_one),
        cmocka_unit_test(an_empty_gun_is_reloaded_and_then_fired_whatever_the_row_says),
        cmocka_unit_test(a_scarce_gun_is_never_reloaded_and_does_not_put_off_reloading_another),
        cmocka_unit_test(it_aims_but_never_as_its_last_action_or_when_out_of_ammo),
        cmocka_unit_test(a_blip_is_nothing_to_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
