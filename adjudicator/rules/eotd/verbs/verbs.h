/* The words of orders: the verbs, who settles each, and the terms that conditions test. */
#pragma once

#include "rules/eotd/decisions.h"
#include "rules/eotd/refusals.h"

extern const struct verb eotd_verbs[];
extern const struct term eotd_terms[];
extern const struct shape eotd_topic_shape;

bool eotd_is_due(const struct view *view, const struct command *command);
bool eotd_is_conceivable(const struct view *view, const struct command *command,
                         struct refusal *refusal);

/* Refuses a verb for which the figure or its side lacks the means, wherever it stands. */
bool eotd_check_means(const struct view *view, figure_id who, int verb, struct refusal *refusal);

typedef bool settler(const struct choice *choice, struct command *command, struct refusal *refusal);

settler eotd_settle_move, eotd_settle_run, eotd_settle_charge, eotd_settle_stay, eotd_settle_shoot,
    eotd_settle_mesmerise;
settler eotd_settle_place, eotd_settle_deploy, eotd_settle_relocate;

static inline struct deed *eotd_deed_in(struct command *command)
{
    return (struct deed *)command->record.body;
}
