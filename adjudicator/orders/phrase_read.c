#include "orders/phrase.h"

#include <limits.h>
#include <string.h>

enum { MAX_OPTIONAL_PARTS = 16, MAX_ENTRIES = 2 * RECORD_SIZE / sizeof(int) };

/* A value for one of an utterance's members, which is an int unless it is a `flag`. */
struct entry {
    void *member;
    int value;
    bool is_flag;
};

struct reading {
    struct reader *reader;
    const struct shape *shape;
    struct utterance *utterance;
    int start; /* the phrase's first word */
    figure_id implied;
    int after_comma; /* a word before which a comma was skipped, which may not be a name */

    /* Most phrases fail, so the utterance is not touched until one has been read. */
    int count;
    struct entry *entries;
};

static bool fill(struct reading *reading, struct entry entry)
{
    g_assert(reading->count < MAX_ENTRIES);
    reading->entries[reading->count++] = entry;
    return true;
}

/* What each character of a phrase is, if it is not part of a word. */
enum sign { OF_A_WORD, ENDS_WORD, OPENS, CLOSES, PARTS, ENDS_ALL };

static enum sign sign_at(const char *at)
{
    static const unsigned char signs[UCHAR_MAX + 1] = {
        [' '] = ENDS_WORD, ['{'] = ENDS_WORD, ['('] = OPENS, ['['] = OPENS,
        [')'] = CLOSES,    [']'] = CLOSES,    ['|'] = PARTS, ['\0'] = ENDS_ALL};

    return (enum sign)signs[(unsigned char)*at];
}

const char *end_of_part(const char *at)
{
    if (*at == '{')
        return strchr(at, '}') + 1;
    if (sign_at(at) == OPENS) {
        do
            at = end_of_alternative(at + 1);
        while (*at == '|');
        return at + 1;
    }
    if (sign_at(at) != OF_A_WORD)
        return at + 1;
    while (sign_at(at) == OF_A_WORD)
        at++;
    return at;
}

const char *end_of_alternative(const char *at)
{
    for (int depth = 0;; at++) {
        while (sign_at(at) < OPENS)
            at++;
        if (!*at || (depth == 0 && sign_at(at) != OPENS))
            return at;
        depth += (sign_at(at) == OPENS) - (sign_at(at) == CLOSES);
    }
}

/* Moves `at` past the last part that it tries, whether that fits or not. */
static bool read_sequence(struct reading *reading, const char **at);

/* `at` is the bracket that opens the alternatives, and is moved past the one that closes them. */
static bool read_longest(struct reading *reading, const char **at)
{
    const struct mark start = mark_of(reading->reader);
    const int first = reading->count;
    int kept = first;
    struct mark farthest = start;
    bool found = false;

    do {
        ++*at;
        if (read_sequence(reading, at) && (!found || reading->reader->at > farthest.at)) {
            found = true;
            farthest = mark_of(reading->reader);
            for (int i = kept; i < reading->count; i++)
                reading->entries[first + i - kept] = reading->entries[i];
            kept = first + reading->count - kept;
        }
        back_to(reading->reader, start);
        reading->count = kept;
        *at = end_of_alternative(*at);
    } while (**at == '|');

    ++*at;
    back_to(reading->reader, farthest);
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
    int filled = reading->count;
    if (read_longest(reading, &part) && reader->at > before)
        return true;
    reading->count = filled;
    return back_to(reader, start);
}

/* Reads the first of the parts that fits, and strikes it out. */
static bool read_any_optional(struct reading *reading, const char **parts, int count,
                              bool after_comma)
{
    for (int i = 0; i < count; i++) {
        if (parts[i] && read_optional(reading, parts[i], after_comma)) {
            parts[i] = NULL;
            return true;
        }
    }
    return false;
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
    while (read_any_optional(reading, parts, count, false) ||
           read_any_optional(reading, parts, count, true))
        continue;
    return at;
}

