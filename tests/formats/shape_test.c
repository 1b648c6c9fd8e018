#include "formats/msgpack.h"
#include "formats/shape.h"
#include "tests/formats/assertions.h"

#include <string.h>

enum height { NO_HEIGHT, HIGH, LOW };

struct card {
    int number;
    bool marked;
};

struct player {
    char name[8];
    int seat;
    int hand_count;
    struct card hand[3];
    int purse;
    enum height guard;
    bool ready;
    int scratch;
};

struct table {
    int round;
    int deck_count;
    int deck[4];
    int bids[3];
    struct player players[3];
    struct card trump;
    enum height stance;
    int favourite;
    int motto_count;
    char mottoes[2][6];
};

static const char *card_name(const void *context, int card)
{
    return card == 1 ? context : NULL;
}

static const struct domain height_domain = WORDS("height", NULL, "high|head", "low|légère");
static const struct domain card_domain = {"card", AS_NAME, 9, .name = card_name};

static const struct shape card_shape =
    SHAPE(struct card, BY_ALL, FIELD(struct card, number, .least = 1, .most = 9, .required = true),
          FIELD(struct card, marked, .seen = BY_OWNER));

static const struct field player_fields[] = {
    FIELD(struct player, name),
    FIELD(struct player, seat, .most = 2, .owner = true),
    LIST(struct player, hand, hand_count, .shape = &card_shape, .seen = BY_OWNER),
    FIELD(struct player, purse, .least = -5, .most = 30, .fallback = 10, .seen = BY_OWNER),
    FIELD(struct player, guard, .domain = &height_domain, .fallback = HIGH),
    FIELD(struct player, ready, .fallback = true, .seen = BY_NOBODY),
    {0},
};
static const struct shape player_shape = {sizeof(struct player), BY_ALL, player_fields};

static const struct field table_fields[] = {
    FIELD(struct table, round, .required = true, .seen = BY_ALL),
    LIST(struct table, deck, deck_count, .domain = &card_domain, .required = true),
    ARRAY(struct table, bids, .least = 1, .seen = BY_ALL),
    ARRAY(struct table, players, .shape = &player_shape, .seen = BY_ALL),
    FIELD(struct table, trump, .shape = &card_shape),
    FIELD(struct table, stance, .domain = &height_domain, .fallback = LOW, .required = true),
    FIELD(struct table, favourite, .domain = &card_domain, .seen = BY_ALL),
    LIST(struct table, mottoes, motto_count, .seen = BY_ALL),
    {0},
};
static const struct shape table_shape = {sizeof(struct table), SEEN_UNDECLARED, table_fields};

static const struct player ada = {
    .name = "Ada",
    .seat = 1,
    .hand_count = 1,
    .hand = {{7, true}, {8, true}},
    .purse = 3,
    .guard = LOW,
    .scratch = 99,
};

static void assert_written(const struct player *player, int viewer, const char *json)
{
    OWNED(value) value = shape_write(&player_shape, player, viewer);

    assert_value_is(value, json);
}

/* Reads a player who has only this field, which it takes over. */
static bool read_player(const char *key, struct value *item, struct player *player, GError **error)
{
    OWNED(value) map = value_map();

    value_put(map, key, item);
    return shape_read(&player_shape, map, player, error);
}

static void assert_refused(const char *key, struct value *item, const char *message)
{
    struct player player;
    GError *error = NULL;

    assert_false(read_player(key, item, &player, &error));
    assert_error_is(&error, message);
}

STORY(a_hand_is_written_for_its_owner_and_the_umpire_alone)
{
    assert_written(&ada, THE_PUBLIC, "{'name':'Ada','seat':1,'guard':'low'}");
    assert_written(&ada, 2, "{'name':'Ada','seat':1,'guard':'low'}");
    assert_written(&ada, 1,
                   "{'name':'Ada','seat':1,'hand':[{'number':7,'marked':true}],'purse':3,"
                   "'guard':'low'}");
    assert_written(&ada, THE_UMPIRE,
                   "{'name':'Ada','seat':1,'hand':[{'number':7,'marked':true}],'purse':3,"
                   "'guard':'low','ready':false}");
}

