/* The text of a refused mail: each fault in its line, and the mail mended for one paste. */
#include "idioms/failure.h"
#include "orders/orders.h"

static void append_fault(GString *out, const struct line_reading *reading)
{
    const char *typed = reading->typed;

    g_string_append_printf(out, "Line %d, column %d: ", reading->line, MAX(reading->column, 1));
    if (reading->to > reading->from)
        g_string_append_printf(out, "%.*s[%.*s]%s", reading->from, typed,
                               reading->to - reading->from, typed + reading->from,
                               typed + reading->to);
    else
        g_string_append(out, typed);
    g_string_append_printf(out, "\n%s\n\n", reading->fault);
}

bool orders_are_sound(const struct orders *orders, GError **error)
{
    g_autoptr(GString) faults = g_string_new(NULL);
    g_autoptr(GString) mended = g_string_new(NULL);
    bool all_mended = true;
    int count = 0;

    for (guint i = 0; i < orders->readings->len; i++) {
        const struct line_reading *reading = reading_at(orders, i);

        if (reading->fault)
            append_fault(faults, reading);
        count += reading->fault != NULL;
        all_mended &= !reading->fault || reading->mended;
        if (reading->mended || reading->read_as)
            g_string_append_printf(mended, "\n%s",
                                   reading->mended ? reading->mended : reading->typed);
    }
    if (faults->len == 0)
        return true;
    if (count >= MAX_FAULTS)
        return FAIL(error, "%sI stopped reading at the limit of %d faults. Nothing was changed.",
                    faults->str, MAX_FAULTS);
    if (!all_mended)
        return FAIL(error, "%sNothing was changed. Send all your orders again, corrected.",
                    faults->str);
    return FAIL(error, "%sNothing was changed. If I have guessed right, send this:\n%s",
                faults->str, mended->str);
}
