/* The store, where SQLite's own documents give a warning. */
#include "office/store.h"
#include "tests/cli/desk.h"
#include "tests/formats/assertions.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#define DATABASE "office/" STORE_FILE

static gint64 number_from(struct store *store, const char *query)
{
    OWNED(rows) rows = SELECT(store, query);

    assert_true(rows_next(rows));
    return rows_number(rows, 0);
}

static void assert_fails_with(struct store *store, const char *cause)
{
    g_autoptr(GError) error = NULL;

    assert_false(store_commit(store, &error));
    assert_true(is_store_failure(error));
    assert_has(error->message, cause);
}

STORY(every_commit_is_synced_to_a_log_and_keys_are_checked)
{
    OWNED(store) store = store_open(DATABASE, NULL);

    assert_int_equal(number_from(store, "PRAGMA synchronous"), 2);
    assert_true(number_from(store, "SELECT journal_mode = 'wal' FROM pragma_journal_mode"));
    store_begin(store);
    CHANGE(store, "INSERT INTO endings VALUES (99, 0)");
    assert_fails_with(store, "FOREIGN KEY");
}

STORY(a_query_can_be_run_within_itself_and_keeps_no_old_value)
{
    static const char query[] = "SELECT ?1 UNION ALL SELECT ?1 + 1";
    OWNED(store) store = store_open(DATABASE, NULL);
    OWNED(rows) outer = SELECT(store, query, NUMBER(10));
    gint64 sum = 0;

    while (rows_next(outer)) {
        OWNED(rows) inner = SELECT(store, query, NUMBER(1));

        while (rows_next(inner))
            sum += rows_number(outer, 0) * rows_number(inner, 0);
    }
    assert_int_equal(sum, (10 + 11) * (1 + 2));
    assert_false(rows_next(outer));
    assert_int_equal(number_from(store, query), 0);
}

/* SQLite undoes the transaction by itself, and would commit each later statement alone. */
STORY(nothing_of_a_transaction_is_kept_once_the_disk_has_filled)
{
    OWNED(store) store = store_open(DATABASE, NULL);

    number_from(store, "PRAGMA max_page_count = 1");
    store_begin(store);
    CHANGE(store, "INSERT INTO probes VALUES (x'01')");
    CHANGE(store, "INSERT INTO probes VALUES (zeroblob(1000000))");
    CHANGE(store, "INSERT INTO probes VALUES (x'02')");
    assert_fails_with(store, "disk is full");
    assert_int_equal(number_from(store, "SELECT count(*) FROM probes"), 0);
}

STORY(to_ask_after_a_failure_does_not_let_the_rest_of_its_transaction_be_kept)
{
    OWNED(store) store = store_open(DATABASE, NULL);
    g_autoptr(GError) error = NULL;

    store_begin(store);
    CHANGE(store, "INSERT INTO endings VALUES (99, 0)");
    assert_false(store_is_well(store, NULL));
    assert_false(store_is_well(store, &error));
    CHANGE(store, "INSERT INTO probes VALUES (x'01')");
    assert_fails_with(store, "FOREIGN KEY");
    assert_int_equal(number_from(store, "SELECT count(*) FROM probes"), 0);
}

STORY(a_failure_of_the_disk_is_given_with_its_cause)
{
    assert_has(typed("trap '' XFSZ; ulimit -f 1; pennypost list").err, "File too large");
}

/* A lock of the open file's own conflicts even with those of this process. */
static bool is_locked(int file)
{
    struct flock lock = {.l_type = F_WRLCK};

    assert_int_equal(fcntl(file, F_OFD_GETLK, &lock), 0);
    return lock.l_type != F_UNLCK;
}

STORY(opening_it_again_drops_no_lock)
{
    struct store *store = store_open(DATABASE, NULL);
    int file = open(DATABASE, O_RDWR | O_CLOEXEC);

    assert_true(is_locked(file));
    store_close(store_open(DATABASE, NULL));
    assert_true(is_locked(file));
    store_close(store);
    assert_false(is_locked(file));
    close(file);
}

STORY(many_may_be_the_first_to_open_it)
{
    for (int round = 0; round < 3; round++)
        assert_string_equal(done("rm -f " DATABASE "; for i in 1 2 3 4 5 6; do "
                                 "(pennypost list > /dev/null || echo failed) & done; wait"),
                            "");
}

STORY(a_folder_may_have_a_name_like_a_uri)
{
    done("mv office file:office && pennypost --office file:office list");
    assert_true(g_file_test("file:" DATABASE, G_FILE_TEST_EXISTS));
}

STORY(another_programs_database_is_left_alone)
{
    struct store *store = store_open(DATABASE, NULL);

    CHANGE(store, "PRAGMA application_id = 7");
    CHANGE(store, "PRAGMA user_version = 1");
    store_close(store);
    assert_refused("pennypost list", "office.db is some other program's database");
}

STORY(the_schema_cannot_be_written_as_a_table)
{
    OWNED(store) store = store_open(DATABASE, NULL);

    CHANGE(store, "PRAGMA writable_schema = ON");
    store_begin(store);
    CHANGE(store, "DELETE FROM sqlite_schema");
    assert_fails_with(store, "may not be modified");
}

STORY(the_log_shrinks_after_a_large_transaction)
{
    OWNED(store) store = store_open(DATABASE, NULL);
    struct stat log;

    CHANGE(store, "INSERT INTO log VALUES (NULL, NULL, 0, zeroblob(40000000))");
    CHANGE(store, "INSERT INTO probes VALUES (x'01')");
    assert_int_equal(stat(DATABASE "-wal", &log), 0);
    assert_in_range(log.st_size, 1, 32 << 20);
}

/* A folder that has been synced can still be lost with the entry that its parent has for it. */
STORY(a_new_office_or_backup_is_synced_into_its_parent)
{
    static const char *const commands[] = {
        "init far/new --address umpire@example.org",
        "backup far/copy",
        "restore far/copy far/back",
    };

    done("mkdir far");
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        assert_has(done("ASAN_OPTIONS=detect_leaks=0 strace -y -e trace=fsync -o trace "
                        "pennypost %s > /dev/null && cat trace",
                        commands[i]),
                   "/far>)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(every_commit_is_synced_to_a_log_and_keys_are_checked),
        DESK_TEST(a_query_can_be_run_within_itself_and_keeps_no_old_value),
        DESK_TEST(nothing_of_a_transaction_is_kept_once_the_disk_has_filled),
        DESK_TEST(to_ask_after_a_failure_does_not_let_the_rest_of_its_transaction_be_kept),
        DESK_TEST(a_failure_of_the_disk_is_given_with_its_cause),
        DESK_TEST(opening_it_again_drops_no_lock),
        DESK_TEST(many_may_be_the_first_to_open_it),
        DESK_TEST(a_folder_may_have_a_name_like_a_uri),
        DESK_TEST(another_programs_database_is_left_alone),
        DESK_TEST(the_schema_cannot_be_written_as_a_table),
        DESK_TEST(the_log_shrinks_after_a_large_transaction),
        DESK_TEST(a_new_office_or_backup_is_synced_into_its_parent),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
