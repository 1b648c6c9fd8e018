/* A mistake is refused whole, with its place, its cause and the way to mend it. */
#include "orders/orders.h"
#include "tests/rules/smog/street.h"

static void face_off(void)
{
    scene("Honk e5, Jack h5, Ticklenott c8, Piotr c4");
    deal(1, "High Attack", "Fire, range 5");
}

STORY(a_misspelt_word_is_shown_in_its_line_and_the_mail_is_returned_mended)
{
    face_off();
    assert_string_equal(refusal_of(1, "Hello\nHonk: attack Jack hihg\nsay Mind the gorilla."),
                        "Line 2, column 19: Honk: attack Jack [hihg]\n"
                        "\"hihg\" is not a height (high, straight or low). Did you mean \"high\"?\n"
                        "\n"
                        "Nothing was changed. If I have guessed right, send this:\n"
                        "\n"
                        "Honk: attack Jack high\n"
                        "say Mind the gorilla.");
}

STORY(every_fault_is_listed_at_once_and_nothing_moves)
{
    face_off();
    const char *refusal = refusal_of(1, "Honk: attack Jack\nTicklenot: fier at Piotr\n\n"
                                        "when Honk is atacked: parry\nHonk: move to z9");

    assert_has(refusal, "Line 2, column 12: Ticklenot: [fier] at Piotr");
    assert_has(refusal, "Line 4, column 14: when Honk is [atacked]: parry");
    assert_has(refusal, "Line 5, column 1: Honk: move to z9");
    assert_at("Honk", "e5");
    assert_hand(1, "High Attack, Fire, range 5");
}

STORY(a_column_counts_letters_and_not_bytes)
{
    face_off();
    assert_refused(1, "Hônk: attäck Jack hihg", "Line 1, column 19: Hônk: attäck Jack [hihg]");
}

STORY(a_line_that_begins_like_an_order_or_has_a_verb_and_a_figure_is_never_chat)
{
    static const char *const lines[] = {
        "atack Jack",
        "Hnok: attack Jack",
        "Honk: fly to the moon",
        "Honk is cross",
        "attack the gorilla",
        "I would attack Jack here",
        "mvoe to f4",
        "Bob: move to f4",
        "whn anyone is attacked: parry",
        "when Honk sneezes: parry",
        "resing",
        "Honk: attack Jack?",
        "take teh hit",
        "standing ordres",
    };

    face_off();
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autofree char *orders = g_strconcat("Ticklenott: done\n", lines[i], NULL);

        assert_refused(1, orders, "Line 2, column ");
    }
}

STORY(chat_is_listed_and_passed_over)
{
    face_off();
    mail(1, "Nice one, Jack!\nHonk: done\nLet me know how it goes\nIf only it were Friday");
    assert_string_equal(echo_of(1), "\"Nice one, Jack!\" was passed over as chat.\n"
                                    "\"Honk: done\" was read as written.\n"
                                    "Done as: done\n"
                                    "\"Let me know how it goes\" was passed over as chat.\n"
                                    "\"If only it were Friday\" was passed over as chat.");
}

STORY(one_whole_word_of_a_full_name_is_a_figure_unless_it_is_a_title)
{
    face_off();
    assert_refused(1, "Honk: move toward Dr", "[Dr]");
    assert_refused(1, "Honk: move toward Good", "[Good]");
    mail(1, "Honk: move toward Goodenough");
    assert_non_null(strstr(echo_of(1), "was read as: Honk: move toward Piotr"));
}

STORY(a_mail_with_no_orders_is_refused)
{
    face_off();
    assert_refused(1, "", "I found no orders");
    assert_refused(1, "Good evening\n> Honk: attack Jack",
                   "\"Good evening\" was passed over as chat");
    assert_refused(1, "standing orders", "No rules follow");
    assert_refused(1, "say", "Say what?");
}

