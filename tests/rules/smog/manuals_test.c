/*
 * Plays every example in the manuals and in the verbs' help. An example is a block fenced as
 * "orders", or anything in backquotes. It must be played through in one of the `positions`, or be
 * part of one of the `carriers`, which must be; or else be listed in `not_orders`.
 */
#include "report/report.h"
#include "rules/smog/smog.h"
#include "tests/rules/smog/street.h"

static const char *const carriers[] = {
    "Honk: attack nearest enemy or attack weakest enemy or attack any enemy anyway",
    "Honk: attack Jack with High Attack / Low Parry",
    "Honk: move to g7 by h9 and then face north",
    "Honk: attack Jack unless Jack's life is at least 4 and not (Jack is engaged), else retreat",
    "Honk: if Honk's life is 4 or less or Jack's life is under 4: retreat, else attack Jack",
    "Ticklenott: if no enemy is alive: done, else move toward Jack",
    "Honk: done\nnext round\nHonk: done\nround 3: Honk: done",
    "Honk: attack Jack, then ask me",
    "standing orders add\nwhen an enemy moves and Ticklenott can fire at them: ambush",
    "when anyone is attacked and he would die: parry",
    "when Ticklenott is attacked and her life is 4: parry",
    "keep 1 marksmanship",
    "Honk: attack Jack if possible",
};

static const char *const not_orders[] = {"say TEXT",
                                         "o",
                                         "thirteen-strokes",
                                         "hunt",
                                         "trapped",
                                         "assault",
                                         "secret_leagues",
                                         "prestige_limit=250",
                                         "prestige_floor=200",
                                         "round_limit=6",
                                         "traitor=false",
                                         "Jack 2",
                                         NULL};

static const char honk_the_mage[] = "{name: Honk, actions: 5, ether: 2, life: 9, prestige: 70}";

enum { MOST_TURNS = 16 };

/* The fixture, with the landmark that the manuals name. */
static void street(const char *places)
{
    scene(places);

    struct pack *pack = street_game()->content;
    g_strlcpy(pack->maps[0].landmarks[1].name, "the market", NAME_SIZE);
}

static void deploying(void)
{
    new_game(VARIANT(0));
}

static void deploying_in_corners(void)
{
    new_game(VARIANT(.scenario = "corners: 0"));
}

static void placing(void)
{
    deploying();
    mail(1, "Honk: prepare");
}

static void in_the_open(void)
{
    street("Honk g8, Ticklenott f8, Jack g5, Piotr e5");
    deal(1, "High Attack", "Low Attack", "Fire, range 5", "Elixir of the Faeries", "Perfect Attack",
         "Dodge");
    deal(2, "Deadly Curls of Smog");
    mail(1, "when Honk is shot at: dodge\nwhen Ticklenott is shot at: dodge");
}

static void acting(void)
{
    in_the_open();
    mail(1, "Honk: move to g7, then ask me");
}

static void a_step_away(void)
{
    in_the_open();
    put("Jack g6");
}

static void with_a_named_card(void)
{
    scene_with(VARIANT(.cards = "{copies: 20, action: High Attack, reaction: Low Parry}"),
               "Honk g8, Jack g5");
    deal(1, "Low Parry");
}

static void near_the_corner(void)
{
    in_the_open();
    put("Honk f6");
}

static void in_a_fight(void)
{
    a_step_away();
    put("Honk g7");
    set_fighting("Honk", "Jack");
}

static void two_against_one(void)
{
    in_a_fight();
    put("Ticklenott f6");
    set_fighting("Ticklenott", "Jack");
}

static void the_rivals_turn(void)
{
    in_the_open();
    deal(2, "Deadly Curls of Smog", "2 High Attack");
    set_lead(2);
}

static void with_ether_to_spare(void)
{
    in_the_open();
    deal(1, "2 Distortion");
}

static void laden(void)
{
    in_the_open();
    set_life("Honk", 3);
    lay_on("Honk", "Elixir of the Faeries", 1);
    lay_on("Honk", "Queen of Hearts' Ring", 1);
}

static void with_a_jammed_gun(void)
{
    in_the_open();
    lay_on("Ticklenott", "Malfunction", 1);
}

static void with_an_empty_gun(void)
{
    in_the_open();
    lay_on("Ticklenott", "Empty!", 1);
}

static void following_up(void)
{
    in_a_fight();
    mail(1, "when anyone must follow up: ask me\nHonk: attack Jack with Perfect Attack");
}

static void attacked(void)
{
    street("Ticklenott e5, Jack f5");
    deal(1, "Low Riposte", "Low Parry", "High Counter-attack", "High Enraged Riposte",
         "Defensive Fire");
    deal(2, "Low Attack");
    mail(1, "when anyone is attacked: ask me");
    set_lead(2);
    mail(2, "Jack: attack Ticklenott");
}

static void honk_attacked(void)
{
    in_a_fight();
    deal(1, "Low Parry");
    deal(2, "Low Attack");
    mail(1, "when anyone is attacked: ask me");
    set_lead(2);
    mail(2, "Jack: attack Honk");
}

