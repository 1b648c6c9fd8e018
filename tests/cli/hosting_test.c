/* What a host sees of an office, and is told by it. */
#include "tests/cli/friday.h"

#define HOST "host@example.org"

static void name_a_host(void)
{
    done("echo host=" HOST " >> office/office.conf");
}

static const char *letters_to_host(void)
{
    return done("cat office/outbox/new/* | grep -c '^To: " HOST "' || true");
}

/* As the courier would say of the last letter to an address. */
static void have_letter_refused(const char *address)
{
    done("mkdir -p office/outbox/slips && letter=$(grep -l '^To: %s' office/outbox/new/* | tail -n "
         "1)\n"
         "printf 'refused 1798808400 550 no such user' > office/outbox/slips/${letter##*/}",
         address);
    assert_has(typed(PENNYPOST "run").err, "550 no such user");
}

/*
 * Puts a copy of the program, which is then bin/pennypost, beside a courier that is a shell script.
 * The script's $1 is the job, and it starts in the office's folder.
 */
static void hire_courier(const char *script)
{
    done("mkdir -p bin && cp \"$PENNYPOST\" bin/\n"
         "cat > bin/pennypost-courier << 'END'\n#!/bin/sh\ncd \"$3\"\n%s\nEND\n"
         "chmod +x bin/pennypost-courier\n"
         "grep -q smtp office/office.conf || printf '[imap]\\n[smtp]\\n' >> office/office.conf",
         script);
}

/* One that delivers to the office itself the letters whose To line matches. */
static void hire_loop(const char *pattern)
{
    g_autofree char *script = g_strdup_printf(
        "[ $1 = send ] || exit 0\n"
        "for letter in $(grep -ls '^To: %s' outbox/new/*); do mv $letter inbox/new/; done",
        pattern);

    hire_courier(script);
}

static void the_list_has_each_game_with_its_players_and_deadline(void **state G_GNUC_UNUSED)
{
    done("pennypost new smog --player auto --player " BOB " --name sunday");
    assert_string_equal(done("pennypost list"),
                        "friday: smog, turn 0\n"
                        "  Seat 1: " ANN ", to move by 2027-01-04T12:00:00Z\n"
                        "  Seat 2: " BOB "\n"
                        "sunday: smog, turn 0\n"
                        "  Seat 1: auto\n"
                        "  Seat 2: " BOB ", to move\n");
    assert_string_equal(listed("sunday", "players"), "[\"auto\",\"" BOB "\"]");
    assert_string_equal(listed("sunday", "rules"), "\"smog\"");
    assert_string_equal(listed("sunday", "over"), "false");

    done("echo resign | pennypost adjudicate sunday --seat 2");
    assert_string_equal(listed("sunday", "over"), "true");
    assert_string_equal(listed("sunday", "waiting"), "[]");
}

static void an_exported_game_is_the_file_that_its_players_hold(void **state G_GNUC_UNUSED)
{
    done("pennypost export friday a.game");
    assert_true(g_bytes_equal(letter_to(collect_letters(), BOB)->attachment, bytes_of("a.game")));
    assert_refused("pennypost export sunday b.game", "no game called \"sunday\"");
    assert_refused("pennypost export friday office", "not a plain file");
}

static void the_queue_and_the_log_give_no_words_away(void **state G_GNUC_UNUSED)
{
    save_letter(ANN, "ann.eml");
    write_answer("ann.eml", "say Rhubarb", "office/inbox/new/remark");

    const char *queue = done("pennypost queue");
    assert_has(queue, "Mails waiting: 1\n");
    assert_has(queue, "Letters not yet sent: 2\n  " STARTED "  to " ANN ", in friday\n");

    const char *log = done(PENNYPOST "run && pennypost log friday && pennypost queue");
    assert_has(log, STARTED "  The game was started.\n");
    assert_has(log, "2027-01-01T13:00:00Z  Turn 1: seat 1's orders were accepted.\n");
    assert_lacks(log, "Rhubarb");
    assert_refused("pennypost log sunday", "no game called");
}

