/* An office: the folder that holds an umpire's address, its keys and its mail. */
#pragma once

#include "idioms/failure.h"
#include "keys/keyring.h"

/* Where the settings and the one secret are, within the folder. */
#define SETTINGS_FILE "office.conf"
#define MASTER_KEY "keys/master.key"

struct office {
    char *folder;
    char *inbox, *outbox; /* the Maildirs' paths */
    char *address;
    char *host;          /* the address that is told of trouble, or NULL */
    bool plus_addresses; /* mail to NAME+ANYTHING@DOMAIN reaches the office */
    bool text_only;      /* no letter has a page or a picture */
    bool has_imap, has_smtp;
    int holiday_days; /* that a player may take in a year */
    int daily_cap;    /* the most letters that the courier sends in a day, or 0 */
    struct keyring *keyring;
    struct public_key signer;
};

/* Makes the folder if need be. Refuses one that has any part of an office already. */
bool office_create(const char *folder, const char *address, GError **error);

bool office_exists(const char *folder);

/* Whether the folder has no part of an office. If it has, says which. */
bool office_is_vacant(const char *folder, GError **error);

/* The password files and certificates that the settings name, as they are written there. */
GPtrArray *office_named_files(const char *folder, GError **error);

/* Also finishes whatever a crash left half done. */
struct office *office_open(const char *folder, GError **error);
void office_free(struct office *office);
DEFINE_OWNED(office, office_free)
