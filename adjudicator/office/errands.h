/* Running a player's errands: their settings, their protection, and the list of their games. */
#pragma once

#include "office/players.h"
#include "orders/orders.h"

struct errand_run {
    struct shift *shift;
    struct player *player;
    GBytes *certificate; /* that signed the mail, or NULL */
    GPtrArray *notes;    /* strings: what to tell the player */
    bool offers_code;    /* the notes have a code to send back, so they must be readable in clear */
};

void run_errands(struct errand_run *run, const struct orders *orders);
