#include "orders/joining.h"

#include "orders/chat.h"
#include "orders/orders.h"

#include <string.h>

enum {
    MAX_JOINED = 24,     /* lines running that may leave an order unfinished */
    LONGEST_NAME = 4,    /* words */
    NARROWEST_WRAP = 55, /* a remark that is this long may have been wrapped */
    USUAL_WRAP = 72,
    WIDEST_WRAP = 78,
};

/* What some text comes to, if it is read as one line. */
enum import {
    WRONG,
    UNFINISHED,
    AWAITS_BRANCH, /* it is right up to a colon, as "if Jack is alive:" is */

    /* From here on it can be read, */
    WHOLE,
    DANGLING, /* it ends with a comma */

    /* and from here on no more of an order can follow. */
    HEADING,
    REMARK,
    ERRAND,
    DISPUTE,
};

struct joining {
    struct reader *reader;
    struct context context;
    GString *text;
    enum import import;
    int depth; /* the indent of the lines beneath a condition, or 0 if there have been none */
};

static bool ends_with(const struct reader *reader, const char *word)
{
    return g_str_equal(word_at(reader, word_count(reader) - 1), word);
}

/* Of the line that the reader has just read as this statement, or has failed to. */
static enum import import_as(const struct reader *reader, const struct statement *statement)
{
    int at = reader->impasse.at;

    if (!statement && at >= word_count(reader) && ends_with(reader, ":"))
        return AWAITS_BRANCH;
    if (!statement) /* A line that ends in the middle of a name fails where the name begins. */
        return at > 0 && at >= word_count(reader) - LONGEST_NAME ? UNFINISHED : WRONG;
    if (statement->remark)
        return REMARK;
    if (statement->type == SAYS_ERRAND)
        return statement->errand.errand == ERRAND_DISPUTE ? DISPUTE : ERRAND;
    if (statement->type == SAYS_NOTHING)
        return HEADING;
    return ends_with(reader, ",") ? DANGLING : WHOLE;
}

/* The reader is left holding the text. */
static enum import import_of(const struct joining *joining, const char *text)
{
    reader_load(joining->reader, text);

    OWNED(statement) statement = read_statement(joining->reader, joining->context);
    return import_as(joining->reader, statement);
}

static bool begins_with(struct reader *reader, const char *line, const char *spellings)
{
    reader_load(reader, line);
    return sees_words(reader, spellings);
}

static bool has_room_for(const struct joining *joining, const struct typed_line *line)
{
    return joining->text->len + strlen(line->text) < MAX_LINE_SIZE;
}

/* An errand of one word, such as "back" or "table", may be only the end of the line above. */
static bool is_an_everyday_word(struct reader *reader)
{
    struct errand_reading reading;

    reader->at = 0;
    return word_count(reader) == 1 && read_errand(reader, &reading) &&
           reading.errand >= FIRST_EVERYDAY_ERRAND;
}

/* Whether a sentence breaks off where a mail client would have had no room for the word. */
static bool leaves_no_room(const char *above, const char *word)
{
    glong length = g_utf8_strlen(above, -1);

    return g_ascii_isalnum(above[strlen(above) - 1]) && length <= WIDEST_WRAP &&
           length + g_utf8_strlen(word, -1) >= USUAL_WRAP;
}

static bool continues_remark(const struct joining *joining, const char *above,
                             const struct typed_line *line)
{
    struct reader *reader = joining->reader;

    if (g_utf8_strlen(above, -1) < NARROWEST_WRAP || line->after_gap)
        return false;
    if (import_of(joining, line->text) >= WHOLE &&
        !(is_an_everyday_word(reader) && leaves_no_room(above, line->text)))
        return false;
    return !is_meant_as_labelled_order(reader) && !is_sign_off(reader);
}

/* A dispute is apt to speak of orders, so one in the middle of its sentence is no order. */
static bool continues_dispute(const struct joining *joining, const char *above,
                              const struct typed_line *line)
{
    struct reader *reader = joining->reader;
    bool is_awaited = g_str_has_suffix(above, ":");
    bool breaks_off = is_awaited || (g_utf8_strlen(above, -1) >= NARROWEST_WRAP &&
                                     !strchr(".!?", above[strlen(above) - 1]));
    bool is_order = import_of(joining, line->text) >= WHOLE;

    if ((line->after_gap && !is_awaited) || (!breaks_off && (is_order || is_sign_off(reader))))
        return false;
    return !reader->view || !is_meant_as_labelled_order(reader);
}

