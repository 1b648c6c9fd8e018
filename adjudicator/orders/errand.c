#include "orders/errand.h"

#include <string.h>

#define OFF "off|no"
#define ON "on|yes"

enum { A_SWITCH = -1 };

static const struct {
    const char *words;
    int most; /* words that may follow, or A_SWITCH */
} errands[] = {
    [ERRAND_HELP] = {"help|help me|help with|help on|help about", 2},
    [ERRAND_RULES] = {"rules"},
    [ERRAND_CHECK] = {"check|check only"},
    [ERRAND_GAMES] = {"games|my games"},
    [ERRAND_DECLINE] = {"decline|i decline"},
    [ERRAND_TIMEZONE] =
        {"timezone|time zone|timezone is|time zone is|my timezone is|my time zone is", 10},
    [ERRAND_QUIET] = {"quiet", A_SWITCH},
    [ERRAND_TEXT_ONLY] = {"text only|plain text|plain text only|no html", A_SWITCH},
    [ERRAND_HTML] = {"html", A_SWITCH},
    [ERRAND_ENCRYPT] = {"encrypt", A_SWITCH},
    [ERRAND_SIGNED_ONLY] = {"signed only", A_SWITCH},
    [ERRAND_CONFIRM] = {"confirm", 1},
};

bool read_errand(struct reader *reader, enum errand *errand, int *about)
{
    struct mark start = mark_of(reader);

    for (*errand = ERRAND_HELP; *errand < ERRAND_COUNT; ++*errand) {
        if (read_words(reader, errands[*errand].words)) {
            skip_words(reader, ":");
            *about = lexeme_at(reader, reader->at - 1)->end;
            if (errands[*errand].most == A_SWITCH)
                read_words(reader, ON "|" OFF);
            else
                reader->at = MIN(reader->at + errands[*errand].most, word_count(reader));
            skip_words(reader, "please|, please|thanks|, thanks");
            if (at_end(reader))
                return true;
        }
        back_to(reader, start);
    }
    return false;
}

static bool is_courtesy(const struct lexeme *lexeme)
{
    static const char *const words[] = {"please", "thanks", ",", ".", "?", NULL};

    return g_strv_contains(words, lexeme->word);
}

char *errand_subject(enum errand errand, const char *text)
{
    g_autoptr(GArray) lexemes = split_into_words(text);
    const struct lexeme *words = &g_array_index(lexemes, struct lexeme, 0);
    guint count = lexemes->len;

    while (count > 0 && is_courtesy(&words[count - 1]))
        count--;

    const char *first = count > 0 ? words[0].word : "";
    if (errands[errand].most == A_SWITCH)
        return g_strdup(g_str_equal(first, "off") || g_str_equal(first, "no") ? "off" : "on");
    if (errand != ERRAND_TIMEZONE || count == 0)
        return g_strdup(first);

    /* A zone keeps its signs, which are nothing to the rest of the language. */
    return g_strstrip(g_strndup(text, (size_t)words[count - 1].end));
}

char *errand_name(enum errand errand)
{
    return g_strndup(errands[errand].words, strcspn(errands[errand].words, "|"));
}