static void shot_at(void)
{
    in_the_open();
    deal(2, "Dodge");
    mail(2, "when anyone is shot at: ask me");
    mail(1, "Ticklenott: fire at Piotr");
}

static void corroding(void)
{
    in_the_open();
    mail(2, "when anyone is corroding: ask me");
    mail(1, "Ticklenott: fire at Piotr\nHonk: done");
    mail(2, "Jack: done\nPiotr: done");
}

static void lying_in_wait(void)
{
    in_the_open();
    deal(1, "Ambushed Fire");
    mail(1, "when an enemy moves: ask me");
    set_lead(2);
    mail(2, "when anyone has been ambushed: ask me\nJack: move to j7");
}

static void ambushed(void)
{
    lying_in_wait();
    mail(1, "ambush");
}

static void under_a_spell(void)
{
    scene_with(VARIANT(.characters = honk_the_mage), "Honk e5, Piotr h5");
    deal(1, "Objection");
    deal(2, "Deadly Curls of Smog");
    mail(1, "when an enemy casts: ask me");
    set_lead(2);
    mail(2, "Piotr: cast Deadly Curls on Honk");
}

static void mustering(void)
{
    new_game(VARIANT(.options = NAMES("secret-leagues")));
}

static void betrayed(void)
{
    new_game(VARIANT(.leagues = {"Honk"}, .options = NAMES("traitor")));
    mail(1, "when I may pick a traitor: ask me\nHonk: deploy");
    mail(2, "when I am betrayed: ask me\nJack: deploy\nPiotr: deploy");
}

static void tempting(void)
{
    betrayed();
    mail(2, "offer Jack and Piotr");
}

static void with_effects_to_order(void)
{
    scene_with(VARIANT(.characters = honk_the_mage), "Honk g8, Ticklenott f8, Jack g5");
    deal(1, "Fire, range 5", "Opiate Torpor");
    mail(1, "when my effects end: ask me\nTicklenott: fire at Jack\nHonk: cast Torpor on Jack");
    mail(2, "Jack: done\nPiotr: done");
}

static void (*const positions[])(void) = {
    in_the_open,
    acting,
    a_step_away,
    near_the_corner,
    with_a_named_card,
    in_a_fight,
    two_against_one,
    the_rivals_turn,
    with_ether_to_spare,
    laden,
    with_a_jammed_gun,
    with_an_empty_gun,
    following_up,
    attacked,
    honk_attacked,
    shot_at,
    corroding,
    lying_in_wait,
    ambushed,
    under_a_spell,
    deploying,
    deploying_in_corners,
    placing,
    mustering,
    betrayed,
    tempting,
    with_effects_to_order,
};

enum fate { NOT_TAKEN, TAKEN, PLANNED };

/* As an office takes a mail: with its errands. A line that is passed over as chat refuses it. */
static enum fate post(seat_id seat, const char *text)
{
    OWNED(outlook) outlook = outlook_of(street_game(), seat);
    OWNED(orders) orders = orders_for(outlook, text, strlen(text), NULL);
    struct receipt receipt;

    for (guint i = 0; orders && i < orders->readings->len; i++)
        if (!reading_at(orders, i)->read_as)
            return NOT_TAKEN;
    if (!orders || !adjudicate_read_orders(street_game(), outlook, orders, &receipt, NULL))
        return NOT_TAKEN;
    return orders->plan->len > 0 ? PLANNED : TAKEN;
}

/* Figures that have no orders do nothing, until the seat's plan has run out with none dropped. */
static bool is_carried_out(seat_id seat)
{
    for (int turn = 0; turn < MOST_TURNS && !strstr(echo_of(seat), "Dropped"); turn++) {
        if (!*plan_of(seat))
            return strstr(echo_of(seat), turn == 0 ? "Done as" : "was in your plan.\nDone as");

        const char *name = figure_name(street_view(), next_to_act());
        g_autofree char *idle =
            g_strconcat(name, street_view()->round ? ": done" : ": deploy", NULL);
        bool would_replace = waited_for() == seat && strstr(plan_of(seat), name);
        if (would_replace || post(waited_for(), idle) == NOT_TAKEN)
            return false;
    }
    return false;
}

/* Takes out those that can be played here. */
static void play_in(void position(void), GPtrArray *examples)
{
    position();
    for (seat_id seat = 1; seat <= 2; seat++) {
        for (guint i = examples->len; i-- > 0;) {
            enum fate fate = post(seat, examples->pdata[i]);

            if (fate == NOT_TAKEN)
                continue;
            if (!*warnings_of(seat) && (fate == TAKEN || is_carried_out(seat)))
                g_ptr_array_remove_index(examples, i);
            position();
        }
    }
}

static void play_everywhere(GPtrArray *examples)
{
    for (size_t i = 0; i < G_N_ELEMENTS(positions) && examples->len > 0; i++)
        play_in(positions[i], examples);
}

