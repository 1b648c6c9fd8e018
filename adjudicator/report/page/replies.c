#include "report/page/replies.h"

#include "report/page/look.h"
#include "report/text.h"

#include <string.h>

enum { BUTTON_COLUMNS = 56 };

static GStrv lines_of(const char *orders)
{
    g_autofree char *chomped = g_strchomp(g_strdup(orders));

    return g_strsplit(chomped, "\n", -1);
}

static void open_link(GString *out, enum look look, const char *orders, const char *mailto)
{
    g_auto(GStrv) lines = lines_of(orders);
    g_autoptr(GString) href = g_string_new("href=\"");

    append_escaped(href, mailto, -1);
    g_string_append(href, "&amp;body=");
    for (char **line = lines; *line; line++) {
        g_autofree char *clean = without_controls(*line, -1);

        g_string_append_uri_escaped(href, clean, NULL, false);
        g_string_append(href, "%0D%0A");
    }
    look_open_with(out, look, g_string_append_c(href, '"')->str);
}

static void write_orders(GString *out, const char *orders)
{
    g_auto(GStrv) lines = lines_of(orders);

    for (char **line = lines; *line; line++)
        look_write(out, LOOK_ORDER, *line);
}

bool fits_on_button(const char *orders)
{
    g_auto(GStrv) lines = lines_of(orders);

    return g_strv_length(lines) == 1 && strlen(lines[0]) <= BUTTON_COLUMNS;
}

void write_button(GString *out, const char *orders, const char *mailto)
{
    g_string_append(out, "<table " LAYOUT " style=\"margin:10px 0 6px\"><tr>");
    look_open(out, LOOK_BUTTON);
    open_link(out, LOOK_BUTTON_LINK, orders, mailto);
    if (fits_on_button(orders)) {
        g_string_append(out, "Reply&nbsp; ");
        look_write(out, LOOK_BUTTON_ORDER, orders);
    } else {
        g_string_append(out, "<b>Reply with the orders below</b>");
    }
    look_close(out, LOOK_BUTTON_LINK);
    look_close(out, LOOK_BUTTON);
    g_string_append(out, "</tr></table>");
}

void write_box(GString *out, const char *orders, const char *mailto)
{
    look_open(out, LOOK_BOX);
    if (mailto)
        open_link(out, LOOK_BOX_LINK, orders, mailto);
    write_orders(out, orders);
    if (mailto)
        look_close(out, LOOK_BOX_LINK);
    look_close(out, LOOK_BOX);
}

void write_choices(GString *out, const char *orders, const char *mailto)
{
    g_auto(GStrv) lines = lines_of(orders);

    for (char **line = lines; *line; line++)
        write_box(out, *line, mailto);
}

void write_listing(GString *out, const char *orders)
{
    look_open(out, LOOK_MARGIN);
    write_orders(out, orders);
    look_close(out, LOOK_MARGIN);
}
