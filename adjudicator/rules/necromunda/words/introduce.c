/* For a first letter: the goal, the gangs and the table. */
#include "rules/necromunda/words/hooks.h"

static void recite_weapons(const struct view *view, const struct kit *kit, struct litany *names)
{
    for (int slot = 0; slot < kit->weapon_count; slot++)
        recite(names, necro_weapon(view, kit->weapons[slot])->name);
}

const char *necro_weapon_list(const struct voice *voice, const struct kit *kit)
{
    struct litany names = {0};

    recite_weapons(voice->view, kit, &names);
    return names.count ? litany_words(voice, &names, " and ") : "no weapon";
}

const char *necro_kit_list(const struct voice *voice, const struct kit *kit)
{
    struct litany names = {0};

    recite_weapons(voice->view, kit, &names);
    for (int i = 0; i < kit->gear_count; i++)
        recite(&names, pack_of(voice->view)->gear[kit->gear[i] - 1].name);
    return names.count ? litany_words(voice, &names, " and ") : "nothing";
}

static void show_gang(const struct voice *voice, seat_id seat, struct story *story)
{
    const struct gang *gang = gang_of(voice->view, seat);

    story_heading(story, "%s: %s (rating %d)", voice_capital(voice, gang_words(voice, seat)),
                  gang->name, necro_gang_rating(voice->view, seat));
    for (const struct member *member = gang->fighters;
         member < gang->fighters + gang->fighter_count; member++) {
        if (member->absent)
            continue;

        GString *words = story_begin_row(story, BLOCK_ENTRY, (struct row){.side = seat});
        g_string_append(words, member->name);
        story_stress(story, member->name);
        g_string_append_printf(words, ", %s (%d): %s.", member->rank, member->cost,
                               necro_kit_list(voice, &member->kit));
    }
}

static void tell_characters(const struct voice *voice, struct story *story)
{
    const struct pack *pack = pack_of(voice->view);
    const struct scenario *scenario = scenario_of(voice->view);

    if (scenario->extra_count == 0)
        return;
    story_paragraph(story,
                    "Locals: nobody controls them. Either side may \"activate\" one in place "
                    "of a fighter, and it then acts by a roll on its table.");
    story_stress(story, "Locals");
    for (int i = 0; i < pack->character_count; i++)
        if (has_character(scenario, i))
            story_sentence(story, "Each %s is %s.", pack->characters[i].name,
                           pack->characters[i].bystander ? "a bystander, whom it is a crime to kill"
                                                         : "an enemy to both gangs");
}

static void name_landmarks(const struct voice *voice, struct story *story)
{
    const struct table *table = table_of(voice->view);
    struct litany names = {0};

    FOR_EACH_PIECE (piece, table)
        recite(&names, *piece->name ? piece->name : NULL);
    story_heading(story, "%s", table->name);
    story_paragraph(story, "A place is so many inches east and north of the south-west corner.");
    if (names.count > 0)
        story_sentence(story, "You can also \"move toward\" %s.",
                       litany_words(voice, &names, " or "));
}

void necro_introduce(const struct view *view, struct story *story)
{
    OWNED(voice) voice = voice_new(view);

    necro_tell_goal(voice, story);
    necro_tell_special_rules(voice, story);
    tell_characters(voice, story);
    for (seat_id seat = 1; seat <= SIDES; seat++)
        show_gang(voice, view->viewer == SIDES ? rival_of(seat) : seat, story);
    name_landmarks(voice, story);
}
