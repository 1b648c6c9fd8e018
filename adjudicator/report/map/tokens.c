#include "report/map/tokens.h"

#include "report/map/livery.h"

enum { KEY_RADIUS = 13, KEY_WIDTH = 2 * KEY_RADIUS + 4 };

static bool has_front(const struct token *token)
{
    return token->facing.x || token->facing.y;
}

static void draw_body(cairo_t *pen, const struct fonts *fonts, enum side_shape shape,
                      struct point centre, int radius, char letter)
{
    bool is_pointed = shape == SIDE_DIAMOND || shape == SIDE_TRIANGLE;
    struct type type = {fonts, SERIF_BOLD, radius * (is_pointed ? 12 : 13) / 10};

    path_side(pen, shape, centre, radius);
    wear_livery(pen, shape, radius < 16 ? 2 : 3);
    if (shape == SIDE_TRIANGLE)
        centre.y += radius / 7;
    dip(pen, livery_of(shape).letters);
    letter_around(pen, type, centre, (char[]){letter, '\0'});
}

static void draw_pointer(cairo_t *pen, colour ink, struct point centre, struct point facing,
                         int radius)
{
    static const struct point pointer[] = {{152, 0}, {92, 56}, {92, -56}};
    cairo_save(pen);
    aim(pen, centre, (struct point){centre.x + facing.x, centre.y + facing.y});
    path_polygon(pen, pointer, G_N_ELEMENTS(pointer), radius / 100.0);
    cairo_restore(pen);
    fill_shadowed(pen, ink);
}

static void draw_brackets(cairo_t *pen, struct box room)
{
    struct point centre = box_centre(room);
    int far = room.width / 2 - 2, near = far / 2;
    for (int corner = 0; corner < 4; corner++) {
        int x = corner % 2 ? 1 : -1, y = corner / 2 ? 1 : -1;
        path_line(pen, centre.x + x * near, centre.y + y * far, centre.x + x * far,
                  centre.y + y * far);
        cairo_line_to(pen, centre.x + x * far, centre.y + y * near);
    }
    stroke_shadowed(pen, GOLD, 4);
}

/* A tag at the token's lower right, just clear of its letter. */
static void draw_life(cairo_t *pen, const struct sheet *sheet, const struct token *token)
{
    struct type type = {sheet->fonts, NARROW_BOLD, sheet->radius};
    struct point centre = sheet_point(sheet, token->at);
    g_autofree char *life = g_strdup_printf("%d", token->life);
    int width = text_width(type, life) + 4;
    struct box tag = {centre.x + sheet->pace / 2 - width, centre.y + sheet->radius / 2 + 1, width,
                      type.size - 1};

    dip(pen, NIGHT);
    fill_box(pen, box_grown(tag, 1));
    dip(pen, WHITE);
    fill_box(pen, tag);
    dip(pen, NIGHT);
    letter_around(pen, type, box_centre(tag), life);
}

void draw_tokens(cairo_t *pen, const struct sheet *sheet, const struct scene *scene)
{
    for (const struct token *token = scene->tokens; token < scene->tokens + scene->token_count;
         token++) {
        if (token->acting)
            draw_brackets(pen, sheet_room(sheet, token->at));
        draw_body(pen, sheet->fonts, side_shape(scene->viewer, token->seat),
                  sheet_point(sheet, token->at), sheet->radius, token->letter);
    }
}

void draw_pointers(cairo_t *pen, const struct sheet *sheet, const struct scene *scene)
{
    for (const struct token *token = scene->tokens; token < scene->tokens + scene->token_count;
         token++)
        if (has_front(token))
            draw_pointer(pen, livery_of(side_shape(scene->viewer, token->seat)).trim,
                         sheet_point(sheet, token->at), token->facing, sheet->radius);
}

void draw_life_tags(cairo_t *pen, const struct sheet *sheet, const struct scene *scene,
                    const struct label *labels)
{
    for (int i = 0; i < scene->token_count; i++)
        if (!labels[i].placed)
            draw_life(pen, sheet, &scene->tokens[i]);
}

static void paint_side(cairo_t *pen, const struct fonts *fonts, const struct key_entry *entry,
                       struct box box)
{
    draw_body(pen, fonts, (enum side_shape)entry->variety, box_centre(box), KEY_RADIUS,
              entry->letter);
}

static void paint_facing(cairo_t *pen, const struct fonts *fonts G_GNUC_UNUSED,
                         const struct key_entry *entry G_GNUC_UNUSED, struct box box)
{
    enum { RADIUS = 20 };
    struct point centre = {box.x - RADIUS * 3 / 4, box_centre(box).y};
    draw_pointer(pen, CREAM, centre, step_toward(EAST), RADIUS);
}

static void paint_acting(cairo_t *pen, const struct fonts *fonts G_GNUC_UNUSED,
                         const struct key_entry *entry G_GNUC_UNUSED, struct box box)
{
    draw_brackets(pen, box_around(box_centre(box), KEY_WIDTH - 2, KEY_WIDTH - 2));
}

void tokens_key(const struct scene *scene, struct key *key)
{
    for (int shape = 0; shape < MAX_SEATS; shape++)
        FOR_EACH_SEAT (seat, scene)
            if ((int)side_shape(scene->viewer, seat) == shape && scene_has_side(scene, seat))
                key_add(key, (struct key_entry){paint_side, KEY_WIDTH, shape},
                        scene_side_name(scene, seat));

    bool any_front = false, any_acting = false;
    for (int i = 0; i < scene->token_count; i++) {
        any_front |= has_front(&scene->tokens[i]);
        any_acting |= scene->tokens[i].acting;
    }
    if (any_front)
        key_add(key, (struct key_entry){paint_facing, 16}, "facing");
    if (scene->token_count > 0)
        key_add(key, (struct key_entry){0}, HEART " life");
    if (any_acting)
        key_add(key, (struct key_entry){paint_acting, KEY_WIDTH}, "acts now");
}

void unlabelled_key(const struct scene *scene, const struct label *labels, struct key *key)
{
    for (int i = 0; i < scene->token_count; i++) {
        const struct token *token = &scene->tokens[i];
        if (labels[i].placed)
            continue;
        g_autofree char *words = g_strdup_printf("%s %s", labels[i].name, labels[i].life);
        int shape = (int)side_shape(scene->viewer, token->seat);
        key_add(key, (struct key_entry){paint_side, KEY_WIDTH, shape, token->letter}, words);
    }
}
