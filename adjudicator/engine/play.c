#include "engine/play.h"

#include "engine/rule_set.h"

#include <string.h>

struct play *play_new(const struct rule_set *rules, const void *content, int viewer)
{
    struct play *play = g_new(struct play, 1);

    /* Frames are most of the struct, and mean nothing until they are pushed. */
    memset(play, 0, offsetof(struct play, frames));
    play->state = g_malloc0(rules->state->size);
    play->events = g_array_new(false, false, sizeof(struct event));
    play->view =
        (struct view){.rules = rules, .content = content, .state = play->state, .viewer = viewer};
    return play;
}

void play_free(struct play *play)
{
    if (!play)
        return;
    g_array_unref(play->events);
    g_free(play->state);
    g_free(play);
}

const struct question *play_question(const struct play *play, seat_id seat)
{
    for (int i = 0; i < play->open_count; i++) {
        if (play->open[i].question.seat == seat && !play->open[i].answered)
            return &play->open[i].question;
    }
    return NULL;
}

static void note_who_is_waited_for(struct play *play)
{
    const struct question *own = play_question(play, play->view.viewer);

    play->view.asked = own ? *own : (struct question){0};
    play->view.waiting = 0;
    FOR_EACH_SEAT (seat, &play->view) {
        if (play_question(play, seat))
            play->view.waiting |= BIT(seat);
    }
}

static void run(struct play *play)
{
    enum { LONGEST_RUN = 20000 }; /* steps with no question; only a forged game comes near it */
    enum flow flow = FLOW_ON;

    for (int steps = 1; flow == FLOW_ON && !play->view.over && !play->blind; steps++) {
        struct record *record = &play->frames[play->depth - 1].record;

        play->steps++;
        flow = play->view.rules->frames[record->kind].run(play, record->body);
        play->blind |= steps == LONGEST_RUN;
    }
    if (flow != FLOW_ASKED || play->blind)
        play->open_count = 0;
    note_who_is_waited_for(play);
}

struct play *play_start(const struct rule_set *rules, const void *content, int scenario,
                        int seat_count, const struct seed *seed)
{
    struct play *play = play_new(rules, content, THE_UMPIRE);

    play->view.scenario = scenario;
    play->view.seat_count = seat_count;
    play->seed = *seed;
    play->frames[play->depth++] = (struct frame){0};
    run(play);
    return play;
}

void play_answer(struct play *play, seat_id seat, const struct command *command)
{
    for (int i = 0; i < play->open_count; i++) {
        if (play->open[i].question.seat == seat) {
            play->open[i].answer = *command;
            play->open[i].answered = true;
        }
    }
    play->view.waiting &= ~BIT(seat);
    if (play->view.viewer != THE_UMPIRE && (play->depth == 0 || play->view.waiting))
        play->blind = true;
    if (play->blind || !play->view.waiting)
        run(play);
}

void play_forget_answers(struct play *play)
{
    for (int i = 0; i < play->open_count; i++)
        play->open[i] = (struct open_question){play->open[i].question};
    note_who_is_waited_for(play);
}

void play_end(struct play *play, bits winners)
{
    play->view.over = true;
    play->view.winners = winners;
    play->open_count = 0;
    play->depth = 0;
    note_who_is_waited_for(play);
}

static void show_frames(struct play *copy, const struct play *play)
{
    for (; copy->depth < play->depth; copy->depth++) {
        struct frame *frame = &copy->frames[copy->depth];

        *frame = play->frames[copy->depth];
        shape_conceal(play->view.rules->frames[frame->record.kind].kind.shape, frame->record.body,
                      copy->view.viewer);
    }
}

void play_show(struct play *copy, const struct play *play, int viewer)
{
    const struct rule_set *rules = play->view.rules;
    const struct question *own = play_question(play, viewer);

    copy->view = play->view;
    copy->view.state = copy->state;
    copy->view.viewer = viewer;
    if (own)
        copy->view.asked = *own;
    else
        copy->view.asked = (struct question){0};

    shape_copy_seen(rules->state, copy->state, play->state, viewer);
    if (rules->conceal)
        rules->conceal(play->view.content, viewer, copy->state);
}

struct play *play_as_seen(const struct play *play, int viewer)
{
    const struct rule_set *rules = play->view.rules;
    const struct question *own = play_question(play, viewer);
    struct play *copy = play_new(rules, play->view.content, viewer);

    play_show(copy, play, viewer);
    if (own)
        copy->open[copy->open_count++] = (struct open_question){.question = *own};

    /*
     * Only a turn that is taken alone can be rehearsed. Beneath a reaction lie another seat's
     * half-done orders, and beside a shared question lie the other seats' secret answers.
     */
    if (own && play->open_count == 1 && rules->decisions[own->decision.kind].nature == TURN)
        show_frames(copy, play);
    return copy;
}
