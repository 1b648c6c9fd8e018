#include "report/map/elbow_room.h"

#include "board/table/table.h"

enum { MOST_PASSES = 40 };

/* How far it reaches as it is drawn, in the scene's measure. */
static int reach_of(const struct sheet *sheet, const struct token *token)
{
    int radius = sheet_radius(sheet, token);
    if (radius == sheet_length(sheet, token->radius))
        return token->radius;
    return (radius + 1) * PACE / sheet->pace;
}

static bool part(const struct sheet *sheet, struct token *one, struct token *other)
{
    int overlap =
        reach_of(sheet, one) + reach_of(sheet, other) - distance_between(one->at, other->at);
    if (overlap <= 0)
        return false;

    one->at = point_toward(one->at, other->at, -(overlap / 2 + 1));
    other->at = point_toward(other->at, one->at, -(overlap / 2 + 1));
    return true;
}

static bool part_all(const struct sheet *sheet, struct scene *scene)
{
    bool parted = false;
    for (int i = 0; i < scene->token_count; i++)
        for (int other = 0; other < i; other++)
            parted |= part(sheet, &scene->tokens[i], &scene->tokens[other]);
    for (int i = 0; i < scene->token_count; i++)
        scene->tokens[i].at = core_nearest(table_outline(scene->table), scene->tokens[i].at);
    return parted;
}

static void follow(struct point *end, const struct scene *scene, const struct point *stood)
{
    for (int i = 0; i < scene->token_count; i++)
        if (same_point(*end, stood[i])) {
            *end = scene->tokens[i].at;
            return;
        }
}

void give_elbow_room(struct scene *scene, const struct sheet *sheet)
{
    struct point stood[MAX_FIGURES] = {0};
    for (int i = 0; i < scene->token_count; i++)
        stood[i] = scene->tokens[i].at;

    for (int pass = 0; pass < MOST_PASSES && part_all(sheet, scene); pass++)
        continue;
    for (struct trace *trace = scene->traces; trace < scene->traces + scene->trace_count; trace++)
        for (int i = 0; i < trace->point_count; i++)
            follow(&trace->points[i], scene, stood);
}
