/* Taking in one mail: whose it is, and whether it is to be answered at all. */
#pragma once

#include "office/shift.h"

/*
 * The mail's effect, the note that it was handled and its letters are one transaction. Fails only
 * if that could not be committed; then nothing has changed, and the mail should be offered again.
 */
bool take_in(struct shift *shift, GBytes *raw, GError **error);

/* The same in the caller's transaction, before which any booked holidays must have been begun. */
void hear_mail(struct shift *shift, GBytes *raw);
