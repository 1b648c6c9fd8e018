/* HTML mail as plain text. */
#pragma once

#include "idioms/failure.h"

/*
 * The lines that a reader would see, with "> " before those that are quoted, and without what the
 * client marked as a signature. Fails if the HTML is past a limit, or by FAIL_FOR_NOW.
 */
char *html_to_text(const char *html, GError **error);
