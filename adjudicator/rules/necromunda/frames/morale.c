/* Bottling, fleeing and rallying. */
#include "rules/necromunda/frames/frames.h"

int necro_heartening(const struct view *view, figure_id who)
{
    int bonus = 0;

    FOR_EACH_FIGURE (other, view) {
        bonus += necro_are_friends(view, who, other) &&
                 necro_are_within(view, who, other, FELLOWSHIP) && !is_down(view, other) &&
                 !plight_of(view, other)->broken;
    }
    return bonus;
}

static bool holds_firm(struct play *play, seat_id seat)
{
    const struct view *view = &play->view;
    bits audience = necro_blips(view, seat) ? BIT(seat) : EVERYONE;
    struct wavered test = {seat, .losses = necro_losses(view, seat),
                           .crew = crew_of(view, seat)->deployed};
    bool holds = false;

    for (int i = 0; !holds && i < (is_on_home_turf(view, seat) ? 2 : 1); i++) {
        test.dice[i] = necro_roll_for_gang(play, seat, audience, D6);
        holds = test.dice[i] + test.losses <= test.crew;
    }
    emit(play, audience, record_of(EVENT(wavered), &test, sizeof test));
    return holds;
}

void necro_test_bottle(struct play *play, seat_id seat, bool by_choice)
{
    if (!by_choice && (crew_in(play, seat)->proving >= NO_BOTTLE_TESTS || holds_firm(play, seat)))
        return;
    crew_in(play, seat)->bottled = true;
    EMIT(play, bottled, seat, by_choice);
    FOR_EACH_FIGURE (who, &play->view) {
        struct fighter *it = fighter_in(play, who);

        if (it->model.seat == seat && it->whereabouts < ON_TABLE) {
            it->whereabouts = AT_HOME;
            it->model.fallen = true;
        }
    }
    necro_lift_blips(play, seat, NOBODY);
}

/* One of rank who stays keeps those near it from having to test. */
static void stay_or_go(struct play *play, figure_id who, bool *stays)
{
    static const hundredths sways[ROLE_HANGER_ON + 1] = {
        [ROLE_LEADER] = 12 * INCH, [ROLE_CHAMPION] = 6 * INCH};
    const struct view *view = &play->view;
    hundredths sway = sways[necro_role(view, who)];

    if (!TAKE_TEST(play, who, TEST_FLEE)) {
        necro_befall(play, who, LEFT_THE_BATTLE, NOBODY);
        return;
    }
    FOR_EACH_FIGURE (other, view)
        stays[other] |= sway && necro_are_within(view, who, other, sway);
}

void necro_flee(struct play *play, seat_id seat)
{
    static const enum role seniority[] = {ROLE_LEADER, ROLE_CHAMPION, ROLE_FIGHTER, ROLE_HANGER_ON};
    const struct view *view = &play->view;
    bool stays[MAX_FIGURES + 1] = {0};

    for (size_t i = 0; crew_of(view, seat)->bottled && i < G_N_ELEMENTS(seniority); i++) {
        FOR_EACH_FIGURE (who, view) {
            if (seat_of(view, who) == seat && is_present(view, who) && !stays[who] &&
                necro_role(view, who) == seniority[i])
                stay_or_go(play, who, stays);
        }
    }
}

void necro_rally(struct play *play, seat_id seat)
{
    const struct view *view = &play->view;

    FOR_EACH_FIGURE (who, view) {
        if (seat_of(view, who) == seat && plight_of(view, who)->broken &&
            TAKE_TEST(play, who, TEST_RALLY,
                      .bonus = necro_heartening(view, who) + is_on_home_turf(view, seat))) {
            plight_in(play, who)->broken = false;
            NOTE(play, who, rallied);
        }
    }
}
