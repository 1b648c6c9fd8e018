/* An open table in characters, coarsely enough for a phone. */
#pragma once

#include "board/scene.h"

void type_table(const struct scene *scene, GString *out);

/* Its scale, its terrain and marks, and where its landmarks are. */
void type_table_key(const struct scene *scene, GString *out);
