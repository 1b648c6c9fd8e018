/* Conditions: a game's terms, joined by "and", "or" and "not". They are tested on a view. */
#pragma once

#include "engine/rule_set.h"
#include "orders/phrase.h"

enum { MAX_NESTING = 16 };

enum form { A_TERM, ALL_OF, ANY_OF, NOT_SO };

/* A condition is shared, and never changed once it has been read. */
struct condition {
    enum form form;
    GPtrArray *parts;
    struct utterance term; /* its record's kind is an index into the game's terms */
};

struct condition *condition_new(enum form form);
struct condition *condition_share(struct condition *condition);
void condition_release(struct condition *condition);
DEFINE_OWNED(condition, condition_release)

const struct condition *part_of(const struct condition *condition, guint index);

/* Reads what follows "if" or "when"; or "unless", if it is `denied`. NULL if it is no condition. */
struct condition *read_condition(struct reader *reader, bool denied);
void write_condition(struct pen *pen, const struct condition *condition);

/* The decisions at which it could hold: every one, if no term of it is tied to any. */
#define ANY_DECISION (~(bits)0)
bits condition_occasions(const struct rule_set *rules, const struct condition *condition);

/* The first of its terms that passes a test, or NULL. */
const struct condition *find_term(const struct view *view, const struct condition *condition,
                                  bool (*test)(const struct view *, const struct condition *));
