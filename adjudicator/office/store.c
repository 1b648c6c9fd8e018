#include "office/store.h"

#include "mailer/disk/disk.h"

#include <fcntl.h>
#include <sqlite3.h>
#include <sys/stat.h>

enum { PATIENCE_MS = 5 * 60 * 1000, APPLICATION_ID = 0x50656E6E /* "Penn" */ };

static const char settings[] =
    "PRAGMA synchronous = FULL;"
    "PRAGMA foreign_keys = ON;"
    /* Some builds blank every page that is freed, and so write each letter twice. */
    "PRAGMA secure_delete = FAST;"
    /* The log grows for as long as anybody is reading, and would never shrink. */
    "PRAGMA journal_size_limit = 33554432;"
    "PRAGMA cache_size = -8192;";

struct store {
    sqlite3 *database;
    GHashTable *idle; /* the statements that have been prepared and are not in use, by their text */
    GError *failure;  /* the first since the last commit */
    bool is_in_transaction; /* as the caller sees it: SQLite may end one that fails */
};

struct rows {
    struct store *store;
    sqlite3_stmt *statement; /* NULL if it could not be prepared */
    bool are_done;           /* SQLite would start them again */
};

void store_spoil(struct store *store, GError *error)
{
    if (store->failure)
        g_error_free(error);
    else
        store->failure = error;
}

static GQuark store_quark(void)
{
    return g_quark_from_static_string("pennypost-store");
}

bool is_store_failure(const GError *error)
{
    return error->domain == store_quark();
}

/* "disk I/O error" does not tell a host what to mend. */
static void note_failure(struct store *store)
{
    int code = sqlite3_errcode(store->database);
    int cause =
        code == SQLITE_IOERR || code == SQLITE_CANTOPEN ? sqlite3_system_errno(store->database) : 0;

    if (!store->failure)
        g_set_error(&store->failure, store_quark(), 0, "%s: %s%s%s", STORE_FILE,
                    sqlite3_errmsg(store->database), cause ? ": " : "",
                    cause ? g_strerror(cause) : "");
}

/* For several statements at once. */
static void execute(struct store *store, const char *sql)
{
    if (!store->failure && sqlite3_exec(store->database, sql, NULL, NULL, NULL) != SQLITE_OK)
        note_failure(store);
}

/* With rows half read, SQLite would not wait for another writer, but fail. */
void store_begin(struct store *store)
{
    if (sqlite3_txn_state(store->database, NULL) == SQLITE_TXN_READ)
        g_critical("a transaction was begun while rows were being read");
    CHANGE(store, "BEGIN IMMEDIATE");
    store->is_in_transaction = true;
}

void store_begin_reading(struct store *store)
{
    CHANGE(store, "BEGIN DEFERRED");
    store->is_in_transaction = true;
}

void store_rollback(struct store *store)
{
    if (!sqlite3_get_autocommit(store->database))
        sqlite3_exec(store->database, "ROLLBACK", NULL, NULL, NULL);
    store->is_in_transaction = false;
    g_clear_error(&store->failure);
}

bool store_is_well(struct store *store, GError **error)
{
    if (!store->failure)
        return true;
    g_propagate_error(error, g_error_copy(store->failure));
    if (error && !store->is_in_transaction)
        g_clear_error(&store->failure);
    return false;
}

bool store_commit(struct store *store, GError **error)
{
    CHANGE(store, "COMMIT");

    bool is_committed = store_is_well(store, error);
    store_rollback(store);
    return is_committed;
}

struct datum bytes_datum(GBytes *bytes)
{
    struct datum datum = {DATUM_BYTES};

    if (bytes)
        datum.data = g_bytes_get_data(bytes, &datum.size);
    return datum;
}

static int bind(sqlite3_stmt *statement, int place, const struct datum *datum)
{
    if (datum->type == DATUM_NUMBER)
        return sqlite3_bind_int64(statement, place, datum->number);
    if (datum->type == DATUM_TEXT)
        return sqlite3_bind_text(statement, place, datum->data, -1, SQLITE_STATIC);
    return sqlite3_bind_blob64(statement, place, datum->data, datum->size, SQLITE_STATIC);
}

