/* What the map shows. */
#include "rules/smog/sight.h"
#include "rules/smog/words/hooks.h"

#include <string.h>

G_STATIC_ASSERT(MAX_CAST < sizeof G_CSET_A_2_Z);

/* The first letter of the name that is free, or failing that of the alphabet. */
static char free_letter(const char *name, const char *taken)
{
    g_autofree char *letters = g_strconcat(name, G_CSET_A_2_Z, NULL);
    const char *letter = letters;
    while (!g_ascii_isalpha(*letter) || strchr(taken, g_ascii_toupper(*letter)))
        letter++;
    return g_ascii_toupper(*letter);
}

char smog_letter(const struct view *view, figure_id figure)
{
    char taken[MAX_CAST + 1] = "";
    FOR_EACH_FIGURE (each, view) {
        taken[each - 1] = free_letter(smog_figure(view, each)->name, taken);
        if (each == figure)
            return taken[each - 1];
    }
    return '?';
}

static bool has_figures_to_deploy(const struct view *view)
{
    FOR_EACH_FIGURE (figure, view)
        if (smog_seat_of(view, figure) == view->viewer && !smog_is_on_board(view, figure))
            return view->round == 0 && !view->over;
    return false;
}

void smog_scene(const struct view *view, const struct record *events G_GNUC_UNUSED,
                size_t count G_GNUC_UNUSED, struct scene *scene)
{
    *scene = (struct scene){.grid = smog_grid(view)};

    FOR_EACH_FIGURE (figure, view)
        if (grid_has(scene->grid, smog_square_of(view, figure)))
            scene->tokens[scene->token_count++] =
                (struct token){smog_square_of(view, figure), smog_letter(view, figure)};

    if (!has_figures_to_deploy(view))
        return;
    scene->marked_means = "where you may deploy";
    for (square_id square = 1; square <= MAX_SQUARES; square++)
        scene->marked[square] = smog_may_deploy(view, view->viewer, square);
}
