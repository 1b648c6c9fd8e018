/* Random scenes that are hard to label. */
#pragma once

#include "board/scene.h"

enum gathering { SCATTERED, SCRUM, ALONG_A_BORDER, GATHERINGS };

struct crowd {
    struct grid grid;
    struct scene scene;
};

/* Four sides, with long and foreign names, among random buildings. For the caller to free. */
struct crowd *crowd_new(GRand *dice, int columns, int rows, int count, enum gathering gathering);
