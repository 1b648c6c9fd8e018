/* Reply tokens. Each names a game, a seat and a turn, and only the office's key can make one. */
#pragma once

#include "keys/keyring.h"

/* A token is this prefix and then so many digits of base 32 (a to z, 2 to 7), in either case. */
#define TOKEN_PREFIX "pp"
enum { TOKEN_DIGITS = 31 };

/* The first bytes of a game's id. */
struct game_tag {
    uint8_t bytes[6];
};

struct reply_token {
    struct game_tag game;
    int seat; /* 0 is the host's, for a mail that is sent round the loop */
    int turn;
};

struct game_tag game_tag_of(const struct game_id *game);

char *token_text(const struct keyring *keyring, const struct reply_token *token);

/* Finds the next genuine token in a text, and returns what follows it; NULL if there is none. */
const char *token_find(const struct keyring *keyring, const char *text, struct reply_token *token);

/* Six digits at random, for a player to send back. */
char *confirmation_code(void);
