#include "orders/evaluate.h"

#include <string.h>

/* The slots of a record that hold figures. */
struct figure_slots {
    int count;
    figure_id *slots[8];
};

static struct figure_slots figure_slots_of(const struct shape *shape, const struct record *record)
{
    struct figure_slots found = {0};

    for (const struct field *field = shape->fields; field->name; field++) {
        if (field->domain && field->domain->notation == AS_FIGURE &&
            found.count < (int)G_N_ELEMENTS(found.slots))
            found.slots[found.count++] = field_element(field, record->body, 0);
    }
    return found;
}

static bool has_description(struct figure_slots figures, figure_id description)
{
    for (int i = 0; i < figures.count; i++) {
        if (*figures.slots[i] == description)
            return true;
    }
    return false;
}

static void replace(struct figure_slots figures, figure_id description, figure_id figure)
{
    for (int i = 0; figure && i < figures.count; i++) {
        if (*figures.slots[i] == description)
            *figures.slots[i] = figure;
    }
}

/* The next figure in play, of the viewer's own or its enemies; NOBODY after the last. */
static figure_id next_figure(const struct view *view, bool own, figure_id after)
{
    struct figure_facts facts;

    for (figure_id figure = after + 1; figure <= MAX_FIGURES; figure++) {
        if (figure_facts(view, figure, &facts) && !facts.fallen &&
            (facts.seat == view->viewer) == own && (own || !facts.bystander))
            return figure;
    }
    return NOBODY;
}

static int life_of(const struct view *view, figure_id figure)
{
    struct figure_facts facts;

    return figure_facts(view, figure, &facts) ? facts.life : 0;
}

/* The nearest enemy, or the weakest, that has not been `tried`. The other measure breaks a tie. */
static figure_id best_enemy(const struct view *view, figure_id from, bool weakest, guint64 tried)
{
    figure_id best = NOBODY;
    gint64 least = G_MAXINT64;

    if (!from)
        from = next_figure(view, true, NOBODY);
    for (figure_id enemy = NOBODY; (enemy = next_figure(view, false, enemy));) {
        gint64 distance = view->rules->distance(view, from, enemy);
        gint64 life = life_of(view, enemy);
        gint64 rank = weakest ? life * MAX_NUMBER + distance : distance * MAX_NUMBER + life;

        if (!(tried >> enemy & 1) && rank < least) {
            best = enemy;
            least = rank;
        }
    }
    return best;
}

static void put_in_bound(struct figure_slots figures, const struct bindings *bindings)
{
    replace(figures, ANYONE, bindings->anyone);
    replace(figures, AN_ENEMY, bindings->enemy);
}

static void resolve(const struct view *view, struct figure_slots figures, figure_id from,
                    const struct bindings *bindings)
{
    put_in_bound(figures, bindings);
    for (int i = 0; i < figures.count; i++) {
        if (!from && *figures.slots[i] <= MAX_FIGURES && is_own(view, *figures.slots[i]))
            from = *figures.slots[i];
    }
    if (has_description(figures, NEAREST_ENEMY))
        replace(figures, NEAREST_ENEMY, best_enemy(view, from, false, 0));
    if (has_description(figures, WEAKEST_ENEMY))
        replace(figures, WEAKEST_ENEMY, best_enemy(view, from, true, 0));
}

static bool is_resolved(struct figure_slots figures)
{
    for (int i = 0; i < figures.count; i++) {
        if (*figures.slots[i] > MAX_FIGURES)
            return false;
    }
    return true;
}

/* A condition being tested, and the settled command that it is a proviso to, if it is one. */
struct trial {
    const struct view *view;
    const struct command *command;
};

static bool measure_holds(const struct trial *trial, const struct utterance *said)
{
    const struct view *view = trial->view;
    const struct term *term = &view->rules->terms[said->record.kind];

    if (term->at && !(is_asked(view) && (term->at & BIT(view->asked.decision.kind))))
        return false;
    if (!is_resolved(figure_slots_of(view->rules->topic, &said->record)))
        return false;

    int measure = term->measure(view, said->record.body, trial->command);
    if (!strchr(term->phrase, '#'))
        return (measure != 0) != said->denied;
    if (measure == NOT_NOW)
        return false;
    if (said->comparison == EXACTLY)
        return measure == said->number;
    return said->comparison == AT_MOST ? measure <= said->number : measure >= said->number;
}

