/* Where the board lies on the picture, and at what scale. All of it is in pixels. */
#pragma once

#include "report/map/lettering.h"

enum { SHEET_WIDTH = 780, SHEET_MARGIN = 18 };

struct sheet {
    const struct fonts *fonts;
    struct box board;
    struct box field; /* the board and the margins round it: all but the key */
    int pace;
    int radius; /* of a token */
};

/* For a board that reaches from the origin to this point. */
struct sheet sheet_for(const struct fonts *fonts, struct point south_east);

struct point sheet_point(const struct sheet *sheet, struct point point);
struct box sheet_box(const struct sheet *sheet, struct point north_west, struct point south_east);

/* The room that a token takes, with its pointer and the brackets that show it acting. */
struct box sheet_room(const struct sheet *sheet, struct point at);
