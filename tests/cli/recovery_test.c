/* Backups, and games that are lost, damaged or behind. */
#include "tests/cli/friday.h"
#include "tests/cli/sabotage.h"

#define NO_TROUBLE "Troubles: 0\n"
#define DAMAGE_FRIDAY                               \
    "UPDATE turns SET file = substr(file, 1, 999) " \
    "WHERE (game, turn) = (SELECT id, turn FROM games WHERE name = 'friday')"

/* Ann says something, and both letters of the new turn are saved as ann.eml and bob.eml. */
static void make_a_turn(void)
{
    save_letter(ANN, "ann.eml");
    answer_letter("ann.eml", "say Hello");
    save_letter(ANN, "ann.eml");
    save_letter(BOB, "bob.eml");
}

/* The office is back at turn 1. first.eml is of turn 2, and ann.eml and bob.eml are of turn 3. */
static void lose_two_turns(void)
{
    make_a_turn();
    done("pennypost backup safe && cp ann.eml old.eml");
    make_a_turn();
    done("cp ann.eml first.eml");
    make_a_turn();
    done("pennypost export friday lost.game && rm -r office && " PENNYPOST "restore safe");

    assert_has(answer_letter("ann.eml", "auto"), "I have paused friday");
    assert_string_equal(listed("friday", "paused"), "true");
    assert_string_equal(listed("friday", "turn"), "1");
}

static void assert_not_played(const char *letter)
{
    const char *turn = listed("friday", "turn");

    answer_letter(letter, "auto");
    assert_has(last_letter_text(ANN), "Not played");
    assert_string_equal(listed("friday", "turn"), turn);
}

static void assert_played(const char *letter)
{
    answer_letter(letter, "auto");
    assert_string_equal(listed("friday", "waiting"), "[2]");
}

static void a_backup_brings_back_keys_settings_mail_and_letters(void **state G_GNUC_UNUSED)
{
    save_letter(ANN, "ann.eml");
    write_answer("ann.eml", "auto", "office/inbox/new/waiting");
    done("mkdir office/secrets && echo hush > office/secrets/password && cp office/office.conf "
         "plain\n"
         "printf "
         "'[imap]\\npassword_file=secrets/password\\n[smtp]\\npassword_file=secrets/password\\n'"
         " >> office/office.conf\n"
         "pennypost backup safe && mv office dead && pennypost restore safe");

    assert_string_equal(done("find safe office -perm /077"), "");
    done("diff -r -x office.db -x aside -x slips dead office");
    done("cp plain office/office.conf && " PENNYPOST "run");
    assert_string_equal(listed("friday", "waiting"), "[2]");
}

static void a_backup_taken_during_a_run_restores_whole(void **state G_GNUC_UNUSED)
{
    enum { MAILS = 30 };

    save_letter(ANN, "ann.eml");
    for (int n = 0; n < MAILS; n++) {
        g_autofree char *path = g_strdup_printf("office/inbox/new/%02d", n);

        write_answer("ann.eml", "say Hello", path);
    }

    /* The run stops itself as it shelves its tenth mail. */
    done("rm office/outbox/new/*\n"
         "ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=0 strace -f -o trace -e 'trace=" RENAMES "' "
         "-e 'inject=" RENAMES ":signal=STOP:when=10' " PENNYPOST "run &\n"
         "until grep -qs 'stopped by' trace || ! kill -0 $!; do sleep 0.02; done\n"
         "pennypost backup halted\n"
         "kill -CONT $(awk '/stopped by/ { print $1 }' trace)\n"
         "pennypost backup racing && wait");
    assert_string_equal(done("ls halted/inbox/new | wc -l"), "20\n");

    for (const char *const *backup = (const char *const[]){"halted", "racing", NULL}; *backup;
         backup++) {
        done("rm -r office && pennypost restore %s && " PENNYPOST "run", *backup);
        assert_int_equal(in_database("SELECT turn FROM games"), MAILS);
        assert_int_equal(collect_letters()->len, 2 * MAILS);
    }
}

static void neither_backup_nor_restore_overwrites(void **state G_GNUC_UNUSED)
{
    done("pennypost backup safe");
    assert_refused("pennypost backup safe", "File exists");
    assert_refused("pennypost restore safe", "an office is never overwritten");
}

static void a_backup_that_is_not_whole_is_not_restored(void **state G_GNUC_UNUSED)
{
    struct outcome outcome;

    assert_true(sabotage("pennypost backup half", "pwrite64", KILL, 9, &outcome));
    assert_refused("pennypost restore half other", "not a whole backup");

    done("pennypost backup safe && truncate -s 20000 safe/office.db");
    assert_refused("pennypost restore safe other", "office.db");
}

