#include "engine/frame.h"

#include "engine/credence.h"

int step_of(const struct play *play)
{
    return play->frames[play->depth - 1].step;
}

enum flow go_to(struct play *play, int step)
{
    play->frames[play->depth - 1].step = step;
    return FLOW_ON;
}

enum flow call(struct play *play, int step, struct record frame)
{
    go_to(play, step);
    g_assert(frame_may_wait(play, play->depth - 1, CALLING(frame.kind)));
    if (play->depth < MAX_FRAMES)
        play->frames[play->depth++] = (struct frame){.record = frame};
    else
        play->blind = true;
    return FLOW_ON;
}

enum flow finish(struct play *play, int result)
{
    play->result = result;
    play->depth--;

    /* The first frame never returns, so a copy that runs out of frames was not given them all. */
    if (play->depth == 0)
        play->blind = true;
    return FLOW_ON;
}

int result_of(const struct play *play)
{
    return play->result;
}

void also_ask(struct play *play, struct question question)
{
    if (play->open_count > 0 && play->open[0].answered)
        play->open_count = 0;
    g_assert(play->open_count < MAX_SEATS);
    play->open[play->open_count++] = (struct open_question){.question = question};
}

enum flow ask(struct play *play, int step, struct question question)
{
    also_ask(play, question);
    go_to(play, step);
    for (int i = 0; i < play->open_count; i++) {
        int decision = play->open[i].question.decision.kind;

        g_assert(frame_may_wait(play, play->depth - 1, ASKING(decision)));
    }
    play->asks++;
    play->result = 0; /* it is not saved, and a game must go the same whether it is saved or not */
    return FLOW_ASKED;
}

const struct command *answer(const struct play *play)
{
    return &play->open[0].answer;
}

const struct command *answer_of(const struct play *play, seat_id seat)
{
    for (int i = 0; i < play->open_count; i++) {
        if (play->open[i].question.seat == seat)
            return &play->open[i].answer;
    }
    return NULL;
}

void emit(struct play *play, bits audience, struct record event)
{
    struct event emitted = {.audience = audience, .record = event};

    g_array_append_val(play->events, emitted);
}

void begin_round(struct play *play)
{
    play->view.round++;
}

enum flow declare(struct play *play, bits winners)
{
    play_end(play, winners);
    return FLOW_ON;
}
