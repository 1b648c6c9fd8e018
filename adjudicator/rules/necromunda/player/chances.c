#include "rules/necromunda/player/chances.h"

#include "rules/necromunda/paths.h"
#include "rules/necromunda/score.h"

static bool is_a_threat(const struct view *view, figure_id who, figure_id other)
{
    return necro_is_fair_game(view, who, other) && !is_down(view, other);
}

static int chance_at(const struct view *view, figure_id who, figure_id target)
{
    struct shot shot = {who, .target = target};

    shot.slot = necro_best_gun_for(view, shot);
    return shot.slot == NO_SLOT ? 0 : necro_shot_chance(view, shot);
}

int necro_best_chance(const struct view *view, figure_id who)
{
    int best = 0;

    FOR_EACH_FIGURE (other, view) {
        int chance = is_a_threat(view, who, other) ? chance_at(view, who, other) : 0;

        best = MAX(best, chance);
    }
    return best;
}

bool necro_has_a_charge(const struct view *view, figure_id who)
{
    if (necro_slot_with(view, who, TRAIT_MELEE) == NO_SLOT || is_prone(view, who))
        return false;
    FOR_EACH_FIGURE (other, view) {
        if (is_a_threat(view, who, other) &&
            necro_can_charge(view, who, other, necro_move(view, who) + LIKELY_RUSH))
            return true;
    }
    return false;
}

/* Where a rival that is lost from sight was seen in one of the last so many rounds, or NOWHERE. */
static spot_id trace_of(const struct view *view, figure_id other, int rounds)
{
    const struct memory *memory = memory_of(view, other);

    return is_lost(view, other) && !is_down(view, other) && memory->round > view->round - rounds
               ? memory->spot
               : NOWHERE;
}

bool necro_has_a_scent(const struct view *view, figure_id who)
{
    const struct gear *scanner = necro_gear(view, who, GEAR_SCANNER);

    FOR_EACH_FIGURE (other, view) {
        spot_id spot =
            is_blip(view, other) ? model_of(view, other)->spot : trace_of(view, other, 2);

        if (scanner && spot && necro_are_enemies(view, who, other) &&
            gap_between(base_of(view, who), disc(point_of(spot), BASE_RADIUS)) <= scanner->range)
            return true;
    }
    return false;
}

spot_id necro_spot_to_shell(const struct view *view, figure_id who)
{
    FOR_EACH_FIGURE (other, view) {
        bool lurks = is_blip(view, other) ? necro_are_enemies(view, who, other)
                                          : is_a_threat(view, who, other) && is_prone(view, other);
        spot_id spot = lurks ? model_of(view, other)->spot : trace_of(view, other, 1);
        struct shot shot = {who, .place = spot ? spot_at(rounded_point(point_of(spot))) : NOWHERE};
        int slot = spot ? necro_best_gun_for(view, shot) : NO_SLOT;

        if (slot != NO_SLOT && has_trait(weapon_in(view, who, slot), TRAIT_BLAST))
            return shot.place;
    }
    return NOWHERE;
}

struct shot necro_smoke_screen(const struct view *view, figure_id who)
{
    struct shot shot = {who, necro_slot_with(view, who, TRAIT_SMOKE)};
    figure_id worst = NOBODY;
    int most = 0;
    int danger = 0;

    if (shot.slot == NO_SLOT)
        return shot;
    FOR_EACH_FIGURE (other, view) {
        int chance = is_a_threat(view, who, other) ? chance_at(view, other, who) : 0;

        danger += chance;
        worst = chance > most ? other : worst;
        most = MAX(most, chance);
    }
    if (danger <= 2 * necro_best_chance(view, who))
        return (struct shot){who, NO_SLOT};

    hundredths halfway = gap_of(view, who, worst) / 2;
    hundredths reach = necro_weapon_reach(weapon_in(view, who, shot.slot));
    shot.place = spot_at(rounded_point(
        point_toward(point_under(view, who), point_under(view, worst), MIN(halfway, reach))));
    return necro_bar(view, shot) == NO_BAR ? shot : (struct shot){who, NO_SLOT};
}

bool necro_has_a_ward_near(const struct view *view, figure_id who)
{
    FOR_EACH_FIGURE (other, view) {
        if (necro_may_escort(view, view->viewer, other) && !is_down(view, other) &&
            necro_are_within(view, who, other, necro_move(view, who) + LONGEST_RUSH))
            return true;
    }
    return false;
}
