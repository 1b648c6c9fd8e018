#include "office/life/holidays.h"

/*
 * In these ?1 is an address, ?2 the present, and ?3 to ?4 a span of time. A holiday that was taken
 * up, and is more than an hour from beginning, was taken while the time was wrong.
 */
#define TAKEN "NOT is_booked AND began <= ?2 + 3600"
#define PRESENT "address = ?1 AND " TAKEN " AND ends > ?2"
#define BOOKED_DURING "is_booked AND began <= ?4 AND ends >= ?3"
#define DUE "is_booked AND began <= ?"

/* The hour that is added when summer time ends begins no new day. The last ends at 23:59. */
#define SLACK 3540
/* How many it costs: a day that is begun is spent. */
#define DAYS "max(1, (ends - began - " G_STRINGIFY(SLACK) " + 86399) / 86400)"

static gint64 number_about(const struct shift *shift, const char *query, const char *address)
{
    return SELECT_NUMBER(shift->store, query, TEXT(address), NUMBER(shift->now));
}

gint64 away_until(const struct shift *shift, const char *address)
{
    return number_about(shift, "SELECT max(ends) FROM holidays WHERE " PRESENT, address);
}

static int days_left_for(const struct shift *shift, const char *address, struct holiday wanted)
{
    int spent = (int)SELECT_NUMBER(
        shift->store,
        "SELECT sum(" DAYS ") FROM holidays WHERE address = ?1 AND ends > ?3 - 365 * 86400 "
        "AND (is_booked OR " TAKEN ") AND NOT (" BOOKED_DURING ")",
        TEXT(address), NUMBER(shift->now), NUMBER(wanted.begins), NUMBER(wanted.ends));

    return MAX(0, shift->office->holiday_days - spent);
}

int holiday_days_left(const struct shift *shift, const char *address)
{
    return days_left_for(shift, address, (struct holiday){.begins = shift->now});
}

gint64 longest_holiday(const struct shift *shift, const char *address, struct holiday wanted)
{
    gint64 paid_until = number_about(
        shift, "SELECT max(began + 86400 * " DAYS ") FROM holidays WHERE " PRESENT, address);
    gint64 from = wanted.begins > shift->now ? wanted.begins : MAX(paid_until, shift->now);
    int days = days_left_for(shift, address, wanted);

    return from + (gint64)days * DAY + (days > 0 ? SLACK : 0);
}

void record_holiday(struct shift *shift, const char *address, gint64 end)
{
    if (!CHANGE(shift->store, "UPDATE holidays SET ends = ?3 WHERE " PRESENT, TEXT(address),
                NUMBER(shift->now), NUMBER(end)))
        CHANGE(shift->store, "INSERT INTO holidays (address, began, ends) VALUES (?, ?, ?)",
               TEXT(address), NUMBER(shift->now), NUMBER(end));
}

void book_holiday(struct shift *shift, const char *address, struct holiday holiday)
{
    CHANGE(shift->store,
           "INSERT INTO holidays (address, began, ends, is_booked) VALUES (?, ?, ?, 1)",
           TEXT(address), NUMBER(holiday.begins), NUMBER(holiday.ends));
}

static GArray *bookings_during(const struct shift *shift, const char *address,
                               struct holiday during)
{
    GArray *holidays = g_array_new(false, false, sizeof(struct holiday));
    OWNED(rows) rows = SELECT(
        shift->store,
        "SELECT began, ends FROM holidays WHERE address = ?1 AND " BOOKED_DURING " ORDER BY ends",
        TEXT(address), NUMBER(shift->now), NUMBER(during.begins), NUMBER(during.ends));

    while (rows_next(rows)) {
        struct holiday holiday = {rows_number(rows, 0), rows_number(rows, 1)};

        g_array_append_val(holidays, holiday);
    }
    return holidays;
}

GArray *holidays_booked(const struct shift *shift, const char *address)
{
    return bookings_during(shift, address, (struct holiday){0, G_MAXINT64});
}

GArray *cancel_bookings(struct shift *shift, const char *address, struct holiday during)
{
    GArray *cancelled = bookings_during(shift, address, during);

    CHANGE(shift->store, "DELETE FROM holidays WHERE address = ?1 AND " BOOKED_DURING,
           TEXT(address), NUMBER(shift->now), NUMBER(during.begins), NUMBER(during.ends));
    return cancelled;
}

bool any_booking_is_due(const struct shift *shift)
{
    return SELECTS_ANY(shift->store, "SELECT 1 FROM holidays WHERE " DUE, NUMBER(shift->now));
}

char *take_up_booking(struct shift *shift, struct holiday *holiday)
{
    OWNED(rows) rows = SELECT(shift->store,
                              "UPDATE holidays SET is_booked = 0 WHERE id = "
                              "(SELECT id FROM holidays WHERE " DUE
                              " ORDER BY began) RETURNING address, began, ends",
                              NUMBER(shift->now));

    if (!rows_next(rows))
        return NULL;
    *holiday = (struct holiday){rows_number(rows, 1), rows_number(rows, 2)};
    return g_strdup(rows_text(rows, 0));
}

bool is_news_of_holiday(struct shift *shift, const char *address, gint64 game, seat_id reader)
{
    return CHANGE(shift->store,
                  "INSERT OR IGNORE INTO holidays_told SELECT id, ?3, ?4 FROM holidays "
                  "WHERE " PRESENT,
                  TEXT(address), NUMBER(shift->now), NUMBER(game), NUMBER(reader));
}
