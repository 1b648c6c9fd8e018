/* A scene drawn in characters. The circle's side is in capitals, and the rest in small letters. */
#pragma once

#include "board/scene.h"

/* Rows that must stay aligned, with their coordinates. No newline follows the last. */
char *scene_to_typescript(const struct scene *scene);

/* Lines of prose that say what the characters mean, and whose each letter is. */
char *scene_typescript_key(const struct scene *scene);
