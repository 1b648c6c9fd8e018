#include "orders/grammar.h"

#include "orders/troupe.h"

#include <string.h>

#define PLEASANTRIES "please|pls|thanks|thank you|cheers"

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

static bool read_whole_name(struct reader *reader, const GArray *name)
{
    struct mark start = mark_of(reader);

    for (const struct lexeme *part = (const struct lexeme *)name->data; *part->word; part++) {
        if (!read_word(reader, (struct span){part->word, strlen(part->word)}))
            return back_to(reader, start);
    }
    return reader->at > start.at;
}

/*
 * Reads the name of a squad as its first member that has not fallen, or failing that its last. If
 * both sides have a squad of that name, it is the seat's own.
 */
static bool read_squad(struct reader *reader, figure_id *figure)
{
    struct mark start = mark_of(reader);
    struct mark end = start;
    const struct troupe *troupe = troupe_of(reader);
    bool own = false;

    skip_words(reader, "the|all|all the|my|all my");

    struct mark name = mark_of(reader);
    FOR_EACH_ROLE (member, troupe) {
        back_to(reader, name);
        if (!member->squad || (own && member->facts.seat != reader->view->viewer) ||
            !read_whole_name(reader, member->squad) ||
            g_ascii_isdigit(*word_at(reader, reader->at)))
            continue;
        *figure = member->figure;
        mention(reader, *figure, true);
        skip_words(reader, ":|,");
        end = mark_of(reader);
        own = member->facts.seat == reader->view->viewer;
        if (own && !member->facts.fallen)
            break;
    }
    back_to(reader, end);
    return end.at > start.at;
}

/* The same for all of the seat's figures. "Hello everyone:" is no heading. */
static bool read_everyone(struct reader *reader, figure_id *figure)
{
    static const char *const greetings[] = {"hi", "hello", "thanks", "cheers", NULL};
    const struct troupe *troupe = troupe_of(reader);

    if (reader->at > 0 && g_strv_contains(greetings, word_at(reader, reader->at - 1)))
        return false;
    FOR_EACH_ROLE (member, troupe) {
        if (member->facts.fallen || member->facts.seat != reader->view->viewer)
            continue;
        if (!skip_words(reader, "everyone|everybody|all my figures"))
            return false;
        *figure = member->figure;
        mention(reader, *figure, true);
        skip_words(reader, ":|,");
        return true;
    }
    return false;
}

static bool read_subject(struct reader *reader, struct context *context)
{
    if (read_squad(reader, &context->figure))
        context->company = WITH_ITS_SQUAD;
    else if (read_everyone(reader, &context->figure))
        context->company = WITH_EVERYONE;
    else if (read_label(reader, &context->figure))
        context->company = ALONE;
    else
        return false;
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
    if (!commanded && read_subject(reader, context) && !dated)
        read_round(reader, &context->round);
}

/* An order is for the figure that its first option names, and so are those that follow it. */
static void assign(const struct rule_set *rules, struct order *order, struct context *context)
{
    const struct option *first = first_option(order);

    if (first->command.figure) {
        context->figure = order->figure = first->command.figure;
        context->company = ALONE;
    }
    if (!first->asks && verb_of(rules, &first->command)->impersonal)
        order->figure = NOBODY;
}

/* Those that are left; or if only some of them have acted in the order's round, the rest. */
static guint64 members_ordered(const struct view *view, const struct context *context)
{
    struct figure_facts first, facts;
    guint64 left = (guint64)1 << context->figure;
    guint64 ready = 0;

    figure_facts(view, context->figure, &first);
    for (figure_id member = 1; member <= MAX_FIGURES; member++) {
        if (!figure_facts(view, member, &facts) || facts.fallen || facts.seat != first.seat ||
            (context->company != WITH_EVERYONE && g_strcmp0(facts.squad, first.squad) != 0))
            continue;
        left |= (guint64)1 << member;
        ready |= (guint64)(!facts.acted || context->round > view->round) << member;
    }
    return ready ? ready : left;
}

/* An order for several is read once for each, so that a pronoun means each in turn. */
static bool read_order(struct reader *reader, struct statement *statement)
{
    struct context *context = &statement->context;
    guint64 members =
        context->company ? members_ordered(reader->view, context) : (guint64)1 << context->figure;
    struct mark start = mark_of(reader);

    do {
        figure_id member = __builtin_ctzll(members);

        back_to(reader, start);
        if (context->company)
            mention(reader, member, true);

        struct order *order = read_plan_order(reader, member, context->round);
        if (!order)
            return false;
        assign(reader->view->rules, order, context);
        g_ptr_array_add(statement->orders, order);
        members &= members - 1;
        if (!order->figure)
            break;
    } while (members && context->company);
    return true;
}

