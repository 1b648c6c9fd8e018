/* An open table, with inches marked along its edges. */
#include "board/table/table.h"
#include "report/map/ground.h"
#include "report/map/ground/gloom.h"
#include "report/map/ground/lamps.h"
#include "report/map/ground/marks.h"
#include "report/map/ground/objectives.h"
#include "report/map/ground/paving.h"
#include "report/map/ground/terrain.h"

enum { LEAST_GAP = 70, TICK = 5, LAMP_SIZE = 36, MAX_NUMERALS = 48 };

static struct sheet sheet_of(const struct fonts *fonts, const struct scene *scene)
{
    return sheet_for_table(fonts, table_outline(scene->table).high);
}

/* Inches from one ruled line to the next. */
static int ruling_of(const struct sheet *sheet)
{
    static const int rulings[] = {1, 2, 4, 6};

    for (size_t i = 0; i < G_N_ELEMENTS(rulings); i++)
        if (rulings[i] * sheet->pace >= LEAST_GAP)
            return rulings[i];
    return 12;
}

struct numerals {
    int count;
    struct point at[MAX_NUMERALS];
    int inches[MAX_NUMERALS];
};

static void add_numeral(struct numerals *numerals, int inches, int x, int y)
{
    numerals->at[numerals->count] = (struct point){x, y};
    numerals->inches[numerals->count++] = inches;
}

/* Above the table, below it, and to its left. */
static struct numerals numerals_of(const struct sheet *sheet)
{
    struct box board = sheet->board;
    struct numerals numerals = {0};
    int ruling = ruling_of(sheet), pace = sheet->pace;

    for (int x = 0; x * pace <= board.width; x += ruling) {
        add_numeral(&numerals, x, board.x + x * pace, board.y - RULER_MIDDLE);
        add_numeral(&numerals, x, board.x + x * pace, bottom_of(board) + RULER_MIDDLE);
    }
    for (int y = ruling; y * pace <= board.height; y += ruling)
        add_numeral(&numerals, y, board.x - RULER_MIDDLE - 2, bottom_of(board) - y * pace);
    return numerals;
}

static bool is_in_the_open(const struct table *table, struct point point)
{
    for (int i = 0; i < table->piece_count; i++)
        if (table->terrain[i].kind != GROUND &&
            gap_between(disc(point, INCH / 2), table->terrain[i].outline) < 0)
            return false;
    return lies_within(disc(point, 3 * INCH), table_outline(table));
}

/* By night, they stand off the corners of buildings. */
static struct lamps lamps_of(const struct sheet *sheet, const struct scene *scene)
{
    const struct table *table = scene->table;
    struct lamps lamps = {.size = LAMP_SIZE, .spacing = sheet->board.width / 3};

    for (int i = 0; scene->mood == GASLIT_NIGHT && i < table->piece_count; i++)
        for (degrees heading = 45; table->terrain[i].kind == SOLID && heading < 360;
             heading += 90) {
            struct point corner = edge_toward(widened(table->terrain[i].outline, INCH), heading);
            if (is_in_the_open(table, corner))
                offer_lamp(&lamps, sheet_point(sheet, corner));
        }
    return lamps;
}

static void clutter_table(const struct sheet *sheet, const struct scene *scene,
                          struct clutter *clutter)
{
    struct numerals numerals = numerals_of(sheet);
    struct lamps lamps = lamps_of(sheet, scene);

    for (int i = 0; i < numerals.count; i++)
        clutter_add(clutter, box_around(numerals.at[i], 28, 28), CRYING_SHAME);
    terrain_clutter(sheet, scene, clutter);
    objectives_clutter(sheet, scene, clutter);
    marks_clutter(sheet, scene, clutter);
    lamps_clutter(&lamps, clutter);
}

