/* Events are read from the last to the first, putting figures back where they stood. */
#include "rules/smog/words/scene_traces.h"

#include "rules/smog/events.h"
#include "rules/smog/words/hooks.h"

#include <string.h>

/* More than these would be clutter. No figure has more than one of each. */
enum { MOST_MOVES = 5, MOST_VOLLEYS = 3 };

G_STATIC_ASSERT(MOST_MOVES + MOST_VOLLEYS + MAX_CAST + MAX_CAST * MAX_FOES <= MAX_TRACES);

struct trail {
    square_id square;
    bool moved, aimed;
    struct trace *move; /* while earlier steps may still belong to it */
};

struct tracker {
    const struct view *view;
    struct scene *scene;
    int moves, volleys;
    struct trail trails[MAX_CAST + 1];
};

static struct trace *add_trace(struct tracker *tracker, enum trace_kind kind, figure_id who,
                               square_id square)
{
    struct trace *trace = &tracker->scene->traces[tracker->scene->trace_count++];
    *trace = (struct trace){kind, smog_seat_of(tracker->view, who), 1, {centre_of(square)}};
    return trace;
}

static void begin_at(struct trace *trace, square_id square)
{
    if (trace->point_count == MAX_TRACE_POINTS)
        return;
    memmove(trace->points + 1, trace->points, (size_t)trace->point_count++ * sizeof *trace->points);
    trace->points[0] = centre_of(square);
}

static void track_step(struct tracker *tracker, const struct stepped *step)
{
    struct trail *trail = &tracker->trails[step->who];
    if (!trail->moved && tracker->moves < MOST_MOVES) {
        trail->move = add_trace(tracker, TRACE_MOVE, step->who, step->to);
        trail->moved = true;
        tracker->moves++;
    }
    if (trail->move)
        begin_at(trail->move, step->from);
    trail->square = step->from;
}

static void track_volley(struct tracker *tracker, enum trace_kind kind, figure_id by, figure_id at)
{
    struct trail *source = &tracker->trails[by];
    square_id target = tracker->trails[at].square;
    if (source->aimed || tracker->volleys == MOST_VOLLEYS || !source->square || !target)
        return;

    begin_at(add_trace(tracker, kind, by, target), source->square);
    source->aimed = true;
    tracker->volleys++;
}

static void track_fall(struct tracker *tracker, const struct fell *fall)
{
    struct trail *trail = &tracker->trails[fall->who];
    if (trail->square || !fall->square)
        return;

    struct trace *trace = add_trace(tracker, TRACE_FALL, fall->who, fall->square);
    trace->letter = smog_letter(tracker->view, fall->who);
    trace->name = smog_figure(tracker->view, fall->who)->name;
    trace->fate = fall->captured ? "was captured" : "fell";
    trail->square = fall->square;
}

static void track(struct tracker *tracker, const struct record *event)
{
    switch (event->kind) {
    case EVENT(activated):
        tracker->trails[BODY(activated, event)->who].move = NULL;
        break;
    case EVENT(stepped):
        track_step(tracker, BODY(stepped, event));
        break;
    case EVENT(fired):
        track_volley(tracker, TRACE_SHOT, BODY(fired, event)->by, BODY(fired, event)->at);
        break;
    case EVENT(cast):
        track_volley(tracker, TRACE_SPELL, BODY(cast, event)->by, BODY(cast, event)->on);
        break;
    case EVENT(fell):
        track_fall(tracker, BODY(fell, event));
        break;
    default:
        break;
    }
}

static void add_fights(struct tracker *tracker, figure_id id)
{
    const struct figure *figure = smog_figure(tracker->view, id);
    for (int i = 0; i < figure->foe_count; i++) {
        figure_id foe = figure->foes[i];
        if (foe > id)
            begin_at(add_trace(tracker, TRACE_FIGHT, id, smog_square_of(tracker->view, foe)),
                     figure->square);
    }
}

void smog_add_traces(const struct view *view, const struct record *events, size_t count,
                     struct scene *scene)
{
    struct tracker tracker = {.view = view, .scene = scene};
    FOR_EACH_FIGURE (figure, view) {
        tracker.trails[figure].square = smog_square_of(view, figure);
        add_fights(&tracker, figure);
    }
    while (count > 0)
        track(&tracker, &events[--count]);
}
