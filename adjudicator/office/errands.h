/* Running a player's errands: their settings, their protection, and the list of their games. */
#pragma once

#include "office/hearing.h"
#include "orders/orders.h"

/* Saves the player, and notes what became of each errand. */
void run_errands(struct hearing *hearing, const struct orders *orders);
