#include "formats/pack.h"

#include "formats/trail.h"
#include "formats/yaml.h"

static void blame_struct(const struct shape *shape, const void *data, const struct value *map,
                         const struct trail *trail, const struct flaw *flaw, GError **error);

static bool is_within(const void *address, const void *start, size_t size)
{
    return (uintptr_t)address - (uintptr_t)start < size;
}

static bool holds(const struct field *field, const void *data, const void *address)
{
    size_t capacity = field->plurality == ONE_VALUE ? 1 : (size_t)field->capacity;

    if (field->plurality == COUNTED_LIST && address == (const char *)data + field->count_offset)
        return true;
    return is_within(address, field_element(field, data, 0), capacity * field->size);
}

static void blame(const struct value *value, const struct trail *trail, const struct flaw *flaw,
                  GError **error)
{
    bool by_row = flaw->row > 0 && value->block_line > 0;

    fail_at(error, by_row ? value->block_line + flaw->row : value->line, trail, "%s", flaw->why);
}

static void blame_element(const struct field *field, const void *element, const struct value *value,
                          const struct trail *trail, const struct flaw *flaw, GError **error)
{
    if (field->storage == STORED_STRUCT)
        blame_struct(field->shape, element, value, trail, flaw, error);
    else
        blame(value, trail, flaw, error);
}

static void blame_list(const struct field *field, const void *data, const struct value *list,
                       const struct trail *trail, const struct flaw *flaw, GError **error)
{
    for (int i = 0; i < (int)value_count(list); i++) {
        const struct trail step = {
            .up = trail, .index = i, .label = value_at(list, (size_t)i)->key};
        const void *element = field_element(field, data, i);

        if (is_within(flaw->where, element, field->size)) {
            blame_element(field, element, value_at(list, (size_t)i), &step, flaw, error);
            return;
        }
    }
    blame(list, trail, flaw, error);
}

/* Follows the flaw's address down the content and the document together, as far as both go. */
static void blame_struct(const struct shape *shape, const void *data, const struct value *map,
                         const struct trail *trail, const struct flaw *flaw, GError **error)
{
    const struct field *field = shape->fields;

    while (field->name && !holds(field, data, flaw->where))
        field++;

    const struct trail step = {.up = trail, .name = field->name};
    const struct value *item = field->name ? value_get(map, field->name) : NULL;
    if (!item)
        blame(map, trail, flaw, error);
    else if (field->plurality == ONE_VALUE)
        blame_element(field, field_element(field, data, 0), item, &step, flaw, error);
    else
        blame_list(field, data, item, &step, flaw, error);
}

void *pack_from_value(const struct pack_format *format, const struct value *value, GError **error)
{
    g_autofree void *content = g_malloc(format->shape->size);
    struct flaw flaw = {0};

    if (!shape_read(format->shape, value, content, error))
        return NULL;
    if (format->prepare && !format->prepare(content, &flaw)) {
        blame_struct(format->shape, content, value, NULL, &flaw, error);
        return NULL;
    }
    return g_steal_pointer(&content);
}

void *pack_from_yaml(const struct pack_format *format, const char *source, const char *text,
                     size_t size, GError **error)
{
    OWNED(value) value = value_from_yaml(text, size, MAX_PACK_SIZE, error);
    void *content = value ? pack_from_value(format, value, error) : NULL;

    if (!content)
        g_prefix_error(error, "%s, ", source);
    return content;
}
