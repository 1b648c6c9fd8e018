/*
 * The ground that tokens stand on: a grid of streets, or an open table. Nothing else in the picture
 * knows of squares or terrain.
 */
#pragma once

#include "report/map/captions.h"
#include "report/map/key.h"

struct ground {
    struct sheet (*sheet)(const struct fonts *fonts, const struct scene *scene);
    void (*clutter)(const struct sheet *sheet, const struct scene *scene, struct clutter *clutter);

    /* Names its places wherever there is room. */
    void (*captions)(const struct sheet *sheet, const struct scene *scene, struct clutter *clutter,
                     struct captions *captions);
    bool names_matter; /* orders use them, so labels should leave them room */

    void (*key)(const struct sheet *sheet, const struct scene *scene, struct key *key);

    /* Paints every pixel of the sheet's field. */
    void (*draw)(cairo_t *pen, const struct sheet *sheet, const struct scene *scene);
};

extern const struct ground street_ground, table_ground;

static inline const struct ground *ground_of(const struct scene *scene)
{
    return scene->table ? &table_ground : &street_ground;
}
