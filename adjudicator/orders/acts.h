/* The grammar of one order: its condition, its acts and their options. See docs/orders.md. */
#pragma once

#include "orders/order.h"

/* What parts one act from the next. */
#define THEN ",|;|.|then|and|and then|, then|; then|. then|, and|, and then"

/* Reads whichever verb's phrase takes the most words. */
bool read_command(struct reader *reader, struct command *command);

/* "Honk:", "Honk," or the "Honk" of "Honk attacks". */
bool read_label(struct reader *reader, figure_id *figure);

/* Each is NULL if no such order comes next. */
struct order *read_plan_order(struct reader *reader, figure_id figure, int round);
struct order *read_rule(struct reader *reader);
