#include "tests/harness/portrait.h"

#include "engine/save.h"
#include "formats/json.h"

#include <string.h>

struct value *portrait_of_events(const struct play *play, int viewer)
{
    struct value *portrait = value_list();

    for (guint i = 0; i < play->events->len; i++) {
        const struct event *event = &g_array_index(play->events, struct event, i);

        if (viewer == THE_UMPIRE || (event->audience & BIT(viewer)))
            value_append(portrait,
                         record_write(KINDS(play->view.rules->events), &event->record, viewer));
    }
    return portrait;
}

struct value *portrait_of_view(const struct play *play, int viewer)
{
    OWNED(play) seen = play_as_seen(play, viewer);

    return play_write(seen);
}

struct value *portrait_of_outlook(const struct outlook *outlook)
{
    struct value *portrait = value_map();

    value_put(portrait, "play", play_write(outlook->play));
    value_put(portrait, "papers", papers_write(outlook->papers, &outlook->play->view));
    value_put(portrait, "departure",
              shape_write(&departure_shape, &outlook->departure, THE_PUBLIC));
    return portrait;
}

struct value *portrait_of_game(const struct game *game)
{
    struct value *portrait = value_map();

    value_put(portrait, "turn", value_int(game_turn(game)));
    value_put(portrait, "play", play_write(game->play));

    struct value *outlooks = value_put(portrait, "outlooks", value_list());
    for (int viewer = THE_PUBLIC; viewer <= game->play->view.seat_count; viewer++) {
        OWNED(outlook) outlook = outlook_of(game, viewer);

        value_append(outlooks, portrait_of_outlook(outlook));
    }
    return portrait;
}

static bool have_one_outline(const struct value *one, const struct value *other)
{
    return one->type == other->type && g_strcmp0(one->key, other->key) == 0 &&
           one->number == other->number && value_count(one) == value_count(other) &&
           one->size == other->size &&
           (one->size == 0 || memcmp(one->text, other->text, one->size) == 0);
}

static char *words_of(const struct value *value)
{
    return value->type == VALUE_TEXT ? g_strdup(value->text) : value_to_json(value);
}

static bool check_parts(const struct value *one, const struct value *other, GError **error)
{
    if (!have_one_outline(one, other)) {
        g_autofree char *first = words_of(one);
        g_autofree char *second = words_of(other);

        return FAIL(error, "\n%s\nagainst\n%s", first, second);
    }
    for (size_t i = 0; i < value_count(one); i++) {
        if (check_parts(value_at(one, i), value_at(other, i), error))
            continue;
        if (one->type == VALUE_MAP)
            g_prefix_error(error, " %s", value_at(one, i)->key);
        else
            g_prefix_error(error, "[%zu]", i);
        return false;
    }
    return true;
}

bool check_alike(struct value *one, struct value *other, const char *complaint, GError **error)
{
    bool alike = check_parts(one, other, error);

    if (!alike)
        g_prefix_error(error, "%s:", complaint);
    value_free(one);
    value_free(other);
    return alike;
}
