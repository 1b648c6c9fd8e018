/* From a word in a row to the action that it comes to. Each is false if that is impossible. */
#pragma once

#include "rules/necromunda/frames/frames.h"
#include "rules/necromunda/hive/ken.h"

/* attacks.c */
bool hive_attack(const struct ken *ken, struct action *action);
bool hive_aim(const struct ken *ken, struct action *action);

/* moves.c: but for the first, these are for one that is Active. */
bool hive_retreat(const struct ken *ken, struct action *action);
bool hive_advance(const struct ken *ken, struct action *action);
bool hive_withdraw(const struct ken *ken, struct action *action);
bool hive_take_cover(const struct ken *ken, struct action *action);
bool hive_wander(const struct ken *ken, degrees bearing, struct action *action);
bool hive_regroup(const struct ken *ken, struct action *action);

/* The way to as far from an enemy as it can get. It may stay put. */
struct track hive_flight(const struct ken *ken, figure_id enemy, hundredths limit);
