/* The parts of `struct wording`, which says what each is for; and the phrases that they share. */
#pragma once

#include "rules/necromunda/decisions.h"
#include "rules/skirmish/briefing.h"

void necro_explain(const struct view *view, const struct refusal *refusal, GString *out);
void necro_occasion(const struct view *view, GString *out);
void necro_demand(const struct view *view, GString *out);
void necro_request(const struct view *view, struct story *story);
void necro_options(const struct view *view, struct story *story);
void necro_introduce(const struct view *view, struct story *story);
void necro_appendix(const struct view *view, struct story *story);
void necro_gist(const struct view *view, const struct record *events, size_t count, GString *out);
void necro_narrate(const struct view *view, const struct record *events, size_t count,
                   struct story *story);
void necro_scene(const struct view *view, const struct record *events, size_t count,
                 struct scene *scene);
void necro_describe(const struct view *view, struct story *story);

/* goal.c: how the scenario is won, and its special rules, from its data. */
void necro_tell_goal(const struct voice *voice, struct story *story);
void necro_tell_special_rules(const struct voice *voice, struct story *story);

/* "The battle may stop after round 4, and must after round 7." */
const char *necro_clock_words(const struct voice *voice);

/* "You lead by 4 to 3." */
const char *necro_score_words(const struct voice *voice);

/* Words or phrases that are gathered for a list. What it has no room for is left out. */
struct litany {
    int count;
    const char *items[MAX_PIECES];
};

static inline void recite(struct litany *litany, const char *item)
{
    if (item && litany->count < MAX_PIECES)
        litany->items[litany->count++] = item;
}

static inline const char *litany_words(const struct voice *voice, const struct litany *litany,
                                       const char *last)
{
    return voice_list(voice, litany->items, litany->count, last);
}

/* "your gang", "their gang" or "seat 2's gang". A pack's name for it may be one or many. */
static inline const char *gang_words(const struct voice *voice, seat_id seat)
{
    return voice_text(voice, "%s gang", voice_owner(voice, seat));
}

static inline bool is_readers(const struct view *view, figure_id who)
{
    return view->viewer != THE_PUBLIC && seat_of(view, who) == view->viewer;
}

static inline const char *his(const struct voice *voice, figure_id who)
{
    return is_npc(voice->view, who) ? "the" : voice_pronouns(voice, who)->his;
}

/* By its index in the terrain. */
static inline const char *piece_words(const struct voice *voice, int index)
{
    return table_of(voice->view)->terrain[index].name;
}

static inline const char *facing_words(degrees facing)
{
    return direction_name(direction_of(facing));
}

/* Those of a seat's fighters that the viewer knows to be somewhere. */
static inline company those_who_are(const struct view *view, seat_id seat,
                                    enum whereabouts whereabouts)
{
    company found = 0;

    FOR_EACH_FIGURE (who, view)
        if (seat_of(view, who) == seat && !is_blip(view, who) &&
            fighter_of(view, who)->whereabouts == whereabouts)
            found |= ONLY_FIGURE(who);
    return found;
}

/* By its index in the pack. */
static inline bool has_character(const struct scenario *scenario, int character)
{
    for (int i = 0; i < scenario->extra_count; i++)
        if (scenario->npcs[i].character_index == character)
            return true;
    return false;
}

/* "autogun and stub gun" or "no weapon"; and the same with its gear. */
const char *necro_weapon_list(const struct voice *voice, const struct kit *kit);
const char *necro_kit_list(const struct voice *voice, const struct kit *kit);
