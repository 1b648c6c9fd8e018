/* What the walkers of field tables share: who sees a field, and what it holds when left blank. */
#pragma once

#include "formats/shape.h"

/* Who is looking at a struct, and whose it is. */
struct sight {
    int viewer;
    int owner; /* a seat, or 0 */
};

/* The sight inside a struct, given the sight outside it. */
struct sight sight_within(const struct shape *shape, const void *data, struct sight outside);

static inline enum seen field_seen(const struct shape *shape, const struct field *field)
{
    return field->seen == SEEN_UNDECLARED ? shape->seen : field->seen;
}

static inline bool field_is_seen(const struct shape *shape, const struct field *field,
                                 struct sight sight)
{
    enum seen seen = field_seen(shape, field);

    if (seen == BY_ALL || sight.viewer == THE_UMPIRE)
        return true;
    return seen == BY_OWNER && sight.viewer != THE_PUBLIC && sight.viewer == sight.owner;
}

/* Whether a field's ints are words, of which the first is null. */
bool field_has_null_word(const struct field *field);

void field_set_count(const struct field *field, void *data, int count);

/* Each gives the fallbacks to memory that has been zeroed: a struct, a field of it, one element. */
void shape_fall_back(const struct shape *shape, void *data);
void field_fall_back(const struct field *field, void *data);
void element_fall_back(const struct field *field, void *element);