STORY(a_word_for_one_seat_is_never_told_to_the_table)
{
    static const char *const lines[] = {"say to Bob: truce?",     "say to Bob truce?",
                                        "say to bob lee: truce?", "say to player 2 truce?",
                                        "say to seat2 truce?",    "say to 0 truce?"};

    face_off();
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++)
        assert_refused(1, lines[i], "give its number, as in \"say to 2: Truce?\"");
    mail(1, "say to be fair: well played\nsay to all: good luck\nsay To think that I missed!");
    assert_int_equal(street_game()->news->remarks->len, 3);
}

STORY(an_unfinished_or_ambiguous_line_says_what_would_do)
{
    face_off();
    assert_refused(1, "Honk: move to", "The line ends too soon. There could be a square");
    assert_refused(1, "Honk: attack Bob", "an enemy (Jack or Piotr)");
    assert_refused(1, "Honk: attack Jack with Low", "could be \"Low Attack\", \"Low Parry\"");
    assert_refused(1, "Honk: attack Jack if he is wounded",
                   "\"he\" leaves me unsure whom you mean");
    assert_refused(1, "draw 0 combat", "That names no cards");
    assert_refused(1, "Honk: auto", "\"auto\" needs a line of its own");
}

STORY(a_figure_is_assumed_only_when_there_is_no_doubt)
{
    face_off();
    assert_refused(1, "move to d6",
                   "Say who is to do this:\nTicklenott: move to d6\nHonk: move to d6");
    mail(1, "fire at Piotr");
    assert_has(echo_of(1), "was read as: Ticklenott: fire at Piotr");
}

STORY(orders_for_the_wrong_figures_are_refused_even_as_a_plan)
{
    face_off();
    assert_refused(2, "Honk: done", "Honk is not yours to command");
    assert_refused(2, "Jack: attack Piotr", "Piotr is on your side");
    assert_refused(2, "Jack: deploy at c1", "Line 1, column 1: Jack: deploy at c1");
    assert_refused(2, "Jack: attack Honk or Piotr: done", "a line of their own");
    assert_refused(2, "standing orders drop 1", "there is no rule 1");
    assert_refused(2, "when attacked: parry 2 in 3, riposte 1 in 2", "more than a certainty");
}

STORY(an_order_that_the_sender_could_see_failing_refuses_those_before_it)
{
    face_off();
    assert_refused(1, "Honk: move to e6\nHonk: move to e1\nHonk: done", "Line 2, column 1");
    assert_at("Honk", "e5");
}

STORY(once_a_rival_might_have_reacted_what_happened_stands)
{
    face_off();
    deal(2, "Low Parry");
    mail(1, "Honk: attack Jack\nHonk: move to a1\nHonk: face north");
    assert_life("Jack", 9 - 3);
    assert_waiting(1);
    assert_has(echo_of(1), "Dropped: \"Honk: move to a1\"");
    assert_has(street_game()->seats[1].papers->halt, "Your plan stopped at \"Honk: move to a1\"");
    assert_string_equal(plan_of(1), "");
}

STORY(an_order_that_would_not_read_back_is_never_stored)
{
    scene_with(VARIANT(.characters =
                           "{name: Someone, full_name: Doctor Someone, actions: 3, life: 5, "
                           "inspiration: 3, prestige: 30}",
                       .leagues = {NULL, "Jack, Someone"}),
               "Honk e5, Jack h5");
    assert_refused(1, "Honk: move toward Doctor Someone", "could be read two ways");
}

STORY(text_that_is_not_utf8_is_refused_by_its_line)
{
    face_off();
    assert_refused(1,
                   "Honk: done\nGr\xFC\xDF"
                   "e",
                   "Line 2 is not UTF-8 text");
}

static const char *repeated(const char *first, const char *piece, int times, const char *last)
{
    g_autoptr(GString) text = g_string_new(first);

    while (times-- > 0)
        g_string_append(text, piece);
    return g_intern_string(g_string_append(text, last)->str);
}

