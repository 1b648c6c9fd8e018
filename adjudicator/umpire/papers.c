#include "umpire/papers.h"

#include "engine/credence.h"
#include "idioms/failure.h"
#include "orders/canonical.h"
#include "orders/grammar.h"
#include "orders/orders.h"

#include <string.h>

static void remark_clear(void *remark)
{
    g_free(((struct remark *)remark)->text);
}

struct papers *papers_new(void)
{
    struct papers *papers = g_new(struct papers, 1);

    *papers = (struct papers){
        .standing = order_list_new(),
        .plan = order_list_new(),
        .events = g_array_sized_new(false, false, sizeof(struct record), 1), /* never at NULL */
        .remarks = g_array_new(false, false, sizeof(struct remark)),
        .echo = g_ptr_array_new_with_free_func(g_free),
        .firings = g_ptr_array_new_with_free_func(g_free),
    };
    g_array_set_clear_func(papers->remarks, remark_clear);
    return papers;
}

void papers_free(struct papers *papers)
{
    if (!papers)
        return;
    g_ptr_array_unref(papers->standing);
    g_ptr_array_unref(papers->plan);
    g_free(papers->halt);
    g_array_unref(papers->events);
    g_array_unref(papers->remarks);
    g_ptr_array_unref(papers->echo);
    g_ptr_array_unref(papers->firings);
    g_free(papers);
}

static void *copy_order(const void *order, G_GNUC_UNUSED void *data)
{
    return order_copy(order);
}

static void *copy_text(const void *text, G_GNUC_UNUSED void *data)
{
    return g_strdup(text);
}

struct papers *papers_copy(const struct papers *papers)
{
    struct papers *copy = papers_new();

    g_ptr_array_extend(copy->standing, papers->standing, copy_order, NULL);
    g_ptr_array_extend(copy->plan, papers->plan, copy_order, NULL);
    copy->acting = papers->acting;
    copy->underway = papers->underway;
    copy->halt = g_strdup(papers->halt);
    g_array_append_vals(copy->events, papers->events->data, papers->events->len);
    for (guint i = 0; i < papers->remarks->len; i++) {
        const struct remark *remark = &g_array_index(papers->remarks, struct remark, i);

        papers_hear(copy, remark->seat, remark->to, remark->text);
    }
    g_ptr_array_extend(copy->echo, papers->echo, copy_text, NULL);
    g_ptr_array_extend(copy->firings, papers->firings, copy_text, NULL);
    copy->decrees = papers->decrees;
    return copy;
}

void papers_turn_over(struct papers *papers)
{
    g_array_set_size(papers->events, 0);
    g_array_set_size(papers->remarks, 0);
    g_ptr_array_set_size(papers->echo, 0);
    g_ptr_array_set_size(papers->firings, 0);
    papers->decrees = 0;
}

void papers_forget_old_talk(struct papers *papers)
{
    guint old = papers->remarks->len;
    size_t size = 0;

    for (int kept = 0; old > 0 && kept < REMARKS_KEPT; kept++, old--) {
        size += strlen(g_array_index(papers->remarks, struct remark, old - 1).text);
        if (size > TALK_KEPT)
            break;
    }
    if (old > 0)
        g_array_remove_range(papers->remarks, 0, old);
}

void papers_hear(struct papers *papers, seat_id speaker, seat_id to, const char *text)
{
    struct remark remark = {speaker, to, g_strdup(text)};

    g_array_append_val(papers->remarks, remark);
}

static struct value *taken_text(char *text)
{
    struct value *value = value_text(text);

    g_free(text);
    return value;
}

struct value *papers_write(const struct papers *papers, const struct view *view)
{
    struct value *value = value_map();

    struct value *standing = value_put(value, "standing", value_list());
    for (guint i = 0; i < papers->standing->len; i++)
        value_append(standing, taken_text(rule_text(view, papers->standing->pdata[i])));

    struct value *plan = value_put(value, "plan", value_list());
    for (guint i = 0; i < papers->plan->len; i++) {
        const struct order *order = papers->plan->pdata[i];
        struct value *line = value_append(plan, value_map());

        value_put(line, "order", taken_text(plan_text(view, order)));
        value_put(line, "fights", value_int(order->fights));
    }
    value_put(value, "acting", value_int(papers->acting));
    if (papers->underway)
        value_put(value, "underway", value_bool(true));
    value_put(value, "halt", papers->halt ? value_text(papers->halt) : value_null());

