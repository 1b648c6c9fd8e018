#include "mailer/extent.h"

#include "mailer/incoming.h"
#include "mailer/mime.h"

#include <string.h>

enum { MAX_PARTS = 1000, MAX_DEPTH = 32, MAX_HEADER = 16 << 10, MAX_ALL_HEADERS = 1 << 20 };

struct span {
    const char *start, *end;
};

/* A multipart that has been declared. */
struct container {
    int depth;
    bool is_digest; /* its parts are mails, without saying so */
};

/*
 * The survey must find headers wherever GMime would, however broken the mail. So it heeds every
 * Content-Type of a part, and never forgets a boundary.
 */
struct survey {
    struct span rest;
    GHashTable *containers; /* by boundary */
    int parts, depth;
    size_t header_bytes;
    bool in_headers;
    bool holds_mail; /* more headers follow the present ones */
};

static size_t size_of(struct span span)
{
    return (size_t)(span.end - span.start);
}

static struct span span_of(GBytes *bytes)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    const char *start = data ? data : "";
    return (struct span){start, start + size};
}

static struct span take_line(struct span *rest)
{
    const char *newline = memchr(rest->start, '\n', size_of(*rest));
    struct span line = {rest->start, newline ? newline + 1 : rest->end};
    rest->start = line.end;
    return line;
}

static bool begins(struct span span, const char *prefix)
{
    return size_of(span) >= strlen(prefix) &&
           g_ascii_strncasecmp(span.start, prefix, strlen(prefix)) == 0;
}

static bool is_empty(struct span line)
{
    return begins(line, "\n") || begins(line, "\r\n");
}

/* Adds to a header's first line those that continue it. Returns its size without the line ends. */
static size_t take_folds(struct span *header, struct span *rest)
{
    while (begins(*rest, " ") || begins(*rest, "\t"))
        header->end = take_line(rest).end;

    size_t size = 0;
    for (const char *at = header->start; at < header->end; at++)
        size += *at != '\n' && !begins((struct span){at, header->end}, "\r\n");
    return size;
}

static const struct container *container_at(const struct survey *survey, struct span line)
{
    if (!begins(line, "--"))
        return NULL;

    g_autofree char *boundary = g_strndup(line.start + 2, size_of(line) - 2);
    return g_hash_table_lookup(survey->containers, g_strchomp(boundary));
}

static bool enter_part(struct survey *survey, int depth, GError **error)
{
    survey->in_headers = true;
    survey->depth = depth;
    if (depth > MAX_DEPTH)
        return FAIL(error, "the mail's MIME parts are nested past the depth limit of %d",
                    MAX_DEPTH);
    if (++survey->parts > MAX_PARTS)
        return FAIL(error, "the mail has more MIME parts than the limit of 1,000");
    return true;
}

static void note_content_type(struct survey *survey, struct span header)
{
    g_autofree char *text = g_strndup(header.start, size_of(header));
    const char *colon = strchr(text, ':');
    if (!colon)
        return;

    g_autofree char *value = g_mime_utils_header_unfold(colon + 1);
    g_autoptr(GMimeContentType) type = g_mime_content_type_parse(NULL, value);
    survey->holds_mail |= g_mime_content_type_is_type(type, "message", "*");

    const char *boundary = g_mime_content_type_get_parameter(type, "boundary");
    if (!boundary)
        return;

    struct container container = {survey->depth, g_mime_content_type_is_type(type, "*", "digest")};
    g_hash_table_insert(survey->containers, g_strchomp(g_strdup(boundary)),
                        g_memdup2(&container, sizeof container));
}

static bool survey_header(struct survey *survey, struct span header, GError **error)
{
    if (take_folds(&header, &survey->rest) > MAX_HEADER)
        return FAIL(error, "a header of the mail is longer than the limit of 16 KiB");

    survey->header_bytes += size_of(header);
    if (survey->header_bytes > MAX_ALL_HEADERS)
        return FAIL(error, "the mail's headers together are longer than the limit of 1 MiB");

    if (begins(header, "Content-Type"))
        note_content_type(survey, header);
    return true;
}

static bool end_headers(struct survey *survey, GError **error)
{
    bool holds_mail = survey->holds_mail;
    survey->holds_mail = false;
    survey->in_headers = false;
    return !holds_mail || enter_part(survey, survey->depth + 1, error);
}

static bool survey_line(struct survey *survey, GError **error)
{
    struct span line = take_line(&survey->rest);
    const struct container *container = container_at(survey, line);
    if (container) {
        survey->holds_mail |= container->is_digest;
        return enter_part(survey, container->depth + 1, error);
    }
    if (!survey->in_headers)
        return true;
    return is_empty(line) ? end_headers(survey, error) : survey_header(survey, line, error);
}

bool extent_check(GBytes *raw, GError **error)
{
    if (g_bytes_get_size(raw) > MAX_MAIL_SIZE)
        return FAIL(error, "the mail is larger than the limit of 64 MiB");

    g_autoptr(GHashTable) containers =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    struct survey survey = {.rest = span_of(raw), .containers = containers, .in_headers = true};
    while (size_of(survey.rest) > 0)
        if (!survey_line(&survey, error))
            return false;
    return true;
}

GBytes *extent_safe_headers(GBytes *raw)
{
    GString *safe = g_string_new(NULL);
    struct span rest = span_of(raw);
    while (size_of(rest) > 0 && !is_empty(rest) && safe->len < MAX_ALL_HEADERS) {
        struct span header = take_line(&rest);
        if (take_folds(&header, &rest) <= MAX_HEADER)
            g_string_append_len(safe, header.start, (gssize)size_of(header));
    }
    return g_string_free_to_bytes(g_string_append_c(safe, '\n'));
}
