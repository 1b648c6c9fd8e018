#include "mailer/typed.h"

#include "mailer/attribution.h"
#include "mailer/footer.h"
#include "mailer/header_block.h"
#include "mailer/recital.h"

#include <string.h>

/* What a client writes above a quote. */
struct preamble {
    size_t first, end;
    bool is_header_block;
};

/* Begins at the count of lines if there is none. */
static struct preamble next_preamble(const struct draft *draft, size_t line)
{
    for (; line < draft->count; line++) {
        if (!draft_is(draft, line, LINE_TYPED))
            continue;

        size_t end = header_block_end(draft, line);
        if (end > line)
            return (struct preamble){line, end, true};

        end = attribution_end(draft, line);
        if (end > line)
            return (struct preamble){line, end, false};
    }
    return (struct preamble){line, line, false};
}

static void strike_dividers_above(struct draft *draft, size_t line)
{
    while (line-- > 0) {
        if (draft_is(draft, line, LINE_TYPED) && is_divider(draft->lines[line]))
            draft_strike(draft, line, line + 1);
        else if (!draft_is(draft, line, LINE_BLANK))
            return;
    }
}

/* Whether the quote under a preamble can be told from any answers that stand below or within it. */
static bool has_known_quote(const struct draft *draft, struct preamble preamble, size_t end)
{
    size_t first = draft_skip_blanks(draft, preamble.end);
    if (draft_is(draft, first, LINE_MARKED) || draft_is(draft, first, LINE_RECITED))
        return true;

    /* Some people type between the attribution and its quote. */
    return !preamble.is_header_block && first < end &&
           memchr(draft->voices + first, LINE_MARKED, end - first);
}

static void strike_preambles(struct draft *draft)
{
    struct preamble preamble = next_preamble(draft, 0);
    while (preamble.first < draft->count) {
        struct preamble next = next_preamble(draft, preamble.end);
        bool is_doubled = next.first == draft_skip_blanks(draft, preamble.end);
        bool is_known = is_doubled || has_known_quote(draft, preamble, next.first);

        strike_dividers_above(draft, preamble.first);
        draft_strike(draft, preamble.first, is_known ? preamble.end : draft->count);
        if (!is_known)
            return;
        preamble = next;
    }
}

static void append_typed(GString *typed, const char *text, const struct concordance *letters)
{
    OWNED(draft) draft = draft_new(text);
    if (letters)
        mark_recitals(draft, letters);
    strike_preambles(draft);
    strike_footers(draft);
    draft_append_typed(draft, typed);
}

static bool mentions_any(const char *text, const char *const *words)
{
    for (; *words; words++)
        if (strcasestr(text, *words))
            return true;
    return false;
}

/* Some clients send our own attachments back. A letter names each text file that it has. */
static bool is_ours(const struct text_file *file, const GPtrArray *sent)
{
    for (guint i = 0; sent && i < sent->len; i++)
        if (strchr(file->name, '.') && strstr(sent->pdata[i], file->name))
            return true;
    return false;
}

/* A file may be anything at all, so it is read only if something points to it. */
static void append_files(GString *typed, const GArray *files, const GPtrArray *sent,
                         const struct concordance *letters)
{
    static const char *const pointers[] = {"attach", "enclos", "file", ".txt", NULL};
    static const char *const telling_names[] = {"order", "turn", "move", "plan", NULL};

    bool is_pointed_to = typed->len == 0 || mentions_any(typed->str, pointers);
    for (guint i = 0; i < files->len; i++) {
        const struct text_file *file = &g_array_index(files, struct text_file, i);
        if ((is_pointed_to || mentions_any(file->name, telling_names)) && !is_ours(file, sent))
            append_typed(typed, file->text, letters);
    }
}

char *typed_text(const struct body *body, const GPtrArray *sent)
{
    OWNED(concordance) letters = sent ? concordance_new(sent) : NULL;
    GString *typed = g_string_new(NULL);
    append_typed(typed, body->text->str, letters);
    if (body->text_files->len > 0)
        append_files(typed, body->text_files, sent, letters);
    return g_string_free(typed, FALSE);
}
