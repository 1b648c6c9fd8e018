/* Reads libyaml's events, not its documents, so that the limits hold before the work is done. */
#include "formats/yaml.h"

#include "formats/trail.h"

#include <string.h>
#include <yaml.h>

/* What a value counts for besides its text. It keeps a flood of empty ones from filling memory. */
enum { VALUE_WEIGHT = 16 };

enum { NO_BREAK_SPACE = 0xa0 };

struct reader {
    yaml_parser_t parser;
    yaml_event_t event; /* the one in hand */
    const char *text;
    size_t limit;
    size_t weight;
    int depth;
    GTree *anchors; /* name -> the value in the document, or NULL while it is being read */
    struct value
        *spares; /* keys and merged maps: no part of the document, but they may be aliased */
    GError **error;
};

static struct value *read_value(struct reader *reader, const struct trail *trail);

static int compare_names(const void *a, const void *b, G_GNUC_UNUSED void *unused)
{
    return strcmp(a, b);
}

static int line_at(const char *text, size_t offset)
{
    int line = 1;

    for (size_t i = 0; i < offset; i++)
        line += text[i] == '\n';
    return line;
}

static int line_in_hand(const struct reader *reader)
{
    return (int)reader->event.start_mark.line + 1;
}

static bool bad_syntax(const struct reader *reader, const struct trail *trail)
{
    const yaml_parser_t *parser = &reader->parser;
    int line = (int)parser->problem_mark.line + 1;

    if (parser->error == YAML_READER_ERROR)
        line = line_at(reader->text, parser->problem_offset);
    else if (parser->error == YAML_SCANNER_ERROR && *parser->buffer.pointer == '\t')
        return FAIL_AT(reader->error, line, trail, "YAML takes no tab here: indent with spaces");
    if (!parser->context)
        return FAIL_AT(reader->error, line, trail, "this is not YAML: %s", parser->problem);
    return FAIL_AT(reader->error, line, trail, "this is not YAML: %s, %s that began on line %zu",
                   parser->problem, parser->context, parser->context_mark.line + 1);
}

static bool advance(struct reader *reader, const struct trail *trail)
{
    yaml_event_delete(&reader->event);
    return yaml_parser_parse(&reader->parser, &reader->event) || bad_syntax(reader, trail);
}

/* Counts a value, and all within it, against the limits. */
static bool admit(struct reader *reader, const struct value *value, int depth,
                  const struct trail *trail)
{
    reader->weight += VALUE_WEIGHT + value->size + (value->key ? strlen(value->key) : 0);
    if (reader->weight > reader->limit)
        return FAIL_AT(reader->error, line_in_hand(reader), trail,
                       "with its aliases expanded, the document is over the limit of %zu MiB",
                       reader->limit >> 20);
    if (value->items && depth >= MAX_YAML_DEPTH)
        return FAIL_AT(reader->error, line_in_hand(reader), trail,
                       "this is nested more than %d deep", MAX_YAML_DEPTH);
    for (size_t i = 0; i < value_count(value); i++)
        if (!admit(reader, value_at(value, i), depth + 1, trail))
            return false;
    return true;
}

static struct value *read_alias(struct reader *reader, const struct trail *trail)
{
    const char *anchor = (const char *)reader->event.data.alias.anchor;
    g_autofree char *name = excerpt_of(anchor);
    void *original = NULL;

    if (!g_tree_lookup_extended(reader->anchors, anchor, NULL, &original))
        fail_at(reader->error, line_in_hand(reader), trail, "no &%s comes before *%s", name, name);
    else if (!original)
        fail_at(reader->error, line_in_hand(reader), trail, "*%s is inside &%s, which makes a loop",
                name, name);
    if (!original || !admit(reader, original, reader->depth, trail))
        return NULL;

    struct value *copy = value_copy(original);
    g_clear_pointer(&copy->key, g_free);
    copy->line = line_in_hand(reader);
    return copy;
}

