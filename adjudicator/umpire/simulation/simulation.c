#include "umpire/simulation/simulation.h"

#include "umpire/simulation/bout.h"

struct pool {
    const struct simulation *simulation;

    GMutex lock; /* on all that follows */
    int begun;
    struct totals *totals;
    GError *error;
};

/* The number of a game for a thread to play, or 0 if it is to stop. */
static int next_game(struct pool *pool)
{
    g_mutex_lock(&pool->lock);
    int number = pool->error || pool->begun == pool->simulation->games ? 0 : ++pool->begun;
    g_mutex_unlock(&pool->lock);
    return number;
}

static void hand_in(struct pool *pool, const struct totals *totals, const GError *error)
{
    g_mutex_lock(&pool->lock);
    if (error && !pool->error)
        pool->error = g_error_copy(error);
    totals_add(pool->totals, totals);
    if (pool->simulation->progress)
        pool->simulation->progress(pool->simulation, (int)pool->totals->games);
    g_mutex_unlock(&pool->lock);
}

static void *play_games(void *data)
{
    struct pool *pool = data;
    const struct simulation *simulation = pool->simulation;
    struct game_terms terms = *simulation->terms;

    for (int number; (number = next_game(pool));) {
        g_autofree char *seed = g_strdup_printf("%s/%d", simulation->terms->seed, number);
        g_autoptr(GError) error = NULL;
        OWNED(totals) totals = totals_new();

        terms.seed = seed;
        play_bout(&terms, simulation->setting, totals, &error);
        hand_in(pool, totals, error);
    }
    return NULL;
}

struct totals *simulate(const struct simulation *simulation, GError **error)
{
    OWNED(totals) totals = totals_new();
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    struct pool pool = {.simulation = simulation, .totals = totals};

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
