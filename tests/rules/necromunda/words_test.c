/* What the letters say: the story with its dice, the position, the goal, and refusals. */
#include "board/scene.h"
#include "tests/rules/necromunda/underhive.h"

STORY(a_shot_is_told_with_what_led_to_it_and_every_die)
{
    BATTLE("Gull 10,2; Bob 10,13 {gear: [flak]}");
    act("Gull: aim, shoot Bob", 3, 2, 4, 5, 1);
    assert_has(story_of(2), "Gull took aim and fired her lasgun at Bob. Bob took a Flesh Wound and "
                            "hit the deck.\n[Hit 2+ (BS 4+, +1 range, +1 aim): 3. Firepower 2. "
                            "Wound 4+ (S3, T3): 4. Save 6+: 5. Injury 1.]");
    assert_has(position_of(2), "Your Bob: at 10,13.\nPinned, 1 Flesh Wound (T2). Lasgun.\n"
                               "Can see Gull (10 inches, 67% to hit).");
}

STORY(two_moves_are_told_as_one_and_a_fighter_with_no_pronoun_is_they)
{
    BATTLE("Ann 10,2; Bob 10,20");
    act_without_dice("Ann: move 3 north, move 2 north");
    act("Bob: shoot Ann", 1, 3);
    assert_has(story_of(1), "Ann moved 5 inches north to 10,7.");
    assert_has(story_of(1), "Bob fired their lasgun at Ann.");
}

STORY(those_who_do_alike_share_a_sentence)
{
    BATTLE("Ann pool; Amy pool; Bob 44,40",
           .rules = "{rule: Attacker and Defender, by: Selector}, "
                    "{rule: Fog of War, x: 1, side: attacker}",
           .blips = {"[6, 2]"});
    mail(1, "Blip 1: spring the trap with Ann and Amy");
    assert_true(g_regex_match_simple("Ann \\(at .*\\) and Amy \\(at .*\\) burst out of Blip 1\\.",
                                     story_of(2), 0, 0));
    assert_lacks(position_of(2), "Blip");
}

STORY(a_chance_to_charge_counts_the_faces_of_the_die)
{
    BATTLE("Ann 10,2; Bob 10,10");
    assert_has(position_of(1), "Can charge Bob (67% to get there).");
}

STORY(the_goal_and_the_special_rules_are_worded_from_the_scenario)
{
    BATTLE("Ann 10,2; Bob 10,20; Civilian 20,20",
           .rules = "{rule: Pitch Black, x: 11}, {rule: On The Clock, x: 2}",
           .scenario = "ties: seat 2, scoring: [{each: escorted, of: Civilian, points: 7}, "
                       "{each: holding, of: the hall, side: seat 1}]");
    assert_has(goals_of(2), "7 for each Civilian escorted to safety and 1 for each fighter in the "
                            "hall at the end who is neither Down nor Broken (their gang only).");
    assert_has(goals_of(2), "Round 5 is the last. On equal scores your gang wins.");
    assert_has(goals_of(2), "a fighter sees 11 inches");
    assert_has(goals_of(2), "seen only within 5.5.");
}

STORY(in_the_dark_the_map_is_lit_by_the_readers_fighters_alone)
{
    struct scene scene;

    BATTLE("Pike 10,2; Ann 20,2; Bob 10,20", .rules = "{rule: Pitch Black, x: 8}", .alone = true);
    plight_named("Ann")->posture = PINNED;

    OWNED(outlook) outlook = outlook_of(the_game(), 1);
    necromunda_rules.words->scene(&outlook->play->view, NULL, 0, &scene);
    assert_int_equal(scene.gaze_count, 2);
    assert_int_equal(scene.gazes[0].arc, 90);
    assert_int_equal(scene.gazes[0].reach, (8 + 9) * INCH + BASE_RADIUS);
    assert_int_equal(scene.gazes[1].arc, 360);
    assert_int_equal(scene.gazes[1].search, 4 * INCH + BASE_RADIUS);
}

STORY(a_refusal_says_why_and_what_would_work)
{
    BATTLE("Wick 10,2; Bob 10,20");
    assert_refused(1, "Wick: shoot Bob", "Wick is 17 inches from Bob, and the range is 12. Move");
    assert_refused(1, "Wick: charge Bob", "a charge goes 9 inches at best. Add \"or move toward");
    assert_refused(1, "Wick: shoot Bob with lasgun",
                   "has no lasgun, and carries stub gun and knife");
    assert_refused(1, "Wick: open the hatch", "Say \"move toward the hatch\" first.");
}

STORY(every_reason_has_words_of_its_own)
{
    g_autoptr(GHashTable) said = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    BATTLE("Ann 10,2; Bob 10,20");

    OWNED(outlook) outlook = outlook_of(the_game(), 1);
    for (int reason = SKIRMISH_REASONS; reason <= REFUSED_NO_SUCH_LOADOUT; reason++) {
        struct refusal refusal = {reason, .who = figure_named("Ann"), .whom = figure_named("Bob")};
        GString *words = g_string_new(NULL);

        necromunda_rules.words->explain(&outlook->play->view, &refusal, words);
        assert_lacks(words->str, "(null)");
        assert_true(g_hash_table_add(said, g_string_free(words, false)));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_is_told_with_what_led_to_it_and_every_die),
        cmocka_unit_test(two_moves_are_told_as_one_and_a_fighter_with_no_pronoun_is_they),
        cmocka_unit_test(those_who_do_alike_share_a_sentence),
        cmocka_unit_test(a_chance_to_charge_counts_the_faces_of_the_die),
        cmocka_unit_test(the_goal_and_the_special_rules_are_worded_from_the_scenario),
        cmocka_unit_test(in_the_dark_the_map_is_lit_by_the_readers_fighters_alone),
        cmocka_unit_test(a_refusal_says_why_and_what_would_work),
        cmocka_unit_test(every_reason_has_words_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
