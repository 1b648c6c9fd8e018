/* IMAP's framing, over a connection that has logged in: a command goes out, responses come back. */
#pragma once

#include "mailer/courier/connection.h"

/* An untagged response. */
struct response {
    GString *text;    /* with its literals left out */
    GString *literal; /* the last of them; empty if it had none */
};

struct imap_wire {
    struct connection *connection;
    GString *unread;
    size_t received; /* since the last command */
    unsigned commands;
};

/*
 * Returns an array of struct response if the server says OK. `purpose` completes "would not ...",
 * for the error if it says anything else.
 */
GArray *imap_command(struct imap_wire *wire, const char *command, const char *purpose,
                     GError **error);

/* A folder's name as a command spells it: quoted, and in the UTF-7 of RFC 3501. */
char *imap_folder_name(const char *folder);
