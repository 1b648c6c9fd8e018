#include "rules/skirmish/danger.h"

#include "board/table/quest.h"

#include <string.h>

struct dangers {
    const struct view *view;
    hundredths radius; /* of the figure that fears them */
    int count;
    struct outline bases[MAX_FIGURES];
};

static void find_dangers(const struct view *view, figure_id who, figure_id feared,
                         struct dangers *dangers)
{
    dangers->view = view;
    dangers->radius = model_of(view, who)->radius;
    dangers->count = 0;
    FOR_EACH_MODEL (other, view) {
        if (is_on_table(view, other) &&
            (feared ? other == feared : view->rules->skirmish->are_enemies(view, who, other)))
            dangers->bases[dangers->count++] = base_of(view, other);
    }
}

static int safety_at_most(struct outline patch, const void *aim)
{
    const struct dangers *dangers = aim;
    hundredths least = 2 * MAX_TABLE_SIDE;

    for (int i = 0; i < dangers->count; i++) {
        struct outline base = dangers->bases[i];
        hundredths gap = (hundredths)rounded_root(squared_reach(patch, base.low)) - base.radius;

        least = MIN(least, gap);
    }
    return least;
}

static int safety_at(struct point place, const void *aim)
{
    return safety_at_most(disc(place, 0), aim);
}

void route_away(const struct view *view, figure_id who, figure_id feared, struct scout *scout,
                hundredths limit, struct route *route)
{
    struct dangers dangers;
    struct quest quest = quest_within(scout_course(scout), limit, safety_at, &dangers);

    find_dangers(view, who, feared, &dangers);
    quest.at_most = safety_at_most;
    best_route(scout, &quest, limit, route);
}

struct hiding {
    struct dangers *dangers; /* which are reordered as it goes */
    int to_match;
};

/* One that saw the last place is likeliest to rule out the next, and so is asked first. */
static void bring_forward(struct outline *bases, int index)
{
    struct outline base = bases[index];

    memmove(bases + 1, bases, (size_t)index * sizeof base);
    bases[0] = base;
}

static int shelter_at(struct point place, const void *aim)
{
    const struct hiding *hiding = aim;
    struct dangers *dangers = hiding->dangers;
    const struct view *view = dangers->view;
    struct outline base = disc(place, dangers->radius);
    int shelter = 0;

    for (int i = 0; i < dangers->count && shelter >= hiding->to_match; i++) {
        enum exposure exposure = view->rules->skirmish->exposure(view, dangers->bases[i], base);

        shelter -= (int)exposure;
        if (exposure == IN_THE_OPEN)
            bring_forward(dangers->bases, i);
    }
    return shelter >= hiding->to_match ? shelter : USELESS;
}

static int shelter_at_most(struct outline patch G_GNUC_UNUSED, const void *aim G_GNUC_UNUSED)
{
    return 0;
}

void route_to_cover(const struct view *view, figure_id who, figure_id feared, struct scout *scout,
                    hundredths limit, struct route *route)
{
    struct dangers dangers;
    struct hiding hiding = {&dangers};
    struct quest quest = quest_within(scout_course(scout), limit, shelter_at, &hiding);

    find_dangers(view, who, feared, &dangers);
    quest.at_most = shelter_at_most;
    quest.to_match = &hiding.to_match;
    best_route(scout, &quest, limit, route);
}

enum exposure worst_exposure(const struct view *view, figure_id who, figure_id feared)
{
    struct dangers dangers;
    enum exposure worst = OUT_OF_SIGHT;

    find_dangers(view, who, feared, &dangers);
    for (int i = 0; i < dangers.count && feared != who; i++) {
        enum exposure exposure =
            view->rules->skirmish->exposure(view, dangers.bases[i], base_of(view, who));

        worst = MAX(worst, exposure);
    }
    return worst;
}
