/* Tells of arrivals, walks, turns and the first moment of a fight. */
#include "rules/smog/words/teller.h"

/* A figure's steps, up to the first thing that interrupted them. */
struct walk {
    figure_id who;
    square_id from, to;
    int steps;
    bool through_wall;
    const struct landmark *start, *end;
    const struct landmark *by_way_of; /* the first that is neither of those */
};

void smog_tell_deployed(struct teller *teller, const struct deployed *deployed)
{
    const struct voice *voice = teller->voice;
    smog_end_passage(teller);
    smog_say(teller, "%s %s at %s, facing %s.", name_of(voice, deployed->who),
             ONE_OF(deployed->square, "came out of the fog", "stepped into the gaslight",
                    "loomed from the dark"),
             smog_place(voice, deployed->square), direction_name(deployed->facing));
}

static const struct turned *take_turn(struct teller *teller, figure_id who)
{
    const struct turned *turned = PEEK(teller, turned);
    return turned && turned->who == who ? TAKE(teller, turned) : NULL;
}

/* A turn between two steps is not worth telling. */
static const struct stepped *take_plain_step(struct teller *teller, figure_id who)
{
    size_t before = teller->next;
    take_turn(teller, who);

    const struct stepped *step = TAKE(teller, stepped);
    if (step && step->who == who && !step->disengaging && !step->sneaking)
        return step;
    teller->next = before;
    return NULL;
}

static struct walk take_walk(struct teller *teller, const struct stepped *first)
{
    const struct view *view = teller->voice->view;
    struct walk walk = {first->who, first->from, .start = smog_landmark_at(view, first->from)};

    walk.end = walk.start;
    for (const struct stepped *step = first; step; step = take_plain_step(teller, first->who)) {
        const struct landmark *here = smog_landmark_at(view, step->to);
        if (!walk.by_way_of && walk.end != here && walk.end != walk.start)
            walk.by_way_of = walk.end;
        walk.end = here;
        walk.to = step->to;
        walk.steps++;
        walk.through_wall |= step->through_wall;
    }
    if (walk.by_way_of == walk.end)
        walk.by_way_of = NULL;
    return walk;
}

/* A street is much longer than it is wide. */
static const char *crossing(const struct landmark *landmark)
{
    int width = 1 + column_of(landmark->south_east) - column_of(landmark->north_west);
    int depth = 1 + row_of(landmark->south_east) - row_of(landmark->north_west);

    if (landmark->indoors)
        return "through";
    return 2 * MAX(width, depth) >= 3 * MIN(width, depth) ? "along" : "across";
}

static const char *course_of(const struct voice *voice, const struct walk *walk)
{
    const char *from = square_name(walk->from);
    const char *to = square_name(walk->to);
    const char *by = walk->by_way_of ? voice_text(voice, " through %s", walk->by_way_of->name) : "";

    if (walk->end && walk->end != walk->start)
        return voice_text(voice, "from %s%s into %s at %s", from, by, walk->end->name, to);
    if (walk->end && !walk->by_way_of && walk->steps > 1)
        return voice_text(voice, "%s %s from %s to %s", crossing(walk->end), walk->end->name, from,
                          to);
    return voice_text(voice, "from %s%s to %s", from, by, to);
}

static const char *gait_of(const struct walk *walk, bool charging)
{
    if (walk->through_wall)
        return "drifted, through solid brick,";
    if (walk->steps == 1)
        return "stepped";
    if (charging)
        return ONE_OF(walk->to, "charged", "rushed");
    if (walk->end && walk->end->indoors && walk->end != walk->start)
        return ONE_OF(walk->to, "slipped", "ducked");
    if (walk->steps <= 3)
        return ONE_OF(walk->to, "walked", "stole", "edged");
    return ONE_OF(walk->to, "ran", "hurried", "strode");
}

static const struct engaged *take_engagement(struct teller *teller, figure_id who)
{
    const struct engaged *engaged = PEEK(teller, engaged);
    return engaged && engaged->who == who ? TAKE(teller, engaged) : NULL;
}

/* Each enemy is engaged and may turn; then the attacker turns, which goes without saying. */
static const char *take_onset(struct teller *teller, const struct engaged *first)
{
    const struct voice *voice = teller->voice;
    const char *foes[MAX_FOES];
    int count = 0;
    int turns = 0;

    for (const struct engaged *engaged = first; engaged;
         engaged = count < MAX_FOES ? take_engagement(teller, first->who) : NULL) {
        foes[count++] = name_of(voice, engaged->whom);
        turns += take_turn(teller, engaged->whom) != NULL;
    }
    take_turn(teller, first->who);

    const char *onset = voice_text(voice, "fell upon %s", voice_list(voice, foes, count, " and "));
    if (turns < count)
        return onset;
    return voice_text(voice, "%s, who turned to face %s", onset,
                      voice_pronouns(voice, first->who)->him);
}

static const char *facing_of(const struct voice *voice, const struct turned *turned)
{
    return turned->toward ? name_of(voice, turned->toward) : direction_name(turned->facing);
}

static void tell_walk(struct teller *teller, const struct stepped *first)
{
    const struct voice *voice = teller->voice;
    struct walk walk = take_walk(teller, first);
    const struct turned *turned = take_turn(teller, walk.who);
    const struct engaged *engaged = take_engagement(teller, walk.who);

    const char *ending = "";
    if (engaged)
        ending = voice_text(voice, " and %s", take_onset(teller, engaged));
    else if (turned)
        ending = voice_text(voice, ", and faced %s", facing_of(voice, turned));
    smog_say_of(teller, walk.who, "%s %s%s.", gait_of(&walk, engaged != NULL),
                course_of(voice, &walk), ending);
}

void smog_tell_stepped(struct teller *teller, const struct stepped *first, int cards_paid)
{
    const struct voice *voice = teller->voice;
    const char *to = square_name(first->to);
    const char *price = "";
    if (cards_paid > 0)
        price = voice_text(voice, ", for %s", voice_count(voice, cards_paid, "combat card"));
    price =
        voice_text(voice, "%s%s", price, smog_thanks_to(voice, first->leaping, first->who, LEAP));

    if (first->disengaging)
        smog_say_of(teller, first->who, "%s to %s%s.",
                    cards_paid > 0 ? "broke away from the fight" : "leapt clear of the fight", to,
                    price);
    else if (first->sneaking)
        smog_say_of(teller, first->who, "crept to %s without starting a fight%s.", to, price);
    else
        tell_walk(teller, first);
}

void smog_tell_turned(struct teller *teller, const struct turned *turned)
{
    smog_say_of(teller, turned->who, "turned to face %s.", facing_of(teller->voice, turned));
}

void smog_tell_engaged(struct teller *teller, const struct engaged *engaged)
{
    smog_say_of(teller, engaged->who, "%s.", take_onset(teller, engaged));
}
