#include "umpire/campaign/programme.h"

#include "formats/names.h"

/* Adds those that fit the number of players and, unless it is NULL, have the name. */
static void add_fitting(const struct game_terms *terms, const struct setting *pack,
                        const char *name, GPtrArray *names)
{
    g_autofree char *wanted = name ? gist_of(name) : NULL;
    int count = 0;

    while (terms->rules->scenario(pack->content, count).name)
        count++;
    for (int i = 0; i < count; i++) {
        struct scenario_facts it =
            terms->rules->scenario(pack->content, (pack->scenario + i) % count);
        g_autofree char *gist = gist_of(it.name);

        if (terms->player_count >= it.least_seats && terms->player_count <= it.most_seats &&
            (!wanted || g_str_equal(gist, wanted)))
            g_ptr_array_add(names, g_strdup(it.name));
    }
}

GStrv programme_for(const struct game_terms *terms, char *const *chosen, GError **error)
{
    OWNED(setting) pack = whole_pack(terms, error);

    if (!pack)
        return NULL;

    GPtrArray *names = g_ptr_array_new();
    for (; chosen && *chosen; chosen++)
        add_fitting(terms, pack, *chosen, names);
    if (names->len == 0)
        add_fitting(terms, pack, NULL, names);
    g_ptr_array_add(names, NULL);
    return (GStrv)g_ptr_array_free(names, false);
}

static int length_of(char *const *programme)
{
    return (int)g_strv_length((char **)programme);
}

struct setting *next_setting(struct game_terms terms, char *const *programme,
                             const struct ledger *ledger, GError **error)
{
    int played = ledger ? games_counted(ledger) : 0;

    terms.scenario = programme[played % length_of(programme)];

    OWNED(setting) setting = setting_for(&terms, error);
    if (!setting || (ledger && !ledger_muster(ledger, setting, error)))
        return NULL;
    return g_steal_pointer(&setting);
}

struct seating next_seating(const struct ledger *ledger, char *const *programme,
                            struct seating players)
{
    const struct carry_over *carry_over = ledger->rules->campaign;
    int played = games_counted(ledger);
    int shift = played % length_of(programme) + played / length_of(programme);
    struct seating seating = players;

    for (int i = 0; !(carry_over && carry_over->keeps_seats) && i < players.count; i++)
        seating.players[i] = players.players[(i + shift) % players.count];
    return seating;
}
