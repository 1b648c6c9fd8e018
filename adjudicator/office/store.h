/*
 * The office's database. Statements take their values apart from their text, so nothing a player
 * writes can become SQL. A statement that fails spoils its transaction, and the commit says why:
 * callers need check nothing in between. The tables are in schema.c.
 */
#pragma once

#include "idioms/failure.h"
#include "idioms/owned.h"

#define STORE_FILE "office.db"

struct store;

/* Makes the database if there is none, and brings an older one up to date. */
struct store *store_open(const char *path, GError **error);
void store_close(struct store *store);
DEFINE_OWNED(store, store_close)

/* Writes a new database that is this one at one moment. No other process is held up. */
bool store_copy(struct store *store, const char *path, GError **error);

/* Reads the whole database, and fails if any of it is damaged. */
bool store_check(struct store *store, GError **error);

/* Waits until no other process is writing. Any rows must have been read to their end, or freed. */
void store_begin(struct store *store);

/* Begins one that sees the store as it is at one moment, and holds nobody up. */
void store_begin_reading(struct store *store);

/* Each ends the transaction, even if it has failed. */
bool store_commit(struct store *store, GError **error);
void store_rollback(struct store *store);

/* Makes the transaction fail, for a reason that is not the database's own. Takes the error. */
void store_spoil(struct store *store, GError *error);

/* Whether an error is the database's own, and not one that spoiled a transaction. */
bool is_store_failure(const GError *error);

/*
 * Whether every statement has worked since the last commit, and if not, why. A transaction stays
 * spoilt until it is ended. Outside one, the store starts afresh once it has given its error.
 */
bool store_is_well(struct store *store, GError **error);

/* A value for a "?". NULL text or bytes are SQL's NULL. */
struct datum {
    enum { DATUM_END, DATUM_NUMBER, DATUM_TEXT, DATUM_BYTES } type;
    gint64 number;
    const void *data;
    size_t size;
};

#define NUMBER(n) ((struct datum){DATUM_NUMBER, .number = (n)})
#define TEXT(text) ((struct datum){DATUM_TEXT, .data = (text)})
#define STRUCT(lvalue) ((struct datum){DATUM_BYTES, .data = &(lvalue), .size = sizeof(lvalue)})
#define BYTES(bytes) bytes_datum(bytes)
struct datum bytes_datum(GBytes *bytes);

/* CHANGE(store, "DELETE FROM log WHERE id = ?", NUMBER(id)) says how many rows it changed. */
#define CHANGE(store, ...) STATEMENT(store_change, store, __VA_ARGS__, {DATUM_END})
#define SELECT(store, ...) STATEMENT(store_select, store, __VA_ARGS__, {DATUM_END})
#define STATEMENT(function, store, sql, ...) \
    function(store, sql, (const struct datum[]){__VA_ARGS__})

int store_change(struct store *store, const char *sql, const struct datum *data);
gint64 store_last_id(const struct store *store);

struct rows;

/* The values must last as long as the rows. */
struct rows *store_select(struct store *store, const char *sql, const struct datum *data);
void rows_free(struct rows *rows);
DEFINE_OWNED(rows, rows_free)

bool rows_next(struct rows *rows);
gint64 rows_number(const struct rows *rows, int column);
int rows_int(const struct rows *rows, int column);
const char *rows_text(const struct rows *rows, int column); /* until the next row; may be NULL */
GBytes *rows_bytes(const struct rows *rows, int column);    /* a copy; may be NULL */

/* Whether there is any row; and the first column of the first, or 0. */
#define SELECTS_ANY(store, ...) STATEMENT(store_selects_any, store, __VA_ARGS__, {DATUM_END})
#define SELECT_NUMBER(store, ...) STATEMENT(store_select_number, store, __VA_ARGS__, {DATUM_END})
bool store_selects_any(struct store *store, const char *sql, const struct datum *data);
gint64 store_select_number(struct store *store, const char *sql, const struct datum *data);

/* An array of gint64: the first column of every row, for work that will change the store. */
#define SELECT_IDS(store, ...) STATEMENT(store_select_ids, store, __VA_ARGS__, {DATUM_END})
GArray *store_select_ids(struct store *store, const char *sql, const struct datum *data);

/* What takes a database from each version of the schema to the next, ending with NULL. */
extern const char *const store_migrations[];
