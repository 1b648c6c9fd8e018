/* A label gives a token's name and life, at the end of a line that leads to it. */
#pragma once

#include "report/map/clutter.h"
#include "report/map/key.h"

#define HEART "♥"

struct label {
    char name[96]; /* its squad's, if any; shortened to fit, or a letter if the font lacks it */
    char life[32]; /* or how it lies, or its note; this may be empty */
    int type_size;
    bool wanted; /* one of a squad needs none: it bears its number, and the key names the squad */

    bool placed; /* false if there was no room */
    struct box box;
    struct point token, joint; /* the ends of its line */
    int radius;                /* of the token */
    struct box room;
};

/* A label of the right size, which has not been placed. */
struct label label_for(const struct sheet *sheet, const struct scene *scene,
                       const struct token *token);

/* The lines go beneath the tokens. */
void draw_leaders(cairo_t *pen, const struct scene *scene, const struct label *labels);
void draw_labels(cairo_t *pen, const struct sheet *sheet, const struct scene *scene,
                 const struct label *labels);
