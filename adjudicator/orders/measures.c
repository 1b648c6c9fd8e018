#include "orders/measures.h"

#include "orders/slots.h"

#include <string.h>

static bool is_numeral(const struct reader *reader, int index)
{
    return g_ascii_isdigit(*word_at(reader, index));
}

static bool clings(const struct reader *reader, int index)
{
    return index > 0 && index < word_count(reader) &&
           lexeme_at(reader, index - 1)->end >= lexeme_at(reader, index)->start;
}

/* Whether the word at `index` is this mark, with digits straight after it. */
static bool begins_fraction(const struct reader *reader, int index, const char *mark)
{
    return g_str_equal(word_at(reader, index), mark) && is_numeral(reader, index + 1) &&
           clings(reader, index + 1);
}

static bool joins_numbers(const struct reader *reader, int index, const char *mark)
{
    return begins_fraction(reader, index, mark) && clings(reader, index) &&
           is_numeral(reader, index - 1);
}

/* In "1,000" it might part the thousands. */
static bool is_decimal_comma(const struct reader *reader, int index)
{
    return joins_numbers(reader, index, ",") &&
           strspn(word_at(reader, index + 1), G_CSET_DIGITS) < 3;
}

/* "4in" is one word, so a unit may be stuck to the last digits. */
static bool read_decimal(struct reader *reader, bool comma_is_point, hundredths *distance)
{
    g_autoptr(GString) text = g_string_new(NULL);

    if (is_numeral(reader, reader->at))
        g_string_append(text, word_at(reader, reader->at++));
    if (begins_fraction(reader, reader->at, ".") ||
        (text->len > 0 && comma_is_point && is_decimal_comma(reader, reader->at))) {
        g_string_append_printf(text, ".%s", word_at(reader, reader->at + 1));
        reader->at += 2;
    }

    const char *unit = text->str + strspn(text->str, G_CSET_DIGITS ".");
    if (g_str_has_prefix("inches", unit) && strlen(unit) >= 2)
        g_string_truncate(text, (gsize)(unit - text->str));
    return length_from_text(text->str, distance);
}

/* In "2 in 3" and "50%", the first number is the odds of a choice. */
static bool sees_odds(struct reader *reader)
{
    return sees_words(reader, "times in|/|out of|%|per cent|percent") ||
           (sees_words(reader, "in") && is_numeral(reader, reader->at + 1));
}

static bool runs_on(const struct reader *reader)
{
    return joins_numbers(reader, reader->at, ",") || joins_numbers(reader, reader->at, ".");
}

static bool read_inches(struct reader *reader, hundredths *distance)
{
    int whole = 0;

    if (!g_ascii_isalpha(*word_at(reader, reader->at)))
        return read_decimal(reader, true, distance);
    if (!read_number_word(reader, &whole))
        return false;
    *distance = whole * INCH;
    return true;
}

bool read_length(struct reader *reader, hundredths *distance)
{
    struct mark start = mark_of(reader);

    if (lexeme_at(reader, reader->at)->negative || !read_inches(reader, distance) ||
        *distance == 0 || runs_on(reader) || sees_odds(reader) ||
        lexeme_at(reader, reader->at - 1)->in_feet)
        return back_to(reader, start);
    skip_words(reader, "inches|inch|in|ins|in .");
    return true;
}

static bool read_coordinate(struct reader *reader, hundredths *coordinate)
{
    bool negative = lexeme_at(reader, reader->at)->negative;

    if (!read_decimal(reader, false, coordinate))
        return false;
    *coordinate = negative ? -*coordinate : *coordinate;
    return *coordinate >= LEAST_COORDINATE;
}

bool read_spot(struct reader *reader, spot_id *spot)
{
    struct mark start = mark_of(reader);
    bool bracketed = skip_words(reader, "(");
    struct point point;

    if (!read_coordinate(reader, &point.x))
        return back_to(reader, start);
    skip_words(reader, ",");
    if (!read_coordinate(reader, &point.y) || runs_on(reader) ||
        joins_numbers(reader, reader->at + 1, ",") || sees_words(reader, "inches|inch") ||
        (bracketed && !skip_words(reader, ")")))
        return back_to(reader, start);
    *spot = spot_at(point);
    return true;
}

static bool has_other_unit(const struct reader *reader, int index)
{
    static const char *const units[] = {"ft", "foot", "feet", "cm", "mm", NULL};

    return is_numeral(reader, index) && (lexeme_at(reader, index)->in_feet ||
                                         g_strv_contains(units, word_at(reader, index + 1)));
}

void explain_measure(const struct reader *reader, const char *line, GString *out)
{
    for (int i = MAX(reader->impasse.at - 1, 0); i <= reader->impasse.at + 2; i++) {
        if (has_other_unit(reader, i)) {
            g_string_append(out, "\nLengths are in inches, as in 4 or 4\".");
            return;
        }
    }
    for (int comma = MAX(reader->impasse.at - 2, 1); comma <= reader->impasse.at + 1; comma++) {
        if (!joins_numbers(reader, comma, ",") || joins_numbers(reader, comma - 2, ".") ||
            joins_numbers(reader, comma + 2, "."))
            continue;

        const struct lexeme *left = lexeme_at(reader, comma - 1);
        const struct lexeme *right = lexeme_at(reader, comma + 1);
        g_string_append_printf(out,
                               "\nThe comma in \"%.*s\" could make it a length or a place. For a "
                               "length write \"%s.%s\", and for a place \"to %s,%s\".",
                               right->end - left->start, line + left->start, left->word,
                               right->word, left->word, right->word);
        return;
    }
}
