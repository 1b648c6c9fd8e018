/* `audit` as a player types it. What it finds is tested in tests/umpire/audit. */
#include "tests/cli/desk.h"

#define STORY(name) static void name(G_GNUC_UNUSED void **state)
#define RESIGN(game) "echo resign | pennypost adjudicate " game " --seat 2 > /dev/null"

static void finish_the_game(void)
{
    done("cp a.game 0.game");
    play_a_turn();
    done("cp a.game 1.game && " RESIGN("a.game"));
}

STORY(a_player_needs_no_office_and_may_give_files_in_any_order)
{
    const char *letter = letter_to(collect_letters(), "ann@example.org")->text;
    const char *signer = line_after(letter, "Signer: ");
    const char *key = line_after(letter, "Seat key: ");

    finish_the_game();
    assert_has(done("mv office away && pennypost audit 1.game a.game 0.game --key %s --seat 1 "
                    "--seat-key %s",
                    signer, key),
               "The game was straight: 3 of 3 turns replayed, and held against 3 files.\n");
    assert_has(done("pennypost audit a.game --json"), "\"straight\": true");
    assert_has(typed("pennypost audit a.game --seat 2 --seat-key %s", key).err,
               "not the key of seat 2");
}

STORY(a_game_told_two_ways_exits_with_1_and_names_the_turn)
{
    finish_the_game();
    done("cp 0.game b.game && echo say Hello | pennypost adjudicate b.game --seat 1 > /dev/null");

    struct outcome audit = typed("pennypost audit a.game b.game");
    assert_int_equal(audit.status, 1);
    assert_has(audit.err, "Turn 1: The journal's entry is not the one that b.game committed to");
    assert_has(audit.out, "The game was NOT straight: see turn 1.\n");
    assert_has(typed("pennypost audit a.game b.game --json").out, "\"straight\": false");
}

STORY(what_cannot_be_audited_is_refused_with_the_cause)
{
    assert_refused("pennypost audit a.game", "Audit the file attached to the last letter");
    finish_the_game();
    done(NEW_GAME " --out other.game && head -c 999 a.game > cut.game");
    done("pennypost init far --address far@example.org && " NEW_GAME
         " --office far --out far.game");

    assert_refused("pennypost audit a.game other.game", "files of different games");
    assert_refused("pennypost audit a.game far.game", "signed by different offices");
    assert_refused("pennypost audit a.game cut.game", "cut.game: the game file is damaged");
    assert_refused("pennypost audit a.game cut.game", "from a letter of its turn");
    assert_refused("pennypost audit a.game --key 00", "not the signer given with --key");
    assert_misused("pennypost audit a.game --seat 1", "--seat needs --seat-key");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_player_needs_no_office_and_may_give_files_in_any_order),
        DESK_TEST(a_game_told_two_ways_exits_with_1_and_names_the_turn),
        DESK_TEST(what_cannot_be_audited_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
