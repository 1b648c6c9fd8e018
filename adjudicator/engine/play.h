/*
 * A game in play: its state, and a stack of frames that holds what is half done. One loop runs the
 * top frame, which goes on, calls another frame, returns, or asks. The engine never fetches an
 * answer: it runs until questions are open, and can be saved there.
 */
#pragma once

#include "engine/view.h"
#include "keys/luck.h"

enum { MAX_FRAMES = 64 };

struct frame {
    int step;
    struct record record;
};

struct event {
    bits audience; /* seats, and BIT(THE_PUBLIC) */
    struct record record;
};

struct open_question {
    struct question question;
    bool answered;
    struct command answer;
};

struct play {
    struct view view;
    void *state; /* the view's, to write to */

    struct seed seed;
    int rolls;    /* dice rolled so far */
    int restores; /* times that the game has been put back, each of which makes its luck fresh */
    int asks;     /* times that play has stopped to ask */

    int open_count;
    struct open_question open[MAX_SEATS];

    /* These last only as long as the process. */
    GArray *events; /* struct event: emitted since the caller last emptied it */
    int steps;      /* frames run */
    int result;     /* of the frame that last returned */
    bool blind;     /* a copy has come to what its viewer cannot know, or the rules have run away */

    int depth;
    struct frame frames[MAX_FRAMES];
};

/* Starts a game and runs it to its first question. The content must outlive it. */
struct play *play_start(const struct rule_set *rules, const void *content, int scenario,
                        int seat_count, const struct seed *seed);

/* An empty play, for a copy or a saved one to be put in. */
struct play *play_new(const struct rule_set *rules, const void *content, int viewer);
void play_free(struct play *play);
DEFINE_OWNED(play, play_free)

/* The question that a seat has yet to answer, or NULL. */
const struct question *play_question(const struct play *play, seat_id seat);

/* Takes a settled command. Once every open question has its answer, play runs on to the next. */
void play_answer(struct play *play, seat_id seat, const struct command *command);

/* Opens again the questions that have their answers, and wait only for others to have theirs. */
void play_forget_answers(struct play *play);

/* Ends the game, in the middle of a chain if need be. */
void play_end(struct play *play, bits winners);

/*
 * A copy that holds only what `viewer` knows. If the viewer alone is asked for a turn, the copy can
 * be played on as a rehearsal; it goes `blind` at the first thing that the viewer cannot foresee.
 */
struct play *play_as_seen(const struct play *play, int viewer);

/*
 * The view alone, for a caller that wants one at every question and plays on none of them. `copy`
 * comes from play_new, and may be used again and again.
 */
void play_show(struct play *copy, const struct play *play, int viewer);

/*
 * A number below `bound` for a choice that a seat leaves to the odds. It depends on the question
 * and on `nth`, never on whether an earlier one was drawn, so odds disturb nobody's dice.
 */
int play_odds(const struct play *play, seat_id seat, int nth, int bound);
