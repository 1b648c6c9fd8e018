#include "board/scene.h"

#include "board/table/table.h"

G_STATIC_ASSERT((int)MAX_PIECES <= (int)MAX_DOORS);

struct point centre_of(square_id square)
{
    return (struct point){column_of(square) * PACE + PACE / 2, row_of(square) * PACE + PACE / 2};
}

square_id square_under(struct point point)
{
    return square_at(point.x / PACE, point.y / PACE);
}

struct point step_toward(enum direction direction)
{
    static const struct point steps[] = {
        [NORTH] = {0, -PACE},         [EAST] = {PACE, 0},
        [SOUTH] = {0, PACE},          [WEST] = {-PACE, 0},
        [NORTH_EAST] = {PACE, -PACE}, [SOUTH_EAST] = {PACE, PACE},
        [SOUTH_WEST] = {-PACE, PACE}, [NORTH_WEST] = {-PACE, -PACE},
    };
    return steps[direction];
}

enum side_shape side_shape(int viewer, seat_id seat)
{
    if (seat == NOBODY)
        return SIDE_SHIELD;
    if (seat == viewer)
        return SIDE_CIRCLE;
    return (enum side_shape)(seat < viewer ? seat : seat - 1);
}

const char *side_shape_name(enum side_shape shape)
{
    static const char *const names[MAX_SEATS] = {"circle", "square", "diamond", "triangle"};
    return names[shape];
}

const char *side_shape_sign(enum side_shape shape)
{
    static const char *const signs[MAX_SEATS] = {"●", "■", "◆", "▲"};
    return signs[shape];
}

struct point facing_on(degrees heading)
{
    return point_on_bearing((struct point){0}, 180 - heading, PACE);
}

const char *guise_name(enum guise guise)
{
    static const char *const names[GUISES] = {
        [LURKING] = "hidden", [UNKNOWN] = "unknown", [REMEMBERED] = "last seen"};
    return names[guise];
}

const char *door_name(enum door_state state)
{
    static const char *const names[DOOR_STATES] = {"shut door", "open door", "locked door"};
    return names[state];
}

struct monogram monogram_of(char letter, int number)
{
    return (struct monogram){{letter, (char)(number ? '0' + number : '\0')}};
}

enum door_state door_state_of(const struct scene *scene, const struct piece *door)
{
    return scene->doors[door - scene->table->terrain];
}

bool is_landmark(const struct scene *scene, const struct piece *piece)
{
    return *piece->name && !(scene->gone >> (piece - scene->table->terrain) & 1);
}

enum side_shape token_shape(const struct scene *scene, const struct token *token)
{
    return token->harmless ? SIDE_HEXAGON : side_shape(scene->viewer, token->seat);
}

const char *scene_side_name(const struct scene *scene, seat_id seat)
{
    static const char *const seats[MAX_SEATS] = {"seat 1", "seat 2", "seat 3", "seat 4"};
    if (seat == NOBODY)
        return "others";
    if (seat == scene->viewer)
        return "yours";
    return scene->viewer > THE_PUBLIC && scene->seat_count == 2 ? "theirs" : seats[seat - 1];
}

bool scene_has_side(const struct scene *scene, seat_id seat)
{
    for (int i = 0; i < scene->token_count; i++)
        if (scene->tokens[i].seat == seat)
            return true;
    return false;
}