/* "Say to Bob: ..." is meant for one hearer, and "say to be fair, ..." for the table. */
static bool sees_unnumbered_hearer(struct reader *reader)
{
    enum { LONGEST_HEARER = 3 }; /* words */

    if (sees_words(reader, "all|everyone|everybody|the table|be"))
        return false;
    for (int length = 1; length <= LONGEST_HEARER; length++) {
        if (g_str_equal(word_at(reader, reader->at + length), ":"))
            return true;
    }
    return sees_words(reader, "seat|player") ||
           strpbrk(word_at(reader, reader->at), G_CSET_DIGITS) ||
           g_unichar_isupper(g_utf8_get_char(reader->text + lexeme_at(reader, reader->at)->start));
}

static seat_id read_hearer(struct reader *reader)
{
    struct mark start = mark_of(reader);
    seat_id hearer = NOBODY;

    if (skip_words(reader, "to|to seat") && read_number(reader, 1, MAX_NUMBER, &hearer))
        return hearer;
    back_to(reader, start);
    if (skip_words(reader, "to") && !at_end(reader) && sees_unnumbered_hearer(reader))
        hearer = UNKNOWN_HEARER;
    back_to(reader, start);
    return hearer;
}

static bool read_remark(struct reader *reader, struct statement *statement)
{
    if (!read_words(reader, "say"))
        return false;
    statement->hearer = read_hearer(reader);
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
        if (!read_order(reader, statement))
            return false;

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

/* Outside a block, a standing order begins with "when" or "always", or has a habitual verb. */
static bool is_meant_to_stand(const struct view *view, const struct order *rule, bool in_block)
{
    const struct option *first = first_option(rule);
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
    bool in_block = skip_words(reader, "always") || statement->context.block != NO_BLOCK;
    OWNED(order) rule = read_rule(reader);

    if (!rule || !finishes(reader) || !(certain || is_meant_to_stand(reader->view, rule, in_block)))
        return back_to(reader, start);
    g_ptr_array_add(statement->orders, g_steal_pointer(&rule));
    statement->type = SAYS_RULE;
    return true;
}

/* Neither "1-3" nor "1.5" is a list of two numbers. */
static bool read_list_joint(struct reader *reader)
{
    const char *gap = reader->text + lexeme_at(reader, reader->at - 1)->end;

    return skip_words(reader, ",|;|and|, and") ||
           (g_ascii_isalnum(gap[strspn(gap, " #")]) && !at_end(reader));
}

static bool read_drops(struct reader *reader, struct statement *statement)
{
    struct mark end;
    int number = 0;

    reader->example = "standing orders drop 1, 2 and 3";
    skip_words(reader, "rule|standing order|number");
    do {
        if (!read_number(reader, 1, MAX_NUMBER, &number))
            return false;
        g_array_append_val(statement->drops, number);
        end = mark_of(reader);
        note_failure_here(reader);
        if (finishes(reader))
            break;
        back_to(reader, end);
    } while (read_list_joint(reader));

    /* Whoever drops one rule means to keep the others, so any that follow are added to them. */
    if (statement->context.block == REPLACING_BLOCK)
        statement->context.block = ADDING_BLOCK;
    statement->type = SAYS_DROP;
    return at_end(reader);
}

static bool read_errand_statement(struct reader *reader, struct statement *statement)
{
    if (!read_errand(reader, &statement->errand))
        return false;
    statement->type = SAYS_ERRAND;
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
    return read_errand_statement(reader, statement);
}

static void read_block_heading(struct reader *reader, struct statement *statement)
{
    struct context *context = &statement->context;

    if (read_words(reader, "standing orders|my standing orders")) {
        skip_words(reader, ":|,");
        statement->opens_block = true;
        *context = (struct context){.block = REPLACING_BLOCK, .begun = true};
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
    if (!reader->view)
        return read_errand_statement(reader, statement);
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

    struct context before = *context;
    read_headings(reader, context);
    if (at_end(reader)) {
        context->block = NO_BLOCK;
        return context->round != round || *word_at(reader, reader->at - 1) == ':';
    }
    if (sees_words(reader, "when|whenever"))
        return read_standing(reader, statement);

    bool read = read_remark(reader, statement) || read_plan(reader, statement);
    context->round = round; /* a round that begins a line of orders holds for that line alone */
    if (statement->type != SAYS_PLAN) {
        context->figure = before.figure;
        context->company = before.company;
    }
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
    statement->context.begun = true;
    return read_line(reader, statement) && !reader->impasse.too_deep ? g_steal_pointer(&statement)
                                                                     : NULL;
}

int reach_of(struct reader *reader, struct context context, const char *line)
{
    reader_load(reader, line);

    OWNED(statement) statement = read_statement(reader, context);
    return statement ? ALL_THE_WAY : reader->impasse.at;
}

struct order *plan_order_from(struct reader *reader, const char *text)
{
    struct context context = {0};

    reader_load(reader, text);
    read_headings(reader, &context);

    OWNED(order) order = read_plan_order(reader, context.figure, context.round);
    return at_end(reader) ? g_steal_pointer(&order) : NULL;
}

struct order *rule_from(struct reader *reader, const char *text)
{
    reader_load(reader, text);

    OWNED(order) rule = read_rule(reader);
    return at_end(reader) ? g_steal_pointer(&rule) : NULL;
}
