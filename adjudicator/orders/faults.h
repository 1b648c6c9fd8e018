/* Saying what is wrong with a line, and what was probably meant. */
#pragma once

#include "orders/grammar.h"
#include "orders/orders.h"

/*
 * The line with the word at which it fails replaced by the likeliest that would do, or NULL. A
 * `cautious` guess keeps the first letter.
 */
char *mend_one_word(struct reader *reader, struct context context, const char *line, bool cautious);

/* Fills in the fault of a reading whose line cannot be read. */
void diagnose(struct reader *reader, struct context context, struct line_reading *reading);