    struct value *events = value_put(value, "events", value_list());
    for (guint i = 0; i < papers->events->len; i++)
        value_append(events,
                     record_write(KINDS(view->rules->events),
                                  &g_array_index(papers->events, struct record, i), view->viewer));

    struct value *remarks = value_put(value, "remarks", value_list());
    for (guint i = 0; i < papers->remarks->len; i++) {
        const struct remark *remark = &g_array_index(papers->remarks, struct remark, i);
        struct value *said = value_append(remarks, value_map());

        value_put(said, "seat", value_int(remark->seat));
        value_put(said, "to", value_int(remark->to));
        value_put(said, "text", value_text(remark->text));
    }
    value_put(value, "echo", value_texts(papers->echo));
    value_put(value, "firings", value_texts(papers->firings));
    if (papers->decrees > 0)
        value_put(value, "decrees", value_int(papers->decrees));
    return value;
}

/* The errors here never quote an order, for it is its seat's secret. */
static bool orders_read_back(struct papers *papers, const struct value *value,
                             const struct view *view, GError **error)
{
    g_autoptr(GPtrArray) standing = g_ptr_array_new_with_free_func(g_free);
    const struct value *plan = value_need(value, "plan", VALUE_LIST, error);
    OWNED(reader) reader = reader_new(view);

    if (!plan || !value_need_texts(value, "standing", standing, error) ||
        !orders_fit(0, standing->len, error))
        return false;

    for (guint i = 0; i < standing->len; i++) {
        struct order *rule = rule_from(reader, standing->pdata[i]);

        if (!rule)
            return FAIL(error, "a standing order cannot be read");
        g_ptr_array_add(papers->standing, rule);
    }
    for (size_t i = 0; i < value_count(plan); i++) {
        const struct value *text = value_get(value_at(plan, i), "order");
        struct order *order =
            text && text->type == VALUE_TEXT ? plan_order_from(reader, text->text) : NULL;

        if (!order)
            return FAIL(error, "a line of a plan cannot be read");
        g_ptr_array_add(papers->plan, order);
        if (!value_need_int(value_at(plan, i), "fights", 0, MAX_NUMBER, &order->fights, error))
            return false;
    }
    return true;
}

static bool news_read_back(struct papers *papers, const struct value *value,
                           const struct view *view, GError **error)
{
    const struct value *events = value_need(value, "events", VALUE_LIST, error);
    const struct value *remarks = events ? value_need(value, "remarks", VALUE_LIST, error) : NULL;

    if (!remarks)
        return false;
    for (size_t i = 0; i < value_count(events); i++) {
        struct record event;

        if (!record_read(KINDS(view->rules->events), value_at(events, i), &event, error))
            return false;
        if (!event_is_credible(view, &event))
            return FAIL(error, "an event names something that the game does not have");
        g_array_append_val(papers->events, event);
    }
    for (size_t i = 0; i < value_count(remarks); i++) {
        const struct value *text = value_need(value_at(remarks, i), "text", VALUE_TEXT, error);
        seat_id seat;
        seat_id to;

        if (!text || !value_need_int(value_at(remarks, i), "to", 0, view->seat_count, &to, error) ||
            !value_need_int(value_at(remarks, i), "seat", 1, view->seat_count, &seat, error))
            return false;
        papers_hear(papers, seat, to, text->text);
    }
    return value_need_texts(value, "echo", papers->echo, error) &&
           value_need_texts(value, "firings", papers->firings, error) &&
           (!value_get(value, "decrees") ||
            value_need_int(value, "decrees", 0, MAX_NUMBER, &papers->decrees, error));
}

struct papers *papers_read(const struct value *value, const struct view *view, GError **error)
{
    OWNED(papers) papers = papers_new();
    const struct value *halt = value_get(value, "halt");

    papers->underway = value_get(value, "underway") != NULL;
    if (halt && halt->type == VALUE_TEXT)
        papers->halt = g_strdup(halt->text);
    if (!orders_read_back(papers, value, view, error) ||
        !news_read_back(papers, value, view, error) ||
        !value_need_int(value, "acting", 0, MAX_FIGURES, &papers->acting, error))
        return NULL;
    if (papers->acting && !figure_facts(view, papers->acting, &(struct figure_facts){0})) {
        FAIL(error, "a plan is that of a figure that the game does not have");
        return NULL;
    }
    return g_steal_pointer(&papers);
}
