/* The names of places, written on the ground wherever nothing else is. */
#pragma once

#include "report/map/clutter.h"
#include "report/map/sheet.h"

enum { MAX_CAPTIONS = 64 };

struct caption {
    char lines[2][64]; /* the second may be empty */
    int type_size;
    bool upward; /* it is turned to run up a narrow street */
    colour ink;
    struct box box;
};

struct captions {
    int count;
    struct caption list[MAX_CAPTIONS];
};

/* Where a name may be written. */
struct site {
    const char *name;
    colour ink;
    struct box area;
    int reach; /* if not 0, it goes outside the area, and no farther off than this */
};

/* Finds room, and adds the caption to the clutter too. False if there is none. */
bool add_caption(struct captions *captions, const struct sheet *sheet, struct site site,
                 struct clutter *clutter);

void draw_captions(cairo_t *pen, const struct sheet *sheet, const struct captions *captions);
