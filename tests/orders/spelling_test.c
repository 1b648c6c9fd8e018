/* However the same orders are typed, they give the same game. */
#include "formats/json.h"
#include "tests/rules/smog/street.h"

static char *game_after(const char *orders)
{
    scene("Honk e5, Jack h5, Ticklenott c8, Piotr c4");
    deal(1, "High Attack", "Low Attack", "Fire, range 5", "High Parry");
    mail(1, orders);

    OWNED(outlook) outlook = outlook_of(street_game(), 1);
    OWNED(value) summary = outlook_summary(outlook);
    return value_to_json(summary);
}

static void assert_same_game(const char *const *spellings)
{
    g_autofree char *clean = game_after(spellings[0]);

    while (*++spellings) {
        g_autofree char *game = game_after(*spellings);

        if (strcmp(game, clean) != 0)
            fail_msg("%s\nwas read otherwise:\n%s", *spellings, echo_of(1));
    }
}

#define SAME(...) assert_same_game(NAMES(__VA_ARGS__))
#define ATTACK_AND_PLAN "Honk: attack Jack high\nTicklenott: fire at Piotr\n"

STORY(the_clean_spelling_does_what_it_says)
{
    g_free(game_after(ATTACK_AND_PLAN));
    assert_life("Jack", 9 - 3);
    assert_string_equal(plan_of(1), "Ticklenott: fire at Piotr");
}

STORY(case_accents_and_spacing_make_no_difference)
{
    SAME(ATTACK_AND_PLAN, "HONK: ATTACK JACK HIGH\nticklenott: fire at piotr",
         "Hônk: attack Jàck high\nTícklenott: fire at Piótr",
         "Ho\u0302nk: attack Jack high\nTicklenott: fire at Piotr",
         "  Honk  :   attack\tJack    high  \n\n\n\tTicklenott:fire at Piotr",
         "Honk:\u00A0attack\u00A0Jack\u202Fhigh\nTicklenott\u00A0: fire at Piotr",
         "Ｈｏｎｋ： attack Jack high\nTicklenott: ﬁre at Piotr");
}

STORY(line_endings_and_invisible_marks_make_no_difference)
{
    SAME(ATTACK_AND_PLAN, "Honk: attack Jack high\r\nTicklenott: fire at Piotr\r\n",
         "Honk: attack Jack high\rTicklenott: fire at Piotr\r",
         "\uFEFFHonk: attack Jack high\nTicklenott: fire at Piotr\n",
         "\uFEFFHonk: attack Jack high\r\n\r\nTicklenott: fire at Piotr",
         "Ho\u200Bnk: at\u00ADtack\u200E Jack high\u2060\nTickle\u200Dnott: fire at Piotr");
}

STORY(quotes_bullets_numbers_and_stops_make_no_difference)
{
    SAME(ATTACK_AND_PLAN, "“Honk: attack Jack high”\n‘Ticklenott’: fire at \"Piotr\"",
         "- Honk: attack Jack high\n* Ticklenott: fire at Piotr",
         "• Honk – attack Jack high\n• Ticklenott — fire at Piotr",
         "1. Honk: attack Jack high\n2) Ticklenott: fire at Piotr",
         "(1) Honk: attack Jack high.\n(2) Ticklenott: fire at Piotr!",
         "*Honk*: `attack Jack high`;\nTicklenott: fire at Piotr...",
         "Honk: attack Jack high   # he is open\n# and then\nTicklenott: fire at Piotr");
}

STORY(a_sentence_or_a_heading_is_as_good_as_a_label)
{
    SAME(ATTACK_AND_PLAN, "Honk attacks Jack high\nTicklenott fires at Piotr",
         "Honk attacks Jack high and Ticklenott shoots Piotr.",
         "Honk, please charge Jack, high. Ticklenott will fire on Piotr.",
         "Honk:\n  attack Jack high\nTicklenott:\n  fire at Piotr",
         "Honk\nattack Jack high\nTicklenott\nfire at Piotr",
         "Honk: attack Jack head\nTicklenott: shoot at Piotr",
         "ho: attack J high\ntick: fire at pio");
}

STORY(a_greeting_a_farewell_and_quoted_mail_are_no_orders)
{
    SAME(ATTACK_AND_PLAN, "Dear umpire,\n\n" ATTACK_AND_PLAN "\nBest regards,\nAnn",
         "Hi,\n" ATTACK_AND_PLAN "Take care\nJack\n\nSent from my phone",
         "Nice one, Jack!\n" ATTACK_AND_PLAN "Back on Monday. Love, Hank",
         "Please Honk: attack Jack high, thanks\nTicklenott: fire at Piotr please",
         ATTACK_AND_PLAN "\n> Honk: retreat\n> resign", ATTACK_AND_PLAN "-- \nHonk: retreat");
}

STORY(a_line_wrapped_at_any_word_is_joined_up)
{
    static const char *const lines[] = {
        "when Honk is attacked and his life is 4 or less: parry or counter-attack",
        "when an enemy moves and Ticklenott can fire at them: ambush",
        "when an enemy casts: counterspell if it costs 2 cards or fewer",
        "when anyone is attacked: parry 2 in 3, else take the hit",
        "refill to 3 combat, 2 marksmanship, rest ether",
        "Tick: if she can fire at Piotr: fire at Piotr or fire at nearest enemy, then move to c7",
        "Honk: attack Jack high from g5 with High Attack, then disengage to f5 anyway",
    };

    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        for (const char *gap = lines[i]; (gap = strchr(gap + 1, ' '));) {
            g_autofree char *wrapped =
                g_strdup_printf("%.*s\r\n%s", (int)(gap - lines[i]), lines[i], gap + 1);

            SAME(lines[i], wrapped);
        }
    }
}

