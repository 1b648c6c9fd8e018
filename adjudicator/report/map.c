#include "report/map.h"

#include "report/map/typescript.h"

void map_draw(const struct scene *scene, struct story *story)
{
    g_autofree char *rows = scene_to_typescript(scene);
    g_autofree char *key = scene_typescript_key(scene);
    g_string_append(story_begin(story, BLOCK_PICTURE), rows);
    story_paragraph(story, "%s", key);
}
