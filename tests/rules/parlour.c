#include "tests/rules/parlour.h"

#include "report/report.h"

static struct game *game;

struct game *the_game(void)
{
    return game;
}

const struct view *the_view(void)
{
    return &game->play->view;
}

static void check_invariants(void)
{
    const char *broken = the_view()->rules->broken(the_view());

    if (broken)
        fail_msg("%s", broken);
}

static void watch(G_GNUC_UNUSED const struct sitting *sitting, G_GNUC_UNUSED seat_id seat,
                  G_GNUC_UNUSED void *data)
{
    check_invariants();
}

void start_game(const struct game_terms *terms)
{
    g_autoptr(GError) error = NULL;

    game_free(game);
    game = game_start(terms, &error);
    if (game)
        game->watch = watch;
    else
        fail_msg("%s", error->message);
}

struct receipt mail(seat_id seat, const char *orders)
{
    g_autoptr(GError) error = NULL;
    struct receipt receipt = {0};

    if (!adjudicate(game, seat, orders, strlen(orders), &receipt, &error))
        fail_msg("\"%s\" was refused:\n%s", orders, error->message);
    check_invariants();
    return receipt;
}

const char *refusal_of(seat_id seat, const char *orders)
{
    g_autoptr(GError) error = NULL;
    struct receipt receipt;

    if (!adjudicate(game, seat, orders, strlen(orders), &receipt, &error))
        return g_intern_string(error->message);
    fail_msg("\"%s\" was accepted:\n%s", orders, echo_of(seat));
    return "";
}

seat_id waited_for(void)
{
    FOR_EACH_SEAT (seat, the_view()) {
        if (play_question(game->play, seat))
            return seat;
    }
    return NOBODY;
}

figure_id figure_named(const char *name)
{
    struct figure_facts facts;

    for (figure_id figure = 1; figure <= MAX_FIGURES; figure++) {
        if (figure_facts(the_view(), figure, &facts) && g_str_equal(facts.name, name))
            return figure;
    }
    fail_msg("nobody is called \"%s\"", name);
    return NOBODY;
}

static const char *joined(const GPtrArray *lines)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < lines->len; i++)
        g_string_append_printf(text, "%s%s", i > 0 ? "\n" : "", (char *)lines->pdata[i]);
    return g_intern_string(text->str);
}

static const char *listed(seat_id seat, GPtrArray *(*list)(const struct outlook *))
{
    OWNED(outlook) outlook = outlook_of(game, seat);
    g_autoptr(GPtrArray) lines = list(outlook);

    return joined(lines);
}

const char *plan_of(seat_id seat)
{
    return listed(seat, outlook_plan);
}

const char *standing_of(seat_id seat)
{
    return listed(seat, outlook_standing);
}

const char *warnings_of(seat_id seat)
{
    return listed(seat, outlook_warnings);
}

const char *echo_of(seat_id seat)
{
    return joined(game->seats[seat].papers->echo);
}

const char *firings_of(seat_id seat)
{
    return joined(game->seats[seat].papers->firings);
}

static const char *text_of(const struct story *story)
{
    g_autoptr(GPtrArray) blocks = g_ptr_array_new();

    for (guint i = 0; i < story->blocks->len; i++)
        g_ptr_array_add(blocks, g_array_index(story->blocks, struct block, i).text->str);
    return joined(blocks);
}

static const char *written_by(void (*write)(const struct view *, struct story *), seat_id seat)
{
    OWNED(outlook) outlook = outlook_of(game, seat);
    OWNED(story) story = story_new();

    write(&outlook->play->view, story);
    return text_of(story);
}

const char *request_of(seat_id seat)
{
    return written_by(the_view()->rules->words->request, seat);
}

const char *goals_of(seat_id seat)
{
    return written_by(the_view()->rules->words->introduce, seat);
}

const char *story_of(seat_id seat)
{
    OWNED(outlook) outlook = outlook_of(game, seat);
    OWNED(story) story = story_new();
    const GArray *events = outlook->papers->events;

    the_view()->rules->words->narrate(&outlook->play->view, (const struct record *)events->data,
                                      events->len, story);
    return text_of(story);
}

const char *position_of(seat_id seat)
{
    return written_by(the_view()->rules->words->describe, seat);
}

const char *report_to(seat_id seat)
{
    g_autofree char *text = report_text_for(game, seat, NULL);

    return g_intern_string(text);
}

int count_events(seat_id seat, int kind)
{
    const GArray *events = game->seats[seat].papers->events;
    int count = 0;

    for (guint i = 0; i < events->len; i++)
        count += g_array_index(events, struct record, i).kind == kind;
    return count;
}

const struct record *last_event(seat_id seat, int kind)
{
    const GArray *events = game->seats[seat].papers->events;

    for (guint i = events->len; i > 0; i--) {
        if (g_array_index(events, struct record, i - 1).kind == kind)
            return &g_array_index(events, struct record, i - 1);
    }
    fail_msg("seat %d has seen no \"%s\"", seat, the_view()->rules->events[kind].name);
    return NULL;
}

bool mentions(const char *text, const char *words, bool expected)
{
    bool found = strstr(text, words) != NULL;

    if (found != expected)
        print_error("\"%s\" is %s:\n%s\n", words, found ? "in" : "not in", text);
    return found;
}
