/*
 * The story is prose, broken by a step for each attack. What one figure does in a row makes one
 * sentence, and so does one thing that several do. An attack's step says what led up to it and what
 * came of it, and has its dice on a line beneath.
 */
#pragma once

#include "rules/necromunda/words/hooks.h"

#define NAME(figure) name_of(teller->voice, figure)
#define WORDS_OF(...) voice_text(teller->voice, __VA_ARGS__)

/* The worst that an attack did to a figure. */
enum toll { UNTOUCHED, SHRUGGED, LOST_A_WOUND, FLESH_WOUNDED, PUT_DOWN, PUT_OUT, TOLLS };

struct exchange {
    const char *opening; /* NULL if none is in hand */
    figure_id who, target;
    const char *dice, *upshot; /* sentences, each after a space */
    const char *outcome;       /* for the margin, if nobody was hit */
    enum toll tolls[MAX_FIGURES + 1];
    company pinned, ablaze;
    bool is_brawl;
};

/* Words that follow any name or names, as "opened the hatch"; and dice for brackets, or NULL. */
struct exploit {
    const char *words, *aside;
};

enum { MOST_DEEDS = 4 };

struct teller {
    const struct voice *voice;
    struct story *story;
    const struct record *next, *end; /* the events that are yet to be told */

    /* The sentence in hand. */
    figure_id subject;
    int deed_count;
    struct exploit deeds[MOST_DEEDS];
    bool only_turned; /* its last deed is not worth telling if another follows */

    /* The sentence before it, which others may yet join by doing the same. */
    const char *refrain;
    company chorus;
    const char *chorus_asides[MAX_FIGURES + 1];

    struct exchange exchange;
    const char *asides[MAX_FIGURES + 1]; /* dice that go with a figure's next deed */
    figure_id active;                    /* NOBODY if the story began in its activation */
    bool idle;                           /* it has yet to be seen doing anything */
    company in_view; /* the story has said where they are, and they have not vanished since */
    bool closing;    /* the End phase has its paragraph */
    bool showed_dice;
};

/* A deed follows the name of its doer, and a sentence stands alone. */
void necro_deed(struct teller *teller, figure_id who, const char *deed);
void necro_unseen_deed(struct teller *teller, figure_id who, const char *deed);
void necro_sentence(struct teller *teller, const char *sentence);

/* The sentence in hand with one deed more, for the caller to write. */
const char *necro_crowning_deed(struct teller *teller, figure_id who, const char *deed);

/* These write what is in hand. The second is for when an activation is over. */
void necro_end_sentence(struct teller *teller);
void necro_end_activation(struct teller *teller);
void necro_end_exchange(struct teller *teller);

void necro_new_paragraph(struct teller *teller);

/* "Cool 7+: 3+5+1 = 9" */
const char *necro_test_words(struct teller *teller, const struct tested *test);

/* "5" or "2, 5" */
const char *necro_faces_words(struct teller *teller, const int *dice, int count);

/*
 * The next event of this kind about a figure, if it comes before another is activated; or NULL. Its
 * body must begin with the figure.
 */
const struct record *necro_soon(const struct teller *teller, int kind, figure_id who);

static inline bool comes_next(const struct teller *teller, int kind)
{
    return teller->next < teller->end && teller->next->kind == kind;
}

/* Each tells the events of its own part of the game, and is false for any other. */
bool necro_tell_exchange(struct teller *teller, const struct record *event);
bool necro_tell_entrance(struct teller *teller, const struct record *event);
bool necro_tell_deed(struct teller *teller, const struct record *event);
bool necro_tell_closing(struct teller *teller, const struct record *event);
void necro_tell_test(struct teller *teller, const struct tested *test);
