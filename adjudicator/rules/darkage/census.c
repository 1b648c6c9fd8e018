/* For `simulate`: which abilities a scenario holds, and which an event shows at work. */
#include "rules/darkage/events.h"

static void count_if(GPtrArray *names, bool holds, const char *name)
{
    if (holds)
        g_ptr_array_add(names, (char *)name);
}

static void count_ability(GPtrArray *names, bool holds, enum ability ability)
{
    count_if(names, holds, darkage_abilities.words[ability]);
}

static void count_card(const struct card *card, GPtrArray *names)
{
    for (enum ability ability = BROODMERE; ability < NONLIVING; ability++)
        count_ability(names, card->gifts & BIT(ability), ability);
    count_if(names, card->regeneration, "Regeneration");
    for (const struct weapon *it = card->weapons; it < card->weapons + card->weapon_count; it++) {
        count_if(names, it->latch, "Latch On");
        count_if(names, it->poison, "Paralyzing Poison");
        count_if(names, it->knock_prone, "Knock Prone");
        count_if(names, it->knock_back, "Knock Back");
        count_if(names, it->mal, "Malfunction");
    }
}

static void count_immunity(const struct view *view, figure_id who, enum ability immunity,
                           GPtrArray *names)
{
    count_ability(names, has_ability(view, who, immunity), immunity);
    count_ability(names, has_ability(view, who, BROODMERE), BROODMERE);
}

static void count_placing(const struct view *view, const struct placed *placed, GPtrArray *names)
{
    count_ability(names, has_ability(view, placed->who, INFILTRATE), INFILTRATE);
    count_ability(names, placed->spotter, SPOTTER);
    count_ability(names, placed->again, SCOUT);
}

static void count_attack(const struct attacked *attack, GPtrArray *names)
{
    count_ability(names, attack->elusive, ELUSIVE);
    count_if(names, attack->manner == LATCHING, "Latch On");
    count_if(names, attack->malfunctions, "Malfunction");
    count_if(names, attack->gang, "Gang Up");
}

void darkage_census(const struct view *view, const struct record *event, GPtrArray *names)
{
    if (!event) {
        FOR_EACH_MODEL (who, view)
            count_card(card_of(view, who), names);
        return;
    }

    const struct knocked *knock = BODY(knocked, event);
    switch (event->kind) {
    case EVENT(placed):
        count_placing(view, BODY(placed, event), names);
        break;
    case EVENT(attacked):
        count_attack(BODY(attacked, event), names);
        break;
    case EVENT(daunted):
        count_ability(names, !BODY(daunted, event)->immune, FEARSOME);
        count_immunity(view, BODY(daunted, event)->who, NEVER_FEAR, names);
        break;
    case EVENT(shaken):
        count_if(names, BODY(shaken, event)->check.count, "Panic test");
        count_immunity(view, BODY(shaken, event)->who, NEVER_PANIC, names);
        break;
    case EVENT(knocked):
        count_if(names, passes_in(&knock->check), knock->back ? "Knock Back" : "Knock Prone");
        break;
    case EVENT(moved):
        count_ability(names, BODY(moved, event)->gait == VAULTED, VAULT);
        break;
    default:
        count_if(names, event->kind == EVENT(regenerated), "Regeneration");
        count_if(names, event->kind == EVENT(poisoned), "Paralyzing Poison");
        count_if(names, event->kind == EVENT(broke), "Break test");
    }
}
