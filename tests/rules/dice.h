/*
 * Loaded dice. Test programs are linked so that the engine's luck comes through here. Faces count
 * from 1: a face of 3 makes `roll` return 2. Choices that a seat leaves to the odds are not loaded.
 */
#pragma once

#include <stddef.h>

#define FACES(...) (const int[]){__VA_ARGS__}, sizeof(int[]){__VA_ARGS__} / sizeof(int)

/* The next rolls show these, in place of any that were loaded before. */
#define load_dice(...) load_faces(FACES(__VA_ARGS__))
void load_faces(const int *faces, size_t count);

/* Once those are spent, every roll shows this face; or, for 0, what the seed gives it. */
void weight_dice(int face);

/* Since dice were last loaded: those still to be rolled, and rolls that found none left. */
int dice_unspent(void);
int dice_overdrawn(void);
