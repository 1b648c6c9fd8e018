/* What a League may be made of. */
#pragma once

#include "rules/smog/content.h"

struct budget {
    int least_figures, most_figures;
    int floor, limit; /* prestige */
};

/* Characters of the pack, from 1. It has room for too many, so that a refusal can count them. */
struct levy {
    int count;
    int recruits[2 * MAX_LEAGUE];
};

/* `first` is the prestige of the first seat's League, on which another's budget may depend. */
struct budget smog_budget_of(const struct scenario *scenario, const struct roster *roster,
                             int first);

/* The League that the pack recommends. */
struct levy smog_levy_of(const struct roster *roster);

bool smog_levy_has(const struct levy *levy, int character);
int smog_cost_of(const struct pack *pack, const struct levy *levy);
bool smog_is_lawful(const struct pack *pack, const struct levy *levy, struct budget budget);

/* The dearest lawful League. It is empty if there is none. */
struct levy smog_dearest_levy(const struct pack *pack, struct budget budget);

/* In a game. A budget that depends on the first League is known once that is mustered. */
struct budget smog_budget(const struct view *view, seat_id seat);

/* The recommended League if it fits the seat's budget, else the dearest that does. */
struct levy smog_advised_levy(const struct view *view, seat_id seat);

bool smog_is_mustered(const struct view *view, seat_id seat);
bool smog_all_are_mustered(const struct view *view);

/* Whether the seat must wait to see the first League before it chooses its own. */
bool smog_chooses_later(const struct view *view, seat_id seat);
