/* Kills the program, or fills the disk, at each system call that changes a file, one at a time. */
#include "tests/cli/sabotage.h"

static const char *const calls[] = {
    "write", "fsync", "?chmod,?fchmodat", "?link,?linkat", RENAMES, UNLINKS,
};

#define SAY_HELLO "pennypost adjudicate a.game --seat 1 hello.txt"

static void assert_no_strays(void)
{
    assert_string_equal(done("find . -path './office/outbox/tmp/*' -o -name '.?*'"), "");
}

static void assert_posted(const char *path)
{
    const GPtrArray *letters = collect_letters();
    assert_int_equal(letters->len, 2);
    assert_true(g_bytes_equal(letter_to(letters, "ann@example.org")->attachment, bytes_of(path)));
    assert_true(g_bytes_equal(letter_to(letters, "bob@example.org")->attachment, bytes_of(path)));
}

/* The file as it is now; one that is not there is empty. */
static GBytes *version_of(const char *path)
{
    return bytes_of(g_file_test(path, G_FILE_TEST_EXISTS) ? path : "/dev/null");
}

struct tally {
    int undone, committed;
};

/* Asserts that the command happened whole or not at all, and as its exit status said. */
static void judge(const struct outcome *outcome, const char *path, GBytes *before,
                  struct tally *tally)
{
    bool committed = !g_bytes_equal(version_of(path), before);
    if (outcome->status < 128)
        assert_int_equal(outcome->status, committed ? 0 : 1);
    if (outcome->status == 1) {
        assert_has(outcome->err, "No space left");
        assert_no_strays();
    }
    if (!committed)
        assert_int_equal(collect_letters()->len, 0);

    done("pennypost show a.game");
    assert_no_strays();
    if (committed) {
        done("pennypost verify %s", path);
        assert_posted(path);
        tally->committed++;
    } else {
        assert_int_equal(collect_letters()->len, 0);
        tally->undone++;
    }
}

static void try_every_call(const char *command, const char *path, const char *fault)
{
    struct tally tally = {0};
    done("echo 'say Hello' > hello.txt");
    collect_letters();

    for (size_t i = 0; i < G_N_ELEMENTS(calls); i++) {
        for (int nth = 1, struck = true; struck; nth++) {
            done("rm -f b.game");
            GBytes *before = version_of(path);
            struct outcome outcome;
            struck = sabotage(command, calls[i], fault, nth, &outcome);
            judge(&outcome, path, before, &tally);
        }
    }

    /* The label, two letters and the game are each written and synced before the commit. */
    assert_true(tally.undone >= 8);
    assert_true(tally.committed > (int)G_N_ELEMENTS(calls));
}

static void a_kill_leaves_the_old_turn_or_the_new_with_its_letters(void **state G_GNUC_UNUSED)
{
    try_every_call(SAY_HELLO, "a.game", KILL);
}

static void a_full_disk_refuses_a_turn_only_before_it_is_committed(void **state G_GNUC_UNUSED)
{
    try_every_call(SAY_HELLO, "a.game", DISK_FULL);
}

static void a_kill_leaves_no_game_or_one_with_its_invitations(void **state G_GNUC_UNUSED)
{
    try_every_call(NEW_GAME " --out b.game", "b.game", KILL);
}

static void a_full_disk_refuses_a_game_only_before_it_is_made(void **state G_GNUC_UNUSED)
{
    try_every_call(NEW_GAME " --out b.game", "b.game", DISK_FULL);
}

static void a_full_disk_leaves_no_half_of_an_office(void **state G_GNUC_UNUSED)
{
    const char *before = inventory();
    struct outcome outcome;
    int nth = 1;
    for (; sabotage("pennypost init other --address a@b.c", "fsync", DISK_FULL, nth, &outcome);
         nth++) {
        assert_int_equal(outcome.status, 1);
        assert_string_equal(inventory(), before);
    }
    assert_true(nth > 2);
}

/* The first rename is the commit, and the second would have published a letter. */
static void crash_after_the_commit(void)
{
    struct outcome outcome;
    done("echo 'say Hello' > hello.txt");
    collect_letters();
    assert_true(sabotage(SAY_HELLO, RENAMES, KILL, 2, &outcome));
    assert_int_equal(collect_letters()->len, 0);
}

