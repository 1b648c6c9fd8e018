#include "rules/smog/profile.h"

#include <string.h>

const struct talent *smog_bonus(const struct view *view, figure_id figure)
{
    const struct talent *bonus = &smog_character(view, figure)->bonus;

    return bonus->effect ? bonus : NULL;
}

const char *smog_talent_name(const struct talent *talent)
{
    return *talent->name || !talent->effect ? talent->name : smog_knacks.words[talent->effect];
}

const struct talent *smog_talent_for(const struct view *view, figure_id figure, enum knack knack)
{
    const struct talent *talent = &smog_character(view, figure)->talent;
    const struct talent *bonus = smog_bonus(view, figure);

    if (talent->effect == knack)
        return talent;
    return bonus && bonus->effect == knack ? bonus : NULL;
}

static bool is_kin_to(const struct view *view, figure_id id, const char *faction)
{
    const struct figure *figure = smog_figure(view, id);
    const struct roster *roster = smog_roster(view, figure->seat);

    return strcmp(smog_character(view, id)->faction, faction) == 0 ||
           (!figure->unlisted && strcmp(roster->members[figure->recruit].kin_to, faction) == 0);
}

static bool has_kin(const struct view *view, figure_id figure)
{
    const char *faction = smog_character(view, figure)->faction;

    FOR_EACH_FIGURE (other, view) {
        if (other != figure && !smog_are_enemies(view, figure, other) &&
            !smog_figure(view, other)->fallen && *faction && is_kin_to(view, other, faction))
            return true;
    }
    return false;
}

int smog_knack(const struct view *view, figure_id figure, enum knack knack)
{
    const struct talent *talent = &smog_character(view, figure)->talent;
    const struct talent *bonus = smog_bonus(view, figure);
    int amount = 0;

    if (talent->effect == knack && (!talent->needs_kin || has_kin(view, figure)))
        amount += talent->amount;
    if (bonus && bonus->effect == knack && has_kin(view, figure))
        amount += bonus->amount;
    return amount;
}

const struct marker *smog_marker(const struct view *view, figure_id figure, enum effect effect)
{
    const struct smog *smog = smog_state(view);

    for (int i = 0; i < smog->marker_count; i++) {
        if (smog->markers[i].on == figure && smog->markers[i].effect == effect)
            return &smog->markers[i];
    }
    return NULL;
}

bool smog_is_corroding(const struct view *view, figure_id figure)
{
    const struct marker *marker = smog_marker(view, figure, NO_EFFECT);

    return marker && marker->corrosion;
}

bool smog_bears_artefact(const struct view *view, figure_id figure)
{
    return smog_marker(view, figure, ELIXIR) || smog_marker(view, figure, RING);
}

bool smog_might_play_marksmanship(const struct view *view, seat_id seat)
{
    FOR_EACH_FIGURE (figure, view) {
        if (smog_seat_of(view, figure) == seat && smog_marker(view, figure, RING))
            return true;
    }
    return smog_league(view, seat)->held.marksmanship > 0;
}

/* Copies of an effect add up. An artefact's strength is 1. */
static int strength_of(const struct view *view, figure_id figure, enum effect effect)
{
    const struct smog *smog = smog_state(view);
    int strength = 0;

    for (int i = 0; i < smog->marker_count; i++) {
        if (smog->markers[i].on == figure && smog->markers[i].effect == effect)
            strength += smog->markers[i].strength;
    }
    return strength;
}

int smog_sound_actions(const struct view *view, figure_id figure)
{
    return smog_character(view, figure)->actions - smog_figure(view, figure)->lamed;
}

int smog_actions(const struct view *view, figure_id figure)
{
    int actions = smog_sound_actions(view, figure) + strength_of(view, figure, VIVACITY) -
                  strength_of(view, figure, TORPOR);

    return CLAMP(actions, 0, MAX_ACTIONS);
}

int smog_frenzy(const struct view *view, figure_id figure)
{
    bool bloodied = 2 * smog_figure(view, figure)->life <= smog_character(view, figure)->life;

    return bloodied ? smog_knack(view, figure, FRENZY) : 0;
}

int smog_combat(const struct view *view, figure_id figure)
{
    return smog_character(view, figure)->combat + strength_of(view, figure, VIGOUR) +
           smog_frenzy(view, figure);
}

int smog_marksmanship(const struct view *view, figure_id figure)
{
    if (smog_marker(view, figure, MALFUNCTION) || smog_marker(view, figure, EMPTY))
        return 0;
    return smog_character(view, figure)->marksmanship + strength_of(view, figure, RING);
}

int smog_ether(const struct view *view, figure_id figure)
{
    int ether = smog_character(view, figure)->ether;

    return smog_marker(view, figure, DISTORTION) ? MIN(ether, 1) : ether;
}

int smog_inspiration(const struct view *view, figure_id figure)
{
    return MAX(0, smog_character(view, figure)->inspiration - strength_of(view, figure, ELIXIR));
}

int smog_aegis(const struct view *view, figure_id figure)
{
    return strength_of(view, figure, AEGIS);
}

bool smog_is_hunted(const struct view *view, figure_id figure)
{
    return smog_roster(view, smog_seat_of(view, figure))->hunted;
}