/* Preparing a statement costs more than running it does. */
static sqlite3_stmt *statement_for(struct store *store, const char *sql)
{
    void *idle = NULL;
    sqlite3_stmt *fresh = NULL;

    if (g_hash_table_steal_extended(store->idle, sql, NULL, &idle))
        return idle;
    if (sqlite3_prepare_v3(store->database, sql, -1, SQLITE_PREPARE_PERSISTENT, &fresh, NULL) !=
        SQLITE_OK)
        note_failure(store);
    return fresh;
}

struct rows *store_select(struct store *store, const char *sql, const struct datum *data)
{
    struct rows *rows = g_new(struct rows, 1);

    *rows = (struct rows){store, store->failure ? NULL : statement_for(store, sql)};
    for (int i = 0; !store->failure && data[i].type != DATUM_END; i++) {
        if (bind(rows->statement, i + 1, &data[i]) != SQLITE_OK)
            note_failure(store);
    }
    return rows;
}

void rows_free(struct rows *rows)
{
    sqlite3_stmt *statement = rows->statement;

    if (statement) {
        sqlite3_reset(statement);
        sqlite3_clear_bindings(statement);
        g_hash_table_replace(rows->store->idle, (char *)sqlite3_sql(statement), statement);
    }
    g_free(rows);
}

bool rows_next(struct rows *rows)
{
    if (rows->are_done || !rows->statement || rows->store->failure)
        return false;

    int result = sqlite3_step(rows->statement);
    if (result != SQLITE_ROW && result != SQLITE_DONE)
        note_failure(rows->store);
    rows->are_done = result != SQLITE_ROW;
    return !rows->are_done;
}

int store_change(struct store *store, const char *sql, const struct datum *data)
{
    OWNED(rows) rows = store_select(store, sql, data);

    rows_next(rows);
    return store->failure ? 0 : sqlite3_changes(store->database);
}

gint64 store_last_id(const struct store *store)
{
    return sqlite3_last_insert_rowid(store->database);
}

gint64 rows_number(const struct rows *rows, int column)
{
    return sqlite3_column_int64(rows->statement, column);
}

int rows_int(const struct rows *rows, int column)
{
    return sqlite3_column_int(rows->statement, column);
}

const char *rows_text(const struct rows *rows, int column)
{
    return (const char *)sqlite3_column_text(rows->statement, column);
}

GBytes *rows_bytes(const struct rows *rows, int column)
{
    const void *data = sqlite3_column_blob(rows->statement, column);

    return data ? g_bytes_new(data, (size_t)sqlite3_column_bytes(rows->statement, column)) : NULL;
}

bool store_selects_any(struct store *store, const char *sql, const struct datum *data)
{
    OWNED(rows) found = store_select(store, sql, data);

    return rows_next(found);
}

gint64 store_select_number(struct store *store, const char *sql, const struct datum *data)
{
    OWNED(rows) found = store_select(store, sql, data);

    return rows_next(found) ? rows_number(found, 0) : 0;
}

GArray *store_select_ids(struct store *store, const char *sql, const struct datum *data)
{
    OWNED(rows) found = store_select(store, sql, data);
    GArray *ids = g_array_new(false, false, sizeof(gint64));

    while (rows_next(found))
        g_array_append_vals(ids, &(gint64){rows_number(found, 0)}, 1);
    return ids;
}

static int latest_version(void)
{
    return (int)g_strv_length((char **)store_migrations);
}

/* Spoils the transaction if the database is not one that this program can use. */
static int version_of(struct store *store)
{
    int version = (int)SELECT_NUMBER(store, "PRAGMA user_version");
    GError *error = NULL;

    if (version < 0 ||
        (version > 0 && SELECT_NUMBER(store, "PRAGMA application_id") != APPLICATION_ID))
        FAIL(&error, "%s is some other program's database", STORE_FILE);
    else if (version > latest_version())
        FAIL(&error,
             "%s has version %d, which is newer than this pennypost reads (%d). Upgrade pennypost.",
             STORE_FILE, version, latest_version());
    if (error)
        store_spoil(store, error);
    return error ? latest_version() : version;
}

