/*
 * What an SMTP server's refusal means. A code that begins with 5 is not enough to give a letter up:
 * servers say that of a spent quota too, and keep their objections to the sender until RCPT.
 */
#pragma once

enum refusal {
    SERVER_BUSY,    /* every letter must wait */
    SENDER_REFUSED, /* no letter can go until the host has mended something */

    RECIPIENT_BUSY,    /* letters to this address must wait, and in the end be given up */
    RECIPIENT_UNKNOWN, /* the letter can never go */

    /* The rest are not the recipient's fault, yet other letters may get through. */
    LETTER_DEFERRED,
    LETTER_BLOCKED, /* by a policy, which is for the host to look into */
    LETTER_TOO_BIG,
};

/* `reply` begins with 4 or 5. It answered `command`, which is "DATA" for the letter itself too. */
enum refusal refusal_of(const char *command, const char *reply);
