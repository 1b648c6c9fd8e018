#include "orders/filling.h"

#include "board/table/plane.h"
#include "engine/rule_set.h"

#include <string.h>

/* Numbers that matter in a game are small. */
enum { SMALL = 5 };

/* One draw serves several small choices: each takes the leading digit, in its own base. */
int any_below(struct author *author, int bound)
{
    enum { MOST_SPENT = 1 << 20 };

    if (author->spent == 0 || author->spent * (uint64_t)bound > MOST_SPENT) {
        author->draw = g_rand_int(author->luck);
        author->spent = 1;
    }

    uint64_t scaled = author->draw * (uint64_t)bound;
    author->draw = (uint32_t)scaled;
    author->spent *= (uint64_t)bound;
    return (int)(scaled >> 32);
}

bool one_in(struct author *author, int odds)
{
    return any_below(author, odds) == 0;
}

int any_of(struct author *author, bits set)
{
    for (int skip = any_below(author, __builtin_popcount(set)); skip > 0; skip--)
        set &= set - 1;
    return __builtin_ctz(set);
}

static void count_figures(struct author *author)
{
    const struct view *view = author->view;
    struct figure_facts facts;

    for (figure_id figure = 1; figure <= MAX_FIGURES; figure++) {
        if (view->rules->figure(view, figure, &facts) && !facts.fallen)
            *(facts.seat == view->viewer ? &author->own : &author->others) |= BIT(figure - 1);
    }
    author->counted = true;
}

static figure_id any_figure(struct author *author, const struct domain *domain)
{
    if (!author->counted)
        count_figures(author);

    bits figures = (domain == &enemy_figure_domain ? 0 : author->own) |
                   (domain == &own_figure_domain ? 0 : author->others);
    return figures ? 1 + any_of(author, figures) : NOBODY;
}

figure_id any_own_figure(struct author *author)
{
    return any_figure(author, &own_figure_domain);
}

static int any_named(struct author *author, const struct blank *slot)
{
    int count = (int)slot->candidates->len;

    for (int tries = 0; tries < 2 * count; tries++) {
        int value = g_array_index(slot->candidates, int, any_below(author, count));

        if (value_name(author->view, slot->field->domain, value))
            return value;
    }
    return 0;
}

static figure_id any_description(struct author *author, const struct domain *domain)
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
static int any_value(struct author *author, const struct blank *slot)
{
    const struct field *field = slot->field;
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
    if (domain->notation != AS_FIGURE)
        return any_named(author, slot);
    return author->describes && !one_in(author, 4) ? any_description(author, domain)
                                                   : any_figure(author, domain);
}

static bool fill_slot(struct author *author, const struct blank *slot, void *body)
{
    const struct field *field = slot->field;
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
        int *value = field_element(field, body, i);

        *value = any_value(author, slot);
        if (*value == 0)
            return false;
    }
    return true;
}

/* Slots go in the record, and a comparison or a denial in `term`. */
static bool fill(struct author *author, const struct blank *blank, struct record *record,
                 struct utterance *term)
{
    bool filled = true;

    for (; blank && filled; blank = blank->next) {
        if (blank->field) {
            filled = fill_slot(author, blank, record->body);
        } else if (blank->mark == '(' || (blank->mark == '[' && one_in(author, 3))) {
            int way = blank->way_count > 1 ? any_below(author, blank->way_count) : 0;

            filled = fill(author, blank->ways[way], record, term);
        } else if (blank->mark == '#') {
            term->number = any_below(author, SMALL);
            term->comparison = (enum comparison)any_below(author, AT_LEAST + 1);
        } else if (blank->mark == '!') {
            term->denied = one_in(author, 4);
        }
    }
    return filled;
}

bool fill_slots(struct author *author, const struct blank *blanks, struct record *record)
{
    struct utterance unused;

    return fill(author, blanks, record, &unused);
}

bool fill_answer(struct author *author, const struct blank *blanks, int verb,
                 struct command *command)
{
    const struct view *view = author->view;

    *command = (struct command){.record.kind = verb};
    if (!view->rules->verbs[verb].impersonal)
        command->figure = view->asked.figure ? view->asked.figure : any_own_figure(author);
    return view->rules->due(view, command) && fill_slots(author, blanks, &command->record);
}

bool fill_phrase(struct author *author, const char *phrase, const struct shape *shape,
                 struct utterance *utterance)
{
    OWNED(blank) blanks = blanks_of(author->view, phrase, shape);

    return fill(author, blanks, &utterance->record, utterance);
}
