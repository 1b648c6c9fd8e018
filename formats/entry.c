#include "formats/entry.h"

#include "formats/names.h"

bool field_is_key(const struct shape *shape, const struct field *field)
{
    for (const struct field *other = shape->fields; other->name; other++)
        if (other->key)
            return field->key;
    return g_str_equal(field->name, "name");
}

bool field_holds_entries(const struct field *field)
{
    if (field->plurality != COUNTED_LIST || field->storage != STORED_STRUCT)
        return false;
    for (const struct field *inner = field->shape->fields; inner->name; inner++)
        if (inner->required && field_is_key(field->shape, inner))
            return true;
    return false;
}

char *entry_name(const struct shape *shape, const struct value *entry)
{
    GString *name = g_string_new(NULL);

    for (const struct field *field = shape->fields; field->name; field++) {
        const struct value *part = value_get(entry, field->name);

        if (part && part->size > 0 && part->size <= MAX_ONE_LINE && field_is_key(shape, field))
            g_string_append_printf(name, "%s%s", name->len > 0 ? " / " : "", part->text);
    }
    return g_string_free(name, name->len == 0);
}

GHashTable *entries_by_name(const struct shape *shape, const struct value *list)
{
    GHashTable *entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (size_t i = 0; i < value_count(list); i++) {
        g_autofree char *name = entry_name(shape, value_at(list, i));

        if (name)
            g_hash_table_insert(entries, gist_of(name), list->items->pdata[i]);
    }
    return entries;
}

struct value *entry_called(GHashTable *entries, const char *name)
{
    g_autofree char *gist = name ? gist_of(name) : NULL;

    return gist ? g_hash_table_lookup(entries, gist) : NULL;
}

static void label_list(const struct field *field, struct value *list)
{
    for (size_t i = 0; i < value_count(list); i++) {
        struct value *entry = list->items->pdata[i];
        char *name = field_holds_entries(field) ? entry_name(field->shape, entry) : NULL;

        g_free(entry->key);
        entry->key = name ? name : g_strdup_printf("%zu", i);
        label_entries(field->shape, entry);
    }
}

void label_entries(const struct shape *shape, struct value *map)
{
    for (const struct field *field = shape->fields; field->name; field++) {
        struct value *item = field->shape ? value_member(map, field->name) : NULL;

        if (item && item->type == VALUE_LIST)
            label_list(field, item);
        else if (item)
            label_entries(field->shape, item);
    }
}
