#include "umpire/minute.h"

#include "engine/save.h"
#include "engine/story.h"
#include "idioms/failure.h"

#include <limits.h>

static const char *const sorts[] = {
    [AGREED_DRAW] = "draw", [TAKE_BACK] = "take-back", [SUBSTITUTION] = "substitution",
    [RULING] = "ruling",    [CLOSING] = "closing",     [DISCLOSURE] = "disclosure",
};

GArray *minutes_new(void)
{
    return g_array_new(false, false, sizeof(struct minute));
}

const struct minute *minute_of_turn(const GArray *minutes, int turn)
{
    for (guint i = minutes->len; i-- > 0 && minute_at(minutes, i)->turn >= turn;) {
        if (minute_at(minutes, i)->turn == turn)
            return minute_at(minutes, i);
    }
    return NULL;
}

const struct minute *deciding_minute(const GArray *minutes)
{
    for (guint i = minutes->len; i-- > 0 && minute_at(minutes, i)->sort != TAKE_BACK;) {
        if (minute_at(minutes, i)->decides)
            return minute_at(minutes, i);
    }
    return NULL;
}

static bool breaks_a_line(gunichar character)
{
    GUnicodeType type = g_unichar_type(character);

    return type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR ||
           type == G_UNICODE_PARAGRAPH_SEPARATOR;
}

/* `line` has room for `most` characters, and `what` is its name in an error. */
static bool set_line(char *line, int most, const char *text, const char *what, GError **error)
{
    if (!g_utf8_validate(text, -1, NULL))
        return FAIL(error, "%s is not valid UTF-8", what);

    g_autofree char *tidy = g_strstrip(g_strdelimit(g_strdup(text), "\t", ' '));
    if (g_utf8_strlen(tidy, -1) > most)
        return FAIL(error, "%s is over the limit of %d characters", what, most);
    for (const char *at = tidy; *at; at = g_utf8_next_char(at)) {
        if (breaks_a_line(g_utf8_get_char(at)))
            return FAIL(error, "%s must be one line, with no control characters", what);
    }
    g_strlcpy(line, tidy, (size_t)most * UTF8_WIDTH + 1);
    return true;
}

bool minute_set_authority(struct minute *minute, const char *by, GError **error)
{
    return set_line(minute->by, MAX_AUTHORITY_LENGTH, by, "the name of whoever decrees", error);
}

bool minute_set_reason(struct minute *minute, const char *reason, GError **error)
{
    return set_line(minute->reason, MAX_REASON_LENGTH, reason, "the reason", error);
}

static void append_winners(bits winners, GString *text)
{
    int count = __builtin_popcount(winners);
    int index = 0;

    for (seat_id seat = 1; seat <= MAX_SEATS; seat++) {
        if (winners & BIT(seat))
            g_string_append_printf(text, "%sseat %d", list_joint(index++, count, " and "), seat);
    }
    if (!winners)
        g_string_append(text, "nobody");
}

static void append_take_back(const struct minute *minute, GString *text)
{
    g_string_append_printf(text, "Play was taken back by %s, to a position ", minute->by);
    if (minute->to_round > 0)
        g_string_append_printf(text, "in round %d", minute->to_round);
    else
        g_string_append(text, "before the first round");
    g_string_append(text, ", with fresh luck");
}

static void append_ruling(const struct minute *minute, GString *text)
{
    g_string_append_printf(text, "A ruling by %s ", minute->by);
    if (!minute->decides) {
        g_string_append(text, "was put on the record");
    } else if (!minute->winners) {
        g_string_append(text, "made the game a draw");
    } else {
        g_string_append(text, "gave the game to ");
        append_winners(minute->winners, text);
    }
}

void minute_append_reason(const struct minute *minute, GString *text)
{
    if (*minute->reason)
        g_string_append_printf(text, " The reason given: \"%s\"", minute->reason);
}

