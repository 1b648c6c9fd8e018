#include "orders/blanks.h"

#include <string.h>

void blanks_free(struct blank *blank)
{
    if (!blank)
        return;
    for (int i = 0; i < blank->way_count; i++)
        blanks_free(blank->ways[i]);
    blanks_free(blank->next);
    g_clear_pointer(&blank->candidates, g_array_unref);
    g_free(blank->ways);
    g_free(blank);
}

/* Few of a domain's values may have a name in one game. If none has one yet, any may come to. */
static GArray *candidates_in(const struct view *view, const struct domain *domain)
{
    GArray *values = g_array_new(false, false, sizeof(int));
    bool any_named = false;

    for (int value = 1; value <= domain->most && !any_named; value++)
        any_named = value_name(view, domain, value);
    for (int value = 1; value <= domain->most; value++) {
        if (!any_named || value_name(view, domain, value))
            g_array_append_val(values, value);
    }
    return values;
}

static void find_field(const struct view *view, struct blank *blank, const char *name,
                       const struct shape *shape)
{
    blank->field = shape_field(shape, name, strcspn(name, "}"));

    const struct domain *domain = blank->field ? blank->field->domain : NULL;
    if (domain && (domain->notation == AS_NAME || domain->notation == AS_WORD))
        blank->candidates = candidates_in(view, domain);
}

/* `at` is the bracket that opens the alternatives. False if they are all words. */
static bool find_ways(const struct view *view, struct blank *blank, const char *at,
                      const struct shape *shape)
{
    GPtrArray *ways = g_ptr_array_new();
    bool any = false;

    do {
        struct blank *way = blanks_of(view, at + 1, shape);

        g_ptr_array_add(ways, way);
        any |= way != NULL;
        at = end_of_alternative(at + 1);
    } while (*at == '|');

    blank->way_count = (int)ways->len;
    blank->ways = (struct blank **)g_ptr_array_free(ways, false);
    return any;
}

static bool is_blank(const struct view *view, struct blank *blank, const char *at,
                     const struct shape *shape)
{
    blank->mark = *at;
    if (*at == '(' || *at == '[')
        return find_ways(view, blank, at, shape);
    if (*at == '{')
        find_field(view, blank, at + 1, shape);
    return blank->field || *at == '#' || *at == '!';
}

struct blank *blanks_of(const struct view *view, const char *phrase, const struct shape *shape)
{
    struct blank *first = NULL;
    struct blank **last = &first;

    for (const char *end = end_of_alternative(phrase); phrase < end; phrase = end_of_part(phrase)) {
        OWNED(blank) blank = g_new0(struct blank, 1);

        if (is_blank(view, blank, phrase, shape)) {
            *last = g_steal_pointer(&blank);
            last = &(*last)->next;
        }
    }
    return first;
}
