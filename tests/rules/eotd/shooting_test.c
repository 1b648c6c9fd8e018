/* Sight, shots, wounds and recovery. */
#include "rules/eotd/reach.h"
#include "tests/rules/eotd/alley.h"

/* Holmes has Marksmanship 4, and his pistol wounds the Ripper on 7. */
static void with_holmes_at(const char *places)
{
    in_the_alley(places);
    mail(1, "done");
}

static int modifier_of_shot(const char *orders)
{
    mail(2, orders);
    assert_events(2, shot, 1);
    for (guint i = 0;; i++) {
        const struct record *event =
            &g_array_index(the_game()->seats[2].papers->events, struct record, i);

        if (event->kind == EVENT(toss))
            return BODY(toss, event)->dice[0].modifier;
    }
}

STORY(a_shot_hits_on_ten)
{
    /* He walks, for -1, so a 7 is needed. */
    with_holmes_at("Ripper 10,10; Holmes 10,16");
    mail_rolling(2, "move 1 south, shoot", 7);
    assert_has(story_of(2), "To hit, needing 10: 7 + 3 = 10.");
    assert_has(story_of(2), "To wound");

    with_holmes_at("Ripper 10,10; Holmes 10,16");
    mail_rolling(2, "move 1 south, shoot", 6);
    assert_lacks(story_of(2), "To wound");
}

STORY(aim_range_and_cover_add_up)
{
    with_holmes_at("Ripper 10,10; Holmes 10,17");
    assert_int_equal(modifier_of_shot("shoot"), 4 + 1);
    with_holmes_at("Ripper 10,10; Holmes 10,17.1");
    assert_int_equal(modifier_of_shot("shoot"), 4 + 1 - 1);
    with_holmes_at("Ripper 10,29; Holmes 10,39");
    assert_int_equal(modifier_of_shot("move 1 south, shoot"), 4 - 1 - 1 - 1);
    assert_has(story_of(2), "(Marksmanship 4, moved -1, long range -1, cover -1)");
}

STORY(a_shot_is_not_aimed_at_one_who_was_hidden_when_the_round_began)
{
    in_the_alley("Ripper 33,19; Holmes 29,24");
    mail(1, "move to 29,19");
    assert_int_equal(modifier_of_shot("shoot"), 4);
}

STORY(the_night_hides_all_beyond_eighteen_inches)
{
    with_holmes_at("Ripper 10,5; Holmes 10,24");
    assert_refused(2, "shoot", "18 inches away, and the range is 12");
    with_holmes_at("Ripper 10,5; Holmes 10,24.1");
    assert_refused(2, "shoot", "the night hides all beyond 18 inches");
}

static struct outline any_base(GRand *luck)
{
    hundredths x = g_rand_int_range(luck, 20 * INCH, 44 * INCH);
    hundredths y = g_rand_int_range(luck, 14 * INCH, 38 * INCH);

    return disc((struct point){x, y}, g_rand_int_range(luck, INCH / 2, INCH));
}

STORY(whoever_is_seen_can_see_back)
{
    g_autoptr(GRand) luck = g_rand_new_with_seed(1);
    int seen = 0;
    int walled = 0;

    in_the_alley("Ripper 10,10");
    for (int i = 0; i < 5000; i++) {
        struct outline one = any_base(luck);
        struct outline other = any_base(luck);
        bool sees = eotd_sees(the_view(), one, other);

        assert_int_equal(sees, eotd_sees(the_view(), other, one));
        seen += sees;
        walled += !sees && gap_between(one, other) < 18 * INCH;
    }
    assert_true(seen > 500 && walled > 500);
}

STORY(the_target_is_the_nearest_enemy_in_sight_in_any_direction)
{
    in_the_alley("Ripper 29,21; Coster 31,27; Docker 29,12; Holmes 19,21");
    assert_refused(1, "shoot Holmes", "nearest enemy in sight, and that is the Docker");
    mail(1, "shoot");
    assert_int_equal(LAST(1, shot)->at, figure_named("Docker"));
}

STORY(one_who_is_down_may_be_shot_or_passed_over)
{
    for (const char *const *name = NAMES("Coster", "Holmes"); *name; name++) {
        g_autofree char *orders = g_strconcat("shoot ", *name, NULL);

        in_the_alley("Ripper 10,10; Coster 10,14; Holmes 18,10");
        alley_hurt("Coster", DOWN);
        mail(1, orders);
        assert_int_equal(LAST(1, shot)->at, figure_named(*name));
    }
}

STORY(nobody_shoots_into_a_fight_and_peelers_have_no_guns)
{
    in_the_alley("Ripper 10,10; Coster 10,14; Holmes 18,10; Bobby 40,5");
    assert_refused(1, "Ripper: done\nBobby: shoot", "has no gun");
    mail(1, "charge Coster");
    assert_refused(2, "shoot", "is in a fight");
    assert_refused(2, "mesmerise Ripper", "cannot mesmerise");
}

STORY(a_wound_needs_the_charts_number_and_only_the_last_has_an_effect)
{
    with_holmes_at("Ripper 10,10; Holmes 10,16");
    mail_rolling(2, "shoot", 10, 6);
    assert_int_equal(alley_figure("Ripper")->wounds, 2);

    with_holmes_at("Ripper 10,10; Holmes 10,16");
    mail_rolling(2, "shoot", 10, 7);
    assert_int_equal(alley_figure("Ripper")->wounds, 1);
    assert_lacks(story_of(2), "effect");
}

STORY(each_face_of_the_effect_die_has_its_result)
{
    static const enum health results[] = {FIT,  FIT,     DAZED,   DAZED,   DOWN,
                                          DOWN, REMOVED, REMOVED, REMOVED, REMOVED};

    for (int face = 1; face <= D10; face++) {
        in_the_alley("Ripper 10,10; Coster 10,15");
        mail_rolling(1, "shoot", 10, 10, face);
        assert_health("Coster", results[face - 1]);
    }
}

