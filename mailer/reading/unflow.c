#include "mailer/reading/unflow.h"

#include <string.h>

struct flowed_line {
    size_t depth; /* of quoting */
    const char *text;
    size_t length;
};

/* There may be tens of millions of lines, for which the library's searches are too slow to start.
 */
static struct flowed_line take_line(const char **rest)
{
    struct flowed_line line = {0};
    const char *at = *rest;

    for (; *at == '>'; at++)
        line.depth++;
    line.text = at += *at == ' ';
    for (; *at && *at != '\n'; at++)
        line.length++;
    *rest = *at ? at + 1 : at;
    return line;
}

static bool opens_signature(struct flowed_line line)
{
    return line.length == strlen("-- ") && strncmp(line.text, "-- ", line.length) == 0;
}

static bool is_broken(struct flowed_line line)
{
    return line.length > 0 && line.text[line.length - 1] == ' ' && !opens_signature(line);
}

static bool can_continue(struct flowed_line line, size_t depth)
{
    return line.depth == depth && line.length > 0 && !opens_signature(line);
}

/* A line's end is written with the line that follows, so that writing never overtakes reading. */
void unflow(char *text, bool delete_space)
{
    char *out = text;
    size_t depth = 0;
    bool is_open = false;

    for (const char *rest = text; *rest;) {
        bool is_first = rest == text;
        struct flowed_line line = take_line(&rest);
        bool is_joined = is_open && can_continue(line, depth);

        depth = line.depth;
        is_open = is_broken(line);
        if (is_joined && delete_space)
            out--;
        if (!is_joined && !is_first)
            *out++ = '\n';
        if (!is_joined && depth > 0)
            *out++ = '>';
        if (line.length > 0)
            out = (char *)memmove(out, line.text, line.length) + line.length;
    }
    *out = '\0';
}
