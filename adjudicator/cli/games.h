/* The games that this program can umpire. */
#pragma once

#include "engine/rule_set.h"
#include "idioms/failure.h"

const struct rule_set *games_find(const char *name, GError **error);

/* Each in turn, from 0, and then NULL. */
const struct rule_set *games_at(int index);

/* Their names, with commas between. */
char *games_listed(void);
