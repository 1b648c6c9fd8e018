#include "tests/rules/smog/sparring.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

static struct figure *figure_in(struct play *play, figure_id figure)
{
    return &((struct smog *)play->state)->figures[figure - 1];
}

/* Seat 1 is to act, with only this figure left to it and only this card. */
static struct play *position(figure_id who, const char *card, const char *const squares[4])
{
    struct play *play = sparring_start(1);
    sparring_deploy(play);
    FOR_EACH_FIGURE (figure, &play->view) {
        figure_in(play, figure)->square = square_named(squares[figure - 1]);
        figure_in(play, figure)->acted = figure != who;
    }

    struct league *league = &((struct smog *)play->state)->leagues[0];
    *league = (struct league){.seat = 1, .hand_limit = 6};
    for (card_id id = 1; card && id <= MAX_CARDS; id++) {
        if (strcmp(smog_card(&play->view, id)->name, card) == 0) {
            league->hand[league->hand_count++] = id;
            league->held.of[smog_card(&play->view, id)->deck]++;
        }
    }
    return play;
}

#define SQUARES(...) ((const char *const[]){__VA_ARGS__})

static void it_strikes_the_enemy_whose_death_would_win(void **state G_GNUC_UNUSED)
{
    OWNED(play) play = position(HONK, "High Attack / Low Parry", SQUARES("a10", "g1", "j1", "e1"));
    struct command choice = sparring_choice(play);

    assert_int_equal(choice.record.kind, VERB(attack));
    assert_int_equal(BODY(deed, &choice.record)->target, JACK);
}

static void a_gunner_walks_into_range_and_then_fires(void **state G_GNUC_UNUSED)
{
    OWNED(play) play =
        position(TICKLENOTT, "Fire, range 4 / Dodge", SQUARES("c1", "a10", "j1", "n10"));
    assert_int_equal(sparring_choice(play).record.kind, VERB(move));

    sparring_step(play);
    assert_int_equal(square_distance(figure_in(play, TICKLENOTT)->square, square_named("j1")), 4);
    assert_int_equal(sparring_choice(play).record.kind, VERB(fire));
}

static void it_stops_when_no_step_would_bring_it_nearer(void **state G_GNUC_UNUSED)
{
    OWNED(play) play = position(HONK, NULL, SQUARES("a10", "f5", "g4", "e6"));
    assert_int_equal(sparring_choice(play).record.kind, VERB(done));
}

static void a_wounded_figure_takes_up_an_elixir_and_drinks_it(void **state G_GNUC_UNUSED)
{
    OWNED(play) play =
        position(HONK, "Distortion / Elixir of the Faeries", SQUARES("a10", "g10", "g1", "h1"));
    figure_in(play, HONK)->life = 4;

    while (figure_in(play, HONK)->life == 4 && !figure_in(play, HONK)->acted)
        sparring_step(play);
    assert_int_equal(figure_in(play, HONK)->life, 4 + 3);
}

static void its_games_end_by_the_rules_use_every_arm_and_are_even(void **state G_GNUC_UNUSED)
{
    enum { GAMES = 200, MOST_DECISIONS = 2000 };
    int orders[VERB(keep)] = {0};
    int first_seat_wins = 0;

    for (int seed = 1; seed <= GAMES; seed++) {
        OWNED(play) play = sparring_start(seed);
        for (int decisions = 0; !play->view.over; decisions++) {
            assert_true(decisions < MOST_DECISIONS);
            orders[sparring_choice(play).record.kind]++;
            sparring_step(play);
        }
        first_seat_wins += play->view.winners == BIT(1);
    }

    const int used[] = {VERB(attack), VERB(fire),  VERB(cast),   VERB(equip),
                        VERB(drink),  VERB(clear), VERB(reload), VERB(again)};
    for (size_t i = 0; i < G_N_ELEMENTS(used); i++)
        if (orders[used[i]] == 0)
            fail_msg("it never chose to %s", smog_verbs[used[i]].kind.name);
    assert_in_range(100 * first_seat_wins / GAMES, 35, 65);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_strikes_the_enemy_whose_death_would_win),
        cmocka_unit_test(a_gunner_walks_into_range_and_then_fires),
        cmocka_unit_test(it_stops_when_no_step_would_bring_it_nearer),
        cmocka_unit_test(a_wounded_figure_takes_up_an_elixir_and_drinks_it),
        cmocka_unit_test(its_games_end_by_the_rules_use_every_arm_and_are_even),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