static void letters_that_cannot_be_posted_wait_in_the_database(void **state G_GNUC_UNUSED)
{
    save_letter(ANN, "ann.eml");
    done("rm -r office/outbox/new");
    assert_has(answer_letter("ann.eml", "auto"), "the letters are safe");
    assert_has(done("pennypost queue"), "Letters not yet posted: 2\n");
    assert_has(typed("pennypost doctor").out, "MEND  I cannot use office/outbox/new");

    done("mkdir office/outbox/new && " PENNYPOST "run");
    assert_int_equal(collect_letters()->len, 2);
}

static void an_unreadable_mail_is_set_aside_and_reported_once(void **state G_GNUC_UNUSED)
{
    name_a_host();
    save_letter(ANN, "ann.eml");
    write_answer("ann.eml", "auto", "office/inbox/new/2");
    done("mkdir office/inbox/new/1");

    struct outcome first = typed(PENNYPOST "run");
    assert_int_equal(first.status, 0);
    assert_has(first.err, "inbox/aside/1");
    assert_string_equal(listed("friday", "waiting"), "[2]");

    done(PENNYPOST "run && pennypost backup safe");
    assert_string_equal(letters_to_host(), "1\n");
    assert_has(done("pennypost log"), "inbox/aside/1");
    assert_has(done("pennypost queue"), "Troubles: 1\n");
    assert_has(done("rmdir office/inbox/aside/1 && pennypost queue"), "Troubles: 0\n");
}

static void a_mail_that_cannot_be_answered_holds_up_no_other(void **state G_GNUC_UNUSED)
{
    save_letter(BOB, "bob.eml");
    write_answer("bob.eml", "status", "office/inbox/new/1");
    done("pennypost new smog --player " ANN " --player auto --name sunday");
    save_letter(ANN, "ann.eml");
    write_answer("ann.eml", "say Hello", "office/inbox/new/2");
    in_database("INSERT INTO players (address, quiet, noticed, certificate, protection, "
                "offered_protection) VALUES ('" BOB "', 0, 0, x'00', 1, 0)");

    assert_has(typed(PENNYPOST "run").err, "inbox/aside/1");
    assert_string_equal(listed("sunday", "turn"), "1");

    done("pennypost forget-certificate BOB@example.org");
    assert_has(last_letter_text(BOB), "forget your certificate");
    assert_refused("pennypost forget-certificate " BOB, "no certificate");

    done("mv office/inbox/aside/1 office/inbox/new/ && " PENNYPOST "run");
    assert_has(last_letter_text(BOB), "smog-round-");
    assert_has(done("pennypost queue"), "Troubles: 0\n");
}

static void resending_starts_a_clock_that_a_bounce_stopped(void **state G_GNUC_UNUSED)
{
    have_letter_refused(ANN);
    assert_has(done("pennypost list"), "to move (a letter bounced)");

    done("pennypost resend friday --seat 1 --now 2027-02-01T12:00:00Z");
    assert_string_equal(listed("friday", "deadlines"), "[\"2027-02-04T12:00:00Z\",null]");
    assert_has(done("pennypost queue"), "Troubles: 0\n");

    done("pennypost resend friday --now 2027-02-02T12:00:00Z");
    assert_string_equal(listed("friday", "deadlines"), "[\"2027-02-04T12:00:00Z\",null]");
    assert_int_equal(collect_letters()->len, 2 + 1 + 2);
}

static void a_bounce_is_no_trouble_once_the_game_is_over(void **state G_GNUC_UNUSED)
{
    have_letter_refused(BOB);
    done("echo resign | pennypost adjudicate friday --seat 1");
    assert_has(done("pennypost queue"), "Troubles: 0\n");
}

