#include "formats/difference.h"

#include "formats/entry.h"

enum { MOST_NAMED = 6 };

static bool are_equal(const struct value *a, const struct value *b)
{
    if (!a || !b)
        return a == b;
    if (a->type != b->type || a->number != b->number || g_strcmp0(a->text, b->text) != 0 ||
        g_strcmp0(a->key, b->key) != 0 || value_count(a) != value_count(b))
        return false;
    for (size_t i = 0; i < value_count(a); i++)
        if (!are_equal(value_at(a, i), value_at(b, i)))
            return false;
    return true;
}

static bool differ_in(const struct field *field, const struct value *a, const struct value *b)
{
    return !are_equal(value_get(a, field->name), value_get(b, field->name));
}

/* "Honk (combat, life)" */
static char *change_in(const struct shape *shape, const struct value *was, const struct value *is)
{
    GString *text = g_string_new(is->key);
    const char *joint = " (";

    for (const struct field *field = shape->fields; field->name; field++) {
        if (differ_in(field, was, is)) {
            g_string_append_printf(text, "%s%s", joint, field->name);
            joint = ", ";
        }
    }
    return g_string_free(g_string_append_c(text, ')'), false);
}

/* Names may have commas in them. */
static void tell(const char *verb, const struct field *field, const GPtrArray *names, GString *out)
{
    if (names->len == 0)
        return;
    g_string_append_printf(out, "%s %s: ", verb, field->name);
    for (guint i = 0; i < MIN(names->len, MOST_NAMED); i++)
        g_string_append_printf(out, "%s%s", i > 0 ? "; " : "", (const char *)names->pdata[i]);
    if (names->len > MOST_NAMED)
        g_string_append_printf(out, "; and %u more", names->len - MOST_NAMED);
    g_string_append_c(out, '\n');
}

static void compare_lists(const struct field *field, const struct value *before,
                          const struct value *after, GString *out)
{
    g_autoptr(GHashTable) old = entries_by_name(field->shape, before);
    g_autoptr(GHashTable) new = entries_by_name(field->shape, after);
    g_autoptr(GPtrArray) added = g_ptr_array_new();
    g_autoptr(GPtrArray) changed = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) removed = g_ptr_array_new();

    for (size_t i = 0; i < value_count(after); i++) {
        const struct value *is = value_at(after, i);
        const struct value *was = entry_called(old, is->key);

        if (!was)
            g_ptr_array_add(added, is->key);
        else if (!are_equal(was, is))
            g_ptr_array_add(changed, change_in(field->shape, was, is));
    }
    for (size_t i = 0; i < value_count(before); i++)
        if (!entry_called(new, value_at(before, i)->key))
            g_ptr_array_add(removed, value_at(before, i)->key);

    tell("Adds", field, added, out);
    tell("Changes", field, changed, out);
    tell("Removes", field, removed, out);
}

void describe_difference(const struct shape *shape, const void *before, const void *after,
                         GString *out)
{
    OWNED(value) was = shape_write(shape, before, THE_UMPIRE);
    OWNED(value) is = shape_write(shape, after, THE_UMPIRE);

    label_entries(shape, was);
    label_entries(shape, is);
    for (const struct field *field = shape->fields; field->name; field++) {
        if (field_holds_entries(field))
            compare_lists(field, value_get(was, field->name), value_get(is, field->name), out);
        else if (!field_is_key(shape, field) && differ_in(field, was, is))
            g_string_append_printf(out, "Changes %s\n", field->name);
    }
}
