#include "rules/necromunda/state.h"

bool necro_is_party(const struct view *view, enum party party, seat_id seat)
{
    switch (party) {
    case FOR_SEAT_1:
    case FOR_SEAT_2:
        return seat == (party == FOR_SEAT_1 ? 1 : 2);
    case FOR_ATTACKER:
        return seat == state_of(view)->attacker;
    case FOR_DEFENDER:
        return is_defender(view, seat);
    default:
        return true;
    }
}

const struct line_up *necro_line_up(const struct view *view, seat_id seat)
{
    const struct line_up *sides = scenario_of(view)->sides;

    return necro_is_party(view, sides[0].side, seat) ? &sides[0] : &sides[1];
}

int necro_gang_rating(const struct view *view, seat_id seat)
{
    int away = seat == 1 ? scenario_of(view)->first_away : scenario_of(view)->second_away;

    return necro_rating_of(gang_of(view, seat)) + away;
}

bool necro_are_friends(const struct view *view, figure_id one, figure_id other)
{
    return one != other && seat_of(view, one) == seat_of(view, other) &&
           (seat_of(view, one) || necro_character(view, one) == necro_character(view, other));
}

/* Characters ignore blips. */
bool necro_are_enemies(const struct view *view, figure_id one, figure_id other)
{
    if (seat_of(view, one) && seat_of(view, other))
        return seat_of(view, one) != seat_of(view, other);
    return !is_blip(view, one) && !is_blip(view, other) && one != other &&
           !necro_are_friends(view, one, other);
}

bool necro_is_fair_game(const struct view *view, figure_id who, figure_id whom)
{
    return is_present(view, whom) && necro_are_enemies(view, who, whom) &&
           !necro_is_bystander(view, whom);
}

bool necro_has_felled(const struct view *view, figure_id by, figure_id whom)
{
    const struct necromunda *state = state_of(view);

    for (int i = 0; i < state->felling_count; i++) {
        if (state->fellings[i].by == by && state->fellings[i].whom == whom)
            return true;
    }
    return false;
}

bool necro_are_within(const struct view *view, figure_id one, figure_id other, hundredths gap)
{
    return is_present(view, one) && is_present(view, other) &&
           are_near(fighter_of(view, one)->model.spot, fighter_of(view, other)->model.spot,
                    2 * BASE_RADIUS + gap);
}

bool necro_are_engaged(const struct view *view, figure_id one, figure_id other)
{
    return necro_are_enemies(view, one, other) && !is_down(view, one) && !is_down(view, other) &&
           necro_are_within(view, one, other, ARMS_LENGTH);
}

int necro_opponents(const struct view *view, figure_id who)
{
    const struct fighter *it = fighter_of(view, who);
    const struct necromunda *state = state_of(view);
    int opponents = 0;

    for (int i = 0; it->model.spot && i < state->fighter_count; i++) {
        const struct fighter *other = &state->fighters[i];

        if (are_near(it->model.spot, other->model.spot, 2 * BASE_RADIUS + ARMS_LENGTH) &&
            other != it)
            opponents += necro_are_engaged(view, who, i + 1);
    }
    return opponents;
}

bool necro_is_active(const struct view *view, figure_id who)
{
    return is_present(view, who) && !is_prone(view, who) && !is_engaged(view, who);
}

static int count_breed(const struct view *view, seat_id seat, enum breed breed,
                       enum whereabouts whereabouts)
{
    int count = 0;

    FOR_EACH_FIGURE (who, view) {
        const struct fighter *it = fighter_of(view, who);

        count += it->model.seat == seat && it->breed == breed && it->whereabouts == whereabouts;
    }
    return count;
}

int necro_count(const struct view *view, seat_id seat, enum whereabouts whereabouts)
{
    return count_breed(view, seat, GANG_FIGHTER, whereabouts);
}

int necro_blips(const struct view *view, seat_id seat)
{
    return count_breed(view, seat, BLIP, ON_TABLE);
}

figure_id necro_next_to_place(const struct view *view, seat_id seat)
{
    FOR_EACH_FIGURE (who, view) {
        if (seat_of(view, who) == seat && fighter_of(view, who)->whereabouts == TO_PLACE)
            return who;
    }
    return NOBODY;
}

int necro_losses(const struct view *view, seat_id seat)
{
    int losses = necro_count(view, seat, OUT_OF_ACTION);

    FOR_EACH_FIGURE (who, view)
        losses += seat_of(view, who) == seat && is_down(view, who);
    return losses;
}

int necro_cost(enum action_name action)
{
    enum {
        DOUBLE = BIT(ACTION_CRAWL) | BIT(ACTION_CHARGE) | BIT(ACTION_SPRING) | BIT(ACTION_BOLT)
    };

    return BIT(action) & DOUBLE ? ACTIONS : 1;
}

/* Such an action may be taken only once in an activation. */
static bool is_basic(enum action_name action)
{
    enum {
        SIMPLE = BIT(ACTION_MOVE) | BIT(ACTION_RELOAD) | BIT(ACTION_COUP) | BIT(ACTION_DOOR) |
                 BIT(ACTION_BREAK_OFF)
    };

    return !(BIT(action) & SIMPLE);
}

int necro_actions_left(const struct view *view, figure_id who)
{
    return active_in(view)->who == who ? active_in(view)->actions : ACTIONS;
}

bool necro_has_taken(const struct view *view, figure_id who, enum action_name action)
{
    return active_in(view)->who == who && (active_in(view)->taken & BIT(action));
}

bool necro_can_afford(const struct view *view, figure_id who, enum action_name action)
{
    return necro_cost(action) <= necro_actions_left(view, who) &&
           !(is_basic(action) && necro_has_taken(view, who, action));
}

bool necro_owes_attack(const struct view *view, figure_id who)
{
    return view->round >= 2 && necro_is_driven(view, who) && !is_compelled(view, who) &&
           !is_down(view, who) && !necro_has_taken(view, who, ACTION_SHOOT) &&
           !necro_has_taken(view, who, ACTION_FIGHT) && !necro_has_taken(view, who, ACTION_CHARGE);
}
