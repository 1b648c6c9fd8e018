#include "formats/msgpack.h"
#include "tests/formats/assertions.h"

#include <string.h>

#define assert_refused(literal, words) assert_bytes_refused(literal, sizeof(literal) - 1, words)

static void assert_bytes_refused(const char *bytes, size_t size, const char *words)
{
    GError *error = NULL;

    assert_null(value_from_msgpack(bytes, size, &error));
    assert_error_has(&error, words);
}

static struct value *unpacked(GBytes *bytes, GError **error)
{
    return value_from_msgpack(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

static struct value *random_string(GRand *dice)
{
    g_autofree char *text = g_strnfill((size_t)1 << g_rand_int_range(dice, 0, 10), 'x');

    return g_rand_boolean(dice) ? value_text(text + 1) : value_bytes(text, strlen(text) + 1);
}

static struct value *random_value(GRand *dice, int depth)
{
    int64_t magnitude = INT64_MAX >> g_rand_int_range(dice, 0, 64);
    int kind = g_rand_int_range(dice, 0, depth > 0 ? 7 : 4);

    if (kind == 0)
        return value_null();
    if (kind == 1)
        return value_bool(g_rand_boolean(dice));
    if (kind == 2)
        return value_int(g_rand_boolean(dice) ? magnitude : -magnitude - 1);
    if (kind == 3)
        return random_string(dice);

    struct value *collection = kind == 4 ? value_list() : value_map();
    for (int left = g_rand_int_range(dice, 0, 19); left > 0; left--) {
        g_autofree char *key = g_strnfill((size_t)left - 1, 'k');
        struct value *item = random_value(dice, depth - 1);

        if (collection->type == VALUE_MAP)
            value_put(collection, key, item);
        else
            value_append(collection, item);
    }
    return collection;
}

static void assert_same(const struct value *a, const struct value *b)
{
    assert_non_null(b);
    assert_int_equal(a->type, b->type);
    assert_int_equal(g_strcmp0(a->key, b->key), 0);
    assert_int_equal(a->number, b->number);
    assert_int_equal(a->size, b->size);
    assert_memory_equal(a->text, b->text, a->size);
    assert_int_equal(value_count(a), value_count(b));
    for (size_t i = 0; i < value_count(a); i++)
        assert_same(value_at(a, i), value_at(b, i));
}

static struct value *nested_lists(int depth)
{
    struct value *list = value_list();

    if (depth > 1)
        value_append(list, nested_lists(depth - 1));
    return list;
}

STORY(a_small_map_is_the_bytes_that_the_specification_gives)
{
    static const char expected[] = "\202\241a\223\300\303\377\241b\304\001\000";
    OWNED(value) map = value_map();
    struct value *list = value_put(map, "a", value_list());

    value_append(list, value_null());
    value_append(list, value_bool(true));
    value_append(list, value_int(-1));
    value_put(map, "b", value_bytes("", 1));

    g_autoptr(GBytes) bytes = value_to_msgpack(map);
    assert_int_equal(g_bytes_get_size(bytes), sizeof expected - 1);
    assert_memory_equal(g_bytes_get_data(bytes, NULL), expected, sizeof expected - 1);
}

STORY(any_value_survives_being_packed_or_copied)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(13);

    for (int round = 0; round < 500; round++) {
        OWNED(value) value = random_value(dice, 3);
        g_autoptr(GBytes) bytes = value_to_msgpack(value);
        OWNED(value) read = unpacked(bytes, NULL);
        OWNED(value) copy = value_copy(value);

        assert_same(value, read);
        assert_same(value, copy);
    }
}

STORY(lengths_that_need_four_bytes_survive_too)
{
    g_autofree char *text = g_strnfill(70000, 'x');
    OWNED(value) list = value_list();
    struct value *map = value_append(list, value_map());

    value_append(list, value_text(text));
    value_append(list, value_bytes(text, 70000));
    for (int i = 0; i < 70000; i++) {
        g_autofree char *key = g_strdup_printf("%d", i);

        value_put(map, key, value_null());
        value_append(list, value_int(i));
    }

    g_autoptr(GBytes) bytes = value_to_msgpack(list);
    OWNED(value) read = unpacked(bytes, NULL);
    assert_same(list, read);
}

STORY(a_document_cut_short_anywhere_is_refused)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(31);

