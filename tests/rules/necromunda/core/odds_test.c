/* Chances worked out by hand, against every fall of the dice through the frames themselves. */
#include "tests/rules/necromunda/underhive.h"

enum { MOST_DICE = 8 };

/* What became of one fighter, and of the gun of whoever acted, over so many falls. */
struct count {
    int64_t falls, pinned_or_worse, down, out, broken, empty;
};

/* An answer to the open question, to be given again and again. */
struct trial {
    struct play *play, before;
    struct necromunda state;
    seat_id seat;
    struct command command;
    figure_id subject;
    struct count count;
};

static struct trial *trial_of(const char *who, struct record deed, const char *subject)
{
    struct trial *it = g_new0(struct trial, 1);
    struct refusal refusal;

    it->play = the_game()->play;
    it->before = *it->play;
    it->state = *state_in(it->play);
    it->seat = waited_for();
    it->command = (struct command){figure_named(who), deed};
    it->subject = figure_named(subject);

    OWNED(play) seen = play_as_seen(it->play, it->seat);
    assert_true(
        necro_verbs[deed.kind].settle(&(struct choice){&seen->view}, &it->command, &refusal));
    return it;
}

/* Puts all back but the count of dice rolled, and plays on as far as the next question. */
static void play_out(struct trial *it)
{
    it->before.rolls = it->play->rolls;
    *it->play = it->before;
    *state_in(it->play) = it->state;
    g_array_set_size(it->play->events, 0);
    play_answer(it->play, it->seat, &it->command);
}

static void tally(struct trial *it, int64_t falls)
{
    const struct view *view = &it->play->view;
    bool out = fighter_of(view, it->subject)->whereabouts == OUT_OF_ACTION;

    it->count.falls += falls;
    it->count.pinned_or_worse += falls * (out || is_prone(view, it->subject));
    it->count.down += falls * is_down(view, it->subject);
    it->count.out += falls * out;
    it->count.broken += falls * plight_of(view, it->subject)->broken;
    it->count.empty += falls * plight_of(view, it->command.figure)->empty[0];
}

/* Turns the first `dice` like an odometer, but not those that a fall leaves unrolled. */
static struct count every_fall(int dice, const char *who, struct record deed, const char *subject)
{
    g_autofree struct trial *trial = trial_of(who, deed, subject);
    int faces[MOST_DICE] = {1, 1, 1, 1, 1, 1, 1, 1};

    weight_dice(1);
    for (int last = 0; last >= 0;) {
        int64_t falls = 1;

        load_faces(faces, (size_t)dice);
        play_out(trial);
        for (int i = 0; i < dice_unspent(); i++)
            falls *= D6;
        tally(trial, falls);
        for (last = dice - dice_unspent() - 1; last >= 0 && ++faces[last] > D6; last--)
            faces[last] = 1;
    }
    return trial->count;
}

#define DEED(verb, ...) RECORD(VERB(verb), deed, __VA_ARGS__)
#define assert_chance(count, what, above, below) \
    assert_int_equal((count).what *(below), (count).falls *(above))

STORY(a_lasgun_at_ten_inches_on_flak_in_partial_cover)
{
    BATTLE("Gull 6,22; Creel 6,33");

    struct count count =
        every_fall(6, "Gull", DEED(shoot, .target = figure_named("Creel")), "Creel");
    assert_chance(count, pinned_or_worse, 1, 2);
    assert_chance(count, down, 5, 48);
    assert_chance(count, out, 5, 144);
    assert_chance(count, empty, 1, 36);
}

STORY(an_autogun_at_six_inches_on_no_armour_in_the_open)
{
    BATTLE("Pike 10,2; Bob 10,9", .alone = true);

    struct count count = every_fall(8, "Pike", DEED(shoot, .target = figure_named("Bob")), "Bob");
    assert_chance(count, down, 223, 972);
    assert_chance(count, out, 5, 54);
}

/* There are too many falls to count. The tolerance is three standard deviations of this sample. */
STORY(a_leader_who_charges_a_ganger_in_flak_puts_it_down_or_out_78_times_in_100)
{
    enum { CHARGES = 10000, EXPECTED = 7803, TOLERANCE = 124 };

    BATTLE("Vesna 10,2; Creel 10,6", .alone = true);

    g_autofree struct trial *trial =
        trial_of("Vesna", DEED(charge, .target = figure_named("Creel")), "Creel");
    for (int i = 0; i < CHARGES; i++) {
        play_out(trial);
        tally(trial, 1);
    }
    assert_in_range(trial->count.down + trial->count.out, EXPECTED - TOLERANCE,
                    EXPECTED + TOLERANCE);
}

STORY(a_rally_with_one_friend_near)
{
    BATTLE("Ann 2,2; Amos 4,2; Bob 10,20", .alone = true);
    plight_named("Ann")->broken = true;
    model_named("Ann")->acted = model_named("Bob")->acted = true;

    struct count count = every_fall(2, "Amos", DEED(done, .target = NOBODY), "Ann");
    assert_chance(count, broken, 18 - 13, 18);
}

static struct count recovery_of_ann(const char *cast)
{
    BATTLE(cast);
    put_down("Ann");
    mail(1, "when Ann is recovering: ask me");
    end_round(1);
    return every_fall(2, "Ann", DEED(tend, .target = NOBODY), "Ann");
}

STORY(a_recovery_alone_and_with_help)
{
    struct count alone = recovery_of_ann("Ann 2,2; Bob 10,20");
    struct count helped = recovery_of_ann("Ann 2,2; Amos 4,2; Bob 10,20");

    assert_chance(alone, out, 1, 6);
    assert_chance(helped, out, 1, 36);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lasgun_at_ten_inches_on_flak_in_partial_cover),
        cmocka_unit_test(an_autogun_at_six_inches_on_no_armour_in_the_open),
        cmocka_unit_test(a_leader_who_charges_a_ganger_in_flak_puts_it_down_or_out_78_times_in_100),
        cmocka_unit_test(a_rally_with_one_friend_near),
        cmocka_unit_test(a_recovery_alone_and_with_help),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