static void only_a_first_letter_is_resent_with_the_key(void **state G_GNUC_UNUSED)
{
    const char *key = line_after(letter_to(collect_letters(), BOB)->text, "Seat key: ");

    done("echo auto | pennypost adjudicate friday --seat 1 && pennypost resend friday --seat 2");
    assert_lacks(letter_to(collect_letters(), BOB)->text, key);
    done("pennypost resend friday --seat 2 --first");
    assert_has(letter_to(collect_letters(), BOB)->text, key);

    done("pennypost new smog --player " ANN " --player auto --name sunday");
    assert_refused("pennypost resend sunday --seat 2", "built-in player");
    assert_refused("pennypost resend sunday --seat 3", "no seat 3");
}

static void cron_hears_of_a_wrong_password_once(void **state G_GNUC_UNUSED)
{
    name_a_host();
    hire_courier("[ $1 = send ] || { echo wrong password >&2; exit 1; }");

    struct outcome first = typed("bin/pennypost run");
    assert_int_equal(first.status, 1);
    assert_int_equal(occurrences(first.err, "wrong password"), 1);

    struct outcome second = typed("bin/pennypost run");
    assert_int_equal(second.status, 1);
    assert_string_equal(second.err, "");
    assert_string_equal(letters_to_host(), "1\n");

    hire_courier("true");
    assert_has(done("bin/pennypost run && pennypost queue"), "Troubles: 0\n");
}

static void a_server_that_is_away_is_reported_after_a_day(void **state G_GNUC_UNUSED)
{
    hire_courier("[ $1 = send ] || { echo no answer >&2; exit 75; }");
    done("bin/pennypost run --now " STARTED " && bin/pennypost run --now 2027-01-02T11:00:00Z");
    assert_has(typed("bin/pennypost run --now 2027-01-02T12:00:00Z").err, "no answer");

    done("bin/pennypost run --now 2027-02-01T12:00:00Z");
    assert_lacks(done("pennypost log friday"), "reminded");
}

static void old_mail_and_the_letters_of_old_games_are_swept_away(void **state G_GNUC_UNUSED)
{
    done("touch -d '31 days ago' office/inbox/cur/old && touch -d '29 days ago' "
         "office/inbox/cur/new\n"
         "pennypost new smog --player " ANN " --player auto --name sunday --now " STARTED "\n"
         "echo resign | " PENNYPOST "adjudicate friday --seat 1\n"
         "pennypost run --now 2027-02-02T12:00:00Z");

    assert_string_equal(done("ls office/inbox/cur"), "new\n");
    assert_int_equal(in_database("SELECT count(*) FROM letters"), 1);
    assert_has(done("pennypost log friday"), "The game is over");
}

static void a_faulty_setting_is_named_but_never_quoted(void **state G_GNUC_UNUSED)
{
    done("cp office/office.conf plain && echo hunter2 >> office/office.conf");
    assert_refused("pennypost doctor", "each line must be");
    assert_lacks(typed("pennypost doctor").err, "hunter2");

    done("cp plain office/office.conf && printf '\\0host=x' >> office/office.conf");
    assert_refused("pennypost doctor", "save it as UTF-8");

    done("cp plain office/office.conf && echo '[SMTP]' >> office/office.conf");
    assert_refused("pennypost run", "no group [SMTP]");
}

static void the_doctor_passes_an_office_that_has_no_servers(void **state G_GNUC_UNUSED)
{
    const char *findings = done("pennypost doctor");

    assert_has(findings, "note  There is no [smtp]");
    assert_has(findings, "has not run lately");
    assert_lacks(done(PENNYPOST "run && " PENNYPOST "doctor"), "has not run lately");
    assert_int_equal(collect_letters()->len, 2);
}

static void the_doctor_finds_open_folders_and_damaged_games(void **state G_GNUC_UNUSED)
{
    done("chmod 755 office/keys && chmod 666 office/office.conf");
    in_database("UPDATE turns SET file = x'00' WHERE (game, turn) IN (SELECT id, turn FROM games)");

    struct outcome outcome = typed("pennypost doctor");
    assert_int_equal(outcome.status, 1);
    assert_has(outcome.out, "chmod go= office/keys");
    assert_has(outcome.out, "chmod go-w office/office.conf");
    assert_has(outcome.out, "friday cannot be opened");
    assert_has(outcome.err, "3 things to mend");
}

