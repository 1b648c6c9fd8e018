#include "rules/smog/content.h"
#include "rules/smog/smog.h"
#include "umpire/game.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

static const struct pack_format format = {&smog_pack_shape, smog_prepare_pack};

static const char house_yaml[] = {
#include "rules/smog/house.inc"
};

static struct view house;

static int read_house_pack(void **state G_GNUC_UNUSED)
{
    g_autoptr(GError) error = NULL;
    house.content = pack_from_yaml(&format, "house.yaml", house_yaml, sizeof house_yaml, &error);
    if (error)
        print_error("%s\n", error->message);
    return house.content ? 0 : -1;
}

static int free_house_pack(void **state G_GNUC_UNUSED)
{
    g_free((void *)house.content);
    return 0;
}

static int value_named(const struct domain *domain, const struct view *view, const char *name)
{
    for (int value = 0; value <= domain->most; value++)
        if (g_strcmp0(domain->name(view, value), name) == 0)
            return value;
    return 0;
}

static int copies_of(const char *name)
{
    card_pick pick = value_named(&smog_picks, &house, name);
    int copies = 0;
    for (card_id card = 1; pick && card <= MAX_CARDS; card++)
        if (smog_fits(&house, card, pick))
            copies += smog_card(&house, card)->copies;
    return copies;
}

static const struct character *character(const char *name)
{
    const struct pack *pack = smog_pack(&house);
    for (int i = 0; i < pack->character_count; i++)
        if (strcmp(pack->characters[i].name, name) == 0)
            return &pack->characters[i];
    fail_msg("no character is called %s", name);
    return &pack->characters[0];
}

static void the_house_decks_hold_36_26_and_26_cards(void **state G_GNUC_UNUSED)
{
    int sizes[ETHER + 1] = {0};
    for (card_id card = 1; card <= MAX_CARDS; card++)
        sizes[smog_card(&house, card)->deck] += smog_card(&house, card)->copies;

    assert_int_equal(sizes[COMBAT], 36);
    assert_int_equal(sizes[MARKSMANSHIP], 26);
    assert_int_equal(sizes[ETHER], 26);
}

static void every_card_that_the_published_rules_name_is_dealt(void **state G_GNUC_UNUSED)
{
    g_auto(GStrv) names = g_strsplit(
        "High Attack|Straight Attack|Low Attack|High Parry|Straight Parry|Low Parry|High Riposte|"
        "Straight Riposte|Low Riposte|High Counter-attack|High Enraged Riposte|Fire, range 4|Dodge|"
        "Ambushed Fire|Defensive Fire|Malfunction|Empty!|Fortune Telling|Deadly Curls of Smog|"
        "Opiate Torpor|Distortion|Aegis of Absinthe|Vigour of Absinthe|Phantasmagoric Alley|"
        "Chimaera's Vivacity|Objection|Elixir of the Faeries|Queen of Hearts' Ring",
        "|", -1);
    for (char **name = names; *name; name++)
        if (copies_of(*name) == 0)
            fail_msg("no card has %s", *name);
    assert_true(copies_of("High Counter-attack") >= 2);
}

static void a_perfect_action_always_has_its_perfect_reaction(void **state G_GNUC_UNUSED)
{
    const char *pairs[][2] = {{"Perfect Attack", "Perfect Parry"},
                              {"Perfect Fire", "Perfect Dodge"},
                              {"Perfect Spell", "Perfect Counterspell"}};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        g_autofree char *whole = g_strconcat(pairs[i][0], " / ", pairs[i][1], NULL);
        assert_true(copies_of(whole) > 0);
        assert_int_equal(copies_of(pairs[i][0]), copies_of(whole));
        assert_int_equal(copies_of(pairs[i][1]), copies_of(whole));
    }
}

