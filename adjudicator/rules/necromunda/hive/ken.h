/* What a character makes of what it knows: who its enemies are, and which positions are true. */
#pragma once

#include "rules/necromunda/odds.h"

struct ken {
    figure_id who;
    struct view view; /* see `necro_as_known_to` */
};

/* Blips are nothing to it. */
bool hive_is_enemy(const struct ken *ken, figure_id other);
bool hive_sees_enemy(const struct ken *ken, figure_id other);
bool hive_sees_friend(const struct ken *ken, figure_id other);

/* The first of the nearest that pass, or NOBODY. A viable one is not Down, unless all are. */
typedef bool ken_test(const struct ken *ken, figure_id other);
figure_id hive_nearest(const struct ken *ken, ken_test *passes);
figure_id hive_nearest_viable(const struct ken *ken, ken_test *passes);

bool hive_holds(const struct ken *ken, enum position position);
