/* The position, all of which is public, and the plain questions that are asked of it. */
#pragma once

#include "engine/view.h"
#include "rules/darkage/content.h"

struct unit {
    struct model model;
    int life;   /* on the table with none, it is Dying */
    int points; /* AP left in this round */
    int venom;  /* AP that poison will take from the next */
    bool prone;
    bool astray; /* out of coherency */
    bool afraid; /* until its activation ends */
    bool tested; /* of a squad's first member: the squad has faced Panic */
};

/* What is in hand. A group goes by the number of its first member, even once that has fallen. */
struct activation {
    figure_id group; /* that is activating, or being placed */
    figure_id who;
    int uses[MAX_WEAPONS];
    bool vaulted;
    figure_id latched; /* whom the weapon `latch` now hits with no roll */
    int latch;
};

struct darkage {
    int unit_count;
    struct unit units[MAX_FIGURES];
    struct activation active;
};

extern const struct shape darkage_state_shape;
extern const struct skirmish darkage_skirmish;

static inline const struct pack *pack_of(const struct view *view)
{
    return view->content;
}

static inline const struct darkage *state_of(const struct view *view)
{
    return view->state;
}

static inline const struct scenario *scenario_of(const struct view *view)
{
    return &pack_of(view)->scenarios[view->scenario];
}

static inline const struct force *force_of(const struct view *view, seat_id seat)
{
    return &pack_of(view)->forces[scenario_of(view)->forces[side_index(seat)]];
}

static inline const struct activation *active_in(const struct view *view)
{
    return &state_of(view)->active;
}

/* From here on, `who` must be somebody. */

static inline const struct unit *unit_of(const struct view *view, figure_id who)
{
    return &state_of(view)->units[index_for(who)];
}

static inline const struct recruit *recruit_of(const struct view *view, figure_id who)
{
    return &scenario_of(view)->levy.recruits[index_for(who)];
}

static inline seat_id seat_of(const struct view *view, figure_id who)
{
    return recruit_of(view, who)->seat;
}

static inline const struct card *card_of(const struct view *view, figure_id who)
{
    return &pack_of(view)->units[recruit_of(view, who)->profile];
}

static inline const struct weapon *weapon_of(const struct view *view, figure_id who, int weapon)
{
    return &card_of(view, who)->weapons[index_for(weapon)];
}

static inline bool has_ability(const struct view *view, figure_id who, enum ability ability)
{
    return card_of(view, who)->gifts & BIT(ability);
}

static inline const struct group *group_of(const struct view *view, figure_id who)
{
    return &force_of(view, seat_of(view, who))->groups[recruit_of(view, who)->group];
}

static inline figure_id first_of(const struct view *view, figure_id who)
{
    return who - recruit_of(view, who)->member;
}

static inline int group_size(const struct view *view, figure_id who)
{
    return group_of(view, who)->count;
}

/* Every member of a unit's group, itself and the fallen among them. */
#define FOR_EACH_MEMBER(member, view, who)       \
    for (figure_id member = first_of(view, who); \
         (member) < first_of(view, who) + group_size(view, who); (member)++)

#define FOR_EACH_WEAPON(weapon, view, who) \
    for (int weapon = 1; (weapon) <= card_of(view, who)->weapon_count; (weapon)++)

static inline bool is_dying(const struct view *view, figure_id who)
{
    return is_on_table(view, who) && unit_of(view, who)->life <= 0;
}

/* On the table, and not Dying. */
static inline bool is_fit(const struct view *view, figure_id who)
{
    return is_on_table(view, who) && unit_of(view, who)->life > 0;
}

static inline bool is_standing(const struct view *view, figure_id who)
{
    return is_fit(view, who) && !unit_of(view, who)->prone;
}

static inline bool is_yet_to_act(const struct view *view, figure_id who)
{
    return is_on_table(view, who) && !unit_of(view, who)->model.acted;
}

/* Of the Dying: its group has acted, and its dice could heal it. */
static inline bool may_rise(const struct view *view, figure_id who)
{
    const struct unit *unit = unit_of(view, who);

    return unit->model.acted && unit->life + card_of(view, who)->regeneration > 0;
}

static inline bool is_scout(const struct view *view, figure_id who)
{
    return has_ability(view, who, SCOUT);
}

/* Whether `holder` is an enemy that stands in contact with it, and how many do. */
bool darkage_holds(const struct view *view, figure_id holder, figure_id who);
int darkage_holders(const struct view *view, figure_id who);

/* Whether it touches an enemy that is not Dying, be that standing or Prone. */
bool darkage_is_engaged(const struct view *view, figure_id who);

/* The PV of the enemies that have fallen or are Dying. */
int darkage_score(const struct view *view, seat_id seat);
bool darkage_is_wiped_out(const struct view *view, seat_id seat);

/* Who would win if the game stopped now, or none for a draw. */
bits darkage_leader(const struct view *view);

const char *darkage_broken(const struct view *view);
