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
    [ERRAND_TIMEZONE] = {"timezone|time zone", 8},
    [ERRAND_QUIET] = {"quiet", A_SWITCH},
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

char *errand_subject(enum errand errand, const char *text)
{
    g_autoptr(GArray) words = split_into_words(text);
    const struct lexeme *first = &g_array_index(words, struct lexeme, 0);

    if (errands[errand].most == A_SWITCH)
        return g_strdup(g_str_equal(first->word, "off") || g_str_equal(first->word, "no") ? "off"
                                                                                          : "on");
    if (errand != ERRAND_TIMEZONE || words->len == 0)
        return g_strdup(
            errands[errand].most == 0 || g_str_equal(first->word, "please") ? "" : first->word);

    /* A zone keeps its signs, which are nothing to the rest of the language. */
    return g_strstrip(g_strndup(text, (size_t)first[words->len - 1].end));
}

char *errand_name(enum errand errand)
{
    return g_strndup(errands[errand].words, strcspn(errands[errand].words, "|"));
}
