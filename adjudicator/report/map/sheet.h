/* Where the board lies on the picture, and at what scale. All of it is in pixels. */
#pragma once

#include "report/map/lettering.h"

enum { SHEET_WIDTH = 780, SHEET_MARGIN = 18 };

/* Coordinates are written in the margin, so far from the board. */
enum { RULER_MIDDLE = 21, RULER_TYPE = 21 };

struct sheet {
    const struct fonts *fonts;
    struct box board;
    struct box field; /* the board and the margins round it: all but the key */
    int pace;
    int radius;     /* of a sign, and of a token that has no base of its own */
    bool northward; /* the scene's y runs up the picture */
};

/* For a board that reaches from the origin to this point. */
struct sheet sheet_for_grid(const struct fonts *fonts, struct point south_east);
struct sheet sheet_for_table(const struct fonts *fonts, struct point north_east);

/* Paints the field, but for the board. */
void fill_margins(cairo_t *pen, const struct sheet *sheet);

int sheet_length(const struct sheet *sheet, int length);
struct point sheet_point(const struct sheet *sheet, struct point point);

/* Given any two opposite corners; and the least that holds an outline. */
struct box sheet_box(const struct sheet *sheet, struct point one, struct point other);
struct box sheet_bounds(const struct sheet *sheet, struct outline outline);

/* A base is drawn at its true size, unless that is too small to bear a letter. */
int sheet_radius(const struct sheet *sheet, const struct token *token);

/* The room that a token takes, with its pointer and the brackets that show it acting. */
struct box sheet_room(const struct sheet *sheet, const struct token *token);
