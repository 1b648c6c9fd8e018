#include "umpire/adjudicate.h"

#include "formats/failure.h"
#include "orders/orders.h"
#include "umpire/clerk.h"
#include "umpire/journal.h"
#include "umpire/sitting.h"

/* Whether the orders make a turn, or only ask for a report. */
static bool make_a_turn(const struct orders *orders)
{
    return orders->plan->len > 0 || orders->rules->len > 0 || orders->drops->len > 0 ||
           orders->remarks->len > 0 || orders->resets || orders->cancels_plan ||
           orders->automatic || orders->resigns;
}

static char *echo_of(const struct line_reading *reading)
{
    if (!reading->read_as)
        return g_strdup_printf("\"%s\" was passed over as chat.", reading->typed);
    if (g_str_equal(reading->typed, reading->read_as))
        return g_strdup_printf("\"%s\" was read as written.", reading->typed);
    return g_strdup_printf("\"%s\" was read as: %s", reading->typed, reading->read_as);
}

static bool is_dropped(const struct orders *orders, guint index)
{
    for (guint i = 0; i < orders->drops->len; i++) {
        if (g_array_index(orders->drops, int, i) == (int)index + 1)
            return true;
    }
    return orders->resets;
}

static void amend_standing_orders(struct papers *papers, const struct orders *orders)
{
    for (guint i = papers->standing->len; i-- > 0;) {
        if (is_dropped(orders, i))
            g_ptr_array_remove_index(papers->standing, i);
    }
    for (guint i = 0; i < orders->rules->len; i++)
        g_ptr_array_add(papers->standing, order_copy(orders->rules->pdata[i]));
}

/* New orders for a figure replace its plan: its turn, or else its single reactions. */
static void amend_plan(struct papers *papers, const struct orders *orders, const struct view *view)
{
    bool replaced[2][MAX_FIGURES + 1] = {0};
    struct figure_facts facts;

    for (guint i = 0; i < orders->plan->len; i++) {
        const struct order *order = orders->plan->pdata[i];

        replaced[is_sequenced(view->rules, order)][order->figure] = true;
    }
    for (guint i = papers->plan->len; i-- > 0;) {
        const struct order *order = papers->plan->pdata[i];

        if (orders->cancels_plan || replaced[is_sequenced(view->rules, order)][order->figure] ||
            (figure_facts(view, order->figure, &facts) && facts.fallen))
            g_ptr_array_remove_index(papers->plan, i);
    }

    /* What is written now comes before what was written earlier. */
    for (guint i = 0; i < orders->plan->len; i++)
        g_ptr_array_insert(papers->plan, (int)i, order_copy(orders->plan->pdata[i]));
    if (orders->plan->len > 0 || orders->cancels_plan || orders->automatic)
        g_clear_pointer(&papers->halt, g_free);
    if (orders->cancels_plan)
        papers->acting = NOBODY;
}

/* The seat's papers with the orders filed in them, and nothing yet carried out. */
static struct papers *file_orders(const struct outlook *outlook, const struct orders *orders)
{
    struct papers *papers = papers_copy(outlook->papers);

    papers_turn_over(papers);
    for (guint i = 0; i < orders->readings->len; i++)
        g_ptr_array_add(papers->echo, echo_of(reading_at(orders, i)));
    amend_standing_orders(papers, orders);
    amend_plan(papers, orders, &outlook->play->view);
    return papers;
}

/*
 * Plays the orders on the seat's own copy of the game, as far as the seat could foresee. An order
 * that fails there is at fault, and to refuse it tells the seat nothing that it did not know.
 */
static void rehearse(const struct outlook *outlook, const struct papers *filed,
                     struct orders *orders)
{
    seat_id seat = outlook->play->view.viewer;
    OWNED(play) play = play_as_seen(outlook->play, seat);
    OWNED(papers) papers = papers_copy(filed);
    g_autoptr(GPtrArray) defaults = default_orders_of(&play->view);
    struct sitting sitting = {.play = play, .defaults = defaults};

    sitting.papers[seat] = papers;
    sit(&sitting);
    if (sitting.failure)
        reading_at(orders, (guint)sitting.failed)->fault = sitting.failure;
}