static void a_backup_to_a_full_disk_leaves_nothing(void **state G_GNUC_UNUSED)
{
    const char *before = inventory();
    struct outcome outcome;
    int nth = 1;

    for (; sabotage("pennypost backup safe", "write", DISK_FULL, nth, &outcome); nth++) {
        assert_int_equal(outcome.status, 1);
        assert_string_equal(inventory(), before);
    }
    assert_int_equal(nth, 5); /* the key, two letters and the settings */
}

static void a_restored_office_reminds_before_a_deadline_acts(void **state G_GNUC_UNUSED)
{
    done("pennypost run --now 2027-01-03T18:00:00Z && pennypost backup safe && rm -r office\n"
         "pennypost restore safe && pennypost run --now 2027-02-01T12:00:00Z");

    assert_string_equal(listed("friday", "turn"), "0");
    assert_string_equal(listed("friday", "deadlines"), "[\"2027-02-02T12:00:00Z\",null]");
}

static void a_lost_game_comes_back_from_a_forwarded_letter(void **state G_GNUC_UNUSED)
{
    save_letter(ANN, "old.eml");
    make_a_turn();
    done("pennypost export friday before.game && rm office/office.db");
    assert_has(answer_letter("ann.eml", "auto"), "no longer has");

    done("(printf 'From: " BOB "\\nSubject: Fwd\\nMIME-Version: 1.0\\n'\n"
         " printf 'Content-Type: message/rfc822\\n\\n'; cat bob.eml) > forwarded.eml");
    assert_refused("pennypost import forwarded.eml", "--name NAME");
    assert_has(done(PENNYPOST "import forwarded.eml --name friday"), "Imported turn 1 of friday");

    done("pennypost export friday after.game && cmp before.game after.game");
    assert_has(done("pennypost queue"), NO_TROUBLE);
    assert_has(last_letter_text(ANN), "send them again");
    assert_string_equal(listed("friday", "deadlines"), "[\"2027-01-04T13:00:00Z\",null]");
    assert_not_played("old.eml");
    assert_played("ann.eml");
}

static void a_game_kept_as_a_file_can_go_on_by_mail(void **state G_GNUC_UNUSED)
{
    done("rm office/outbox/new/* && pennypost import a.game");
    assert_string_equal(done("grep -h ^To: office/outbox/new/*"), "To: " ANN "\n");

    save_letter(ANN, "ann.eml");
    answer_letter("ann.eml", "auto");
    assert_string_equal(listed("a", "waiting"), "[2]");
}

static void an_older_forked_or_foreign_file_is_refused(void **state G_GNUC_UNUSED)
{
    done("pennypost export friday older.game && cp older.game fork.game\n"
         "for word in one two; do echo say $word | pennypost adjudicate fork.game --seat 2; done\n"
         "echo say three | pennypost adjudicate friday --seat 1\n"
         "pennypost init other --address a@b.c && " NEW_GAME " --office other --out foreign.game");

    assert_refused("pennypost import older.game", "turn 0 comes before turn 1");
    assert_refused("pennypost import fork.game", "different histories");
    assert_refused("pennypost import foreign.game", "signed");
    assert_refused("pennypost import friday a.game", "already has a game called");
    assert_refused("pennypost import sunday older.game", "calls it friday");
    assert_refused("pennypost import office/office.conf", "neither a letter");
    assert_misused("pennypost import one a.game --name two", "give the name once");
}

static void importing_the_stored_turn_changes_nothing(void **state G_GNUC_UNUSED)
{
    done("pennypost export friday same.game");

    const char *before = inventory();
    assert_has(done("pennypost import same.game"), "already has turn 0 of friday");
    assert_string_equal(inventory(), before);
}

static void a_pause_ends_only_with_a_file_as_late_as_the_token(void **state G_GNUC_UNUSED)
{
    lose_two_turns();
    assert_refused("echo auto | pennypost adjudicate friday --seat 1", "is paused");
    assert_refused("pennypost resend friday", "is paused");
    done("pennypost run --now 2027-06-01T12:00:00Z");
    assert_has(done("pennypost list"), "turn 1, PAUSED");

    assert_has(done(PENNYPOST "import first.eml"), "paused until it has turn 3");
    assert_has(done("pennypost queue"), "I have its turn 2");

    done(PENNYPOST "import bob.eml && pennypost export friday now.game && cmp now.game lost.game");
    assert_has(done("pennypost queue"), NO_TROUBLE);
    assert_not_played("first.eml");
    assert_played("ann.eml");
}