/* The variety is the number of inches, which are light and dark by turns. */
static void paint_scale(cairo_t *pen, const struct fonts *fonts G_GNUC_UNUSED,
                        const struct key_entry *entry, struct box box)
{
    struct box bar = box_around(box_centre(box), box.width, 10);
    int pace = bar.width / entry->variety;

    dip(pen, PARCHMENT);
    fill_box(pen, bar);
    dip(pen, NIGHT);
    for (int inch = 1; inch < entry->variety; inch += 2)
        fill_box(pen, (struct box){bar.x + inch * pace, bar.y + 2, pace - 2, bar.height - 4});
}

static void key_table(const struct sheet *sheet, const struct scene *scene, struct key *key)
{
    int ruling = ruling_of(sheet);

    gloom_key(scene, key);
    objectives_key(scene, key);
    marks_key(scene, key);
    terrain_key(scene, key);
    key_add(key, (struct key_entry){paint_scale, ruling * sheet->pace, ruling},
            inches_text(ruling * INCH).text);
}

static void draw_ruled_lines(cairo_t *pen, const struct sheet *sheet, enum mood mood)
{
    struct box board = sheet->board;
    int gap = ruling_of(sheet) * sheet->pace;

    dip_thinly(pen, mood == WASTELAND_DAY ? NIGHT : CHALK, 0.17);
    for (int x = gap; x < board.width; x += gap)
        fill_box(pen, (struct box){board.x + x - 1, board.y, 2, board.height});
    for (int y = gap; y < board.height; y += gap)
        fill_box(pen, (struct box){board.x, bottom_of(board) - y - 1, board.width, 2});
}

static void draw_rulers(cairo_t *pen, const struct sheet *sheet)
{
    struct box board = sheet->board, frame = box_grown(board, 1);
    struct numerals numerals = numerals_of(sheet);

    path_box(pen, frame);
    for (int x = board.x; x <= right_of(board); x += sheet->pace) {
        path_line(pen, x, frame.y, x, frame.y - TICK);
        path_line(pen, x, bottom_of(frame), x, bottom_of(frame) + TICK);
    }
    for (int y = bottom_of(board); y >= board.y; y -= sheet->pace) {
        path_line(pen, frame.x, y, frame.x - TICK, y);
        path_line(pen, right_of(frame), y, right_of(frame) + TICK, y);
    }
    dip(pen, BRASS);
    cairo_set_line_width(pen, 2);
    cairo_stroke(pen);

    dip(pen, PARCHMENT);
    for (int i = 0; i < numerals.count; i++)
        letter_around(pen, (struct type){sheet->fonts, SANS, RULER_TYPE}, numerals.at[i],
                      length_text(numerals.inches[i] * INCH).text);
}

static void draw_table(cairo_t *pen, const struct sheet *sheet, const struct scene *scene)
{
    struct lamps lamps = lamps_of(sheet, scene);

    fill_margins(pen, sheet);
    cairo_save(pen);
    path_box(pen, sheet->board);
    cairo_clip(pen);
    if (scene->mood == GASLIT_NIGHT)
        draw_cobbles(pen, sheet->board, ruling_of(sheet) * sheet->pace);
    else if (scene->mood == WASTELAND_DAY)
        draw_sand(pen, sheet->board, ruling_of(sheet) * sheet->pace);
    else
        draw_plates(pen, sheet->board, ruling_of(sheet) * sheet->pace, scene->dark);
    draw_gazes(pen, sheet, scene);
    draw_lamplight(pen, &lamps);
    draw_ruled_lines(pen, sheet, scene->mood);
    draw_patches(pen, sheet, scene);
    draw_links(pen, sheet, scene);
    draw_terrain(pen, sheet, scene);
    draw_objectives(pen, sheet, scene);
    draw_clouds(pen, sheet, scene);
    cairo_restore(pen);

    draw_rulers(pen, sheet);
    draw_lamps(pen, &lamps);
    draw_pins(pen, sheet, scene);
}

const struct ground table_ground = {
    .sheet = sheet_of,
    .clutter = clutter_table,
    .captions = terrain_captions,
    .names_matter = true,
    .key = key_table,
    .draw = draw_table,
};
