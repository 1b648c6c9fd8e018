#include "orders/grammar.h"

#define PLEASANTRIES "please|pls|thanks|thank you|cheers"
#define THEN ",|;|.|then|and|and then|, then|; then|. then|, and|, and then"
#define ELSE \
    "else|, else|; else|. else|or else|, or else|otherwise|, otherwise|; otherwise|. otherwise"

enum { MAX_ODDS = 100 };

bool read_command(struct reader *reader, struct command *command)
{
    const struct verb *verbs = reader->view->rules->verbs;
    const struct mark start = mark_of(reader);
    struct mark farthest = start;

    for (int verb = 0; verbs[verb].phrase; verb++) {
        struct utterance utterance;

        reader->example = verbs[verb].help;
        if (read_phrase(reader, verbs[verb].phrase, verbs[verb].kind.shape, NOBODY, &utterance) &&
            reader->at > farthest.at) {
            farthest = mark_of(reader);
            *command = (struct command){utterance.self, utterance.record};
            command->record.kind = verb;
        }
        back_to(reader, start);
    }
    reader->example = NULL;
    back_to(reader, farthest);
    return farthest.at > start.at;
}

/* "Honk:", "Honk," or the "Honk" of "Honk attacks". */
static bool read_label(struct reader *reader, figure_id *figure)
{
    if (!read_value(reader, &own_figure_domain, true, figure))
        return false;
    while (skip_words(reader, ":|,|will|should|to|please"))
        continue;
    return true;
}

static void read_odds(struct reader *reader, struct option *option)
{
    struct mark start = mark_of(reader);
    int odds = 0;
    int out_of = MAX_ODDS;

    if (g_ascii_isdigit(*word_at(reader, reader->at)) && read_number(reader, 1, MAX_ODDS, &odds) &&
        (skip_words(reader, "%|per cent|percent") ||
         (read_words(reader, "in|times in|/|out of") &&
          read_number(reader, odds, MAX_ODDS, &out_of)))) {
        option->odds = odds;
        option->out_of = out_of;
    } else {
        back_to(reader, start);
    }
}

/* An "if" after a command is its proviso, unless it goes on to say what to do. */
static void read_proviso(struct reader *reader, struct option *option)
{
    struct mark start = mark_of(reader);
    bool after_comma = skip_words(reader, ",");
    bool denied = read_words(reader, "unless");

    if (denied || read_words(reader, "if|only if")) {
        /* In "Honk: attack Jack if he is wounded", either could be meant. */
        reader->mentions.in_doubt = reader->mentions.object != NOBODY;
        reader->in_proviso = true;
        option->proviso = read_condition(reader, denied);
        reader->in_proviso = reader->mentions.in_doubt = false;
    }
    if (option->proviso && (sees_words(reader, ":") ||
                            (after_comma && !at_end(reader) && !sees_words(reader, "or|" ELSE))))
        g_clear_pointer(&option->proviso, condition_release);
    if (!option->proviso)
        back_to(reader, start);
}

static bool read_option(struct reader *reader, struct act *act)
{
    struct mark start = mark_of(reader);
    struct option option = {0};
    figure_id label = NOBODY;

    if (!read_command(reader, &option.command)) {
        bool labelled = read_label(reader, &label);

        option.asks = read_words(reader, "ask me");
        if (!option.asks && !(labelled && read_command(reader, &option.command)))
            return back_to(reader, start);
    }
    if (!option.command.figure)
        option.command.figure = label;

    read_odds(reader, &option);
    act->anyway |= read_words(reader, "anyway|, anyway");
    read_proviso(reader, &option);
    act->anyway |= read_words(reader, "anyway|, anyway");
    g_array_append_val(act->options, option);
    return true;
}

/* In the branch of an "if", "else" begins the other branch, unless it ends a run of odds. */
static const char *joint_after(const struct option *option, bool in_branch)
{
    if (option->out_of > 0)
        return "or|, or|,|else|, else|otherwise|, otherwise";
    return in_branch ? "or|, or" : "or|, or|" ELSE;
}

static struct act *read_act(struct reader *reader, bool in_branch)
{
    OWNED(act) act = act_new();
    struct mark end = mark_of(reader);

    while (read_option(reader, act)) {
        end = mark_of(reader);
        if (!read_words(reader, joint_after(option_at(act, act->options->len - 1), in_branch)))
            break;
    }
    back_to(reader, end);
    return act->options->len > 0 ? g_steal_pointer(&act) : NULL;
}

static bool read_branch(struct reader *reader, GPtrArray *acts)
{
    struct mark end = mark_of(reader);

    do {
        struct act *act = read_act(reader, true);

        if (!act)
            break;
        g_ptr_array_add(acts, act);
        end = mark_of(reader);
    } while (read_words(reader, THEN));
    back_to(reader, end);
    return acts->len > 0;
}

