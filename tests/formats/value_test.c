#include "formats/json.h"
#include "tests/formats/assertions.h"

static struct value *seat_record(void)
{
    struct value *map = value_map();

    value_put(map, "seat", value_int(2));
    value_put(map, "over", value_bool(true));
    value_put(map, "id", value_bytes("\x00\xab", 2));
    value_append(value_put(map, "plan", value_list()), value_text("say \"mêlée\""));
    return map;
}

STORY(what_is_needed_is_handed_over_when_it_fits)
{
    OWNED(value) map = seat_record();
    g_autoptr(GPtrArray) plan = g_ptr_array_new_with_free_func(g_free);
    int seat = 0;
    bool over = false;
    uint8_t id[2];

    assert_true(value_need_int(map, "seat", 1, 2, &seat, NULL));
    assert_true(value_need_bool(map, "over", &over, NULL));
    assert_true(value_need_bytes(map, "id", id, sizeof id, NULL));
    assert_true(value_need_texts(map, "plan", plan, NULL));
    assert_int_equal(seat, 2);
    assert_true(over);
    assert_int_equal(id[1], 0xab);

    OWNED(value) again = value_texts(plan);
    assert_int_equal(value_count(again), 1);
    assert_string_equal(value_at(again, 0)->text, "say \"mêlée\"");
}

STORY(what_is_missing_or_unfit_is_named_but_not_quoted)
{
    OWNED(value) map = seat_record();
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    GError *error = NULL;
    int number = 0;
    uint8_t id[3];

    value_append(value_put(map, "dice", value_list()), value_int(6));
    assert_false(value_need_int(map, "turn", 0, 9, &number, &error));
    assert_error_is(&error, "\"turn\" is missing");
    assert_false(value_need_int(map, "over", 0, 9, &number, &error));
    assert_error_is(&error, "\"over\" should be a whole number");
    assert_false(value_need_int(map, "seat", 3, 9, &number, &error));
    assert_error_is(&error, "\"seat\" should be from 3 to 9");
    assert_false(value_need_bytes(map, "id", id, sizeof id, &error));
    assert_error_is(&error, "\"id\" should be 3 bytes long");
    assert_false(value_need_texts(map, "dice", texts, &error));
    assert_error_is(&error, "\"dice\" should hold nothing but text");
}

STORY(looking_into_what_is_no_map_or_list_finds_nothing)
{
    OWNED(value) map = seat_record();

    assert_null(value_get(NULL, "seat"));
    assert_null(value_get(value_get(map, "plan"), "seat"));
    assert_null(value_at(value_get(map, "plan"), 1));
    assert_int_equal(value_count(value_get(map, "seat")), 0);
}

STORY(json_keeps_the_order_of_keys_and_gives_bytes_in_hex)
{
    OWNED(value) map = seat_record();
    g_autofree char *json = value_to_json(map);

    assert_string_equal(json, "{\n"
                              "  \"seat\": 2,\n"
                              "  \"over\": true,\n"
                              "  \"id\": \"00ab\",\n"
                              "  \"plan\": [\n"
                              "    \"say \\\"mêlée\\\"\"\n"
                              "  ]\n"
                              "}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_needed_is_handed_over_when_it_fits),
        cmocka_unit_test(what_is_missing_or_unfit_is_named_but_not_quoted),
        cmocka_unit_test(looking_into_what_is_no_map_or_list_finds_nothing),
        cmocka_unit_test(json_keeps_the_order_of_keys_and_gives_bytes_in_hex),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
