/* A game in the terminal, typed at the real program. */
#include "tests/cli/desk.h"

#define PLAY "PENNYPOST_OFFICE=none pennypost play smog --seed desk"

static void pressing_enter_plays_a_whole_game_and_leaves_nothing_behind(void **state G_GNUC_UNUSED)
{
    const char *before = inventory();
    const char *screen = done("yes '' | " PLAY);

    assert_has(screen, "HOW TO WIN");
    assert_has(screen, "The game is over");
    assert_lacks(screen, "Nothing was changed");
    assert_string_equal(inventory(), before);
}

static void any_seat_of_any_set_up_can_be_taken(void **state G_GNUC_UNUSED)
{
    assert_has(done("yes auto | " PLAY " --scenario hunt --seat 2"), "The game is over");
    assert_has(done("yes resign | " PLAY " --seats 3 --seat 3"), "resigned");
    assert_refused(PLAY " --seat 3", "3");
    assert_refused(PLAY " --scenario hunt --seats 3", "is for 2 players");
    assert_misused(PLAY " --seats 9", "--seats takes");
}

static void a_mistake_is_explained_and_play_goes_on(void **state G_GNUC_UNUSED)
{
    const char *screen = done("printf 'Honk: deplyo\\nhelp\\n Quit \\nauto\\n' | " PLAY);

    assert_has(screen, "Did you mean \"deploy\"?");
    assert_has(screen, "left unfinished");
    assert_lacks(screen, "ROUND 1");
}

static void a_heading_runs_on_to_an_empty_line(void **state G_GNUC_UNUSED)
{
    const char *screen = done(
        "printf 'standing orders\\nwhen Honk is attacked: parry\\nkeep 1 ether\\n\\n' | " PLAY);

    assert_has(screen, "1. when Honk is attacked: parry\n2. keep 1 ether\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(pressing_enter_plays_a_whole_game_and_leaves_nothing_behind),
        DESK_TEST(any_seat_of_any_set_up_can_be_taken),
        DESK_TEST(a_mistake_is_explained_and_play_goes_on),
        DESK_TEST(a_heading_runs_on_to_an_empty_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