static bool term_holds(const struct trial *trial, struct utterance said,
                       const struct bindings *bindings)
{
    const struct view *view = trial->view;
    struct figure_slots figures = figure_slots_of(view->rules->topic, &said.record);

    resolve(view, figures, bindings->self, bindings);
    if (!has_description(figures, NO_ENEMY))
        return measure_holds(trial, &said);

    for (figure_id enemy = NOBODY; (enemy = next_figure(view, false, enemy));) {
        struct utterance of_one = said;

        replace(figure_slots_of(view->rules->topic, &of_one.record), NO_ENEMY, enemy);
        if (measure_holds(trial, &of_one))
            return false;
    }
    return true;
}

/* A description under "not" is bound there, unless it is also used outside. */
static bool binds(const struct view *view, const struct condition *condition, figure_id description)
{
    if (condition->form == A_TERM)
        return has_description(figure_slots_of(view->rules->topic, &condition->term.record),
                               description);
    for (guint i = 0; condition->form != NOT_SO && i < condition->parts->len; i++) {
        if (binds(view, part_of(condition, i), description))
            return true;
    }
    return false;
}

static bool can_hold(const struct trial *trial, const struct condition *condition,
                     struct bindings *bindings);

static bool holds(const struct trial *trial, const struct condition *condition,
                  struct bindings bindings)
{
    if (condition->form == A_TERM)
        return term_holds(trial, condition->term, &bindings);
    if (condition->form == NOT_SO)
        return !can_hold(trial, part_of(condition, 0), &bindings);

    for (guint i = 0; i < condition->parts->len; i++) {
        if (holds(trial, part_of(condition, i), bindings) == (condition->form == ANY_OF))
            return condition->form == ANY_OF;
    }
    return condition->form == ALL_OF;
}

/* When a reaction concerns one of the seat's figures, "anyone" can only be that one. */
static bool may_be_anyone(const struct view *view, figure_id figure)
{
    return !view->asked.figure || view->asked.figure == figure ||
           view->rules->decisions[view->asked.decision.kind].nature == TURN;
}

static bool can_hold(const struct trial *trial, const struct condition *condition,
                     struct bindings *bindings)
{
    const struct view *view = trial->view;
    bool own = !bindings->anyone && binds(view, condition, ANYONE);
    figure_id *variable = own ? &bindings->anyone : &bindings->enemy;

    if (!own && (bindings->enemy || !binds(view, condition, AN_ENEMY)))
        return holds(trial, condition, *bindings);

    while ((*variable = next_figure(view, own, *variable))) {
        if ((!own || may_be_anyone(view, *variable)) && can_hold(trial, condition, bindings))
            return true;
    }
    return false;
}

bool condition_holds(const struct view *view, const struct condition *condition,
                     struct bindings *bindings)
{
    return !condition || can_hold(&(struct trial){view, NULL}, condition, bindings);
}

static struct figure_slots figures_in(const struct view *view, const struct command *command)
{
    return figure_slots_of(verb_of(view->rules, command)->kind.shape, &command->record);
}

static struct condition *bound_copy(const struct view *view, const struct condition *condition,
                                    const struct bindings *bindings)
{
    struct condition *copy = condition_new(condition->form);

    copy->term = condition->term;
    put_in_bound(figure_slots_of(view->rules->topic, &copy->term.record), bindings);
    for (guint i = 0; i < condition->parts->len; i++)
        g_ptr_array_add(copy->parts, bound_copy(view, part_of(condition, i), bindings));
    return copy;
}

void bind_act(const struct view *view, struct act *act, const struct bindings *bindings)
{
    for (guint i = 0; i < act->options->len; i++) {
        struct option *option = option_at(act, i);
        OWNED(condition) unbound = option->proviso;

        put_in_bound(figures_in(view, &option->command), bindings);
        option->proviso = unbound ? bound_copy(view, unbound, bindings) : NULL;
    }
}

/* The figure that an option names, else the one whose order it is, else the one in question. */
static figure_id agent_of(const struct view *view, const struct option *option,
                          const struct bindings *bindings)
{
    figure_id named = option->command.figure == ANYONE ? bindings->anyone : option->command.figure;

    if (!option->asks && verb_of(view->rules, &option->command)->impersonal)
        return NOBODY;
    if (named)
        return named;
    return bindings->self ? bindings->self : view->asked.figure;
}

