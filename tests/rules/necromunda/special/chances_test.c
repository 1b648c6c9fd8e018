/* The exact chances of the special rules, by playing every fall of the dice that matter. */
#include "tests/rules/necromunda/special/ambush.h"

#define AT_THEIR_HOME SEAT_1_ATTACKS ", {rule: Home Turf Advantage}"

/* Yan is the last to act. Any dice after these show 6. */
static void end_round_with(const int *faces, size_t count)
{
    FOR_EACH_FIGURE (who, the_view())
        fighter_in(the_game()->play, who)->model.acted = who != figure_named("Yan");
    load_faces(faces, count);
    weight_dice(D6);
    mail(1, "Yan: wait");
}

static int in_36ths(bool (*happens)(const char *terms, int first, int second), const char *terms)
{
    int times = 0;

    for (int fall = 0; fall < D6 * D6; fall++)
        times += happens(terms, 1 + fall / D6, 1 + fall % D6);
    return times;
}

static bool six_bottle_with_two_lost(const char *rules, int first, int second)
{
    BATTLE("Bob 4,20; Bea 8,20; Ben 12,20; Bess 16,20; Bill 20,20", .rules = rules);
    put_out("Bob");
    put_out("Bea");
    end_round_with(FACES(first, second));
    return crew_of(the_view(), 2)->bottled;
}

STORY(home_turf_makes_bottling_a_third_as_likely)
{
    assert_int_equal(in_36ths(six_bottle_with_two_lost, SEAT_1_ATTACKS), 12);
    assert_int_equal(in_36ths(six_bottle_with_two_lost, AT_THEIR_HOME), 4);
}

static bool rallies_beside_a_friend(const char *rules, int first, int second)
{
    BATTLE("Bob 10,20; Bea 12,20", .rules = rules);
    plight_named("Bob")->broken = true;
    end_round_with(FACES(first, second));
    return !plight_named("Bob")->broken;
}

STORY(and_rallying_likelier)
{
    assert_int_equal(in_36ths(rallies_beside_a_friend, SEAT_1_ATTACKS), 26);
    assert_int_equal(in_36ths(rallies_beside_a_friend, AT_THEIR_HOME), 30);
}

static bool ann_is_out(void)
{
    return fighter_named("Ann")->whereabouts == OUT_OF_ACTION;
}

static bool succumbs(const char *cast, int first, int second)
{
    BATTLE(cast);
    put_down("Ann");
    end_round_with(FACES(1, first, second));
    return ann_is_out();
}

static bool succumbs_with_something_to_prove(const char *cast, int first, int second)
{
    BATTLE(cast, .rules = "{rule: Something to Prove}", .scenario = "second_away: 400");
    put_down("Ann");
    end_round_with(FACES(first, second));
    return ann_is_out();
}

STORY(help_makes_recovery_safer_and_something_to_prove_riskier)
{
    assert_int_equal(in_36ths(succumbs, "Ann 10,2"), 6);
    assert_int_equal(in_36ths(succumbs, "Ann 10,2; Amos 11.5,2"), 1);
    assert_int_equal(in_36ths(succumbs_with_something_to_prove, "Ann 10,2"), 11);
}

STORY(two_times_in_three_a_pool_of_two_comes_out_of_one_blip_of_two)
{
    int times = 0;

    for (int die = 1; die <= D6; die++) {
        BATTLE("Ann 10,2; Nit pool; Fenn home", .rules = FOG(2) ", {rule: Home Turf}",
               .blips[1] = "[10, 20], [35, 15]", .dice = {1, 6, 1});
        assert_int_equal(necro_move(the_view(), figure_named("Blip 1")), 4 * INCH);
        mail_rolling(1, "Ann: move 1 north", die);
        times += necro_blips(the_view(), 2) == 0 && necro_count(the_view(), 2, ON_TABLE) == 2;
    }
    assert_int_equal(times, 4);
}

static int last_round_with(const int *dice)
{
    BATTLE("Ann 10,2", .rules = "{rule: On The Clock, x: 4}");
    while (waited_for()) {
        int round = the_view()->round;

        if (round < 4)
            end_round_with(FACES(6, 1));
        else
            end_round_with(FACES(round < 7 ? dice[round - 4] : 6, 6, 1));
    }
    return the_view()->round;
}

STORY(a_clock_of_four_runs_for_four_rounds_and_seven_eighths)
{
    int endings[8] = {0};

    for (int fall = 0; fall < D6 * D6 * D6; fall++)
        endings[last_round_with((int[]){1 + fall % 6, 1 + fall / 6 % 6, 1 + fall / 36})]++;
    assert_memory_equal(endings, ((int[8]){[4] = 108, 54, 27, 27}), sizeof endings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(home_turf_makes_bottling_a_third_as_likely),
        cmocka_unit_test(and_rallying_likelier),
        cmocka_unit_test(help_makes_recovery_safer_and_something_to_prove_riskier),
        cmocka_unit_test(two_times_in_three_a_pool_of_two_comes_out_of_one_blip_of_two),
        cmocka_unit_test(a_clock_of_four_runs_for_four_rounds_and_seven_eighths),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
