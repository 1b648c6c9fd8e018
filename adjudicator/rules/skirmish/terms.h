/* What a condition can test in any game on the open table. */
#pragma once

#include "rules/skirmish/skirmish.h"

/* A game's topic must begin with this, and its shape must have SUBJECT_FIELDS. */
struct subject {
    figure_id own, enemy, who, whom;
    int landmark;
    spot_id place;
    hundredths range;
};

#define SUBJECT_FIELDS                                                \
    FIELD(struct subject, own, .domain = &own_figure_domain),         \
        FIELD(struct subject, enemy, .domain = &enemy_figure_domain), \
        FIELD(struct subject, who, .domain = &figure_domain),         \
        FIELD(struct subject, whom, .domain = &figure_domain),        \
        FIELD(struct subject, landmark, .domain = &landmark_domain),  \
        FIELD(struct subject, place, .domain = &spot_domain),         \
        FIELD(struct subject, range, .domain = &length_domain)

measurer skirmish_within, skirmish_sees, skirmish_in_cover, skirmish_touches, skirmish_alive,
    skirmish_dead, skirmish_acted, skirmish_round;

/* Rows for a game's table of terms. The examples name one figure of each side. */
/* clang-format off */
#define SKIRMISH_TERMS(own, enemy)                                                                 \
    {"{who} is ! within {range} of ({whom}|{landmark}|{place})",                                   \
     own " is within 6 inches of " enemy, .measure = skirmish_within},                             \
    {"{who} can ! see {whom}", own " can see " enemy, .measure = skirmish_sees},                   \
    {"{who} is ! in cover from {whom}", own " is in cover from " enemy,                            \
     .measure = skirmish_in_cover},                                                                \
    {"{who} is ! (touching|in contact with) ({whom}|{landmark})", own " is touching " enemy,       \
     .measure = skirmish_touches},                                                                 \
    {"{who} is ! alive", enemy " is alive", .measure = skirmish_alive},                            \
    {"{who} is ! (dead|gone)", enemy " is dead", .measure = skirmish_dead},                        \
    {"{who} has ! acted", enemy " has acted", .measure = skirmish_acted},                          \
    {"(the (round|turn) is|it is (round|turn)) #", "the round is 3 or more",                       \
     .measure = skirmish_round}
/* clang-format on */
