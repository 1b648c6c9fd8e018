#include "orders/phrase.h"

#include <string.h>

enum { MAX_OPTIONAL_PARTS = 16 };

struct reading {
    struct reader *reader;
    const struct shape *shape;
    struct utterance *utterance;
    int start; /* the phrase's first word */
    figure_id implied;
    int after_comma; /* a word before which a comma was skipped, which may not be a name */
};

const char *end_of_part(const char *at)
{
    if (*at == '{')
        return strchr(at, '}') + 1;
    if (*at != '(' && *at != '[')
        return at + MAX(strcspn(at, " |()[]{"), 1);
    do
        at = end_of_alternative(at + 1);
    while (*at == '|');
    return at + 1;
}

const char *end_of_alternative(const char *at)
{
    for (int depth = 0; *at; at++) {
        depth += (*at == '(' || *at == '[') - (*at == ')' || *at == ']');
        if (depth < 0 || (depth == 0 && *at == '|'))
            break;
    }
    return at;
}

static bool read_sequence(struct reading *reading, const char *at);

/* `at` is the bracket that opens the alternatives. */
static bool read_longest(struct reading *reading, const char *at)
{
    const struct mark start = mark_of(reading->reader);
    const struct utterance before = *reading->utterance;
    struct utterance best = before;
    struct mark farthest = start;
    bool found = false;

    do {
        if (read_sequence(reading, at + 1) && (!found || reading->reader->at > farthest.at)) {
            found = true;
            best = *reading->utterance;
            farthest = mark_of(reading->reader);
        }
        back_to(reading->reader, start);
        *reading->utterance = before;
        at = end_of_alternative(at + 1);
    } while (*at == '|');

    back_to(reading->reader, farthest);
    *reading->utterance = best;
    return found;
}

static bool read_optional(struct reading *reading, const char *part, bool after_comma)
{
    struct reader *reader = reading->reader;
    struct mark start = mark_of(reader);

    if (after_comma && !skip_words(reader, ",|and|, and"))
        return false;
    if (after_comma)
        reading->after_comma = reader->at;

    int before = reader->at;
    return (read_longest(reading, part) && reader->at > before) || back_to(reader, start);
}

/* Reads any of a run of optional parts, in any order, and returns the end of the run. */
static const char *read_optionals(struct reading *reading, const char *at)
{
    const char *parts[MAX_OPTIONAL_PARTS];
    int count = 0;

    for (; *at == '[' && count < MAX_OPTIONAL_PARTS; at += strspn(at, " ")) {
        parts[count++] = at;
        at = end_of_part(at);
    }
    for (int i = 0; i < 2 * count; i++) {
        const char **part = &parts[i % count];

        if (*part && read_optional(reading, *part, i >= count)) {
            *part = NULL;
            i = -1;
        }
    }
    return at;
}

static bool read_list(struct reader *reader, const struct field *field, void *body)
{
    int *count = (int *)((char *)body + field->count_offset);
    struct mark end = mark_of(reader);

    while (*count < field->capacity &&
           read_value(reader, field->domain, false, field_element(field, body, *count))) {
        ++*count;
        end = mark_of(reader);
        skip_words(reader, ",|and|, and");
    }
    back_to(reader, end);
    return *count > 0;
}

/* In "move north 1 in 4", the 1 is no number of steps. */
static bool begins_odds(struct reader *reader)
{
    struct mark start = mark_of(reader);

    reader->at = MIN(reader->at + 1, word_count(reader));

    bool odds = sees_words(reader, "in|times in|/|out of|%|per cent|percent");
    back_to(reader, start);
    return odds;
}

static bool read_slot(struct reading *reading, struct span name)
{
    struct reader *reader = reading->reader;
    const struct field *field = shape_field(reading->shape, name.text, name.length);
    void *body = reading->utterance->record.body;
    bool leads = reader->at == reading->start;
    bool is_name = !field || (field->domain && (field->domain->notation == AS_NAME ||
                                                field->domain->notation == AS_FIGURE));

    if (is_name && reader->at == reading->after_comma)
        return false;
    if (!field)
        return read_figure_name(reader, &own_figure_domain, &reading->utterance->self);
    if (field->plurality == COUNTED_LIST)
        return read_list(reader, field, body);

    void *slot = field_element(field, body, 0);
    if (field->storage == STORED_BOOL)
        return (*(bool *)slot = read_word(reader, name));
    if (!field->domain && begins_odds(reader))
        return false;
    if (!field->domain)
        return read_number(reader, field->least, field->most, slot);
    if (reading->implied && leads && field->domain->notation == AS_FIGURE) {
        *(figure_id *)slot = reading->implied;
        return true;
    }
    return read_value(reader, field->domain, leads, slot);
}

