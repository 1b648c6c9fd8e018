/*
 * Duel, a toy rule set with a little of all that the engine does.
 *
 * Ann and Bob each hold two of eight cards, and draw up to two every round. They bid in secret, and
 * each is told in private of the other's bid. Then each has a turn, the higher bidder first, in
 * which to bow any number of times and to thrust once with a card. A higher card parries it. If
 * none does, it costs a die's worth of life, from 1 to 2.
 */
#pragma once

#include "engine/rule_set.h"

enum { ANN = 1, BOB = 2 }; /* as seats and as figures */
enum { DUEL_CARDS = 8, DUEL_HAND = 2, DUEL_LIFE = 5 };

struct duellist {
    seat_id seat;
    int life;
    int held;
    int hand_count;
    int hand[DUEL_HAND];
};

struct duel {
    struct duellist duellists[BOB];
    int stock_count;
    int stock[DUEL_CARDS];
};

struct duel_pack {
    int life;
};

enum { FRAME(contest), FRAME(bout), FRAME(lunge) };
enum { EVENT(dealt), EVENT(overheard), EVENT(bowed), EVENT(hit) };
enum { DECISION(bidding), DECISION(acting), DECISION(guarding) };
enum { VERB(bid), VERB(bow), VERB(thrust), VERB(rest), VERB(parry), VERB(flinch) };

/* The body of every frame, event, decision and command. Only `seat` may see the card. */
struct note {
    seat_id seat;
    int card;
    int amount;
};

#define NOTE(record) BODY(note, record)
#define DUEL_COMMAND(figure, tag, ...) \
    ((struct command){figure, RECORD(VERB(tag), note, __VA_ARGS__)})

extern const struct rule_set duel_rules;

/* A game that waits for both bids. */
struct play *duel_start(const char *seed);

const struct duellist *duellist_of(const struct view *view, seat_id seat);