static bool check_something_was_said(const struct orders *orders, const struct view *view,
                                     GError **error)
{
    if (view->over && make_a_turn(orders))
        return FAIL(error,
                    "The game is over, so it takes no more orders. \"status\" shows how it ended.");
    if (make_a_turn(orders) || orders->asks_status || orders->asks_help)
        return true;
    if (orders->readings->len == 0)
        return FAIL(error, "I found no orders. \"help\" lists them, and \"auto\" has me choose.");
    return FAIL(
        error,
        "I found no orders: \"%s\"%s passed over as chat. To send it to the table, begin it "
        "with \"say\". \"help\" lists the orders.",
        reading_at(orders, 0)->typed, orders->readings->len > 1 ? " and the rest were" : " was");
}

/* All the checking that there is. It sees one seat's outlook, so no refusal can tell a secret. */
static struct papers *accept_orders(const struct outlook *outlook, struct orders *orders,
                                    GError **error)
{
    const struct view *view = &outlook->play->view;

    if ((!view->over && !orders_are_sound(orders, error)) ||
        !check_something_was_said(orders, view, error))
        return NULL;

    OWNED(papers) papers = file_orders(outlook, orders);
    if (!orders_fit(papers->plan->len, papers->standing->len, error))
        return NULL;
    if (!orders->resigns)
        rehearse(outlook, papers, orders);
    return orders_are_sound(orders, error) ? g_steal_pointer(&papers) : NULL;
}

static struct orders *read_for(const struct outlook *outlook, const char *text, size_t size,
                               GError **error)
{
    return orders_read(&outlook->play->view, (int)outlook->papers->standing->len, text, size,
                       error);
}

struct papers *check_orders(const struct outlook *outlook, const char *text, size_t size,
                            GError **error)
{
    OWNED(orders) orders = read_for(outlook, text, size, error);

    return orders ? accept_orders(outlook, orders, error) : NULL;
}

/* A reply that was not needed would mean something else later, so it goes with its mail. */
static void put_mail_away(struct papers *papers, const struct view *view)
{
    struct figure_facts facts;

    for (guint i = papers->plan->len; i-- > 0;) {
        struct order *order = papers->plan->pdata[i];

        order->reading = NO_READING;
        if (order->reply || view->over ||
            (figure_facts(view, order->figure, &facts) && facts.fallen))
            g_ptr_array_remove_index(papers->plan, i);
    }
}

static bits pass_on_remarks(struct game *game, seat_id speaker, const GPtrArray *remarks)
{
    for (guint i = 0; i < remarks->len; i++) {
        papers_hear(game->news, speaker, remarks->pdata[i]);
        FOR_EACH_SEAT (seat, &game->play->view) {
            if (game->seats[seat].address)
                papers_hear(game->seats[seat].papers, speaker, remarks->pdata[i]);
        }
    }
    return remarks->len > 0 ? EVERYONE : 0;
}

static bits play_turn(struct game *game, seat_id seat, const struct view *view,
                      const struct orders *orders)
{
    g_autoptr(GPtrArray) lines = orders_canonical(view, orders);
    bits waited_for = game->play->view.waiting;

    papers_turn_over(game->news);

    bits told = BIT(seat) | pass_on_remarks(game, seat, orders->remarks);
    if (orders->resigns) {
        game->resigned = seat;
        play_end(game->play, (BIT(view->seat_count + 1) - BIT(1)) & ~BIT(seat));
        told = EVERYONE;
    }
    told |= game_play_on(game, seat, orders->automatic, lines);
    FOR_EACH_SEAT (each, view)
        put_mail_away(game->seats[each].papers, &game->play->view);
    return told | (game->play->view.waiting & ~waited_for);
}

bool adjudicate(struct game *game, seat_id seat, const char *text, size_t size,
                struct receipt *receipt, GError **error)
{
    if (!game->seats[seat].address)
        return FAIL(error, "Seat %d is held by the built-in player, which takes no orders.", seat);

    OWNED(outlook) outlook = outlook_of(game, seat);
    OWNED(orders) orders = read_for(outlook, text, size, error);
    OWNED(papers) papers = orders ? accept_orders(outlook, orders, error) : NULL;

    if (!papers)
        return false;
    *receipt = (struct receipt){make_a_turn(orders), orders->asks_help, BIT(seat)};
    if (!receipt->played)
        return true;

    papers_free(game->seats[seat].papers);
    game->seats[seat].papers = g_steal_pointer(&papers);
    receipt->told = play_turn(game, seat, &outlook->play->view, orders) & game_people(game);
    return true;
}
