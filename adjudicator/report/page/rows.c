#include "report/page/rows.h"

#include "board/scene.h"
#include "report/page/prose.h"

enum { MOST_PIPS = 12, CARDS_ABREAST = 3 };

static enum look look_of_side(int viewer, seat_id side)
{
    return (enum look)(LOOK_SIDE + (side ? side_shape(viewer, side) : SIDE_CIRCLE));
}

static void write_sign(GString *out, int viewer, seat_id side)
{
    look_open_with(out, LOOK_SIGN, "width=\"21\"");
    if (side)
        look_write(out, look_of_side(viewer, side), side_shape_sign(side_shape(viewer, side)));
    look_close(out, LOOK_SIGN);
}

/* Pips are drawn with borders, which take the colour of the text and need no font. */
static void write_pips(GString *out, struct gauge gauge)
{
    int pips = MIN(gauge.most, MOST_PIPS);

    g_string_append(out, "<table role=\"presentation\" cellspacing=\"2\" cellpadding=\"0\" "
                         "style=\"margin:0 -2px 0 auto;color:inherit\"><tr>");
    for (int i = 0; i < pips; i++)
        g_string_append(out, (gint64)i * gauge.most < (gint64)gauge.value * pips
                                 ? "<td style=\"border:solid;border-width:5px 3px\"></td>"
                                 : "<td style=\"border:1px solid;padding:4px 2px\"></td>");
    g_string_append(out, "</tr></table>");
}

static void write_gauge(GString *out, const struct row *row, int viewer)
{
    g_autofree char *value = g_strdup_printf("%d", row->gauge.value);

    look_write(out, LOOK_STRONG, value);
    g_string_append_printf(out, " of %d", row->gauge.most);
    look_open(out, look_of_side(viewer, row->side));
    write_pips(out, row->gauge);
    look_close(out, look_of_side(viewer, row->side));
}

static void write_margin(GString *out, const struct row *row, int viewer)
{
    look_open_with(out, LOOK_ROW_NOTE, "align=\"right\"");
    if (row->gauge.name)
        write_gauge(out, row, viewer);
    if (row->note && row->telling)
        look_write(out, LOOK_ALARM, row->note);
    else if (row->note)
        append_escaped(out, row->note, -1);
    look_close(out, LOOK_ROW_NOTE);
}

static void write_number(GString *out, int number)
{
    look_open_with(out, LOOK_NUMBER, "width=\"22\"");
    if (number > 0)
        g_string_append_printf(out, "%d", number);
    look_close(out, LOOK_NUMBER);
}

/* These run on beneath whatever is in the margin. */
static void write_details(GString *out, const struct block *block, size_t start, bool numbered)
{
    g_string_append(out, numbered ? "<tr><td></td><td></td>" : "<tr><td></td>");
    look_open_with(out, LOOK_DETAILS, "colspan=\"2\"");
    while (start < block->text->len) {
        start = append_stressed_line(out, block, start);
        g_string_append(out, start < block->text->len ? "<br>" : "");
    }
    look_close(out, LOOK_DETAILS);
    g_string_append(out, "</tr>");
}

static void write_row(GString *out, const struct block *block, int viewer, bool numbered)
{
    bool has_margin = block->row.note || block->row.gauge.name;

    g_string_append(out, "\n<tr valign=\"top\">");
    if (numbered)
        write_number(out, block->row.number);
    write_sign(out, viewer, block->row.side);
    look_open_with(out, LOOK_ROW, has_margin ? "" : "colspan=\"2\"");
    size_t details = append_stressed_line(out, block, 0);
    look_close(out, LOOK_ROW);
    if (has_margin)
        write_margin(out, &block->row, viewer);
    g_string_append(out, "</tr>");
    if (details < block->text->len)
        write_details(out, block, details, numbered);
}

static void write_rows(GString *out, const struct block *blocks, guint count, int viewer)
{
    bool numbered = false;

    for (guint i = 0; i < count; i++)
        numbered |= blocks[i].row.number > 0;
    for (guint i = 0; i < count; i++)
        write_row(out, &blocks[i], viewer, numbered);
}

void write_steps(GString *out, const struct block *blocks, guint count, int viewer)
{
    look_open_with(out, LOOK_PANEL, LAYOUT);
    write_rows(out, blocks, count, viewer);
    look_close(out, LOOK_PANEL);
}

void write_entries(GString *out, const struct block *blocks, guint count, int viewer)
{
    g_string_append(out, "<table " LAYOUT " style=\"margin-bottom:8px\">");
    write_rows(out, blocks, count, viewer);
    g_string_append(out, "</table>");
}

static void write_card(GString *out, const struct block *card)
{
    look_open(out, LOOK_CARD);
    look_open(out, LOOK_DECK);
    append_escaped(out, card->row.note, -1);
    if (card->row.number > 1)
        g_string_append_printf(out, " ×%d", card->row.number);
    look_close(out, LOOK_DECK);

    for (size_t start = 0; start < card->text->len;) {
        enum look half = start == 0 ? LOOK_UPPER_HALF : LOOK_LOWER_HALF;

        look_open(out, half);
        start = append_stressed_line(out, card, start);
        look_close(out, half);
    }
    look_close(out, LOOK_CARD);
}

void write_cards(GString *out, const struct block *blocks, guint count)
{
    for (guint first = 0; first < count; first += CARDS_ABREAST) {
        g_string_append(out, "<table " LAYOUT " style=\"margin:8px 0;table-layout:fixed\">"
                             "<tr valign=\"top\">");
        for (guint i = first; i < first + CARDS_ABREAST; i++) {
            if (i > first)
                g_string_append(out, "<td width=\"6\"></td>");
            if (i < count)
                write_card(out, &blocks[i]);
            else
                g_string_append(out, "<td></td>");
        }
        g_string_append(out, "</tr></table>\n");
    }
}