static struct value *scalar_of(const yaml_event_t *event)
{
    const char *text = (const char *)event->data.scalar.value;
    bool plain = event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;

    if (plain && (!*text || strcmp(text, "~") == 0 || g_ascii_strcasecmp(text, "null") == 0))
        return value_null();

    struct value *value = value_text_sized(text, event->data.scalar.length);
    if (event->data.scalar.style == YAML_LITERAL_SCALAR_STYLE)
        value->block_line = (int)event->start_mark.line + 1;
    return value;
}

static bool read_items(struct reader *reader, struct value *list, const struct trail *trail)
{
    while (advance(reader, trail)) {
        if (reader->event.type == YAML_SEQUENCE_END_EVENT)
            return true;

        const struct trail step = {.up = trail, .index = (int)value_count(list)};
        struct value *item = read_value(reader, &step);
        if (!item)
            return false;
        value_append(list, item);
    }
    return false;
}

static const struct value *read_key(struct reader *reader, const struct trail *trail)
{
    struct value *key = read_value(reader, trail);

    if (!key)
        return NULL;
    value_append(reader->spares, key);
    if (key->type == VALUE_TEXT && strlen(key->text) == key->size)
        return key;
    fail_at(reader->error, key->line, trail, "a field's name must be plain text");
    return NULL;
}

/* `entries` has the map's items so far, by name. The one named << is kept out of the map. */
static bool read_entry(struct reader *reader, struct value *map, GTree *entries,
                       const struct trail *trail)
{
    const struct value *key = read_key(reader, trail);

    if (!key)
        return false;

    const struct trail step = {.up = trail, .name = key->text};
    const struct value *twin = g_tree_lookup(entries, key->text);
    if (twin)
        return FAIL_AT(reader->error, key->line, &step, "this was already given on line %d",
                       twin->line);

    struct value *item = advance(reader, &step) ? read_value(reader, &step) : NULL;
    if (!item)
        return false;
    item->line = key->line;
    value_put(strcmp(key->text, "<<") == 0 ? reader->spares : map, key->text, item);
    g_tree_insert(entries, item->key, item);
    return true;
}

/* Gives a map the fields that it lacks from another, or from each of a list of others. */
static bool merge(const struct reader *reader, struct value *map, GTree *entries,
                  const struct value *source, const struct trail *trail)
{
    if (!source->items)
        return FAIL_AT(reader->error, source->line, trail, "only a map can be merged in with <<");
    for (size_t i = 0; i < value_count(source); i++) {
        const struct value *item = value_at(source, i);

        if (source->type == VALUE_LIST) {
            if (!merge(reader, map, entries, item, trail))
                return false;
        } else if (!g_tree_lookup(entries, item->key)) {
            g_tree_insert(entries, item->key, value_put(map, item->key, value_copy(item)));
        }
    }
    return true;
}

static bool read_entries(struct reader *reader, struct value *map, const struct trail *trail)
{
    g_autoptr(GTree) entries = g_tree_new_with_data(compare_names, NULL);

    while (advance(reader, trail)) {
        if (reader->event.type == YAML_MAPPING_END_EVENT) {
            const struct value *source = g_tree_lookup(entries, "<<");

            return !source || merge(reader, map, entries, source, trail);
        }
        if (!read_entry(reader, map, entries, trail))
            return false;
    }
    return false;
}

static bool read_contents(struct reader *reader, struct value *value, const struct trail *trail)
{
    bool read = true;

    reader->depth++;
    if (value->type == VALUE_LIST)
        read = read_items(reader, value, trail);
    else if (value->type == VALUE_MAP)
        read = read_entries(reader, value, trail);
    reader->depth--;
    return read;
}

