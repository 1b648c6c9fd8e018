#include "umpire/script.h"

#include "orders/evaluate.h"
#include "orders/grammar.h"

static void pick_clear(void *pick)
{
    g_free(((struct pick *)pick)->command);
}

GArray *picks_new(void)
{
    GArray *picks = g_array_new(false, false, sizeof(struct pick));

    g_array_set_clear_func(picks, pick_clear);
    return picks;
}

static bool settle_text(const struct view *view, const char *text, struct command *command)
{
    OWNED(reader) reader = reader_new(view);
    OWNED(order) order = plan_order_from(reader, text);
    struct chosen chosen;
    struct refusal refusal;

    if (!order || choose(act_at(order->acts, 0), (struct choice){view},
                         &(struct bindings){order->figure}, 0, &chosen, &refusal) != CHOSEN)
        return false;
    *command = chosen.settled;
    return true;
}

bool follow_script(struct script *script, const struct view *view, int ask, struct command *command)
{
    if (script->next == script->picks->len)
        return false;

    const struct pick *pick = &g_array_index(script->picks, struct pick, script->next);
    bool is_due = !pick->seat || (pick->seat == view->viewer && pick->ask == ask);

    if (!is_due || !settle_text(view, pick->command, command))
        return false;
    script->next++;
    return true;
}
