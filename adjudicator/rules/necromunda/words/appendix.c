/* For `rules`: every profile, weapon and behaviour table in play. */
#include "rules/necromunda/words/hooks.h"

static const char *stats_words(const struct voice *voice, const struct stats *stats)
{
    return voice_text(voice,
                      "M %s, WS %d+, BS %d+, S %d, T %d, W %d, I %d+, A %d, Cl %d+, Int %d+.",
                      length_text(stats->m).text, stats->ws, stats->bs, stats->s, stats->t,
                      stats->w, stats->i, stats->a, stats->cl, stats->intelligence);
}

/* What is carried by anybody who might take part, a bit for each by its number in the pack. */
struct arsenal {
    uint64_t weapons, gear;
};

static void stock(struct arsenal *arsenal, const struct kit *kit)
{
    for (int i = 0; i < kit->weapon_count; i++)
        arsenal->weapons |= (uint64_t)1 << kit->weapons[i];
    for (int i = 0; i < kit->gear_count; i++)
        arsenal->gear |= (uint64_t)1 << kit->gear[i];
}

/* Fighters of one rank and profile share a line. */
static void show_profiles(const struct voice *voice, struct arsenal *arsenal, struct story *story)
{
    const struct view *view = voice->view;
    company told = 0;

    story_heading(story, "Profiles");
    story_begin(story, BLOCK_NOTE);
    FOR_EACH_FIGURE (who, view) {
        const struct member *member = necro_member(view, who);
        company alike = 0;

        if (!member)
            continue;
        stock(arsenal, &member->kit);
        FOR_EACH_FIGURE (other, view)
            if (necro_member(view, other) &&
                g_str_equal(stats_words(voice, &member->profile),
                            stats_words(voice, &necro_member(view, other)->profile)))
                alike |= ONLY_FIGURE(other);
        if (!(told & alike))
            story_line(story, "%s: %s", company_words(voice, alike, " and "),
                       stats_words(voice, &member->profile));
        told |= alike;
    }
}

static const char *weapon_words(const struct voice *voice, const struct weapon *weapon)
{
    struct litany facts = {0};

    if (weapon->range[SHORT_RANGE])
        recite(&facts, voice_text(voice, "%+d to hit within %s", weapon->accuracy[SHORT_RANGE],
                                  length_text(weapon->range[SHORT_RANGE]).text));
    if (weapon->range[LONG_RANGE])
        recite(&facts, voice_text(voice, "range %s%s", length_text(weapon->range[LONG_RANGE]).text,
                                  weapon->accuracy[LONG_RANGE]
                                      ? voice_text(voice, " (%+d)", weapon->accuracy[LONG_RANGE])
                                      : ""));
    if (!has_trait(weapon, TRAIT_SMOKE))
        recite(&facts, voice_text(voice,
                                  has_trait(weapon, TRAIT_MELEE) ? "S %+d, AP %d, D %d"
                                                                 : "S %d, AP %d, D %d",
                                  weapon->s, weapon->ap, weapon->d));
    if (weapon->ammo)
        recite(&facts, voice_text(voice, "Ammo %d+", weapon->ammo));
    for (int i = 0; i < weapon->trait_count; i++)
        recite(&facts, necro_traits.words[weapon->traits[i]]);
    return litany_words(voice, &facts, ", ");
}

static const char *gear_words(const struct voice *voice, const struct gear *gear)
{
    switch (gear->kind) {
    case GEAR_ARMOUR:
        return voice_text(
            voice, "armour, saves on %d+%s", gear->save,
            gear->blast_save
                ? voice_text(voice, ", or %d+ against a Blast or Template", gear->blast_save)
                : "");
    case GEAR_REFRACTOR:
        return voice_text(voice, "saves on %d+ whatever the AP, may burn out, and glows",
                          gear->save);
    case GEAR_HOLOCHROMATIC:
        return "-2 to be shot and -1 to be struck, until it drains; its wearer cannot hide";
    case GEAR_LUMENS:
        return voice_text(voice, "sees %s farther in the dark, but cannot hide",
                          inches_text(gear->range).text);
    default:
        return voice_text(voice, "\"scan\" shows the hidden, and one blip, within %s",
                          inches_text(gear->range).text);
    }
}