static void the_eight_characters_keep_what_is_known_of_them(void **state G_GNUC_UNUSED)
{
    assert_int_equal(character("Jack")->talent.effect, CLOCKWORK);
    assert_int_equal(character("Jack")->talent.amount, 3);
    assert_int_equal(character("Ticklenott")->talent.effect, CORROSION);
    assert_int_equal(character("Ticklenott")->talent.amount, 1);
    assert_true(character("Ticklenott")->marksmanship > 0);
    assert_int_equal(character("Proteus")->actions, 6);
    assert_int_equal(character("Proteus")->inspiration, 3);
    assert_true(character("Piotr")->talent.needs_kin);
    assert_string_equal(smog_scenario(&house)->leagues[1].members[0].kin_to, "Cult");

    const struct pack *pack = smog_pack(&house);
    bits talents = 0;
    for (int i = 0; i < pack->character_count; i++)
        talents |= BIT(pack->characters[i].talent.effect);
    assert_int_equal(pack->character_count, 8);
    assert_int_equal(__builtin_popcount(talents & ~BIT(NO_KNACK)), 8);
}

static void prestige_suits_the_leagues_of_all_four_set_ups(void **state G_GNUC_UNUSED)
{
#define WORTH(name) character(#name)->prestige
    int club = WORTH(Ticklenott) + WORTH(Cornelius) + WORTH(Sawbone) + WORTH(Honk);
    int others = WORTH(Jack) + WORTH(Proteus) + WORTH(Divio) + WORTH(Piotr);

    assert_int_equal(WORTH(Ticklenott) + WORTH(Honk), WORTH(Jack) + WORTH(Piotr));
    assert_int_equal(WORTH(Ticklenott) + WORTH(Cornelius) + WORTH(Honk), 3 * WORTH(Divio));
    assert_int_equal(WORTH(Jack) + WORTH(Divio) + WORTH(Proteus),
                     2 * (WORTH(Sawbone) + WORTH(Honk)));
    assert_in_range(club, 200, others - 1);
    assert_in_range(others, 200, 300);
}

static void whitechapel_is_the_same_upside_down(void **state G_GNUC_UNUSED)
{
    const struct grid *grid = smog_grid(&house);
    for (int row = 0; row < grid->rows; row++)
        for (int column = 0; column < grid->columns; column++) {
            square_id square = square_at(column, row);
            square_id twin = square_at(grid->columns - 1 - column, grid->rows - 1 - row);
            for (enum direction side = NORTH; side <= WEST; side++)
                assert_int_equal(grid_edge(grid, square, side),
                                 grid_edge(grid, twin, opposite(side)));
        }
}

static int explore(const struct grid *grid, square_id square, bool *visited)
{
    if (square == NOWHERE || visited[square])
        return 0;

    int found = 1;
    visited[square] = true;
    assert_non_null(smog_landmark_at(&house, square));
    for (enum direction side = NORTH; side <= WEST; side++)
        if (!(grid_edge(grid, square, side) & (EDGE_WALL | EDGE_WINDOW)))
            found += explore(grid, grid_neighbour(grid, square, side), visited);
    return found;
}

static void every_square_of_whitechapel_has_a_name_and_a_way_in(void **state G_GNUC_UNUSED)
{
    bool visited[MAX_SQUARES + 1] = {false};
    assert_int_equal(explore(smog_grid(&house), square_named("a1"), visited), 14 * 10);
}

static void each_domain_names_only_its_own_sort_of_half(void **state G_GNUC_UNUSED)
{
    const char *names[] = {"Perfect Spell", "Elixir of the Faeries", "Objection"};
    const struct domain *domains[] = {&smog_spells, &smog_artefacts, &smog_reactions};

    for (size_t i = 0; i < G_N_ELEMENTS(domains); i++) {
        for (size_t j = 0; j < G_N_ELEMENTS(names); j++)
            assert_int_equal(value_named(domains[i], &house, names[j]) != 0, i == j);
        assert_false(value_named(domains[i], &house, "High Attack"));
        assert_false(value_named(domains[i], &house, "Perfect Spell / Perfect Counterspell"));
    }
    assert_null(smog_picks.name(&house, NO_CARD));
    assert_null(smog_picks.name(&house, smog_picks.most));
}

