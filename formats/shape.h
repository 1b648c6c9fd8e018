/*
 * Field tables. A struct declares its fields once, and from that declaration it is written to a
 * document, read back with every value checked, and stripped of what a seat may not see.
 */
#pragma once

#include "formats/value.h"

#include <stddef.h>

/*
 * Who may see a field. One that does not say is as its shape says; if neither says, it is hidden.
 * A struct is seen only if its field is, and then field by field. The owner is that of the nearest
 * struct, from the field's own outward, that has an `owner` field.
 */
enum seen { SEEN_UNDECLARED, BY_NOBODY, BY_OWNER, BY_ALL };

/* A viewer is a seat, from 1, or one of these. */
enum { THE_UMPIRE = -1, THE_PUBLIC = 0 };

/* How a player writes a value of a domain. */
enum notation { AS_NUMBER, AS_WORD, AS_NAME, AS_FIGURE, AS_SQUARE, AS_LENGTH, AS_SPOT };

/*
 * What an int stands for: a height, a card, a square. Values run from 0, which is none, to `most`.
 */
struct domain {
    const char *noun;
    enum notation notation;
    int most;

    /*
     * For AS_WORD, the word for each value, by which it is also stored. Other spellings may follow
     * it after bars: "high|head". A NULL word for 0 is stored as null.
     */
    const char *const *words;

    /*
     * For the rest, the name of a value in some context, or NULL if it has none there. Packs give
     * squares by name, so AS_SQUARE must need no context.
     */
    const char *(*name)(const void *context, int value);

    /* Lengths and spots are too many to name. What is printed is the caller's to free. */
    bool (*parse)(const char *text, int *value);
    char *(*print)(int value);

    const char *example; /* for an error to show, where the values cannot be listed */

    /* For AS_NAME, a longer name that is read as well, but never written. May be NULL. */
    const char *(*full_name)(const void *context, int value);
};

#define WORDS(noun_, ...)                                               \
    {                                                                   \
        .noun = (noun_), .notation = AS_WORD,                           \
        .most = (int)G_N_ELEMENTS(((const char *[]){__VA_ARGS__})) - 1, \
        .words = (const char *const[]){__VA_ARGS__},                    \
    }

enum storage { STORED_INT, STORED_BOOL, STORED_TEXT, STORED_STRUCT };
enum plurality { ONE_VALUE, FIXED_ARRAY, COUNTED_LIST };

struct field {
    const char *name;
    size_t offset;
    size_t size; /* of one element */
    enum storage storage;
    enum plurality plurality;
    int capacity;
    size_t count_offset;

    const struct shape *shape;   /* of a struct */
    const struct domain *domain; /* of an int that is more; a `least` of 1 then rules out none */
    int least, most;             /* of a plain number; a `most` of 0 means MAX_NUMBER */
    int fallback;                /* what an int or a bool is when a document leaves it out */
    bool required;               /* a document may not leave it out */
    enum seen seen;
    bool owner; /* this int is the seat that owns the struct and all within it */

    /* For packs that are laid over one another. */
    bool key;    /* its struct is known in a list by the texts that say this, or else by `name` */
    bool staple; /* a pack that leaves it out is taken to be only part of one */

    /* Of a list: a word, worked out for each entry, by which they can be replaced in groups. */
    const struct field *sorted_by;
};

enum { MAX_NUMBER = 1000000, MAX_ONE_LINE = 256 };

struct shape {
    size_t size;
    enum seen seen;
    const struct field *fields; /* ends with a field that has no name */
};

#define STORAGE_OF(lvalue) \
    _Generic((lvalue), int: STORED_INT, unsigned: STORED_INT, bool: STORED_BOOL, \
             char *: STORED_TEXT, default: STORED_STRUCT)
#define MEMBER_OF(type, member) (((type *)NULL)->member)
#define ELEMENTS_OF(type, member)                                                                 \
    .name = #member, .offset = offsetof(type, member), .size = sizeof MEMBER_OF(type, member)[0], \
    .storage = STORAGE_OF(MEMBER_OF(type, member)[0]),                                            \
    .capacity = G_N_ELEMENTS(MEMBER_OF(type, member))

/* FIELD(type, member, options...): an int, an enum, a bool, a char array of text, or a struct. */
#define FIELD(...) FIELD_WITH(__VA_ARGS__, )

/* ARRAY(type, member, options...): an array of which every element counts. */
#define ARRAY(...) ARRAY_WITH(__VA_ARGS__, )

/*
 * LIST(type, member, count, options...): an array of which the first `count` elements count. The
 * count is an int, and not a field of its own.
 */
#define LIST(...) LIST_WITH(__VA_ARGS__, )

/* C17 wants something for a macro's dots, so the three above add an empty argument. */
#define FIELD_WITH(type, member, ...)                                                              \
    {                                                                                              \
        .name = #member, .offset = offsetof(type, member), .size = sizeof MEMBER_OF(type, member), \
        .storage = STORAGE_OF(MEMBER_OF(type, member)), __VA_ARGS__                                \
    }
#define ARRAY_WITH(type, member, ...)                                    \
    {                                                                    \
        ELEMENTS_OF(type, member), .plurality = FIXED_ARRAY, __VA_ARGS__ \
    }
#define LIST_WITH(type, member, count, ...)                                           \
    {                                                                                 \
        ELEMENTS_OF(type, member), .plurality = COUNTED_LIST,                         \
                                   .count_offset = offsetof(type, count), __VA_ARGS__ \
    }

#define SHAPE(type, seen_, ...)                                                                    \
    {                                                                                              \
        .size = sizeof(type), .seen = (seen_), .fields = (const struct field[]){__VA_ARGS__, {0}}, \
    }

/* The field whose name is the first `length` bytes of `name`, or NULL. */
const struct field *shape_field(const struct shape *shape, const char *name, size_t length);

/* How many elements of a field count in `data`, and where one of them is. */
int field_count(const struct field *field, const void *data);
void *field_element(const struct field *field, const void *data, int index);

/*
 * A map of the fields that `viewer` may see, less those that reading would fill in the same. Words
 * are written as text, other ints as numbers. A required field that is hidden is written as null.
 */
struct value *shape_write(const struct shape *shape, const void *data, int viewer);

/* All that `viewer` may see, for people: a value that has a domain is by name, and none is null. */
struct value *shape_show(const struct shape *shape, const void *data, int viewer,
                         const void *context);

/*
 * Fills `data` from a map, starting from zeroes. Refuses unknown fields, values out of range, text
 * that is too long or has control characters, and lists that overflow; the message names the field
 * as in `characters[2].life`, after its line if the value has one. An array may be given short, and
 * only text with room for over MAX_ONE_LINE bytes may hold newlines.
 */
bool shape_read(const struct shape *shape, const struct value *value, void *data, GError **error);

/*
 * Leaves the bytes that reading the viewer's document would give: hidden fields take their
 * fallbacks, and padding, the unused ends of lists and members that are not fields are zeroed.
 */
void shape_conceal(const struct shape *shape, void *data, int viewer);
void shape_copy_seen(const struct shape *shape, void *to, const void *from, int viewer);
