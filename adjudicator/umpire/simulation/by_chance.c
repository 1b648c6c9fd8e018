#include "umpire/clerk.h"
#include "umpire/simulation/bout.h"

/* For when chance has hit on nothing legal. */
static bool answer_as_built_in(const struct play *play, const struct view *view,
                               struct command *command)
{
    g_autoptr(GPtrArray) defaults = default_orders_of(view, view->rules->default_orders);
    OWNED(papers) papers = papers_new();
    struct clerk clerk = {view, papers, defaults, play, .automatic = true};
    enum verdict verdict = clerk_answer(&clerk);

    g_free(clerk.failure);
    *command = clerk.command;
    return verdict == ANSWERED;
}

static void count_events(struct bout *bout, struct play *play)
{
    for (guint i = 0; i < play->events->len; i++) {
        const struct event *event = &g_array_index(play->events, struct event, i);

        if (event->audience & BIT(THE_PUBLIC))
            bout_count_event(bout, play, &event->record);
    }
    g_array_set_size(play->events, 0);
}

/* `seen` is room for the view of the seat that is asked. */
static bool answer_next(struct bout *bout, struct play *play, struct play *seen, GError **error)
{
    struct command command;

    if (!play->view.waiting)
        return FAIL(error, "nobody is waited for, though the game is not over");

    seat_id seat = __builtin_ctz(play->view.waiting);
    bout_count_question(bout, play, seat);
    play_show(seen, play, seat);
    if (!whim(bout->whims, &(struct author){&seen->view, bout->luck}, &command) &&
        !answer_as_built_in(play, &seen->view, &command))
        return FAIL(error, "seat %d has no answer to \"%s\"", seat,
                    play->view.rules->decisions[seen->view.asked.decision.kind].kind.name);

    play_answer(play, seat, &command);
    count_events(bout, play);
    return bout_check(bout, play, error);
}

bool play_by_chance(struct bout *bout, GError **error)
{
    const struct game_terms *terms = bout->simulation->terms;
    const struct setting *setting = bout->simulation->setting;
    struct seed seed = seed_from_text(bout->seed);
    OWNED(play) seen = play_new(terms->rules, setting->content, THE_PUBLIC);
    OWNED(play) play =
        play_start(terms->rules, setting->content, setting->scenario, terms->player_count, &seed);

    count_events(bout, play);
    while (!play->view.over && !bout_is_given_up(play)) {
        if (!answer_next(bout, play, seen, error))
            return false;
    }
    bout_count_result(bout, play);
    return true;
}
