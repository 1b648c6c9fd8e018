#include "rules/skirmish/terms.h"

/* NO_WAY if either is not on the table. */
static hundredths gap_in(const struct view *view, const struct subject *subject)
{
    const struct piece *landmark = landmark_of(view, subject->landmark);

    if (!is_on_table(view, subject->who) || subject->who == subject->whom)
        return NO_WAY;
    if (subject->whom)
        return is_on_table(view, subject->whom) ? gap_of(view, subject->who, subject->whom)
                                                : NO_WAY;
    return gap_between(base_of(view, subject->who),
                       landmark ? landmark->outline : disc(point_of(subject->place), 0));
}

MEASURE(skirmish_within, subject)
{
    return gap_in(view, topic) <= topic->range;
}

MEASURE(skirmish_touches, subject)
{
    return gap_in(view, topic) <= TOUCH;
}

MEASURE(skirmish_sees, subject)
{
    return exposure_of(view, topic->who, topic->whom) != OUT_OF_SIGHT;
}

MEASURE(skirmish_in_cover, subject)
{
    return exposure_of(view, topic->whom, topic->who) != IN_THE_OPEN;
}

MEASURE(skirmish_alive, subject)
{
    return !model_of(view, topic->who)->fallen;
}

MEASURE(skirmish_dead, subject)
{
    return model_of(view, topic->who)->fallen;
}

MEASURE(skirmish_acted, subject)
{
    return model_of(view, topic->who)->acted;
}

MEASURE(skirmish_round, subject)
{
    return view->round;
}