/* The tests below count on its line numbers. */
static const char small_pack[] =
    /*  1 */ "halves:\n"
             /*  2 */ "  - {name: Cut, effect: attack, height: head}\n"
             /*  3 */ "  - {name: Guard, effect: parry, height: low}\n"
             /*  4 */ "  - {name: Bang, effect: fire, range: 3}\n"
             /*  5 */ "  - {name: Duck, effect: dodge}\n"
             /*  6 */ "cards:\n"
             /*  7 */ "  - {action: Cut, reaction: Guard, copies: 60}\n"
             /*  8 */ "  - {action: Bang}\n"
             /*  9 */ "factions:\n"
             /* 10 */ "  - {name: Mob}\n"
             /* 11 */ "characters:\n"
             /* 12 */ "  - {name: Ada, actions: 4, life: 5, prestige: 50}\n"
             /* 13 */ "  - {name: Bert, actions: 3, life: 6, prestige: 60, talent: {effect: "
             "leap}}\n"
             /* 14 */ "maps:\n"
             /* 15 */ "  - name: Yard\n"
             /* 16 */ "    drawing: |\n"
             /* 17 */ "      . . . . .\n\n"
             /* 19 */ "      . .#. . .\n\n"
             /* 21 */ "      . . . . .\n\n"
             /* 23 */ "      . . . . .\n\n"
             /* 25 */ "      . . . . .\n"
             /* 26 */ "    landmarks:\n"
             /* 27 */ "      - {name: the pump, from: d2, to: b3}\n"
             /* 28 */ "scenarios:\n"
             /* 29 */ "  - name: duel\n"
             /* 30 */ "    map: Yard\n"
             /* 31 */ "    leagues:\n"
             /* 32 */ "      - members: [{name: Ada}]\n"
             /* 33 */ "      - members: [{name: Bert}]\n";

static void what_a_pack_leaves_out_is_filled_in(void **state G_GNUC_UNUSED)
{
    g_autofree struct pack *pack =
        pack_from_yaml(&format, "small.yaml", small_pack, strlen(small_pack), NULL);
    assert_non_null(pack);
    struct view view = {.content = pack};

    assert_string_equal(smog_card(&view, 1)->name, "Cut / Guard");
    assert_string_equal(smog_card(&view, 2)->name, "Bang");
    assert_int_equal(smog_card(&view, 2)->copies, 1);
    assert_int_equal(smog_bottom(&view, 2)->effect, NO_EFFECT);
    assert_int_equal(smog_top(&view, 1)->height, HIGH);
    assert_string_equal(pack->characters[0].full_name, "Ada");
    assert_int_equal(pack->characters[1].talent.amount, 1);
    assert_non_null(smog_landmark_at(&view, square_named("b2")));
    assert_null(smog_landmark_at(&view, square_named("e2")));
}

static void a_pack_comes_back_from_a_game_file_as_it_went_in(void **state G_GNUC_UNUSED)
{
    OWNED(value) written = shape_write(&smog_pack_shape, house.content, THE_PUBLIC);
    g_autofree struct pack *again = pack_from_value(&format, written, NULL);
    assert_non_null(again);
    assert_memory_equal(again, house.content, sizeof *again);
}

/* Spoils the small pack by one replacement. */
static void assert_flaw(const char *good, const char *bad, int line, const char *why)
{
    g_autoptr(GString) yaml = g_string_new(small_pack);
    assert_int_equal(g_string_replace(yaml, good, bad, 1), 1);

    g_autoptr(GError) error = NULL;
    g_autofree void *pack = pack_from_yaml(&format, "small.yaml", yaml->str, yaml->len, &error);
    g_autofree char *where = g_strdup_printf("small.yaml, line %d", line);
    if (pack)
        fail_msg("\"%s\" was accepted", bad);
    else if (!g_str_has_prefix(error->message, where) || !strstr(error->message, why))
        fail_msg("wanted \"%s\" at line %d, and got: %s", why, line, error->message);
}

static void a_half_has_what_its_effect_needs_and_no_more(void **state G_GNUC_UNUSED)
{
    assert_flaw(", height: head", "", 2, "Cut needs a height");
    assert_flaw(", height: low", "", 3, "Guard needs a height");
    assert_flaw("parry, height: low", "riposte", 3, "needs a height");
    assert_flaw("parry, height: low", "counter-attack", 3, "needs a height");
    assert_flaw("parry, height: low", "enraged riposte", 3, "needs a height");
    assert_flaw(", range: 3", "", 4, "Bang needs a range");
    assert_flaw("dodge", "dodge, height: low", 5, "has no height");
    assert_flaw("dodge", "dodge, range: 2", 5, "has no range");
    assert_flaw("dodge", "dodge, on: enemy", 5, "is not cast on anybody");
}

