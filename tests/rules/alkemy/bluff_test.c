/* A card is secret until both are fixed, and odds for good. */
#include "tests/rules/alkemy/square.h"
#include "tests/rules/dossier.h"

#define PLACES "Garlan 14,14; Lee Ping 14,15.18"
#define PROBES \
    NAMES("parry", "Lee Ping: brutal", "Lee Ping: attack Garlan", "Lee Ping: quick 1 in 2")

static struct dossier *while_asked(const char *attackers, int viewer)
{
    square_open(PLACES);
    mail(2, "when anyone is attacked: ask me");
    mail(1, attackers);
    assert_waiting(2);
    return dossier_of(viewer, viewer == 2 ? PROBES : NULL);
}

STORY(a_card_that_is_not_yet_shown_is_known_only_to_its_owner)
{
    static const char *const others[] = {
        "Garlan: attack Lee Ping with quick",
        "Garlan: attack Lee Ping with inactive",
        "Garlan: attack Lee Ping normal 2 in 4, brutal 1 in 4, else quick",
        "when Garlan attacks: play parry\nGarlan: attack Lee Ping",
    };

    for (int viewer = THE_PUBLIC; viewer <= SIDES; viewer++) {
        OWNED(dossier) one = while_asked("Garlan: attack Lee Ping with brutal", viewer);

        for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
            OWNED(dossier) other = while_asked(others[i], viewer);

            (viewer == 1 ? assert_dossiers_differ : assert_same_dossier)(one, other);
        }
    }
}

static struct dossier *while_attacker_is_asked(const char *defenders, int viewer)
{
    square_open(PLACES);
    mail(2, defenders);
    mail(1, "when anyone attacks: ask me\nGarlan: attack Lee Ping");
    assert_waiting(1);
    return dossier_of(viewer, viewer == 1 ? NAMES("brutal", "Garlan: quick") : NULL);
}

STORY(nor_does_the_point_that_a_defender_will_pay_give_its_card_away)
{
    for (int viewer = THE_PUBLIC; viewer <= SIDES; viewer++) {
        OWNED(dossier) one = while_attacker_is_asked("always parry", viewer);
        OWNED(dossier) other = while_attacker_is_asked("always take the hit", viewer);

        (viewer == 2 ? assert_dossiers_differ : assert_same_dossier)(one, other);
    }
}

static struct dossier *after_a_combat(const char *defenders, int viewer)
{
    square_open(PLACES);
    mail(2, defenders);
    mail(1, "Garlan: attack Lee Ping once with normal, ask me");
    return dossier_of(viewer, viewer == 1 ? NAMES("Garlan: attack Lee Ping") : NULL);
}

/* Both sets of odds come to Parry, so only the odds differ. The control plays another card. */
STORY(the_card_is_shown_but_never_its_odds)
{
    for (int viewer = THE_PUBLIC; viewer <= SIDES; viewer++) {
        OWNED(dossier) sure = after_a_combat("always parry", viewer);
        OWNED(dossier) likely = after_a_combat("always parry 99 in 100, else quick", viewer);
        OWNED(dossier) control = after_a_combat("always quick", viewer);

        (viewer == 2 ? assert_dossiers_differ : assert_same_dossier)(sure, likely);
        assert_true(dossier_difference(sure, control) & BIT(DOSSIER_TEXT));
    }
}

STORY(a_rehearsal_stops_short_of_the_cards_so_a_later_slip_cannot_be_taken_back)
{
    square_open(PLACES);
    mail(2, "always take the hit");
    weight_dice(1);
    mail(1, "Garlan: attack Lee Ping once quick, take manhole 7");
    assert_events(1, showed, 1);
    assert_has(report_to(1), "Your plan stopped at");
}

STORY(no_condition_can_test_the_other_sides_card)
{
    square_open(PLACES);
    assert_refused(2, "when Lee Ping is attacked with brutal: normal", "Line 1");
    for (const struct term *term = alkemy_terms; term->phrase; term++)
        assert_lacks(term->phrase, "card");
}

enum { GAMES = 100, COMBATS = 4 };

/* Each game is four combats between the heroes, in which every strike misses. */
static void count_cards(const char *attackers, const char *defenders,
                        int cards[SIDES][INACTIVE + 1], int *varied)
{
    for (int game = 0; game < GAMES; game++) {
        square_open(PLACES);
        the_game()->play->seed.bytes[0] = (uint8_t)game;
        weight_dice(1);
        mail(2, defenders);
        mail(1, attackers);
        assert_events(1, showed, COMBATS);

        const GArray *events = the_game()->seats[1].papers->events;
        bits played = 0;
        for (guint i = 0; i < events->len; i++) {
            const struct record *event = &g_array_index(events, struct record, i);

            if (event->kind != EVENT(showed))
                continue;
            cards[0][BODY(showed, event)->attack]++;
            cards[1][BODY(showed, event)->defence]++;
            played |= BIT(BODY(showed, event)->attack);
        }
        *varied += __builtin_popcount(played) > 1;
    }
}

/* Of 400 draws, a count's standard deviation is at most 10. This allows three. */
#define assert_about(count, expected) assert_in_range(count, (expected)-30, (expected) + 30)

STORY(odds_in_a_plan_and_in_standing_orders_are_drawn_afresh_for_each_combat)
{
    int cards[SIDES][INACTIVE + 1] = {0};
    int varied = 0;

    count_cards("Garlan: attack Lee Ping normal 2 in 4, brutal 1 in 4, else quick",
                "when Lee Ping is attacked: parry 2 in 3, else quick", cards, &varied);
    assert_about(cards[0][NORMAL], 200);
    assert_about(cards[0][BRUTAL], 100);
    assert_about(cards[0][QUICK], 100);
    assert_about(cards[1][PARRY], 267);
    assert_int_equal(cards[1][PARRY] + cards[1][QUICK], GAMES * COMBATS);
    assert_true(varied > 80);
}

STORY(the_defaults_and_so_the_built_in_player_draw_their_cards_from_the_secret_seed)
{
    int cards[SIDES][INACTIVE + 1] = {0};
    int varied = 0;

    count_cards("Garlan: attack Lee Ping", "standing orders reset", cards, &varied);
    for (int side = 0; side < SIDES; side++) {
        assert_about(cards[side][NORMAL], 200);
        assert_about(cards[side][BRUTAL], 100);
        assert_about(cards[side][QUICK], 100);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_card_that_is_not_yet_shown_is_known_only_to_its_owner),
        cmocka_unit_test(nor_does_the_point_that_a_defender_will_pay_give_its_card_away),
        cmocka_unit_test(the_card_is_shown_but_never_its_odds),
        cmocka_unit_test(a_rehearsal_stops_short_of_the_cards_so_a_later_slip_cannot_be_taken_back),
        cmocka_unit_test(no_condition_can_test_the_other_sides_card),
        cmocka_unit_test(odds_in_a_plan_and_in_standing_orders_are_drawn_afresh_for_each_combat),
        cmocka_unit_test(
            the_defaults_and_so_the_built_in_player_draw_their_cards_from_the_secret_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
