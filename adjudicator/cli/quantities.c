#include "cli/quantities.h"

#include "cli/subcommand.h"
#include "office/shift.h"

#include <string.h>

bool read_number_option(const char *option, const char *text, int least, int most, int *number,
                        GError **error)
{
    gint64 read = *number;

    if (text && !g_ascii_string_to_signed(text, 10, least, most, &read, NULL))
        return MISUSE(error, "%s takes a number from %d to %d, not \"%s\"", option, least, most,
                      text);
    *number = (int)read;
    return true;
}

bool read_period_option(const char *option, const char *text, int *seconds, GError **error)
{
    static const struct {
        const char *suffix;
        int seconds;
    } units[] = {{"m", MINUTE}, {"h", HOUR}, {"d", DAY}, {"w", WEEK}};

    if (!text)
        return true;

    g_autofree char *digits = g_strndup(text, strspn(text, G_CSET_DIGITS));
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++) {
        gint64 count = 0;
        if (g_str_equal(text + strlen(digits), units[i].suffix) &&
            g_ascii_string_to_signed(digits, 10, 1, YEAR / units[i].seconds, &count, NULL)) {
            *seconds = (int)count * units[i].seconds;
            return true;
        }
    }
    return MISUSE(error, "%s takes up to a year, as in 90m, 36h, 3d or 2w, not \"%s\"", option,
                  text);
}
