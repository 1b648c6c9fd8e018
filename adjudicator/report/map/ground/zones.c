#include "report/map/ground/zones.h"

enum { CHEQUERS = 4, KEY_SIDE = 28 };

static void draw_start(cairo_t *pen, struct box square)
{
    struct box inner = box_grown(square, -square.width / 10 - 1);
    dip_thinly(pen, GREEN, 0.2);
    fill_box(pen, inner);
    dip_thinly(pen, GREEN, 0.75);
    cairo_set_line_width(pen, 2);
    path_box(pen, inner);
    cairo_stroke(pen);
}

static void draw_goal(cairo_t *pen, struct box square)
{
    int side = square.width;
    dip_thinly(pen, GOLD, 0.4);
    for (int row = 0; row < CHEQUERS; row++)
        for (int column = row % 2; column < CHEQUERS; column += 2) {
            int x = column * side / CHEQUERS, y = row * side / CHEQUERS;
            fill_box(pen,
                     (struct box){square.x + x, square.y + y, (column + 1) * side / CHEQUERS - x,
                                  (row + 1) * side / CHEQUERS - y});
        }
}

static void (*const painters[ZONE_KINDS])(cairo_t *, struct box) = {
    [ZONE_START] = draw_start,
    [ZONE_GOAL] = draw_goal,
};

static struct box box_of(const struct sheet *sheet, square_id square)
{
    return box_around(sheet_point(sheet, centre_of(square)), sheet->pace, sheet->pace);
}

void draw_zones(cairo_t *pen, const struct sheet *sheet, const struct scene *scene)
{
    for (int kind = 0; kind < ZONE_KINDS; kind++)
        for (square_id square = 1; square <= MAX_SQUARES; square++)
            if (scene->zones[kind].has[square])
                painters[kind](pen, box_of(sheet, square));
}

void zones_clutter(const struct sheet *sheet, const struct scene *scene, struct clutter *clutter)
{
    for (int kind = 0; kind < ZONE_KINDS; kind++)
        for (square_id square = 1; square <= MAX_SQUARES; square++)
            if (scene->zones[kind].has[square])
                clutter_add(clutter, box_of(sheet, square), SOME_PITY);
}

static void paint_sign(cairo_t *pen, const struct fonts *fonts G_GNUC_UNUSED,
                       const struct key_entry *entry, struct box box)
{
    painters[entry->variety](pen, box_around(box_centre(box), KEY_SIDE, KEY_SIDE));
}

void zones_key(const struct scene *scene, struct key *key)
{
    for (int kind = 0; kind < ZONE_KINDS; kind++)
        if (scene->zones[kind].meaning)
            key_add(key, (struct key_entry){paint_sign, KEY_SIDE, kind},
                    scene->zones[kind].meaning);
}
