#include "orders/orders.h"

#include "idioms/failure.h"
#include "orders/canonical.h"
#include "orders/chat.h"
#include "orders/faults.h"
#include "orders/joining.h"
#include "orders/near_errand.h"
#include "orders/sense.h"

#include <string.h>

/* A mail being read. */
struct perusal {
    struct reader *reader;
    struct orders *orders;
    struct context context;
    int rule_count;
    size_t full_size; /* of the canonical text of its orders so far */
    int empty_block;  /* the reading of a "standing orders" that nothing has followed yet, or -1 */
};

struct line_reading *reading_at(const struct orders *orders, guint index)
{
    return &g_array_index(orders->readings, struct line_reading, index);
}

bool orders_have_errands(const struct orders *orders, enum errand first)
{
    for (enum errand errand = first; errand < ERRAND_COUNT; errand++) {
        if (orders->errands[errand])
            return true;
    }
    return false;
}

static void line_reading_clear(void *data)
{
    struct line_reading *reading = data;

    g_free(reading->typed);
    g_free(reading->read_as);
    g_free(reading->fault);
    g_free(reading->mended);
}

static void saying_clear(void *saying)
{
    g_free(((struct saying *)saying)->text);
}

static struct orders *orders_new(void)
{
    struct orders *orders = g_new(struct orders, 1);

    *orders = (struct orders){
        .readings = g_array_new(false, false, sizeof(struct line_reading)),
        .plan = order_list_new(),
        .rules = order_list_new(),
        .drops = g_array_new(false, false, sizeof(int)),
        .remarks = g_array_new(false, false, sizeof(struct saying)),
    };
    g_array_set_clear_func(orders->readings, line_reading_clear);
    g_array_set_clear_func(orders->remarks, saying_clear);
    return orders;
}

void orders_free(struct orders *orders)
{
    if (!orders)
        return;
    g_array_unref(orders->readings);
    g_ptr_array_unref(orders->plan);
    g_ptr_array_unref(orders->rules);
    g_array_unref(orders->drops);
    g_array_unref(orders->remarks);
    for (int i = 0; i < ERRAND_COUNT; i++)
        g_free(orders->errands[i]);
    g_free(orders);
}

/* Takes the text over. */
static void add_to_echo(GString *echo, char *text)
{
    g_string_append_printf(echo, "%s%s", echo->len > 0 ? "; " : "", text);
    g_free(text);
}

static bool is_reply(const struct view *view, const struct order *order)
{
    enum nature nature = view->rules->decisions[view->asked.decision.kind].nature;

    return is_asked(view) && (nature == REACTION || nature == ROUTINE) &&
           (order_answers(view->rules, order) & BIT(view->asked.decision.kind));
}

/*
 * An order is stored as its canonical text. A pack can have names that run into the words beside
 * them, and then it is better to refuse one order than to seal a game that cannot be opened.
 */
static char *echo_and_check(struct perusal *perusal, const struct order *order, bool is_rule,
                            GString *echo)
{
    struct reader *reader = perusal->reader;
    char *(*text_of)(const struct view *, const struct order *) = is_rule ? rule_text : plan_text;
    char *text = text_of(reader->view, order);
    OWNED(order) read_back = is_rule ? rule_from(reader, text) : plan_order_from(reader, text);
    g_autofree char *again = read_back ? text_of(reader->view, read_back) : NULL;
    char *fault = NULL;

    if (g_strcmp0(text, again) != 0)
        fault = g_strdup_printf(
            "Written out in full, as \"%s\", this could be read two ways. Put it in "
            "other words.",
            text);
    perusal->full_size += strlen(text);
    add_to_echo(echo, text);
    return fault;
}

/* An order is a reply only if all before it are. */
char *orders_add_to_plan(struct orders *orders, const struct view *view, struct order *order)
{
    const GPtrArray *plan = orders->plan;
    const struct order *before = plan->len > 0 ? plan->pdata[plan->len - 1] : NULL;
    struct figure_facts facts;

    g_ptr_array_add(orders->plan, order);
    order->reading = (int)orders->readings->len;
    order->reply = (!before || before->reply) && is_reply(view, order);

    char *fault = plan_order_fault(view, order);
    if (figure_facts(view, order->figure, &facts))
        order->fights = facts.fights;
    return fault;
}

/* Such an order is no part of the plan of the figure that was named last, to wait behind it. */
static bool is_seats_turn(const struct view *view, const struct order *order)
{
    const struct option *first = first_option(order);
    const struct verb *verb = verb_of(view->rules, &first->command);

    return !first->asks && verb->impersonal && (verb->answers & decisions_of(view->rules, TURN));
}

