/* What cards, talents and lasting effects do, each in a few words. */
#pragma once

#include "rules/smog/words/voice.h"

/* "stops a blow at its height and strikes back there"; NULL if the half is plain from its kind. */
const char *smog_gloss_half(const struct half *half);

/* "Great Leap: leaves a fight for 1 card fewer" */
const char *smog_gloss_talent(const struct voice *voice, const struct talent *talent);

/* The name of the talent or bonus that gives a figure this knack. */
const char *smog_knack_name(const struct voice *voice, figure_id figure, enum knack knack);

/* The name of the half that left a marker, and what it does while it lies there. */
const char *smog_marker_name(const struct voice *voice, const struct marker *marker);
const char *smog_gloss_marker(const struct voice *voice, const struct marker *marker);

/* "5 actions, hits for 2, shoots for 3" */
const char *smog_gloss_profile(const struct voice *voice, figure_id figure);

/* The same as it is printed, with its life and the cards that it brings. */
const char *smog_gloss_character(const struct voice *voice, const struct character *character);
