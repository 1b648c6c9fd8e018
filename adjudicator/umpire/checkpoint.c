#include "umpire/checkpoint.h"

#include "engine/save.h"
#include "idioms/failure.h"

#include <string.h>

struct value *checkpoint_new(const struct value *play, const struct game *game)
{
    struct value *checkpoint = value_map();

    value_put(checkpoint, "play", play ? value_copy(play) : value_null());
    value_put(checkpoint, "papers", value_list());
    value_put(checkpoint, "left", shape_write(&departures_shape, &game->left, THE_PUBLIC));
    value_put(checkpoint, "departure", shape_write(&departure_shape, &game->departure, THE_PUBLIC));
    return checkpoint;
}

/* The journal is made public, so table talk stays out of it, and so do echoes, which quote it. */
void checkpoint_add_papers(struct value *checkpoint, const struct value *papers)
{
    static const char *const keys[] = {"standing", "plan", "acting", "halt", "events", "underway"};
    struct value *kept = value_append(value_member(checkpoint, "papers"), value_map());

    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (value_get(papers, keys[i]))
            value_put(kept, keys[i], value_copy(value_get(papers, keys[i])));
    }
    value_put(kept, "remarks", value_list());
    value_put(kept, "echo", value_list());
    value_put(kept, "firings", value_list());
}

struct value *checkpoint_of(const struct game *game)
{
    if (game->checkpoint)
        return value_copy(game->checkpoint);

    OWNED(value) play = play_write(game->play);
    struct value *checkpoint = checkpoint_new(play, game);

    FOR_EACH_SEAT (seat, &game->play->view) {
        OWNED(play) seen = play_as_seen(game->play, seat);
        OWNED(value) papers = papers_write(game->seats[seat].papers, &seen->view);

        checkpoint_add_papers(checkpoint, papers);
    }
    return checkpoint;
}

static bool read_departures(const struct value *checkpoint, struct game *game, GError **error)
{
    const struct value *left = value_need(checkpoint, "left", VALUE_MAP, error);
    const struct value *ending = value_get(checkpoint, "departure");

    return left && shape_read(&departures_shape, left, &game->left, error) &&
           (!ending || shape_read(&departure_shape, ending, &game->departure, error));
}

bool checkpoint_lay_out(const struct value *checkpoint, const struct play *like, struct game *game,
                        GError **error)
{
    const struct view *view = &like->view;

    if (!read_departures(checkpoint, game, error))
        return false;
    game->play =
        play_read(view->rules, view->content, THE_UMPIRE, value_get(checkpoint, "play"), error);
    if (!game->play)
        return false;
    if (memcmp(&game->play->seed, &like->seed, sizeof like->seed) != 0)
        return FAIL(error, "its checkpoint has another seed than the one revealed");
    if (game->play->view.scenario != view->scenario ||
        game->play->view.seat_count != view->seat_count || game->left.count > MAX_SEATS - 2)
        return FAIL(error, "its checkpoint is not of the game's scenario and seats");

    FOR_EACH_SEAT (seat, view) {
        const struct value *papers = value_at(value_get(checkpoint, "papers"), (size_t)seat - 1);
        OWNED(play) seen = play_as_seen(game->play, seat);

        game->seats[seat].papers = papers_read(papers, &seen->view, error);
        if (!game->seats[seat].papers)
            return false;
    }
    return true;
}