static void a_crash_while_finishing_a_crash_loses_nothing(void **state G_GNUC_UNUSED)
{
    struct outcome outcome;
    crash_after_the_commit();
    assert_true(sabotage("pennypost show a.game", RENAMES, KILL, 2, &outcome));
    assert_true(sabotage("pennypost show a.game", UNLINKS, KILL, 2, &outcome));

    done("mkdir elsewhere && cd elsewhere && pennypost --office ../office show ../a.game");
    assert_posted("a.game");
    assert_no_strays();
}

static void letters_are_posted_though_their_game_has_moved_on(void **state G_GNUC_UNUSED)
{
    crash_after_the_commit();
    done("cp a.game crashed.game && cp -R office twin && rm twin/outbox/tmp/*");
    done(SAY_HELLO " --office twin");

    assert_int_equal(turn_now(), 2);
    assert_posted("crashed.game");
}

static void letters_wait_while_their_game_is_damaged(void **state G_GNUC_UNUSED)
{
    crash_after_the_commit();
    done("cp a.game copy.game && echo >> a.game && pennypost show copy.game");
    assert_int_equal(collect_letters()->len, 0);

    done("cp copy.game a.game && pennypost show a.game");
    assert_posted("a.game");
}

static void a_half_written_answer_is_never_posted(void **state G_GNUC_UNUSED)
{
    struct outcome outcome;
    collect_letters();
    done("echo status > hello.txt");
    assert_true(sabotage(SAY_HELLO, "write", KILL, 1, &outcome));

    done("pennypost show a.game");
    assert_int_equal(collect_letters()->len, 0);
    assert_no_strays();
}

static void many_commands_at_once_lose_no_turn(void **state G_GNUC_UNUSED)
{
    enum { COMMANDS = 16 };
    collect_letters();
    done("ln -s a.game 0.game && ln -s a.game 1.game\n"
         "for n in $(seq %d); do\n"
         "    echo \"say remark $n.\" | pennypost adjudicate $((n %% 2)).game --seat 1 &\n"
         "    pennypost show a.game &\n"
         "done\n"
         "wait",
         COMMANDS);

    assert_int_equal(turn_now(), COMMANDS);
    assert_no_strays();

    const GPtrArray *letters = collect_letters();
    assert_int_equal(letters->len, 2 * COMMANDS);
    const struct parsed_letter *last = letter_to(letters, "bob@example.org");
    assert_true(g_bytes_equal(last->attachment, bytes_of("a.game")));
    for (int n = 1; n <= COMMANDS; n++) {
        g_autofree char *remark = g_strdup_printf("remark %d.", n);
        assert_has(last->text, remark);
    }
}

static void of_many_that_would_make_one_game_only_one_does(void **state G_GNUC_UNUSED)
{
    collect_letters();
    struct outcome outcome = typed("for n in 1 2 3 4 5 6; do\n"
                                   "    (" NEW_GAME " --out b.game > /dev/null && echo made) &\n"
                                   "done\n"
                                   "wait");
    assert_string_equal(outcome.out, "made\n");
    assert_posted("b.game");
    assert_no_strays();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_kill_leaves_the_old_turn_or_the_new_with_its_letters),
        DESK_TEST(a_full_disk_refuses_a_turn_only_before_it_is_committed),
        DESK_TEST(a_kill_leaves_no_game_or_one_with_its_invitations),
        DESK_TEST(a_full_disk_refuses_a_game_only_before_it_is_made),
        DESK_TEST(a_full_disk_leaves_no_half_of_an_office),
        DESK_TEST(a_crash_while_finishing_a_crash_loses_nothing),
        DESK_TEST(letters_are_posted_though_their_game_has_moved_on),
        DESK_TEST(letters_wait_while_their_game_is_damaged),
        DESK_TEST(a_half_written_answer_is_never_posted),
        DESK_TEST(many_commands_at_once_lose_no_turn),
        DESK_TEST(of_many_that_would_make_one_game_only_one_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
