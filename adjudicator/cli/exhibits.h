/* The game files that `verify` and `audit` are given, which any office may have signed. */
#pragma once

#include "umpire/audit/audit.h"

#define SIGNER_OPTION(fingerprint)                                               \
    {                                                                            \
        "key", 0, 0, G_OPTION_ARG_FILENAME, &(fingerprint),                      \
            "Accept only this signer, as given in a first letter", "FINGERPRINT" \
    }

/* An array of struct exhibit, which owns the files. `fingerprint` is NULL to accept any signer. */
GArray *exhibits_read(char **names, const char *fingerprint, GError **error);
