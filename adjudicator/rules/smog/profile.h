/* What figures and Leagues are capable of just now, with talents and lasting effects counted in. */
#pragma once

#include "rules/smog/state.h"

enum { CLEAR_COST = 3, ELIXIR_LIFE = 3, MAX_ACTIONS = 20 };

static inline const struct character *smog_character(const struct view *view, figure_id figure)
{
    return &smog_pack(view)->characters[smog_figure(view, figure)->character];
}

/* Its faction's bonus, or NULL. */
const struct talent *smog_bonus(const struct view *view, figure_id figure);

/* A talent that has no name goes by its effect. */
const char *smog_talent_name(const struct talent *talent);

/* Whichever gives the figure this knack, its talent or its faction's bonus; NULL for neither. */
const struct talent *smog_talent_for(const struct view *view, figure_id figure, enum knack knack);

/* The amount of a talent or a faction's bonus that is working for the figure, else 0. */
int smog_knack(const struct view *view, figure_id figure, enum knack knack);

/* The oldest marker with this effect on the figure, or NULL. */
const struct marker *smog_marker(const struct view *view, figure_id figure, enum effect effect);
bool smog_is_corroding(const struct view *view, figure_id figure);
bool smog_bears_artefact(const struct view *view, figure_id figure);

/* Whether the seat holds a marksmanship card, or has a ring to give up for one. */
bool smog_might_play_marksmanship(const struct view *view, seat_id seat);

int smog_actions(const struct view *view, figure_id figure);
int smog_combat(const struct view *view, figure_id figure);
int smog_marksmanship(const struct view *view, figure_id figure);
int smog_ether(const struct view *view, figure_id figure);
int smog_inspiration(const struct view *view, figure_id figure);

/* How much of its combat is owed to frenzy. */
int smog_frenzy(const struct view *view, figure_id figure);

/* Extra life that is lost first. */
int smog_aegis(const struct view *view, figure_id figure);

/* The hunted lose 1 life to any damage, and an action for good in place of their last. */
bool smog_is_hunted(const struct view *view, figure_id figure);

/* What so much damage comes to for this figure, before any aegis. */
int smog_damage_to(const struct view *view, figure_id figure, int damage);

/* Whether so much damage would kill or capture, or cost an action. Only a blow has a height. */
bool smog_would_die(const struct view *view, figure_id figure, int damage, enum height height);
bool smog_would_be_lamed(const struct view *view, figure_id figure, int damage, enum height height);

/* The actions that the figure has not lost for good. */
int smog_sound_actions(const struct view *view, figure_id figure);

/* The figure's activation: the one under way, or else a fresh one. */
struct activation smog_activation(const struct view *view, figure_id figure);
int smog_actions_left(const struct view *view, figure_id figure);

/* It has just begun a fight, and no ambush on the way has cost it the means to strike. */
bool smog_must_attack(const struct view *view, figure_id figure);

/* The actions of a League's figures that have yet to act, or in the Approach to be deployed. */
int smog_initiative(const struct view *view, seat_id seat);

/* What a League's hand limit would be if it were set now. */
int smog_hand_limit(const struct view *view, seat_id seat);

/* How many cards a League holds over its limit, and how many under. */
int smog_surplus(const struct view *view, seat_id seat);
int smog_room_in_hand(const struct view *view, seat_id seat);

/* How many cards are drawn when the figure is deployed. */
int smog_cards_to_deploy(const struct view *view, figure_id figure);

/* Combat cards that it costs the figure to break away from its foes, or to slip in quietly. */
int smog_cost_to_disengage(const struct view *view, figure_id figure);
int smog_cost_to_sneak(const struct view *view, figure_id figure);

/* Ether cards that it costs a figure to counter a caster's spell, besides the counterspell. */
int smog_reinforcement(const struct view *view, figure_id figure, figure_id caster);

/* A figure's prestige, with its renown; and what a League cost, which is without. */
int smog_figure_prestige(const struct view *view, figure_id figure);
int smog_outlay(const struct view *view, seat_id seat);

/* A League's prestige at the start, and what of it is left. */
int smog_prestige(const struct view *view, seat_id seat);
int smog_prestige_left(const struct view *view, seat_id seat);
