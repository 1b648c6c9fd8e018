#include "report/page/galley.h"

#include "report/page/look.h"

enum {
    LATEST_NEWS = 16000, /* bytes of the past that are kept while there is anything else to cut */
    OUTSIZE = 30000,     /* a piece that would crowd out too many others */
};

struct piece {
    GString *markup;
    enum priority priority;
};

struct galley {
    GArray *pieces;
    size_t size, past; /* of all the pieces, and of those of the past, once they are written */
};

static void piece_clear(void *piece)
{
    g_string_free(((struct piece *)piece)->markup, true);
}

struct galley *galley_new(void)
{
    struct galley *galley = g_new0(struct galley, 1);

    galley->pieces = g_array_new(false, false, sizeof(struct piece));
    g_array_set_clear_func(galley->pieces, piece_clear);
    return galley;
}

void galley_free(struct galley *galley)
{
    g_array_unref(galley->pieces);
    g_free(galley);
}

GString *galley_add(struct galley *galley, enum priority priority)
{
    struct piece piece = {g_string_new(NULL), priority};

    g_array_append_val(galley->pieces, piece);
    return piece.markup;
}

static struct piece *piece_at(const struct galley *galley, guint index)
{
    return &g_array_index(galley->pieces, struct piece, index);
}

static void count_in(struct galley *galley, const struct piece *piece)
{
    galley->size += piece->markup->len;
    galley->past += piece->priority == PIECE_OF_THE_PAST ? piece->markup->len : 0;
}

/* Puts a notice in its place, unless `what` is NULL. */
static void leave_out(struct galley *galley, struct piece *piece, const char *what)
{
    galley->size -= piece->markup->len;
    galley->past -= piece->priority == PIECE_OF_THE_PAST ? piece->markup->len : 0;
    g_string_truncate(piece->markup, 0);
    if (!what)
        return;

    g_autofree char *notice =
        g_strconcat(what, " is too long to show here, but is in the letter's plain text.", NULL);
    look_write(piece->markup, LOOK_CAPTION, notice);
    piece->priority = PIECE_OF_THE_FRAME;
    count_in(galley, piece);
}

static void cut_the_outsize(struct galley *galley, size_t limit)
{
    for (guint i = 0; i < galley->pieces->len && galley->size > limit; i++) {
        struct piece *piece = piece_at(galley, i);
        if (piece->priority != PIECE_OF_THE_FRAME && piece->markup->len > OUTSIZE)
            leave_out(galley, piece, "This part");
    }
}

static void cut_the_past(struct galley *galley, size_t limit)
{
    const char *what = "The earlier part of the story";

    for (guint i = 0; i < galley->pieces->len && galley->size > limit; i++) {
        struct piece *piece = piece_at(galley, i);
        if (piece->priority == PIECE_OF_THE_PAST && galley->past > LATEST_NEWS)
            leave_out(galley, piece, g_steal_pointer(&what));
    }
}

static void cut_the_end(struct galley *galley, size_t limit)
{
    const char *what = "The rest";

    for (guint i = galley->pieces->len; i-- > 0 && galley->size > limit;)
        if (piece_at(galley, i)->priority != PIECE_OF_THE_FRAME)
            leave_out(galley, piece_at(galley, i), g_steal_pointer(&what));
}

char *galley_make_up(struct galley *galley, size_t limit)
{
    for (guint i = 0; i < galley->pieces->len; i++)
        count_in(galley, piece_at(galley, i));
    cut_the_outsize(galley, limit);
    cut_the_past(galley, limit);
    cut_the_end(galley, limit);

    GString *page = g_string_sized_new(galley->size);
    for (guint i = 0; i < galley->pieces->len; i++)
        g_string_append(page, piece_at(galley, i)->markup->str);
    return g_string_free(page, false);
}
