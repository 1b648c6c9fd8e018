/* The row of a roster that says what its columns are, whatever stands above it. */
#pragma once

#include "idioms/failure.h"

enum column { EMAIL_COLUMN, NAME_COLUMN, FIRST_NAME_COLUMN, LAST_NAME_COLUMN, COLUMN_SORTS };

/* The headings must be among so many rows that are not empty. */
enum { HEADINGS_WITHIN = 50 };

struct headings {
    char separator;
    int row;
    guint columns[COLUMN_SORTS]; /* each from 1, or 0 if there is none */
};

bool headings_find(GBytes *csv, struct headings *headings, GError **error);
