/* A label gives a token's name and life, at the end of a line that leads to it. */
#pragma once

#include "report/map/clutter.h"
#include "report/map/key.h"

#define HEART "♥"

struct label {
    char name[96]; /* shortened to fit, or the token's letter if the font cannot write it */
    char life[16];
    int type_size;

    bool placed; /* false if there was no room */
    struct box box;
    struct point token, joint; /* the ends of its line */
};

/* A label of the right size, which has not been placed. */
struct label label_for(const struct sheet *sheet, const struct scene *scene,
                       const struct token *token);

/* The lines go beneath the tokens. */
void draw_leaders(cairo_t *pen, const struct scene *scene, const struct label *labels);
void draw_labels(cairo_t *pen, const struct sheet *sheet, const struct scene *scene,
                 const struct label *labels);
