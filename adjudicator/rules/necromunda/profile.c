/* Who a figure is: its stats, its weapons and its gear, as they stand. */
#include "rules/necromunda/sight.h"

const struct member *necro_member(const struct view *view, figure_id who)
{
    const struct fighter *it = fighter_of(view, who);

    return it->breed == GANG_FIGHTER ? &gang_of(view, it->model.seat)->fighters[it->entry] : NULL;
}

const struct character *necro_character(const struct view *view, figure_id who)
{
    if (!is_npc(view, who))
        return NULL;

    const struct extra *extra = &scenario_of(view)->npcs[fighter_of(view, who)->entry];
    return &pack_of(view)->characters[extra->character_index];
}

const struct loadout *necro_loadout(const struct view *view, figure_id who)
{
    const struct character *character = necro_character(view, who);

    return character ? &character->loadouts[fighter_of(view, who)->loadout] : NULL;
}

enum role necro_role(const struct view *view, figure_id who)
{
    const struct member *member = necro_member(view, who);

    return member ? pack_of(view)->ranks[member->rank_index].role : ROLE_FIGHTER;
}

bool necro_is_bystander(const struct view *view, figure_id who)
{
    return is_npc(view, who) && necro_character(view, who)->bystander > 0;
}

bool necro_is_driven(const struct view *view, figure_id who)
{
    return necro_role(view, who) == ROLE_LEADER &&
           crew_of(view, seat_of(view, who))->proving >= DRIVEN_LEADER;
}

static bool is_behind(const struct view *view, figure_id who, figure_id blip)
{
    return fighter_of(view, who)->whereabouts == IN_POOL &&
           seat_of(view, who) == seat_of(view, blip);
}

static struct stats worse_of(struct stats one, struct stats other)
{
    return (struct stats){MIN(one.m, other.m),   MAX(one.ws, other.ws),
                          MAX(one.bs, other.bs), MIN(one.s, other.s),
                          MIN(one.t, other.t),   MIN(one.w, other.w),
                          MAX(one.i, other.i),   MIN(one.a, other.a),
                          MAX(one.cl, other.cl), MAX(one.intelligence, other.intelligence)};
}

struct stats necro_stats(const struct view *view, figure_id who)
{
    struct stats worst = {0};

    if (!is_blip(view, who))
        return is_npc(view, who) ? necro_character(view, who)->stats
                                 : necro_member(view, who)->profile;
    FOR_EACH_FIGURE (other, view) {
        if (is_behind(view, other, who)) {
            struct stats stats = necro_member(view, other)->profile;

            worst = worst.m ? worse_of(worst, stats) : stats;
        }
    }
    return worst;
}

static hundredths pace_of(const struct view *view, figure_id who)
{
    return MIN(necro_stats(view, who).m, necro_sight(view, who) / 2);
}

hundredths necro_move(const struct view *view, figure_id who)
{
    hundredths least = 0;

    if (!is_blip(view, who))
        return pace_of(view, who);
    FOR_EACH_FIGURE (other, view) {
        if (is_behind(view, other, who) && (!least || pace_of(view, other) < least))
            least = pace_of(view, other);
    }
    return least;
}

int necro_toughness(const struct view *view, figure_id who)
{
    return necro_stats(view, who).t -
           (necro_is_driven(view, who) ? 0 : plight_of(view, who)->flesh_wounds);
}

const struct kit *necro_kit(const struct view *view, figure_id who)
{
    static const struct kit nothing;

    if (is_blip(view, who))
        return &nothing;
    return is_npc(view, who) ? &necro_loadout(view, who)->kit : &necro_member(view, who)->kit;
}

const struct weapon *necro_weapon(const struct view *view, int number)
{
    static const struct weapon bare_hands = {"bare hands", .d = 1, .trait_set = BIT(TRAIT_MELEE)};

    return number ? &pack_of(view)->weapons[number - 1] : &bare_hands;
}

int necro_slot_of(const struct view *view, figure_id who, int weapon)
{
    int found = NO_SLOT;

    FOR_EACH_SLOT (slot, view, who) {
        if (necro_kit(view, who)->weapons[slot] == weapon &&
            (found == NO_SLOT || plight_of(view, who)->empty[found]))
            found = slot;
    }
    return found;
}

static bool is_better(const struct gear *gear, const struct gear *than)
{
    return !than || gear->save < than->save || gear->range > than->range;
}

const struct gear *necro_gift(const struct view *view, seat_id seat)
{
    int card = gang_of(view, seat)->card_number;

    return card ? &pack_of(view)->gear[pack_of(view)->cards[card - 1].gear - 1] : NULL;
}

bool necro_would_gain(const struct view *view, figure_id who, const struct gear *gear)
{
    return is_better(gear, necro_gear(view, who, gear->kind));
}

const struct gear *necro_gear(const struct view *view, figure_id who, enum gear_kind kind)
{
    const struct kit *kit = necro_kit(view, who);
    const struct plight *plight = plight_of(view, who);
    const struct gear *best = NULL;

    if ((kind == GEAR_REFRACTOR && plight->refractor_spent) ||
        (kind == GEAR_HOLOCHROMATIC && plight->holochromatic_spent))
        return NULL;
    for (int i = 0; i < kit->gear_count + fighter_of(view, who)->carded; i++) {
        const struct gear *gear = i < kit->gear_count ? &pack_of(view)->gear[kit->gear[i] - 1]
                                                      : necro_gift(view, seat_of(view, who));

        if (gear->kind == kind && is_better(gear, best))
            best = gear;
    }
    return best;
}