static void a_card_is_an_action_over_a_reaction_of_one_deck(void **state G_GNUC_UNUSED)
{
    assert_flaw("action: Bang", "action: Bong", 8, "\"Bong\" is not among the halves");
    assert_flaw("action: Bang", "action: Duck", 8, "Duck can only be a card's reaction");
    assert_flaw("reaction: Guard", "reaction: Cut", 7, "Cut can only be a card's action");
    assert_flaw("reaction: Guard", "reaction: Duck", 7, "Duck belongs to the marksmanship deck");
    assert_flaw("action: Bang", "action: Cut, reaction: Guard", 8, "Cut / Guard is listed twice");
    assert_flaw("action: Bang", "action: Cut, copies: 41", 8, "101 combat cards");
}

static void a_name_must_be_one_that_orders_can_tell_apart(void **state G_GNUC_UNUSED)
{
    assert_flaw("name: Duck", "name: guard!", 5, "already a half called");
    assert_flaw("name: Bert", "name: Adà", 13, "already a character called");
    assert_flaw("name: Duck", "name: Duck or Dive", 5, "break it at \"or\"");
    assert_flaw("name: Duck", "name: Duck/Dive", 5, "leave out the /");
    assert_flaw("name: Duck", "name: \"13\"", 5, "for a number");
    assert_flaw("name: Duck", "name: \"> Duck\"", 5, "begins with a letter or a digit");
    assert_flaw("name: Bert", "name: K9", 13, "for a square");
    assert_flaw("name: Bert", "name: Anyone", 13, "means something else in orders");
    assert_flaw("name: Bert", "name: 2nd Bert", 13, "begins with a letter");
    assert_flaw("name: duel", "name: The Duel", 29, "small letters, digits and hyphens");
}

static void a_character_must_make_sense(void **state G_GNUC_UNUSED)
{
    assert_flaw("life: 5", "life: 5, pronoun: her", 12, "not he, she, it or they");
    assert_flaw("life: 5", "life: 5, faction: Gang", 12, "\"Gang\" is not among the factions");
    assert_flaw("effect: leap", "name: Hop", 13, "Hop needs an effect");
    assert_flaw("effect: leap", "effect: leap, amount: 0", 13, "1 or more");
    assert_flaw("effect: leap", "effect: leap, needs_kin: true", 13, "no faction, and so no kin");
    assert_flaw("name: Mob", "name: Mob, bonus: {name: Grit}", 10, "Grit needs an effect");
}

static void a_map_is_blamed_at_the_line_that_is_wrong(void **state G_GNUC_UNUSED)
{
    assert_flaw(".#.", ".|.", 19, "a wall");
    assert_flaw("to: b3", "to: f3", 27, "runs from a1 to e5");
    assert_flaw("from: d2", "from: pmp", 27, "\"pmp\" is not a square");
    assert_flaw("map: Yard", "map: Park", 30, "\"Park\" is not among the maps");
    assert_flaw("{name: Ada}]", "{name: Ada}, {name: Bert}]", 30, "needs 6 squares each way");
}

static void a_scenario_needs_two_lawful_leagues(void **state G_GNUC_UNUSED)
{
    assert_flaw("[{name: Bert}]", "[{name: Bart}]", 33, "\"Bart\" is not among the characters");
    assert_flaw("[{name: Bert}]", "[]", 33, "at least one member");
    assert_flaw("{name: Bert}]", "{name: Bert}, {name: Bert}]", 33, "in this League already");
    assert_flaw("{name: Bert}]", "{name: Bert, kin_to: Gang}]", 33, "not among the factions");
    assert_flaw("prestige: 60", "prestige: 201", 33,
                "201 prestige, and the limit is 200: give it cheaper members, or raise the "
                "scenario's \"prestige_limit\"");
    assert_flaw("      - members: [{name: Bert}]\n", "", 29, "has 2 to 4 Leagues, and this has 1");
    assert_flaw(strstr(small_pack, "scenarios:"), "scenarios: []", 28, "at least one scenario");
}

