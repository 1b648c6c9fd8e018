/* What office.conf says to the courier. No error repeats a value, which might be a password. */
#pragma once

#include "idioms/failure.h"
#include "idioms/owned.h"

enum tls { TLS_IMPLICIT, TLS_STARTTLS, TLS_NONE /* only to loopback, and with no login */ };

/* A server, and how to log in to it. Paths are absolute. */
struct account {
    const char *protocol; /* "imap" or "smtp", which is also the name of its group */
    char *server;         /* NULL if the group is not there */
    int port;
    int patience; /* the seconds for which it may stay silent */
    enum tls tls;
    char *ca_file;                       /* or NULL, to trust what the system does */
    char *user;                          /* or NULL, for no login */
    char *password_file, *token_command; /* a user has exactly one of these */
};

struct settings {
    char *office, *address;

    struct account imap;
    GStrv folders; /* to be read; INBOX is the first */
    char *taken_folder;
    bool dedicated; /* all mail is the umpire's */

    struct account smtp;
    int pause;     /* seconds between letters */
    int daily_cap; /* or 0 */
};

struct settings *settings_read(const char *office, GError **error);
void settings_free(struct settings *settings);
DEFINE_OWNED(settings, settings_free)
