/* GMime, for the files of mailer/. Nothing outside mailer/ includes this. */
#pragma once

#include <gmime/gmime.h>
#include <stdbool.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeContentType, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeDataWrapper, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeFilter, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeMessage, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeObject, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeParser, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GMimeStream, g_object_unref)

/* For bytes that have passed extent_check. NULL if they do not begin with a header. */
GMimeMessage *mime_parse(GBytes *raw);

/* The first header of this name, decoded; "" if there is none. */
const char *mime_header(GMimeMessage *message, const char *name);

/* Either name may be "*". */
bool mime_is(GMimeObject *part, const char *type, const char *subtype);

/* As RFC 2045 asks, a part whose Content-Type is not of the form type/subtype is that too. */
bool mime_is_plain_text(GMimeObject *part);

/* Whether a parameter of the part's Content-Type is, in lower case, this word. */
bool mime_has_parameter(GMimeObject *part, const char *name, const char *value);

/* The message's parts at every depth, in order, with those of the mails attached to it. */
GPtrArray *mime_all_parts(GMimeMessage *message);

/* Reading stops soon after `most` bytes. */
GBytes *mime_content(GMimePart *part, size_t most);

/*
 * The content converted to UTF-8, with a bare newline wherever a line ends. It may hold bytes that
 * are not UTF-8, but no NUL. Reading stops soon after `most` bytes; `size`, unless it is NULL, is
 * set to how many there were before the line ends were changed.
 */
char *mime_text(GMimePart *part, size_t most, size_t *size);
