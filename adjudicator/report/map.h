/* A scene drawn in characters. */
#pragma once

#include "board/scene.h"
#include "engine/story.h"

/* Adds the picture, with its coordinates, and then its key. */
void map_draw(const struct scene *scene, struct story *story);
