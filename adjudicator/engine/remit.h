/*
 * A remit: all that one kind of frame may wait for.
 *
 *     [FRAME(blow)] = CALLS(blow) | CALLS(wound) | ASKS(defence),
 *
 * A frame takes for granted what its caller has seen to. So a saved stack is refused unless each
 * frame in it keeps to its remit, and a rule that oversteps its own is stopped at once.
 */
#pragma once

#include <stdint.h>

typedef uint64_t remit;

enum { MAX_FRAME_KINDS = 31 };

#define CALLING(kind) ((remit)1 << (kind))
#define ASKING(kind) ((remit)1 << (MAX_FRAME_KINDS + 1 + (kind)))

#define CALLS(tag) CALLING(FRAME(tag))
#define ASKS(tag) ASKING(DECISION(tag))

/* It may wait to go on at its first step. Most frames take that step only once. */
#define LOOPS CALLING(MAX_FRAME_KINDS)
