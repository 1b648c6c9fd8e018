/* A plain built-in player: every figure attacks, or else closes in. */
#include "rules/necromunda/decisions.h"

void necro_suggest(const struct view *view, GString *orders)
{
    if (!is_at(view, AT(action))) {
        g_string_append(orders,
                        is_at(view, AT(crew)) ? "pick the usual crew\n" : "deploy the rest\n");
        return;
    }
    FOR_EACH_FIGURE (who, view) {
        if (who == view->asked.figure || necro_may_activate(view, who))
            g_string_append_printf(orders, "%s: attack or advance or wait\n",
                                   figure_name(view, who));
    }
    if (orders->len == 0)
        g_string_append(orders, "activate\n");
}
