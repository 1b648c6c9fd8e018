#include "tests/formats/assertions.h"

#include "formats/json.h"

#include <string.h>

static const char *message_of(const GError *error)
{
    return error ? error->message : "(no error)";
}

void assert_error_is(GError **error, const char *message)
{
    assert_string_equal(message_of(*error), message);
    g_clear_error(error);
}

void assert_error_has(GError **error, const char *words)
{
    if (!strstr(message_of(*error), words))
        fail_msg("\"%s\" does not say \"%s\"", message_of(*error), words);
    g_clear_error(error);
}

void assert_value_is(const struct value *value, const char *json)
{
    assert_non_null(value);

    g_autofree char *text = value_to_json(value);
    g_autoptr(GString) compact = g_string_new(text);

    g_string_replace(compact, " ", "", 0);
    g_string_replace(compact, "\n", "", 0);
    g_string_replace(compact, "\"", "'", 0);
    assert_string_equal(compact->str, json);
}