static bool is_carried(const char *example)
{
    g_autofree char *escaped = g_regex_escape_string(example, -1);
    g_autofree char *pattern = g_strconcat("\\b", escaped, "\\b", NULL);

    for (size_t i = 0; i < G_N_ELEMENTS(carriers); i++)
        if (g_regex_match_simple(pattern, carriers[i], 0, 0))
            return true;
    return false;
}

static void assert_all_are_played(GPtrArray *examples)
{
    assert_true(examples->len > 0);
    play_everywhere(examples);
    for (guint i = 0; i < examples->len; i++)
        print_error("No position fits: %s\n", (const char *)examples->pdata[i]);
    assert_int_equal(examples->len, 0);
}

static const char *page_at(const char *path)
{
    g_autofree char *page = NULL;

    assert_true(g_file_get_contents(path, &page, NULL, NULL));
    return g_intern_string(page);
}

static bool needs_playing(const char *span)
{
    return g_ascii_isalnum(*span) && !g_str_has_prefix(span, "pennypost ") &&
           !g_strv_contains(not_orders, span) && !is_carried(span);
}

static void assert_page_is_played(const char *path)
{
    g_autoptr(GPtrArray) examples = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) parts = g_strsplit(page_at(path), "```", 0);

    for (guint i = 0; parts[i]; i++) {
        g_auto(GStrv) spans = g_strsplit(parts[i], "`", 0);
        bool fenced = i % 2 == 1;

        if (fenced && g_str_has_prefix(parts[i], "orders"))
            g_ptr_array_add(examples, g_strdup(strchr(parts[i], '\n') + 1));
        for (guint j = 1; !fenced && j < g_strv_length(spans); j += 2)
            if (needs_playing(g_strdelimit(spans[j], "\n", ' ')))
                g_ptr_array_add(examples, g_strdup(spans[j]));
    }
    assert_all_are_played(examples);
}

STORY(the_guides_examples_are_played)
{
    assert_page_is_played("docs/guide.md");
    assert_page_is_played("docs/smog-in-brief.md");
}

STORY(the_references_examples_are_played)
{
    assert_page_is_played("docs/orders.md");
    assert_page_is_played("docs/smog.md");
}

STORY(each_verbs_example_and_each_carrier_is_played)
{
    g_autoptr(GPtrArray) examples = g_ptr_array_new_with_free_func(g_free);

    for (const struct verb *verb = smog_rules.verbs; verb->kind.name; verb++)
        if (verb->help)
            g_ptr_array_add(examples, g_strndup(verb->help, strcspn(verb->help, "\n")));
    for (size_t i = 0; i < G_N_ELEMENTS(carriers); i++)
        g_ptr_array_add(examples, g_strdup(carriers[i]));
    assert_all_are_played(examples);
}

STORY(a_bad_example_fits_no_position)
{
    static const char *const bad[] = {
        "Lovely weather",
        "Honk: attack Jack\nLovely weather",
        "Honk: attack Jack hihg",
        "Honk: fire at Jack",
        "Honk: done\nnext round\nHonk: disengage",
        "when Honk is shot at: parry",
    };
    g_autoptr(GPtrArray) examples = g_ptr_array_new();

    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
        g_ptr_array_add(examples, (void *)bad[i]);
    play_in(in_the_open, examples);
    assert_int_equal(examples->len, G_N_ELEMENTS(bad));
}

/* The block that a section of the guide quotes from a letter. */
static void assert_quoted(const char *heading, const char *letter)
{
    const char *guide = page_at("docs/guide.md");
    const char *start = strchr(strstr(strstr(guide, heading), "```letter"), '\n') + 1;
    g_autofree char *quoted = g_strndup(start, (size_t)(strstr(start, "\n```") - start));

    assert_has(letter, quoted);
}

STORY(the_guide_quotes_what_letters_really_say)
{
    scene_with(VARIANT(.map = ". . . . . .\n"
                              "     ###o#\n"
                              ". . .#. .#.\n"
                              "     #   #\n"
                              ". . ./. .#.\n"
                              "     #####\n"
                              ". . . . . .\n\n"
                              ". . . . . .\n\n"
                              ". . . . . .\n"),
               "Honk b3, Ticklenott a6, Jack d3, Piotr f1");
    deal(1, "High Attack", "Low Parry");
    deal(2, "Low Counter-attack");

    g_autofree char *before = report_text_for(street_game(), 1, NULL);
    assert_quoted("## The map", before);
    assert_quoted("## Mistakes", refusal_of(1, "Honk: attack Jack hihg"));

    mail(1, "Honk: attack Jack");
    g_autofree char *after = report_text_for(street_game(), 1, NULL);
    assert_quoted("## A fight", after);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_guides_examples_are_played),
        cmocka_unit_test(the_references_examples_are_played),
        cmocka_unit_test(each_verbs_example_and_each_carrier_is_played),
        cmocka_unit_test(a_bad_example_fits_no_position),
        cmocka_unit_test(the_guide_quotes_what_letters_really_say),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
