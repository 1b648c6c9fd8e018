/* The random player. */
#pragma once

#include "orders/filling.h"

/*
 * The blanks of a rule set's verbs, and which verbs answer each decision. It serves every game that
 * has the pack and scenario of `opening`, and threads may share it.
 */
struct whims *whims_new(const struct view *opening);
void whims_free(struct whims *whims);
DEFINE_OWNED(whims, whims_free)

/*
 * Takes the verbs that can answer the author's question in a random order, and fills each in at
 * random until one is not refused. The command is settled.
 */
bool whim(const struct whims *whims, struct author *author, struct command *command);
