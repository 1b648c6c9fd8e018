/*
 * Whether what a file holds can be believed. Anybody can sign a file, and the rules take for
 * granted that a position is one of theirs. A field table knows only how many seats, figures and
 * cards a game can have; these checks hold each value to the game at hand.
 */
#pragma once

#include "engine/play.h"
#include "engine/remit.h"

/* Whether the frame at a level of the stack may wait for that, at the step that it is at. */
bool frame_may_wait(const struct play *play, int level, remit awaited);

/* Why no game could have come to this play, or NULL. */
const char *play_absurdity(const struct play *play);

/* Whether the event names only what the view has. */
bool event_is_credible(const struct view *view, const struct record *event);
