#include "rules/skirmish/levy.h"

#include "formats/names.h"

void levy_enlist(struct levy *levy, struct recruit first, int count)
{
    g_assert(levy->count + count <= MAX_FIGURES);
    for (int member = 0; member < count; member++) {
        struct recruit *recruit = &levy->recruits[levy->count++];

        *recruit = first;
        recruit->member = member;
        if (count > 1)
            g_snprintf(recruit->name, sizeof recruit->name, "%s %d", first.name, member + 1);
        else
            *recruit->squad = '\0';
    }
}

bool levy_claim_names(const struct levy *levy, GHashTable *claimed, const void *where,
                      struct flaw *flaw)
{
    for (const struct recruit *it = levy->recruits; it < levy->recruits + levy->count; it++) {
        bool heads_a_squad = it->member == 0 && squad_of(it);

        if (!name_claim(claimed, it->name, where, flaw) ||
            (heads_a_squad && !name_claim(claimed, it->squad, where, flaw)))
            return false;
    }
    return true;
}

struct model model_for(const struct recruit *recruit, hundredths radius)
{
    struct model model = {.seat = recruit->seat, .radius = radius};

    g_strlcpy(model.name, recruit->name, sizeof model.name);
    return model;
}
