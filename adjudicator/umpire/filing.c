#include "umpire/filing.h"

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
    guint64 replaced[2] = {0}; /* sets of figures, by whether the orders are sequenced */
    struct figure_facts facts;

    for (guint i = 0; i < orders->plan->len; i++) {
        const struct order *order = orders->plan->pdata[i];

        replaced[is_sequenced(view->rules, order)] |= (guint64)1 << order->figure;
    }
    for (guint i = papers->plan->len; i-- > 0;) {
        const struct order *order = papers->plan->pdata[i];
        bool is_replaced = replaced[is_sequenced(view->rules, order)] >> order->figure & 1;

        if (orders->cancels_plan || is_replaced ||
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

struct papers *file_orders(const struct outlook *outlook, const struct orders *orders)
{
    struct papers *papers = papers_copy(outlook->papers);

    papers_turn_over(papers);
    for (guint i = 0; i < orders->readings->len; i++)
        g_ptr_array_add(papers->echo, echo_of(reading_at(orders, i)));
    amend_standing_orders(papers, orders);
    amend_plan(papers, orders, &outlook->play->view);
    return papers;
}

void put_mail_away(struct papers *papers, const struct view *view, seat_id seat)
{
    struct figure_facts facts;

    for (guint i = papers->plan->len; i-- > 0;) {
        struct order *order = papers->plan->pdata[i];

        order->reading = NO_READING;
        order->sequel = false;
        if (order->reply || view->over ||
            (figure_facts(view, order->figure, &facts) && (facts.fallen || facts.seat != seat)))
            g_ptr_array_remove_index(papers->plan, i);
    }
}
