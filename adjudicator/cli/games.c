#include "cli/games.h"

#include "rules/alkemy/alkemy.h"
#include "rules/darkage/darkage.h"
#include "rules/eotd/eotd.h"
#include "rules/necromunda/necromunda.h"
#include "rules/smog/smog.h"

static const struct rule_set *const games[] = {
    &smog_rules, &darkage_rules, &eotd_rules, &necromunda_rules, &alkemy_rules, NULL,
};

const struct rule_set *games_find(const char *name, GError **error)
{
    for (size_t i = 0; games[i]; i++)
        if (g_str_equal(games[i]->name, name))
            return games[i];

    g_autofree char *shown = g_strescape(name, NULL);
    g_autofree char *known = games_listed();
    FAIL(error, "there are no rules called \"%s\"; this version has: %s", shown, known);
    return NULL;
}

const struct rule_set *games_at(int index)
{
    return games[index];
}

char *games_listed(void)
{
    GString *names = g_string_new(NULL);
    for (size_t i = 0; games[i]; i++)
        g_string_append_printf(names, "%s%s", i ? ", " : "", games[i]->name);
    return g_string_free(names, FALSE);
}
