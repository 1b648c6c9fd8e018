#include "mailer/courier/pace.h"

#include "mailer/courier/delay.h"

#include <string.h>

enum { MINUTE = 60, HOUR = 60 * MINUTE, HOURS_IN_A_DAY = 24, MOST_DOUBLINGS = 6 };

#define HOLD "hold "
#define TALLY "sent by the hour"

static char *group_of(const char *held)
{
    g_autofree char *safe = g_uri_escape_string(held, "@+", FALSE);
    return g_strconcat(HOLD, safe, NULL);
}

int hold_extend(struct ledger *ledger, const char *held, gint64 now, const char *reason)
{
    g_autofree char *group = group_of(held);
    int kept = g_key_file_get_integer(ledger->entries, group, "tries", NULL);
    int before = CLAMP(kept, 0, G_MAXINT - 1);
    int wait = MIN(MINUTE << MIN(before, MOST_DOUBLINGS), HOUR);

    g_key_file_set_integer(ledger->entries, group, "tries", before + 1);
    g_key_file_set_int64(ledger->entries, group, "until", now + wait);
    g_key_file_set_string(ledger->entries, group, "reason", reason);
    return before + 1;
}

void hold_lift(struct ledger *ledger, const char *held)
{
    g_autofree char *group = group_of(held);
    g_key_file_remove_group(ledger->entries, group, NULL);
}

bool hold_check(const struct ledger *ledger, const char *held, gint64 now, GError **error)
{
    g_autofree char *group = group_of(held);
    g_autofree char *reason = g_key_file_get_string(ledger->entries, group, "reason", NULL);
    gint64 until = g_key_file_get_int64(ledger->entries, group, "until", NULL);

    /* A hold that is longer than any we make was made by a clock that has since been put back. */
    if (!reason || until <= now || until > now + HOUR)
        return true;
    return DELAY(error, "backing off for %d more seconds, since %s", (int)(until - now), reason);
}

void holds_keep_only(struct ledger *ledger, GHashTable *held)
{
    g_auto(GStrv) groups = g_key_file_get_groups(ledger->entries, NULL);

    for (char **group = groups; *group; group++) {
        if (!g_str_has_prefix(*group, HOLD))
            continue;

        g_autofree char *name = g_uri_unescape_string(*group + strlen(HOLD), NULL);
        if (!name || !g_hash_table_contains(held, name))
            g_key_file_remove_group(ledger->entries, *group, NULL);
    }
}

void tally_add(struct ledger *ledger, gint64 now)
{
    g_autofree char *hour = g_strdup_printf("%" G_GINT64_FORMAT, now / HOUR);
    int count = g_key_file_get_integer(ledger->entries, TALLY, hour, NULL);

    g_key_file_set_integer(ledger->entries, TALLY, hour, count + 1);
}

int tally_of_last_day(struct ledger *ledger, gint64 now)
{
    g_auto(GStrv) hours = g_key_file_get_keys(ledger->entries, TALLY, NULL, NULL);
    int total = 0;

    for (char **hour = hours; hour && *hour; hour++) {
        gint64 age = now / HOUR - g_ascii_strtoll(*hour, NULL, 10);

        if (ABS(age) <= HOURS_IN_A_DAY)
            total += g_key_file_get_integer(ledger->entries, TALLY, *hour, NULL);
        else
            g_key_file_remove_key(ledger->entries, TALLY, *hour, NULL);
    }
    return total;
}
