#include "engine/record.h"

#include "idioms/failure.h"

#include <string.h>

const struct domain seat_domain = {.noun = "seat", .notation = AS_NUMBER, .most = MAX_SEATS};

struct record record_of(int kind, const void *body, size_t size)
{
    struct record record = {.kind = kind};

    g_assert(size <= sizeof record.body);
    memcpy(record.body, body, size);
    return record;
}

const struct kind *kind_at(struct kinds kinds, int index)
{
    return (const struct kind *)((const char *)kinds.first + (size_t)index * kinds.row_size);
}

struct value *record_write(struct kinds kinds, const struct record *record, int viewer)
{
    const struct kind *kind = kind_at(kinds, record->kind);
    struct value *value = value_map();

    value_put(value, "kind", value_text(kind->name));
    value_put(value, "body", shape_write(kind->shape, record->body, viewer));
    return value;
}

bool record_read(struct kinds kinds, const struct value *value, struct record *record,
                 GError **error)
{
    const struct value *name = value_need(value, "kind", VALUE_TEXT, error);
    const struct value *body = name ? value_need(value, "body", VALUE_MAP, error) : NULL;

    if (!body)
        return false;
    for (int i = 0; kind_at(kinds, i)->name; i++) {
        if (strcmp(kind_at(kinds, i)->name, name->text) == 0) {
            *record = (struct record){.kind = i};
            return shape_read(kind_at(kinds, i)->shape, body, record->body, error);
        }
    }
    return FAIL(error, "a record is of a kind that these rules do not have");
}
