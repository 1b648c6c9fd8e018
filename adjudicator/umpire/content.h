/* The content that a game file carries, as its rules use it. */
#pragma once

#include "engine/rule_set.h"
#include "formats/value.h"

/*
 * Reads and checks a file's pack, as `game_file_open` leaves it, and returns content that is the
 * caller's own. Most of an office's games have one of a few packs, so the latest are remembered.
 */
void *content_read(const struct rule_set *rules, const struct value *pack, GError **error);

/*
 * As default_orders_of, for a game that has this pack, or in a replay none. They name no figure,
 * and so read the same in any position. They are remembered with the pack, and must not be changed.
 */
GPtrArray *content_default_orders(const struct value *pack, const struct view *view,
                                  const char *text);