static void a_resumed_game_takes_no_orders_meant_for_the_lost_turns(void **state G_GNUC_UNUSED)
{
    assert_refused("pennypost resume friday", "is not paused");
    lose_two_turns();
    assert_has(done("pennypost export friday old.game && " PENNYPOST "resume friday"), "as turn 4");
    done("pennypost export friday now.game && pennypost verify old.game now.game");
    assert_has(done("pennypost queue"), NO_TROUBLE);
    assert_has(last_letter_text(BOB), "moves of this game were lost");
    save_letter(ANN, "fresh.eml");

    assert_not_played("old.eml");
    assert_not_played("first.eml");
    assert_not_played("ann.eml");
    assert_refused("pennypost import lost.game", "does not follow");
    assert_played("fresh.eml");
}

static void a_damaged_game_is_reported_once_and_the_others_go_on(void **state G_GNUC_UNUSED)
{
    make_a_turn();
    done(NEW_GAME " --name sunday --deadline 3d --now " STARTED);
    in_database(DAMAGE_FRIDAY);

    struct outcome first = typed("pennypost run --now 2027-01-03T18:00:00Z");
    assert_int_equal(first.status, 0);
    assert_int_equal(occurrences(first.err, "the game friday cannot be opened"), 1);
    assert_has(done("pennypost log sunday"), "Seat 1 was reminded");

    done("pennypost run --now 2027-01-03T19:00:00Z");
    assert_string_equal(answer_letter("ann.eml", "auto"), "");
    assert_has(done("pennypost list"), "friday: smog, turn 1, DAMAGED");
    assert_refused("pennypost export friday b.game", "cannot be opened");

    done(PENNYPOST "import bob.eml");
    assert_has(done("pennypost queue"), NO_TROUBLE);
    assert_played("ann.eml");
}

static void a_damaged_game_mended_with_an_old_file_is_paused(void **state G_GNUC_UNUSED)
{
    save_letter(BOB, "old.eml");
    make_a_turn();
    in_database(DAMAGE_FRIDAY);

    assert_has(typed("pennypost import old.eml").out, "paused until it has turn 1");
    done(PENNYPOST "resume friday");
    assert_not_played("ann.eml");
}

static void a_newer_schema_is_refused_and_left_alone(void **state G_GNUC_UNUSED)
{
    save_letter(ANN, "ann.eml");
    write_answer("ann.eml", "auto", "answer.eml");
    in_database("PRAGMA user_version = 999");

    assert_refused("pennypost run", "Upgrade pennypost");
    assert_refused("pennypost list", "Upgrade pennypost");
    assert_int_equal(typed("pennypost receive < answer.eml").status, 75);
}

static void
a_damaged_game_that_nobody_has_goes_on_from_its_last_whole_turn(void **state G_GNUC_UNUSED)
{
    make_a_turn();
    done("pennypost export friday whole.game");
    make_a_turn();
    in_database(DAMAGE_FRIDAY);
    assert_has(answer_letter("ann.eml", "auto"), "pennypost resume");

    done(PENNYPOST "resume friday && pennypost export friday resumed.game");
    done("pennypost verify whole.game resumed.game");
    assert_has(done("pennypost queue"), NO_TROUBLE);
    assert_not_played("ann.eml");
    save_letter(ANN, "ann.eml");
    assert_played("ann.eml");
}

static void a_game_with_no_whole_turn_cannot_be_resumed(void **state G_GNUC_UNUSED)
{
    in_database(DAMAGE_FRIDAY);
    assert_refused(PENNYPOST "resume friday", "cannot be opened");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FRIDAY_TEST(a_backup_brings_back_keys_settings_mail_and_letters),
        FRIDAY_TEST(a_backup_taken_during_a_run_restores_whole),
        FRIDAY_TEST(neither_backup_nor_restore_overwrites),
        FRIDAY_TEST(a_backup_that_is_not_whole_is_not_restored),
        FRIDAY_TEST(a_backup_to_a_full_disk_leaves_nothing),
        FRIDAY_TEST(a_restored_office_reminds_before_a_deadline_acts),
        FRIDAY_TEST(a_lost_game_comes_back_from_a_forwarded_letter),
        FRIDAY_TEST(a_game_kept_as_a_file_can_go_on_by_mail),
        FRIDAY_TEST(an_older_forked_or_foreign_file_is_refused),
        FRIDAY_TEST(importing_the_stored_turn_changes_nothing),
        FRIDAY_TEST(a_pause_ends_only_with_a_file_as_late_as_the_token),
        FRIDAY_TEST(a_resumed_game_takes_no_orders_meant_for_the_lost_turns),
        FRIDAY_TEST(a_damaged_game_is_reported_once_and_the_others_go_on),
        FRIDAY_TEST(a_damaged_game_mended_with_an_old_file_is_paused),
        FRIDAY_TEST(a_newer_schema_is_refused_and_left_alone),
        FRIDAY_TEST(a_damaged_game_that_nobody_has_goes_on_from_its_last_whole_turn),
        FRIDAY_TEST(a_game_with_no_whole_turn_cannot_be_resumed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
