#include "report/map/layout.h"

#include "report/map/elbow_room.h"
#include "report/map/ground.h"
#include "report/map/label_search.h"
#include "report/map/tokens.h"
#include "report/map/traces.h"

static struct clutter *clutter_of(const struct scene *scene, const struct sheet *sheet)
{
    struct clutter *clutter = clutter_new();
    ground_of(scene)->clutter(sheet, scene, clutter);
    traces_clutter(sheet, scene, clutter);
    for (int i = 0; i < scene->token_count; i++)
        clutter_add(clutter, sheet_room(sheet, &scene->tokens[i]), GREAT_PITY);
    return clutter;
}

/* Names that matter are pencilled in first, for labels to keep off if they can. */
static void lay_out_labels(const struct scene *scene, struct layout *layout)
{
    OWNED(clutter) clutter = clutter_of(scene, &layout->sheet);
    if (ground_of(scene)->names_matter)
        ground_of(scene)->captions(&layout->sheet, scene, clutter, &(struct captions){0});

    for (int i = 0; i < scene->token_count; i++)
        layout->labels[i] = label_for(&layout->sheet, scene, &scene->tokens[i]);
    place_labels(&layout->sheet, scene, clutter, layout->labels);
}

static void lay_out_captions(const struct scene *scene, struct layout *layout)
{
    OWNED(clutter) clutter = clutter_of(scene, &layout->sheet);
    for (int i = 0; i < scene->token_count; i++) {
        const struct label *label = &layout->labels[i];
        if (label->placed) {
            clutter_add(clutter, box_grown(label->box, 2), GREAT_PITY);
            clutter_add_line(clutter, label->token, label->joint, GREAT_PITY);
        }
    }
    ground_of(scene)->captions(&layout->sheet, scene, clutter, &layout->captions);
}

static void lay_out_key(const struct scene *scene, struct layout *layout)
{
    struct key *key = &layout->key;
    key_begin(key, &layout->sheet);
    unlabelled_key(scene, layout->labels, key);
    key_end_row(key);
    tokens_key(scene, key);
    traces_key(scene, key);
    ground_of(scene)->key(&layout->sheet, scene, key);
    key_add_aside(key, "north is up");
}

void lay_out(const struct scene *scene, const struct fonts *fonts, struct layout *layout)
{
    *layout = (struct layout){ground_of(scene)->sheet(fonts, scene), *scene};
    if (scene->table)
        give_elbow_room(&layout->scene, &layout->sheet);
    lay_out_labels(&layout->scene, layout);
    lay_out_captions(&layout->scene, layout);
    lay_out_key(&layout->scene, layout);
}