char *minute_to_text(const struct minute *minute)
{
    GString *text = g_string_new(NULL);

    switch (minute->sort) {
    case AGREED_DRAW:
        g_string_printf(text, "The game was drawn by %s", minute->by);
        break;
    case TAKE_BACK:
        append_take_back(minute, text);
        break;
    case SUBSTITUTION:
        g_string_printf(text, "Seat %d was passed to %s by %s", minute->seat,
                        minute->built_in ? "the built-in player" : "a substitute", minute->by);
        break;
    case RULING:
        append_ruling(minute, text);
        break;
    case CLOSING:
        g_string_printf(text, "Time was called by %s, with ", minute->by);
        append_winners(minute->winners, text);
        g_string_append(text, minute->winners ? " in the lead: a win" : " in the lead: a draw");
        break;
    case DISCLOSURE:
        g_string_printf(text, "Every order and all the luck were revealed by %s", minute->by);
        break;
    }
    g_string_append_c(text, '.');
    minute_append_reason(minute, text);
    return g_string_free(text, false);
}

struct value *minute_write(const struct minute *minute)
{
    struct value *value = value_map();

    value_put(value, "turn", value_int(minute->turn));
    value_put(value, "sort", value_text(sorts[minute->sort]));
    value_put(value, "by", value_text(minute->by));
    value_put(value, "reason", value_text(minute->reason));
    if (minute->sort == TAKE_BACK) {
        value_put(value, "to_turn", value_int(minute->to_turn));
        value_put(value, "to_round", value_int(minute->to_round));
    }
    if (minute->sort == SUBSTITUTION) {
        value_put(value, "seat", value_int(minute->seat));
        value_put(value, "built_in", value_bool(minute->built_in));
    }
    if (minute->decides)
        value_put(value, "winners", seats_write(minute->winners));
    return value;
}

static bool read_sort(const struct value *value, struct minute *minute, GError **error)
{
    const struct value *name = value_need(value, "sort", VALUE_TEXT, error);

    if (!name)
        return false;
    for (minute->sort = AGREED_DRAW; minute->sort <= DISCLOSURE; minute->sort++) {
        if (g_str_equal(name->text, sorts[minute->sort]))
            return true;
    }
    return FAIL(error, "a decree is of no sort that this pennypost knows");
}

static bool read_words(const struct value *value, struct minute *minute, GError **error)
{
    const struct value *by = value_need(value, "by", VALUE_TEXT, error);
    const struct value *reason = by ? value_need(value, "reason", VALUE_TEXT, error) : NULL;

    return reason && minute_set_authority(minute, by->text, error) &&
           minute_set_reason(minute, reason->text, error);
}

bool minute_read(const struct value *value, struct minute *minute, GError **error)
{
    *minute = (struct minute){0};
    if (!value_need_int(value, "turn", 1, INT_MAX, &minute->turn, error) ||
        !read_sort(value, minute, error) || !read_words(value, minute, error))
        return false;
    if (minute->sort == TAKE_BACK)
        return value_need_int(value, "to_turn", 0, minute->turn - 1, &minute->to_turn, error) &&
               value_need_int(value, "to_round", 0, MAX_NUMBER, &minute->to_round, error);
    if (minute->sort == SUBSTITUTION)
        return value_need_int(value, "seat", 1, MAX_SEATS, &minute->seat, error) &&
               value_need_bool(value, "built_in", &minute->built_in, error);
    minute->decides = value_get(value, "winners") != NULL;
    return !minute->decides || seats_read(value, "winners", MAX_SEATS, &minute->winners, error);
}

struct value *minutes_write(const GArray *minutes)
{
    struct value *list = value_list();

    for (guint i = 0; i < minutes->len; i++)
        value_append(list, minute_write(minute_at(minutes, i)));
    return list;
}

bool minutes_read(const struct value *list, GArray *minutes, GError **error)
{
    if (value_count(list) > MAX_DECREES)
        return FAIL(error, "it is over the limit of %d decrees", MAX_DECREES);
    for (size_t i = 0; i < value_count(list); i++) {
        struct minute minute;

        if (!minute_read(value_at(list, i), &minute, error))
            return false;
        g_array_append_val(minutes, minute);
    }
    return true;
}
