#include "mailer/reading/clues.h"

#include <string.h>

/* A bounce returns one letter. What quotes more headers than this is not worth the search. */
enum { MOST_CLUES = 1000, LONGEST_QUOTED_HEADER = 2000 };

/* How much of a bounce's text is searched for them: of each part, and of all. */
enum { OPENING = 32 << 10, ALL_OPENINGS = 128 << 10 };

static const char *const own_headers[] = {
    "To", "Cc", "Delivered-To", "X-Original-To", "Envelope-To", "In-Reply-To", "Subject", NULL,
};

static const char *const returned_headers[] = {
    "Message-ID", "Reply-To", "Subject", "References", "To", NULL,
};

static void add_clue(GPtrArray *clues, const char *text)
{
    if (text && *text && clues->len < MOST_CLUES)
        g_ptr_array_add(clues, g_strdelimit(g_utf8_make_valid(text, -1), "\r\n", ' '));
}

/* A name may come more than once: each server that forwards a mail adds a Delivered-To. */
static void add_headers(GPtrArray *clues, GMimeMessage *message, const char *const *names)
{
    GMimeHeaderList *headers = g_mime_object_get_header_list(GMIME_OBJECT(message));
    int count = g_mime_header_list_get_count(headers);

    for (; *names; names++)
        for (int i = 0; i < count; i++) {
            GMimeHeader *header = g_mime_header_list_get_header_at(headers, i);

            if (g_ascii_strcasecmp(header->name, *names) == 0)
                add_clue(clues, g_mime_header_get_value(header));
        }
}

void clues_add_own(GPtrArray *clues, GMimeMessage *message)
{
    add_headers(clues, message, own_headers);

    g_auto(GStrv) references = g_strsplit_set(mime_header(message, "References"), " \t<>", -1);
    for (guint i = g_strv_length(references); i > 0; i--)
        add_clue(clues, references[i - 1]);
}

static bool is_returned_header(const char *line)
{
    for (const char *const *name = returned_headers; *name; name++)
        if (g_ascii_strncasecmp(line, *name, strlen(*name)) == 0 && line[strlen(*name)] == ':')
            return true;
    return false;
}

/* Takes the indented lines that follow as well, since the header may be folded. */
static void add_quoted_header(GPtrArray *clues, const char *line)
{
    g_autofree char *header = g_strndup(line, LONGEST_QUOTED_HEADER);
    char *end = strchrnul(header, '\n');
    while (*end && end[1] && strchr(" \t>", end[1]))
        end = strchrnul(end + 1, '\n');
    *end = '\0';

    g_autofree char *unfolded = g_mime_utils_header_unfold(strchr(header, ':') + 1);
    g_autofree char *value = g_mime_utils_header_decode_text(NULL, unfolded);
    add_clue(clues, value);
}

/* Returns how many bytes were searched. */
static size_t add_quoted_headers(GPtrArray *clues, GMimePart *part)
{
    size_t size = 0;
    g_autofree char *text = mime_text(part, OPENING, &size);
    for (const char *line = text; *line && clues->len < MOST_CLUES; line = strchrnul(line, '\n')) {
        line += strspn(line, "\n\t >|");
        if (is_returned_header(line))
            add_quoted_header(clues, line);
    }
    return size;
}

void clues_add_returned(GPtrArray *clues, GMimeMessage *bounce)
{
    g_autoptr(GPtrArray) parts = mime_all_parts(bounce);
    size_t searched = 0;
    for (guint i = 0; i < parts->len; i++) {
        GMimeObject *part = parts->pdata[i];
        if (GMIME_IS_MESSAGE_PART(part) && GMIME_MESSAGE_PART(part)->message)
            add_headers(clues, GMIME_MESSAGE_PART(part)->message, returned_headers);
        else if (GMIME_IS_PART(part) && !mime_is(part, "image", "*") && searched < ALL_OPENINGS)
            searched += add_quoted_headers(clues, GMIME_PART(part));
    }
}