static void show_arsenal(const struct voice *voice, struct arsenal arsenal, struct story *story)
{
    const struct pack *pack = pack_of(voice->view);

    story_heading(story, "Weapons and gear");
    story_begin(story, BLOCK_NOTE);
    for (int i = 0; i < pack->weapon_count; i++)
        if (arsenal.weapons >> (i + 1) & 1)
            story_line(story, "%s: %s.", voice_capital(voice, pack->weapons[i].name),
                       weapon_words(voice, &pack->weapons[i]));
    for (int i = 0; i < pack->gear_count; i++)
        if (arsenal.gear >> (i + 1) & 1)
            story_line(story, "%s: %s.", voice_capital(voice, pack->gear[i].name),
                       gear_words(voice, &pack->gear[i]));
}

static const char *special_words(const struct voice *voice, const struct special_action *special)
{
    static const char *const tempers[] = {
        [IN_ANY_TEMPER] = "", [WHEN_CALM] = ", when calm", [WHEN_DESPERATE] = ", when desperate"};
    const char *effect =
        voice_text(voice, "it loses %s", voice_count(voice, MAX(special->heals, 1), "Flesh Wound"));

    if (special->does == SPECIAL_FLEE)
        effect = "it runs from the nearest enemy, and is then Pinned";
    else if (special->does == SPECIAL_SCREAM)
        effect = voice_text(voice, "all within %s test Cool or are Pinned",
                            inches_text(special->range).text);
    return voice_text(voice, "%s (%s%s): %s.", voice_capital(voice, special_name(special)),
                      voice_count(voice, special_cost(special), "action"), tempers[special->when],
                      effect);
}

static void show_behaviour(const struct voice *voice, const struct behaviour *table,
                           struct story *story)
{
    for (int roll = LOWEST_ROLL; roll <= HIGHEST_ROLL; roll++) {
        const struct behaviour_row *row = &table->rows[table->row_at[roll]];
        struct litany urges = {0};

        for (int i = 0; i < row->urge_count; i++)
            recite(&urges,
                   voice_text(voice, "%s", necro_word_for(&hive_urges, (int)row->urges[i]).text));
        if (row->low == roll)
            story_line(story, "Row %s, %s: %s.", row->roll,
                       necro_word_for(&hive_positions, (int)row->position).text,
                       litany_words(voice, &urges, ", "));
    }
}

static void show_character(const struct voice *voice, const struct character *character,
                           struct arsenal *arsenal, struct story *story)
{
    story_heading(story, "%s", character->name);
    story_note(story, "%s Body Mass %d.", stats_words(voice, &character->stats),
               character->conduct.body_mass);
    for (const struct loadout *loadout = character->loadouts;
         loadout < character->loadouts + character->loadout_count; loadout++) {
        stock(arsenal, &loadout->kit);
        story_line(story, "Loadout \"%s\": %s; threat range %s.", loadout->name,
                   necro_kit_list(voice, &loadout->kit), loadout->threat);
    }
    for (int i = 0; i < character->conduct.special_count; i++)
        story_line(story, "%s", special_words(voice, &character->conduct.specials[i]));
    show_behaviour(voice, &pack_of(voice->view)->behaviours[character->conduct.table], story);
}

void necro_appendix(const struct view *view, struct story *story)
{
    OWNED(voice) voice = voice_new(view);
    const struct pack *pack = pack_of(view);
    struct arsenal arsenal = {0};

    show_profiles(voice, &arsenal, story);
    for (int i = 0; i < pack->character_count; i++)
        if (has_character(scenario_of(view), i))
            show_character(voice, &pack->characters[i], &arsenal, story);
    FOR_EACH_SEAT (seat, view)
        if (gang_of(view, seat)->card_number)
            arsenal.gear |= (uint64_t)1 << pack->cards[gang_of(view, seat)->card_number - 1].gear;
    show_arsenal(voice, arsenal, story);
}
