/* Where everything on a picture goes, worked out before any of it is drawn. */
#pragma once

#include "report/map/captions.h"
#include "report/map/labels.h"

struct layout {
    struct sheet sheet;
    struct scene scene;               /* as it is to be drawn: see elbow_room.h */
    struct label labels[MAX_FIGURES]; /* one for each token */
    struct captions captions;
    struct key key;
};

void lay_out(const struct scene *scene, const struct fonts *fonts, struct layout *layout);
