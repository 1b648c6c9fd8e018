/* What the conditions of Smog's orders can test. */
#pragma once

#include "engine/rule_set.h"

extern const struct term smog_terms[];
extern const struct shape smog_topic_shape;
