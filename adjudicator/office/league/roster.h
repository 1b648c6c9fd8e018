/* A roster, as a spreadsheet saves it. */
#pragma once

#include "idioms/failure.h"

enum { MAX_ROSTER_SIZE = 8 << 20, MAX_ROSTER_ROWS = 50000 };

struct roster_row {
    int row;          /* as a spreadsheet counts them */
    char *name;       /* for all to read, and like no other row's */
    char *address;    /* NULL for the built-in player */
    bool is_namesake; /* an earlier row has the name, so this one's has a number after it */
};

/* struct roster_row; there may be none. A refusal names each row that is at fault. */
GPtrArray *roster_read(GBytes *csv, GError **error);
