#include "tests/harness/read_back.h"

#include "orders/canonical.h"
#include "orders/grammar.h"
#include "tests/harness/portrait.h"

struct value *portrait_of_command(const struct view *view, const struct command *command)
{
    struct value *portrait = record_write(KINDS(view->rules->verbs), &command->record, THE_UMPIRE);

    value_put(portrait, "figure", value_int(command->figure));
    return portrait;
}

static struct value *portrait_of_condition(const struct view *view,
                                           const struct condition *condition)
{
    if (!condition)
        return value_null();

    struct value *portrait = value_map();
    const struct utterance *term = &condition->term;

    value_put(portrait, "form", value_int(condition->form));
    if (condition->form == A_TERM) {
        value_put(portrait, "term", value_text(view->rules->terms[term->record.kind].phrase));
        value_put(portrait, "topic",
                  shape_write(view->rules->topic, term->record.body, THE_UMPIRE));
        value_put(portrait, "denied", value_bool(term->denied));
        value_put(portrait, "comparison", value_int(term->comparison));
        value_put(portrait, "number", value_int(term->number));
    }

    struct value *parts = value_put(portrait, "parts", value_list());
    for (guint i = 0; i < condition->parts->len; i++)
        value_append(parts, portrait_of_condition(view, part_of(condition, i)));
    return portrait;
}

static struct value *portrait_of_option(const struct view *view, const struct option *option)
{
    struct value *portrait = value_map();

    value_put(portrait, "command",
              option->asks ? value_null() : portrait_of_command(view, &option->command));
    value_put(portrait, "proviso", portrait_of_condition(view, option->proviso));
    value_put(portrait, "odds", value_int(option->odds));
    value_put(portrait, "out_of", value_int(option->out_of));
    return portrait;
}

static struct value *portrait_of_acts(const struct view *view, const GPtrArray *acts)
{
    struct value *portrait = value_list();

    for (guint i = 0; i < acts->len; i++) {
        const struct act *act = act_at(acts, i);
        struct value *each = value_append(portrait, value_map());
        struct value *options = value_put(each, "options", value_list());

        value_put(each, "anyway", value_bool(act->anyway));
        for (guint j = 0; j < act->options->len; j++)
            value_append(options, portrait_of_option(view, option_at(act, j)));
    }
    return portrait;
}

static struct value *portrait_of_order(const struct view *view, const struct order *order)
{
    struct value *portrait = value_map();

    value_put(portrait, "figure", value_int(order->figure));
    value_put(portrait, "round", value_int(MAX(order->round, view->round)));
    value_put(portrait, "condition", portrait_of_condition(view, order->condition));
    value_put(portrait, "acts", portrait_of_acts(view, order->acts));
    value_put(portrait, "otherwise", portrait_of_acts(view, order->otherwise));
    return portrait;
}

static bool check_text(const struct view *view, const struct order *order, const char *text,
                       struct order *(*order_from)(struct reader *, const char *), GError **error)
{
    OWNED(reader) reader = reader_new(view);
    OWNED(order) read = order_from(reader, text);
    g_autofree char *complaint = g_strdup_printf("\"%s\" reads back as another order", text);

    if (!read)
        return FAIL(error, "\"%s\" cannot be read back", text);
    return check_alike(portrait_of_order(view, order), portrait_of_order(view, read), complaint,
                       error);
}

bool check_plan_order_reads_back(const struct view *view, const struct order *order, GError **error)
{
    g_autofree char *text = plan_text(view, order);

    return check_text(view, order, text, plan_order_from, error);
}

bool check_rule_reads_back(const struct view *view, const struct order *rule, GError **error)
{
    g_autofree char *text = rule_text(view, rule);

    return check_text(view, rule, text, rule_from, error);
}

static struct value *portrait_once_settled(const struct view *view, struct command command)
{
    struct refusal refusal;

    if (!verb_of(view->rules, &command)->settle(&(struct choice){view}, &command, &refusal))
        return value_text("refused");
    return portrait_of_command(view, &command);
}

bool check_command_reads_back(const struct view *view, const struct command *command,
                              GError **error)
{
    g_autofree char *text = labelled_text(view, command);
    g_autofree char *complaint = g_strdup_printf("\"%s\" reads back as another command", text);
    OWNED(reader) reader = reader_new(view);
    OWNED(order) order = plan_order_from(reader, text);

    if (!order)
        return FAIL(error, "\"%s\" cannot be read back", text);

    struct command read = {order->figure, option_at(act_at(order->acts, 0), 0)->command.record};
    return check_alike(portrait_once_settled(view, *command), portrait_once_settled(view, read),
                       complaint, error);
}
