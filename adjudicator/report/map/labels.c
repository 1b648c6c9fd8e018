#include "report/map/labels.h"

#include "report/map/livery.h"

#include <string.h>

enum {
    LARGE_TYPE = 22,
    SMALL_TYPE = 19,
    QUIET_TYPE = 18,
    FEW_TOKENS = 8,
    LONGEST_NAME = 170,
    WORD_GAP = 6
};

static struct type name_type(const struct sheet *sheet, const struct label *label)
{
    return (struct type){sheet->fonts, NARROW, label->type_size};
}

static struct type life_type(const struct sheet *sheet, const struct label *label)
{
    return (struct type){sheet->fonts, NARROW_BOLD, label->type_size};
}

static int padding_of(const struct label *label)
{
    return label->type_size / (label->type_size == QUIET_TYPE ? 3 : 2);
}

struct label label_for(const struct sheet *sheet, const struct scene *scene,
                       const struct token *token)
{
    struct label label = {
        .name = {token->letter},
        .type_size = scene->token_count <= FEW_TOKENS ? LARGE_TYPE : SMALL_TYPE,
        .wanted = token->number == 0,
        .token = sheet_point(sheet, token->at),
        .radius = sheet_radius(sheet, token),
        .room = sheet_room(sheet, token),
    };
    if (token->seat == NOBODY || token->guise == REMEMBERED)
        label.type_size = QUIET_TYPE;

    g_autofree char *name =
        g_strndup(token->name, strlen(token->name) - (token->number ? strlen(" 1") : 0));
    if (can_letter(name_type(sheet, &label), name))
        text_fit(name_type(sheet, &label), name, LONGEST_NAME, label.name, sizeof label.name);
    if (token->lying || token->note)
        g_strlcpy(label.life, token->lying ? token->lying : token->note, sizeof label.life);
    else if (token->life > 0 && token->seat != NOBODY)
        g_snprintf(label.life, sizeof label.life, HEART "%d", token->life);

    label.box.width = text_width(name_type(sheet, &label), label.name) +
                      (*label.life ? WORD_GAP : 0) +
                      text_width(life_type(sheet, &label), label.life) + 2 * padding_of(&label);
    label.box.height = label.type_size == QUIET_TYPE ? QUIET_TYPE + 4 : label.type_size * 3 / 4 * 2;
    return label;
}

void draw_leaders(cairo_t *pen, const struct scene *scene, const struct label *labels)
{
    for (int i = 0; i < scene->token_count; i++) {
        const struct label *label = &labels[i];
        if (!label->placed)
            continue;
        path_line(pen, label->token.x, label->token.y, label->joint.x, label->joint.y);
        stroke_shadowed(pen, livery_of(token_shape(scene, &scene->tokens[i])).trim, 2);
    }
}

/* Its ends echo the side's shape: round, square, pointed or sloping. */
static void path_plate(cairo_t *pen, enum side_shape shape, struct box box)
{
    int left = box.x, right = right_of(box), top = box.y, bottom = bottom_of(box);
    int middle = box_centre(box).y, half = box.height / 2, cut = box.height / 4;
    const struct point pointed[] = {{left, middle},  {left + cut, top},     {right - cut, top},
                                    {right, middle}, {right - cut, bottom}, {left + cut, bottom}};
    const struct point sloping[] = {
        {left, bottom}, {left + cut, top}, {right - cut, top}, {right, bottom}};

    if (shape == SIDE_CIRCLE) {
        cairo_arc(pen, left + half, middle, half, G_PI_2, -G_PI_2);
        cairo_arc(pen, right - half, middle, half, -G_PI_2, G_PI_2);
        cairo_close_path(pen);
    } else if (shape == SIDE_SQUARE) {
        path_box(pen, box);
    } else if (shape == SIDE_DIAMOND) {
        path_polygon(pen, pointed, G_N_ELEMENTS(pointed), 1);
    } else {
        path_polygon(pen, sloping, G_N_ELEMENTS(sloping), 1);
    }
}

/* What no player holds has a plain dark one, and so has a memory. */
static void draw_label(cairo_t *pen, const struct sheet *sheet, enum side_shape shape,
                       const struct label *label)
{
    struct point at = {label->box.x + padding_of(label), box_centre(label->box).y};

    if (label->type_size != QUIET_TYPE) {
        path_plate(pen, shape, box_grown(label->box, -1));
        wear_livery(pen, shape, 2);
        dip(pen, livery_of(shape).letters);
    } else {
        path_rounded(pen, label->box, 4);
        dip(pen, NIGHT);
        cairo_fill(pen);
        dip(pen, shape == SIDE_HEXAGON ? livery_of(shape).letters : livery_of(shape).trim);
    }
    letter_from(pen, name_type(sheet, label), at, label->name);
    at.x += text_width(name_type(sheet, label), label->name) + WORD_GAP;
    letter_from(pen, life_type(sheet, label), at, label->life);
}

void draw_labels(cairo_t *pen, const struct sheet *sheet, const struct scene *scene,
                 const struct label *labels)
{
    for (int i = 0; i < scene->token_count; i++)
        if (labels[i].placed)
            draw_label(pen, sheet, token_shape(scene, &scene->tokens[i]), &labels[i]);
}
