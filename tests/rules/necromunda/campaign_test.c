/* The house rules of a campaign, with loaded dice. Every A and B is a Ganger who costs 100. */
#include "report/text.h"
#include "rules/necromunda/campaign/turf_war.h"
#include "tests/rules/necromunda/underhive.h"
#include "umpire/campaign/ledger.h"

#define GANGS "Ann 2,2; Amos 4,2; Abe 6,2; Al 8,2; Bob 2,20; Bea 4,20; Ben 6,20; Bo 8,20"

enum { ANN, AMOS, ABE, AL };
enum { BOB, BEA, BEN };

static struct ledger *ledger;

static struct outfit *outfit(seat_id seat)
{
    return &((struct turf_war *)ledger->holdings)->outfits[seat - 1];
}

#define MEMBER(seat, index) (outfit(seat)->gang.fighters[index])
#define CAREER(seat, index) (outfit(seat)->careers[index])

static void found_on(struct staging staging)
{
    staging.alone = true;
    underhive_open(staging);
    ledger_free(ledger);
    ledger = ledger_begin(&necromunda_rules, the_view()->content, the_view()->scenario);
}

#define FOUND(...) found_on((struct staging){__VA_ARGS__})

/* The battle ends as it stands, and its aftermath rolls these dice and no others. */
#define go_home(winners, ...) go_home_rolling(winners, FACES(__VA_ARGS__))
static void go_home_rolling(bits winners, const int *faces, size_t count)
{
    OWNED(play) seen = play_as_seen(the_game()->play, THE_PUBLIC);

    load_faces(faces, count);
    ledger_enter(ledger, &(struct result){.rounds = 1, .winners = winners}, &seen->view,
                 &the_game()->play->seed);
    assert_int_equal(dice_unspent(), faces[0] == 0);
    assert_no_more_dice();
}

static void put_out_by(const char *victim, const char *by)
{
    put_out(victim);
    fighter_named(victim)->harmed_by = figure_named(by);
}

static void fell(const char *victim, const char *by)
{
    struct necromunda *state = state_in(the_game()->play);

    state->fellings[state->felling_count++] =
        (struct felling){figure_named(by), figure_named(victim)};
}

static void assert_chronicled(const char *words)
{
    OWNED(story) story = story_new();

    necro_chronicle(ledger->holdings, story);

    g_autofree char *text = story_to_text(story);
    assert_has(text, words);
}

/* The next battle is on the same ground, and has begun. */
static struct play *sequel(struct setting *setting)
{
    *setting = (struct setting){g_memdup2(the_view()->content, sizeof(struct pack))};
    assert_true(ledger_muster(ledger, setting, NULL));
    load_faces(NULL, 0);
    return play_start(&necromunda_rules, setting->content, 0, SIDES, &the_game()->play->seed);
}

STORY(experience_is_one_for_coming_one_for_a_down_and_two_for_an_out)
{
    FOUND(GANGS "; Bix home");
    fell("Bob", "Ann");
    put_out_by("Bob", "Ann");
    fell("Bea", "Ann");
    put_out_by("Bea", "Amos");
    fell("Abe", "Al");
    go_home(BIT(1), 1, 3);
    assert_int_equal(CAREER(1, ANN).experience, 1 + 2 + 1);
    assert_int_equal(CAREER(1, AMOS).experience, 1 + 2);
    assert_int_equal(CAREER(1, AL).experience, 1);
    assert_int_equal(CAREER(2, BOB).experience, 1);
    assert_int_equal(CAREER(2, 4).experience, 0);
    assert_chronicled("Ann put an enemy Out and 1 more Down. Amos put an enemy Out.");
    assert_chronicled("Bob and Bea were carried home, and mended.");
}

STORY(one_who_never_left_the_pool_is_not_given_away)
{
    FOUND("Ann pool; Bob pool; Bea pool", .rules = "{rule: Fog of War, x: 1}",
          .blips = {"[10, 2]", "[10, 20]"});
    assert_true(fighter_named("Bob")->took_part);
    go_home(0, 0);
    assert_int_equal(CAREER(2, BOB).battles + CAREER(2, BOB).experience, 0);
}

STORY(each_six_buys_a_step_and_costs_twenty_but_no_stat_takes_three)
{
    FOUND(GANGS);
    CAREER(1, ANN).experience = 18;
    go_home(0, 6, 6, 6);
    assert_int_equal(MEMBER(1, ANN).stats.cl, 7 - 2);
    assert_int_equal(MEMBER(1, ANN).stats.m, (5 + 1) * INCH);
    assert_int_equal(MEMBER(1, ANN).cost, 100 + 3 * 20);
    assert_int_equal(CAREER(1, ANN).experience, 1);
    assert_chronicled("Ann came away quicker on foot (M 6) and cooler under fire (Cl 5+).");
}

