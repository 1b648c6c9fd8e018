#include "orders/whim.h"

#include "board/table/plane.h"
#include "orders/order.h"

#include <string.h>

/* Numbers that matter in a game are small. */
enum { SMALL = 5 };

enum { FILLINGS = 24 }; /* tried on one verb before it is given up */

int any_below(const struct author *author, int bound)
{
    return g_rand_int_range(author->luck, 0, bound);
}

bool one_in(const struct author *author, int odds)
{
    return any_below(author, odds) == 0;
}

int any_of(const struct author *author, bits set)
{
    for (int skip = any_below(author, __builtin_popcount(set)); skip > 0; skip--)
        set &= set - 1;
    return __builtin_ctz(set);
}

static bool is_value(const struct view *view, const struct domain *domain, int value)
{
    struct figure_facts facts;

    if (domain->notation == AS_FIGURE)
        return figure_facts(view, value, &facts) && !facts.fallen && suits(view, domain, value);
    return value_name(view, domain, value) != NULL;
}

static int any_named(const struct author *author, const struct domain *domain)
{
    int chosen = 0;
    int count = 0;

    for (int value = 1; value <= domain->most; value++) {
        if (is_value(author->view, domain, value) && one_in(author, ++count))
            chosen = value;
    }
    return chosen;
}

figure_id any_own_figure(const struct author *author)
{
    return any_named(author, &own_figure_domain);
}

static figure_id any_description(const struct author *author, const struct domain *domain)
{
    static const figure_id descriptions[] = {ANYONE, ANYONE, AN_ENEMY, NEAREST_ENEMY,
                                             WEAKEST_ENEMY};

    for (;;) {
        figure_id description = descriptions[any_below(author, G_N_ELEMENTS(descriptions))];

        if (suits(author->view, domain, description))
            return description;
    }
}

/* 0 if there is none. */
static int any_value(const struct author *author, const struct field *field)
{
    const struct domain *domain = field->domain;

    if (!domain || domain->notation == AS_NUMBER) {
        int most = domain ? domain->most : field->most;
        int number = MAX(field->least, 1) + any_below(author, 1 + any_below(author, 2 * SMALL));

        return most > 0 ? MIN(number, most) : number;
    }
    if (domain->notation == AS_LENGTH)
        return INCH / 2 * (1 + any_below(author, 4 * SMALL));
    if (domain->notation == AS_SQUARE || domain->notation == AS_SPOT)
        return author->view->rules->any_place(author->view, author->luck);
    if (domain->notation == AS_FIGURE && author->describes && !one_in(author, 4))
        return any_description(author, domain);
    return any_named(author, domain);
}

static bool fill_slot(const struct author *author, const struct field *field, void *body)
{
    int count = 1;

    if (field->storage == STORED_BOOL) {
        *(bool *)field_element(field, body, 0) = true;
        return true;
    }
    if (field->plurality == COUNTED_LIST) {
        count += field->capacity > 1 && one_in(author, 3);
        memcpy((char *)body + field->count_offset, &count, sizeof count);
    }
    for (int i = 0; i < count; i++) {
        int *slot = field_element(field, body, i);

        *slot = any_value(author, field);
        if (*slot == 0)
            return false;
    }
    return true;
}

/* `at` is the bracket that opens the alternatives. */
static const char *any_alternative(const struct author *author, const char *at)
{
    const char *chosen = NULL;
    int count = 0;

    do {
        if (one_in(author, ++count))
            chosen = at + 1;
        at = end_of_alternative(at + 1);
    } while (*at == '|');
    return chosen;
}

static bool fill_part(const struct author *author, const char *at, const struct shape *shape,
                      struct utterance *utterance)
{
    if (*at == '(' || (*at == '[' && one_in(author, 3)))
        return fill_phrase(author, any_alternative(author, at), shape, utterance);
    if (*at == '{') {
        const struct field *field = shape_field(shape, at + 1, strcspn(at + 1, "}"));

        return !field || fill_slot(author, field, utterance->record.body);
    }
    if (*at == '#') {
        utterance->number = any_below(author, SMALL);
        utterance->comparison = (enum comparison)any_below(author, AT_LEAST + 1);
    }
    if (*at == '!')
        utterance->denied = one_in(author, 4);
    return true;
}

bool fill_phrase(const struct author *author, const char *phrase, const struct shape *shape,
                 struct utterance *utterance)
{
    for (const char *end = end_of_alternative(phrase); phrase < end; phrase = end_of_part(phrase)) {
        if (!fill_part(author, phrase, shape, utterance))
            return false;
    }
    return true;
}

bool fill_command(const struct author *author, int verb, struct command *command)
{
    const struct verb *kind = &author->view->rules->verbs[verb];
    struct utterance utterance = {.record.kind = verb};
    bool filled = fill_phrase(author, kind->phrase, kind->kind.shape, &utterance);

    *command = (struct command){.record = utterance.record};
    return filled;
}

GArray *verbs_answering(const struct rule_set *rules, bits decisions)
{
    GArray *verbs = g_array_new(false, false, sizeof(int));

    for (int verb = 0; rules->verbs[verb].phrase; verb++) {
        if ((rules->verbs[verb].answers & decisions) || rules->verbs[verb].answers == decisions)
            g_array_append_val(verbs, verb);
    }
    return verbs;
}

static bool settles(const struct view *view, struct command *command)
{
    struct refusal refusal;

    return view->rules->due(view, command) &&
           verb_of(view->rules, command)->settle(&(struct choice){view}, command, &refusal);
}

static bool find_filling(const struct author *author, int verb, struct command *given,
                         struct command *settled)
{
    const struct view *view = author->view;

    for (int i = 0; i < FILLINGS; i++) {
        if (!fill_command(author, verb, given))
            continue;
        if (!view->rules->verbs[verb].impersonal)
            given->figure = view->asked.figure ? view->asked.figure : any_own_figure(author);
        *settled = *given;
        if (settles(view, settled))
            return true;
    }
    return false;
}

bool whim_of_verb(const struct author *author, int verb, struct command *command)
{
    struct command settled;

    return find_filling(author, verb, command, &settled);
}

bool whim(const struct author *author, struct command *command)
{
    const struct view *view = author->view;
    g_autoptr(GArray) verbs = verbs_answering(view->rules, BIT(view->asked.decision.kind));
    struct command given;

    while (verbs->len > 0) {
        guint index = (guint)any_below(author, (int)verbs->len);

        if (find_filling(author, g_array_index(verbs, int, index), &given, command))
            return true;
        g_array_remove_index_fast(verbs, index);
    }
    return false;
}
