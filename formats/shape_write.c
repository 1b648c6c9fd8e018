#include "formats/field.h"

#include <string.h>

struct writer {
    bool for_people;     /* names things, and leaves nothing out */
    const void *context; /* for the names */
};

static struct value *write_struct(const struct writer *writer, const struct shape *shape,
                                  const void *data, struct sight outside);
static int stored_count(const struct field *field, const void *data, struct sight sight);

static bool looks_blank(const struct shape *shape, const void *data, struct sight outside)
{
    struct sight sight = sight_within(shape, data, outside);

    for (const struct field *field = shape->fields; field->name; field++)
        if (field_is_seen(shape, field, sight) && stored_count(field, data, sight) > 0)
            return false;
    return true;
}

/* Whether, as far as the viewer can see, an element is what leaving it out would make it. */
static bool is_blank(const struct field *field, const void *element, struct sight sight)
{
    switch (field->storage) {
    case STORED_INT:
        return *(const int *)element == field->fallback;
    case STORED_BOOL:
        return *(const bool *)element == (field->fallback != 0);
    case STORED_TEXT:
        return *(const char *)element == '\0';
    case STORED_STRUCT:
        return looks_blank(field->shape, element, sight);
    }
    g_assert_not_reached();
}

/* How many of a field's elements must be stored: all of a list, else up to the last not blank. */
static int stored_count(const struct field *field, const void *data, struct sight sight)
{
    int count = field_count(field, data);

    if (field->plurality == COUNTED_LIST)
        return count;
    while (count > 0 && is_blank(field, field_element(field, data, count - 1), sight))
        count--;
    return count;
}

static struct value *write_word(const struct domain *domain, int number)
{
    g_assert(number >= 0 && number <= domain->most);

    const char *spellings = domain->words[number];
    return spellings ? value_text_sized(spellings, strcspn(spellings, "|")) : value_null();
}

static struct value *write_int(const struct writer *writer, const struct domain *domain, int number)
{
    if (domain && domain->notation == AS_WORD)
        return write_word(domain, number);
    if (!domain || !writer->for_people)
        return value_int(number);
    if (domain->notation == AS_LENGTH)
        return value_real(number / 100.0);
    if (number == 0)
        return value_null();
    if (domain->print) {
        g_autofree char *text = domain->print(number);

        return value_text(text);
    }

    const char *name = domain->name ? domain->name(writer->context, number) : NULL;
    return name ? value_text(name) : value_int(number);
}

static struct value *write_element(const struct writer *writer, const struct field *field,
                                   const void *element, struct sight sight)
{
    switch (field->storage) {
    case STORED_INT:
        return write_int(writer, field->domain, *(const int *)element);
    case STORED_BOOL:
        return value_bool(*(const bool *)element);
    case STORED_TEXT:
        return value_text_sized(element, strnlen(element, field->size));
    case STORED_STRUCT:
        return write_struct(writer, field->shape, element, sight);
    }
    g_assert_not_reached();
}

/* An unused place in an array is stored as null, since what it holds may be out of range. */
static bool is_gap(const struct field *field, const void *element, struct sight sight)
{
    bool has_range = field->storage == STORED_STRUCT || (!field->domain && field->least > 0);

    return field->plurality == FIXED_ARRAY && has_range && is_blank(field, element, sight);
}

static struct value *write_field(const struct writer *writer, const struct field *field,
                                 const void *data, int count, struct sight sight)
{
    if (field->plurality == ONE_VALUE)
        return write_element(writer, field, field_element(field, data, 0), sight);

    struct value *list = value_list();
    for (int i = 0; i < count; i++) {
        const void *element = field_element(field, data, i);

        if (!writer->for_people && is_gap(field, element, sight))
            value_append(list, value_null());
        else
            value_append(list, write_element(writer, field, element, sight));
    }
    return list;
}

/* What is read as a field's fallback: null, unless that is one of its words. */
static struct value *write_withheld(const struct field *field)
{
    if (field->plurality == ONE_VALUE && field_has_null_word(field))
        return write_word(field->domain, field->fallback);
    return value_null();
}

static struct value *write_struct(const struct writer *writer, const struct shape *shape,
                                  const void *data, struct sight outside)
{
    struct sight sight = sight_within(shape, data, outside);
    struct value *map = value_map();

    for (const struct field *field = shape->fields; field->name; field++) {
        if (!field_is_seen(shape, field, sight)) {
            if (field->required && !writer->for_people)
                value_put(map, field->name, write_withheld(field));
            continue;
        }

        int count =
            writer->for_people ? field_count(field, data) : stored_count(field, data, sight);
        if (count > 0 || field->required || writer->for_people)
            value_put(map, field->name, write_field(writer, field, data, count, sight));
    }
    return map;
}

struct value *shape_write(const struct shape *shape, const void *data, int viewer)
{
    const struct writer writer = {.for_people = false};

    return write_struct(&writer, shape, data, (struct sight){.viewer = viewer});
}

struct value *shape_show(const struct shape *shape, const void *data, int viewer,
                         const void *context)
{
    const struct writer writer = {.for_people = true, .context = context};

    return write_struct(&writer, shape, data, (struct sight){.viewer = viewer});
}
