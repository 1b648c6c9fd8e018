/* Telling an order that has gone wrong from a line that was never meant as one. */
#pragma once

#include "orders/grammar.h"

/* Each of these is asked of the line that the reader holds. */

/* Whether it is a greeting or a farewell. */
bool is_sign_off(struct reader *reader);

/* Whether it begins with a figure and a colon. */
bool is_meant_as_labelled_order(struct reader *reader);

/*
 * Whether a line that could not be read begins with a verb or a figure, even misspelt, or has both,
 * or is an order in other words. The reader is left holding some other line.
 */
bool is_meant_as_order(struct reader *reader, struct context context, const char *line);
