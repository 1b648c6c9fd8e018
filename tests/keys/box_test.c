#include "keys/box.h"
#include "tests/formats/assertions.h"

enum { NONCE_AND_TAG = 24 + 16 };

static const struct box_key key = {{1}};
static const struct box_label label = {{{2}}, 1};

/* Contents that look just like padding. */
static GBytes *contents_of_size(size_t size)
{
    uint8_t *bytes = g_malloc0(size);

    if (size > 0)
        bytes[size / 2] = 0x80;
    return g_bytes_new_take(bytes, size);
}

static GBytes *opened(GBytes *box, const struct box_label *where, const struct box_key *with)
{
    return box_open(g_bytes_get_data(box, NULL), g_bytes_get_size(box), where, with);
}

STORY(a_box_grows_only_by_doubling_and_gives_back_what_it_was_given)
{
    const size_t cases[][2] = {{0, 8192}, {1, 8192}, {8191, 8192}, {8192, 16384}, {40000, 65536}};

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GBytes) contents = contents_of_size(cases[i][0]);
        g_autoptr(GBytes) box = box_seal(contents, &label, &key);
        g_autoptr(GBytes) found = opened(box, &label, &key);

        assert_int_equal(g_bytes_get_size(box), cases[i][1] + NONCE_AND_TAG);
        assert_true(g_bytes_equal(found, contents));
    }
}

STORY(a_hand_that_has_not_changed_looks_as_if_it_had)
{
    g_autoptr(GBytes) contents = contents_of_size(10);
    g_autoptr(GBytes) first = box_seal(contents, &label, &key);
    g_autoptr(GBytes) second = box_seal(contents, &label, &key);

    assert_false(g_bytes_equal(first, second));
}

STORY(a_box_opens_only_whole_in_its_own_place_and_to_its_own_key)
{
    g_autoptr(GBytes) contents = contents_of_size(10);
    g_autoptr(GBytes) box = box_seal(contents, &label, &key);

    assert_null(opened(box, &label, &(struct box_key){{9}}));
    assert_null(opened(box, &(struct box_label){label.file, 2}, &key));
    assert_null(opened(box, &(struct box_label){{{9}}, label.number}, &key));
    for (size_t size = 0; size < g_bytes_get_size(box); size++)
        assert_null(box_open(g_bytes_get_data(box, NULL), size, &label, &key));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_grows_only_by_doubling_and_gives_back_what_it_was_given),
        cmocka_unit_test(a_hand_that_has_not_changed_looks_as_if_it_had),
        cmocka_unit_test(a_box_opens_only_whole_in_its_own_place_and_to_its_own_key),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
