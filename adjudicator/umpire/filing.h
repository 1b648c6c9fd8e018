/* Filing a mail's orders in its seat's papers. */
#pragma once

#include "orders/orders.h"
#include "umpire/outlook.h"

/* A copy of the seat's papers with the orders filed in them, and nothing yet carried out. */
struct papers *file_orders(const struct outlook *outlook, const struct orders *orders);

/*
 * Once a turn has been played, drops the orders that can no longer run. That includes a reply that
 * was not needed, since it would mean something else later.
 */
void put_mail_away(struct papers *papers, const struct view *view, seat_id seat);
