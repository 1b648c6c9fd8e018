/* The texts and files of a mail, out of their MIME. */
#pragma once

#include "formats/failure.h"
#include "mailer/mime.h"

struct text_file {
    char *name;
    char *text;
};

/* Every text is plain UTF-8, with flowed lines joined and a ">" before each quoted line. */
struct body {
    GMimeMessage *message;
    GString *text;      /* all that a client would show, but for the mails that are attached */
    GArray *text_files; /* struct text_file: attached to this mail itself */
};

/* Fails if any HTML in the mail is past a limit. */
struct body *body_read(GMimeMessage *message, GError **error);
void body_free(struct body *body);

/* As incoming_attachment. */
GBytes *body_attachment(const struct body *body, const char *ending);