STORY(a_figure_with_no_wounds_left_rolls_for_each_and_is_never_cured_by_one)
{
    in_the_alley("Ripper 10,10; Coster 10,15");
    alley_hurt("Coster", FIT);
    mail_rolling(1, "shoot", 10, 10, 3);
    assert_health("Coster", DAZED);

    in_the_alley("Ripper 10,10; Coster 10,15");
    alley_hurt("Coster", DOWN);
    mail_rolling(1, "shoot", 10, 10, 1);
    assert_health("Coster", DOWN);
}

STORY(the_discombobulated_only_stagger_until_the_next_maintenance)
{
    in_the_alley("Ripper 10,10; Holmes 10,16");
    alley_figure("Holmes")->wounds = 1;
    mail_rolling(1, "shoot", 10, 10, 4);
    for (const char *const *order = NAMES("shoot", "charge", "run north"); *order; order++)
        assert_refused(2, *order, "discombobulated");
    mail(2, "move north");
    assert_stands("Holmes", "10,18");
    assert_health("Holmes", FIT);
}

STORY(one_who_is_down_crawls_toward_cover_and_rolls_again_next_round)
{
    in_the_alley("Ripper 20,23; Holmes 26,23; Watson 46,46");
    alley_figure("Holmes")->wounds = 1;
    mail_rolling(1, "shoot", 10, 10, 5);
    assert_stands("Holmes", "28,23");
    end_round_rolling(6, 1, 9);
    assert_health("Holmes", DOWN);
    assert_stands("Holmes", "29.5,23");
}

STORY(a_recovery_roll_reads_the_same_chart)
{
    static const struct {
        int face;
        enum health health;
    } rolls[] = {{2, FIT}, {3, DAZED}, {6, DOWN}, {7, REMOVED}};

    for (size_t i = 0; i < G_N_ELEMENTS(rolls); i++) {
        with_holmes_at("Ripper 10,10; Coster 20,40");
        alley_hurt("Coster", DOWN);
        end_round_rolling(rolls[i].face);
        assert_health("Coster", rolls[i].health);
    }
}

STORY(the_hurt_public_stagger_or_crawl_in_place_of_wandering)
{
    with_holmes_at("Ripper 2,2; Coster 20,40; Docker 24,23");
    alley_hurt("Coster", DOWN);
    alley_hurt("Docker", DOWN);
    end_round_rolling(3, 5, 1);
    assert_stands("Coster", "20,38");
    assert_stands("Docker", "26,23");
}

static enum health after_a_six(const char *patient, const char *places, enum health doctor)
{
    in_the_alley(places);
    mail(1, "done");
    mail(2, "Watson: done");
    alley_hurt(patient, DOWN);
    alley_hurt("Watson", doctor);
    mail_rolling(2, "Holmes: done", 6, 6);
    return alley_figure(patient)->health;
}

STORY(an_apothecary_takes_two_from_the_recovery_of_anyone_within_two_inches)
{
    assert_int_equal(after_a_six("Coster", "Ripper 2,2; Watson 20,40; Coster 22.5,40", FIT), DAZED);
    assert_int_equal(after_a_six("Coster", "Ripper 2,2; Watson 20,40; Coster 23.1,40", FIT), DOWN);
    assert_int_equal(after_a_six("Ripper", "Ripper 23,40; Watson 20,40", FIT), DAZED);
}

STORY(an_apothecary_who_is_down_helps_nobody_not_even_himself)
{
    assert_int_equal(after_a_six("Coster", "Ripper 2,2; Watson 20,40; Coster 22.5,40", DOWN), DOWN);
    assert_health("Watson", DOWN);
}

STORY(the_detectives_win_at_once_if_the_ripper_is_removed)
{
    with_holmes_at("Ripper 10,10; Holmes 10,16");
    alley_figure("Ripper")->wounds = 1;
    mail_rolling(2, "shoot", 10, 10, 7);
    assert_won_by(2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_hits_on_ten),
        cmocka_unit_test(aim_range_and_cover_add_up),
        cmocka_unit_test(a_shot_is_not_aimed_at_one_who_was_hidden_when_the_round_began),
        cmocka_unit_test(the_night_hides_all_beyond_eighteen_inches),
        cmocka_unit_test(whoever_is_seen_can_see_back),
        cmocka_unit_test(the_target_is_the_nearest_enemy_in_sight_in_any_direction),
        cmocka_unit_test(one_who_is_down_may_be_shot_or_passed_over),
        cmocka_unit_test(nobody_shoots_into_a_fight_and_peelers_have_no_guns),
        cmocka_unit_test(a_wound_needs_the_charts_number_and_only_the_last_has_an_effect),
        cmocka_unit_test(each_face_of_the_effect_die_has_its_result),
        cmocka_unit_test(a_figure_with_no_wounds_left_rolls_for_each_and_is_never_cured_by_one),
        cmocka_unit_test(the_discombobulated_only_stagger_until_the_next_maintenance),
        cmocka_unit_test(one_who_is_down_crawls_toward_cover_and_rolls_again_next_round),
        cmocka_unit_test(a_recovery_roll_reads_the_same_chart),
        cmocka_unit_test(the_hurt_public_stagger_or_crawl_in_place_of_wandering),
        cmocka_unit_test(an_apothecary_takes_two_from_the_recovery_of_anyone_within_two_inches),
        cmocka_unit_test(an_apothecary_who_is_down_helps_nobody_not_even_himself),
        cmocka_unit_test(the_detectives_win_at_once_if_the_ripper_is_removed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
