/*
 * What a character knows, and makes of it. Its view lacks each hidden fighter that it cannot see,
 * so that nothing it does can give one away.
 */
#pragma once

#include "rules/necromunda/odds.h"

/* The view points into it, so it is not to be copied. */
struct ken {
    figure_id who;
    struct view view;
    struct necromunda state;
};

void hive_ken(const struct view *whole, figure_id who, struct ken *ken);

/* Blips are nothing to it. */
bool hive_is_enemy(const struct ken *ken, figure_id other);
bool hive_sees_enemy(const struct ken *ken, figure_id other);
bool hive_sees_friend(const struct ken *ken, figure_id other);

/* The first of the nearest that pass, or NOBODY. A viable one is not Down, unless all are. */
typedef bool ken_test(const struct ken *ken, figure_id other);
figure_id hive_nearest(const struct ken *ken, ken_test *passes);
figure_id hive_nearest_viable(const struct ken *ken, ken_test *passes);

bool hive_holds(const struct ken *ken, enum position position);