static void join_talk(struct joining *joining, const GArray *lines, guint *next)
{
    for (; *next < lines->len && has_room_for(joining, line_at(lines, *next)); ++*next) {
        const struct typed_line *line = line_at(lines, *next);
        const char *above = line_at(lines, *next - 1)->text;

        if (!(joining->import == REMARK ? continues_remark(joining, above, line)
                                        : continues_dispute(joining, above, line)))
            return;
        g_string_append_printf(joining->text, " %s", line->text);
    }
}

/* It may be the rest of a wrapped order if that made no sense without it, or it makes none alone.
 */
static bool may_continue_order(const struct joining *joining, const struct typed_line *line)
{
    struct reader *reader = joining->reader;

    if (joining->import == WRONG || length_before_comment(joining->text->str) < joining->text->len)
        return false;
    if (joining->import != WHOLE)
        return true;

    enum import alone = import_of(joining, line->text);
    if (alone == AWAITS_BRANCH || is_sign_off(reader))
        return false;
    return alone < WHOLE || is_an_everyday_word(reader) ||
           begins_with(reader, line->text, "then|and");
}

static bool is_in_branch(const struct joining *joining, const struct typed_line *line)
{
    return joining->depth > 0 && (line->indent >= joining->depth || *line->text == '#' ||
                                  begins_with(joining->reader, line->text, "else|otherwise"));
}

static const char *past_preamble(struct reader *reader, const char *line)
{
    reader_load(reader, line);
    skip_preamble(reader);
    return line + lexeme_at(reader, reader->at)->start;
}

/* The line is the branch's next act if it can be, and otherwise more of the one before. */
static void add_to_branch(struct joining *joining, const struct typed_line *line)
{
    GString *text = joining->text;
    g_autofree char *words = g_strchomp(g_strndup(line->text, length_before_comment(line->text)));

    g_string_truncate(text, length_before_comment(text->str));
    g_string_truncate(text, strlen(g_strchomp(text->str)));
    if (!*words)
        return;

    /* After "then", an "if" would begin an order of its own, outside the branch. */
    const char *act = past_preamble(joining->reader, words);
    g_autofree char *with_then = g_strconcat(text->str, ", then ", act, NULL);

    if (joining->import == WHOLE && !begins_with(joining->reader, act, "if|unless") &&
        import_of(joining, with_then) >= WHOLE)
        g_string_assign(text, with_then);
    else
        g_string_append_printf(text, " %s", joining->import == AWAITS_BRANCH ? act : words);
    if (joining->import != WRONG)
        joining->import = import_of(joining, text->str);
}

/*
 * A wrapped line is kept only once the order can be read with it. A line of a branch is kept even
 * if it is wrong, for by itself it would be carried out whether the condition held or not.
 */
static void join_order(struct joining *joining, const GArray *lines, guint *next)
{
    const struct typed_line *first = line_at(lines, *next - 1);
    size_t kept = joining->text->len;

    for (guint i = *next; i < MIN(lines->len, *next + MAX_JOINED); i++) {
        const struct typed_line *line = line_at(lines, i);
        bool opens_branch = joining->import == AWAITS_BRANCH && line->indent > first->indent;

        if (joining->import >= HEADING || !has_room_for(joining, line))
            break;
        if (opens_branch)
            joining->depth = line->indent;
        if (opens_branch || (i == *next && is_in_branch(joining, line))) {
            add_to_branch(joining, line);
        } else if (may_continue_order(joining, line)) {
            g_string_append_printf(joining->text, " %s", line->text);
            joining->import = import_of(joining, joining->text->str);
            if (joining->import < WHOLE)
                continue;
        } else {
            break;
        }
        kept = joining->text->len;
        *next = i + 1;
    }
    g_string_truncate(joining->text, kept);
}

struct joined join_lines(struct reader *reader, struct context context, const GArray *lines,
                         guint *next)
{
    const struct typed_line *first = line_at(lines, (*next)++);
    struct joining joining = {reader, context, g_string_new(first->text)};
    struct joined joined = {0};

    reader_load(reader, first->text);
    joined.statement = read_statement(reader, context);
    joining.import = import_as(reader, joined.statement);
    if (joining.import == UNFINISHED && is_sign_off(reader))
        joining.import = WRONG;

    join_order(&joining, lines, next);
    joined.is_cut_short = *next < lines->len && is_in_branch(&joining, line_at(lines, *next));
    if (joining.import == REMARK || joining.import == DISPUTE)
        join_talk(&joining, lines, next);

    joined.text = g_string_free(joining.text, false);
    if (!g_str_equal(joined.text, first->text)) {
        statement_free(joined.statement);
        reader_load(reader, joined.text);
        joined.statement = read_statement(reader, context);
    }
    return joined;
}