/* "An enemy" that no condition has bound is left in, for the caller to try each. */
static struct command resolved_command(const struct view *view, const struct option *option,
                                       const struct bindings *bindings)
{
    struct command command = option->command;

    command.figure = agent_of(view, option, bindings);
    resolve(view, figures_in(view, &command), command.figure, bindings);
    replace(figures_in(view, &command), ANYONE, command.figure);
    return command;
}

struct command likely_command(const struct view *view, const struct option *option,
                              const struct bindings *bindings)
{
    struct command command = resolved_command(view, option, bindings);
    struct figure_slots figures = figures_in(view, &command);

    if (has_description(figures, AN_ENEMY))
        replace(figures, AN_ENEMY, best_enemy(view, command.figure, false, 0));
    return command;
}

bool is_due(const struct view *view, const struct option *option, const struct bindings *bindings)
{
    const struct decision_kind *decision = &view->rules->decisions[view->asked.decision.kind];
    struct command command = {.figure = agent_of(view, option, bindings),
                              .record.kind =
                                  option->asks ? decision->idle : option->command.record.kind};

    return command.record.kind != NO_VERB &&
           (verb_of(view->rules, &command)->answers & BIT(view->asked.decision.kind)) &&
           view->rules->due(view, &command);
}

static enum outcome try_command(const struct option *option, const struct choice *choice,
                                struct bindings bindings, struct chosen *chosen,
                                struct refusal *refusal)
{
    const struct view *view = choice->view;

    if (!is_resolved(figures_in(view, &chosen->given)))
        return SKIPPED;

    chosen->settled = chosen->given;

    bool possible = verb_of(view->rules, &chosen->given)->settle(choice, &chosen->settled, refusal);
    struct trial trial = {view, possible ? &chosen->settled : NULL};

    if (option->proviso && !can_hold(&trial, option->proviso, &bindings))
        return SKIPPED;
    return possible ? CHOSEN : REFUSED;
}

static enum outcome try_option(const struct option *option, const struct choice *choice,
                               struct bindings bindings, struct chosen *chosen,
                               struct refusal *refusal)
{
    const struct view *view = choice->view;

    if (option->asks)
        return condition_holds(view, option->proviso, &bindings) ? ASKS : SKIPPED;

    chosen->given = resolved_command(view, option, &bindings);
    if (!has_description(figures_in(view, &chosen->given), AN_ENEMY))
        return try_command(option, choice, bindings, chosen, refusal);

    enum outcome outcome = SKIPPED;
    figure_id agent = chosen->given.figure;
    for (guint64 tried = 0; (bindings.enemy = best_enemy(view, agent, false, tried));) {
        struct refusal why;
        enum outcome attempt;

        chosen->given = resolved_command(view, option, &bindings);
        attempt = try_command(option, choice, bindings, chosen, &why);
        if (attempt == CHOSEN)
            return CHOSEN;
        if (attempt == REFUSED && outcome == SKIPPED) {
            outcome = REFUSED;
            *refusal = why;
        }
        tried |= (guint64)1 << bindings.enemy;
    }
    return outcome;
}

enum outcome choose(const struct act *act, struct choice choice, const struct bindings *bindings,
                    int draw, struct chosen *chosen, struct refusal *refusal)
{
    enum outcome outcome = SKIPPED;
    gint64 shares = 0;

    choice.optional = act->optional;
    if (act->anyway)
        choice.thrifty = choice.startled = false;

    for (guint i = 0; i < act->options->len; i++) {
        const struct option *option = option_at(act, i);
        struct refusal why = {0};

        /* Options with odds share one draw between them. */
        bool drawn = option->out_of == 0 || (draw >= shares && draw < shares + share_of(option));
        shares += share_of(option);
        if (!drawn || !is_due(choice.view, option, bindings))
            continue;

        enum outcome attempt = try_option(option, &choice, *bindings, chosen, &why);
        if (attempt == CHOSEN || attempt == ASKS)
            return attempt;
        if (attempt == REFUSED && outcome == SKIPPED) {
            outcome = REFUSED;
            *refusal = why;
        }
        if (attempt == REFUSED && why.later)
            break;
    }
    return outcome;
}
