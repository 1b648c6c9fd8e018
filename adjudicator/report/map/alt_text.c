#include "report/map/picture.h"

#include "board/table/table.h"

/* " Theirs (squares): Jack at h7, Piotr at f4." */
static void list_side(const struct scene *scene, seat_id seat, GString *out)
{
    const char *side = scene_side_name(scene, seat);
    g_string_append_printf(out, " %c%s", g_ascii_toupper(side[0]), side + 1);
    if (seat)
        g_string_append_printf(out, " (%ss)", side_shape_name(side_shape(scene->viewer, seat)));

    char joint = ':';
    for (int i = 0; i < scene->token_count; i++) {
        const struct token *token = &scene->tokens[i];
        if (token->seat != seat)
            continue;
        g_string_append_printf(out, "%c %s at %s", joint, token->name,
                               scene->table ? point_text(rounded_point(token->at)).text
                                            : square_name(square_under(token->at)));
        joint = ',';
    }
    g_string_append_c(out, '.');
}

char *scene_alt_text(const struct scene *scene)
{
    GString *out = g_string_new(NULL);
    if (scene->table)
        g_string_printf(out, "A map of %s by %s.", length_text(scene->table->width).text,
                        inches_text(scene->table->depth).text);
    else
        g_string_printf(out, "A map of %d by %d squares.", scene->grid->columns, scene->grid->rows);
    FOR_EACH_SEAT (seat, scene)
        if (scene_has_side(scene, seat))
            list_side(scene, seat, out);
    if (scene_has_side(scene, NOBODY))
        list_side(scene, NOBODY, out);
    for (int kind = 0; kind < ZONE_KINDS; kind++)
        if (scene->zones[kind].meaning)
            g_string_append_printf(out, " It marks %s.", scene->zones[kind].meaning);
    return g_string_free(out, false);
}
