#include "umpire/simulation/bout.h"

bool bout_is_given_up(const struct play *play)
{
    return play->view.round > MOST_ROUNDS;
}

bool bout_check(const struct bout *bout, const struct play *play, GError **error)
{
    const char *broken =
        bout->simulation->invariants ? play->view.rules->broken(&play->view) : NULL;

    if (bout->actions - bout->round_began > LONGEST_ROUND)
        return FAIL(error, "round %d has not ended after %d questions", bout->round, LONGEST_ROUND);
    return !broken || FAIL(error, "an invariant is broken: %s", broken);
}

/* A question that has waited for a mail comes by again, and must count only once. */
void bout_count_question(struct bout *bout, const struct play *play, seat_id seat)
{
    if (bout->counted[seat] == play->asks)
        return;
    bout->counted[seat] = play->asks;
    if (bout->round != play->view.round) {
        bout->round = play->view.round;
        bout->round_began = bout->actions;
    }
    bout->actions++;
    if (seat == bout->deciding)
        return;
    bout->deciding = seat;
    bout->totals->mails_if_asked++;

    /* Chance commits to nothing beforehand, so it would write each time that it is asked. */
    if (bout->at_random & BIT(seat))
        bout->totals->mails++;
}

static void take_census(struct bout *bout, const struct view *view, const struct record *event,
                        gint64 times)
{
    if (view->rules->census)
        view->rules->census(view, event, bout->names);
    while (bout->names->len > 0)
        totals_count_uses(bout->totals, g_ptr_array_steal_index(bout->names, bout->names->len - 1),
                          times);
}

void bout_count_event(struct bout *bout, const struct play *play, const struct record *event)
{
    take_census(bout, &play->view, event, 1);
}

void bout_count_result(struct bout *bout, const struct play *play)
{
    const struct view *view = &play->view;
    struct totals *totals = bout->totals;

    totals->games++;
    totals->finished += view->over;
    totals->rounds += MIN(view->round, MOST_ROUNDS);
    totals->actions += bout->actions;
    totals->wins[NOBODY] += view->over && !view->winners;
    FOR_EACH_SEAT (seat, view)
        totals->wins[seat] += (view->winners & BIT(seat)) != 0;
    if (bout->number == 1)
        take_census(bout, view, NULL, 0);
}
