#include "formats/own_pack.h"

#include "formats/entry.h"
#include "formats/overlay.h"
#include "formats/scalar.h"
#include "formats/yaml.h"

#include <string.h>

static void forget_lines(struct value *value)
{
    value->line = value->block_line = 0;
    for (size_t i = 0; i < value_count(value); i++)
        forget_lines(value->items->pdata[i]);
}

static void *read_overlay(const struct pack_format *format, const struct overlay *overlay,
                          struct omission *omission, GError **error)
{
    OWNED(value) laid = overlay_lay(overlay, omission, error);

    return laid ? pack_from_value(format, laid, error) : NULL;
}

/*
 * The house pack is sound, so a fault found in its text comes of a change to it. That is the one
 * without which all is well, or else the first without which something else is wrong.
 */
static char *place_of_cause(const struct pack_format *format, const struct overlay *overlay,
                            const GError *fault)
{
    g_autofree char *suspect = NULL;

    for (int change = 1;; change++) {
        struct omission omission = {change};
        g_autoptr(GError) other = NULL;

        g_free(read_overlay(format, overlay, &omission, &other));
        g_autofree char *place = omission.place;
        if (!place)
            return suspect ? g_steal_pointer(&suspect) : place_of(overlay->own->line, NULL);
        if (!other)
            return g_steal_pointer(&place);
        if (!suspect && !g_str_equal(other->message, fault->message))
            suspect = g_steal_pointer(&place);
    }
}

static void *read_extension(const struct house_pack *house, const struct value *document,
                            GError **error)
{
    const struct shape *shape = house->format->shape;
    OWNED(value) under = value_from_yaml(house->yaml, strlen(house->yaml), MAX_PACK_SIZE, error);
    g_autofree void *shipped = under ? pack_from_value(house->format, under, error) : NULL;
    if (!shipped)
        return NULL;

    OWNED(value) own = value_copy(document);
    value_remove(own, value_get(own, "extends"));
    forget_lines(under);
    label_entries(shape, under);
    label_entries(shape, own);

    const struct overlay overlay = {shape, under, shipped, own};
    g_autoptr(GError) fault = NULL;
    void *content = read_overlay(house->format, &overlay, NULL, &fault);
    if (content)
        return content;

    if (!g_str_has_prefix(fault->message, "line ")) {
        g_autofree char *cause = place_of_cause(house->format, &overlay, fault);

        g_prefix_error(&fault, "%s: this does not suit the house pack's ", cause);
    }
    g_propagate_error(error, g_steal_pointer(&fault));
    return NULL;
}

/* The first thing that a whole pack would have and this has not, or NULL. */
static const char *first_lack(const struct shape *shape, const struct value *document)
{
    for (const struct field *field = shape->fields; field->name; field++)
        if ((field->required || field->staple) && !value_get(document, field->name))
            return field->name;
    return NULL;
}

static bool has_only_fields(const struct shape *shape, const struct value *document)
{
    for (size_t i = 0; i < value_count(document); i++) {
        const char *key = value_at(document, i)->key;

        if (!shape_field(shape, key, strlen(key)))
            return false;
    }
    return true;
}

/* Whether it has most of the house pack's entries, as one that began as "pack show" does. */
static bool is_copy_of_house(const struct house_pack *house, const struct value *document)
{
    OWNED(value) shipped = value_from_yaml(house->yaml, strlen(house->yaml), MAX_PACK_SIZE, NULL);
    size_t total = 0;
    size_t shared = 0;

    for (const struct field *field = house->format->shape->fields; field->name; field++) {
        if (!field_holds_entries(field))
            continue;

        const struct value *list = value_get(shipped, field->name);
        g_autoptr(GHashTable) own = entries_by_name(field->shape, value_get(document, field->name));
        for (size_t i = 0; i < value_count(list); i++, total++) {
            g_autofree char *name = entry_name(field->shape, value_at(list, i));

            shared += entry_called(own, name) != NULL;
        }
    }
    return 2 * shared > total;
}

/* One that fails may be part of a pack, whose author forgot to say so. */
static void *read_whole(const struct house_pack *house, const struct value *document,
                        GError **error)
{
    const char *lack = first_lack(house->format->shape, document);
    g_autoptr(GError) fault = NULL;

    if (lack && has_only_fields(house->format->shape, document)) {
        fail_at(&fault, document->line, NULL, "this is not a whole pack, for it has no %s", lack);
    } else {
        void *content = pack_from_value(house->format, document, &fault);
        if (content)
            return content;
    }

    g_autofree void *extended =
        lack || is_copy_of_house(house, document) ? NULL : read_extension(house, document, NULL);
    if (lack || extended)
        FAIL(error, "%s\nTo lay it over the house pack, add this line at its top: extends: %s",
             fault->message, house->game);
    else
        g_propagate_error(error, g_steal_pointer(&fault));
    return NULL;
}

void *own_pack_read(const struct house_pack *house, const struct value *document, GError **error)
{
    const struct value *base = value_get(document, "extends");

    if (document->type != VALUE_MAP)
        return pack_from_value(house->format, document, error);
    if (!base)
        return read_whole(house, document, error);
    if (base->type == VALUE_TEXT && g_ascii_strcasecmp(base->text, house->game) == 0)
        return read_extension(house, document, error);

    g_autofree char *wanted = g_strdup_printf("\"%s\", the name of the game", house->game);
    wrong_type(base, wanted, &(struct trail){.name = base->key}, error);
    return NULL;
}

const char *own_pack_extends(const struct value *document)
{
    const struct value *base = value_get(document, "extends");

    return base ? base->text : NULL;
}

int own_pack_likeness(const struct shape *shape, const struct value *document)
{
    int known = 0;

    for (size_t i = 0; i < value_count(document); i++) {
        const struct value *item = value_at(document, i);

        if (document->type == VALUE_LIST) {
            known += own_pack_likeness(shape, item);
            continue;
        }

        const struct field *field = shape_field(shape, item->key, strlen(item->key));
        if (field)
            known += 1 + (field->shape ? own_pack_likeness(field->shape, item) : 0);
    }
    return known;
}
