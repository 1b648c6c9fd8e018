/* What comes of putting a question to whoever answers for a seat. */
#pragma once

enum verdict {
    NO_ORDERS, /* between the clerk's own parts: try the next source of answers */
    ANSWERED,
    WAITS,
    UNFORESEEABLE, /* the answer is left to odds, and this is a rehearsal */
};
