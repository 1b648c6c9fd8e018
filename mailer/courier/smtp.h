/* Hands letters to an SMTP server, one at a time, over a connection that is kept between them. */
#pragma once

#include "mailer/courier/connection.h"

enum handover {
    HANDOVER_TAKEN,
    HANDOVER_REFUSED, /* the connection has the command and the reply */
    HANDOVER_FAILED,  /* it never came to an answer, and `error` says why */
};

/* Both addresses must have passed address_check. The letter's lines may end in any way. */
enum handover smtp_hand_over(struct connection *connection, const char *from, const char *to,
                             GBytes *letter, GError **error);

/* Connects and logs in, and sends nothing. */
bool smtp_check(const struct settings *settings, GError **error);
