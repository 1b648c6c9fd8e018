/* How the position is stored, and what each viewer may know of it. */
#include "rules/necromunda/state.h"

#include "engine/shorthand.h"

#include <string.h>

static const struct domain postures = WORDS("posture", "standing", "pinned", "down");
const struct domain necro_actions =
    WORDS("action", NULL, "Move", "Crawl", "Charge", "Stand Up", "Aim", "Shoot", "Reload", "Fight",
          "Retreat", "Coup de Grace", "Door", "Hack", "Force", "Grab", "Escort", "Scan",
          "Break Off", "Spring the Trap", "Run");

static const struct domain breeds = WORDS("breed", "fighter", "character", "blip");
static const struct domain whereabouts =
    WORDS("whereabouts", NULL, "at home", "to come", "to be placed", "in the pool", "on the table",
          "out of action", "fled", "escorted", "lifted");
static const struct domain door_states = WORDS("door", "shut", "open", "locked");

#define PLIGHT(tag) FIELD(struct tag, plight, .shape = &plight_shape)

static const struct shape plight_shape = SHAPE(
    struct plight, BY_ALL, PLAIN(plight, wounds), PLAIN(plight, flesh_wounds),
    OF(plight, posture, postures), FIELD(struct plight, facing, .most = 359), PLAIN(plight, broken),
    PLAIN(plight, ablaze), PLAIN(plight, hidden), PLAIN(plight, refractor_spent),
    PLAIN(plight, holochromatic_spent), ARRAY(struct plight, empty));

static const struct shape memory_shape =
    SHAPE(struct memory, BY_ALL, PLAIN(memory, lost), OF(memory, spot, spot_domain),
          PLAIN(memory, round), PLIGHT(memory));

static const struct shape fighter_shape =
    SHAPE(struct fighter, BY_ALL, FIELD(struct fighter, model, .shape = &model_shape),
          OF(fighter, breed, breeds), FIELD(struct fighter, entry, .most = MAX_EXTRAS - 1),
          OF(fighter, whereabouts, whereabouts), PLIGHT(fighter),
          FIELD(struct fighter, loadout, .most = MAX_LOADOUTS - 1), PLAIN(fighter, carded),
          PLAIN(fighter, desperate), PLAIN(fighter, grouped),
          FIELD(struct fighter, shaken, .seen = BY_NOBODY),
          FIELD(struct fighter, asides, .seen = BY_NOBODY), PLAIN(fighter, announced),
          PLAIN(fighter, took_part), FIGURE(fighter, harmed_by), FIGURE(fighter, lit_by),
          OF(fighter, escort, seat_domain),
          LIST(struct fighter, memories, memory_count, .shape = &memory_shape));

static const struct shape crew_shape = SHAPE(
    struct crew, BY_ALL, FIELD(struct crew, proving, .most = RECKLESS), PLAIN(crew, deployed),
    PLAIN(crew, bottled), PLAIN(crew, card_played), FIELD(struct crew, rerolled, .seen = BY_NOBODY),
    PLAIN(crew, subplot), FIELD(struct crew, asides, .seen = BY_NOBODY));

static const struct shape activation_shape =
    SHAPE(struct activation, BY_OWNER,
          FIELD(struct activation, seat, .domain = &seat_domain, .seen = BY_ALL, .owner = true),
          FIELD(struct activation, who, .domain = &figure_domain, .seen = BY_ALL),
          FIELD(struct activation, actions, .most = ACTIONS),
          FIELD(struct activation, taken, .most = 2 * BIT(ACTION_BOLT)),
          OF(activation, last, necro_actions), PLAIN(activation, turned));

static const struct shape doorway_shape =
    SHAPE(struct doorway, BY_ALL, OF(doorway, state, door_states), PLAIN(doorway, has_lock));

static const struct shape felling_shape =
    SHAPE(struct felling, BY_ALL, FIGURE(felling, by), FIGURE(felling, whom));

const struct shape necro_state_shape =
    SHAPE(struct necromunda, BY_ALL,
          LIST(struct necromunda, fighters, fighter_count, .shape = &fighter_shape),
          ARRAY(struct necromunda, crews, .shape = &crew_shape),
          OF(necromunda, attacker, seat_domain), OF(necromunda, priority, seat_domain),
          FIELD(struct necromunda, active, .shape = &activation_shape),

          FIELD(struct necromunda, panic, .seen = BY_NOBODY),
          LIST(struct necromunda, doors, door_count, .shape = &doorway_shape),
          ARRAY(struct necromunda, loot, .domain = &seat_domain),
          LIST(struct necromunda, clouds, cloud_count, .domain = &spot_domain),
          LIST(struct necromunda, fellings, felling_count, .shape = &felling_shape));

static void leave_untold(struct fighter *it)
{
    *it = (struct fighter){.model = it->model, .entry = it->entry};
    it->model.fallen = false;
}

static void leave_as_last_seen(struct fighter *it, const struct memory *memory)
{
    struct plight now = it->plight;

    it->plight = memory->plight;
    if (now.posture == DOWN || memory->plight.posture == DOWN)
        it->plight.posture = now.posture == DOWN ? DOWN : PINNED;
    it->model.spot = NOWHERE;
    it->harmed_by = NOBODY;
    it->desperate = false;
}

static void conceal_fighter(struct fighter *it, int viewer)
{
    struct memory memory = it->memories[viewer];
    bool own = viewer != THE_PUBLIC && it->model.seat == viewer;

    memset(it->memories, 0, sizeof it->memories);
    it->memory_count = 0;
    if (own)
        return;

    it->grouped = false;
    if (it->breed == GANG_FIGHTER && it->whereabouts < ON_TABLE && !it->announced)
        leave_untold(it);
    if (memory.lost) {
        leave_as_last_seen(it, &memory);
        it->memories[viewer] = memory;
        it->memory_count = viewer + 1;
    }
}

void necro_conceal(const void *content G_GNUC_UNUSED, int viewer, void *state)
{
    struct necromunda *all = state;

    if (viewer == THE_UMPIRE)
        return;
    for (struct fighter *it = all->fighters; it < all->fighters + all->fighter_count; it++) {
        if (it->breed == BLIP && it->model.seat != viewer)
            all->crews[it->model.seat - 1].deployed = 0;
        conceal_fighter(it, viewer);
    }
}
