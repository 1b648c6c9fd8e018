/* The texts and files of a mail, out of their MIME. */
#pragma once

#include "idioms/failure.h"
#include "idioms/owned.h"
#include "mailer/mime.h"

struct text_file {
    char *name;
    GString *text;
};

/*
 * Every text is plain and abridged, with flowed lines joined and a ">" before each quoted line. It
 * is in UTF-8, but for any bytes that were not.
 */
struct body {
    GMimeMessage *message;
    GString *text;      /* all that a client would show, but for the mails that are attached */
    GArray *text_files; /* struct text_file: attached to this mail itself */
};

/* Fails if any HTML or text in the mail is past a limit, or as html_to_text does. */
struct body *body_read(GMimeMessage *message, GError **error);
void body_free(struct body *body);
DEFINE_OWNED(body, body_free)

/* As incoming_attachment. */
GBytes *body_attachment(const struct body *body, const char *ending);
