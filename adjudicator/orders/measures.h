/* Lengths and places on an open table, as players write them. */
#pragma once

#include "board/table/measure.h"
#include "orders/reader.h"

/* 4, 4.5, 4,5, 4", 4in or 4 inches. */
bool read_length(struct reader *reader, hundredths *distance);

/* 12,30 or 12.5, 30 or (12 30). It need not be on any table. */
bool read_spot(struct reader *reader, spot_id *spot);

/* If the line failed at numbers that are not inches, or could be read two ways, says so. */
void explain_measure(const struct reader *reader, const char *line, GString *out);
