/* HTML mail as plain text. */
#pragma once

#include "formats/failure.h"

/*
 * The lines that a reader would see, with "> " before those that are quoted, and without what the
 * client marked as a signature. Fails if the HTML nests too deeply or a tag has too many
 * attributes.
 */
char *html_to_text(const char *html, GError **error);
