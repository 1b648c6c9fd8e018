#include "umpire/setting.h"

#include "formats/names.h"
#include "formats/own_pack.h"
#include "formats/yaml.h"
#include "umpire/options.h"

#include <string.h>

void setting_free(struct setting *setting)
{
    if (setting)
        g_free(setting->content);
    g_free(setting);
}

static int scenario_called(const struct rule_set *rules, const void *content, const char *wanted)
{
    g_autofree char *gist = gist_of(wanted);
    const char *name;

    for (int i = 0; (name = rules->scenario(content, i).name); i++) {
        g_autofree char *other = gist_of(name);

        if (g_str_equal(gist, other))
            return i;
    }
    return NOT_FOUND;
}

/*
 * The first that a user's pack lists and that it has not removed; failing that, the house's first.
 */
static int default_scenario(const struct rule_set *rules, const void *content,
                            const struct value *document)
{
    const struct value *listed = value_get(document, "scenarios");

    for (size_t i = 0; i < value_count(listed); i++) {
        int scenario =
            scenario_called(rules, content, value_get(value_at(listed, i), "name")->text);

        if (scenario != NOT_FOUND)
            return scenario;
    }
    return 0;
}

struct setting *setting_of_pack(const struct rule_set *rules, const struct value *document,
                                GError **error)
{
    const struct house_pack house = {rules->name, &rules->pack, rules->house_pack};
    OWNED(setting) setting = g_new0(struct setting, 1);

    setting->content = document ? own_pack_read(&house, document, error)
                                : pack_from_yaml(house.format, "the house pack", house.yaml,
                                                 strlen(house.yaml), error);
    if (!setting->content)
        return NULL;
    setting->scenario = default_scenario(rules, setting->content, document);
    return g_steal_pointer(&setting);
}

struct setting *whole_pack(const struct game_terms *terms, GError **error)
{
    if (!terms->pack)
        return setting_of_pack(terms->rules, NULL, error);

    OWNED(value) document = value_from_yaml(g_bytes_get_data(terms->pack, NULL),
                                            g_bytes_get_size(terms->pack), MAX_PACK_SIZE, error);
    struct setting *setting = document ? setting_of_pack(terms->rules, document, error) : NULL;
    if (!setting)
        g_prefix_error(error, "%s, ", terms->pack_name);
    return setting;
}

static bool find_scenario(const struct game_terms *terms, struct setting *setting, GError **error)
{
    if (terms->scenario)
        setting->scenario = scenario_called(terms->rules, setting->content, terms->scenario);
    if (setting->scenario != NOT_FOUND)
        return true;

    g_autoptr(GString) names = g_string_new(NULL);
    const char *name;
    for (int i = 0; (name = terms->rules->scenario(setting->content, i).name); i++)
        g_string_append_printf(names, "%s%s", i > 0 ? ", " : "", name);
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
    OWNED(setting) setting = whole_pack(terms, error);

    if (!setting || !find_scenario(terms, setting, error) || !set_options(terms, setting, error) ||
        !check_seats(terms->rules->scenario(setting->content, setting->scenario),
                     terms->player_count, error))
        return NULL;
    return g_steal_pointer(&setting);
}
