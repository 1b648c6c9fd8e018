/* Whole games of the house pack, in which every reply is the first block of orders in a request. */
#include "rules/smog/smog.h"
#include "tests/rules/smog/street.h"

enum { GAMES = 6, MOST_ROUNDS = 60 };

static const char *first_orders_in(const struct story *story)
{
    for (guint i = 1; i < story->blocks->len; i++) {
        if (story_block(story, i)->type == BLOCK_ORDERS) {
            assert_true(g_str_has_suffix(story_block(story, i - 1)->text->str, ":"));
            return story_block(story, i)->text->str;
        }
    }
    fail_msg("a request offers no orders");
    return "";
}

static void paste(struct game *game, seat_id seat, bool whole)
{
    OWNED(outlook) outlook = outlook_of(game, seat);
    OWNED(story) request = story_new();
    g_autoptr(GError) error = NULL;
    int asks = game->play->asks;
    struct receipt receipt;

    smog_rules.words->request(&outlook->play->view, request);

    const char *orders = first_orders_in(request);
    assert_lacks(orders, "anyway");
    assert_lacks(orders, "auto");

    OWNED(papers) checked = check_orders(outlook, orders, strlen(orders), &error);
    size_t length = whole ? strlen(orders) : strcspn(orders, "\n");
    if (!checked || !adjudicate(game, seat, orders, length, &receipt, &error))
        fail_msg("%s\nwas refused: %s", orders, error->message);
    if (game->play->asks == asks && play_question(game->play, seat))
        fail_msg("%s\ndid not answer the question", orders);
}

/* In some games only the first line is sent, so that suggestions are also made in mid-round. */
static void play_through(const char *scenario, int players, const char *const *options)
{
    for (int i = 0; i < GAMES; i++) {
        g_autofree char *seed = g_strdup_printf("pasted %d", i);
        struct game_terms terms = {
            .rules = &smog_rules,
            .scenario = scenario,
            .options = options,
            .seed = seed,
            .player_count = players,
            .players = NAMES("a@example.org", "b@example.org", "c@example.org", "d@example.org")};
        OWNED(game) game = game_start(&terms, NULL);
        const struct view *view = &game->play->view;

        while (!view->over) {
            assert_true(view->round <= MOST_ROUNDS);
            paste(game, g_bit_nth_lsf(view->waiting, 0), i % 3 > 0);
        }
    }
}

static void play_every_set_up(const char *const *options)
{
    for (const char *const *name = NAMES("thirteen-strokes", "hunt", "trapped", "assault"); *name;
         name++)
        play_through(*name, 2, options);
    play_through("thirteen-strokes", 3, options);
    play_through("thirteen-strokes", 4, options);
}

STORY(pasting_finishes_every_set_up)
{
    play_every_set_up(NULL);
}

STORY(and_does_with_leagues_chosen_in_secret)
{
    play_every_set_up(NAMES("secret_leagues"));
}

STORY(and_does_with_a_limit_on_rounds)
{
    play_every_set_up(NAMES("round_limit=2"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pasting_finishes_every_set_up),
        cmocka_unit_test(and_does_with_leagues_chosen_in_secret),
        cmocka_unit_test(and_does_with_a_limit_on_rounds),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
