/* Settling Smog's commands: each verb's function refuses one, or fills in what it leaves open. */
#pragma once

#include "rules/smog/hand.h"
#include "rules/smog/refusals.h"

typedef bool settler(const struct choice *choice, struct command *command, struct refusal *refusal);

/* placing.c */
settler smog_settle_deploy, smog_settle_prepare, smog_settle_face;

/* recruiting.c */
settler smog_settle_recruit, smog_settle_offer, smog_settle_suborn;

/* ordering.c */
settler smog_settle_yield, smog_settle_resolve;

/* moving.c */
settler smog_settle_move, smog_settle_disengage, smog_settle_sneak;

/* roaming.c */
settler smog_settle_advance, smog_settle_retreat;

/* manoeuvres.c */
settler smog_settle_close_in, smog_settle_cover, smog_settle_escape, smog_settle_head_off;

/* pursuing.c */
settler smog_settle_pursue;

/* stalking.c */
settler smog_settle_snipe, smog_settle_seek;

/* attacking.c, firing.c and casting.c; each has its own way to follow a perfect card up */
settler smog_settle_attack, smog_follow_attack;
settler smog_settle_fire, smog_follow_fire, smog_settle_repair;
settler smog_settle_cast, smog_follow_spell, smog_settle_equip;

/* following.c */
settler smog_settle_follow_up;

/* acting.c */
settler smog_settle_done, smog_settle_again;

/* reacting.c */
settler smog_settle_defence, smog_settle_dodge, smog_settle_ambush, smog_settle_counterspell,
    smog_settle_react, smog_settle_resist, smog_settle_artefact, smog_settle_pass;

/* drawing.c */
settler smog_settle_discard, smog_settle_draw, smog_settle_refill;

/* The rule set's `due` and `conceivable`. */
bool smog_is_due(const struct view *view, const struct command *command);
bool smog_is_conceivable(const struct view *view, const struct command *command,
                         struct refusal *refusal);

/* Refuses a target that is not on the board, or that is not on the side that `aim` asks for. */
bool smog_check_target(const struct view *view, figure_id who, figure_id target, enum aim aim,
                       struct refusal *refusal);

/* Refuses a League that the seat could never come to choose. */
bool smog_check_levy(const struct view *view, const struct command *command,
                     struct refusal *refusal);

/* Refuses a square on which the figure could never deploy. NOWHERE passes. */
bool smog_check_border(const struct view *view, figure_id who, square_id place,
                       struct refusal *refusal);

/* Refuses a figure that has not so many actions left, or that is bound to attack with the next. */
bool smog_check_actions(const struct view *view, figure_id who, int cost, struct refusal *refusal);
bool smog_check_unbound(const struct choice *choice, figure_id who, struct refusal *refusal);

/* Refuses to move a figure that is bound, or that has been set upon since the order was written. */
bool smog_check_nerve(const struct choice *choice, figure_id who, struct refusal *refusal);

/* Refuses a figure that cannot attack in this activation. */
bool smog_check_attacker(const struct view *view, figure_id who, struct refusal *refusal);

/*
 * Fills in every square of a deed's path, through the squares that it names, and says what the
 * walk costs in combat cards. The walk must leave `spare` actions.
 */
bool smog_plot(const struct choice *choice, figure_id who, int spare, struct deed *deed, int *cost,
               struct refusal *refusal);

/* Refuses an action that the figure has already taken, or has no actions or freedom for. */
bool smog_check_action(const struct choice *choice, const struct command *command, bool taken,
                       int cost, struct refusal *refusal);

/* The figure's later orders for this activation, counting from 0; NULL past the last. */
const struct command *smog_order_to_come(const struct choice *choice, figure_id who, int index);

/* Settles a command that names no target, if there is exactly one figure for which it can be. */
bool smog_settle_sole_target(const struct choice *choice, struct command *command,
                             struct refusal *refusal);

/* Takes a card of this want that carries as far as the target, with the deed's named extras. */
bool smog_find_range(struct purse *purse, figure_id who, figure_id target, struct want want,
                     bool extend, struct deed *deed, struct refusal *refusal);

static inline struct deed *deed_in(struct command *command)
{
    return (struct deed *)command->record.body;
}

static inline const struct threat *threat_in(const struct view *view)
{
    return BODY(threat, &view->asked.decision);
}

static inline const struct chore *chore_in(const struct view *view)
{
    return BODY(chore, &view->asked.decision);
}
