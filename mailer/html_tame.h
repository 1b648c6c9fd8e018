/*
 * Makes HTML fit for libxml2, which takes quadratic time over the attributes of a tag, drops what
 * follows </html>, and knows only the entities of HTML 4.
 */
#pragma once

#include "formats/failure.h"

/*
 * The same text and elements, with no attributes but class, id, name and style, whose values lose
 * their spaces. Fails if a tag has more attributes than the limit.
 */
GString *html_tame(const char *html, GError **error);