static char *take_plan(struct perusal *perusal, struct statement *statement, GString *echo)
{
    const struct view *view = perusal->reader->view;

    for (guint i = 0; i < statement->orders->len; i++) {
        struct order *order = g_steal_pointer(&statement->orders->pdata[i]);

        if (!order->figure && is_sequenced(view->rules, order) && !is_seats_turn(view, order))
            order->figure = statement->context.figure;

        char *fault = orders_add_to_plan(perusal->orders, view, order);
        if (!fault)
            fault = echo_and_check(perusal, order, false, echo);
        if (fault)
            return fault;
        if (order->figure && !statement->context.figure)
            statement->context.figure = order->figure;
    }
    return NULL;
}

static char *take_rule(struct perusal *perusal, struct statement *statement, GString *echo)
{
    struct order *rule = g_steal_pointer(&statement->orders->pdata[0]);

    g_ptr_array_add(perusal->orders->rules, rule);
    perusal->orders->resets |= statement->context.block == REPLACING_BLOCK;

    char *fault = rule_fault(perusal->reader->view, rule);
    return fault ? fault : echo_and_check(perusal, rule, true, echo);
}

static char *take_drops(struct perusal *perusal, const struct statement *statement, GString *echo)
{
    for (guint i = 0; i < statement->drops->len; i++) {
        int number = g_array_index(statement->drops, int, i);

        if (number > perusal->rule_count)
            return g_strdup_printf(
                "You have %d standing order%s of your own, so there is no rule %d.",
                perusal->rule_count, plural(perusal->rule_count), number);
        g_array_append_val(perusal->orders->drops, number);
        add_to_echo(echo, g_strdup_printf("standing orders drop %d", number));
    }
    return NULL;
}

static char *take_remark(struct perusal *perusal, seat_id hearer, const char *text, GString *echo)
{
    const struct view *view = perusal->reader->view;

    text += strspn(text, " :,");
    if (!*text)
        return g_strdup("Say what? Put the words after \"say\", on the same line.");
    if (hearer == UNKNOWN_HEARER)
        return g_strdup_printf("For one seat alone, give its number, as in \"say to %d: Truce?\". "
                               "For the whole table, leave \"to\" out.",
                               view->viewer % view->seat_count + 1);
    if (hearer > view->seat_count || hearer == view->viewer)
        return g_strdup_printf("You are seat %d of %d. Name another seat, or leave \"to\" out.",
                               view->viewer, view->seat_count);

    struct saying saying = {hearer, g_strdup(text)};
    g_array_append_val(perusal->orders->remarks, saying);
    add_to_echo(echo, hearer ? g_strdup_printf("say to seat %d: %s", hearer, text)
                             : g_strconcat("say ", text, NULL));
    return NULL;
}

/* A later setting overrules an earlier, but of two holidays or disputes neither may be lost. */
static char *take_errand(struct orders *orders, const struct errand_reading *reading,
                         const char *line, GString *echo)
{
    enum errand errand = reading->errand;
    g_autofree char *earlier = orders->errands[errand];
    char *subject = orders->errands[errand] = errand_subject(reading, line);

    add_to_echo(echo, errand_name(errand));
    if (errand >= ERRAND_AWAY && earlier && *earlier && *subject && !g_str_equal(earlier, subject))
        return g_strdup_printf(
            "I can take only one \"%s\" in a mail. Send the other in a mail of its own.",
            echo->str);
    if (*subject)
        g_string_append_printf(echo, " %s", subject);
    return NULL;
}

static void take_heading(const struct perusal *perusal, const struct statement *statement,
                         GString *echo)
{
    const struct context *context = &statement->context;
    bool dated = context->round != perusal->context.round;
    struct figure_facts facts;

    if (statement->opens_block)
        g_string_append(echo,
                        context->block == ADDING_BLOCK ? "standing orders add" : "standing orders");
    else if (dated)
        g_string_append_printf(echo, "round %d:", context->round);
    if (figure_facts(perusal->reader->view, context->figure, &facts) &&
        (!dated || context->figure != perusal->context.figure)) {
        const char *names[] = {
            [ALONE] = facts.name, [WITH_ITS_SQUAD] = facts.squad, [WITH_EVERYONE] = "everyone"};

        g_string_append_printf(echo, "%s%s:", dated ? " " : "", names[context->company]);
    }
}

