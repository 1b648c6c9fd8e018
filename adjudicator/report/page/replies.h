/*
 * Orders on a page, and the links that start a reply with them. `mailto` is such a link with no
 * body, or NULL where there is nobody to write to.
 */
#pragma once

#include "engine/story.h"

/* Whether the button shows these orders itself, so that they need no box. */
bool fits_on_button(const char *orders);

void write_button(GString *out, const char *orders, const char *mailto);
void write_box(GString *out, const char *orders, const char *mailto);

/* A box for each line. */
void write_choices(GString *out, const char *orders, const char *mailto);

void write_listing(GString *out, const char *orders);
