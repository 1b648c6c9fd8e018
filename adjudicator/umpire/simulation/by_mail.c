#include "umpire/adjudicate.h"
#include "umpire/simulation/bout.h"

struct correspondence {
    struct bout *bout;
    struct game *game;
    GError *fault;
};

static enum verdict stand_in(const struct view *view, struct command *command, void *data)
{
    struct correspondence *it = data;
    struct bout *bout = it->bout;

    if (it->fault || !bout_check(bout, it->game->play, &it->fault) ||
        bout_is_given_up(it->game->play))
        return WAITS;
    bout_count_question(bout, it->game->play, view->viewer);
    if (!(bout->at_random & BIT(view->viewer)))
        return NO_ORDERS;

    /* If chance hits on nothing legal, the clerk answers as it would for the built-in player. */
    return whim(bout->whims, &(struct author){view, bout->luck}, command) ? ANSWERED : NO_ORDERS;
}

static void count_news(struct correspondence *it)
{
    const GArray *events = it->game->news->events;

    for (guint i = 0; i < events->len; i++)
        bout_count_event(it->bout, it->game->play, &g_array_index(events, struct record, i));
}

static bool send_suggestion(struct correspondence *it, seat_id seat, GError **error)
{
    struct game *game = it->game;
    OWNED(play) seen = play_as_seen(game->play, seat);
    g_autoptr(GString) text = g_string_new(NULL);
    int asks = game->play->asks;
    struct receipt receipt;

    seen->view.rules->suggest(&seen->view, text);
    if (!adjudicate(game, seat, text->str, text->len, &receipt, error)) {
        g_prefix_error(error, "these orders for seat %d were refused:\n%s\n", seat, text->str);
        return false;
    }
    if (game->play->asks == asks && play_question(game->play, seat))
        return FAIL(error, "these orders do not answer seat %d's question:\n%s", seat, text->str);

    it->bout->totals->mails++;
    count_news(it);
    return true;
}

/* The seats that send mail are people's, as far as the umpire can tell, and the rest are not. */
static struct game *deal(const struct bout *bout)
{
    const char *players[MAX_SEATS];
    struct game_terms terms = *bout->simulation->terms;

    for (int i = 0; i < terms.player_count; i++)
        players[i] = bout->at_random & BIT(i + 1) ? "auto" : "correspondent";
    terms.players = players;
    terms.seed = bout->seed;
    return game_deal(&terms, bout->simulation->setting);
}

static bool play_to_the_end(struct correspondence *it, GError **error)
{
    const struct play *play = it->game->play;

    while (!it->fault && !play->view.over && !bout_is_given_up(play)) {
        bits writers = play->view.waiting & ~it->bout->at_random;

        if (!writers)
            return FAIL(error, "no seat has an answer, though the game is not over");
        if (!send_suggestion(it, __builtin_ctz(writers), error))
            return false;
    }
    return bout_check(it->bout, play, error);
}

bool play_by_mail(struct bout *bout, GError **error)
{
    g_autoptr(GPtrArray) no_orders = g_ptr_array_new();
    OWNED(game) game = deal(bout);
    struct correspondence it = {bout, game};

    game->stand_in = stand_in;
    game->onlooker = &it;
    game_play_on(game, NOBODY, false, no_orders);
    count_news(&it);

    bool played = play_to_the_end(&it, error);
    if (it.fault) {
        g_clear_error(error);
        g_propagate_error(error, it.fault);
        return false;
    }
    bout_count_result(bout, game->play);
    return played;
}
