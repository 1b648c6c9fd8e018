/* What the built-in player suggests. */
#include "orders/orders.h"
#include "rules/necromunda/necromunda.h"
#include "rules/necromunda/player/player.h"
#include "rules/necromunda/score.h"
#include "tests/rules/necromunda/hive/warren.h"

#define CRATES                                                                            \
    "loot: [{name: the near crate, at: [10, 10]}, {name: the far crate, at: [35, 15]}], " \
    "scoring: [{each: loot, points: 3}]"
#define HALL "scoring: [{each: holding, of: the hall}]"

static const char *suggestion_to(seat_id seat)
{
    OWNED(play) seen = play_as_seen(the_game()->play, seat);
    g_autoptr(GString) orders = g_string_new(NULL);

    necro_suggest(&seen->view, orders);
    return g_intern_string(orders->str);
}

#define assert_suggests(text) assert_has(suggestion_to(1), text)

/* With the rival's fighters and Yan spent, seat 1's plan runs through, and it keeps Priority. */
static void follow_suggestion(void)
{
    FOR_EACH_FIGURE (who, the_view())
        fighter_in(the_game()->play, who)->model.acted |= seat_of(the_view(), who) != 1;
    model_named("Yan")->acted = true;
    load_dice(6, 1);
    mail(1, suggestion_to(1));
}

STORY(those_with_the_best_shots_go_first_and_aim_and_the_rest_advance)
{
    WARREN("Amy 35,15; Al 10,4; Ann 2,2; Bob 10,14");
    assert_suggests("Ann: aim if possible, then attack or advance or wait\n"
                    "Al: aim if possible, then attack or advance or wait\n");
    assert_suggests("Amy: attack or advance or wait, then attack or advance or wait\n");
}

STORY(one_with_a_blade_does_not_aim_when_it_could_charge)
{
    WARREN("Ann 10,10; Bob 10,16", .kit = "weapons: [knife, stub gun]");
    assert_suggests("Ann: attack or advance or wait\n");
}

STORY(a_leader_takes_along_friends_who_have_a_shot)
{
    WARREN("Ann 10,4; Al 12,4; Bob 10,14");
    assert_suggests("Ann: lead if possible, aim");
    stand("Al 15,4");
    assert_suggests("Ann: aim");
}

STORY(the_helpless_come_last_and_one_in_mid_activation_first)
{
    WARREN("Ann 2,2; Al 12,4; Amy 20,4; Abe 24,4; Bob 10,14");
    put_down("Al");
    plight_named("Amy")->broken = true;
    mail(1, "Abe: move 1 north, ask me");
    assert_true(g_str_has_prefix(suggestion_to(1), "Abe: attack or advance or wait\nAnn: aim"));
    assert_true(g_str_has_suffix(suggestion_to(1), "Al: wait\nAmy: run for it or wait\n"));
}

STORY(each_piece_of_loot_goes_to_the_nearest_who_opens_doors_on_the_way)
{
    WARREN("Ann 10,5; Al 35,5; Amy 2,2", .scenario = CRATES);
    assert_suggests("Ann: move toward the near crate if possible, then grab or attack or wait\n");
    assert_suggests("Amy: attack or advance");
    follow_suggestion();
    assert_int_equal(necro_score(the_view(), 1), 3);
    follow_suggestion();
    assert_int_equal(necro_score(the_view(), 1), 6);
}

STORY(it_breaks_a_lock_if_there_is_no_other_way)
{
    WARREN("Al 35,9", .scenario = CRATES ", locked: [the hatch]");
    assert_suggests("Al: open or move toward the hatch");
}

STORY(with_a_safe_lead_it_does_not_go_looking_for_trouble)
{
    WARREN("Al 35,18", .scenario = CRATES);
    state_in(the_game()->play)->loot[0] = state_in(the_game()->play)->loot[1] = 1;
    assert_suggests("Al: attack or take cover or wait");
}

STORY(it_escorts_those_for_whom_it_is_paid_and_goes_round_a_wall_to_see_them)
{
    const char *const pay = "scoring: [{each: escorted, of: Civilian}]";

    WARREN("Al 10,10; Civilian 10,15", .scenario = pay);
    follow_suggestion();
    assert_int_equal(necro_score(the_view(), 1), 1);

    WARREN("Al 19,29.4; Civilian 19,31.5", .scenario = pay);
    follow_suggestion();
    assert_true(necro_could_see(the_view(), figure_named("Al"), figure_named("Civilian")));
}

STORY(it_stays_on_ground_that_scores_and_finds_room_there_if_the_middle_is_taken)
{
    WARREN("Al 31,12; Amy 35,9; Bob 35,15.5", .scenario = HALL);
    state_in(the_game()->play)->doors[1].state = DOOR_OPEN;
    the_game()->play->view.round = 4;
    assert_suggests("Al: aim if possible, then fight or shoot or reload or wait\n");
    assert_suggests("Amy: move toward 35,11 if possible");
}

STORY(a_blip_creeps_toward_what_is_far_and_sends_a_runner_for_what_is_near)
{
    WARREN("Ann off; Al off", .blip = "[10, 25]", .scenario = CRATES);
    assert_string_equal(suggestion_to(1), "Blip 1: move toward the near crate if possible, then "
                                          "move toward the near crate or wait\n");
    stand("Blip 1 10,21");
    assert_suggests("then break off Al toward the near crate or wait\nAl: grab");
    follow_suggestion();
    assert_int_equal(necro_score(the_view(), 1), 3);
    assert_int_equal(necro_blips(the_view(), 1), 1);
}

