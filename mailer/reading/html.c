#include "mailer/reading/html.h"

#include "mailer/reading/html_tame.h"
#include "mailer/reading/libxml.h"
#include "mailer/reading/unready.h"

#include <string.h>

enum { MAX_DEPTH = 512, FRAME_DEPTH = 2 /* html and body */ };

/* How an element shows its text, and that of all within it. */
enum manner { HIDDEN = 1, QUOTED = 2, VERBATIM = 4, INDENTED = 8 };

struct page {
    const struct libxml *libxml;
    htmlParserCtxtPtr parser;
    GString *text;
    bool in_line;
    bool owes_space;
    bool too_deep;
    int depth;
    unsigned manners[FRAME_DEPTH + MAX_DEPTH + 1];
};

static const char *const blocks[] = {
    "address", "article",  "aside",      "caption", "center", "dd",   "details", "div", "dl",
    "dt",      "fieldset", "figcaption", "figure",  "footer", "form", "h1",      "h2",  "h3",
    "h4",      "h5",       "h6",         "header",  "hr",     "li",   "main",    "nav", "ol",
    "p",       "pre",      "section",    "summary", "table",  "tr",   "ul",      NULL,
};

static const char *const unseen[] = {"template", "title", "xml", NULL};

/*
 * Gmail's gmail_quote is not here, nor its like: answers between the quotes stand inside it, and
 * the quotes themselves are blockquotes.
 */
static const struct {
    const char *attribute, *part;
    enum manner manner;
} signs[] = {
    {"class", "yahoo_quoted", QUOTED},
    {"class", "moz-forward-container", QUOTED},
    {"id", "olk_src_body_section", QUOTED},
    {"id", "aolmsgpart", QUOTED},
    {"name", "quote", QUOTED},
    {"class", "gmail_signature", HIDDEN},
    {"class", "moz-signature", HIDDEN},
    {"class", "protonmail_signature_block", HIDDEN},
    {"id", "ms-outlook-mobile-signature", HIDDEN},
    {"id", "composer_signature", HIDDEN},
    {"style", "display:none", HIDDEN},
    {"style", "white-space:pre", VERBATIM},
};

static bool has(const xmlChar **attributes, const char *name, const char *part)
{
    for (; attributes && attributes[0]; attributes += 2)
        if (g_str_equal(attributes[0], name))
            return strstr(attributes[1] ? (const char *)attributes[1] : "", part) != NULL;
    return false;
}

static unsigned manner_of(const char *element, const xmlChar **attributes)
{
    unsigned manner = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++)
        if (has(attributes, signs[i].attribute, signs[i].part))
            manner |= signs[i].manner;

    if (g_strv_contains(unseen, element))
        return HIDDEN;
    if (g_str_equal(element, "pre"))
        return manner | VERBATIM;
    if (!has(attributes, BLOCKQUOTE, ""))
        return manner;

    /* This is what the "indent" button of a web client makes. */
    bool indents = has(attributes, "style", "40px;border:none");
    return manner | (indents ? INDENTED : QUOTED);
}

static unsigned manner_now(const struct page *page)
{
    return page->manners[page->depth];
}

static void begin_line(struct page *page)
{
    if (manner_now(page) & QUOTED)
        g_string_append(page->text, "> ");
    if (manner_now(page) & INDENTED)
        g_string_append(page->text, "  ");
    page->in_line = true;
    page->owes_space = false;
}

static void break_line(struct page *page)
{
    g_string_append_c(page->text, '\n');
    page->in_line = false;
}

/* At the start and the end of an element, whose manner is the present one. */
static void pass_edge(struct page *page, const char *element)
{
    if (manner_now(page) & HIDDEN)
        return;

    bool bounds_quote = (manner_now(page) ^ page->manners[page->depth - 1]) & QUOTED;
    if (page->in_line && (bounds_quote || g_strv_contains(blocks, element)))
        break_line(page);
    if (g_str_equal(element, "td") || g_str_equal(element, "th"))
        page->owes_space = true;
}

static void on_start(void *data, const xmlChar *name, const xmlChar **attributes)
{
    struct page *page = data;
    const char *element = (const char *)name;
    if (page->depth == FRAME_DEPTH + MAX_DEPTH) {
        page->too_deep = true;
        page->libxml->xmlStopParser(page->parser);
        return;
    }

    unsigned manner = manner_now(page) | manner_of(element, attributes);
    page->manners[++page->depth] = manner;
    pass_edge(page, element);
    if (g_str_equal(element, "br") && !(manner & HIDDEN))
        break_line(page);
}

static void on_end(void *data, const xmlChar *name)
{
    struct page *page = data;
    if (page->depth > 0) {
        pass_edge(page, (const char *)name);
        page->depth--;
    }
}

static void show_byte(struct page *page, char byte)
{
    if (!page->in_line)
        begin_line(page);
    if (page->owes_space)
        g_string_append_c(page->text, ' ');
    g_string_append_c(page->text, byte);
    page->owes_space = false;
}

static void on_text(void *data, const xmlChar *text, int length)
{
    struct page *page = data;
    if (manner_now(page) & HIDDEN)
        return;

    for (int i = 0; i < length; i++) {
        if (g_ascii_isspace(text[i]) && !(manner_now(page) & VERBATIM))
            page->owes_space = true;
        else if (text[i] == '\n')
            break_line(page);
        else
            show_byte(page, (char)text[i]);
    }
}

static bool parse(struct page *page, const GString *html, GError **error)
{
    const struct libxml *libxml = page->libxml;
    htmlSAXHandler handler = {
        .startElement = on_start,
        .endElement = on_end,
        .characters = on_text,
        .ignorableWhitespace = on_text,
    };
    page->parser =
        libxml->htmlCreatePushParserCtxt(&handler, page, NULL, 0, NULL, XML_CHAR_ENCODING_UTF8);
    if (!page->parser)
        return FAIL_FOR_NOW(error, "cannot read HTML: libxml2 has no memory");

    libxml->htmlCtxtUseOptions(page->parser, HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC |
                                                 HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                                                 XML_PARSE_HUGE);
    libxml->htmlParseChunk(page->parser, html->str, (int)html->len, TRUE);
    libxml->htmlFreeParserCtxt(page->parser);
    return !page->too_deep ||
           FAIL(error, "the mail's HTML is nested past the depth limit of %d", MAX_DEPTH);
}

char *html_to_text(const char *html, GError **error)
{
    const struct libxml *libxml = libxml_load(error);
    g_autoptr(GString) tame = libxml ? html_tame(libxml, html, error) : NULL;
    if (!tame)
        return NULL;

    g_autoptr(GString) text = g_string_new(NULL);
    struct page page = {libxml, .text = text};
    return parse(&page, tame, error) ? g_utf8_make_valid(text->str, -1) : NULL;
}
