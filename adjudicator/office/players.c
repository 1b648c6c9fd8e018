#include "office/players.h"

#include <string.h>

enum { MAX_GAMES_LISTED = 50, FURTHEST_ZONE = 14 /* hours from UTC */ };

#define COLUMNS                                                                                \
    "zone, quiet, noticed, certificate, protection, offered_certificate, offered_protection, " \
    "code, text_only"

struct player *player_load(struct shift *shift, const char *address)
{
    struct player *player = g_new0(struct player, 1);
    OWNED(rows) rows = SELECT(
        shift->store, "SELECT address, " COLUMNS " FROM players WHERE address = ?", TEXT(address));

    if (rows_next(rows)) {
        *player = (struct player){
            .zone = g_strdup(rows_text(rows, 1)),
            .quiet = rows_int(rows, 2),
            .noticed = rows_number(rows, 3),
            .certificate = rows_bytes(rows, 4),
            .protection = (unsigned)rows_int(rows, 5),
            .offered_certificate = rows_bytes(rows, 6),
            .offered_protection = (unsigned)rows_int(rows, 7),
            .code = g_strdup(rows_text(rows, 8)),
            .text_only = rows_int(rows, 9),
        };
    }
    player->address = g_strdup(address);
    return player;
}

void player_save(struct shift *shift, const struct player *player)
{
    CHANGE(shift->store,
           "INSERT OR REPLACE INTO players (address, " COLUMNS
           ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
           TEXT(player->address), TEXT(player->zone), NUMBER(player->quiet),
           NUMBER(player->noticed), BYTES(player->certificate), NUMBER(player->protection),
           BYTES(player->offered_certificate), NUMBER(player->offered_protection),
           TEXT(player->code), NUMBER(player->text_only));
}

void player_free(struct player *player)
{
    if (!player)
        return;
    g_free(player->address);
    g_free(player->zone);
    g_clear_pointer(&player->certificate, g_bytes_unref);
    g_clear_pointer(&player->offered_certificate, g_bytes_unref);
    g_free(player->code);
    g_free(player);
}

char *registered_address(struct shift *shift, const char *address)
{
    OWNED(rows) rows = SELECT(shift->store,
                              "SELECT address FROM seats WHERE address = ?1 UNION ALL "
                              "SELECT address FROM members WHERE address = ?1 LIMIT 1",
                              TEXT(address));

    return rows_next(rows) ? g_strdup(rows_text(rows, 0)) : NULL;
}

GArray *games_waiting_for(struct shift *shift, const char *address)
{
    return SELECT_IDS(shift->store, "SELECT DISTINCT game FROM seats WHERE address = ? AND waiting",
                      TEXT(address));
}

char *games_of_player(struct shift *shift, const char *address)
{
    OWNED(player) player = player_load(shift, address);
    OWNED(rows) rows =
        SELECT(shift->store,
               "SELECT name, rules, seat, waiting, health OR pause, iif(wake IS NULL, 0, due) "
               "FROM seats JOIN games ON id = game WHERE address = ? AND NOT over AND NOT has_left "
               "ORDER BY waiting DESC, id, seat",
               TEXT(address));
    GString *lines = g_string_new(NULL);
    int count = 0;

    while (rows_next(rows) && ++count <= MAX_GAMES_LISTED) {
        g_autofree char *due =
            rows_number(rows, 5) ? time_for(player, rows_number(rows, 5), false) : NULL;
        const char *state = rows_int(rows, 3) ? "your move" : "nothing to do";

        g_string_append_printf(lines, "%sIn %s (%s), as seat %d: %s%s%s.", count > 1 ? "\n" : "",
                               rows_text(rows, 0), rows_text(rows, 1), rows_int(rows, 2),
                               rows_int(rows, 4) ? "paused" : state, due ? ", by " : "",
                               due ? due : "");
    }
    if (count > MAX_GAMES_LISTED)
        g_string_append_printf(lines, "\nYou have more: these are the first %d.", MAX_GAMES_LISTED);
    if (count == 0)
        g_string_append(lines, "You have no game in play.");
    return g_string_free(lines, false);
}

static char *if_known(const char *name)
{
    g_autoptr(GTimeZone) zone = g_time_zone_new_identifier(name);

    return zone ? g_strdup(name) : NULL;
}

/* To the C library "UTC+2" is two hours behind, which is not what any player means by it. */
static char *offset_named(const char *typed)
{
    g_auto(GStrv) parts = g_regex_split_simple("^(?:UTC|GMT)?_?([+-])_?(\\d\\d?)(?::?([0-5]\\d))?$",
                                               typed, G_REGEX_CASELESS, 0);
    if (g_strv_length(parts) < 3)
        return NULL;

    gint64 hours = g_ascii_strtoll(parts[2], NULL, 10);
    return hours > FURTHEST_ZONE ? NULL
                                 : g_strdup_printf("%s%02d:%s", parts[1], (int)hours,
                                                   parts[3] && *parts[3] ? parts[3] : "00");
}

static void capitalise(char *name)
{
    for (char *at = name; *at; at++) {
        if (at > name && g_ascii_isalpha(at[-1]))
            *at = g_ascii_tolower(*at);
        else
            *at = g_ascii_toupper(*at);
    }
}

char *zone_named(const char *typed)
{
    g_autofree char *name = g_strdelimit(g_strdup(typed), " ", '_');
    char *zone = offset_named(name);

    if (zone || !g_ascii_isalpha(*name) || name[strspn(name, G_CSET_a_2_z G_CSET_A_2_Z "/_-")])
        return zone;
    if (!strchr(name, '/')) {
        g_autofree char *capitals = g_ascii_strup(name, -1);

        return if_known(capitals);
    }
    if ((zone = if_known(name)))
        return zone;
    capitalise(name);
    return if_known(name);
}

/* "+02:00" after a time would read as more of the time, so an offset is shown as "UTC+2". */
static char *zone_abbreviation(GDateTime *local)
{
    const char *abbreviation = g_date_time_get_timezone_abbreviation(local);

    if (g_ascii_isalpha(*abbreviation))
        return g_strdup(abbreviation);

    int offset = (int)(g_date_time_get_utc_offset(local) / G_TIME_SPAN_MINUTE);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "UTC%c%d", offset < 0 ? '-' : '+', ABS(offset) / 60);
    if (offset % 60 != 0)
        g_string_append_printf(text, ":%02d", ABS(offset) % 60);
    return g_string_free(text, false);
}

char *time_for(const struct player *player, gint64 time, bool brief)
{
    g_autoptr(GTimeZone) own = player->zone ? g_time_zone_new_identifier(player->zone) : NULL;
    g_autoptr(GDateTime) universal = g_date_time_new_from_unix_utc(time);
    g_autoptr(GDateTime) local =
        own ? g_date_time_to_timezone(universal, own) : g_date_time_ref(universal);
    g_autofree char *day = g_date_time_format(local, "%a %-d %b");
    g_autofree char *zone = zone_abbreviation(local);

    if (brief)
        return g_steal_pointer(&day);
    return g_strdup_printf("%s, %02d:%02d %s", day, g_date_time_get_hour(local),
                           g_date_time_get_minute(local), zone);
}