#define BERT "[{name: Bert}]"
#define AND "\n        "

static void a_set_up_must_be_one_that_can_be_played(void **state G_GNUC_UNUSED)
{
    assert_flaw("map: Yard", "least_players: 3\n    map: Yard", 30, "no more than there are");
    assert_flaw("map: Yard", "prestige_floor: 100\n    map: Yard", 33, "the floor is 100");
    assert_flaw("map: Yard", "prestige_floor: 199\n    secret_leagues: true\n    map: Yard", 34,
                "no League of 1 to 6 characters has from 199 to 200");
    assert_flaw(BERT, BERT AND "least_figures: 2", 33, "has 1 member, and must have from 2 to 6");
    assert_flaw("[{name: Ada}]", "[{name: Ada}]" AND "prestige_times: 2", 33, "for a later League");
    assert_flaw(BERT, BERT "\n      - members: " BERT, 32, "give it an area for 3 players");
    assert_flaw(BERT, BERT AND "areas: [{from: a1, to: z9}]", 34, "runs from a1 to e5");
    assert_flaw(BERT, BERT AND "deploys: inland", 33, "only 0 squares are 3 from every border");
    assert_flaw(BERT, BERT AND "wins_by: [capture]", 33, "a rival League that is hunted");
    assert_flaw(BERT, BERT AND "wins_by: [survival]", 33, "name the round");
    assert_flaw(BERT, BERT AND "wins_by: [escape]" AND "deploys: any border", 33, "on one border");
}

static void the_packs_in_the_manual_start_games(void **state G_GNUC_UNUSED)
{
    g_autofree char *page = NULL;
    assert_true(g_file_get_contents("docs/smog-packs.md", &page, NULL, NULL));
    g_auto(GStrv) parts = g_strsplit(page, "```yaml\n", 0);
    assert_non_null(parts[1]);

    for (char **part = parts + 1; *part; part++) {
        g_autoptr(GBytes) pack = g_bytes_new(*part, strcspn(*part, "`"));
        g_autoptr(GError) error = NULL;
        const char *const players[] = {"one@example.org", "auto"};
        struct game_terms terms = {.rules = &smog_rules,
                                   .pack_name = "the manual",
                                   .pack = pack,
                                   .player_count = 2,
                                   .players = players};
        OWNED(game) game = game_start(&terms, &error);
        if (!game)
            fail_msg("%s", error->message);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_house_decks_hold_36_26_and_26_cards),
        cmocka_unit_test(every_card_that_the_published_rules_name_is_dealt),
        cmocka_unit_test(a_perfect_action_always_has_its_perfect_reaction),
        cmocka_unit_test(the_eight_characters_keep_what_is_known_of_them),
        cmocka_unit_test(prestige_suits_the_leagues_of_all_four_set_ups),
        cmocka_unit_test(whitechapel_is_the_same_upside_down),
        cmocka_unit_test(every_square_of_whitechapel_has_a_name_and_a_way_in),
        cmocka_unit_test(each_domain_names_only_its_own_sort_of_half),
        cmocka_unit_test(what_a_pack_leaves_out_is_filled_in),
        cmocka_unit_test(a_pack_comes_back_from_a_game_file_as_it_went_in),
        cmocka_unit_test(a_half_has_what_its_effect_needs_and_no_more),
        cmocka_unit_test(a_card_is_an_action_over_a_reaction_of_one_deck),
        cmocka_unit_test(a_name_must_be_one_that_orders_can_tell_apart),
        cmocka_unit_test(a_character_must_make_sense),
        cmocka_unit_test(a_map_is_blamed_at_the_line_that_is_wrong),
        cmocka_unit_test(a_scenario_needs_two_lawful_leagues),
        cmocka_unit_test(a_set_up_must_be_one_that_can_be_played),
        cmocka_unit_test(the_packs_in_the_manual_start_games),
    };
    return cmocka_run_group_tests(tests, read_house_pack, free_house_pack);
}