STORY(each_limit_is_allowed_to_the_full_and_named_past_that)
{
    face_off();
    mail(2, repeated("", "Jack: done\n", MAX_PLAN_LINES, ""));
    assert_refused(2, "Piotr: done", "limit of 2000 orders");
    assert_refused(2, repeated("", "Jack: done\n", MAX_PLAN_LINES + 1, ""), "limit of 2000 orders");

    mail(2, repeated("", "when Jack is attacked: parry\n", MAX_STANDING_ORDERS, ""));
    assert_refused(2, "when Jack is shot at: dodge", "limit of 500");

    assert_refused(2, repeated("", "Jack: atack\n", MAX_FAULTS - 1, ""), "send this");
    assert_refused(2, repeated("", "Jack: atack\n", MAX_FAULTS, "Jack: done"),
                   "limit of 50 faults");

    mail(2, repeated("say ", "a", MAX_LINE_SIZE - 4, ""));
    assert_refused(2, repeated("say ", "a", MAX_LINE_SIZE - 3, ""), "limit of 16 KiB");

    mail(2, repeated("status", "\n", MAX_TYPED_SIZE - 6, ""));
    assert_refused(2, repeated("status", "\n", MAX_TYPED_SIZE - 5, ""), "limit of 256 KiB");
}

/* Written out, each line is 500 times "attack Ticklenott or " and a little more: 10.3 KiB. */
static const char *long_plan(const char *label, int lines)
{
    return repeated("", repeated(label, "attack t or ", 500, "done\n"), lines, "");
}

STORY(a_plan_cannot_grow_from_mail_to_mail_past_its_size_in_full)
{
    face_off();
    mail(2, long_plan("round 9: Jack: ", 25));
    assert_refused(2, long_plan("round 9: Piotr: ", 25), "limit of 512 KiB");
    mail(2, long_plan("round 9: Piotr: ", 24));
}

STORY(odds_are_refused_however_far_past_a_certainty_they_go)
{
    face_off();
    assert_refused(1, repeated("", "attack t 1/1, ", 700, "attack t 1/1"), "Nobody can do it now");
}

STORY(long_orders_wrapped_a_word_to_a_line_meet_the_limit_of_readings)
{
    const char *wrapped = repeated(repeated("when Jack is ", "alive and ", 1500, "\n"),
                                   "alive and\n", 20, "alive: parry\n");

    face_off();
    assert_refused(2, repeated("", wrapped, 10, ""), "5 million readings, which is the limit");
}

static const char *nested(const char *opening, int depth)
{
    return repeated(repeated("when ", opening, depth, "Jack is attacked"), ")", depth, ": parry");
}

STORY(a_condition_may_nest_sixteen_deep_and_is_stored_no_deeper)
{
    static const char *const openings[] = {"(", "not (", "Honk is dead or Piotr is alive and ("};

    face_off();
    for (size_t i = 0; i < G_N_ELEMENTS(openings); i++) {
        mail(2, nested(openings[i], MAX_NESTING));
        mail(2, repeated("standing orders\n", standing_of(2), 1, ""));
        assert_refused(2, nested(openings[i], MAX_NESTING + 1), "limit of 16");
    }
    assert_refused(2, repeated("when ", "not ", 3000, "Jack is attacked: parry"), "limit of 16");
}

STORY(a_guess_is_offered_only_if_it_mends_the_line_or_is_plainly_a_slip)
{
    face_off();
    assert_lacks(refusal_of(1, "Honk: heal"), "Did you mean");
    assert_lacks(refusal_of(1, "Honk at g10"), "Did you mean");
    assert_refused(1, "Honk and Ticklenott: go for Jack", "a line of their own");
    assert_refused(1, "Honk, Ticklenott: go for Jack", "a line of their own");
    assert_refused(1, "Honk: atack Bob", "Did you mean \"attack\"?");
    assert_refused(1, "Ticklenott: fier at Bob", "Did you mean \"fire\"?");
}