/* Seat 2 is not waited for, so its orders are kept just as they were read. */
static const char *plan_from(const char *orders)
{
    scene("Honk e5, Jack h5, Ticklenott c8, Piotr c4");
    mail(2, orders);
    return plan_of(2);
}

STORY(lines_indented_under_a_condition_all_depend_on_it)
{
    static const char *const spellings[] = {
        "Piotr: if Honk is dead:\n  move to c3\n  face east\ndone",
        "Piotr: if Honk is dead:\n    move to c3\n    face east\n  done",
        "Piotr:\n  if Honk is dead:\n    move to c3\n    face east\n  done",
        "Piotr:\n\tif Honk is dead:\n\t\tmove to c3.\n\n\t\tface east\n\tdone",
        "Piotr: if Honk is dead: # hm\n  move to c3 # go\n# so\n  then face east\ndone",
        "Piotr: if Honk is dead:\n  1. move to c3\n  2. face east\ndone",
        "Piotr: if Honk\nis dead:\n  move to\nc3\n  face east\ndone",
    };

    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
        assert_string_equal(plan_from(spellings[i]),
                            "Piotr: if Honk is dead: move to c3, then face east\nPiotr: done");
}

STORY(each_branch_has_the_lines_that_are_indented_under_it)
{
    assert_string_equal(
        plan_from("Piotr:\n  done\n  if Honk is dead:\n    move to c3\n    face east\n  else:\n"
                  "    move to c2\n    attack him\n  if Honk is alive:\n    face west\n    done"),
        "Piotr: done\n"
        "Piotr: if Honk is dead: move to c3, then face east; else move to c2, then attack Honk\n"
        "Piotr: if Honk is alive: face west, then done");
}

STORY(a_line_that_cannot_depend_on_the_condition_above_it_is_refused)
{
    scene("Honk e5, Jack h5, Ticklenott c8, Piotr c4");
    assert_refused(2, "Piotr: if Honk is dead:\n  face east\n  if Jack is dead: done", "Line 1");
    assert_refused(2, "Piotr: if Honk is dead:\n  face east\n  resign", "[resign]");
    assert_refused(2, "Piotr: if Honk is dead:\n  face east\n  say Ha\n  done", "not indented");
    assert_refused(2, "when Jack is attacked:\n  parry\n  riposte", "[riposte]");
}

STORY(a_heading_holds_past_a_line_that_was_wrapped)
{
    assert_string_equal(plan_from("next round\nPiotr: move to\nc3\nJack: done"),
                        "round 2: Piotr: move to c3\nround 2: Jack: done");
}

STORY(numbers_can_be_compared_in_many_words)
{
    SAME("when Honk's life is 4 or less: parry", "when Honk’s life is at most four: parry",
         "when Honk has less than 5 life, parry", "when Honk has 4 life or fewer then parry",
         "whenever Honk's life is <= 4 parry", "when Honk's life is ≤ 4: parry",
         "when Honk's life is ≯4: parry");
    SAME("when Honk's life is 4 or more: parry", "when Honk's life is ≥ 4: parry");
    assert_refused(2, "when Jack's life is ≠ 4: parry", "[≠]");
}

STORY(a_block_of_standing_orders_survives_double_spacing_and_numbering)
{
    SAME("standing orders\nwhen anyone is shot at: dodge\ndiscard useless cards\nHonk: done",
         "Standing Orders:\n\n1. When anyone is shot at: dodge.\n\n2. Discard useless "
         "cards.\n\nHonk: done",
         "standing orders: when shot at, dodge\n  discard useless\nHonk waits");
}

STORY(a_card_is_named_by_either_half_or_by_enough_words)
{
    SAME("Honk: attack Jack with Straight Attack / High Parry", "Honk: attack Jack with High Parry",
         "Honk: attack Jack using the straight attack/high parry",
         "Honk: attack Jack with hig par");
    SAME("Ticklenott: fire at Piotr with Fire, range 5", "Ticklenott: fire at Piotr with fire 5");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clean_spelling_does_what_it_says),
        cmocka_unit_test(case_accents_and_spacing_make_no_difference),
        cmocka_unit_test(line_endings_and_invisible_marks_make_no_difference),
        cmocka_unit_test(quotes_bullets_numbers_and_stops_make_no_difference),
        cmocka_unit_test(a_sentence_or_a_heading_is_as_good_as_a_label),
        cmocka_unit_test(a_greeting_a_farewell_and_quoted_mail_are_no_orders),
        cmocka_unit_test(a_line_wrapped_at_any_word_is_joined_up),
        cmocka_unit_test(lines_indented_under_a_condition_all_depend_on_it),
        cmocka_unit_test(each_branch_has_the_lines_that_are_indented_under_it),
        cmocka_unit_test(a_line_that_cannot_depend_on_the_condition_above_it_is_refused),
        cmocka_unit_test(a_heading_holds_past_a_line_that_was_wrapped),
        cmocka_unit_test(numbers_can_be_compared_in_many_words),
        cmocka_unit_test(a_block_of_standing_orders_survives_double_spacing_and_numbering),
        cmocka_unit_test(a_card_is_named_by_either_half_or_by_enough_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
