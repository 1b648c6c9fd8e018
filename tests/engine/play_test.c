/* The engine, playing the toy in duel.h. */
#include "engine/save.h"
#include "tests/engine/duel.h"
#include "tests/formats/assertions.h"
#include "tests/harness/portrait.h"

static void give(struct play *play, struct command command)
{
    play_answer(play, command.figure, &command);
}

static int first_card(const struct play *play, seat_id seat)
{
    return duellist_of(&play->view, seat)->hand[0];
}

static struct play *at_anns_turn(const char *seed)
{
    struct play *play = duel_start(seed);

    give(play, DUEL_COMMAND(ANN, bid, .amount = 2));
    give(play, DUEL_COMMAND(BOB, bid, .amount = 1));
    return play;
}

static struct play *at_bobs_guard(const char *seed)
{
    struct play *play = at_anns_turn(seed);

    give(play, DUEL_COMMAND(ANN, thrust, .card = first_card(play, ANN)));
    return play;
}

static struct play *load(const struct play *like, const struct value *saved, GError **error)
{
    return play_read(like->view.rules, like->view.content, like->view.viewer, saved, error);
}

static struct play *saved_and_loaded(const struct play *play)
{
    OWNED(value) saved = play_write(play);
    struct play *loaded = load(play, saved, NULL);

    assert_non_null(loaded);
    return loaded;
}

static void assert_plays_equal(const struct play *one, const struct play *other)
{
    g_autoptr(GError) error = NULL;

    if (!check_alike(play_write(one), play_write(other), "the plays differ", &error))
        fail_msg("%s", error->message);
}

STORY(a_called_frame_asks_and_its_caller_takes_up_the_result)
{
    OWNED(play) play = at_bobs_guard("a");
    struct seed seed = seed_from_text("a");
    int fifth_die = (int)(luck_draw(&seed, 0, 4) % 2); /* after the four cards that were dealt */

    assert_int_equal(play->depth, 3);
    assert_int_equal(play_question(play, BOB)->decision.kind, DECISION(guarding));
    assert_null(play_question(play, ANN));

    give(play, DUEL_COMMAND(BOB, flinch, 0));
    assert_int_equal(duellist_of(&play->view, BOB)->life, DUEL_LIFE - 1 - fifth_die);
    assert_int_equal(play->depth, 2);
    assert_int_equal(play_question(play, BOB)->decision.kind, DECISION(acting));
}

STORY(a_result_does_not_outlast_a_question_for_it_would_not_outlast_a_save)
{
    OWNED(play) play = duel_start("a");

    play->result = 7;
    give(play, DUEL_COMMAND(ANN, bid, .amount = 2));
    give(play, DUEL_COMMAND(BOB, bid, .amount = 1));
    assert_int_equal(result_of(play), 0);
}

STORY(play_waits_for_all_of_several_open_questions)
{
    OWNED(play) play = duel_start("a");

    assert_int_equal(play->view.waiting, BIT(ANN) | BIT(BOB));
    give(play, DUEL_COMMAND(BOB, bid, .amount = 3));
    assert_int_equal(play->view.waiting, BIT(ANN));
    assert_null(play_question(play, BOB));

    give(play, DUEL_COMMAND(ANN, bid, .amount = 2));
    assert_int_equal(play->view.waiting, BIT(BOB));
    assert_int_equal(play_question(play, BOB)->decision.kind, DECISION(acting));
}

STORY(a_secret_answer_is_saved_but_never_seen)
{
    OWNED(play) high = duel_start("a");
    OWNED(play) low = duel_start("a");

    give(high, DUEL_COMMAND(BOB, bid, .amount = 3));
    give(low, DUEL_COMMAND(BOB, bid, .amount = 1));

    OWNED(play) high_as_seen = play_as_seen(high, ANN);
    OWNED(play) low_as_seen = play_as_seen(low, ANN);
    assert_plays_equal(high_as_seen, low_as_seen);

    OWNED(play) loaded = saved_and_loaded(high);
    give(loaded, DUEL_COMMAND(ANN, bid, .amount = 2));
    assert_int_equal(loaded->view.waiting, BIT(BOB));
}

STORY(a_chain_saved_at_a_question_goes_on_as_if_it_had_not_been)
{
    OWNED(play) play = at_bobs_guard("a");
    OWNED(play) loaded = saved_and_loaded(play);

    give(play, DUEL_COMMAND(BOB, flinch, 0));
    give(loaded, DUEL_COMMAND(BOB, flinch, 0));
    assert_true(duellist_of(&loaded->view, BOB)->life < DUEL_LIFE);
    assert_plays_equal(play, loaded);
}

