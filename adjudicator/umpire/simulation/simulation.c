#include "umpire/simulation/simulation.h"

#include "umpire/simulation/bout.h"

struct pool {
    const struct simulation *simulation;
    const struct whims *whims;

    GMutex lock; /* on all that follows */
    int begun, played;
    struct totals *totals;
    GError *error;
};

/* The number of a game for a thread to play, or 0 if it is to stop. */
static int next_game(struct pool *pool, bool after_another)
{
    const struct simulation *simulation = pool->simulation;
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&pool->lock);

    if (after_another && simulation->progress)
        simulation->progress(simulation, ++pool->played);
    return pool->error || pool->begun == simulation->games ? 0 : ++pool->begun;
}

static void hand_in(struct pool *pool, const struct totals *totals, const GError *error)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&pool->lock);

    if (error && !pool->error)
        pool->error = g_error_copy(error);
    totals_add(pool->totals, totals);
}

static bits seats_at_random(const struct game_terms *terms)
{
    bits seats = 0;

    for (int i = 0; i < terms->player_count; i++)
        seats |= g_str_equal(terms->players[i], "random") ? BIT(i + 1) : 0;
    return seats;
}

static bool play_game(const struct pool *pool, int number, struct totals *totals, GError **error)
{
    const struct game_terms *terms = pool->simulation->terms;
    g_autofree char *seed = g_strdup_printf("%s/%d", terms->seed, number);
    g_autoptr(GRand) luck = g_rand_new_with_seed(g_str_hash(seed));
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    struct bout bout = {pool->simulation,       pool->whims, totals,        number, seed,
                        seats_at_random(terms), luck,        .names = names};
    bool all_random = __builtin_popcount(bout.at_random) == terms->player_count;

    if ((all_random ? play_by_chance : play_by_mail)(&bout, error))
        return true;
    g_prefix_error(error, "In the game with the seed \"%s\", ", seed);
    return false;
}

static void *play_games(void *data)
{
    struct pool *pool = data;
    OWNED(totals) totals = totals_new();
    g_autoptr(GError) error = NULL;
    int number = next_game(pool, false);

    while (number && play_game(pool, number, totals, &error))
        number = next_game(pool, true);
    hand_in(pool, totals, error);
    return NULL;
}

static struct whims *whims_for(const struct simulation *simulation)
{
    const struct game_terms *terms = simulation->terms;
    const struct setting *setting = simulation->setting;
    OWNED(play) opening = play_start(terms->rules, setting->content, setting->scenario,
                                     terms->player_count, &(struct seed){0});

    return whims_new(&opening->view);
}

struct totals *simulate(const struct simulation *simulation, GError **error)
{
    OWNED(totals) totals = totals_new();
    OWNED(whims) whims = whims_for(simulation);
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    struct pool pool = {.simulation = simulation, .whims = whims, .totals = totals};

    g_mutex_init(&pool.lock);
    for (int i = 1; i < MIN(simulation->threads, simulation->games); i++)
        g_ptr_array_add(others, g_thread_new("simulation", play_games, &pool));
    play_games(&pool);
    for (guint i = 0; i < others->len; i++)
        g_thread_join(others->pdata[i]);
    g_mutex_clear(&pool.lock);

    if (!pool.error)
        return g_steal_pointer(&totals);
    g_propagate_error(error, pool.error);
    return NULL;
}
