/* Kills the office, or fills its disk, at each system call that changes a file, one at a time. */
#include "tests/cli/friday.h"
#include "tests/cli/sabotage.h"

#include <sysexits.h>

static const char *const calls[] = {
    "write", "pwrite64", "fsync", "fdatasync", "ftruncate", RENAMES, UNLINKS,
};

#define RECEIVE PENNYPOST "receive < hello.eml"
#define RUN_LATE "pennypost --now 2027-01-03T18:00:00Z run"
#define NEW_SUNDAY NEW_GAME " --name sunday"

/*
 * SQLite writes some 200 pages and page headers for one mail, in long runs between two syncs. They
 * are sampled, unless $EVERY_WRITE is set. An odd step falls on pages and headers alike.
 */
static int step_for(const char *call)
{
    return g_str_equal(call, "pwrite64") && !g_getenv("EVERY_WRITE") ? 13 : 1;
}

/* Each try starts from the office as it is now. `judge` says whether the fault undid the work. */
static void try_every_call(const char *command, const char *fault,
                           bool (*judge)(const struct outcome *outcome))
{
    int tries = 0;
    int undone = 0;

    done("rm office/outbox/new/* && mv office pristine");
    for (size_t i = 0; i < G_N_ELEMENTS(calls); i++) {
        for (int nth = 1, struck = true; struck; nth += step_for(calls[i]), tries++) {
            struct outcome outcome;

            done("rm -rf office && cp -a pristine office");
            struck = sabotage(command, calls[i], fault, nth, &outcome);
            undone += judge(&outcome);
        }
    }

    /* Faults fell on both sides of the commit. */
    assert_true(undone >= 8);
    assert_true(tries - undone >= 8 + (int)G_N_ELEMENTS(calls));
}

/* The outbox has these letters and no others, and the last to each player has the stored game. */
static void assert_posted(guint count)
{
    const GPtrArray *letters = collect_letters();

    assert_int_equal(letters->len, count);
    assert_true(g_bytes_equal(letter_to(letters, ANN)->attachment, bytes_of("stored.game")));
    assert_true(g_bytes_equal(letter_to(letters, BOB)->attachment, bytes_of("stored.game")));
    assert_int_equal(in_database("SELECT count(*) FROM unposted"), 0);
}

static gint64 turn_of_friday(void)
{
    return in_database("SELECT turn FROM games WHERE name = 'friday'");
}

/*
 * A remark spends no token, so only the note that its mail was handled keeps it from acting twice.
 */
static void write_hello(const char *path)
{
    save_letter(ANN, "ann.eml");
    write_answer("ann.eml", "say Hello", path);
}

/* A mail server offers a mail again unless it was accepted. */
static bool judge_receive(const struct outcome *outcome)
{
    bool undone = turn_of_friday() == 0;

    if (outcome->status < 128)
        assert_int_equal(outcome->status, undone ? EX_TEMPFAIL : 0);
    done("%s && pennypost export friday stored.game",
         outcome->status == 0 ? PENNYPOST "run" : RECEIVE);
    assert_int_equal(turn_of_friday(), 1);
    assert_posted(2);
    return undone;
}

static void a_killed_receive_loses_no_order_and_repeats_none(void **state G_GNUC_UNUSED)
{
    write_hello("hello.eml");
    try_every_call(RECEIVE, KILL, judge_receive);
}

static void with_a_full_disk_receive_asks_for_the_mail_again(void **state G_GNUC_UNUSED)
{
    write_hello("hello.eml");
    try_every_call(RECEIVE, DISK_FULL, judge_receive);
}

/* The run has a mail to take in, perhaps with another, and then Ann's reminder to write. */
static bool judge_run(const struct outcome *outcome)
{
    bool undone = turn_of_friday() == 0;

    assert_true(outcome->status != 0 || !undone);
    assert_string_equal(done(RUN_LATE " && pennypost export friday stored.game && "
                                      "rm -f office/inbox/cur/spam* && "
                                      "find office/inbox office/outbox/tmp -type f"),
                        "office/inbox/cur/hello:2,S\n");
    assert_int_equal(turn_of_friday(), 1);
    assert_int_equal(in_database("SELECT count(*) FROM troubles"), 0);
    assert_posted(3);
    return undone;
}

