#include "rules/alkemy/frames/frames.h"

struct toss alkemy_roll(struct play *play, figure_id who, int stat, int bonus_dice,
                        struct stroke stroke)
{
    struct toss toss = alkemy_toss(&play->view, who, stat, bonus_dice);

    for (int die = 0; die < toss.count; die++)
        toss.sides[die] = roll(play, DIE_SIDES);
    alkemy_keep_best(&play->view, &toss, stroke);
    return toss;
}

static struct toss roll_for(struct play *play, struct contender contender)
{
    return alkemy_roll(play, contender.who, contender.stat + contender.modifier, 0,
                       (struct stroke){0});
}

/* A tie goes to the higher printed stat, and failing that is rolled again. */
figure_id alkemy_oppose(struct play *play, enum stake stake, struct contender one,
                        struct contender other)
{
    for (;;) {
        struct toss first = roll_for(play, one);
        struct toss second = roll_for(play, other);
        int lead = total_of(&play->view, &first) - total_of(&play->view, &second);

        if (lead == 0)
            lead = one.stat - other.stat;

        figure_id winner = lead >= 0 ? one.who : other.who;
        EMIT(play, contested, stake, {first, second}, lead != 0 ? winner : NOBODY);
        if (lead != 0 || play->blind)
            return winner;
    }
}

/* Each side puts up the figure whose Mind and dice promise most. */
static struct contender wisest(const struct view *view, seat_id seat)
{
    struct contender wisest = {0};
    int best = -1;

    FOR_EACH_MODEL (who, view) {
        int mind = profile_of(view, who)->mind;
        int promise = DIE_SIDES * mind;

        for (int side = 0; side < DIE_SIDES; side++)
            promise += KEPT_DICE * pack_of(view)->dice.faces[alkemy_colour(view, who)][side].number;
        if (seat_of(view, who) == seat && !model_of(view, who)->fallen && promise > best) {
            wisest = (struct contender){who, mind};
            best = promise;
        }
    }
    return wisest;
}

seat_id alkemy_match_minds(struct play *play, enum stake stake)
{
    const struct view *view = &play->view;

    return seat_of(view, alkemy_oppose(play, stake, wisest(view, 1), wisest(view, 2)));
}