STORY(what_nobody_owns_is_not_the_publics)
{
    struct player unseated = ada;

    unseated.seat = 0;
    assert_written(&unseated, THE_PUBLIC, "{'name':'Ada','guard':'low'}");
}

STORY(fallbacks_are_left_out_of_a_file_but_shown_to_people)
{
    const struct player plain = {.seat = 1, .purse = 10, .guard = HIGH, .ready = true};
    OWNED(value) shown = shape_show(&player_shape, &plain, 1, NULL);

    assert_written(&plain, THE_UMPIRE, "{'seat':1}");
    assert_value_is(shown, "{'name':'','seat':1,'hand':[],'purse':10,'guard':'high'}");
}

STORY(people_are_shown_names_and_null_for_none)
{
    const struct table table = {.deck_count = 3, .deck = {1, 0, 2}};
    OWNED(value) shown = shape_show(&table_shape, &table, THE_UMPIRE, "ace");
    OWNED(value) stored = shape_write(&table_shape, &table, THE_UMPIRE);

    assert_value_is(value_get(shown, "deck"), "['ace',null,2]");
    assert_value_is(value_get(stored, "deck"), "[1,0,2]");
}

STORY(a_field_that_nothing_declares_is_hidden)
{
    const struct table table = {.deck_count = 1, .deck = {5}, .trump = {4}};
    OWNED(value) shown = shape_show(&table_shape, &table, 1, NULL);
    OWNED(value) stored = shape_write(&table_shape, &table, 1);

    assert_null(value_get(shown, "deck"));
    assert_null(value_get(shown, "trump"));
    assert_value_is(value_get(stored, "deck"), "null");
    assert_null(value_get(stored, "trump"));
}

STORY(concealing_leaves_no_trace_of_secrets_or_of_spent_cards)
{
    struct player own = ada;
    struct player other = ada;

    shape_conceal(&player_shape, &own, 1);
    shape_conceal(&player_shape, &other, 2);
    assert_int_equal(own.hand[0].number, 7);
    assert_int_equal(own.hand[1].number, 0);
    assert_int_equal(own.scratch, 0);
    assert_int_equal(other.hand_count, 0);
    assert_int_equal(other.hand[0].number, 0);
    assert_int_equal(other.purse, 10);
    assert_string_equal(other.name, "Ada");
}

STORY(any_spelling_of_a_word_is_read_in_any_case)
{
    const struct {
        const char *typed;
        enum height height;
    } cases[] = {{"high", HIGH}, {"HEAD", HIGH}, {"Low", LOW}, {"LÉGÈRE", LOW}};
    struct player player;

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_true(read_player("guard", value_text(cases[i].typed), &player, NULL));
        assert_int_equal(player.guard, cases[i].height);
    }
    assert_true(read_player("guard", value_null(), &player, NULL));
    assert_int_equal(player.guard, NO_HEIGHT);
    assert_refused("guard", value_text("hig"),
                   "guard: expected one of high, low, but found \"hig\". Did you mean \"high\"?");
    assert_refused("guard", value_text("high|head"),
                   "guard: expected one of high, low, but found \"high|head\"");
}

STORY(a_stored_value_that_does_not_fit_is_refused_by_name)
{
    assert_refused("purse", value_int(31), "purse: 31 is more than 30");
    assert_refused("purse", value_int(-6), "purse: -6 is less than -5");
    assert_refused("purse", value_int((1LL << 32) + 1), "purse: 4294967297 is more than 30");
    assert_refused("purse", value_list(), "purse: expected a whole number, but found a list");
    assert_refused("ready", value_int(1),
                   "ready: expected true or false, but found a whole number");
    assert_refused("name", value_text("Adelaide"), "name: this is 8 bytes long, and the most is 7");
    assert_refused("name", value_text("A\033[2J"),
                   "name: this holds a control character (U+001B); take it out");
    assert_refused("\033name", value_null(),
                   "?name: there is no such field. Did you mean \"name\"?");
}

STORY(a_public_field_that_is_required_cannot_be_withheld)
{
    struct value *hand = value_list();

    value_put(value_append(hand, value_map()), "number", value_null());
    assert_refused("hand", hand, "hand[0].number: this must be given");
}

