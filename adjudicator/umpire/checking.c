#include "umpire/checking.h"

#include "idioms/failure.h"
#include "umpire/clerk.h"
#include "umpire/filing.h"
#include "umpire/sitting.h"

bool orders_move(const struct orders *orders)
{
    return orders->plan->len > 0 || orders->automatic || orders->resigns;
}

bool orders_amend(const struct orders *orders)
{
    return orders->rules->len > 0 || orders->drops->len > 0 || orders->resets ||
           orders->cancels_plan;
}

bool orders_make_a_turn(const struct orders *orders)
{
    return orders_move(orders) || orders_amend(orders) || orders->remarks->len > 0;
}

/*
 * Plays the orders on the seat's own copy of the game, as far as the seat could foresee. An order
 * that fails there is at fault, and to refuse it tells the seat nothing that it did not know.
 */
static void rehearse(const struct outlook *outlook, const struct papers *filed,
                     const GPtrArray *defaults, struct orders *orders)
{
    seat_id seat = outlook->play->view.viewer;
    OWNED(play) play = play_as_seen(outlook->play, seat);
    OWNED(papers) papers = papers_copy(filed);
    struct sitting sitting = {.play = play, .defaults = defaults};

    sitting.papers[seat] = papers;
    sit(&sitting);
    if (sitting.failure)
        reading_at(orders, (guint)sitting.failed)->fault = sitting.failure;
}

static bool check_something_was_said(const struct orders *orders, const struct view *view,
                                     GError **error)
{
    if (view->over && orders_make_a_turn(orders))
        return FAIL(error,
                    "The game is over, so it takes no more orders. \"status\" shows how it ended.");
    if (orders_make_a_turn(orders) || orders->asks_status ||
        orders_have_errands(orders, ERRAND_HELP))
        return true;
    if (orders->readings->len == 0)
        return FAIL(error, "I found no orders. \"help\" lists them, and \"auto\" has me choose.");
    return FAIL(
        error,
        "I found no orders: \"%s\"%s passed over as chat. To send it to the table, begin it "
        "with \"say\". \"help\" lists the orders.",
        reading_at(orders, 0)->typed, orders->readings->len > 1 ? " and the rest were" : " was");
}

struct papers *accept_orders(const struct outlook *outlook, const GPtrArray *defaults,
                             struct orders *orders, GError **error)
{
    const struct view *view = &outlook->play->view;

    if (!view->over && (seats_in(&outlook->left) & BIT(view->viewer))) {
        FAIL(error, YOU_HAVE_LEFT);
        return NULL;
    }
    if ((!view->over && !orders_are_sound(orders, error)) ||
        !check_something_was_said(orders, view, error))
        return NULL;

    OWNED(papers) papers = file_orders(outlook, orders);
    if (!orders_fit_papers(view, papers->plan, papers->standing, error))
        return NULL;
    if (!orders->resigns)
        rehearse(outlook, papers, defaults, orders);
    return orders_are_sound(orders, error) ? g_steal_pointer(&papers) : NULL;
}

struct papers *check_read_orders(const struct outlook *outlook, struct orders *orders,
                                 GError **error)
{
    g_autoptr(GPtrArray) defaults =
        default_orders_of(&outlook->play->view, outlook->default_orders);

    return accept_orders(outlook, defaults, orders, error);
}

struct orders *orders_for(const struct outlook *outlook, const char *text, size_t size,
                          GError **error)
{
    return orders_read(&outlook->play->view, (int)outlook->papers->standing->len, text, size,
                       error);
}

static bool check_no_office_is_needed(const struct orders *orders, GError **error)
{
    for (enum errand errand = ERRAND_CHECK; errand < ERRAND_COUNT; errand++) {
        if (orders->errands[errand]) {
            g_autofree char *name = errand_name(errand);

            return FAIL(error, "\"%s\" works only in a mail to the umpire. Nothing was changed.",
                        name);
        }
    }
    return true;
}

struct papers *check_orders(const struct outlook *outlook, const char *text, size_t size,
                            GError **error)
{
    OWNED(orders) orders = orders_for(outlook, text, size, error);

    if (!orders || !check_no_office_is_needed(orders, error))
        return NULL;
    return check_read_orders(outlook, orders, error);
}

struct orders *orders_at_desk(const struct game *game, const struct outlook *outlook,
                              const char *text, size_t size, GError **error)
{
    seat_id seat = outlook->play->view.viewer;

    if (!game->seats[seat].address) {
        FAIL(error, "Seat %d is held by the built-in player, which takes no orders.", seat);
        return NULL;
    }

    OWNED(orders) orders = orders_for(outlook, text, size, error);
    return orders && check_no_office_is_needed(orders, error) ? g_steal_pointer(&orders) : NULL;
}
