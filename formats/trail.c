#include "formats/trail.h"

enum { MAX_EXCERPT = 40 };

static void append_trail(GString *out, const struct trail *trail)
{
    if (!trail)
        return;
    append_trail(out, trail->up);
    if (trail->name) {
        g_autofree char *name = excerpt_of(trail->name);

        g_string_append_printf(out, "%s%s", trail->up ? "." : "", name);
    } else if (trail->label) {
        g_autofree char *label = excerpt_of(trail->label);

        g_string_append_printf(out, "[%s]", label);
    } else {
        g_string_append_printf(out, "[%d]", trail->index);
    }
}

char *place_of(int line, const struct trail *trail)
{
    GString *place = g_string_new(NULL);

    if (line > 0)
        g_string_append_printf(place, "line %d%s", line, trail ? ", " : "");
    append_trail(place, trail);
    return g_string_free(place, false);
}

void fail_at(GError **error, int line, const struct trail *trail, const char *format, ...)
{
    g_autofree char *place = place_of(line, trail);
    g_autoptr(GString) message = g_string_new(place);
    va_list arguments;

    if (message->len > 0)
        g_string_append(message, ": ");
    va_start(arguments, format);
    g_string_append_vprintf(message, format, arguments);
    va_end(arguments);
    FAIL(error, "%s", message->str);
}

char *excerpt_of(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *excerpt = g_string_new(NULL);
    const char *at = valid;

    for (int count = 0; *at && count < MAX_EXCERPT; count++) {
        gunichar letter = g_utf8_get_char(at);

        g_string_append_unichar(excerpt, g_unichar_isprint(letter) ? letter : '?');
        at = g_utf8_next_char(at);
    }
    if (*at)
        g_string_append(excerpt, "...");
    return g_string_free(excerpt, false);
}
