/* Putting things on the table. */
#include "rules/alkemy/berths.h"
#include "rules/alkemy/frames/frames.h"

static void enrol(struct play *play, figure_id who)
{
    const struct view *view = &play->view;
    const struct profile *profile = profile_of(view, who);

    *figure_in(play, who) =
        (struct figure){model_for(recruit_of(view, who), BASE_RADIUS), .life = profile->boxes,
                        .stones = is_alchemist(view, who) ? profile->stones : 0};
}

void alkemy_muster(struct play *play)
{
    const struct quarter *quarter = quarter_of(&play->view);
    struct table *table = &state_in(play)->table;

    table->width = table->depth = quarter->side;
    table->piece_count = MANHOLES + SCENERY;
    FOR_EACH_MANHOLE (manhole) {
        struct piece *piece = &table->terrain[manhole - 1];

        piece->outline = alkemy_manhole(quarter, manhole);
        g_snprintf(piece->name, sizeof piece->name, "manhole %d", manhole);
    }
    state_in(play)->figure_count = scenario_of(&play->view)->levy.count;
    FOR_EACH_MODEL (who, &play->view)
        enrol(play, who);
}

/* On the map, a piece blocks sight if it would hide a figure of the usual size. */
void alkemy_lay_piece(struct play *play, int piece, struct outline outline)
{
    const struct scenery *scenery = &quarter_of(&play->view)->scenery[index_for(piece)];
    struct piece *laid = &state_in(play)->table.terrain[MANHOLES + index_for(piece)];

    *laid = (struct piece){.kind = scenery->size > USUAL_SIZE ? SOLID : LOW, .outline = outline};
    g_strlcpy(laid->name, scenery->name, sizeof laid->name);
}

void alkemy_lay_ready_made(struct play *play)
{
    const struct view *view = &play->view;
    const struct quarter *quarter = quarter_of(view);
    struct alkemy *state = state_in(play);

    FOR_EACH_SCENERY (piece)
        alkemy_lay_piece(play, piece, ready_made_outline(&quarter->scenery[piece - 1]));
    state->component_count = 0;
    FOR_EACH_SEAT (seat, view) {
        for (int i = 0; i < COMPONENTS; i++)
            state->components[state->component_count++] =
                (struct component){ready_made_components(quarter, seat)[i], seat};
    }
    FOR_EACH_MODEL (who, view)
        figure_in(play, who)->model.spot =
            alkemy_berth_near(view, who, alkemy_usual_place(view, who));
}
