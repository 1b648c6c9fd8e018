/* What the map shows. */
#include "rules/smog/berths.h"
#include "rules/smog/victory.h"
#include "rules/smog/words/hooks.h"
#include "rules/smog/words/scene_traces.h"

#include <string.h>

G_STATIC_ASSERT(MAX_CAST < sizeof G_CSET_A_2_Z);
G_STATIC_ASSERT((int)MAX_LANDMARKS <= (int)MAX_PLACES);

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

static void mark_deployment(const struct view *view, struct scene *scene)
{
    if (!has_figures_to_deploy(view))
        return;

    struct zone *start = &scene->zones[ZONE_START];
    start->meaning = "where you may deploy";
    for (square_id square = 1; square <= MAX_SQUARES; square++)
        start->has[square] = smog_may_deploy(view, view->viewer, square);
}

/* The viewer's own way out or, if it has none, those of its rivals. */
static void mark_escape(const struct view *view, struct scene *scene)
{
    struct zone *goal = &scene->zones[ZONE_GOAL];
    bool is_own = view->viewer > THE_PUBLIC && smog_escape_border(view, view->viewer);

    FOR_EACH_SEAT (seat, view) {
        if (!smog_escape_border(view, seat) || (is_own && seat != view->viewer))
            continue;
        goal->meaning = is_own ? "your way out" : "their way out";
        for (square_id square = 1; square <= MAX_SQUARES; square++)
            goal->has[square] |=
                grid_has(scene->grid, square) && smog_is_escape(view, seat, square);
    }
    if (goal->meaning && view->viewer <= THE_PUBLIC)
        goal->meaning = "the way out";
}

static struct place place_of(const struct landmark *landmark)
{
    struct point first = centre_of(landmark->north_west), last = centre_of(landmark->south_east);
    return (struct place){
        .name = landmark->name,
        .north_west = {first.x - PACE / 2, first.y - PACE / 2},
        .south_east = {last.x + PACE / 2, last.y + PACE / 2},
        .indoors = landmark->indoors,
    };
}

/* Between activations, it is the figure that the viewer is asked about. */
static figure_id actor(const struct view *view)
{
    figure_id active = smog_state(view)->active.figure;
    if (view->over)
        return NOBODY;
    return active ? active : view->asked.figure;
}

static struct token token_of(const struct view *view, figure_id id)
{
    const struct figure *figure = smog_figure(view, id);
    return (struct token){
        .at = centre_of(figure->square),
        .letter = smog_letter(view, id),
        .name = figure->name,
        .seat = figure->seat,
        .life = figure->life,
        .facing = step_toward(figure->facing),
        .acting = id == actor(view),
    };
}

void smog_scene(const struct view *view, const struct record *events, size_t count,
                struct scene *scene)
{
    const struct map *map = smog_map(view);
    *scene = (struct scene){
        .viewer = view->viewer,
        .seat_count = view->seat_count,
        .grid = smog_grid(view),
    };

    mark_deployment(view, scene);
    mark_escape(view, scene);
    for (int i = 0; i < map->landmark_count; i++)
        scene->places[scene->place_count++] = place_of(&map->landmarks[i]);
    FOR_EACH_FIGURE (figure, view)
        if (smog_is_on_board(view, figure))
            scene->tokens[scene->token_count++] = token_of(view, figure);
    smog_add_traces(view, events, count, scene);
}
