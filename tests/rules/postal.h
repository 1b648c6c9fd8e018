/* Whole games of any rules through the real program, for a MAIL_TEST. Ann has seat 1, and Bob 2. */
#pragma once

#include "tests/office/correspondence.h"

#define SAMPLES "\"$SOURCE\"/samples"

/* Stores the game "postal". `terms` are what follows "new": the rules, and any options. */
void start_postal_game(const char *terms);

/*
 * Answers each of its letters with that letter's own suggestion, of which none may be refused or
 * leave anything to "auto". The game must end within so many mails, and then pass an audit.
 */
void play_by_suggestions(int most_mails);

/* Plays a folder of samples/ to its end, audits the game, and returns all the reports printed. */
const char *play_sample(const char *terms, const char *folder);
