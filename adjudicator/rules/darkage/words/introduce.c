/* For a first letter, and for `rules`: how to win, and the cards of the units in play. */
#include "rules/darkage/words/words.h"

static const char *weapon_words(const struct voice *voice, const struct weapon *weapon)
{
    g_autoptr(GString) words = g_string_new(NULL);

    if (weapon->attacks > 1)
        g_string_append_printf(words, "%d attacks, ", weapon->attacks);
    g_string_append_printf(words, "AS %d, PW %d", weapon->as, weapon->pw);
    if (weapon->dice > 1)
        g_string_append_printf(words, "x%d", weapon->dice);
    if (weapon->rn)
        g_string_append_printf(words, ", range %s", length_text(weapon->rn).text);
    if (weapon->rf)
        g_string_append_printf(words, ", RF %d", weapon->rf);
    if (weapon->mal)
        g_string_append_printf(words, ", MAL %d", weapon->mal);
    if (weapon->knock_prone)
        g_string_append_printf(words, ", Knock Prone (%d)", weapon->knock_prone);
    if (weapon->knock_back)
        g_string_append_printf(words, ", Knock Back (%d)", weapon->knock_back);
    if (weapon->poison)
        g_string_append(words, ", Paralyzing Poison");
    if (weapon->latch)
        g_string_append_printf(words, ", Latch On with %s", weapon->latch_on);
    return voice_text(voice, "%s: %s.", weapon->name, words->str);
}

static void show_card(const struct voice *voice, figure_id who, struct story *story)
{
    const struct view *view = voice->view;
    const struct card *card = card_of(view, who);
    const char *abilities[ABILITIES + 1];
    company bearers = 0;
    int count = 0;

    FOR_EACH_MODEL (other, view) {
        if (card_of(view, other) == card && seat_of(view, other) == seat_of(view, who))
            bearers |= ONLY_FIGURE(other);
    }
    if (bearers & (ONLY_FIGURE(who) - 1))
        return;

    const char *names = company_words(voice, bearers, " and ");
    story_entry(story, (struct row){.side = seat_of(view, who)}, "%s (%s, %d PV)", names,
                g_str_has_prefix(names, card->name)
                    ? darkage_sizes.words[card->size]
                    : voice_text(voice, "%s %s", darkage_sizes.words[card->size], card->name),
                card->pv);
    story_stress(story, names);
    story_detail(story, "AP %d, MV %s, DF %d, AR %d, PS %d, HP %d.", card->ap,
                 length_text(card->mv).text, card->df, card->ar, card->ps, card->hp);
    FOR_EACH_WEAPON (weapon, view, who)
        story_detail(story, "%s", weapon_words(voice, weapon_of(view, who, weapon)));

    if (card->regeneration)
        abilities[count++] = voice_text(voice, "Regeneration (%d)", card->regeneration);
    for (int i = 0; i < card->ability_count; i++) {
        if (card->abilities[i])
            abilities[count++] = darkage_abilities.words[card->abilities[i]];
    }
    if (count > 0)
        story_detail(story, "%s.", voice_list(voice, abilities, count, ", "));
}

static void name_landmarks(const struct voice *voice, struct story *story)
{
    const struct table *table = table_of(voice->view);
    const char *names[MAX_PIECES];
    int count = 0;

    for (int i = 0; i < table->piece_count; i++) {
        if (*table->terrain[i].name)
            names[count++] = table->terrain[i].name;
    }
    story_heading(story, "%s", table->name);
    story_paragraph(story, "A place is so many inches east and north of the south-west corner.");
    if (count > 0)
        story_sentence(story, "You can also \"move toward\" %s.",
                       voice_list(voice, names, count, " or "));
}

void darkage_introduce(const struct view *view, struct story *story)
{
    OWNED(voice) voice = voice_new(view);

    story_heading(story, "How to win");
    story_paragraph(
        story,
        "Each unit has a value in points (PV). Destroy more than you lose by the end of "
        "round %d, or wipe the enemy out.",
        scenario_of(view)->rounds);
    FOR_EACH_SEAT (seat, view) {
        story_heading(story, "%s force: %s", voice_capital(voice, voice_owner(voice, seat)),
                      force_of(view, seat)->name);
        FOR_EACH_MODEL (who, view) {
            if (seat_of(view, who) == seat)
                show_card(voice, who, story);
        }
    }
    name_landmarks(voice, story);
}
