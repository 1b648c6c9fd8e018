#include "mailer/disk/maildir.h"
#include "tests/cli/desk.h"

#include <string.h>

/* Each mail holds its own name. */
static bool deliver_all(const char *const *list)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_autoptr(GPtrArray) contents = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);

    for (; *list; list++) {
        g_ptr_array_add(names, (char *)*list);
        g_ptr_array_add(contents, g_bytes_new_static(*list, strlen(*list)));
    }
    return maildir_deliver_all("office/inbox", names, contents, NULL);
}

static void several_are_delivered_in_place_of_what_a_crash_left(void **state G_GNUC_UNUSED)
{
    done("echo stale > office/inbox/tmp/b");
    assert_true(deliver_all((const char *[]){"a", "b", "c", NULL}));
    assert_string_equal(done("cat office/inbox/new/*; ls office/inbox/tmp"), "abc");
}

static void a_failure_leaves_nothing_staged(void **state G_GNUC_UNUSED)
{
    assert_false(deliver_all((const char *[]){"a", "no/such", NULL}));
    assert_string_equal(done("find office/inbox -type f"), "");

    done("mkdir office/inbox/new/b");
    assert_false(deliver_all((const char *[]){"a", "b", "c", NULL}));
    assert_string_equal(done("find office/inbox -type f"), "office/inbox/new/a\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(several_are_delivered_in_place_of_what_a_crash_left),
        DESK_TEST(a_failure_leaves_nothing_staged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