STORY(the_last_blip_lies_low_while_reinforcements_are_about_to_join_it)
{
    WARREN("Ann off; Al off", .blip = "[10, 25]");
    fighter_named("Al")->whereabouts = TO_COME;
    ((struct line_up *)necro_line_up(the_view(), 1))->reinforcements.x = 1;
    assert_string_equal(suggestion_to(1), "Blip 1: take cover or wait\n");
}

STORY(with_an_enemy_near_it_springs_the_trap_and_has_orders_for_all_who_come_out)
{
    WARREN("Ann off; Al off; Bob 19,29", .blip = "[19, 35]");
    assert_string_equal(suggestion_to(1),
                        "Blip 1: spring the trap with Yan, Ann and Al toward Bob or wait\n"
                        "Yan: attack or advance or wait, then attack or advance or wait\n"
                        "Ann: attack or advance or wait, then attack or advance or wait\n"
                        "Al: attack or advance or wait, then attack or advance or wait\n");
}

STORY(a_scanner_is_used_on_a_blip_that_is_in_its_range)
{
    WARREN("Ann off; Bob 19,25", .blip = "[19, 35]", .kit = "weapons: [lasgun], gear: [scanner]");
    mail(1, "Blip 1: wait");
    mail(2, suggestion_to(2));
    assert_int_equal(LAST(2, exposed)->how, BY_SCAN);
}

STORY(a_blast_is_dropped_on_one_who_lies_in_cover)
{
    WARREN("Al 5,35; Bob 5,41.5", .kit = "weapons: [frag]");
    plight_named("Bob")->posture = PINNED;
    assert_suggests("Al: attack or shoot at 5,41.5 or advance or wait");
}

STORY(smoke_is_thrown_toward_guns_that_outmatch_its_own)
{
    WARREN("Al 10,4; Ben 10,17", .kit = "weapons: [lasgun, smoke]");
    assert_lacks(suggestion_to(1), "smoke");
    WARREN("Al 10,4; Bob 10,17; Ben 14,17", .kit = "weapons: [lasgun, smoke]");
    assert_suggests("Al: throw smoke at 10,10 if possible");
}

STORY(it_answers_placement_by_mail_and_the_questions_that_a_seat_asks_to_be_asked)
{
    const bits expected = AT(crew) | AT(deployment) | AT(card) | AT(loadout);
    bits asked = 0;

    load_faces(NULL, 0);
    lay_table_on(
        (struct game_terms){&necromunda_rules, "bystanders", .options = NAMES("placement")}, NULL);
    for (seat_id seat = 1; seat <= SIDES; seat++)
        mail(seat, "when the battle begins: ask me\n"
                   "when anyone is attacked: ask me\n"
                   "when anyone has put an enemy down: ask me\n"
                   "when anyone must save: ask me\n"
                   "when anyone is recovering: ask me\n"
                   "when my reinforcements arrive: ask me\n"
                   "when enemy reinforcements arrive: ask me\n"
                   "when I expose a blip: ask me\n"
                   "when my gang may bottle: ask me\n");
    mail(1, "pick the usual crew"); /* seat 2's suggestion deploys as well */
    while (!the_view()->over) {
        int asks = the_game()->play->asks;
        seat_id seat = waited_for();

        asked |= BIT(play_question(the_game()->play, seat)->decision.kind);
        mail(seat, suggestion_to(seat));
        assert_true(the_game()->play->asks > asks || !play_question(the_game()->play, seat));
    }
    assert_int_equal(asked & expected, expected);
}

STORY(whatever_it_is_asked_its_answer_reads_as_one_order)
{
    WARREN("Ann 10,10; Bob 10,11.5");
    for (int kind = DECISION(reaction); necro_decisions[kind].kind.name; kind++) {
        struct view view = *the_view();
        g_autoptr(GString) text = g_string_new(NULL);

        view.viewer = 1;
        view.asked = (struct question){1, figure_named("Ann"), {kind}};
        necro_suggest(&view, text);

        OWNED(orders) orders = orders_read(&view, 0, text->str, text->len, NULL);
        assert_non_null(orders);
        assert_int_equal(orders->plan->len, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(those_with_the_best_shots_go_first_and_aim_and_the_rest_advance),
        cmocka_unit_test(one_with_a_blade_does_not_aim_when_it_could_charge),
        cmocka_unit_test(a_leader_takes_along_friends_who_have_a_shot),
        cmocka_unit_test(the_helpless_come_last_and_one_in_mid_activation_first),
        cmocka_unit_test(each_piece_of_loot_goes_to_the_nearest_who_opens_doors_on_the_way),
        cmocka_unit_test(it_breaks_a_lock_if_there_is_no_other_way),
        cmocka_unit_test(with_a_safe_lead_it_does_not_go_looking_for_trouble),
        cmocka_unit_test(it_escorts_those_for_whom_it_is_paid_and_goes_round_a_wall_to_see_them),
        cmocka_unit_test(
            it_stays_on_ground_that_scores_and_finds_room_there_if_the_middle_is_taken),
        cmocka_unit_test(a_blip_creeps_toward_what_is_far_and_sends_a_runner_for_what_is_near),
        cmocka_unit_test(the_last_blip_lies_low_while_reinforcements_are_about_to_join_it),
        cmocka_unit_test(
            with_an_enemy_near_it_springs_the_trap_and_has_orders_for_all_who_come_out),
        cmocka_unit_test(a_scanner_is_used_on_a_blip_that_is_in_its_range),
        cmocka_unit_test(a_blast_is_dropped_on_one_who_lies_in_cover),
        cmocka_unit_test(smoke_is_thrown_toward_guns_that_outmatch_its_own),
        cmocka_unit_test(
            it_answers_placement_by_mail_and_the_questions_that_a_seat_asks_to_be_asked),
        cmocka_unit_test(whatever_it_is_asked_its_answer_reads_as_one_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