STORY(frames_and_steps_are_saved_by_name)
{
    OWNED(play) play = at_anns_turn("a");
    OWNED(value) saved = play_write(play);

    assert_value_is(value_get(saved, "frames"),
                    "[{'kind':'contest','body':{'seat':1},'step':'halfway'},"
                    "{'kind':'bout','body':{'seat':1},'step':'answered'}]");
}

static void empty_out(struct value *saved, const char *key)
{
    g_ptr_array_set_size(value_get(saved, key)->items, 0);
}

STORY(a_saved_play_that_could_not_go_on_is_refused)
{
    OWNED(play) play = at_anns_turn("a");
    const char *const lists[] = {"frames", "questions", "waiting"};
    GError *error = NULL;

    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        OWNED(value) saved = play_write(play);

        empty_out(saved, lists[i]);
        assert_null(load(play, saved, &error));
        assert_error_has(&error, "could not go on");
    }
}

static struct value *frame_in(struct value *saved, int level)
{
    return value_member(saved, "frames")->items->pdata[level];
}

static void assert_refused(const struct play *like, struct value *saved, const char *why)
{
    GError *error = NULL;

    assert_null(load(like, saved, &error));
    assert_error_has(&error, why);
    value_free(saved);
}

STORY(so_is_one_whose_frames_wait_for_what_they_never_would)
{
    OWNED(play) play = at_bobs_guard("a");

    /* Without the first it has no foot, without the second no caller, without the last no asker. */
    for (int level = 0; level < play->depth; level++) {
        struct value *saved = play_write(play);

        value_remove(value_member(saved, "frames"), frame_in(saved, level));
        assert_refused(play, saved, "could not go on");
    }

    struct value *begun_again = play_write(play);
    value_replace(frame_in(begun_again, 0), "step", value_text("begun"));
    assert_refused(play, begun_again, "could not go on");
}

STORY(so_is_an_answer_that_is_not_to_its_question)
{
    OWNED(play) play = duel_start("a");

    give(play, DUEL_COMMAND(ANN, thrust, .card = first_card(play, ANN)));
    assert_refused(play, play_write(play), "could not go on");
}

STORY(so_is_a_box_for_a_seat_that_the_game_does_not_have)
{
    OWNED(play) play = at_anns_turn("a");
    OWNED(play) seen = play_as_seen(play, THE_PUBLIC);
    struct value *saved = play_write(seen);

    seen->view.viewer = BOB + 1;
    assert_refused(seen, saved, "a box for seat 3, but only 2 seats");
}

static enum flow spin(struct play *play, G_GNUC_UNUSED void *body)
{
    return go_to(play, 0);
}

static enum flow recurse(struct play *play, G_GNUC_UNUSED void *body)
{
    return call(play, 0, (struct record){0});
}

STORY(rules_that_run_away_are_stopped)
{
    const struct frame_kind runaways[] = {{.run = spin}, {.run = recurse}};
    struct rule_set rules = duel_rules;

    rules.remits = &(remit){CALLING(0) | LOOPS};
    for (size_t i = 0; i < G_N_ELEMENTS(runaways); i++) {
        rules.frames = &runaways[i];

        OWNED(play) play = play_start(&rules, NULL, 0, 2, &(struct seed){0});
        assert_true(play->blind);
        assert_int_equal(play->view.waiting, 0);
    }
}

STORY(so_is_one_that_breaks_an_invariant_or_is_at_an_unknown_step)
{
    OWNED(play) play = at_anns_turn("a");
    OWNED(value) cardless = play_write(play);
    OWNED(value) lost = play_write(play);
    GError *error = NULL;

    empty_out((struct value *)value_get(cardless, "state"), "stock");
    assert_null(load(play, cardless, &error));
    assert_error_is(&error, "its position is impossible: a card is missing");

    value_get(value_at(value_get(lost, "frames"), 0), "step")->text[0] = 'c';
    assert_null(load(play, lost, &error));
    assert_error_is(&error, "a frame is at a step that these rules do not have");
}

STORY(a_view_holds_its_own_hand_and_no_other_card_or_luck)
{
    static const struct seed no_seed;
    OWNED(play) play = duel_start("a");
    OWNED(play) seen = play_as_seen(play, ANN);

    assert_int_equal(first_card(seen, ANN), first_card(play, ANN));
    assert_int_equal(first_card(seen, BOB), 0);
    assert_int_equal(duellist_of(&seen->view, BOB)->held, DUEL_HAND);
    assert_int_equal(((const struct duel *)seen->state)->stock_count, 0);
    assert_memory_equal(&seen->seed, &no_seed, sizeof no_seed);
}

