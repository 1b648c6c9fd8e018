#include "rules/smog/words/voice.h"

#include "rules/smog/words/glossary.h"

#include <string.h>

struct voice *smog_voice_new(const struct view *view)
{
    struct voice *voice = g_new(struct voice, 1);
    *voice = (struct voice){view, g_string_chunk_new(4096)};
    return voice;
}

void smog_voice_free(struct voice *voice)
{
    g_string_chunk_free(voice->scraps);
    g_free(voice);
}

const char *smog_text(const struct voice *voice, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return g_string_chunk_insert(voice->scraps, text);
}

const char *smog_capital(const struct voice *voice, const char *text)
{
    return *text ? smog_text(voice, "%c%s", g_ascii_toupper(*text), text + 1) : "";
}

const char *smog_count(const struct voice *voice, int count, const char *noun)
{
    return smog_text(voice, "%d %s%s", count, noun, plural(count));
}

const char *smog_list(const struct voice *voice, const char *const *items, int count,
                      const char *last)
{
    const char *list = "";
    for (int i = 0; i < count; i++)
        list = smog_text(voice, "%s%s%s", list, list_joint(i, count, last), items[i]);
    return list;
}

const char *smog_side(const struct voice *voice, seat_id seat)
{
    if (seat != NOBODY && seat == voice->view->viewer)
        return "you";
    return smog_text(voice, "seat %d", seat);
}

const char *smog_mix_text(const struct voice *voice, union mix mix)
{
    const char *parts[ETHER];
    int count = 0;
    FOR_EACH_DECK (deck)
        if (mix.of[deck] > 0)
            parts[count++] = smog_text(voice, "%d %s card%s", mix.of[deck], smog_deck_name(deck),
                                       plural(mix.of[deck]));
    return count > 0 ? smog_list(voice, parts, count, " and ") : "no cards";
}

const char *smog_card_list(const struct voice *voice, const card_id *cards, int count)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append_printf(list, "%s%s", i > 0 ? "; " : "",
                               smog_card(voice->view, cards[i])->name);
    return smog_text(voice, "%s", list->str);
}

const char *smog_place(const struct voice *voice, square_id square)
{
    const struct landmark *landmark = smog_landmark_at(voice->view, square);
    if (!landmark)
        return square_name(square);
    return smog_text(voice, "%s in %s", square_name(square), landmark->name);
}

const char *smog_thanks_to(const struct voice *voice, bool told, figure_id figure, enum knack knack)
{
    return told ? smog_text(voice, " (%s)", smog_knack_name(voice, figure, knack)) : "";
}

const struct pronouns *smog_pronouns(const struct voice *voice, figure_id figure)
{
    static const struct pronouns they = {"they", "them", "their", "themselves"};
    static const struct pronouns others[] = {
        {"he", "him", "his", "himself"},
        {"she", "her", "her", "herself"},
        {"it", "it", "its", "itself"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        if (strcmp(others[i].he, smog_character(voice->view, figure)->pronoun) == 0)
            return &others[i];
    return &they;
}
