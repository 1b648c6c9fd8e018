/* Events are read from the last to the first, putting figures back where they stood. */
#include "rules/skirmish/tableau.h"

#include <string.h>

/* More than these would be clutter. No figure has more than one of each. */
enum { MOST_MOVES = 8, MOST_VOLLEYS = 4, MOST_FIGHTS = 2 * MAX_FIGURES };

G_STATIC_ASSERT(MOST_MOVES + MOST_VOLLEYS + MOST_FIGHTS + MAX_FIGURES <= MAX_TRACES);

#define MARKS G_CSET_A_2_Z "23456789"
G_STATIC_ASSERT(MAX_FIGURES < sizeof MARKS);

struct actor {
    struct token token;
    spot_id spot;
    bool moved, aimed;
};

struct stage {
    const struct view *view;
    struct scene *scene;
    int moves, volleys;
    figure_id mover; /* whose earlier steps may still belong to `move` */
    struct trace *move;
    struct actor actors[MAX_FIGURES + 1];
};

/* Its squad's letter; or the first of its name that is free, or failing that of the alphabet. */
static char letter_for(const struct stage *stage, figure_id figure)
{
    const struct token *token = &stage->actors[figure].token;
    g_autofree char *letters = g_strconcat(token->name, MARKS, NULL);
    char taken[MAX_FIGURES + 1] = "";

    for (figure_id earlier = 1; earlier < figure; earlier++) {
        if (are_one_squad(token->name, stage->actors[earlier].token.name))
            return stage->actors[earlier].token.letter;
        taken[earlier - 1] = stage->actors[earlier].token.letter;
    }

    const char *letter = letters;
    while (!strchr(MARKS, g_ascii_toupper(*letter)) || strchr(taken, g_ascii_toupper(*letter)))
        letter++;
    return g_ascii_toupper(*letter);
}

static void cast(const struct tableau *tableau, struct stage *stage, figure_id figure)
{
    const struct view *view = stage->view;
    const struct model *model = model_of(view, figure);
    struct actor *actor = &stage->actors[figure];
    struct figure_facts facts = {0};

    figure_facts(view, figure, &facts);
    actor->spot = model->spot;
    actor->token = (struct token){.at = point_of(model->spot),
                                  .name = model->name,
                                  .seat = model->seat,
                                  .life = facts.life,
                                  .acting = figure == view->asked.figure,
                                  .number = number_in_squad(model->name),
                                  .radius = model->radius};
    actor->token.letter = letter_for(stage, figure);
    tableau->dress(view, figure, &actor->token);
    if (actor->token.guise == UNKNOWN)
        actor->token.letter = '?';
    if (model->spot || actor->token.guise == REMEMBERED)
        stage->scene->tokens[stage->scene->token_count++] = actor->token;
}

static struct trace *add_trace(struct stage *stage, enum trace_kind kind, figure_id who,
                               spot_id end)
{
    struct trace *trace = &stage->scene->traces[stage->scene->trace_count++];

    *trace = (struct trace){kind, stage->actors[who].token.seat, 1, {point_of(end)}};
    return trace;
}

static void begin_at(struct trace *trace, spot_id spot)
{
    if (trace->point_count == MAX_TRACE_POINTS)
        return;
    memmove(trace->points + 1, trace->points, (size_t)trace->point_count++ * sizeof *trace->points);
    trace->points[0] = point_of(spot);
}

static void trace_move(struct stage *stage, figure_id who, const struct track *track)
{
    struct actor *actor = &stage->actors[who];

    if (track->count < 2)
        return;
    if (stage->mover != who || actor->spot != track_end(track))
        stage->move = NULL;
    if (!actor->moved && !actor->token.harmless && stage->moves < MOST_MOVES) {
        stage->move = add_trace(stage, TRACE_MOVE, who, track_end(track));
        stage->moves++;
    }
    for (int i = track->count - 2; stage->move && i >= 0; i--)
        begin_at(stage->move, track->spots[i]);
    stage->mover = who;
    actor->moved = true;
    actor->spot = track->spots[0];
}

static void trace_volley(struct stage *stage, struct spoor spoor)
{
    struct actor *source = &stage->actors[spoor.who];
    spot_id from = spoor.source ? spoor.source : source->spot;
    spot_id target = spoor.spot ? spoor.spot : stage->actors[spoor.whom].spot;

    if (source->aimed || stage->volleys == MOST_VOLLEYS || !from || !target)
        return;

    struct trace *trace = add_trace(stage, spoor.kind, spoor.who, target);
    begin_at(trace, from);
    trace->spread = spoor.spread;
    source->aimed = true;
    stage->volleys++;
}

static void trace_fall(struct stage *stage, struct spoor spoor)
{
    struct actor *actor = &stage->actors[spoor.who];

    if (actor->spot || !spoor.spot)
        return;

    struct trace *trace = add_trace(stage, TRACE_FALL, spoor.who, spoor.spot);
    trace->letter = actor->token.letter;
    trace->number = actor->token.number;
    trace->name = actor->token.name;
    trace->fate = spoor.fate;
    actor->spot = spoor.spot;
}

static void follow(struct stage *stage, struct spoor spoor)
{
    if (!spoor.who)
        return;
    if (spoor.kind == TRACE_MOVE)
        trace_move(stage, spoor.who, spoor.track);
    else if (spoor.kind == TRACE_FALL)
        trace_fall(stage, spoor);
    else
        trace_volley(stage, spoor);
}

static void trace_fights(const struct tableau *tableau, struct stage *stage, figure_id figure)
{
    bool (*are_fighting)(const struct view *, figure_id, figure_id) =
        tableau->are_fighting ? tableau->are_fighting : are_touching;

    for (figure_id other = 1; other < figure; other++) {
        if (is_foe(stage->view, figure, other) && are_fighting(stage->view, figure, other) &&
            stage->scene->trace_count < MOST_FIGHTS)
            begin_at(add_trace(stage, TRACE_FIGHT, other, stage->actors[figure].spot),
                     stage->actors[other].spot);
    }
}

void set_tableau(const struct tableau *tableau, const struct view *view,
                 const struct record *events, size_t count, struct scene *scene)
{
    struct stage stage = {view, scene};

    *scene = (struct scene){.viewer = view->viewer,
                            .seat_count = view->seat_count,
                            .table = table_of(view),
                            .mood = tableau->mood};
    FOR_EACH_MODEL (figure, view) {
        cast(tableau, &stage, figure);
        trace_fights(tableau, &stage, figure);
    }
    while (count > 0)
        follow(&stage, tableau->spoor(&events[--count]));
}

void add_patch(struct scene *scene, struct patch patch)
{
    if (scene->patch_count < MAX_PATCHES)
        scene->patches[scene->patch_count++] = patch;
}

void add_cloud(struct scene *scene, struct outline cloud)
{
    if (scene->cloud_count < MAX_CLOUDS)
        scene->clouds[scene->cloud_count++] = cloud;
}

void add_pin(struct scene *scene, struct pin pin)
{
    if (scene->pin_count < MAX_PINS)
        scene->pins[scene->pin_count++] = pin;
}