STORY(a_four_misses_a_battle_and_a_five_loses_a_step_too)
{
    FOUND(GANGS "; Bix 10,20");
    put_out("Bob");
    put_out("Bea");
    go_home(BIT(1), 4, 5, 3);
    assert_true(MEMBER(2, BOB).absent && MEMBER(2, BEA).absent);
    assert_int_equal(MEMBER(2, BEA).stats.bs, 4 + 1);
    assert_chronicled("Bea was left with a ruined eye (BS 5+), and must miss a battle.");
    assert_chronicled("rated 300.");

    go_home(BIT(1), 0);
    assert_false(MEMBER(2, BOB).absent || MEMBER(2, BEA).absent);
    assert_int_equal(MEMBER(2, BEA).stats.bs, 5);
    assert_int_equal(CAREER(2, BEA).battles, 1);
}

STORY(a_stat_at_its_floor_passes_the_loss_to_the_next)
{
    FOUND(GANGS);
    MEMBER(2, BOB).stats.s = MEMBER(2, BOB).stats.t = 2;
    put_out("Bob");
    go_home(BIT(1), 5, 4);
    assert_int_equal(MEMBER(2, BOB).stats.s + MEMBER(2, BOB).stats.t, 2 + 2);
    assert_int_equal(MEMBER(2, BOB).stats.cl, 7 + 1);
}

STORY(the_dead_gain_nothing_and_a_raw_recruit_comes_after_one_battle)
{
    FOUND(GANGS);
    CAREER(2, BOB).experience = 5;
    MEMBER(2, BOB).cost = 120;
    MEMBER(2, BOB).stats.t = 4;
    put_out("Bob");
    go_home(BIT(1), 6);
    assert_true(MEMBER(2, BOB).absent);
    assert_chronicled("Bob died of the wounds.");

    go_home(BIT(1), 0);
    assert_chronicled("A recruit, Ash, took Bob's place.");
    assert_false(MEMBER(2, BOB).absent);
    assert_int_equal(MEMBER(2, BOB).cost, 100);
    assert_int_equal(MEMBER(2, BOB).stats.t, 3);
    assert_int_equal(CAREER(2, BOB).experience, 0);
}

STORY(with_fewer_than_three_fit_all_play_and_no_name_is_taken_twice)
{
    FOUND("Ash 2,2; Bob 2,20; Bea 4,20; Ben 6,20; Bo 8,20");
    put_out("Bob");
    put_out("Bea");
    go_home(BIT(1), 6, 4);
    assert_false(MEMBER(2, BOB).absent || MEMBER(2, BEA).absent);
    assert_chronicled("Bob died of the wounds. A recruit, Rivet, took Bob's place. Bea was badly "
                      "hurt, and must fight on");
}

STORY(subplots_worth_six_outlaw_a_gang_and_cost_it_home_turf)
{
    FOUND(GANGS, .rules = "{rule: Attacker and Defender, by: Selector}, {rule: Home Turf}");
    crew_in(the_game()->play, 2)->subplot = 2;
    for (int battle = 1; battle <= 3; battle++) {
        go_home(BIT(2), 0);

        OWNED(setting) setting = g_new(struct setting, 1);
        OWNED(play) next = sequel(setting);
        assert_int_equal(outfit(2)->subplots, battle);
        assert_int_equal(is_on_home_turf(&next->view, 2), battle < 3);
    }
    assert_chronicled("and it was outlawed.");
}

static void assert_next_attacker(seat_id seat, int proving)
{
    OWNED(setting) setting = g_new(struct setting, 1);
    OWNED(play) next = sequel(setting);

    assert_int_equal(state_of(&next->view)->attacker, seat);
    assert_int_equal(crew_of(&next->view, seat)->proving, proving);
}

STORY(the_lower_rating_attacks_with_something_to_prove_and_else_the_last_loser)
{
    FOUND(GANGS, .rules = "{rule: Attacker and Defender, by: Gang Rating}, "
                          "{rule: Something to Prove}");
    go_home(BIT(1), 0);
    assert_next_attacker(2, 0);
    go_home(BIT(2), 0);
    assert_next_attacker(1, 0);

    /* 300 against 420. */
    put_out("Bob");
    CAREER(1, ANN).experience = 5;
    go_home(BIT(2), 1, 4);
    assert_next_attacker(2, DRIVEN_LEADER);
}

STORY(one_whom_the_pack_has_absent_misses_only_the_first_battle)
{
    FOUND(GANGS "; Bix home {absent: true}");
    assert_true(MEMBER(2, 4).absent);
    go_home(0, 0);
    assert_false(MEMBER(2, 4).absent);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(experience_is_one_for_coming_one_for_a_down_and_two_for_an_out),
        cmocka_unit_test(one_who_never_left_the_pool_is_not_given_away),
        cmocka_unit_test(each_six_buys_a_step_and_costs_twenty_but_no_stat_takes_three),
        cmocka_unit_test(a_four_misses_a_battle_and_a_five_loses_a_step_too),
        cmocka_unit_test(a_stat_at_its_floor_passes_the_loss_to_the_next),
        cmocka_unit_test(the_dead_gain_nothing_and_a_raw_recruit_comes_after_one_battle),
        cmocka_unit_test(with_fewer_than_three_fit_all_play_and_no_name_is_taken_twice),
        cmocka_unit_test(subplots_worth_six_outlaw_a_gang_and_cost_it_home_turf),
        cmocka_unit_test(the_lower_rating_attacks_with_something_to_prove_and_else_the_last_loser),
        cmocka_unit_test(one_whom_the_pack_has_absent_misses_only_the_first_battle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
