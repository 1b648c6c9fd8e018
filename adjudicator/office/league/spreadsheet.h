/* The rows and cells of a CSV file, numbered as a spreadsheet shows them. */
#pragma once

#include "idioms/failure.h"

/* Cells to the right of these are passed over. */
enum { MAX_COLUMNS = 256 };

struct spreadsheet_row {
    int number;       /* from 1. Empty rows count, and a cell of several lines is in one row. */
    GPtrArray *cells; /* strings of UTF-8 */
};

/*
 * struct spreadsheet_row: those that have anything in them. Reading stops soon after it has
 * `enough`. A byte-order mark and Excel's "sep=;" line are no part of any row, and that line
 * overrules `separator`. If `error` is set, these are the rows before the one that could not be
 * read.
 */
GPtrArray *spreadsheet_read(GBytes *csv, char separator, guint enough, GError **error);