STORY(an_order_in_other_words_is_answered_with_the_line_to_send)
{
    new_game(VARIANT(0));
    assert_refused(1, "Honk at g10", "send this:\n\ndeploy Honk at g10");
    assert_refused(1, "put Honk on g10", "send this:\n\ndeploy Honk on g10");
    face_off();
    assert_refused(1, "kill Jack", "send this:\n\nattack Jack");
    assert_refused(1, "Honk: kill Jack", "send this:\n\nHonk: attack Jack");
    assert_refused(1, "Honk to f4", "send this:\n\nmove Honk to f4");
    assert_refused(1, "never ambush", "For example: when an enemy moves: pass");
    assert_refused(1, "Don't dodge", "For example: when anyone is shot at: take the hit");
}

STORY(always_makes_a_standing_order_and_to_be_hit_is_to_be_attacked)
{
    face_off();
    mail(1, "when Honk is hit: block\nalways parry");
    assert_string_equal(standing_of(1), "when Honk is attacked: parry\nparry");
    assert_string_equal(plan_of(1), "");
}

STORY(talk_that_has_a_word_of_an_order_in_it_is_still_chat)
{
    static const char *const lines[] = {
        "I never liked Piotr",
        "I am going to kill Jack!",
        "Put Jack out of his misery",
        "Never mind",
        "Never stop",
        "Always a pleasure",
    };

    face_off();
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++)
        assert_refused(1, lines[i], "passed over as chat");
}

STORY(an_order_is_offered_only_to_figures_that_could_carry_it_out)
{
    face_off();
    deal(1, "High Attack");
    assert_refused(1, "shoot piotr", "Nobody can do it now.");
    assert_refused(1, "shoot piotr", "Honk has no marksmanship");
    assert_lacks(refusal_of(1, "shoot piotr"), "Honk: fire");
    assert_lacks(refusal_of(2, "shoot honk"), "Jack: fire");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_misspelt_word_is_shown_in_its_line_and_the_mail_is_returned_mended),
        cmocka_unit_test(every_fault_is_listed_at_once_and_nothing_moves),
        cmocka_unit_test(a_column_counts_letters_and_not_bytes),
        cmocka_unit_test(a_line_that_begins_like_an_order_or_has_a_verb_and_a_figure_is_never_chat),
        cmocka_unit_test(chat_is_listed_and_passed_over),
        cmocka_unit_test(one_whole_word_of_a_full_name_is_a_figure_unless_it_is_a_title),
        cmocka_unit_test(a_mail_with_no_orders_is_refused),
        cmocka_unit_test(a_word_for_one_seat_is_never_told_to_the_table),
        cmocka_unit_test(an_unfinished_or_ambiguous_line_says_what_would_do),
        cmocka_unit_test(a_figure_is_assumed_only_when_there_is_no_doubt),
        cmocka_unit_test(orders_for_the_wrong_figures_are_refused_even_as_a_plan),
        cmocka_unit_test(an_order_that_the_sender_could_see_failing_refuses_those_before_it),
        cmocka_unit_test(once_a_rival_might_have_reacted_what_happened_stands),
        cmocka_unit_test(an_order_that_would_not_read_back_is_never_stored),
        cmocka_unit_test(text_that_is_not_utf8_is_refused_by_its_line),
        cmocka_unit_test(each_limit_is_allowed_to_the_full_and_named_past_that),
        cmocka_unit_test(a_plan_cannot_grow_from_mail_to_mail_past_its_size_in_full),
        cmocka_unit_test(odds_are_refused_however_far_past_a_certainty_they_go),
        cmocka_unit_test(long_orders_wrapped_a_word_to_a_line_meet_the_limit_of_readings),
        cmocka_unit_test(a_condition_may_nest_sixteen_deep_and_is_stored_no_deeper),
        cmocka_unit_test(a_guess_is_offered_only_if_it_mends_the_line_or_is_plainly_a_slip),
        cmocka_unit_test(an_order_in_other_words_is_answered_with_the_line_to_send),
        cmocka_unit_test(always_makes_a_standing_order_and_to_be_hit_is_to_be_attacked),
        cmocka_unit_test(talk_that_has_a_word_of_an_order_in_it_is_still_chat),
        cmocka_unit_test(an_order_is_offered_only_to_figures_that_could_carry_it_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
