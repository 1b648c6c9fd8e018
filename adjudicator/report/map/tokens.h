/* Figures: a side's shape with a letter on it, a pointer for facing, and brackets if it acts. */
#pragma once

#include "report/map/labels.h"

/* `labels` has one for each token. A token whose label found no room is named in the key. */
void tokens_key(const struct scene *scene, struct key *key);
void unlabelled_key(const struct scene *scene, const struct label *labels, struct key *key);

/* Such a token also bears its own life. */
void draw_tokens(cairo_t *pen, const struct sheet *sheet, const struct scene *scene,
                 const struct label *labels);