STORY(a_seat_that_reacts_is_not_shown_the_frames_beneath)
{
    OWNED(play) play = at_bobs_guard("a");
    OWNED(play) seen = play_as_seen(play, BOB);

    assert_int_equal(seen->view.asked.decision.kind, DECISION(guarding));
    assert_int_equal(seen->depth, 0);
    give(seen, DUEL_COMMAND(BOB, flinch, 0));
    assert_true(seen->blind);
}

STORY(a_rehearsal_goes_on_until_the_first_die)
{
    OWNED(play) play = duel_start("a");

    give(play, DUEL_COMMAND(ANN, bid, .amount = 2));
    give(play, DUEL_COMMAND(BOB, bid, .amount = 1));
    give(play, DUEL_COMMAND(ANN, thrust, .card = first_card(play, ANN)));
    give(play, DUEL_COMMAND(BOB, flinch, 0));

    OWNED(play) rehearsal = play_as_seen(play, BOB);
    give(rehearsal, DUEL_COMMAND(BOB, bow, 0));
    assert_false(rehearsal->blind);
    assert_true(is_asked(&rehearsal->view));

    /* The next round begins by replacing Ann's card. */
    give(rehearsal, DUEL_COMMAND(BOB, rest, 0));
    assert_true(rehearsal->blind);
    assert_false(is_asked(&rehearsal->view));
    assert_int_equal(play->view.round, 1);
}

STORY(or_until_it_needs_another_seats_secret_answer)
{
    OWNED(play) play = duel_start("a");
    OWNED(play) early = play_as_seen(play, ANN);

    give(early, DUEL_COMMAND(ANN, bid, .amount = 2));
    assert_true(early->blind);

    give(play, DUEL_COMMAND(BOB, bid, .amount = 1));

    OWNED(play) late = play_as_seen(play, ANN);
    give(late, DUEL_COMMAND(ANN, bid, .amount = 2));
    assert_true(late->blind);
}

STORY(drawing_odds_changes_no_die)
{
    OWNED(play) plain = at_bobs_guard("a");
    OWNED(play) gambled = at_bobs_guard("a");
    int first = play_odds(gambled, BOB, 0, MAX_NUMBER);

    assert_int_not_equal(play_odds(gambled, BOB, 1, MAX_NUMBER), first);
    assert_int_not_equal(play_odds(gambled, ANN, 0, MAX_NUMBER), first);
    assert_int_equal(play_odds(gambled, BOB, 0, MAX_NUMBER), first);

    give(plain, DUEL_COMMAND(BOB, flinch, 0));
    give(gambled, DUEL_COMMAND(BOB, flinch, 0));
    assert_plays_equal(plain, gambled);
    assert_int_not_equal(play_odds(gambled, BOB, 0, MAX_NUMBER), first);
}

STORY(a_game_can_end_in_the_middle_of_a_chain)
{
    OWNED(play) play = at_bobs_guard("a");

    play_end(play, BIT(ANN));

    OWNED(play) loaded = saved_and_loaded(play);
    assert_true(loaded->view.over);
    assert_int_equal(loaded->view.winners, BIT(ANN));
    assert_int_equal(loaded->view.waiting, 0);
    assert_null(play_question(loaded, BOB));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_called_frame_asks_and_its_caller_takes_up_the_result),
        cmocka_unit_test(a_result_does_not_outlast_a_question_for_it_would_not_outlast_a_save),
        cmocka_unit_test(play_waits_for_all_of_several_open_questions),
        cmocka_unit_test(a_secret_answer_is_saved_but_never_seen),
        cmocka_unit_test(a_chain_saved_at_a_question_goes_on_as_if_it_had_not_been),
        cmocka_unit_test(frames_and_steps_are_saved_by_name),
        cmocka_unit_test(a_saved_play_that_could_not_go_on_is_refused),
        cmocka_unit_test(so_is_one_whose_frames_wait_for_what_they_never_would),
        cmocka_unit_test(so_is_an_answer_that_is_not_to_its_question),
        cmocka_unit_test(so_is_a_box_for_a_seat_that_the_game_does_not_have),
        cmocka_unit_test(rules_that_run_away_are_stopped),
        cmocka_unit_test(so_is_one_that_breaks_an_invariant_or_is_at_an_unknown_step),
        cmocka_unit_test(a_view_holds_its_own_hand_and_no_other_card_or_luck),
        cmocka_unit_test(a_seat_that_reacts_is_not_shown_the_frames_beneath),
        cmocka_unit_test(a_rehearsal_goes_on_until_the_first_die),
        cmocka_unit_test(or_until_it_needs_another_seats_secret_answer),
        cmocka_unit_test(drawing_odds_changes_no_die),
        cmocka_unit_test(a_game_can_end_in_the_middle_of_a_chain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