STORY(a_field_is_found_by_the_start_of_a_longer_text)
{
    assert_ptr_equal(shape_field(&player_shape, "seat} and more", 4), &player_fields[1]);
    assert_null(shape_field(&player_shape, "seat", 3));
}

static void deal_player(GRand *dice, struct player *player)
{
    g_strlcpy(player->name, g_rand_boolean(dice) ? "Zoë" : "", sizeof player->name);
    player->seat = g_rand_int_range(dice, 0, 3);
    player->hand_count = g_rand_int_range(dice, 0, 4);
    for (int i = 0; i < player->hand_count; i++) {
        player->hand[i].number = g_rand_int_range(dice, 1, 10);
        player->hand[i].marked = g_rand_boolean(dice);
    }
    player->purse = g_rand_boolean(dice) ? 10 : g_rand_int_range(dice, -5, 31);
    player->guard = (enum height)g_rand_int_range(dice, 0, 3);
    player->ready = g_rand_boolean(dice);
}

/* Whatever is not dealt, padding too, is left as rubbish. */
static void deal_table(GRand *dice, struct table *table)
{
    memset(table, 0x55, sizeof *table);
    table->round = g_rand_int_range(dice, 0, 3);
    table->deck_count = g_rand_int_range(dice, 0, 5);
    for (int i = 0; i < table->deck_count; i++)
        table->deck[i] = g_rand_int_range(dice, 0, 10);
    for (int i = 0; i < 3; i++) {
        table->bids[i] = g_rand_int_range(dice, 0, 2);
        deal_player(dice, &table->players[i]);
    }
    table->trump.number = g_rand_int_range(dice, 0, 3);
    table->trump.marked = table->trump.number == 2;
    table->stance = (enum height)g_rand_int_range(dice, 0, 3);
    table->favourite = g_rand_int_range(dice, 0, 10);
    table->motto_count = g_rand_int_range(dice, 0, 3);
    for (int i = 0; i < table->motto_count; i++)
        g_strlcpy(table->mottoes[i], g_rand_boolean(dice) ? "tally" : "", sizeof table->mottoes[i]);
}

static GBytes *file_for(const struct table *table, int viewer)
{
    OWNED(value) written = shape_write(&table_shape, table, viewer);

    return value_to_msgpack(written);
}

static void assert_file_is_the_view(struct table *table, int viewer)
{
    g_autoptr(GBytes) file = file_for(table, viewer);
    OWNED(value) value =
        value_from_msgpack(g_bytes_get_data(file, NULL), g_bytes_get_size(file), NULL);
    struct table loaded;

    assert_true(shape_read(&table_shape, value, &loaded, NULL));
    shape_conceal(&table_shape, table, viewer);
    assert_memory_equal(&loaded, table, sizeof loaded);

    g_autoptr(GBytes) file_of_view = file_for(table, viewer);
    assert_true(g_bytes_equal(file, file_of_view));
}

STORY(a_viewers_file_reads_back_as_their_view_and_depends_on_nothing_else)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(13);

    for (int deal = 0; deal < 1000; deal++) {
        for (int viewer = THE_UMPIRE; viewer <= 2; viewer++) {
            struct table table;

            deal_table(dice, &table);
            assert_file_is_the_view(&table, viewer);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hand_is_written_for_its_owner_and_the_umpire_alone),
        cmocka_unit_test(what_nobody_owns_is_not_the_publics),
        cmocka_unit_test(fallbacks_are_left_out_of_a_file_but_shown_to_people),
        cmocka_unit_test(people_are_shown_names_and_null_for_none),
        cmocka_unit_test(a_field_that_nothing_declares_is_hidden),
        cmocka_unit_test(concealing_leaves_no_trace_of_secrets_or_of_spent_cards),
        cmocka_unit_test(any_spelling_of_a_word_is_read_in_any_case),
        cmocka_unit_test(a_stored_value_that_does_not_fit_is_refused_by_name),
        cmocka_unit_test(a_public_field_that_is_required_cannot_be_withheld),
        cmocka_unit_test(a_field_is_found_by_the_start_of_a_longer_text),
        cmocka_unit_test(a_viewers_file_reads_back_as_their_view_and_depends_on_nothing_else),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
