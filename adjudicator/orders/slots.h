/* The values that fill a phrase's slots, as players write them: numbers, words, names, figures. */
#pragma once

#include "orders/reader.h"

/* A figure's slot may also hold a description, which is resolved when its order comes due. */
enum {
    ANYONE = MAX_FIGURES + 1, /* one of the seat's own; the same one throughout an order */
    AN_ENEMY,                 /* likewise */
    NO_ENEMY,
    NEAREST_ENEMY,
    WEAKEST_ENEMY,
};

extern const struct domain number_domain;

/* Up to "thirteen". */
bool read_number_word(struct reader *reader, int *number);
bool read_number(struct reader *reader, int least, int most, int *number);

/* Reads a value of the domain. A figure that `leads` is the subject of its clause. */
bool read_value(struct reader *reader, const struct domain *domain, bool leads, int *value);

/* Reads a figure's name, a prefix that only one figure has, or its monogram in a squad. */
bool read_figure_name(struct reader *reader, const struct domain *domain, figure_id *figure);

/* Makes a figure one that a pronoun may mean. */
void mention(struct reader *reader, figure_id figure, bool leads);

bool is_own(const struct view *view, figure_id figure);

/* Whether a figure is on the side that a domain of figures calls for. */
bool suits(const struct view *view, const struct domain *domain, figure_id figure);

/* A value's name in this view, or NULL. A word's other spellings follow it after bars. */
const char *value_name(const struct view *view, const struct domain *domain, int value);

/* Canonical text as it is written. */
struct pen {
    const struct view *view;
    GString *out;
    bits described; /* descriptions that have been used, and are now "that figure", "that enemy" */
};

/* Adds a space first, unless the word is punctuation that clings to what goes before. */
void write_word(struct pen *pen, struct span word);
void write_words(struct pen *pen, const char *words);
void write_value(struct pen *pen, const struct domain *domain, int value);
