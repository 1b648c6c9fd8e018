/* The engine under the umpire's loop, playing the toy in duel.h. */
#include "engine/save.h"
#include "tests/engine/duel.h"
#include "tests/formats/assertions.h"
#include "umpire/adjudicate.h"

#include <string.h>

static struct game *start(const struct rule_set *rules, const char *bob)
{
    const char *const players[] = {"ann@example.org", bob};
    struct game *game = game_start(
        &(struct game_terms){rules, .seed = "a", .player_count = 2, .players = players}, NULL);

    assert_non_null(game);
    return game;
}

static bool write_in(struct game *game, seat_id seat, const char *text, GError **error)
{
    struct receipt receipt;

    return adjudicate(game, seat, text, strlen(text), &receipt, error);
}

static const struct record *event_at(const struct papers *papers, guint index)
{
    return &g_array_index(papers->events, struct record, index);
}

STORY(everyone_hears_of_a_deal_but_only_its_owner_sees_the_card)
{
    OWNED(game) game = start(&duel_rules, "bob@example.org");
    const struct record *own = event_at(game->seats[ANN].papers, 0);

    assert_int_equal(own->kind, EVENT(dealt));
    assert_int_equal(NOTE(own)->card, duellist_of(&game->play->view, ANN)->hand[0]);

    const struct papers *others[] = {game->seats[BOB].papers, game->news};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        assert_int_equal(NOTE(event_at(others[i], 0))->seat, ANN);
        assert_int_equal(NOTE(event_at(others[i], 0))->card, 0);
    }
}

STORY(a_private_event_reaches_its_audience_alone)
{
    OWNED(game) game = start(&duel_rules, "bob@example.org");

    assert_true(write_in(game, ANN, "bid 2", NULL));
    assert_true(write_in(game, BOB, "bid 3", NULL));

    assert_int_equal(game->news->events->len, 0);
    assert_int_equal(game->seats[ANN].papers->events->len, 1);
    assert_int_equal(NOTE(event_at(game->seats[ANN].papers, 0))->amount, 3);
    assert_int_equal(game->seats[BOB].papers->events->len, 1);
    assert_int_equal(NOTE(event_at(game->seats[BOB].papers, 0))->amount, 2);
}

STORY(the_second_of_two_secret_answers_is_rehearsed_without_the_first)
{
    OWNED(game) game = start(&duel_rules, "bob@example.org");

    assert_true(write_in(game, ANN, "bid 2", NULL));
    assert_true(write_in(game, BOB, "bid 3, then bow, then rest", NULL));
    assert_int_equal(game->play->view.waiting, BIT(ANN));
}

enum { STEPS_A_QUESTION = 1000 };

/* Asks Bob to act after every thousand steps, for ever, and counts the questions in Ann's life. */
static enum flow treadmill(struct play *play, G_GNUC_UNUSED void *body)
{
    struct duel *duel = play->state;

    duel->stock_count = DUEL_CARDS;
    if (play->steps % STEPS_A_QUESTION != 0)
        return go_to(play, 0);
    duel->duellists[0].life++;
    return ASK(play, 0, BOB, BOB, acting, note, 0);
}

STORY(at_the_limit_on_steps_play_waits_and_can_be_saved_and_taken_up)
{
    const struct frame_kind *contest = &duel_rules.frames[FRAME(contest)];
    const struct frame_kind frames[] = {{contest->kind, contest->steps, treadmill}, {.run = NULL}};
    struct rule_set endless = duel_rules;

    endless.frames = frames;
    endless.remits = &(remit){ASKS(acting) | LOOPS};

    OWNED(game) game = start(&endless, "auto");
    const int questions = MAX_STEPS / STEPS_A_QUESTION;
    assert_false(game->play->view.over);
    assert_int_equal(game->play->view.waiting, BIT(BOB));
    assert_int_equal(duellist_of(&game->play->view, ANN)->life, 1 + questions);

    OWNED(value) saved = play_write(game->play);
    play_free(game->play);
    game->play = play_read(&endless, game->content, THE_UMPIRE, saved, NULL);
    assert_non_null(game->play);

    assert_true(write_in(game, ANN, "say Do go on.", NULL));
    assert_int_equal(duellist_of(&game->play->view, ANN)->life, 1 + 2 * questions);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everyone_hears_of_a_deal_but_only_its_owner_sees_the_card),
        cmocka_unit_test(a_private_event_reaches_its_audience_alone),
        cmocka_unit_test(the_second_of_two_secret_answers_is_rehearsed_without_the_first),
        cmocka_unit_test(at_the_limit_on_steps_play_waits_and_can_be_saved_and_taken_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
