/* Who settles each verb: see `struct verb`. */
#pragma once

#include "rules/darkage/decisions.h"

typedef bool settler(const struct choice *choice, struct command *command, struct refusal *refusal);

settler darkage_settle_attack, darkage_settle_strike;
settler darkage_settle_move, darkage_settle_advance, darkage_settle_vault, darkage_settle_stand;
settler darkage_settle_deploy, darkage_settle_nominate;

static inline struct deed *deed_in(struct command *command)
{
    return (struct deed *)command->record.body;
}

/* Refuses a unit that has no AP to spend. */
bool darkage_check_points(const struct view *view, figure_id who, struct refusal *refusal);

/* Refuses to walk out of a fight that the order's writer did not know of. */
bool darkage_check_unstartled(const struct choice *choice, figure_id who, struct refusal *refusal);

/* Refuses whom, or with what, a unit could never attack. */
bool darkage_check_attack(const struct view *view, const struct command *command,
                          struct refusal *refusal);

/* So that one place will do for a squad: whether another of its members has taken it. */
bool darkage_is_mates_place(const struct view *view, figure_id who, spot_id place);
