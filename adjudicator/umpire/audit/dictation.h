/* A journal's lines made into orders again. */
#pragma once

#include "orders/orders.h"
#include "umpire/outlook.h"

/*
 * The reverse of orders_canonical. The lines are not read as a mail would be: there a heading holds
 * for the lines below it, and what was typed within the limits may be past them once spelt out.
 */
struct orders *orders_dictated(const struct outlook *outlook, const GPtrArray *lines,
                               GError **error);
