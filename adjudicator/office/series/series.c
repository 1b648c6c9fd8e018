#include "office/series/series.h"

#include <string.h>

const char *series_noun(enum series_sort sort)
{
    return sort == LEAGUE ? "league" : "campaign";
}

gint64 series_named(struct shift *shift, const char *name)
{
    return SELECT_NUMBER(shift->store, "SELECT id FROM series WHERE name = ?", TEXT(name));
}

static bool check_name(struct shift *shift, const char *noun, const char *name, GError **error)
{
    if (!is_game_name(name) || strlen(name) > MAX_SERIES_NAME)
        return FAIL(error,
                    "a %s's name is up to %d letters, digits, \"-\" and \"_\"; --title gives it "
                    "another for people to read",
                    noun, MAX_SERIES_NAME);
    if (series_named(shift, name) || game_named(shift, name, NULL))
        return FAIL(error, "the office already has a game, league or campaign called \"%s\"", name);
    return true;
}

static bool check_title(const char *title, GError **error)
{
    if (!g_utf8_validate(title, -1, NULL) || g_utf8_strlen(title, -1) > MAX_TITLE_LENGTH ||
        !g_regex_match_simple("^\\P{Cc}+\\z", title, 0, 0))
        return FAIL(error, "a title is one line of up to %d characters", MAX_TITLE_LENGTH);
    return true;
}

struct series *series_add(struct shift *shift, enum series_sort sort, const char *name,
                          const char *title, const struct game_terms *terms, GError **error)
{
    g_autofree char *options = terms->options ? g_strjoinv("\n", (char **)terms->options) : NULL;

    if (!check_name(shift, series_noun(sort), name, error) || (title && !check_title(title, error)))
        return NULL;
    CHANGE(shift->store,
           "INSERT INTO series (name, title, sort, rules, scenario, options, pack, seed, deadline) "
           "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
           TEXT(name), TEXT(title ? title : name), NUMBER(sort), TEXT(terms->rules->name),
           TEXT(terms->scenario), TEXT(options), BYTES(terms->pack), TEXT(terms->seed),
           NUMBER(terms->deadline));
    return series_load(shift, store_last_id(shift->store), error);
}

struct series *series_load(struct shift *shift, gint64 id, GError **error)
{
    static const char query[] = "SELECT name, title, sort, rules, scenario, options, seed, pack, "
                                "deadline, over, is_paused, wake FROM series WHERE id = ?";
    OWNED(rows) rows = SELECT(shift->store, query, NUMBER(id));

    if (!rows_next(rows)) {
        if (store_is_well(shift->store, error))
            FAIL(error, "the office has no such league or campaign");
        return NULL;
    }

    OWNED(series) series = g_new(struct series, 1);
    *series = (struct series){
        .id = id,
        .name = g_strdup(rows_text(rows, 0)),
        .title = g_strdup(rows_text(rows, 1)),
        .sort = (enum series_sort)rows_int(rows, 2),
        .rules = shift->find_rules(rows_text(rows, 3), error),
        .scenario = g_strdup(rows_text(rows, 4)),
        .options = rows_text(rows, 5) ? g_strsplit(rows_text(rows, 5), "\n", 0) : NULL,
        .seed = g_strdup(rows_text(rows, 6)),
        .pack = rows_bytes(rows, 7),
        .deadline = rows_int(rows, 8),
        .over = rows_int(rows, 9),
        .is_paused = rows_int(rows, 10),
        .wake = rows_number(rows, 11),
    };
    return series->rules ? g_steal_pointer(&series) : NULL;
}

struct series *series_find(struct shift *shift, enum series_sort sort, const char *name,
                           GError **error)
{
    gint64 id = series_named(shift, name);
    OWNED(series) series = id ? series_load(shift, id, error) : NULL;
    g_autofree char *shown = g_strescape(name, NULL);

    if (!id && store_is_well(shift->store, error))
        FAIL(error, "the office has no %s called \"%s\"", series_noun(sort), shown);
    if (series && series->sort != sort) {
        FAIL(error, "%s is a %s, and not a %s", series->name, series_noun(series->sort),
             series_noun(sort));
        return NULL;
    }
    return g_steal_pointer(&series);
}

void series_save(struct shift *shift, const struct series *series)
{
    CHANGE(
        shift->store, "UPDATE series SET over = ?, is_paused = ?, wake = nullif(?, 0) WHERE id = ?",
        NUMBER(series->over), NUMBER(series->is_paused), NUMBER(series->wake), NUMBER(series->id));
}

bool wake_series(struct shift *shift, gint64 id)
{
    return CHANGE(shift->store, "UPDATE series SET wake = ? WHERE id = ? AND NOT over",
                  NUMBER(AT_ONCE), NUMBER(id));
}

void series_free(struct series *series)
{
    if (!series)
        return;
    g_free(series->name);
    g_free(series->title);
    g_free(series->scenario);
    g_strfreev(series->options);
    g_free(series->seed);
    g_clear_pointer(&series->pack, g_bytes_unref);
    g_free(series);
}

struct game_terms series_terms(const struct series *series)
{
    return (struct game_terms){
        .rules = series->rules,
        .scenario = series->scenario,
        .options = (const char *const *)series->options,
        .pack_name = series->pack ? "the pack" : NULL,
        .pack = series->pack,
        .seed = series->seed,
        .deadline = series->deadline,
    };
}

void post_notice(struct shift *shift, gint64 series, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    CHANGE(shift->store, "INSERT INTO notices VALUES (NULL, ?, ?, ?)", NUMBER(series),
           NUMBER(shift->now), TEXT(text));
}

bool has_open_dispute(struct shift *shift, gint64 series)
{
    return SELECTS_ANY(shift->store, "SELECT 1 FROM disputes WHERE series = ? AND is_open",
                       NUMBER(series));
}
