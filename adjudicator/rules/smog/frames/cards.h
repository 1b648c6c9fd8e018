/* Moving cards between decks, hands, the table and the discard piles. */
#pragma once

#include "rules/smog/events.h"

/* Fills the decks from the pack. */
void smog_stack_decks(struct play *play);

/* Draws blind, deck by deck. What a deck and its discards cannot supply is lost. */
void smog_draw(struct play *play, seat_id seat, figure_id who, enum card_cause cause,
               union mix mix);
void smog_draw_one(struct play *play, figure_id who, enum card_cause cause, enum deck deck);

/* A played card lies on the table until its chain ends, so that it cannot be drawn again in it. */
void smog_play_card(struct play *play, figure_id who, card_id card);
void smog_clear_table(struct play *play);

/* Cards that add to a played one lie on the table with it; others go straight to their piles. */
void smog_discard(struct play *play, seat_id seat, figure_id who, enum card_cause cause,
                  const card_id *cards, int count);

/* Takes a card from the table to lie beside a figure, and later from there to its pile. */
void smog_mark(struct play *play, struct marker marker);
void smog_unmark(struct play *play, const struct marker *marker, enum ending ending);
void smog_strip_markers(struct play *play, figure_id figure);
