/*
 * A series: what a league and a campaign have in common. It has terms on which its games are
 * played, members, organisers and public notices. All of this is for use in a transaction.
 */
#pragma once

#include "office/games/stored_game.h"
#include "office/series/members.h"

enum { NO_SERIES = 0, MAX_TITLE_LENGTH = 80 };

/* A time to wake that has always come. */
enum { AT_ONCE = 1 };

enum series_sort { LEAGUE, CAMPAIGN }; /* stored */

struct series {
    gint64 id;
    char *name;  /* as commands take it */
    char *title; /* as people read it */
    enum series_sort sort;

    const struct rule_set *rules;
    char *scenario, **options, *seed; /* any of these and the pack may be NULL */
    GBytes *pack;
    int deadline;

    bool over, is_paused;
    gint64 wake; /* when a batch is next to tend it, or 0. The end of one of its games wakes it. */
};

/* "league" or "campaign". */
const char *series_noun(enum series_sort sort);

/* `title` may be NULL for the name. The terms' players are not looked at. */
struct series *series_add(struct shift *shift, enum series_sort sort, const char *name,
                          const char *title, const struct game_terms *terms, GError **error);

/* Its id, or NO_SERIES. */
gint64 series_named(struct shift *shift, const char *name);
struct series *series_load(struct shift *shift, gint64 id, GError **error);

/* The same by name, of one sort. The error says what the office has instead. */
struct series *series_find(struct shift *shift, enum series_sort sort, const char *name,
                           GError **error);
void series_save(struct shift *shift, const struct series *series);
void series_free(struct series *series);
DEFINE_OWNED(series, series_free)

/* Has the next batch tend it. Returns false if it is over, or there is no such series. */
bool wake_series(struct shift *shift, gint64 id);

/* They borrow from the series, and have no players. */
struct game_terms series_terms(const struct series *series);

/* For every member and the site to read: a ruling, a withdrawal, an announcement. */
void post_notice(struct shift *shift, gint64 series, const char *format, ...) G_GNUC_PRINTF(3, 4);

bool has_open_dispute(struct shift *shift, gint64 series);
