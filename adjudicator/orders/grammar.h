/* The grammar of a whole line: orders, headings, edits and requests. See docs/orders.md. */
#pragma once

#include "orders/acts.h"
#include "orders/errand.h"

enum statement_type {
    SAYS_NOTHING, /* a heading, or a remark alone */
    SAYS_PLAN,
    SAYS_RULE,
    SAYS_DROP,
    SAYS_RESET,
    SAYS_CANCEL,
    SAYS_AUTO,
    SAYS_STATUS,
    SAYS_RESIGN,
    SAYS_ERRAND,
};

enum standing_block { NO_BLOCK, REPLACING_BLOCK, ADDING_BLOCK };

/* Whom an order is for, besides the figure that stands for them. */
enum company { ALONE, WITH_ITS_SQUAD, WITH_EVERYONE };

/* What earlier lines have said that holds for later ones. */
struct context {
    figure_id figure;
    enum company company;
    figure_id assumed; /* whom a pronoun means if no figure has been named */
    int round;
    enum standing_block block;
    bool begun; /* some line has been understood */
};

enum { UNKNOWN_HEARER = -1 }; /* a remark is for one seat, which is not given by its number */

struct statement {
    enum statement_type type;
    GPtrArray *orders; /* a plan's, or one rule */
    GArray *drops;     /* ints: the numbers of standing orders */
    int remark;        /* the byte at which the text of a "say" begins, or 0 */
    seat_id hearer;    /* of that remark, if it is for one seat alone */
    struct errand_reading errand;
    bool opens_block;       /* it has "standing orders" */
    struct context context; /* for the next line */
};

void statement_free(struct statement *statement);
DEFINE_OWNED(statement, statement_free)

/* Reads the whole of the reader's line. If that fails, its impasse says where and why. */
struct statement *read_statement(struct reader *reader, struct context context);

/* Loads a line and finds how far it can be read: to the word at which it fails, or ALL_THE_WAY. */
enum { ALL_THE_WAY = G_MAXINT };
int reach_of(struct reader *reader, struct context context, const char *line);

/* Passes over a number that marks an item of a list, and words such as "please". */
void skip_preamble(struct reader *reader);

/* Reads back one line of canonical text. NULL if it is not one. */
struct order *plan_order_from(struct reader *reader, const char *text);
struct order *rule_from(struct reader *reader, const char *text);
