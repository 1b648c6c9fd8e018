#include "umpire/audit/dictation.h"

#include "orders/grammar.h"
#include "orders/sense.h"

#include <string.h>

struct dictation {
    struct reader *reader;
    struct orders *orders;
    int rule_count;
    bool in_rules;
};

static bool take_plan_order(struct dictation *dictation, const char *line)
{
    struct order *order = plan_order_from(dictation->reader, line);
    g_autofree char *fault =
        order ? orders_add_to_plan(dictation->orders, dictation->reader->view, order) : NULL;

    return order && !fault;
}

static bool take_rule(struct dictation *dictation, const char *line)
{
    struct order *rule = rule_from(dictation->reader, line);

    if (!rule)
        return false;
    g_ptr_array_add(dictation->orders->rules, rule);

    g_autofree char *fault = rule_fault(dictation->reader->view, rule);
    return !fault;
}

static bool take_drop(struct dictation *dictation, const char *digits)
{
    gint64 number = 0;

    if (!dictation->rule_count ||
        !g_ascii_string_to_signed(digits, 10, 1, dictation->rule_count, &number, NULL))
        return false;
    g_array_append_vals(dictation->orders->drops, &(int){(int)number}, 1);
    return true;
}

static bool take_line(struct dictation *dictation, const char *line)
{
    static const char drop[] = "standing orders drop ";
    struct orders *orders = dictation->orders;
    const struct {
        const char *line;
        bool *flag;
    } requests[] = {
        {"cancel plan", &orders->cancels_plan},
        {"standing orders reset", &orders->resets},
        {"standing orders add", &dictation->in_rules},
        {"auto", &orders->automatic},
        {"resign", &orders->resigns},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(requests); i++) {
        if (g_str_equal(line, requests[i].line))
            return *requests[i].flag = true;
    }
    if (g_str_has_prefix(line, drop))
        return take_drop(dictation, line + strlen(drop));
    return dictation->in_rules ? take_rule(dictation, line) : take_plan_order(dictation, line);
}

struct orders *orders_dictated(const struct outlook *outlook, const GPtrArray *lines,
                               GError **error)
{
    const struct view *view = &outlook->play->view;
    OWNED(reader) reader = reader_new(view);
    OWNED(orders) orders = orders_read(view, 0, "", 0, NULL);
    struct dictation dictation = {reader, orders, (int)outlook->papers->standing->len};

    for (guint i = 0; i < lines->len; i++) {
        const char *line = lines->pdata[i];

        if (strlen(line) > MAX_TYPED_SIZE || !take_line(&dictation, line)) {
            FAIL(error, "line %u of them is no order that the seat could give.", i + 1);
            return NULL;
        }
        if (!orders_fit(orders->plan->len, orders->rules->len, error))
            return NULL;

        struct line_reading reading = {(int)i + 1, g_strdup(line), g_strdup(line)};
        g_array_append_val(orders->readings, reading);
    }

    /* Table talk is not journalled, but is enough to make a turn. This stands in for it. */
    g_array_append_vals(orders->remarks, &(struct saying){view->viewer, g_strdup("")}, 1);
    return g_steal_pointer(&orders);
}
