/* Orders as a newcomer guesses them: not misspelt, but in words that the language lacks. */
#pragma once

#include "orders/grammar.h"

/* Each of these leaves the reader holding some other line. */

/* "attack Jack" for "kill Jack". NULL unless the whole line can then be read. */
char *with_proper_verb(struct reader *reader, struct context context, const char *line);

/* "deploy Honk at g10" for "Honk at g10". NULL unless that answers the viewer's question. */
char *with_missing_verb(struct reader *reader, const char *line);

/* The standing order that comes nearest to "never ambush". NULL if the line is not of that kind. */
char *instead_of_never(struct reader *reader, const char *line);
