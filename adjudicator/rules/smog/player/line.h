/* Writing a figure's orders, so that they hold good however the board has changed by then. */
#pragma once

#include "rules/smog/player/course.h"

/* Starts a line of the orders, for a figure. */
void smog_begin_line(const struct view *view, figure_id who, GString *orders);

/* Adds a command to the line: as its next order, or as a fallback for the last. */
void smog_write_then(const struct view *view, struct command command, GString *orders);
void smog_write_or(const struct view *view, struct command command, GString *orders);

/*
 * Adds a course to the line, and the walk that ends it. Unless it is due `at_once`, it also takes
 * the chances that enemies may offer by moving first. Returns whether the line has it strike.
 */
bool smog_write_course(const struct view *view, const struct course *course, bool at_once,
                       GString *orders);
