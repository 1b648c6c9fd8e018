#include "orders/lines.h"

#include "idioms/failure.h"
#include "orders/orders.h"

#include <string.h>

enum { TAB_WIDTH = 4, LINE_SEPARATOR = 0x2028 };

static void typed_line_clear(void *line)
{
    g_free(((struct typed_line *)line)->text);
}

static bool is_blank(gunichar letter)
{
    return g_unichar_isspace(letter) || g_unichar_iscntrl(letter);
}

/* Marks that turn the direction of text could make a remark pass for the umpire's own words. */
static bool is_unwanted(gunichar letter)
{
    return letter == 0xFEFF || letter == 0x200B || (letter >= 0x202A && letter <= 0x202E) ||
           (letter >= 0x2066 && letter <= 0x2069);
}

static struct typed_line tidy(const char *from, const char *to, int number)
{
    struct typed_line line = {.number = number};
    GString *text = g_string_new(NULL);

    for (const char *at = from; at < to; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);

        if (text->len == 0 && is_blank(letter))
            line.indent += letter == '\t' ? TAB_WIDTH : 1;
        else if (!is_unwanted(letter))
            g_string_append_unichar(text, is_blank(letter) ? ' ' : letter);
    }
    line.text = g_strchomp(g_string_free(text, false));
    return line;
}

static const char *end_of_line(const char *at, const char *end)
{
    while (at < end && *at != '\n' && *at != '\r' && g_utf8_get_char(at) != LINE_SEPARATOR)
        at = g_utf8_next_char(at);
    return at;
}

static const char *past_line_break(const char *at, const char *end)
{
    if (end - at >= 2 && memcmp(at, "\r\n", 2) == 0)
        return at + 2;
    return at < end ? g_utf8_next_char(at) : end;
}

static bool check_text(const char *text, size_t size, GError **error)
{
    const char *bad = NULL;
    int line = 1;

    if (size > MAX_TYPED_SIZE)
        return FAIL(error, "The orders are longer than the limit of %d KiB.", MAX_TYPED_SIZE >> 10);
    if (g_utf8_validate_len(text, size, &bad))
        return true;
    for (const char *at = text; at < bad; at++)
        line += *at == '\n';
    return FAIL(error, "Line %d is not UTF-8 text. Save the orders as plain text in UTF-8.", line);
}

GArray *split_into_lines(const char *text, size_t size, GError **error)
{
    g_autoptr(GArray) lines = g_array_new(false, false, sizeof(struct typed_line));
    bool gap = false;
    int number = 1;

    g_array_set_clear_func(lines, typed_line_clear);
    if (!check_text(text, size, error))
        return NULL;

    for (const char *at = text, *end = text + size; at < end; number++) {
        const char *stop = end_of_line(at, end);

        if (stop - at > MAX_LINE_SIZE) {
            FAIL(error, "Line %d is longer than the limit of %d KiB.", number, MAX_LINE_SIZE >> 10);
            return NULL;
        }
        if (stop - at == 3 && memcmp(at, "-- ", 3) == 0)
            break;

        struct typed_line line = tidy(at, stop, number);
        line.after_gap = gap;
        gap = *line.text == '\0' || *line.text == '>';
        if (gap)
            typed_line_clear(&line);
        else
            g_array_append_val(lines, line);
        at = past_line_break(stop, end);
    }
    return g_steal_pointer(&lines);
}
