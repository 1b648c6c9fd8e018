/* Reads format=flowed (RFC 3676). */
#pragma once

#include <stdbool.h>

/* Joins, in place, the lines that the sender's client broke. A quote of any depth keeps one ">". */
void unflow(char *text, bool delete_space);