int smog_damage_to(const struct view *view, figure_id figure, int damage)
{
    return smog_is_hunted(view, figure) ? MIN(damage, 1) : damage;
}

static bool reaches_last_life(const struct view *view, figure_id figure, int damage,
                              enum height height)
{
    if (height != HIGH && smog_knack(view, figure, SACRED_PIN))
        return false;
    return smog_damage_to(view, figure, damage) >=
           smog_figure(view, figure)->life + smog_aegis(view, figure);
}

bool smog_would_be_lamed(const struct view *view, figure_id figure, int damage, enum height height)
{
    return smog_is_hunted(view, figure) && smog_sound_actions(view, figure) > 0 &&
           reaches_last_life(view, figure, damage, height);
}

bool smog_would_die(const struct view *view, figure_id figure, int damage, enum height height)
{
    return reaches_last_life(view, figure, damage, height) &&
           !smog_would_be_lamed(view, figure, damage, height);
}

struct activation smog_activation(const struct view *view, figure_id figure)
{
    if (smog_state(view)->active.figure == figure)
        return smog_state(view)->active;
    return (struct activation){.figure = figure};
}

int smog_actions_left(const struct view *view, figure_id figure)
{
    return MAX(0, smog_actions(view, figure) - smog_activation(view, figure).spent);
}

bool smog_must_attack(const struct view *view, figure_id figure)
{
    return smog_activation(view, figure).bound && smog_actions_left(view, figure) > 0 &&
           smog_combat(view, figure) > 0 &&
           smog_league(view, smog_seat_of(view, figure))->held.combat > 0;
}

int smog_initiative(const struct view *view, seat_id seat)
{
    int initiative = 0;

    FOR_EACH_FIGURE (id, view) {
        const struct figure *figure = smog_figure(view, id);

        if (figure->seat == seat && !figure->fallen && !figure->acted)
            initiative += smog_actions(view, id);
    }
    return initiative;
}

/*
 * The cheapest Leagues may hold two more cards, and any other below the dearest one more. Where
 * there may be a traitor, the Leagues are not weighed until the Approach is over.
 */
static int hand_bonus(const struct view *view, seat_id seat)
{
    bool outranked = false;
    bool cheapest = true;

    FOR_EACH_SEAT (rival, view) {
        outranked |= smog_prestige(view, rival) > smog_prestige(view, seat);
        cheapest &= smog_prestige(view, rival) >= smog_prestige(view, seat);
    }
    if (!outranked || (view->round == 0 && smog_scenario(view)->traitor))
        return 0;
    return cheapest ? 2 : 1;
}

int smog_hand_limit(const struct view *view, seat_id seat)
{
    int inspiration = 0;

    FOR_EACH_FIGURE (figure, view) {
        if (smog_seat_of(view, figure) == seat && !smog_figure(view, figure)->fallen)
            inspiration += smog_inspiration(view, figure);
    }
    return MIN(inspiration, HAND_CAP) + hand_bonus(view, seat);
}

int smog_surplus(const struct view *view, seat_id seat)
{
    return MAX(0, smog_total(smog_league(view, seat)->held) - smog_league(view, seat)->hand_limit);
}

int smog_room_in_hand(const struct view *view, seat_id seat)
{
    return MAX(0, smog_league(view, seat)->hand_limit - smog_total(smog_league(view, seat)->held));
}

int smog_cards_to_deploy(const struct view *view, figure_id figure)
{
    return MIN(smog_inspiration(view, figure), smog_room_in_hand(view, smog_seat_of(view, figure)));
}

int smog_cost_to_disengage(const struct view *view, figure_id figure)
{
    return MAX(0, smog_figure(view, figure)->foe_count - smog_knack(view, figure, LEAP));
}

int smog_cost_to_sneak(const struct view *view, figure_id figure)
{
    return MAX(0, 1 - smog_knack(view, figure, LEAP));
}

int smog_reinforcement(const struct view *view, figure_id figure, figure_id caster)
{
    return MAX(0, smog_ether(view, caster) - smog_ether(view, figure) -
                      smog_knack(view, figure, RESOLVE));
}

int smog_figure_prestige(const struct view *view, figure_id figure)
{
    return smog_character(view, figure)->prestige + smog_character(view, figure)->renown;
}

int smog_outlay(const struct view *view, seat_id seat)
{
    int outlay = 0;

    FOR_EACH_FIGURE (figure, view)
        outlay += smog_seat_of(view, figure) == seat ? smog_character(view, figure)->prestige : 0;
    return outlay;
}

static int prestige_of(const struct view *view, seat_id seat, bool with_the_fallen)
{
    int prestige = 0;

    FOR_EACH_FIGURE (figure, view) {
        if (smog_seat_of(view, figure) == seat &&
            (with_the_fallen || !smog_figure(view, figure)->fallen))
            prestige += smog_figure_prestige(view, figure);
    }
    return prestige;
}

int smog_prestige(const struct view *view, seat_id seat)
{
    return prestige_of(view, seat, true);
}

int smog_prestige_left(const struct view *view, seat_id seat)
{
    return prestige_of(view, seat, false);
}