static void take_request(struct orders *orders, enum statement_type type, GString *echo)
{
    const struct {
        bool *flag;
        const char *text;
    } requests[] = {
        [SAYS_RESET] = {&orders->resets, "standing orders reset"},
        [SAYS_CANCEL] = {&orders->cancels_plan, "cancel plan"},
        [SAYS_AUTO] = {&orders->automatic, "auto"},
        [SAYS_STATUS] = {&orders->asks_status, "status"},
        [SAYS_RESIGN] = {&orders->resigns, "resign"},
    };

    g_assert(requests[type].flag);
    *requests[type].flag = true;
    g_string_append(echo, requests[type].text);
}

static void classify(const struct statement *statement, struct line_reading *reading)
{
    enum statement_type type = statement->type;
    bool is_heading = type == SAYS_NOTHING && !statement->remark;
    bool gives_up =
        type == SAYS_RESIGN || (type == SAYS_ERRAND && statement->errand.errand == ERRAND_DECLINE);

    reading->moves = type == SAYS_PLAN || type == SAYS_AUTO || gives_up ||
                     (is_heading && !statement->opens_block);
    reading->amends = statement->opens_block || type == SAYS_RULE || type == SAYS_DROP ||
                      type == SAYS_RESET || type == SAYS_CANCEL;
}

static void take_statement(struct perusal *perusal, struct statement *statement,
                           struct line_reading *reading)
{
    GString *echo = g_string_new(NULL);

    if (statement->type == SAYS_PLAN)
        reading->fault = take_plan(perusal, statement, echo);
    else if (statement->type == SAYS_RULE)
        reading->fault = take_rule(perusal, statement, echo);
    else if (statement->type == SAYS_DROP)
        reading->fault = take_drops(perusal, statement, echo);
    else if (statement->type == SAYS_ERRAND)
        reading->fault = take_errand(perusal->orders, &statement->errand, reading->typed, echo);
    else if (statement->type != SAYS_NOTHING)
        take_request(perusal->orders, statement->type, echo);
    else if (!statement->remark)
        take_heading(perusal, statement, echo);

    if (statement->remark && !reading->fault)
        reading->fault =
            take_remark(perusal, statement->hearer, reading->typed + statement->remark, echo);
    reading->read_as = g_string_free(echo, reading->fault != NULL);
    classify(statement, reading);

    if (statement->type == SAYS_RULE || statement->type == SAYS_DROP ||
        statement->type == SAYS_RESET)
        perusal->empty_block = -1;
    else if (statement->opens_block && perusal->empty_block < 0)
        perusal->empty_block = (int)perusal->orders->readings->len;
    perusal->context = statement->context;
}

/* A pronoun in a line that names no figure means the one that is acting. */
static struct context context_for(const struct perusal *perusal)
{
    struct context context = perusal->context;
    const struct view *view = perusal->reader->view;

    context.assumed = context.block || !view ? NOBODY : obvious_figure(view);
    return context;
}

/* False if the line is chat. A word that is both a game's verb and half an errand is the game's. */
static bool find_fault(struct reader *reader, struct context context, struct line_reading *reading)
{
    bool is_one_word = word_count(reader) == 1;
    bool is_order = reader->view && is_meant_as_order(reader, context, reading->typed);

    if (diagnose_errand(reader, reading) && (reading->mended || !is_order || !is_one_word))
        return true;
    g_clear_pointer(&reading->fault, g_free);
    if (is_order)
        diagnose(reader, context, reading);
    return is_order;
}

static void take_reading(struct perusal *perusal, const GArray *lines, guint *next)
{
    struct reader *reader = perusal->reader;
    struct context context = context_for(perusal);
    int number = line_at(lines, *next)->number;
    struct joined joined = join_lines(reader, context, lines, next);
    OWNED(statement) statement = joined.statement;
    struct line_reading reading = {.line = number, .typed = joined.text};

    reader_load(reader, reading.typed);
    if (joined.is_cut_short)
        reading.fault = g_strdup_printf("Only orders can go beneath a condition, up to the limit "
                                        "of %d KiB. Put any \"say\" after them, not indented.",
                                        MAX_LINE_SIZE >> 10);
    else if (statement)
        take_statement(perusal, statement, &reading);
    else if (find_fault(reader, context, &reading))
        perusal->empty_block = -1;
    g_array_append_val(perusal->orders->readings, reading);
}

static bool fits_in_full(size_t size, GError **error)
{
    return size <= MAX_FULL_SIZE ||
           FAIL(error,
                "Written out in full, the plan and the standing orders are longer than the limit "
                "of %d KiB.",
                MAX_FULL_SIZE >> 10);
}

