/* A squad's members form chains, and those outside the longest are out of coherency. */
#include "rules/darkage/frames/frames.h"

/* A set of the members of one squad. */
static bits bit_for(const struct view *view, figure_id member)
{
    return BIT(recruit_of(view, member)->member);
}

static bool counts(const struct view *view, figure_id who)
{
    return is_fit(view, who) && !darkage_is_engaged(view, who);
}

static bool are_linked(const struct view *view, figure_id one, figure_id other)
{
    static const int inches[] = {
        [SIZE_SMALL] = 2, [SIZE_MEDIUM] = 2, [SIZE_LARGE] = 4, [SIZE_HUGE] = 6};
    enum size larger = MAX(card_of(view, one)->size, card_of(view, other)->size);

    return gap_of(view, one, other) <= inches[larger] * INCH;
}

static bits chain_through(const struct view *view, figure_id who, bits chain)
{
    chain |= bit_for(view, who);
    FOR_EACH_MEMBER (mate, view, who) {
        if (!(chain & bit_for(view, mate)) && counts(view, mate) && are_linked(view, who, mate))
            chain = chain_through(view, mate, chain);
    }
    return chain;
}

/* Of equal chains the earliest member's is taken, and a leader comes first. */
static bool is_astray(const struct view *view, figure_id who)
{
    bits longest = 0;

    FOR_EACH_MEMBER (member, view, who) {
        bits chain = counts(view, member) ? chain_through(view, member, 0) : 0;

        if (__builtin_popcount(chain) > __builtin_popcount(longest))
            longest = chain;
    }
    return counts(view, who) && !(longest & bit_for(view, who));
}

void darkage_test_coherency(struct play *play, figure_id group)
{
    FOR_EACH_MEMBER (member, &play->view, group) {
        bool astray = is_astray(&play->view, member);

        if (astray && !unit_in(play, member)->astray)
            EMIT(play, strayed, member);
        unit_in(play, member)->astray = astray;
    }
}

void darkage_rejoin(struct play *play, figure_id who)
{
    if (!is_astray(&play->view, who))
        unit_in(play, who)->astray = false;
}