static void the_doctor_finds_a_damaged_database(void **state G_GNUC_UNUSED)
{
    done("dd if=/dev/zero of=office/office.db bs=4096 seek=3 count=2 conv=notrunc status=none");

    struct outcome outcome = typed("pennypost doctor");
    assert_int_equal(outcome.status, 1);
    assert_has(outcome.out, "Restore a backup");
}

static void the_doctor_sees_mail_come_round_and_lets_no_deadline_act(void **state G_GNUC_UNUSED)
{
    hire_loop("umpire");

    const char *findings = done("bin/pennypost doctor --now 2027-02-01T12:00:00Z");
    assert_has(findings, "ok    A mail to umpire@example.org came back.");
    assert_has(findings, "ok    A mail to a plus address came back.");
    assert_int_equal(collect_letters()->len, 2);
}

static void the_doctor_notices_that_plus_addresses_go_nowhere(void **state G_GNUC_UNUSED)
{
    hire_loop("umpire@");

    struct outcome outcome = typed("bin/pennypost doctor --wait 1");
    assert_int_equal(outcome.status, 1);
    assert_has(outcome.out, "set plus_addresses = false");

    done("sed -i '/^address/a plus_addresses = False' office/office.conf && bin/pennypost doctor");
    assert_int_equal(in_database("SELECT count(*) FROM probes"), 0);
}

static void the_doctor_gives_up_on_mail_that_never_comes(void **state G_GNUC_UNUSED)
{
    hire_courier("true");
    assert_has(typed("bin/pennypost doctor --wait 0").out,
               "MEND  A mail to umpire@example.org did not");

    hire_courier("echo bad certificate >&2; exit 1");
    assert_has(typed("bin/pennypost doctor").out,
               "MEND  The courier cannot do its work. bad certificate");
    assert_misused("pennypost doctor --wait -1", "--wait takes");
}

static void a_backslash_in_an_address_of_the_settings_is_refused_plainly(void **state G_GNUC_UNUSED)
{
    done("printf '%%s\\n' 'host=ann\\@example.org' >> office/office.conf");
    assert_refused("G_DEBUG=fatal-warnings pennypost list", "is not a plain ASCII mail address");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FRIDAY_TEST(the_list_has_each_game_with_its_players_and_deadline),
        FRIDAY_TEST(an_exported_game_is_the_file_that_its_players_hold),
        FRIDAY_TEST(the_queue_and_the_log_give_no_words_away),
        FRIDAY_TEST(letters_that_cannot_be_posted_wait_in_the_database),
        FRIDAY_TEST(an_unreadable_mail_is_set_aside_and_reported_once),
        FRIDAY_TEST(a_mail_that_cannot_be_answered_holds_up_no_other),
        FRIDAY_TEST(resending_starts_a_clock_that_a_bounce_stopped),
        FRIDAY_TEST(a_bounce_is_no_trouble_once_the_game_is_over),
        FRIDAY_TEST(only_a_first_letter_is_resent_with_the_key),
        FRIDAY_TEST(cron_hears_of_a_wrong_password_once),
        FRIDAY_TEST(a_server_that_is_away_is_reported_after_a_day),
        FRIDAY_TEST(old_mail_and_the_letters_of_old_games_are_swept_away),
        FRIDAY_TEST(a_faulty_setting_is_named_but_never_quoted),
        FRIDAY_TEST(the_doctor_passes_an_office_that_has_no_servers),
        FRIDAY_TEST(the_doctor_finds_open_folders_and_damaged_games),
        FRIDAY_TEST(the_doctor_finds_a_damaged_database),
        FRIDAY_TEST(the_doctor_sees_mail_come_round_and_lets_no_deadline_act),
        FRIDAY_TEST(the_doctor_notices_that_plus_addresses_go_nowhere),
        FRIDAY_TEST(the_doctor_gives_up_on_mail_that_never_comes),
        FRIDAY_TEST(a_backslash_in_an_address_of_the_settings_is_refused_plainly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
