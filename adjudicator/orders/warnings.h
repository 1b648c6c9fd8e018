/* Finding standing orders that can never fire. They are kept all the same. */
#pragma once

#include "orders/order.h"

/* Why one of a seat's standing orders can never fire, or NULL if it can. */
char *rule_warning(const struct view *view, const GPtrArray *rules, guint index);
