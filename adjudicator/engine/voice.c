#include "engine/voice.h"

struct voice *voice_new(const struct view *view)
{
    struct voice *voice = g_new(struct voice, 1);
    *voice = (struct voice){view, g_string_chunk_new(4096)};
    return voice;
}

void voice_free(struct voice *voice)
{
    g_string_chunk_free(voice->scraps);
    g_free(voice);
}

const char *voice_text(const struct voice *voice, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return g_string_chunk_insert(voice->scraps, text);
}

const char *voice_capital(const struct voice *voice, const char *text)
{
    return *text ? voice_text(voice, "%c%s", g_ascii_toupper(*text), text + 1) : "";
}

const char *voice_count(const struct voice *voice, int count, const char *noun)
{
    return voice_text(voice, "%d %s%s", count, noun, plural(count));
}

const char *voice_list(const struct voice *voice, const char *const *items, int count,
                       const char *last)
{
    const char *list = "";
    for (int i = 0; i < count; i++)
        list = voice_text(voice, "%s%s%s", list, list_joint(i, count, last), items[i]);
    return list;
}

const char *voice_numbers(const struct voice *voice, const int *numbers, int count)
{
    const char *list = "";
    for (int i = 0; i < count; i++)
        list = voice_text(voice, "%s%s%d", list, list_joint(i, count, " and "), numbers[i]);
    return list;
}

const char *voice_side(const struct voice *voice, seat_id seat)
{
    if (seat != NOBODY && seat == voice->view->viewer)
        return "you";
    return voice_text(voice, "seat %d", seat);
}

const char *voice_owner(const struct voice *voice, seat_id seat)
{
    if (seat == voice->view->viewer)
        return "your";
    if (voice->view->viewer > THE_PUBLIC && voice->view->seat_count == 2)
        return "their";
    return voice_text(voice, "seat %d's", seat);
}

const struct pronouns *voice_pronouns(const struct voice *voice, figure_id figure)
{
    static const struct pronouns they = {"they", "them", "their", "themselves"};
    static const struct pronouns others[] = {
        {"he", "him", "his", "himself"},
        {"she", "her", "her", "herself"},
        {"it", "it", "its", "itself"},
    };
    struct figure_facts facts;

    if (!figure_facts(voice->view, figure, &facts))
        return &they;
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        if (g_strcmp0(others[i].he, facts.pronoun) == 0)
            return &others[i];
    return &they;
}
