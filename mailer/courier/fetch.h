/* From the IMAP mailbox to inbox/new/. */
#pragma once

#include "mailer/courier/settings.h"

/*
 * Succeeds only if all of the umpire's mail that was waiting is now on disk. A mail is moved on the
 * server after it is synced here, so a failure may bring it twice but never loses it.
 */
bool fetch_mail(const struct settings *settings, GError **error);

/* Logs in and looks at each folder that fetch_mail would read. Changes nothing. */
bool fetch_check(const struct settings *settings, GError **error);
