/* Whole mails written at random, as order text, by a seat that knows only its own outlook. */
#pragma once

#include "umpire/outlook.h"

struct mail {
    GString *text;
    bool sound;     /* it must not be refused */
    bool automatic; /* it says "auto" and nothing else that could fail */
};

void mail_free(struct mail *mail);
DEFINE_OWNED(mail, mail_free)

/*
 * `times_given` counts each verb so far. Fails if an order that was made for the mail does not read
 * back.
 */
struct mail *random_mail(const struct outlook *outlook, const int *times_given, GRand *luck,
                         GError **error);

/* A mail that clears the seat's papers and leaves all to the built-in player. */
struct mail *hurrying_mail(void);
