/* Characters of one kind that see each other, however many links apart, lose heart together. */
#include "rules/necromunda/frames/frames.h"
#include "rules/necromunda/hive/hive.h"
#include "rules/necromunda/sight.h"

struct huddle {
    int count;
    figure_id members[MAX_FIGURES];
    bool has[MAX_FIGURES + 1];
};

static bool counts(const struct view *view, figure_id who)
{
    return is_present(view, who) && !is_down(view, who);
}

static bool are_linked(const struct view *view, figure_id one, figure_id other)
{
    return necro_are_friends(view, one, other) &&
           (necro_sees(view, one, other) || necro_sees(view, other, one));
}

static void join(struct huddle *huddle, figure_id who)
{
    huddle->members[huddle->count++] = who;
    huddle->has[who] = true;
}

static struct huddle huddle_about(const struct view *view, figure_id who)
{
    struct huddle huddle = {0};

    join(&huddle, who);
    for (int i = 0; i < huddle.count; i++) {
        FOR_EACH_FIGURE (other, view) {
            if (!huddle.has[other] && counts(view, other) &&
                are_linked(view, huddle.members[i], other))
                join(&huddle, other);
        }
    }
    return huddle;
}

static bool is_menace(const struct view *view, const struct huddle *huddle, figure_id other)
{
    if (!counts(view, other) || !necro_are_enemies(view, huddle->members[0], other))
        return false;
    for (int i = 0; i < huddle->count; i++) {
        if (necro_sees(view, huddle->members[i], other))
            return true;
    }
    return false;
}

static bool is_outnumbered(const struct view *view, const struct huddle *huddle)
{
    int body_mass = necro_character(view, huddle->members[0])->conduct.body_mass;
    int enemies = 0;

    FOR_EACH_FIGURE (other, view)
        enemies += is_menace(view, huddle, other);
    return enemies >= 2 * huddle->count * body_mass;
}

void hive_despair(struct play *play)
{
    const struct view *view = &play->view;
    enum { UNJUDGED, CALM, DESPERATE } tempers[MAX_FIGURES + 1] = {UNJUDGED};

    FOR_EACH_FIGURE (who, view) {
        if (is_npc(view, who) && counts(view, who) && tempers[who] == UNJUDGED) {
            struct huddle huddle = huddle_about(view, who);
            bool outnumbered = is_outnumbered(view, &huddle);

            for (int i = 0; i < huddle.count; i++)
                tempers[huddle.members[i]] = outnumbered ? DESPERATE : CALM;
        }
        if (tempers[who] == DESPERATE) {
            fighter_in(play, who)->desperate = true;
            NOTE(play, who, despaired);
        }
    }
}
