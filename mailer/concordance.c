#include "mailer/concordance.h"

#include "mailer/gist.h"

#include <stdbool.h>
#include <string.h>

/* Words are sorted by so many characters, which bounds the work over letters that repeat. */
enum { KEY_LENGTH = 64 };

enum role {
    GAP,
    HEADING,
    SENTENCE,
    INVITATION,    /* a sentence that ends in a colon */
    INVITED_GAP,   /* after an invitation */
    INVITED_OFFER, /* in the paragraph that follows: it may be anything that a player once typed */
    OFFER,
};

static bool ends_in(const char *line, const char *characters)
{
    return *line && strchr(characters, line[strlen(line) - 1]);
}

static bool ends_like_prose(const char *line)
{
    return ends_in(line, ".!?:)");
}

static bool is_heading(const char *line)
{
    return g_ascii_isupper(*line) && strcspn(line, G_CSET_a_2_z) >= strcspn(line, "(");
}

/* "say Good luck!" and "Honk:" are orders, for all their punctuation. */
static bool begins_like_an_order(const char *line)
{
    size_t small = strspn(line, G_CSET_a_2_z);
    return (small > 0 && strchr(" :", line[small])) || (ends_in(line, ":") && !strchr(line, ' '));
}

static enum role role_of(const char *line, enum role above)
{
    if (!*line)
        return above == INVITATION ? INVITED_GAP : GAP;
    if (above == INVITED_GAP || above == INVITED_OFFER)
        return INVITED_OFFER;
    if (is_heading(line))
        return HEADING;
    if (begins_like_an_order(line))
        return OFFER;
    if (above != SENTENCE && !ends_like_prose(line) && !strchr(line, '"'))
        return OFFER;
    return ends_in(line, ":") ? INVITATION : SENTENCE;
}

/* Prose cites within quotation marks, and after a colon in a line that has no full stop. */
struct citing {
    bool colon_cites;
    bool in_quotes, past_colon;
};

static void pass_over(struct citing *citing, const char *from, const char *to)
{
    for (; from < to; from++) {
        citing->in_quotes ^= *from == '"';
        citing->past_colon |= *from == ':' && citing->colon_cites && !citing->in_quotes;
    }
}

static guint8 part_played(enum role role, const struct citing *citing)
{
    if (role == OFFER || role == INVITED_OFFER)
        return WORD_OFFERED;
    return role != HEADING && (citing->in_quotes || citing->past_colon) ? WORD_CITED
                                                                        : WORD_OF_PROSE;
}

/* Notes the word that has just been added to the gist. */
static void note_word(struct concordance *concordance, guint8 part)
{
    guint start = concordance->notes->len;
    g_array_append_val(concordance->words, start);
    g_byte_array_append(concordance->notes, &part, 1);
    while (concordance->notes->len < concordance->gist->len)
        g_byte_array_append(concordance->notes, &(guint8){0}, 1);
}

static void add_line(struct concordance *concordance, const char *line, enum role role)
{
    size_t start = concordance->gist->len;
    struct citing citing = {.colon_cites = !ends_like_prose(line)};
    const char *passed = line;
    for (const char *word; (word = gist_add_word(concordance->gist, &line)); passed = word) {
        pass_over(&citing, passed, word);
        note_word(concordance, part_played(role, &citing));
    }
    if (concordance->gist->len == start) {
        g_hash_table_add(concordance->wordless, g_strdup(passed));
        return;
    }

    bool is_sentence = role == SENTENCE || role == INVITATION;
    concordance->notes->data[start] |= is_sentence ? OPENS_LINE | OPENS_SENTENCE : OPENS_LINE;
    concordance->notes->data[concordance->gist->len - 1] |= CLOSES_LINE;
}

static void add_letter(struct concordance *concordance, const char *letter)
{
    g_autofree char *copy = g_strdup(letter);
    char *rest = copy;
    enum role role = HEADING;
    add_line(concordance, strsep(&rest, "\n"), role);
    while (rest) {
        const char *line = g_strstrip(strsep(&rest, "\n"));
        role = role_of(line, role);
        add_line(concordance, line, role);
    }
    g_string_append_c(concordance->gist, '\n');
    g_byte_array_append(concordance->notes, &(guint8){OPENS_LINE}, 1);
}

static int by_what_follows(const void *a, const void *b, void *gist)
{
    const char *text = gist;
    return strncmp(text + *(const guint *)a, text + *(const guint *)b, KEY_LENGTH);
}

struct concordance *concordance_new(const GPtrArray *letters)
{
    struct concordance *concordance = g_new(struct concordance, 1);
    concordance->gist = g_string_new(NULL);
    concordance->notes = g_byte_array_new();
    concordance->words = g_array_new(FALSE, FALSE, sizeof(guint));
    concordance->wordless = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < letters->len; i++)
        add_letter(concordance, letters->pdata[i]);

    g_array_sort_with_data(concordance->words, by_what_follows, concordance->gist->str);
    return concordance;
}

void concordance_free(struct concordance *concordance)
{
    g_string_free(concordance->gist, TRUE);
    g_byte_array_unref(concordance->notes);
    g_array_unref(concordance->words);
    g_hash_table_unref(concordance->wordless);
    g_free(concordance);
}

static int compare_word(const struct concordance *concordance, guint word, const char *gist,
                        size_t length)
{
    const char *follows = concordance->gist->str + g_array_index(concordance->words, guint, word);
    return strncmp(follows, gist, MIN(length, KEY_LENGTH));
}

size_t concordance_find(const struct concordance *concordance, const char *gist, size_t length,
                        guint *places, size_t most)
{
    guint low = 0;
    for (guint high = concordance->words->len; low < high;) {
        guint middle = low + (high - low) / 2;
        if (compare_word(concordance, middle, gist, length) < 0)
            low = middle + 1;
        else
            high = middle;
    }

    size_t count = 0;
    for (; count < most && low < concordance->words->len; low++) {
        if (compare_word(concordance, low, gist, length) != 0)
            break;
        places[count++] = g_array_index(concordance->words, guint, low);
    }
    return count;
}
