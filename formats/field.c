#include "formats/field.h"

#include <string.h>

const struct field *shape_field(const struct shape *shape, const char *name, size_t length)
{
    for (const struct field *field = shape->fields; field->name; field++)
        if (strncmp(field->name, name, length) == 0 && strlen(field->name) == length)
            return field;
    return NULL;
}

int field_count(const struct field *field, const void *data)
{
    if (field->plurality == ONE_VALUE)
        return 1;
    if (field->plurality == FIXED_ARRAY)
        return field->capacity;

    int count = *(const int *)((const char *)data + field->count_offset);
    g_assert(count >= 0 && count <= field->capacity);
    return count;
}

void field_set_count(const struct field *field, void *data, int count)
{
    if (field->plurality == COUNTED_LIST)
        *(int *)((char *)data + field->count_offset) = count;
}

void *field_element(const struct field *field, const void *data, int index)
{
    return (char *)data + field->offset + (size_t)index * field->size;
}

struct sight sight_within(const struct shape *shape, const void *data, struct sight outside)
{
    for (const struct field *field = shape->fields; field->name; field++)
        if (field->owner)
            return (struct sight){outside.viewer, *(const int *)field_element(field, data, 0)};
    return outside;
}

bool field_has_null_word(const struct field *field)
{
    return field->domain && field->domain->notation == AS_WORD && !field->domain->words[0];
}

void element_fall_back(const struct field *field, void *element)
{
    if (field->storage == STORED_INT)
        *(int *)element = field->fallback;
    else if (field->storage == STORED_BOOL)
        *(bool *)element = field->fallback != 0;
    else if (field->storage == STORED_STRUCT)
        shape_fall_back(field->shape, element);
}

void field_fall_back(const struct field *field, void *data)
{
    if (field->fallback == 0 && field->storage != STORED_STRUCT)
        return;
    for (int i = 0; i < field_count(field, data); i++)
        element_fall_back(field, field_element(field, data, i));
}

void shape_fall_back(const struct shape *shape, void *data)
{
    for (const struct field *field = shape->fields; field->name; field++)
        field_fall_back(field, data);
}
