/* What a client says of the mail that it quotes, in a form that every language shares. */
#pragma once

#include <stdbool.h>

/* A client's line is never longer than this, in bytes, so longer ones need no look. */
enum { LONGEST_CLIENT_LINE = 400 };

bool mentions_address(const char *text);
bool mentions_date(const char *text);
bool mentions_time(const char *text);