/* Reads "if ...:", if that comes next. False if it begins, but is not right. */
static bool read_premise(struct reader *reader, const char *conjunctions, struct order *order)
{
    bool colon_optional = sees_words(reader, "when|whenever"); /* an "if" could be a proviso */
    bool denied = read_words(reader, "unless");

    if (!denied && !read_words(reader, conjunctions))
        return true;
    order->condition = read_condition(reader, denied);
    if (!order->condition)
        return false;
    return read_words(reader, ":|,|then|, then|: then|= >|>") ||
           (colon_optional && !at_end(reader));
}

static struct order *read_rule(struct reader *reader)
{
    OWNED(order) rule = order_new(NOBODY, 0);
    struct act *act =
        read_premise(reader, "when|whenever|if", rule) ? read_act(reader, false) : NULL;

    if (!act)
        return NULL;
    g_ptr_array_add(rule->acts, act);
    return g_steal_pointer(&rule);
}

static bool read_round(struct reader *reader, int *round)
{
    struct mark start = mark_of(reader);

    if (read_words(reader, "next round|next turn"))
        *round = MAX(*round, reader->view->round) + 1;
    else if (!read_words(reader, "round|in round") || !read_number(reader, 1, MAX_NUMBER, round))
        return back_to(reader, start);
    skip_words(reader, ":|,");
    return true;
}

/* Reads a round and a figure in either order, if the line has them here. */
static void read_headings(struct reader *reader, struct context *context)
{
    bool dated = read_round(reader, &context->round);
    struct mark start = mark_of(reader);
    struct command command;

    /* A figure's name may begin like a verb, and then the verb has it. */
    bool commanded = read_command(reader, &command) && !sees_words(reader, ":");
    back_to(reader, start);
    if (!commanded && read_label(reader, &context->figure) && !dated)
        read_round(reader, &context->round);
}

static struct order *read_plan_order(struct reader *reader, const struct context *context)
{
    OWNED(order) order = order_new(context->figure, context->round);

    if (!read_premise(reader, "if", order))
        return NULL;
    if (!order->condition) {
        struct act *act = read_act(reader, false);

        if (act)
            g_ptr_array_add(order->acts, act);
    } else if (read_branch(reader, order->acts) && read_words(reader, ELSE)) {
        skip_words(reader, ":|,");
        if (!read_branch(reader, order->otherwise))
            return NULL;
    }
    return order->acts->len > 0 ? g_steal_pointer(&order) : NULL;
}

/* An order is for the figure that its first option names, and so are those that follow it. */
static void assign(const struct rule_set *rules, struct order *order, struct context *context)
{
    const struct option *first = option_at(act_at(order->acts, 0), 0);

    if (first->command.figure)
        context->figure = order->figure = first->command.figure;
    if (!first->asks && verb_of(rules, &first->command)->impersonal)
        order->figure = NOBODY;
}

static bool read_remark(struct reader *reader, struct statement *statement)
{
    if (!read_words(reader, "say"))
        return false;

    struct mark start = mark_of(reader);
    if (!skip_words(reader, "to|to seat") ||
        !read_number(reader, 1, MAX_NUMBER, &statement->hearer))
        back_to(reader, start);
    statement->remark = lexeme_at(reader, reader->at - 1)->end;
    reader->at = word_count(reader);
    return true;
}

static bool finishes(struct reader *reader)
{
    while (skip_words(reader, ",|;|.|" PLEASANTRIES))
        continue;
    return at_end(reader);
}

static bool read_plan(struct reader *reader, struct statement *statement)
{
    struct context *context = &statement->context;

    for (;;) {
        struct order *order = read_plan_order(reader, context);

        if (!order)
            return false;
        assign(reader->view->rules, order, context);
        g_ptr_array_add(statement->orders, order);

        bool goes_on = read_words(reader, THEN);
        if (finishes(reader) || read_remark(reader, statement))
            break;
        if (!goes_on)
            return false;
        read_headings(reader, context);
    }
    context->block = NO_BLOCK;
    statement->type = SAYS_PLAN;
    return true;
}

/* Outside a block, a standing order begins with "when", or has a verb that always makes one. */
static bool is_meant_to_stand(const struct view *view, const struct order *rule, bool in_block)
{
    const struct option *first = option_at(act_at(rule->acts, 0), 0);
    const struct rule_set *rules = view->rules;

    if (in_block)
        return is_ask_me(rule) || is_reserve(rules, rule) ||
               (!first->command.figure &&
                (order_answers(rules, rule) & ~decisions_of(rules, TURN)));
    return !first->asks && verb_of(rules, &first->command)->habitual &&
           !(is_asked(view) && (order_answers(rules, rule) & BIT(view->asked.decision.kind)));
}

static bool read_standing(struct reader *reader, struct statement *statement)
{
    struct mark start = mark_of(reader);
    bool certain = statement->opens_block || sees_words(reader, "when|whenever");
    OWNED(order) rule = read_rule(reader);

    if (!rule || !finishes(reader) ||
        !(certain || is_meant_to_stand(reader->view, rule, statement->context.block != NO_BLOCK)))
        return back_to(reader, start);
    g_ptr_array_add(statement->orders, g_steal_pointer(&rule));
    statement->type = SAYS_RULE;
    return true;
}