/* The scalar, or the empty list or map, that an event begins. */
static struct value *begin_value(const yaml_event_t *event, char **anchor)
{
    switch (event->type) {
    case YAML_SEQUENCE_START_EVENT:
        *anchor = g_strdup((const char *)event->data.sequence_start.anchor);
        return value_list();
    case YAML_MAPPING_START_EVENT:
        *anchor = g_strdup((const char *)event->data.mapping_start.anchor);
        return value_map();
    default:
        *anchor = g_strdup((const char *)event->data.scalar.anchor);
        return scalar_of(event);
    }
}

/* Begins with the value's first event in hand, and ends with its last. */
static struct value *read_value(struct reader *reader, const struct trail *trail)
{
    if (reader->event.type == YAML_ALIAS_EVENT)
        return read_alias(reader, trail);

    g_autofree char *anchor = NULL;
    OWNED(value) value = begin_value(&reader->event, &anchor);

    value->line = line_in_hand(reader);
    if (anchor)
        g_tree_insert(reader->anchors, g_strdup(anchor), NULL);
    if (!admit(reader, value, reader->depth, trail) || !read_contents(reader, value, trail))
        return NULL;
    if (anchor)
        g_tree_insert(reader->anchors, g_strdup(anchor), value);
    return g_steal_pointer(&value);
}

/* Moves past the start of the stream or the end of a document, to what follows it. */
static bool advance_twice(struct reader *reader)
{
    if (!advance(reader, NULL))
        return false;
    return advance(reader, NULL);
}

static struct value *read_document(struct reader *reader)
{
    if (!advance_twice(reader))
        return NULL;
    if (reader->event.type == YAML_STREAM_END_EVENT) {
        fail_at(reader->error, 1, NULL, "the document is empty");
        return NULL;
    }

    OWNED(value) document = advance(reader, NULL) ? read_value(reader, NULL) : NULL;
    if (!document || !advance_twice(reader))
        return NULL;
    if (reader->event.type != YAML_STREAM_END_EVENT) {
        fail_at(reader->error, line_in_hand(reader), NULL,
                "a second document begins here, and there may be only one");
        return NULL;
    }
    return g_steal_pointer(&document);
}

static bool is_fit_to_parse(const char *text, size_t size, size_t limit, GError **error)
{
    const char *end = NULL;

    if (size > limit)
        return FAIL_AT(error, line_at(text, limit), NULL,
                       "the document is over the limit of %zu MiB", limit >> 20);
    if (!g_utf8_validate_len(text, size, &end))
        return FAIL_AT(error, line_at(text, (size_t)(end - text)), NULL,
                       "this is not UTF-8 text; save the file as UTF-8");

    /* libyaml compares each of these with all before it, ahead of its first event. */
    const char *directive = g_strstr_len(text, (gssize)size, "%TAG");
    if (directive)
        return FAIL_AT(error, line_at(text, (size_t)(directive - text)), NULL,
                       "%%TAG is not allowed");
    return true;
}

/* Text copied from a page or a mail has no-break spaces, which YAML would take for letters. */
static char *with_plain_spaces(const char *text, size_t size)
{
    GString *plain = g_string_sized_new(size);

    for (const char *at = text; at < text + size; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);

        g_string_append_unichar(plain, letter == NO_BREAK_SPACE ? ' ' : letter);
    }
    return g_string_free(plain, false);
}

struct value *value_from_yaml(const char *text, size_t size, size_t limit, GError **error)
{
    if (size == 0)
        text = ""; /* it may be NULL */
    if (!is_fit_to_parse(text, size, limit, error))
        return NULL;

    g_autofree char *plain = with_plain_spaces(text, size);
    g_autoptr(GTree) anchors = g_tree_new_full(compare_names, NULL, g_free, NULL);
    OWNED(value) spares = value_list();
    struct reader reader = {
        .text = plain, .limit = limit, .anchors = anchors, .spares = spares, .error = error};

    if (!yaml_parser_initialize(&reader.parser))
        g_error("no memory is left for the YAML parser");
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)plain, strlen(plain));

    struct value *document = read_document(&reader);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    return document;
}
