/* An organiser's powers over time. */
#pragma once

#include "office/organiser/matter.h"

/* A series is paused with its games in hand, but for any that the official plays in. */
bool order_pause(struct matter *matter, GError **error);

/* For the host, this also goes on from the office's old copy of a game, or its last whole one. */
bool order_resumption(struct matter *matter, GError **error);

/* Of a game's deadline, a league's round, or the deadline of a campaign's game in hand. */
bool order_extension(struct matter *matter, GError **error);