static bool read_list(struct reading *reading, const struct field *field, void *body)
{
    struct reader *reader = reading->reader;
    struct mark end = mark_of(reader);
    int count = 0;
    int value = 0;

    while (count < field->capacity && read_value(reader, field->domain, false, &value)) {
        fill(reading, (struct entry){field_element(field, body, count++), value});
        end = mark_of(reader);
        skip_words(reader, ",|and|, and");
    }
    back_to(reader, end);
    return count > 0 && fill(reading, (struct entry){(char *)body + field->count_offset, count});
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

/* With no `field`, it is {self}. */
static bool read_filler(struct reading *reading, const struct field *field, int *value)
{
    struct reader *reader = reading->reader;
    bool leads = reader->at == reading->start;

    if (!field)
        return read_figure_name(reader, &own_figure_domain, value);
    if (!field->domain)
        return !begins_odds(reader) && read_number(reader, field->least, field->most, value);
    if (reading->implied && leads && field->domain->notation == AS_FIGURE) {
        *value = reading->implied;
        return true;
    }
    return read_value(reader, field->domain, leads, value);
}

static bool read_slot(struct reading *reading, struct span name)
{
    struct reader *reader = reading->reader;
    const struct field *field = shape_field(reading->shape, name.text, name.length);
    void *body = reading->utterance->record.body;
    bool is_name = !field || (field->domain && (field->domain->notation == AS_NAME ||
                                                field->domain->notation == AS_FIGURE));

    if (is_name && reader->at == reading->after_comma)
        return false;
    if (field && field->plurality == COUNTED_LIST)
        return read_list(reading, field, body);

    struct entry entry = {field ? field_element(field, body, 0) : &reading->utterance->self,
                          .is_flag = field && field->storage == STORED_BOOL};
    if (entry.is_flag)
        return (entry.value = read_word(reader, name)) && fill(reading, entry);
    return read_filler(reading, field, &entry.value) && fill(reading, entry);
}

static enum comparison read_bound(struct reader *reader)
{
    if (read_words(reader, "or less|or fewer|or under|or below|or lower"))
        return AT_MOST;
    return read_words(reader, "or more|or over|or above|or higher|or greater|+") ? AT_LEAST
                                                                                 : EXACTLY;
}

static bool read_comparison(struct reading *reading)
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
    struct reader *reader = reading->reader;
    enum comparison comparison = EXACTLY;
    int shift = 0;
    int number = 0;

    for (size_t i = 0; i < G_N_ELEMENTS(bounds); i++) {
        if (skip_words(reader, bounds[i].words)) {
            comparison = bounds[i].comparison;
            shift = bounds[i].shift;
            break;
        }
    }
    if (!read_number(reader, MAX(0, -shift), MAX_NUMBER - 1, &number))
        return false;
    if (comparison == EXACTLY)
        comparison = read_bound(reader);
    return fill(reading, (struct entry){&reading->utterance->number, number + shift}) &&
           fill(reading, (struct entry){&reading->utterance->comparison, (int)comparison});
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
    case ',':
        return true;
    case '{':
        return read_slot(reading, (struct span){part.text + 1, part.length - 2});
    case '#':
        return read_comparison(reading);
    case '!':
        return fill(reading, (struct entry){&reading->utterance->denied,
                                            read_words(reading->reader, "not"), true});
    default:
        return read_literal(reading, part);
    }
}

static bool read_sequence(struct reading *reading, const char **at)
{
    bool fits = true;

    while (fits && sign_at(*at) < CLOSES) {
        const char *part = *at;

        if (*part == '[') {
            *at = read_optionals(reading, part);
        } else if (*part == '(') {
            fits = read_longest(reading, at);
        } else {
            *at = end_of_part(part);
            fits = *part == ' ' || read_part(reading, (struct span){part, (size_t)(*at - part)});
        }
    }
    return fits;
}

/* Of a phrase, or of one alternative. It errs toward any letter. */
static initials initials_of_sequence(const char *at)
{
    initials found = 0;

    if (*at != '(')
        return g_ascii_isalpha(*at) && strncmp(at, "is", 2) != 0 ? initial_of(at) : ANY_INITIAL;
    do {
        found |= initials_of_sequence(at + 1);
        at = end_of_alternative(at + 1);
    } while (*at == '|');
    return found;
}

bool is_worth_trying(struct reader *reader, const char *phrase)
{
    if (!reader->thorough && !may_come_next(reader, phrase, initials_of_sequence))
        return false;
    reader->patience -= reader->patience > 0;
    return reader->patience > 0;
}

bool read_phrase(struct reader *reader, const char *phrase, const struct shape *shape,
                 figure_id implied, struct utterance *utterance)
{
    struct mark start = mark_of(reader);
    struct entry entries[MAX_ENTRIES];
    struct reading reading = {reader, shape, utterance, reader->at, implied, -1, 0, entries};
    const char *at = phrase;

    if (!read_sequence(&reading, &at) || reader->at == start.at)
        return back_to(reader, start);

    *utterance = (struct utterance){0};
    for (const struct entry *it = entries; it < entries + reading.count; it++) {
        if (it->is_flag)
            *(bool *)it->member = it->value;
        else
            *(int *)it->member = it->value;
    }
    if (utterance->comparison == EXACTLY && strchr(phrase, '#'))
        utterance->comparison = read_bound(reader); /* "2 cards or fewer" */
    return true;
}
