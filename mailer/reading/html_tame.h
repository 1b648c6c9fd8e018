/*
 * Makes HTML fit for libxml2, which takes quadratic time over the attributes of a tag and over the
 * names that it meets, drops what follows </html>, and knows only the entities of HTML 4.
 */
#pragma once

#include "mailer/reading/libxml.h"

/*
 * A blockquote becomes a div with this attribute. libxml2 would end it at the end tag of any
 * bold or coloured text around it, and the rest of the quote would seem to have been typed.
 */
#define BLOCKQUOTE "blockquote"

/*
 * The same text and elements, with no attributes but class, id, name and style, whose values lose
 * their spaces. Scripts and style sheets go. Fails at too many attributes, or too many kinds of
 * tag or entity.
 */
GString *html_tame(const struct libxml *libxml, const char *html, GError **error);
