/* The checks that need no replay: whether the files agree with what the last of them reveals. */
#pragma once

#include "umpire/audit/audit.h"

/*
 * Holds the journal and the seed to each file's commitments, and sets aside the files of lost
 * turns. Returns whether the seed is the one that every file committed to.
 */
bool check_commitments(struct audit *audit);

/* Holds each file's pack and default orders to the charter. Returns one that has them, or NULL. */
const struct game_file *check_charter(struct audit *audit);

/* Holds each file's revision to the journal, and its history to the last file's. */
void check_headers(struct audit *audit);
