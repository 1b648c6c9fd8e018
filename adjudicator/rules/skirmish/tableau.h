/* The scene of a game on the open table: its tokens, its fights, and the traces of its events. */
#pragma once

#include "board/scene.h"
#include "rules/skirmish/skirmish.h"
#include "rules/skirmish/track.h"

/* What an event leaves on the map. With nobody as `who`, it leaves nothing. */
struct spoor {
    enum trace_kind kind;
    figure_id who;

    const struct track *track; /* of a move */
    figure_id whom;            /* of a shot or a spell */
    spot_id spot;              /* where a blast or a spray ends; or of a fall, with */
    const char *fate;          /* "fell", "was slain" */
    hundredths spread;         /* of a blast or a spray */
    spot_id source; /* whence a shot came, if moves do not tell; and then `spot` is its end */
};

struct tableau {
    enum mood mood;

    /* Give it every move and fall, for it puts figures back where they stood by them. */
    struct spoor (*spoor)(const struct record *event);

    /*
     * Adds what only the game knows, such as `lying`, `folk` and `harmless`. The token has its life
     * from the figure's facts, and is `acting` if the viewer is asked about it. One that is not
     * on the table is shown only if it is made REMEMBERED, and told where it is `at`.
     */
    void (*dress)(const struct view *view, figure_id figure, struct token *token);

    /* NULL if enemies are fighting just when they are in contact. */
    bool (*are_fighting)(const struct view *view, figure_id one, figure_id other);
};

/* Fills in the whole scene. */
void set_tableau(const struct tableau *tableau, const struct view *view,
                 const struct record *events, size_t count, struct scene *scene);

/* After that. What the scene has no room for is left out. */
void add_patch(struct scene *scene, struct patch patch);
void add_pin(struct scene *scene, struct pin pin);
void add_cloud(struct scene *scene, struct outline cloud);
