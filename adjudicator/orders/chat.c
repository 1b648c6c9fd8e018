#include "orders/chat.h"

#include "board/grid.h"
#include "formats/spelling.h"
#include "orders/faults.h"
#include "orders/paraphrase.h"
#include "orders/sense.h"
#include "orders/troupe.h"

#include <string.h>

enum { LONGEST_SIGN_OFF = 6 }; /* words */

#define SIGN_OFFS                                                                                  \
    "hi|hello|hey|dear|good morning|good evening|thanks|thank you|many thanks|cheers|regards|"     \
    "best|kind regards|all the best|yours|sincerely|love|take care|stay safe|stay well|keep well|" \
    "go well|play well|good luck|have fun|see you|bye|sent from"

bool is_sign_off(struct reader *reader)
{
    reader->at = 0;
    return sees_words(reader, SIGN_OFFS) && word_count(reader) <= LONGEST_SIGN_OFF;
}

bool is_meant_as_labelled_order(struct reader *reader)
{
    figure_id figure;

    reader->at = 0;
    skip_preamble(reader);
    return read_figure_name(reader, &figure_domain, &figure) && sees_words(reader, ":");
}

/* In chat, a word or two can happen to begin a name, so here a name must be nearly whole. */
static bool is_name(const GArray *name, const char *word, int slips)
{
    const char *first = g_array_index(name, struct lexeme, 0).word;

    return *first == *word && (spelling_distance(first, word) <= slips ||
                               (strlen(word) >= 4 && g_str_has_prefix(first, word)));
}

static bool is_figure(struct reader *reader, int index, int slips)
{
    const struct troupe *troupe = troupe_of(reader);
    const char *word = word_at(reader, index);

    FOR_EACH_ROLE (role, troupe) {
        if (is_name(role->name, word, slips) || (role->squad && is_name(role->squad, word, slips)))
            return true;
    }
    return false;
}

/* "Take care" begins like "take the hit", but it takes a slot or a whole phrase to make a verb. */
static bool is_verb_at(struct reader *reader, int index)
{
    struct command command;

    reader->at = reader->impasse.at = index;
    reader->impasse.domain_count = 0;
    if (read_command(reader, &command))
        return true;
    return reader->impasse.at > index + 1 ||
           (reader->impasse.at > index && reader->impasse.domain_count > 0);
}

static bool has_verb_and_object(struct reader *reader)
{
    bool object = false;

    for (int i = 0; i < word_count(reader) && !object; i++)
        object = is_figure(reader, i, 0) || square_named(word_at(reader, i));
    for (int i = 0; object && i < word_count(reader); i++) {
        if (is_verb_at(reader, i))
            return true;
    }
    return false;
}

/* How many words of a line, after any preamble, make sense as the beginning of an order. */
static int headway(struct reader *reader, struct context context, const char *line)
{
    int reach = reach_of(reader, context, line);

    reader->at = 0;
    skip_preamble(reader);
    return reach - reader->at;
}

static bool begins_with_a_slip(struct reader *reader, struct context context, const char *line)
{
    g_autofree char *mended = mend_one_word(reader, context, line, true);
    bool has_figure = false;

    if (!mended)
        return false;
    for (int i = 0; i < word_count(reader); i++)
        has_figure |= is_figure(reader, i, 1);
    return headway(reader, context, mended) >= 2 || (has_figure && word_count(reader) > 1);
}

/* While there are no figures, an order for one is known by a colon or a square after a name. */
static bool is_for_a_figure_to_come(struct reader *reader)
{
    bool labelled = false;
    bool placed = false;

    for (int i = 1; i < word_count(reader); i++) {
        labelled |= g_str_equal(word_at(reader, i - 1), ":") && is_verb_at(reader, i);
        placed |= square_named(word_at(reader, i)) != NOWHERE;
    }
    return labelled || placed;
}

/* "Guard 2: move north" is an order, even where nobody is yet called that. */
static bool is_for_a_numbered_figure(struct reader *reader)
{
    for (int colon = 1; colon <= 2 && colon + 1 < word_count(reader); colon++) {
        if (g_str_equal(word_at(reader, colon), ":") &&
            strpbrk(word_at(reader, colon - 1), G_CSET_DIGITS) && is_verb_at(reader, colon + 1))
            return true;
    }
    return false;
}

/* Beneath other orders, one name alone is somebody signing. */
static bool is_a_list_of_recruits(struct reader *reader, struct context context, const char *line)
{
    reader_load(reader, line);

    g_autofree char *mended =
        context.begun && word_count(reader) == 1 ? NULL : with_missing_verb(reader, line);
    return mended != NULL;
}

static bool is_a_paraphrase(struct reader *reader, struct context context, const char *line)
{
    g_autofree char *mended = with_proper_verb(reader, context, line);
    g_autofree char *rule = instead_of_never(reader, line);

    return mended || rule;
}

bool is_meant_as_order(struct reader *reader, struct context context, const char *line)
{
    reader_load(reader, line);
    if (!has_figures(reader->view) &&
        (is_for_a_figure_to_come(reader) || is_a_list_of_recruits(reader, context, line)))
        return true;
    if (is_a_paraphrase(reader, context, line))
        return true;

    int words_read = headway(reader, context, line);

    if (reader->impasse.too_deep || has_verb_and_object(reader) || is_for_a_numbered_figure(reader))
        return true;
    if (is_sign_off(reader) && words_read < 2)
        return false;

    reader->at = 0;
    skip_preamble(reader);

    int first = reader->at;
    if (at_end(reader))
        return false;
    if (is_verb_at(reader, first))
        return true;
    if (is_figure(reader, first, 0))
        return word_count(reader) > first + 1; /* a name alone is somebody signing */
    return words_read >= 2 ||
           (strlen(word_at(reader, first)) >= 2 && begins_with_a_slip(reader, context, line));
}
