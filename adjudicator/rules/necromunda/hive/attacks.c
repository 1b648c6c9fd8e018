/* Whom a character attacks, and with what. */
#include "rules/necromunda/hive/urges.h"

/* An enemy that it could attack. */
struct prey {
    figure_id whom;
    int slot;
    int ease; /* of hitting it: more is easier */
};

/* Each test breaks the ties of the one before, and a tie in all goes to the first. */
static bool is_better(const struct ken *ken, struct prey one, struct prey other)
{
    const struct view *view = &ken->view;

    if (!other.whom)
        return true;

    const int leads[] = {
        is_down(view, other.whom) - is_down(view, one.whom),
        one.ease - other.ease,
        is_engaged(view, other.whom) - is_engaged(view, one.whom),
        is_prone(view, other.whom) - is_prone(view, one.whom),
        gap_of(view, ken->who, other.whom) - gap_of(view, ken->who, one.whom),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(leads); i++) {
        if (leads[i])
            return leads[i] > 0;
    }
    return false;
}

static struct prey prey_at_hand(const struct ken *ken, figure_id whom)
{
    if (!necro_are_engaged(&ken->view, ken->who, whom))
        return (struct prey){NOBODY};

    struct modifiers modifiers = necro_fight_modifiers(&ken->view, ken->who, whom);
    return (struct prey){whom, NO_SLOT, necro_sum(&modifiers)};
}

/* It uses the first loaded weapon that has the range. */
static struct prey prey_in_range(const struct ken *ken, figure_id whom)
{
    const struct view *view = &ken->view;

    FOR_EACH_SLOT (slot, view, ken->who) {
        struct shot shot = {ken->who, slot, whom};

        if (necro_is_loaded_gun(view, ken->who, slot) && necro_bar(view, shot) == NO_BAR)
            return (struct prey){whom, slot, necro_shot_chance(view, shot)};
    }
    return (struct prey){NOBODY};
}

/* It shoots or fights only once in an activation. */
static bool attack_best(const struct ken *ken, enum action_name name, struct action *action)
{
    const struct view *view = &ken->view;
    struct prey best = {NOBODY};

    if (necro_has_taken(view, ken->who, ACTION_SHOOT) ||
        necro_has_taken(view, ken->who, ACTION_FIGHT))
        return false;
    FOR_EACH_FIGURE (other, view) {
        if (!hive_is_enemy(ken, other))
            continue;

        struct prey prey = (name == ACTION_FIGHT ? prey_at_hand : prey_in_range)(ken, other);
        if (prey.whom && is_better(ken, prey, best))
            best = prey;
    }
    *action = (struct action){name, best.whom, .slot = best.slot};
    return best.whom != NOBODY;
}

static bool lies_at_its_feet(const struct ken *ken, figure_id other)
{
    return hive_sees_enemy(ken, other) && is_down(&ken->view, other) &&
           necro_are_within(&ken->view, ken->who, other, ARMS_LENGTH);
}

/* The first that can be, once all its guns but the Scarce are empty; else NO_SLOT. */
static int gun_to_reload(const struct view *view, figure_id who)
{
    FOR_EACH_SLOT (slot, view, who) {
        if (necro_is_loaded_gun(view, who, slot) &&
            !has_trait(weapon_in(view, who, slot), TRAIT_SCARCE))
            return NO_SLOT;
    }
    return necro_slot_to_reload(view, who, 0);
}

bool hive_attack(const struct ken *ken, struct action *action)
{
    figure_id fallen = hive_nearest(ken, lies_at_its_feet);
    int empty = gun_to_reload(&ken->view, ken->who);

    if (is_engaged(&ken->view, ken->who))
        return attack_best(ken, ACTION_FIGHT, action);
    if (fallen)
        *action = (struct action){ACTION_COUP, fallen};
    else if (empty != NO_SLOT)
        *action = (struct action){ACTION_RELOAD, .slot = empty};
    else
        return attack_best(ken, ACTION_SHOOT, action);
    return true;
}

bool hive_aim(const struct ken *ken, struct action *action)
{
    const struct view *view = &ken->view;
    bool loaded = false;

    FOR_EACH_SLOT (slot, view, ken->who)
        loaded |= necro_is_loaded_gun(view, ken->who, slot);
    *action = (struct action){ACTION_AIM};
    return loaded && necro_is_active(view, ken->who) && necro_actions_left(view, ken->who) > 1;
}
