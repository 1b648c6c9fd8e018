#include "office/series/members.h"

#define MEMBERS "SELECT number, name, address, has_left FROM members WHERE series = ? "

void member_free(struct member *member)
{
    if (!member)
        return;
    g_free(member->name);
    g_free(member->address);
    g_free(member);
}

static struct member *next_member(struct rows *rows)
{
    if (!rows_next(rows))
        return NULL;

    struct member member = {rows_int(rows, 0), g_strdup(rows_text(rows, 1)),
                            g_strdup(rows_text(rows, 2)), rows_int(rows, 3)};
    return g_memdup2(&member, sizeof member);
}

int member_add(struct shift *shift, gint64 series, const char *name, const char *address)
{
    static const char query[] = "SELECT max(number) FROM members WHERE series = ?";
    int number = (int)SELECT_NUMBER(shift->store, query, NUMBER(series)) + 1;

    CHANGE(shift->store, "INSERT INTO members VALUES (?, ?, ?, ?, 0)", NUMBER(series),
           NUMBER(number), TEXT(name), TEXT(address));
    return number;
}

void member_save(struct shift *shift, gint64 series, const struct member *member)
{
    CHANGE(shift->store,
           "UPDATE members SET name = ?, address = ?, has_left = ? WHERE series = ? AND number = ?",
           TEXT(member->name), TEXT(member->address), NUMBER(member->has_left), NUMBER(series),
           NUMBER(member->number));
}

struct member *member_numbered(struct shift *shift, gint64 series, int number)
{
    OWNED(rows) rows =
        SELECT(shift->store, MEMBERS "AND number = ?", NUMBER(series), NUMBER(number));

    return next_member(rows);
}

struct member *member_at(struct shift *shift, gint64 series, const char *address)
{
    OWNED(rows) rows =
        SELECT(shift->store, MEMBERS "AND address = ?", NUMBER(series), TEXT(address));

    return next_member(rows);
}

GPtrArray *members_of(struct shift *shift, gint64 series)
{
    GPtrArray *members = g_ptr_array_new_with_free_func((GDestroyNotify)member_free);
    OWNED(rows) rows = SELECT(shift->store, MEMBERS "ORDER BY number", NUMBER(series));

    for (struct member *member; (member = next_member(rows));)
        g_ptr_array_add(members, member);
    return members;
}

void organiser_add(struct shift *shift, gint64 series, const char *address)
{
    CHANGE(shift->store, "INSERT OR IGNORE INTO organisers VALUES (?, ?)", NUMBER(series),
           TEXT(address));
}

GPtrArray *organisers_of(struct shift *shift, gint64 series)
{
    GPtrArray *addresses = g_ptr_array_new_with_free_func(g_free);
    OWNED(rows) rows =
        SELECT(shift->store, "SELECT address FROM organisers WHERE series = ?", NUMBER(series));

    while (rows_next(rows))
        g_ptr_array_add(addresses, g_strdup(rows_text(rows, 0)));
    if (addresses->len == 0 && shift->office->host)
        g_ptr_array_add(addresses, g_strdup(shift->office->host));
    return addresses;
}

bool has_organiser(struct shift *shift, gint64 series, const char *address)
{
    static const char query[] =
        "SELECT 1 FROM organisers WHERE series = ?1 AND (?2 IS NULL OR address = ?2)";

    return SELECTS_ANY(shift->store, query, NUMBER(series), TEXT(address));
}
