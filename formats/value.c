#include "formats/value.h"

#include "idioms/failure.h"

#include <string.h>

static struct value *value_new(enum value_type type)
{
    struct value *value = g_new(struct value, 1);

    *value = (struct value){.type = type};
    return value;
}

static struct value *number_new(enum value_type type, int64_t number)
{
    struct value *value = value_new(type);

    value->number = number;
    return value;
}

/* The text follows the value in one block. */
static struct value *string_new(enum value_type type, const void *bytes, size_t size)
{
    struct value *value = g_malloc(sizeof *value + size + 1);

    *value = (struct value){.type = type, .text = (char *)(value + 1), .size = size};
    if (size > 0)
        memcpy(value->text, bytes, size);
    value->text[size] = '\0';
    return value;
}

static void free_item(void *item)
{
    value_free(item);
}

static struct value *collection_new(enum value_type type)
{
    struct value *value = value_new(type);

    value->items = g_ptr_array_new_with_free_func(free_item);
    return value;
}

struct value *value_null(void)
{
    return value_new(VALUE_NULL);
}

struct value *value_bool(bool truth)
{
    return number_new(VALUE_BOOL, truth);
}

struct value *value_int(int64_t number)
{
    return number_new(VALUE_INT, number);
}

struct value *value_real(double real)
{
    struct value *value = number_new(VALUE_REAL, 0);

    value->real = real;
    return value;
}

struct value *value_text(const char *text)
{
    return string_new(VALUE_TEXT, text, strlen(text));
}

struct value *value_text_sized(const char *text, size_t size)
{
    return string_new(VALUE_TEXT, text, size);
}

struct value *value_bytes(const void *bytes, size_t size)
{
    return string_new(VALUE_BYTES, bytes, size);
}

struct value *value_packed(const void *msgpack, size_t size)
{
    return string_new(VALUE_PACKED, msgpack, size);
}

struct value *value_list(void)
{
    return collection_new(VALUE_LIST);
}

struct value *value_map(void)
{
    return collection_new(VALUE_MAP);
}

struct value *value_texts(const GPtrArray *strings)
{
    struct value *list = value_list();

    for (unsigned i = 0; i < strings->len; i++)
        value_append(list, value_text(strings->pdata[i]));
    return list;
}

struct value *value_copy(const struct value *value)
{
    struct value *copy = g_memdup2(value, sizeof *value + (value->text ? value->size + 1 : 0));

    copy->key = g_strdup(value->key);
    copy->text = value->text ? (char *)(copy + 1) : NULL;
    if (value->items)
        copy->items = g_ptr_array_new_full(value->items->len, free_item);
    for (size_t i = 0; i < value_count(value); i++)
        g_ptr_array_add(copy->items, value_copy(value_at(value, i)));
    return copy;
}

void value_free(struct value *value)
{
    if (!value)
        return;
    if (value->items)
        g_ptr_array_unref(value->items);
    g_free(value->key);
    g_free(value);
}

struct value *value_append(struct value *list, struct value *item)
{
    g_ptr_array_add(list->items, item);
    return item;
}

struct value *value_put(struct value *map, const char *key, struct value *item)
{
    char *former = item->key;

    item->key = g_strdup(key);
    g_free(former);
    return value_append(map, item);
}

struct value *value_replace(struct value *map, const char *key, struct value *item)
{
    value_remove(map, value_get(map, key));
    return value_put(map, key, item);
}

void value_remove(struct value *holder, const struct value *item)
{
    if (item)
        g_ptr_array_remove(holder->items, (void *)item);
}

const char *value_type_name(enum value_type type)
{
    static const char *const names[] = {
        [VALUE_NULL] = "nothing",
        [VALUE_BOOL] = "true or false",
        [VALUE_INT] = "a whole number",
        [VALUE_TEXT] = "text",
        [VALUE_BYTES] = "bytes",
        [VALUE_LIST] = "a list",
        [VALUE_MAP] = "a map of fields",
        [VALUE_REAL] = "a number",
        [VALUE_PACKED] = "a map of fields",
    };

    return names[type];
}

size_t value_count(const struct value *value)
{
    return value && value->items ? value->items->len : 0;
}

const struct value *value_at(const struct value *list, size_t index)
{
    return index < value_count(list) ? list->items->pdata[index] : NULL;
}

const struct value *value_get(const struct value *map, const char *key)
{
    if (!map || map->type != VALUE_MAP)
        return NULL;
    for (unsigned i = 0; i < map->items->len; i++) {
        const struct value *item = map->items->pdata[i];

        if (strcmp(item->key, key) == 0)
            return item;
    }
    return NULL;
}

struct value *value_member(struct value *map, const char *key)
{
    return (struct value *)value_get(map, key);
}

const struct value *value_need(const struct value *map, const char *key, enum value_type type,
                               GError **error)
{
    const struct value *item = value_get(map, key);

    if (item && item->type == type)
        return item;
    if (item)
        FAIL(error, "\"%s\" should be %s", key, value_type_name(type));
    else
        FAIL(error, "\"%s\" is missing", key);
    return NULL;
}

bool value_need_int(const struct value *map, const char *key, int least, int most, int *number,
                    GError **error)
{
    const struct value *item = value_need(map, key, VALUE_INT, error);

    if (!item)
        return false;
    if (item->number < least || item->number > most)
        return FAIL(error, "\"%s\" should be from %d to %d", key, least, most);
    *number = (int)item->number;
    return true;
}

bool value_need_bool(const struct value *map, const char *key, bool *truth, GError **error)
{
    const struct value *item = value_need(map, key, VALUE_BOOL, error);

    if (!item)
        return false;
    *truth = item->number != 0;
    return true;
}

bool value_need_bytes(const struct value *map, const char *key, void *bytes, size_t size,
                      GError **error)
{
    const struct value *item = value_need(map, key, VALUE_BYTES, error);

    if (!item)
        return false;
    if (item->size != size)
        return FAIL(error, "\"%s\" should be %zu bytes long", key, size);
    memcpy(bytes, item->text, size);
    return true;
}

bool value_need_texts(const struct value *map, const char *key, GPtrArray *strings, GError **error)
{
    const struct value *list = value_need(map, key, VALUE_LIST, error);

    if (!list)
        return false;
    for (size_t i = 0; i < value_count(list); i++) {
        const struct value *item = value_at(list, i);

        if (item->type != VALUE_TEXT)
            return FAIL(error, "\"%s\" should hold nothing but text", key);
        g_ptr_array_add(strings, g_strdup(item->text));
    }
    return true;
}
