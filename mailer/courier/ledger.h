/*
 * What one of the courier's jobs remembers between runs, in the office's folder courier/. A ledger
 * that is lost or damaged starts afresh, which costs work but no mail.
 */
#pragma once

#include "idioms/owned.h"
#include "mailer/disk/disk.h"

struct ledger {
    GKeyFile *entries;
    char *path;
    descriptor lock;
};

/* Keeps other couriers from this job until it is closed. Fails by DELAY if one is at it already. */
struct ledger *ledger_open(const char *office, const char *job, GError **error);
void ledger_close(struct ledger *ledger);
DEFINE_OWNED(ledger, ledger_close)

bool ledger_save(const struct ledger *ledger, GError **error);