static bool is_within_limits(const struct perusal *perusal, GError **error)
{
    const struct orders *orders = perusal->orders;

    if (perusal->reader->patience == 0)
        return FAIL(error,
                    "By line %d I had tried %d million readings, which is the limit. Send shorter "
                    "orders, each on one line.",
                    reading_at(orders, orders->readings->len - 1)->line,
                    MAX_PHRASES_TRIED / 1000000);
    return orders_fit(orders->plan->len, orders->rules->len, error) &&
           fits_in_full(perusal->full_size, error);
}

struct orders *orders_read(const struct view *view, int rule_count, const char *text, size_t size,
                           GError **error)
{
    g_autoptr(GArray) lines = split_into_lines(text, size, error);
    OWNED(reader) reader = reader_new(view);
    OWNED(orders) orders = orders_new();
    struct perusal perusal = {reader, orders, .rule_count = rule_count, .empty_block = -1};

    if (!lines)
        return NULL;
    reader->patience = MAX_PHRASES_TRIED;
    for (guint next = 0, faults = 0; next < lines->len && faults < MAX_FAULTS;) {
        take_reading(&perusal, lines, &next);
        faults += reading_at(orders, orders->readings->len - 1)->fault != NULL;
        if (!is_within_limits(&perusal, error))
            return NULL;
    }
    if (perusal.empty_block >= 0 && !reading_at(orders, (guint)perusal.empty_block)->fault)
        reading_at(orders, (guint)perusal.empty_block)->fault = g_strdup(
            "No rules follow. \"status\" shows yours, and \"standing orders reset\" goes back "
            "to the defaults.");
    return g_steal_pointer(&orders);
}

bool orders_fit(guint plan_lines, guint standing_orders, GError **error)
{
    if (plan_lines > MAX_PLAN_LINES)
        return FAIL(error, "The plan is longer than the limit of %d orders.", MAX_PLAN_LINES);
    if (standing_orders > MAX_STANDING_ORDERS)
        return FAIL(error, "There are more standing orders than the limit of %d.",
                    MAX_STANDING_ORDERS);
    return true;
}

bool orders_fit_papers(const struct view *view, const GPtrArray *plan, const GPtrArray *standing,
                       GError **error)
{
    size_t size = 0;

    for (guint i = 0; i < plan->len + standing->len; i++) {
        g_autofree char *text = i < plan->len ? plan_text(view, plan->pdata[i])
                                              : rule_text(view, standing->pdata[i - plan->len]);

        size += strlen(text);
    }
    return orders_fit(plan->len, standing->len, error) && fits_in_full(size, error);
}

GPtrArray *orders_canonical(const struct view *view, const struct orders *orders)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);

    if (orders->cancels_plan)
        g_ptr_array_add(lines, g_strdup("cancel plan"));
    for (guint i = 0; i < orders->plan->len; i++)
        g_ptr_array_add(lines, plan_text(view, g_ptr_array_index(orders->plan, i)));
    if (orders->resets)
        g_ptr_array_add(lines, g_strdup("standing orders reset"));
    for (guint i = 0; i < orders->drops->len; i++)
        g_ptr_array_add(lines, g_strdup_printf("standing orders drop %d",
                                               g_array_index(orders->drops, int, i)));
    if (orders->rules->len > 0)
        g_ptr_array_add(lines, g_strdup("standing orders add"));
    for (guint i = 0; i < orders->rules->len; i++)
        g_ptr_array_add(lines, rule_text(view, g_ptr_array_index(orders->rules, i)));
    if (orders->automatic)
        g_ptr_array_add(lines, g_strdup("auto"));
    if (orders->resigns)
        g_ptr_array_add(lines, g_strdup("resign"));
    return lines;
}

char *orders_withhold(struct orders *orders, bool amendments)
{
    GString *lines = g_string_new(NULL);
    guint kept = 0;

    for (guint i = 0; i < orders->readings->len; i++) {
        struct line_reading reading = *reading_at(orders, i);

        if (reading.moves || (amendments && (reading.amends || reading.fault))) {
            g_string_append_printf(lines, "%s%s", lines->len > 0 ? "\n" : "", reading.typed);
        } else {
            *reading_at(orders, i) = *reading_at(orders, kept);
            *reading_at(orders, kept++) = reading;
        }
    }
    g_array_set_size(orders->readings, kept);

    g_ptr_array_set_size(orders->plan, 0);
    g_clear_pointer(&orders->errands[ERRAND_DECLINE], g_free);
    orders->automatic = orders->resigns = false;
    if (amendments) {
        g_ptr_array_set_size(orders->rules, 0);
        g_array_set_size(orders->drops, 0);
        orders->resets = orders->cancels_plan = false;
    }
    return g_string_free(lines, false);
}