static bool read_drops(struct reader *reader, struct statement *statement)
{
    int number = 0;

    skip_words(reader, "rule|standing order|number");
    do {
        if (!read_number(reader, 1, MAX_NUMBER, &number))
            return false;
        g_array_append_val(statement->drops, number);
        skip_words(reader, ",|and|, and");
    } while (!finishes(reader));
    statement->type = SAYS_DROP;
    return true;
}

static bool read_general(struct reader *reader, struct statement *statement)
{
    static const struct {
        const char *words;
        enum statement_type type;
    } generals[] = {
        {"auto", SAYS_AUTO},
        {"status", SAYS_STATUS},

        {"resign|i resign", SAYS_RESIGN},
        {"cancel plan|cancel my plan|cancel the plan", SAYS_CANCEL},
        {"reset|reset standing orders|reset my standing orders", SAYS_RESET},
    };
    struct mark start = mark_of(reader);

    for (size_t i = 0; i < G_N_ELEMENTS(generals); i++) {
        if (read_words(reader, generals[i].words) && finishes(reader)) {
            statement->type = generals[i].type;
            return true;
        }
        back_to(reader, start);
    }
    if (!read_errand(reader, &statement->errand, &statement->about))
        return false;
    statement->type = SAYS_ERRAND;
    return true;
}

static void read_block_heading(struct reader *reader, struct statement *statement)
{
    struct context *context = &statement->context;

    if (read_words(reader, "standing orders|my standing orders")) {
        skip_words(reader, ":|,");
        statement->opens_block = true;
        *context = (struct context){.block = REPLACING_BLOCK};
    }
    if ((context->block && read_words(reader, "add")) ||
        skip_words(reader, "add standing orders|add rule")) {
        skip_words(reader, ":|,");
        statement->opens_block = true;
        context->block = ADDING_BLOCK;
    }
}

void skip_preamble(struct reader *reader)
{
    struct mark start = mark_of(reader);

    skip_words(reader, "(|rule");
    if (g_ascii_isdigit(*word_at(reader, reader->at))) {
        reader->at++;
        skip_words(reader, ".|)|:");
    } else {
        back_to(reader, start);
    }
    while (skip_words(reader, ",|hi|hello|ok|okay|first|now|then|and|also|finally|" PLEASANTRIES))
        continue;
}

static bool read_line(struct reader *reader, struct statement *statement)
{
    struct context *context = &statement->context;
    int round = context->round;

    skip_preamble(reader);
    if (at_end(reader))
        return false;
    read_block_heading(reader, statement);
    if (statement->opens_block && finishes(reader))
        return true;
    if (read_words(reader, "drop"))
        return read_drops(reader, statement);
    if (read_remark(reader, statement) || read_general(reader, statement))
        return true;

    /* A standing order is about no figure in particular, unless its own line names one. */
    if (!sees_words(reader, "when|whenever") && (context->figure || context->assumed))
        mention(reader, context->figure ? context->figure : context->assumed, true);
    if (read_standing(reader, statement))
        return true;
    if (statement->opens_block)
        return false;

    figure_id figure = context->figure;
    read_headings(reader, context);
    if (at_end(reader)) {
        context->block = NO_BLOCK;
        return context->round != round || *word_at(reader, reader->at - 1) == ':';
    }
    if (sees_words(reader, "when|whenever"))
        return read_standing(reader, statement);

    bool read = read_remark(reader, statement) || read_plan(reader, statement);
    context->round = round; /* a round that begins a line of orders holds for that line alone */
    if (statement->type != SAYS_PLAN)
        context->figure = figure;
    return read;
}

void statement_free(struct statement *statement)
{
    if (!statement)
        return;
    g_ptr_array_unref(statement->orders);
    g_array_unref(statement->drops);
    g_free(statement);
}

struct statement *read_statement(struct reader *reader, struct context context)
{
    OWNED(statement) statement = g_new(struct statement, 1);

    *statement = (struct statement){.orders = order_list_new(),
                                    .drops = g_array_new(false, false, sizeof(int)),
                                    .context = context};
    return read_line(reader, statement) && !reader->impasse.too_deep ? g_steal_pointer(&statement)
                                                                     : NULL;
}

struct order *plan_order_from(struct reader *reader, const char *text)
{
    struct context context = {0};

    reader_load(reader, text);
    read_headings(reader, &context);

    OWNED(order) order = read_plan_order(reader, &context);
    return at_end(reader) ? g_steal_pointer(&order) : NULL;
}

struct order *rule_from(struct reader *reader, const char *text)
{
    reader_load(reader, text);

    OWNED(order) rule = read_rule(reader);
    return at_end(reader) ? g_steal_pointer(&rule) : NULL;
}