/* If two processes try this at once, SQLite fails one of them without waiting. */
static void start_logging_ahead(struct store *store)
{
    static const char pragma[] = "PRAGMA journal_mode = WAL";

    for (int waited = 0; waited < PATIENCE_MS; waited += sqlite3_sleep(10)) {
        if (sqlite3_exec(store->database, pragma, NULL, NULL, NULL) != SQLITE_BUSY)
            break;
    }
    execute(store, pragma);
}

static bool migrate(struct store *store, GError **error)
{
    if (version_of(store) == latest_version() || store->failure)
        return store_is_well(store, error);

    g_autofree char *stamp = g_strdup_printf("PRAGMA user_version = %d; PRAGMA application_id = %d",
                                             latest_version(), APPLICATION_ID);
    start_logging_ahead(store);
    store_begin(store);
    for (int version = version_of(store); version < latest_version(); version++)
        execute(store, store_migrations[version]);
    execute(store, stamp);
    return store_commit(store, error);
}

/*
 * SQLite would let anybody read a file that it made, and this one has hands in it. One that is
 * there already must not be opened: closing it would drop every lock that this process has on it.
 */
static bool make_privately(const char *path, GError **error)
{
    g_auto(descriptor) file =
        open(path, O_RDONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);

    return file >= 0 || errno == EEXIST || CANNOT(error, "open", path);
}

static void finalize(void *statement)
{
    sqlite3_finalize(statement);
}

static struct store *connect_to(const char *path, GError **error)
{
    if (!make_privately(path, error))
        return NULL;

    /* A path that began with "file:" would be taken for a URI. */
    g_autofree char *plain = g_strconcat(g_path_is_absolute(path) ? "" : "./", path, NULL);
    struct store *store = g_new0(struct store, 1);

    /* Counting memory takes a lock for each allocation. Only the first such call has any effect. */
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, false);
    store->idle = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, finalize);
    if (sqlite3_open_v2(plain, &store->database, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX,
                        NULL) != SQLITE_OK)
        note_failure(store);
    sqlite3_busy_timeout(store->database, PATIENCE_MS);
    sqlite3_db_config(store->database, SQLITE_DBCONFIG_DEFENSIVE, true, NULL);
    sqlite3_db_config(store->database, SQLITE_DBCONFIG_TRUSTED_SCHEMA, false, NULL);
    execute(store, settings);
    return store;
}

struct store *store_open(const char *path, GError **error)
{
    OWNED(store) store = connect_to(path, error);

    return store && migrate(store, error) ? g_steal_pointer(&store) : NULL;
}

/* One step copies all, and so from one snapshot. */
bool store_copy(struct store *store, const char *path, GError **error)
{
    OWNED(store) copy = connect_to(path, error);

    if (!copy || !store_is_well(copy, error))
        return false;

    sqlite3_backup *backup = sqlite3_backup_init(copy->database, "main", store->database, "main");
    int result = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(copy->database);
    sqlite3_backup_finish(backup);
    return result == SQLITE_DONE ||
           FAIL(error, "cannot write %s: %s", path, sqlite3_errstr(result));
}

bool store_check(struct store *store, GError **error)
{
    OWNED(rows) rows = SELECT(store, "PRAGMA integrity_check(1)");

    if (rows_next(rows) && !g_str_equal(rows_text(rows, 0), "ok"))
        return FAIL(error, "%s is damaged: %s", STORE_FILE, rows_text(rows, 0));
    return store_is_well(store, error);
}

void store_close(struct store *store)
{
    if (!store)
        return;
    g_hash_table_unref(store->idle);
    sqlite3_close(store->database);
    g_clear_error(&store->failure);
    g_free(store);
}
