#include "umpire/options.h"

#include "formats/scalar.h"

#include <string.h>

static bool is_option(const struct field *field)
{
    return field->plurality == ONE_VALUE && field->storage != STORED_STRUCT &&
           !g_str_equal(field->name, "name");
}

static bool no_such_option(const struct shape *shape, const struct trail *trail, GError **error)
{
    g_autoptr(GString) names = g_string_new(NULL);

    for (const struct field *field = shape->fields; field->name; field++)
        if (is_option(field))
            g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "", field->name);
    return FAIL_AT(error, 0, trail, "there is no such option. The options are: %s",
                   g_strdelimit(names->str, "_", '-'));
}

static bool set_option(const struct shape *shape, void *scenario, const char *option,
                       GError **error)
{
    g_autofree char *valid = g_utf8_make_valid(option, -1);
    g_auto(GStrv) sides = g_strsplit(*valid ? valid : "=", "=", 2);
    g_autofree char *name = g_strdelimit(g_ascii_strdown(g_strstrip(sides[0]), -1), "-", '_');
    const struct field *field = shape_field(shape, name, strlen(name));
    const struct trail trail = {.name = sides[0]};

    if (!field || !is_option(field))
        return no_such_option(shape, &trail, error);
    if (!sides[1] && field->storage != STORED_BOOL)
        return FAIL_AT(error, 0, &trail, "this needs a value, as in %s=VALUE", sides[0]);

    OWNED(value) value = value_text(sides[1] ? g_strstrip(sides[1]) : "true");
    return scalar_read(field, value, &trail,
                       memset(field_element(field, scenario, 0), 0, field->size), error);
}

void *with_options(const struct pack_format *format, const void *content, int scenario,
                   const char *const *options, GError **error)
{
    const struct field *scenarios = shape_field(format->shape, "scenarios", strlen("scenarios"));
    g_autofree void *copy = g_memdup2(content, format->shape->size);

    for (const char *const *option = options; *option; option++) {
        if (!set_option(scenarios->shape, field_element(scenarios, copy, scenario), *option,
                        error)) {
            g_prefix_error(error, "--option ");
            return NULL;
        }
    }

    OWNED(value) written = shape_write(format->shape, copy, THE_UMPIRE);
    void *prepared = pack_from_value(format, written, error);
    if (!prepared) {
        g_autofree char *all = g_strjoinv(" --option ", (char **)options);

        g_prefix_error(error, "with --option %s, ", all);
    }
    return prepared;
}
