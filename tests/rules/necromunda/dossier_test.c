/*
 * Games that differ only in a secret give the other seat, and the public, the same letters, map,
 * box, suggestion and answers. The secret's owner is the control.
 */
#include "tests/rules/dossier.h"
#include "tests/rules/necromunda/underhive.h"

#define DARK "{rule: Pitch Black, x: 8}"

/* Plays one of two games, which are to look alike. */
typedef void variant(bool second);

static struct dossier *dossier_after(variant *play, bool second, int viewer,
                                     const char *const *probes)
{
    play(second);
    return dossier_of(viewer, viewer == 2 ? probes : NULL);
}

static bits difference_to(int viewer, variant *play, const char *const *probes)
{
    OWNED(dossier) one = dossier_after(play, false, viewer, probes);
    OWNED(dossier) other = dossier_after(play, true, viewer, probes);

    return dossier_difference(one, other);
}

/* The probes are seat 2's. */
static void assert_known_only_to_seat_1(variant *play, const char *const *probes)
{
    for (int viewer = THE_PUBLIC; viewer <= SIDES; viewer++) {
        OWNED(dossier) one = dossier_after(play, false, viewer, probes);
        OWNED(dossier) other = dossier_after(play, true, viewer, probes);

        (viewer == 1 ? assert_dossiers_differ : assert_same_dossier)(one, other);
    }
}

#define AT_ANN                                                                            \
    NAMES("Bob: shoot Ann", "Bob: charge Ann", "Bob: attack Ann", "Bob: move toward Ann", \
          "Bob: face Ann", "Bob: take cover from Ann", "Bob: advance", "Bob: shoot",      \
          "Bob: move to 12.5,5.5", "Bob: throw frag at 13,4", "Bob: scan",                \
          "Bob: move 1 north if Ann is within 6 inches of 14,4", "Bob: shoot Ann or move 2 west")

#define BOB_AND_ANN \
    "Ann 10,2; Amy 20,2; Bob 10,8.5 {weapons: [lasgun, frag], gear: [bio-scanner]}; Ben 20,20"

/* Either way she ends within Bob's sight of 8 inches, and outside the 4 that show the hidden. */
static void move_ann(const char *rules, bool second)
{
    BATTLE(BOB_AND_ANN, .rules = rules);
    act_without_dice(second ? "Ann: move to 7,3, face west" : "Ann: move to 13,4");
    assert_waiting(2);
}

static void ann_creeps(bool second)
{
    move_ann(DARK, second);
}

static void ann_walks_by_day(bool second)
{
    move_ann(NULL, second);
}

STORY(where_a_hidden_fighter_was_sent_shows_only_to_its_owner)
{
    assert_known_only_to_seat_1(ann_creeps, AT_ANN);
    assert_true(difference_to(1, ann_creeps, NULL) & BIT(DOSSIER_MAP));
}

STORY(by_day_the_same_orders_change_every_part_but_the_suggestion)
{
    assert_int_equal(difference_to(2, ann_walks_by_day, AT_ANN) | BIT(DOSSIER_SUGGESTION),
                     BIT(DOSSIER_PARTS) - 1);
}

static void a_round_goes_by(bool second)
{
    ann_creeps(second);
    mail(2, "Bob: move 2 north\nBen: wait");
    mail(1, "Amy: wait");
    assert_int_equal(the_view()->round, 2);
}

STORY(it_stays_secret_as_the_game_goes_on)
{
    assert_known_only_to_seat_1(a_round_goes_by, AT_ANN);
}

static void ann_is_hurt_and_elsewhere(bool second)
{
    ann_creeps(false);
    if (!second)
        return;
    stand("Ann 35,15");
    plight_named("Ann")->posture = PINNED;
    plight_named("Ann")->flesh_wounds = 1;
    plight_named("Ann")->empty[0] = true;
}

STORY(so_does_all_else_about_one_who_is_unseen)
{
    assert_known_only_to_seat_1(ann_is_hurt_and_elsewhere, AT_ANN);
}

STORY(the_rival_is_told_where_she_was_last_seen)
{
    ann_creeps(false);
    assert_has(position_of(2), "Their Ann: last seen at 10,2, in round 1.");
    assert_has(report_to(2), "a? Ann (last seen)");
    assert_has(story_of(2), "Ann melted into the dark.");
    assert_refused(2, "Bob: shoot Ann", "Ann is not to be seen on the table.");
}

/* Vesna is in the pool or at home, Orrin to come or in the pool, and Wick at home or to come. */
static void crews_are_picked(bool second)
{
    const char *pack = underhive_pack(
        "{name: fog, table: Tunnels, first: Lamplighters, second: Sump Rats, placement: true, "
        "rules: [{rule: Fog of War, x: 2}, {rule: Reinforcements, x: 1}], sides: ["
        "{side: seat 1, crew: 3, to_come: 1, places: [[6, 2], [18, 2]]}, "
        "{side: seat 2, crew: 3, to_come: 1, places: [[6, 22], [18, 22]]}]}");

    lay_table(&necromunda_rules, pack, NULL);
    mail(1, second ? "pick Orrin, Gull and Dace keeping back Wick"
                   : "pick Vesna, Pike and Gull keeping back Orrin");
}

static void blips_have_moved(bool second)
{
    crews_are_picked(second);
    mail(2, "pick Marrow, Hesk and Brine keeping back Nit");
    mail(1, "deploy the rest");
    load_dice(6, 1);
    mail(2, "deploy the rest");
    mail(1, "Blip 1: move 3 north\nBlip 2: move 2 east");
    assert_waiting(2);
}

static void reinforcements_have_joined(bool second)
{
    blips_have_moved(second);
    mail(2, "Blip 3: break off Hesk\nHesk: stand up\nBlip 4: wait");
    assert_int_equal(the_view()->round, 2);
    assert_state(second ? "Wick" : "Orrin", "pool");
}

#define AT_THE_POOL                                                                             \
    NAMES("Hesk: shoot Vesna", "Hesk: shoot Orrin", "Hesk: charge Wick", "Hesk: attack Gull",   \
          "Blip 4: move toward Vesna", "Blip 4: move toward Orrin", "Blip 4: move toward Wick", \
          "Blip 4: break off Vesna", "Blip 4: move 1 south if Vesna is in the pool",            \
          "Blip 4: move 1 south if Wick is alive", "pick Vesna", "everyone: advance if possible")

STORY(a_pools_members_show_only_to_its_owner)
{
    assert_known_only_to_seat_1(blips_have_moved, AT_THE_POOL);
    assert_known_only_to_seat_1(reinforcements_have_joined, AT_THE_POOL);
}

STORY(a_crew_that_is_picked_first_tells_the_rival_nothing)
{
    assert_int_equal(difference_to(2, crews_are_picked, AT_THE_POOL), 0);
    assert_true(difference_to(1, crews_are_picked, NULL) & BIT(DOSSIER_TEXT));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(where_a_hidden_fighter_was_sent_shows_only_to_its_owner),
        cmocka_unit_test(by_day_the_same_orders_change_every_part_but_the_suggestion),
        cmocka_unit_test(it_stays_secret_as_the_game_goes_on),
        cmocka_unit_test(so_does_all_else_about_one_who_is_unseen),
        cmocka_unit_test(the_rival_is_told_where_she_was_last_seen),
        cmocka_unit_test(a_pools_members_show_only_to_its_owner),
        cmocka_unit_test(a_crew_that_is_picked_first_tells_the_rival_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
