/* The game in the street: starting it, playing it and reading its papers. */
#include "tests/rules/smog/street.h"

#include "rules/smog/decisions.h"
#include "rules/smog/smog.h"

static struct game *game;

struct game *street_game(void)
{
    return game;
}

const struct view *street_view(void)
{
    return &game->play->view;
}

static void check_invariants(void)
{
    const char *broken = smog_rules.broken(street_view());

    if (broken)
        fail_msg("%s", broken);
}

static void watch(G_GNUC_UNUSED const struct sitting *sitting, G_GNUC_UNUSED seat_id seat,
                  G_GNUC_UNUSED void *data)
{
    check_invariants();
}

void new_game(const struct variant *variant)
{
    g_autoptr(GBytes) pack = fixture_pack(variant);
    g_autoptr(GError) error = NULL;
    struct game_terms terms = {.rules = &smog_rules,
                               .options = variant->options,
                               .pack_name = "the fixture",
                               .pack = pack,
                               .seed = variant->seed ? variant->seed : "street",
                               .player_count = fixture_seats(variant),
                               .players = NAMES("one@example.org", "two@example.org",
                                                "three@example.org", "four@example.org")};

    game_free(game);
    game = game_start(&terms, &error);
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
    FOR_EACH_SEAT (seat, street_view()) {
        if (play_question(game->play, seat))
            return seat;
    }
    return NOBODY;
}

figure_id next_to_act(void)
{
    const struct view *view = street_view();
    figure_id asked = play_question(game->play, waited_for())->figure;

    FOR_EACH_FIGURE (id, view) {
        const struct figure *figure = smog_figure(view, id);

        if (asked ? id == asked : figure->seat == waited_for() && !figure->acted && !figure->fallen)
            return id;
    }
    return NOBODY;
}

void finish_round(void)
{
    int round = street_view()->round;

    while (street_view()->round == round && !street_view()->over) {
        g_autofree char *orders =
            g_strdup_printf("%s: done", figure_name(street_view(), next_to_act()));

        mail(waited_for(), orders);
    }
}

figure_id figure_named(const char *name)
{
    FOR_EACH_FIGURE (figure, street_view()) {
        if (g_str_equal(figure_name(street_view(), figure), name))
            return figure;
    }
    fail_msg("nobody is called \"%s\"", name);
    return NOBODY;
}

const struct figure *figure_of(const char *name)
{
    return smog_figure(street_view(), figure_named(name));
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
    return written_by(smog_rules.words->request, seat);
}

const char *goals_of(seat_id seat)
{
    return written_by(smog_rules.words->introduce, seat);
}

const char *story_of(seat_id seat)
{
    OWNED(outlook) outlook = outlook_of(game, seat);
    OWNED(story) story = story_new();
    const GArray *events = outlook->papers->events;

    smog_rules.words->narrate(&outlook->play->view, (const struct record *)events->data,
                              events->len, story);
    return text_of(story);
}

bool mentions(const char *text, const char *words, bool expected)
{
    bool found = strstr(text, words) != NULL;

    if (found != expected)
        print_error("\"%s\" is %s:\n%s\n", words, found ? "in" : "not in", text);
    return found;
}
