#include "office/organiser/matter.h"

#include "mailer/address.h"

#include <string.h>

static gint64 series_of(struct shift *shift, gint64 game)
{
    return SELECT_NUMBER(shift->store, "SELECT series FROM games WHERE id = ?", NUMBER(game));
}

/* What lies outside somebody's remit is none of their business, even whether it exists. */
static bool refuse_name(const struct matter *matter, GError **error)
{
    const struct official *official = matter->official;
    const char *name = matter->instruction->name;
    OWNED(series) own =
        official->series ? series_load(matter->shift, official->series, NULL) : NULL;

    if (official->is_at_desk)
        return FAIL(error,
                    "the office has no game called \"%s\", nor any league or campaign; "
                    "\"pennypost list\" shows its games",
                    name);
    if (own)
        return FAIL(error, "this letter gives powers over %s and its games, and \"%s\" is neither",
                    own->name, name);
    return FAIL(error, "%s organises no game, league or campaign called \"%s\"", official->address,
                name);
}

struct matter *matter_open(struct shift *shift, const struct official *official,
                           const struct instruction *instruction, GError **error)
{
    const char *name = instruction->name;
    gint64 game = name ? game_named(shift, name, NULL) : NO_GAME;
    gint64 series = !name  ? official->series
                    : game ? series_of(shift, game)
                           : series_named(shift, name);
    OWNED(matter) matter = g_new(struct matter, 1);

    *matter = (struct matter){shift, official, instruction, game, .done = g_string_new(NULL)};
    if (name && (!(game || series) || !is_in_remit(shift, official, series, game))) {
        refuse_name(matter, error);
        return NULL;
    }
    if (!name && !is_in_remit(shift, official, series, NO_GAME)) {
        FAIL(error, "name a league or campaign that %s organises", official->address);
        return NULL;
    }
    matter->series = series ? series_load(shift, series, error) : NULL;
    return !series || matter->series ? g_steal_pointer(&matter) : NULL;
}

void matter_close(struct matter *matter)
{
    series_free(matter->series);
    g_string_free(matter->done, true);
    g_free(matter);
}

struct stored_game *open_for_official(const struct matter *matter, gint64 game, GError **error)
{
    OWNED(stored_game) stored = stored_game_load(matter->shift, game, error);

    if (!stored)
        return NULL;
    if (plays_in(matter->shift, matter->official->address, game)) {
        FAIL(error, "you play in %s, so you have no powers over it; %s", stored->name,
             stored->series ? "that is for an organiser who does not, or else the host"
                            : "its players can still agree on a pause, a take-back or a draw");
        return NULL;
    }
    if (stored->health == PAUSED) {
        FAIL(error, "a player has a later turn of %s than the office; the host must see to that",
             stored->name);
        return NULL;
    }
    return g_steal_pointer(&stored);
}

const char *office_held(const struct matter *matter)
{
    const char *address = matter->official->address;

    return matter->series && address && has_organiser(matter->shift, matter->series->id, address)
               ? "the organiser"
               : "the host";
}

char *with_reason(const struct matter *matter, const char *format, ...)
{
    const char *reason = matter->instruction->text;
    GString *sentence = g_string_new(NULL);
    va_list arguments;

    va_start(arguments, format);
    g_string_append_vprintf(sentence, format, arguments);
    va_end(arguments);
    if (reason)
        g_string_append_printf(sentence, ": %s", reason);
    if (!reason || !strchr(".!?", sentence->str[sentence->len - 1]))
        g_string_append_c(sentence, '.');
    return g_string_free(sentence, false);
}

void make_known(struct matter *matter, const char *sentence)
{
    g_string_append_printf(matter->done, "%s%s", matter->done->len ? " " : "", sentence);
    if (matter->series)
        post_notice(matter->shift, matter->series->id, "%s", sentence);
}

bool is_officials(const struct matter *matter, const char *address)
{
    const char *own = matter->official->address;

    return address && own && address_equal(address, own);
}
