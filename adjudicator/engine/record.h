/*
 * Records. Frames, events, decisions and commands are all a kind and a fixed-size body of plain
 * data. In memory a kind is an index into its table; on disk it is a name.
 */
#pragma once

#include "formats/shape.h"

/* Seats and figures count from 1, so that a member left out of an initialiser means nobody. */
typedef int seat_id;
typedef int figure_id;

enum { NOBODY = 0, MAX_SEATS = 4, MAX_FIGURES = 32 };

/*
 * Where a seat, a figure or anything else that counts from 1 is in its array. A forged file can
 * have none where the rules expect one. It then gets the first, and stays in bounds.
 */
static inline int index_for(int number)
{
    return MAX(number, 1) - 1;
}

#define FOR_EACH_SEAT(seat, view) for (seat_id seat = 1; (seat) <= (view)->seat_count; (seat)++)

/* A set of seats, or of the kinds in one table. */
typedef unsigned bits;
#define BIT(n) ((bits)1 << (n))

enum { RECORD_SIZE = 384 };

struct record {
    int kind;
    int body[RECORD_SIZE / sizeof(int)];
};

#define BODY(tag, record) ((const struct tag *)(record)->body)

struct record record_of(int kind, const void *body, size_t size);

/* RECORD(EVENT(struck), struck, .by = honk) */
#define RECORD(kind, tag, ...) record_of(kind, &(struct tag){__VA_ARGS__}, sizeof(struct tag))

/* Every row of a table of kinds begins with one of these. The last row has no name. */
struct kind {
    const char *name;
    const struct shape *shape;
};

/* Any such table, whatever else its rows hold. */
struct kinds {
    const struct kind *first;
    size_t row_size;
};

#define KINDS(table) ((struct kinds){(const struct kind *)(table), sizeof *(table)})

const struct kind *kind_at(struct kinds kinds, int index);

/* A map of the kind's name and the fields that `viewer` may see. */
struct value *record_write(struct kinds kinds, const struct record *record, int viewer);
bool record_read(struct kinds kinds, const struct value *value, struct record *record,
                 GError **error);

extern const struct domain seat_domain;
