#include "office/catalogue.h"

#include "office/clocks.h"

enum column {
    AT_NAME,
    AT_RULES,
    AT_TURN,
    AT_OVER,
    AT_HEALTH,
    AT_SEAT,
    AT_ADDRESS,
    AT_WAITING,
    AT_LEFT,
    AT_CLOCK,
    AT_DUE
};

static void listed_game_free(void *data)
{
    struct listed_game *game = data;

    for (seat_id seat = 1; seat <= game->seat_count; seat++)
        g_free(game->seats[seat].address);
    g_free(game->name);
    g_free(game->rules);
    g_free(game);
}

static struct listed_game *game_in(const struct rows *rows)
{
    struct listed_game *game = g_new(struct listed_game, 1);

    *game = (struct listed_game){
        .name = g_strdup(rows_text(rows, AT_NAME)),
        .rules = g_strdup(rows_text(rows, AT_RULES)),
        .turn = rows_int(rows, AT_TURN),
        .over = rows_int(rows, AT_OVER),
        .health = (enum health)rows_int(rows, AT_HEALTH),
    };
    return game;
}

static struct listed_seat seat_in(const struct rows *rows)
{
    struct chair chair = {.clock = (enum clock)rows_int(rows, AT_CLOCK)};
    bool timed = clock_is_set(&chair) && rows_int(rows, AT_HEALTH) == HEALTHY;

    return (struct listed_seat){
        .address = g_strdup(rows_text(rows, AT_ADDRESS)),
        .waited_for = rows_int(rows, AT_WAITING),
        .has_left = rows_int(rows, AT_LEFT),
        .bounced = chair.clock == CLOCK_BOUNCED,
        .deadline = timed ? rows_number(rows, AT_DUE) : 0,
    };
}

GPtrArray *catalogue_of(struct shift *shift, GError **error)
{
    static const char query[] =
        "SELECT name, rules, turn, over, health, seat, address, waiting, has_left, clock, due "
        "FROM games JOIN seats ON game = id ORDER BY id, seat";
    g_autoptr(GPtrArray) games = g_ptr_array_new_with_free_func(listed_game_free);
    OWNED(rows) rows = SELECT(shift->store, query);
    struct listed_game *game = NULL;

    while (rows_next(rows)) {
        if (!game || rows_int(rows, AT_SEAT) == 1) {
            game = game_in(rows);
            g_ptr_array_add(games, game);
        }
        if (game->seat_count < MAX_SEATS)
            game->seats[++game->seat_count] = seat_in(rows);
    }
    return store_is_well(shift->store, error) ? g_steal_pointer(&games) : NULL;
}
