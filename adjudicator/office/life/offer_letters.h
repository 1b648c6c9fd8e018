/* What the other players are told of an offer. For use in a transaction. */
#pragma once

#include "office/life/offer.h"

/* Puts it to each of these seats, with its answers to paste or tap. */
void write_of_offer(struct shift *shift, struct stored_game *stored, const struct offer *offer,
                    bits seats);

/* Tells those who had agreed to it that `refuser` has not. */
void write_of_refusal(struct shift *shift, struct stored_game *stored, const struct offer *offer,
                      seat_id refuser);

/* Tells those who had agreed to an offer, if its week has run out unanswered since that time. */
void write_of_lapses(struct shift *shift, gint64 since);
