/*
 * A document in memory: the tree that msgpack, YAML and JSON all pass through. Field tables turn
 * structs into values and back, so that no codec knows a struct and no struct knows a codec.
 */
#pragma once

#include "idioms/owned.h"

#include <stdbool.h>
#include <stdint.h>

enum value_type {
    VALUE_NULL,
    VALUE_BOOL,
    VALUE_INT,
    VALUE_REAL, /* only ever written, for a program to read */
    VALUE_TEXT,
    VALUE_BYTES,
    VALUE_LIST,
    VALUE_MAP,
    VALUE_PACKED, /* a document that is still in msgpack, as `text`, and is written out as it is */
};

struct value {
    enum value_type type;
    int line;       /* where it stood in a YAML file, else 0 */
    int block_line; /* for a literal block of YAML text, the line before its first row, else 0 */
    char *key;      /* its name in a map; in a list, NULL or what errors call it */
    int64_t number; /* a bool or an int */
    double real;
    char *text;       /* UTF-8 text, or bytes; a NUL follows either */
    size_t size;      /* of `text` */
    GPtrArray *items; /* of a list or a map, in order */
};

struct value *value_null(void);
struct value *value_bool(bool truth);
struct value *value_int(int64_t number);
struct value *value_real(double real);
struct value *value_text(const char *text);
struct value *value_text_sized(const char *text, size_t size);
struct value *value_bytes(const void *bytes, size_t size);
struct value *value_packed(const void *msgpack, size_t size);
struct value *value_list(void);
struct value *value_map(void);

/* A list of the strings in an array. */
struct value *value_texts(const GPtrArray *strings);

struct value *value_copy(const struct value *value);
void value_free(struct value *value);
DEFINE_OWNED(value, value_free)

/* Both take over `item`, and return it so that it can be filled in. */
struct value *value_append(struct value *list, struct value *item);
struct value *value_put(struct value *map, const char *key, struct value *item);

/* As value_put, but whatever the map had under that key is freed. */
struct value *value_replace(struct value *map, const char *key, struct value *item);

/* Takes an item out of a list or a map, and frees it. NULL is in neither. */
void value_remove(struct value *holder, const struct value *item);

/* What an error calls a type: "a list". */
const char *value_type_name(enum value_type type);

/* How many items a list or a map has: 0 for anything else, and for NULL. */
size_t value_count(const struct value *value);
const struct value *value_at(const struct value *list, size_t index);

/* NULL if the key is absent, or if `map` is NULL or no map. */
const struct value *value_get(const struct value *map, const char *key);

/* The same, for a caller that will change it. */
struct value *value_member(struct value *map, const char *key);

/* As value_get, but a key that is absent or of another type is an error that names it. */
const struct value *value_need(const struct value *map, const char *key, enum value_type type,
                               GError **error);
bool value_need_int(const struct value *map, const char *key, int least, int most, int *number,
                    GError **error);
bool value_need_bool(const struct value *map, const char *key, bool *truth, GError **error);
bool value_need_bytes(const struct value *map, const char *key, void *bytes, size_t size,
                      GError **error);

/* Adds a copy of each string in the list to `strings`. */
bool value_need_texts(const struct value *map, const char *key, GPtrArray *strings, GError **error);
