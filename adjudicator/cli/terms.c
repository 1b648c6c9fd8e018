#include "cli/terms.h"

#include "cli/games.h"
#include "cli/terminal.h"

struct typed_terms typed_terms;

void terms_free(struct game_terms *terms)
{
    if (terms)
        g_bytes_unref(terms->pack);
    g_free(terms);
}

struct game_terms *terms_as_typed(const char *rules, GError **error)
{
    OWNED(game_terms) terms = g_new(struct game_terms, 1);

    *terms = (struct game_terms){
        .rules = games_find(rules, error),
        .scenario = typed_terms.scenario,
        .options = (const char *const *)typed_terms.options,
        .pack_name = typed_terms.pack,
        .seed = typed_terms.seed,
    };
    if (!terms->rules)
        return NULL;
    if (terms->pack_name) {
        terms->pack = read_input(terms->pack_name, MAX_PACK_SIZE, error);
        if (!terms->pack)
            return NULL;
    }
    return g_steal_pointer(&terms);
}
