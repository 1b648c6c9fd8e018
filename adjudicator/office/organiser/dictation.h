/* Telling the instructions in an organiser's mail from the rest of what they typed. */
#pragma once

#include "office/series/series.h"

enum { MAX_DICTATED_LINES = 500 };

struct dictated {
    int line;     /* on which it began */
    bool is_chat; /* a greeting, a sign-off, or anything else not meant as an instruction */
    char *text;   /* with the lines that continue it */
};

/*
 * struct dictated, in order. It looks in the store for names, and changes nothing. `own` is the
 * series that the writer organises, or NULL: its title, or "the league", will do for its name.
 */
GArray *take_dictation(struct shift *shift, const struct series *own, const char *typed,
                       GError **error);
