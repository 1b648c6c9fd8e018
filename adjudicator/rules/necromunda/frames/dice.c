/* Dice, and the tests that are taken with them. */
#include "rules/necromunda/frames/frames.h"

int necro_roll_for(struct play *play, figure_id who, bits audience, int sides)
{
    return 1 + (audience == EVERYONE
                    ? roll(play, sides)
                    : roll_aside(play, SIDES + who, &fighter_in(play, who)->asides, sides));
}

int necro_roll_for_gang(struct play *play, seat_id seat, bits audience, int sides)
{
    return 1 + (audience == EVERYONE ? roll(play, sides)
                                     : roll_aside(play, seat, &crew_in(play, seat)->asides, sides));
}

int necro_d6(struct play *play)
{
    return 1 + roll(play, D6);
}

int necro_d3(struct play *play)
{
    return (necro_d6(play) + 1) / 2;
}

static bits audience_of(const struct view *view, const struct tested *test)
{
    seat_id seat = seat_of(view, test->who);

    if (is_blip(view, test->who))
        return BIT(seat);
    switch (test->test) {
    case TEST_NERVE: /* in the dark, it would say where one who was never seen has fallen */
        return !scenario_of(view)->darkness ? EVERYONE : seat ? BIT(seat) : 0;
    case TEST_RALLY:
    case TEST_FLEE:
    case TEST_DOUSE:
        return necro_confidants(view, test->who);
    case TEST_HANGER_ON:
        return necro_line_up(view, seat)->blips ? BIT(seat) : EVERYONE;
    case TEST_PLACING:
        return EVERYONE;
    default:
        return necro_witnesses(view, test->who);
    }
}

static int need_of(const struct view *view, const struct tested *test)
{
    struct stats stats = necro_stats(view, test->who);

    if (test->need)
        return test->need;
    return test->test < TEST_HACK    ? stats.cl
           : test->test == TEST_HACK ? stats.intelligence
                                     : stats.i;
}

bool necro_take_test(struct play *play, struct tested test)
{
    bits audience = audience_of(&play->view, &test);

    test.need = need_of(&play->view, &test);
    for (int i = 0; i < (test.test <= TEST_HACK ? 2 : 1); i++)
        test.dice[i] = necro_roll_for(play, test.who, audience, D6);
    test.passed = test.dice[0] + test.dice[1] + test.bonus >= test.need;
    emit(play, audience, record_of(EVENT(tested), &test, sizeof test));
    return test.passed;
}

int necro_roll_firepower(struct play *play, figure_id who, int slot)
{
    return has_trait(weapon_in(&play->view, who, slot), TRAIT_GRENADE) ? 0 : necro_d6(play);
}

void necro_check_ammo(struct play *play, figure_id who, int slot, int firepower)
{
    const struct view *view = &play->view;

    if (firepower <= 1 && !TAKE_TEST(play, who, TEST_AMMO, .need = weapon_in(view, who, slot)->ammo,
                                     .thing = necro_kit(view, who)->weapons[slot]))
        plight_in(play, who)->empty[slot] = true;
}

void necro_test_holochromatic(struct play *play, figure_id who)
{
    if (is_present(&play->view, who) && necro_gear(&play->view, who, GEAR_HOLOCHROMATIC) &&
        !TAKE_TEST(play, who, TEST_HOLOCHROMATIC, .need = 2))
        plight_in(play, who)->holochromatic_spent = true;
}

int necro_draw(struct play *play, seat_id seat, enum whereabouts from, int most, figure_id *drawn)
{
    const struct view *view = &play->view;
    int count = 0;

    FOR_EACH_FIGURE (who, view) {
        if (seat_of(view, who) == seat && fighter_of(view, who)->whereabouts == from)
            drawn[count++] = who;
    }
    for (int i = 0; count > most && i < most; i++) {
        int pick = i + necro_roll_for_gang(play, seat, BIT(seat), count - i) - 1;
        figure_id picked = drawn[pick];

        drawn[pick] = drawn[i];
        drawn[i] = picked;
    }
    return MIN(count, most);
}
