/* What an attack needs, before any die is rolled. */
#pragma once

#include "rules/necromunda/sight.h"

enum { D6 = 6, NO_SAVE = D6 + 1, MAX_BLOWS = 12 };

/* Each is added to the die. */
struct modifiers {
    int accuracy, aim, cover, engaged, prone;
    int field;  /* a holochromatic one */
    int ground; /* a Blast at a point */
    int turning, assists, interference, broken;
};

int necro_sum(const struct modifiers *modifiers);

/* A weapon, and a figure or else a point to fire it at. */
struct shot {
    figure_id who;
    int slot;
    figure_id target;
    spot_id place;
};

enum bar {
    NO_BAR,
    BAR_NOT_A_GUN,
    BAR_NEEDS_A_FIGHTER, /* only a Blast, Smoke or Template can be fired at a point or a blip */
    BAR_UNSEEN,
    BAR_OUT_OF_RANGE,
    BAR_LYING_IN_COVER,
    BAR_EMPTY,
};

/* Why it cannot be fired if the shooter turns, whatever the shooter's posture and actions. */
enum bar necro_bar(const struct view *view, struct shot shot);

hundredths necro_weapon_reach(const struct weapon *weapon);
struct outline necro_mark(const struct view *view, struct shot shot);
bool necro_is_long_range(const struct view *view, struct shot shot);
struct modifiers necro_shot_modifiers(const struct view *view, struct shot shot);

/* Chances are in 36ths. A Template's is that of hitting what it covers. */
int necro_shot_chance(const struct view *view, struct shot shot);

/* The closest enemy that it would take a Cool test to pass over, or NOBODY. */
figure_id necro_closer_target(const struct view *view, struct shot shot);

/* The gun that promises most and endangers no friend or bystander, or NO_SLOT. */
int necro_best_gun_for(const struct view *view, struct shot shot);

/* Whether a figure would be hit, if the shot went where it was meant to. */
bool necro_would_catch(const struct view *view, struct shot shot, figure_id whom);

/* The first that is empty and can be filled, of that weapon unless it is 0; or NO_SLOT. */
int necro_slot_to_reload(const struct view *view, figure_id who, int weapon);

/* Smoke is no gun. */
bool necro_is_loaded_gun(const struct view *view, figure_id who, int slot);

/* The first weapon with this trait that is not empty, or NO_SLOT. */
int necro_slot_with(const struct view *view, figure_id who, enum trait trait);
bool necro_serves_in_a_fight(const struct view *view, figure_id who, int slot);

/* The slot for each die of a Fight, Melee weapons first; NO_SLOT is unarmed. */
struct hand {
    int count;
    int slots[MAX_BLOWS];
};

/* With the best weapons, or with `only` one if that is not NO_SLOT. */
struct hand necro_hand(const struct view *view, figure_id who, bool charging, int only);
struct modifiers necro_fight_modifiers(const struct view *view, figure_id who, figure_id target);

int necro_wound_need(int strength, int toughness);
int necro_armour_need(const struct view *view, figure_id who, int ap, bool area); /* or NO_SAVE */
