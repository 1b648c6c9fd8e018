#include "umpire/setting.h"

#include "umpire/options.h"

#include <string.h>

void setting_free(struct setting *setting)
{
    if (setting)
        g_free(setting->content);
    g_free(setting);
}

static void *read_pack(const struct game_terms *terms, GError **error)
{
    const struct rule_set *rules = terms->rules;

    if (!terms->pack)
        return pack_from_yaml(&rules->pack, "the house pack", rules->house_pack,
                              strlen(rules->house_pack), error);
    return pack_from_yaml(&rules->pack, terms->pack_name, g_bytes_get_data(terms->pack, NULL),
                          g_bytes_get_size(terms->pack), error);
}

static bool find_scenario(const struct game_terms *terms, struct setting *setting, GError **error)
{
    g_autoptr(GString) names = g_string_new(NULL);
    const char *name;

    while ((name = terms->rules->scenario(setting->content, setting->scenario).name)) {
        if (!terms->scenario || g_ascii_strcasecmp(name, terms->scenario) == 0)
            return true;
        g_string_append_printf(names, "%s%s", names->len > 0 ? ", " : "", name);
        setting->scenario++;
    }
    return FAIL(error, "%s has no scenario \"%s\". It has: %s.",
                terms->pack_name ? terms->pack_name : terms->rules->title, terms->scenario,
                names->str);
}

static bool set_options(const struct game_terms *terms, struct setting *setting, GError **error)
{
    if (!terms->options)
        return true;

    g_autofree void *plain = setting->content;
    setting->content =
        with_options(&terms->rules->pack, plain, setting->scenario, terms->options, error);
    return setting->content != NULL;
}

static bool check_seats(struct scenario_facts scenario, int count, GError **error)
{
    const char *were = count == 1 ? "was" : "were";

    if (count >= scenario.least_seats && count <= scenario.most_seats)
        return true;
    if (scenario.least_seats == scenario.most_seats)
        return FAIL(error, "%s is for %d players, and %d %s given.", scenario.name,
                    scenario.most_seats, count, were);
    return FAIL(error, "%s is for %d to %d players, and %d %s given.", scenario.name,
                scenario.least_seats, scenario.most_seats, count, were);
}

struct setting *setting_for(const struct game_terms *terms, GError **error)
{
    OWNED(setting) setting = g_new0(struct setting, 1);

    setting->content = read_pack(terms, error);
    if (!setting->content || !find_scenario(terms, setting, error) ||
        !set_options(terms, setting, error) ||
        !check_seats(terms->rules->scenario(setting->content, setting->scenario),
                     terms->player_count, error))
        return NULL;
    return g_steal_pointer(&setting);
}
