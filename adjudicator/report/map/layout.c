#include "report/map/layout.h"

#include "report/map/ground.h"
#include "report/map/label_search.h"
#include "report/map/tokens.h"
#include "report/map/traces.h"

static void lay_out_labels(const struct scene *scene, struct clutter *clutter,
                           struct layout *layout)
{
    for (int i = 0; i < scene->token_count; i++)
        layout->labels[i] = label_for(&layout->sheet, scene, &scene->tokens[i]);
    place_labels(&layout->sheet, scene, clutter, layout->labels);

    for (int i = 0; i < scene->token_count; i++) {
        const struct label *label = &layout->labels[i];
        clutter_add(clutter, sheet_room(&layout->sheet, scene->tokens[i].at), GREAT_PITY);
        if (label->placed) {
            clutter_add(clutter, box_grown(label->box, 2), GREAT_PITY);
            clutter_add_line(clutter, label->token, label->joint, GREAT_PITY);
        }
    }
}

static void lay_out_key(const struct scene *scene, struct layout *layout)
{
    struct key *key = &layout->key;
    key_begin(key, &layout->sheet);
    unlabelled_key(scene, layout->labels, key);
    key_end_row(key);
    tokens_key(scene, key);
    traces_key(scene, key);
    ground_key(scene, key);
    key_add_aside(key, "north is up");
}

void lay_out(const struct scene *scene, const struct fonts *fonts, struct layout *layout)
{
    *layout = (struct layout){.sheet = sheet_for(fonts, ground_extent(scene))};

    OWNED(clutter) clutter = clutter_new();
    ground_clutter(&layout->sheet, scene, clutter);
    traces_clutter(&layout->sheet, scene, clutter);
    lay_out_labels(scene, clutter, layout);
    for (int i = 0; i < scene->place_count; i++)
        if (caption_for(&layout->sheet, &scene->places[i], clutter,
                        &layout->captions[layout->caption_count]))
            layout->caption_count++;
    lay_out_key(scene, layout);
}