    for (int round = 0; round < 100; round++) {
        OWNED(value) value = random_value(dice, 1);
        g_autoptr(GBytes) bytes = value_to_msgpack(value);

        for (size_t size = 0; size < g_bytes_get_size(bytes); size++) {
            g_autofree char *start = g_memdup2(g_bytes_get_data(bytes, NULL), size);

            assert_bytes_refused(start, size, "ends in the middle");
        }
    }
}

STORY(random_bytes_are_read_or_refused_with_a_reason)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(7);

    for (int round = 0; round < 50000; round++) {
        size_t size = (size_t)g_rand_int_range(dice, 1, 12);
        g_autofree uint8_t *bytes = g_malloc(size);
        g_autoptr(GError) error = NULL;

        for (size_t i = 0; i < size; i++)
            bytes[i] = (uint8_t)g_rand_int_range(dice, 0, g_rand_boolean(dice) ? 256 : 3);
        OWNED(value) value = value_from_msgpack(bytes, size, &error);
        assert_true((value == NULL) == (error != NULL));
    }
}

STORY(five_bytes_cannot_ask_for_gigabytes)
{
    assert_refused("\335\377\377\377\377", "ends in the middle");
    assert_refused("\337\377\377\377\377", "ends in the middle");
    assert_refused("\333\377\377\377\377", "ends in the middle");
}

STORY(what_a_value_cannot_hold_is_refused)
{
    assert_refused("\202\241a\001\241a\002", "the same key twice");
    assert_refused("\201\001\001", "a key that is not text");
    assert_refused("\201\242a\000\001", "a key that is not text");
    assert_refused("\201\241\377\001", "not UTF-8");
    assert_refused("\241\377", "not UTF-8");
    assert_refused("\241\000", "not UTF-8");
    assert_refused("\312\000\000\000\000", "a type that is never used (0xca)");
    assert_refused("\324\000\000", "a type that is never used (0xd4)");
    assert_refused("\317\200\000\000\000\000\000\000\000", "too large");
    assert_refused("\001\001", "goes on after its end");
}

STORY(nesting_is_read_up_to_the_limit_and_no_further)
{
    for (int depth = MAX_MSGPACK_DEPTH - 1; depth < 2 * MAX_MSGPACK_DEPTH; depth++) {
        OWNED(value) value = nested_lists(depth);
        g_autoptr(GBytes) bytes = value_to_msgpack(value);
        GError *error = NULL;
        OWNED(value) read = unpacked(bytes, &error);

        assert_int_equal(value_is_sound(value, NULL), read != NULL);
        assert_error_is(&error, depth > MAX_MSGPACK_DEPTH ? "it is nested more than 30 deep"
                                                          : "(no error)");
    }
}

STORY(a_flood_of_tiny_values_is_refused_before_it_is_decoded)
{
    static const uint8_t head[] = {0xdd, 0, MAX_MSGPACK_VALUES >> 16, 0, 0};
    size_t size = sizeof head + MAX_MSGPACK_VALUES;
    g_autofree char *bytes = g_malloc0(size);

    memcpy(bytes, head, sizeof head);
    assert_bytes_refused(bytes, size, "more than 4194304 values");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_map_is_the_bytes_that_the_specification_gives),
        cmocka_unit_test(any_value_survives_being_packed_or_copied),
        cmocka_unit_test(lengths_that_need_four_bytes_survive_too),
        cmocka_unit_test(a_document_cut_short_anywhere_is_refused),
        cmocka_unit_test(random_bytes_are_read_or_refused_with_a_reason),
        cmocka_unit_test(five_bytes_cannot_ask_for_gigabytes),
        cmocka_unit_test(what_a_value_cannot_hold_is_refused),
        cmocka_unit_test(nesting_is_read_up_to_the_limit_and_no_further),
        cmocka_unit_test(a_flood_of_tiny_values_is_refused_before_it_is_decoded),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
