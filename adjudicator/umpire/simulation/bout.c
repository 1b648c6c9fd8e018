#include "umpire/simulation/bout.h"

#include "orders/whim.h"
#include "umpire/adjudicate.h"

struct bout {
    struct game *game;
    struct totals *totals;
    bits at_random;
    GRand *whims;

    int actions;
    seat_id deciding;           /* the seat of the latest question */
    int counted[MAX_SEATS + 1]; /* the play's `asks` when a seat's question was last counted */
};

static bool is_given_up(const struct bout *bout)
{
    return bout->game->play->view.round > MOST_ROUNDS || bout->actions >= MOST_ACTIONS;
}

/* A question that has waited for a mail comes by again, and must count only once. */
static void count_question(struct bout *bout, seat_id seat)
{
    if (bout->counted[seat] == bout->game->play->asks)
        return;
    bout->counted[seat] = bout->game->play->asks;
    bout->actions++;
    if (seat == bout->deciding)
        return;
    bout->deciding = seat;
    bout->totals->mails_if_asked++;

    /* Chance commits to nothing beforehand, so it would write each time that it is asked. */
    if (bout->at_random & BIT(seat))
        bout->totals->mails++;
}

static enum verdict stand_in(const struct view *view, struct command *command, void *data)
{
    struct bout *bout = data;

    if (is_given_up(bout))
        return WAITS;
    count_question(bout, view->viewer);
    if (!(bout->at_random & BIT(view->viewer)))
        return NO_ORDERS;

    /* If chance hits on nothing legal, the seat is one that the built-in player holds. */
    return whim(&(struct author){view, bout->whims}, command) ? ANSWERED : NO_ORDERS;
}

static void take_census(struct bout *bout, const struct record *event, gint64 times)
{
    const struct view *view = &bout->game->play->view;
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    if (view->rules->census)
        view->rules->census(view, event, names);
    for (guint i = 0; i < names->len; i++)
        totals_count_uses(bout->totals, names->pdata[i], times);
}

static void count_news(struct bout *bout)
{
    const GArray *events = bout->game->news->events;

    for (guint i = 0; i < events->len; i++)
        take_census(bout, &g_array_index(events, struct record, i), 1);
}

static bool send_suggestion(struct bout *bout, seat_id seat, GError **error)
{
    OWNED(play) seen = play_as_seen(bout->game->play, seat);
    g_autoptr(GString) text = g_string_new(NULL);
    int asks = bout->game->play->asks;
    struct receipt receipt;

    seen->view.rules->suggest(&seen->view, text);
    if (!adjudicate(bout->game, seat, text->str, text->len, &receipt, error)) {
        g_prefix_error(error, "these orders for seat %d were refused:\n%s\n", seat, text->str);
        return false;
    }
    if (bout->game->play->asks == asks && play_question(bout->game->play, seat))
        return FAIL(error, "these orders do not answer seat %d's question:\n%s", seat, text->str);

    bout->totals->mails++;
    count_news(bout);
    return true;
}

static void count_result(struct bout *bout)
{
    const struct view *view = &bout->game->play->view;
    struct totals *totals = bout->totals;

    totals->games++;
    totals->finished += view->over;
    totals->rounds += MIN(view->round, MOST_ROUNDS);
    totals->actions += bout->actions;
    totals->wins[NOBODY] += view->over && !view->winners;
    FOR_EACH_SEAT (seat, view)
        totals->wins[seat] += (view->winners & BIT(seat)) != 0;
    take_census(bout, NULL, 0);
}

/* The seats that send mail are people's, as far as the umpire can tell, and the rest are not. */
static struct game *deal(const struct game_terms *terms, const struct setting *setting,
                         bits *at_random)
{
    const char *players[MAX_SEATS];
    struct game_terms seated = *terms;

    for (int i = 0; i < terms->player_count; i++) {
        bool is_random = g_str_equal(terms->players[i], "random");

        players[i] = is_random ? "auto" : "correspondent";
        *at_random |= is_random ? BIT(i + 1) : 0;
    }
    seated.players = players;
    return game_deal(&seated, setting);
}

bool play_bout(const struct game_terms *terms, const struct setting *setting, struct totals *totals,
               GError **error)
{
    g_autoptr(GRand) whims = g_rand_new_with_seed(g_str_hash(terms->seed));
    g_autoptr(GPtrArray) no_orders = g_ptr_array_new();
    struct bout bout = {.totals = totals, .whims = whims};
    OWNED(game) game = deal(terms, setting, &bout.at_random);
    const struct view *view = &game->play->view;

    bout.game = game;
    game->stand_in = stand_in;
    game->watch_data = &bout;
    game_play_on(game, NOBODY, false, no_orders);
    count_news(&bout);

    while (!view->over && !is_given_up(&bout) && (view->waiting & ~bout.at_random)) {
        if (!send_suggestion(&bout, g_bit_nth_lsf(view->waiting & ~bout.at_random, 0), error)) {
            g_prefix_error(error, "In the game with the seed \"%s\", ", terms->seed);
            return false;
        }
    }
    count_result(&bout);
    return true;
}