static void read_bound(struct reader *reader, struct utterance *utterance)
{
    if (utterance->comparison != EXACTLY)
        return;
    if (read_words(reader, "or less|or fewer|or under|or below|or lower"))
        utterance->comparison = AT_MOST;
    else if (read_words(reader, "or more|or over|or above|or higher|or greater|+"))
        utterance->comparison = AT_LEAST;
}

static bool read_comparison(struct reader *reader, struct utterance *utterance)
{
    static const struct {
        const char *words;
        enum comparison comparison;
        int shift;
    } bounds[] = {
        {"at most|no more than|up to|< =", AT_MOST, 0},
        {"at least|no less than|no fewer than|> =", AT_LEAST, 0},
        {"less than|fewer than|under|below|<", AT_MOST, -1},
        {"more than|greater than|over|above|>", AT_LEAST, 1},
        {"exactly|=", EXACTLY, 0},
    };
    int shift = 0;

    for (size_t i = 0; i < G_N_ELEMENTS(bounds); i++) {
        if (skip_words(reader, bounds[i].words)) {
            utterance->comparison = bounds[i].comparison;
            shift = bounds[i].shift;
            break;
        }
    }
    if (!read_number(reader, MAX(0, -shift), MAX_NUMBER - 1, &utterance->number))
        return false;
    utterance->number += shift;
    read_bound(reader, utterance);
    return true;
}

static bool read_literal(struct reading *reading, struct span word)
{
    struct reader *reader = reading->reader;
    const char *hyphen = memchr(word.text, '-', word.length);

    if (hyphen) {
        size_t first = (size_t)(hyphen - word.text);

        return read_word(reader, (struct span){word.text, first}) &&
               read_literal(reading, (struct span){hyphen + 1, word.length - first - 1});
    }

    /* "His life" has no 's, and a clause that leaves out its subject may leave out "is" too. */
    bool elided = reading->implied && reader->at == reading->start && word.length == 2 &&
                  g_str_has_prefix(word.text, "is");
    return read_word(reader, word) || *word.text == '\'' || elided;
}

static bool read_part(struct reading *reading, struct span part)
{
    switch (*part.text) {
    case ' ':
    case ',':
        return true;
    case '(':
        return read_longest(reading, part.text);
    case '{':
        return read_slot(reading, (struct span){part.text + 1, part.length - 2});
    case '#':
        return read_comparison(reading->reader, reading->utterance);
    case '!':
        reading->utterance->denied = read_words(reading->reader, "not");
        return true;
    default:
        return read_literal(reading, part);
    }
}

static bool read_sequence(struct reading *reading, const char *at)
{
    while (*at && !strchr("|)]", *at)) {
        if (*at == '[') {
            at = read_optionals(reading, at);
            continue;
        }

        const char *end = end_of_part(at);
        if (!read_part(reading, (struct span){at, (size_t)(end - at)}))
            return false;
        at = end;
    }
    return true;
}

/* Every form of a word keeps its first two letters, but for those of "is", which begins no phrase.
 */
static bool may_begin(const char *phrase, const char *word)
{
    int depth = 0;

    if (*phrase == '{' || *phrase == '[')
        return true;
    for (const char *at = phrase; *at && (depth > 0 || *at != ' '); at++) {
        bool starts = at == phrase || at[-1] == '(' || at[-1] == '|';

        if (starts && (*at == ')' || *at == '{' || *at == '[' ||
                       (g_ascii_tolower(*at) == *word && (at[1] == word[1] || !word[1]))))
            return true;
        depth += (*at == '(') - (*at == ')');
    }
    return false;
}

bool read_phrase(struct reader *reader, const char *phrase, const struct shape *shape,
                 figure_id implied, struct utterance *utterance)
{
    struct mark start = mark_of(reader);
    struct reading reading = {reader, shape, utterance, reader->at, implied, -1};

    if (!reader->thorough && !may_begin(phrase, word_at(reader, reader->at))) {
        note_failure_here(reader);
        return false;
    }
    *utterance = (struct utterance){0};
    if (!read_sequence(&reading, phrase) || reader->at == start.at)
        return back_to(reader, start);
    if (strchr(phrase, '#'))
        read_bound(reader, utterance); /* "2 cards or fewer" */
    return true;
}
