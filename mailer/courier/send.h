/* From outbox/new/ to the SMTP server. */
#pragma once

#include "mailer/courier/settings.h"

/*
 * Succeeds if every letter now has its slip, even one that says it was refused. A letter that the
 * server may have taken without saying so is kept, and so may arrive twice.
 */
bool send_letters(const struct settings *settings, gint64 now, GError **error);