static void a_killed_run_is_finished_by_the_next(void **state G_GNUC_UNUSED)
{
    write_hello("office/inbox/new/hello");
    done("echo 'From: a@stranger.example' > office/inbox/new/spam");
    try_every_call(RUN_LATE, KILL, judge_run);
}

static void a_run_with_a_full_disk_is_finished_by_the_next(void **state G_GNUC_UNUSED)
{
    write_hello("office/inbox/new/hello");
    try_every_call(RUN_LATE, DISK_FULL, judge_run);
}

static bool judge_new(const struct outcome *outcome)
{
    bool undone = in_database("SELECT count(*) FROM games WHERE name = 'sunday'") == 0;

    if (outcome->status < 128)
        assert_int_equal(outcome->status, undone ? 1 : 0);
    if (undone) {
        assert_int_equal(in_database("SELECT count(*) FROM unposted"), 0);
        assert_int_equal(collect_letters()->len, 0);
    } else {
        done(PENNYPOST "run && pennypost export sunday stored.game");
        assert_posted(2);
    }
    return undone;
}

static void a_killed_new_leaves_no_game_or_one_with_its_invitations(void **state G_GNUC_UNUSED)
{
    try_every_call(NEW_SUNDAY, KILL, judge_new);
}

static void a_full_disk_refuses_a_game_only_before_it_is_stored(void **state G_GNUC_UNUSED)
{
    try_every_call(NEW_SUNDAY, DISK_FULL, judge_new);
}

static void runs_and_receives_at_once_take_each_mail_once(void **state G_GNUC_UNUSED)
{
    enum { MAILS = 12 };

    save_letter(ANN, "ann.eml");
    for (int n = 1; n <= MAILS; n++) {
        g_autofree char *text = g_strdup_printf("say remark %d.", n);
        g_autofree char *path = g_strdup_printf("%d.eml", n);

        write_answer("ann.eml", text, path);
    }
    done("rm office/outbox/new/*\n"
         "for n in $(seq %d); do\n"
         "    cp $n.eml office/inbox/tmp/ && mv office/inbox/tmp/$n.eml office/inbox/new/\n"
         "    " PENNYPOST "run &\n"
         "    " PENNYPOST "receive < $n.eml &\n"
         "done\n"
         "wait && pennypost export friday stored.game",
         MAILS);

    assert_int_equal(turn_of_friday(), MAILS);
    assert_posted(2 * MAILS);
}

static void a_mail_that_fails_undoes_none_that_came_with_it(void **state G_GNUC_UNUSED)
{
    write_hello("office/inbox/new/1");
    write_answer("ann.eml", "say Goodbye", "office/inbox/new/3");
    done("rm office/outbox/new/* && mkdir office/inbox/new/2");

    assert_int_equal(occurrences(typed(PENNYPOST "run").err, "I could not take in a mail"), 1);
    assert_string_equal(done("pennypost export friday stored.game && cd office/inbox && echo */*"),
                        "aside/2 cur/1:2,S cur/3:2,S\n");
    assert_int_equal(turn_of_friday(), 2);
    assert_posted(4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FRIDAY_TEST(a_killed_receive_loses_no_order_and_repeats_none),
        FRIDAY_TEST(with_a_full_disk_receive_asks_for_the_mail_again),
        FRIDAY_TEST(a_killed_run_is_finished_by_the_next),
        FRIDAY_TEST(a_run_with_a_full_disk_is_finished_by_the_next),
        FRIDAY_TEST(a_killed_new_leaves_no_game_or_one_with_its_invitations),
        FRIDAY_TEST(a_full_disk_refuses_a_game_only_before_it_is_stored),
        FRIDAY_TEST(runs_and_receives_at_once_take_each_mail_once),
        FRIDAY_TEST(a_mail_that_fails_undoes_none_that_came_with_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
