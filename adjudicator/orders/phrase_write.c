#include "engine/story.h"
#include "orders/phrase.h"

#include <string.h>

struct writing {
    struct pen *pen;
    const struct shape *shape;
    const struct utterance *utterance;
    size_t last_optional; /* where the text stood when an optional part last ended */
    bool bound_to_come;   /* "or less" goes at the end */
};

/* In order of merit. */
enum result { LACKS_A_VALUE, WORDS_ALONE, FILLED };

static enum result write_sequence(struct writing *writing, const char *at);

static void write_bound(const struct writing *writing)
{
    if (writing->utterance->comparison != EXACTLY)
        write_words(writing->pen,
                    writing->utterance->comparison == AT_MOST ? "or less" : "or more");
}

/* Writes the first alternative that is at least as good as `wanted`. */
static bool write_first(struct writing *writing, const char *at, enum result wanted)
{
    const struct writing before = *writing;
    const struct pen pen = *writing->pen;
    size_t length = pen.out->len;

    do {
        if (write_sequence(writing, at + 1) >= wanted)
            return true;
        *writing = before;
        *writing->pen = pen;
        g_string_truncate(pen.out, length);
        at = end_of_alternative(at + 1);
    } while (*at == '|');
    return false;
}

static enum result write_slot(const struct writing *writing, struct span name)
{
    const struct field *field = shape_field(writing->shape, name.text, name.length);
    const void *body = writing->utterance->record.body;

    if (!field)
        return LACKS_A_VALUE;
    if (field->storage == STORED_BOOL) {
        write_word(writing->pen, name);
        return *(const bool *)field_element(field, body, 0) ? FILLED : LACKS_A_VALUE;
    }

    int count = field_count(field, body);
    for (int i = 0; i < count; i++) {
        g_string_append(writing->pen->out, list_joint(i, count, " and "));
        write_value(writing->pen, field->domain ? field->domain : &number_domain,
                    *(const int *)field_element(field, body, i));
    }
    if (count > 0 && *(const int *)field_element(field, body, 0) != 0)
        return FILLED;
    return field->domain ? LACKS_A_VALUE : WORDS_ALONE;
}

static enum result write_part(struct writing *writing, struct span part)
{
    switch (*part.text) {
    case ' ':
        return WORDS_ALONE;
    case ',':
        if (writing->pen->out->len == writing->last_optional)
            write_word(writing->pen, part);
        return WORDS_ALONE;
    case '(':
        if (write_first(writing, part.text, FILLED))
            return FILLED;
        return write_first(writing, part.text, WORDS_ALONE) ? WORDS_ALONE : LACKS_A_VALUE;
    case '[':
        if (!write_first(writing, part.text, FILLED))
            return WORDS_ALONE;
        writing->last_optional = writing->pen->out->len;
        return FILLED;
    case '{':
        return write_slot(writing, (struct span){part.text + 1, part.length - 2});
    case '#':
        write_value(writing->pen, &number_domain, writing->utterance->number);
        writing->bound_to_come = strchr(part.text, '{') == NULL;
        if (!writing->bound_to_come)
            write_bound(writing);
        return FILLED;
    case '!':
        if (writing->utterance->denied)
            write_words(writing->pen, "not");
        return WORDS_ALONE;
    default:
        write_word(writing->pen, part);
        return WORDS_ALONE;
    }
}

static enum result write_sequence(struct writing *writing, const char *at)
{
    enum result best = WORDS_ALONE;

    for (const char *end = at; *at && !strchr("|)]", *at); at = end) {
        end = end_of_part(at);

        enum result result = write_part(writing, (struct span){at, (size_t)(end - at)});
        if (result == LACKS_A_VALUE)
            return result;
        best = MAX(best, result);
    }
    return best;
}

void write_phrase(struct pen *pen, const char *phrase, const struct shape *shape,
                  const struct utterance *utterance)
{
    struct writing writing = {pen, shape, utterance};

    write_sequence(&writing, phrase);
    if (writing.bound_to_come)
        write_bound(&writing);
}
