/* A story as plain text. No line begins with ">", and no control character but newline is left. */
#pragma once

#include "engine/story.h"
#include "mailer/composing/flowed.h"

/* For a letter: struct passage, of which only the prose may be rewrapped. */
GArray *story_to_passages(const struct story *story);

/* The same with no line wrapped. */
char *passages_to_text(const GArray *passages);
char *story_to_text(const struct story *story);

/* Valid UTF-8 for one line, with a space for each control. `length` is in bytes, or -1 for all. */
char *without_controls(const char *text, gssize length);
