/* Fear and Panic. The quick start only names them, so the details here are house rulings. */
#include "rules/darkage/frames/frames.h"

enum { FEAR_RANGE = 8 * INCH, MOVES_IN_FLIGHT = 2 };

void darkage_face_fear(struct play *play, figure_id who)
{
    const struct view *view = &play->view;
    bool immune = has_ability(view, who, NEVER_FEAR);

    FOR_EACH_MODEL (enemy, view) {
        if (is_foe(view, who, enemy) && is_fit(view, enemy) && has_ability(view, enemy, FEARSOME) &&
            card_of(view, enemy)->ps > card_of(view, who)->ps &&
            gap_of(view, who, enemy) <= FEAR_RANGE) {
            unit_in(play, who)->afraid |= !immune;
            EMIT(play, daunted, who, enemy, immune);
            return;
        }
    }
}

static void flee(struct play *play, figure_id who)
{
    const struct view *view = &play->view;
    struct way way = {.retreat = true};
    struct refusal refusal;
    struct route route;

    unit_in(play, who)->afraid = true;
    if (!is_standing(view, who) ||
        !settle_way(view, who, MOVES_IN_FLIGHT * card_of(view, who)->mv, &way, &refusal))
        return;
    route_for(view, who, way.place, &route);
    unit_in(play, who)->model.spot = way.place;
    EMIT(play, moved, who, track_of(&route), FLED);
}

/* The first of a squad's survivors, if they are fewer than half of it. */
static figure_id remnant_of(const struct view *view, figure_id squad)
{
    figure_id first = NOBODY;
    int left = 0;

    FOR_EACH_MEMBER (member, view, squad) {
        if (is_fit(view, member) && left++ == 0)
            first = member;
    }
    return 2 * left < group_size(view, squad) ? first : NOBODY;
}

static void test_squad(struct play *play, figure_id tester)
{
    const struct view *view = &play->view;
    struct check check = darkage_roll(play, !has_ability(view, tester, NEVER_PANIC),
                                      card_of(view, tester)->ps - darkage_handicap(view, tester));

    unit_in(play, first_of(view, tester))->tested = true;
    EMIT(play, shaken, tester, check);
    FOR_EACH_MEMBER (member, view, tester) {
        if (passes_in(&check) < check.count && is_fit(view, member) &&
            !has_ability(view, member, NEVER_PANIC))
            flee(play, member);
    }
}

void darkage_face_panic(struct play *play)
{
    const struct view *view = &play->view;

    FOR_EACH_MODEL (who, view) {
        if (!unit_of(view, first_of(view, who))->tested && remnant_of(view, who) == who)
            test_squad(play, who);
    }
}
