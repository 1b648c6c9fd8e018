#include "mailer/courier/headers.h"

#include <string.h>

static const char *next_line(const char *line)
{
    const char *end = strchrnul(line, '\n');
    return *end ? end + 1 : end;
}

static char *unfolded(const char *value)
{
    GString *text = g_string_new(NULL);

    do {
        g_string_append_len(text, value, (gssize)strcspn(value, "\r\n"));
        value = next_line(value);
    } while (*value == ' ' || *value == '\t');
    return g_strstrip(g_string_free(text, FALSE));
}

GStrv header_values(const char *text, const char *name)
{
    GPtrArray *values = g_ptr_array_new();
    size_t length = strlen(name);

    for (const char *line = text; *line; line = next_line(line)) {
        if (g_ascii_strncasecmp(line, name, length) != 0)
            continue;

        const char *colon = line + length + strspn(line + length, " \t");
        if (*colon == ':')
            g_ptr_array_add(values, unfolded(colon + 1));
    }
    g_ptr_array_add(values, NULL);
    return (GStrv)g_ptr_array_free(values, FALSE);
}
