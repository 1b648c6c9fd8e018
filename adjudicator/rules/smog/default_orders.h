/* The standing orders that lie beneath every seat's own. */
#pragma once

static const char smog_default_orders[] =
    "when anyone would die: riposte or parry or fire back or counter-attack anyway\n"
    "when anyone would die: dodge or counterspell or resist or drink anyway\n"
    "when anyone would lose an action: resist\n"
    "when anyone is attacked: riposte or parry or fire back or counter-attack\n"
    "when anyone is attacked and they would not die: enrage\n"
    "when anyone is shot at: dodge\n"
    "when an enemy moves: ambush\n"
    "when an enemy casts on anyone: counterspell\n"
    "when anyone has lost 3 or more life: drink\n"
    "discard useless cards\n"
    "refill\n";
