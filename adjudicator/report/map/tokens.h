/* Figures: a side's shape with a letter on it, a pointer for facing, and brackets if it acts. */
#pragma once

#include "report/map/labels.h"

void tokens_key(const struct scene *scene, struct key *key);
void draw_tokens(cairo_t *pen, const struct sheet *sheet, const struct scene *scene);

/* Drawn apart, so that no trace need hide them. */
void draw_pointers(cairo_t *pen, const struct sheet *sheet, const struct scene *scene);

/* A token that has no label is named in the key, and bears a tag or pips that give its life. */
void unlabelled_key(const struct scene *scene, const struct label *labels, struct key *key);
void draw_life_tags(cairo_t *pen, const struct sheet *sheet, const struct scene *scene,
                    const struct label *labels);
