#include "orders/tokens.h"

#include <string.h>

enum { LONGEST_LETTER = 6 }; /* the bytes that g_unichar_to_utf8 may write */

/* A letter of the line, folded. One that was typed may fold to several, or to none. */
struct glyph {
    gunichar letter;
    int column, start, end;
};

static bool is_ascii(gunichar letter)
{
    return letter < 128;
}

static bool is_of_a_word(gunichar letter)
{
    return is_ascii(letter) ? g_ascii_isalnum(letter) : g_unichar_isalnum(letter);
}

static bool is_invisible(gunichar letter)
{
    return g_unichar_ismark(letter) || g_unichar_type(letter) == G_UNICODE_FORMAT;
}

static bool is_apostrophe(gunichar letter)
{
    return letter == '\'' || letter == U'’' || letter == U'‘' || letter == U'ʼ' || letter == U'´';
}

/*
 * Signs that Unicode's own folding would lose or turn round: a fraction's digits would run into
 * those before it, and the stroke through "≠" would go as an accent does.
 */
static const char *plain_spelling_of(gunichar typed)
{
    static const struct {
        gunichar sign;
        const char *spelling;
    } signs[] = {
        {U'½', ".5"}, {U'¼', ".25"}, {U'¾', ".75"}, {U'≤', "<="}, {U'⩽', "<="},
        {U'≦', "<="}, {U'≥', ">="},  {U'⩾', ">="},  {U'≧', ">="}, {U'≯', "<="},
        {U'≮', ">="}, {U'≰', ">"},   {U'≱', "<"},   {U'≠', "!="},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++) {
        if (signs[i].sign == typed)
            return signs[i].spelling;
    }
    return is_apostrophe(typed) ? "'" : NULL;
}

static size_t parts_of(gunichar typed, gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH])
{
    const char *spelling = plain_spelling_of(typed);
    size_t count = 0;

    if (!spelling)
        return g_unichar_fully_decompose(typed, true, parts, G_UNICHAR_MAX_DECOMPOSITION_LENGTH);
    for (; spelling[count]; count++)
        parts[count] = (gunichar)spelling[count];
    return count;
}

/* `place` says where it was typed. */
static void add_folded(GArray *glyphs, struct glyph place, gunichar typed)
{
    gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
    size_t count = parts_of(typed, parts);

    for (size_t i = 0; i < count; i++) {
        place.letter = g_unichar_tolower(parts[i]);
        if (!is_invisible(parts[i]))
            g_array_append_val(glyphs, place);
    }
}

/* In "Hound #2" the mark stands for "number", but a line that begins with it is a comment. */
size_t length_before_comment(const char *line)
{
    const char *first = line + strspn(line, " \t");
    const char *mark = strchr(line, '#');

    while (mark && mark != first && g_ascii_isdigit(mark[1]))
        mark = strchr(mark + 1, '#');
    return mark ? (size_t)(mark - line) : strlen(line);
}

static GArray *fold(const char *line)
{
    size_t length = length_before_comment(line);
    GArray *glyphs = g_array_sized_new(true, false, sizeof(struct glyph), (guint)length);
    int column = 1;

    for (const char *at = line; at < line + length; at = g_utf8_next_char(at)) {
        struct glyph glyph = {(guchar)*at, column, (int)(at - line),
                              (int)(g_utf8_next_char(at) - line)};

        if (is_ascii(glyph.letter)) {
            glyph.letter = (gunichar)small_letter(*at);
            g_array_append_val(glyphs, glyph);
            column++;
        } else {
            add_folded(glyphs, glyph, g_utf8_get_char(at));
            column += !is_invisible(g_utf8_get_char(at));
        }
    }
    return glyphs;
}

static struct lexeme *last_of(GArray *lexemes)
{
    return lexemes->len > 0 ? &g_array_index(lexemes, struct lexeme, lexemes->len - 1) : NULL;
}

static bool follows_minus(const GArray *lexemes, const struct glyph *at)
{
    return lexemes->len > 0 &&
           (at[-1].letter == U'−' || g_unichar_type(at[-1].letter) == G_UNICODE_DASH_PUNCTUATION) &&
           !is_of_a_word(at[-2].letter);
}

static void add(GArray *lexemes, const char *word, const struct glyph *first,
                const struct glyph *last)
{
    struct lexeme lexeme = {.column = first->column, .start = first->start, .end = last->end};

    lexeme.negative = g_ascii_isdigit(*word) && follows_minus(lexemes, first);
    g_strlcpy(lexeme.word, word, sizeof lexeme.word);
    g_array_append_val(lexemes, lexeme);
}

static const struct glyph *add_word(GArray *lexemes, const struct glyph *first)
{
    const struct glyph *at = first;
    char word[WORD_SIZE] = "";
    size_t length = 0;

    for (; is_of_a_word(at->letter); at++) {
        if (length + LONGEST_LETTER < sizeof word)
            length += (size_t)g_unichar_to_utf8(at->letter, &word[length]);
        else
            word[length] = '~';
    }
    if (strcmp(word, "cannot") == 0) {
        add(lexemes, "can", first, at - 1);
        add(lexemes, "not", first, at - 1);
    } else {
        add(lexemes, word, first, at - 1);
    }
    return at;
}

/* After a word, 's is a word of its own and n't is "not". Any other apostrophe is a quote. */
static const struct glyph *add_ending(GArray *lexemes, const struct glyph *at)
{
    struct lexeme *word = last_of(lexemes);

    if (!word || word->end != at->start || !at[1].letter || is_of_a_word(at[2].letter))
        return at + 1;
    if (at[1].letter == 's') {
        add(lexemes, "'s", at, at + 1);
        return at + 2;
    }
    if (at[1].letter == 't' && g_str_has_suffix(word->word, "n")) {
        if (strcmp(word->word, "can") != 0)
            word->word[strlen(word->word) - 1] = '\0';
        if (!*word->word)
            g_array_set_size(lexemes, lexemes->len - 1);
        add(lexemes, "not", at, at + 1);
        return at + 2;
    }
    return at + 1;
}

/* Two marks together are inches, and one that follows another in the line closes a quotation. */
static void note_any_feet(GArray *lexemes, const struct glyph *at, bool is_first_mark)
{
    struct lexeme *word = last_of(lexemes);

    if (is_first_mark && word && word->end == at->start)
        word->in_feet = at[1].letter != '\'';
}

static void add_punctuation(GArray *lexemes, const struct glyph *at)
{
    char mark[2] = {(char)at->letter};

    if (at->letter == '&')
        add(lexemes, "and", at, at);
    else if (at->letter == '!')
        add(lexemes, ".", at, at);
    else if (is_ascii(at->letter) && strchr(",:;.()/<>=?+%", *mark))
        add(lexemes, mark, at, at);
}

GArray *split_into_words(const char *line)
{
    g_autoptr(GArray) glyphs = fold(line);
    GArray *lexemes = g_array_sized_new(true, true, sizeof(struct lexeme), glyphs->len / 3);
    int marks = 0;

    for (const struct glyph *at = (const struct glyph *)glyphs->data; at->letter;) {
        if (is_of_a_word(at->letter)) {
            at = add_word(lexemes, at);
        } else if (at->letter == '\'') {
            note_any_feet(lexemes, at, marks++ == 0);
            at = add_ending(lexemes, at);
        } else {
            add_punctuation(lexemes, at++);
        }
    }
    while (last_of(lexemes) && strcmp(last_of(lexemes)->word, ".") == 0)
        g_array_set_size(lexemes, lexemes->len - 1);
    return lexemes;
}
