/* The built-in player. It never names a combat card, only odds for the umpire to draw on. */
#pragma once

#include "rules/alkemy/guess.h"

/* Two ways of choosing a card, as orders give them. */
#define EVEN_MIX "normal 2 in 4, brutal 1 in 4, else quick"
#define LAST_DITCH "parry 2 in 3, else quick"

void alkemy_suggest(const struct view *view, GString *orders);

/* Something that a figure might do next, and what it is worth in hundredths of a manhole. */
struct idea {
    struct command order;
    int worth;
};

enum { MAX_IDEAS = 8 };

/* The best few, best first. They are reckoned by straight lines, and so may prove impossible. */
struct ideas {
    int count;
    struct idea list[MAX_IDEAS];
};

/* The view is a guess in which it is this figure's turn. */
struct ideas alkemy_ideas(const struct view *view, figure_id who);

/* How much better the manholes would stand for a seat, if one of them had another holder. */
int alkemy_gain(const struct view *view, seat_id seat, int manhole, seat_id holder);

/* What it is worth to do this much damage, in parts of which one box has BOX. */
enum { BOX = 100 };
int alkemy_harm_worth(const struct view *view, figure_id victim, int damage);

/* What each manhole promises a seat, by its number, and which of the seat's figures touch it. */
struct lures {
    int worths[MANHOLES + 1];
    bits manned[MANHOLES + 1];
};

struct lures alkemy_lures(const struct view *view, seat_id seat);

/* What it is worth for a figure to stand there with a fresh round before it. */
int alkemy_outlook(const struct view *view, const struct lures *lures, figure_id who,
                   struct point place);
