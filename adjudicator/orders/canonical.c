#include "orders/canonical.h"

static struct pen pen_for(const struct view *view)
{
    return (struct pen){.view = view, .out = g_string_new(NULL)};
}

static void write_label(struct pen *pen, figure_id figure)
{
    if (figure == NOBODY)
        return;
    write_value(pen, &figure_domain, figure);
    write_words(pen, ":");
}

static void write_command(struct pen *pen, const struct command *command)
{
    const struct verb *verb = verb_of(pen->view->rules, command);

    write_phrase(pen, verb->phrase, verb->kind.shape,
                 &(struct utterance){.record = command->record});
}

static void write_option(struct pen *pen, const struct option *option, figure_id subject)
{
    if (option->command.figure != subject)
        write_label(pen, option->command.figure);
    if (option->asks)
        write_words(pen, "ask me");
    else
        write_command(pen, &option->command);
    if (option->out_of > 0)
        g_string_append_printf(pen->out, " %d in %d", option->odds, option->out_of);
    if (option->proviso) {
        write_words(pen, "if");
        write_condition(pen, option->proviso);
    }
}

static void write_acts(struct pen *pen, const GPtrArray *acts, figure_id subject)
{
    for (guint i = 0; i < acts->len; i++) {
        const struct act *act = act_at(acts, i);

        if (i > 0)
            write_words(pen, ", then");
        for (guint j = 0; j < act->options->len; j++) {
            if (j > 0 && option_at(act, j - 1)->out_of == 0)
                write_words(pen, "or");
            else if (j > 0)
                write_words(pen, option_at(act, j)->out_of > 0 ? "," : ", else");
            write_option(pen, option_at(act, j), subject);
        }
        if (act->optional)
            write_words(pen, "if possible");
        if (act->anyway)
            write_words(pen, "anyway");
    }
}

static char *order_text(struct pen *pen, const struct order *order, const char *conjunction)
{
    if (order->condition) {
        write_words(pen, conjunction);
        write_condition(pen, order->condition);
        write_words(pen, ":");
    }
    write_acts(pen, order->acts, order->figure);
    if (order->otherwise->len > 0) {
        g_string_append(pen->out, "; else");
        write_acts(pen, order->otherwise, order->figure);
    }
    return g_string_free(pen->out, false);
}

char *plan_text(const struct view *view, const struct order *order)
{
    struct pen pen = pen_for(view);

    if (order->round > view->round)
        g_string_printf(pen.out, "round %d:", order->round);
    write_label(&pen, order->figure);
    return order_text(&pen, order, "if");
}

char *rule_text(const struct view *view, const struct order *rule)
{
    struct pen pen = pen_for(view);

    return order_text(&pen, rule, "when");
}

char *command_text(const struct view *view, const struct command *command)
{
    struct pen pen = pen_for(view);

    write_command(&pen, command);
    return g_string_free(pen.out, false);
}

char *labelled_text(const struct view *view, const struct command *command)
{
    struct pen pen = pen_for(view);

    write_label(&pen, command->figure);
    write_command(&pen, command);
    return g_string_free(pen.out, false);
}

char *condition_text(const struct view *view, const struct condition *condition)
{
    struct pen pen = pen_for(view);

    write_condition(&pen, condition);
    return g_string_free(pen.out, false);
}
