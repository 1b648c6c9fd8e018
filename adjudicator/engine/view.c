#include "engine/view.h"

#include "engine/rule_set.h"

bool figure_facts(const struct view *view, figure_id figure, struct figure_facts *facts)
{
    return figure > NOBODY && figure <= MAX_FIGURES && view->rules->figure(view, figure, facts);
}

static const char *name_in_view(const void *view, figure_id figure)
{
    struct figure_facts facts;

    return figure_facts(view, figure, &facts) ? facts.name : NULL;
}

const char *figure_name(const struct view *view, figure_id figure)
{
    const char *name = name_in_view(view, figure);

    return name ? name : "nobody";
}

#define FIGURES(noun_)                                                                    \
    {                                                                                     \
        .noun = (noun_), .notation = AS_FIGURE, .most = MAX_FIGURES, .name = name_in_view \
    }

const struct domain figure_domain = FIGURES("figure");
const struct domain own_figure_domain = FIGURES("figure of yours");
const struct domain enemy_figure_domain = FIGURES("enemy");
