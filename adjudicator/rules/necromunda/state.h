/*
 * The position, and the plain questions that are asked of it. Figures are numbered: seat 1's
 * roster, seat 2's, the non-player characters, and then the blips, once the sides are known.
 *
 * In a view, a rival's fighter that has not come onto the table is UNTOLD, and is otherwise blank.
 * One that is hidden and unseen is ON_TABLE with no spot, and its plight is as it was last seen.
 * Only what changes whose turn it is, a bottle test or the score is known of it: that it has acted,
 * and that it is Down or Out.
 */
#pragma once

#include "board/scene.h"
#include "engine/view.h"
#include "rules/necromunda/content.h"

enum {
    ACTIONS = 2,
    FELLOWSHIP = 3 * INCH, /* of nerve tests and group activations */
    MAX_FELLINGS = 96,
    NO_SLOT = -1,
};

enum whereabouts {
    UNTOLD,  /* or crews have yet to be picked */
    AT_HOME, /* it has no part in the battle, or its gang bottled before it was seen */
    TO_COME,
    TO_PLACE, /* it is about to deploy or arrive */
    IN_POOL,
    ON_TABLE,
    OUT_OF_ACTION,
    FLED,
    ESCORTED,
    LIFTED, /* a blip that has gone */
};

enum posture { STANDING, PINNED, DOWN };

struct plight {
    int wounds; /* that are left */
    int flesh_wounds;
    enum posture posture;
    degrees facing;
    bool broken, ablaze, hidden;
    bool refractor_spent, holochromatic_spent;
    bool empty[MAX_CARRIED];
};

/* What one viewer last saw of a fighter. A view has only its own, and only once it is `lost`. */
struct memory {
    bool lost;
    spot_id spot;
    int round;
    struct plight plight;
};

enum breed { GANG_FIGHTER, NPC, BLIP };

struct fighter {
    struct model model; /* `acted` is the want of a ready marker */
    enum breed breed;
    int entry; /* its index in its gang's roster, the scenario's npcs, or its side's places */
    enum whereabouts whereabouts;
    struct plight plight;
    int loadout;    /* of a character, from 0 */
    bool carded;    /* it has the gear of its gang's tactics card */
    bool desperate; /* a character */
    bool grouped;   /* it is to act before the turn passes */
    bool shaken;    /* it owes a nerve test */
    int asides;     /* dice rolled for it that some seat was not told of */
    bool announced; /* it is about to be placed, and everyone has been told who it is */
    bool took_part;
    figure_id harmed_by; /* last; so, once it is Out, who put it Out */
    figure_id lit_by;
    seat_id escort; /* that took it to safety */
    int memory_count;
    struct memory memories[SIDES + 1]; /* by viewer */
};

/* The bands of Something to Prove, which add up. */
enum { NO_BOTTLE_TESTS = 1, DRIVEN_LEADER, RECKLESS };

struct crew {
    int proving;  /* how many bands it has gained */
    int deployed; /* the size that its bottle tests count; a secret while it has a blip */
    bool bottled;
    bool card_played;
    bool rerolled; /* an Injury die, in this action */
    int subplot;   /* the X of the Outlaw Subplot that it has completed, or 0 */
    int asides;    /* as for a fighter */
};

enum action_name {
    ACTION_MOVE = 1,
    ACTION_CRAWL,
    ACTION_CHARGE,
    ACTION_STAND,
    ACTION_AIM,
    ACTION_SHOOT,
    ACTION_RELOAD,
    ACTION_FIGHT,
    ACTION_RETREAT,
    ACTION_COUP,
    ACTION_DOOR, /* opens or shuts */
    ACTION_HACK,
    ACTION_FORCE,
    ACTION_GRAB,
    ACTION_ESCORT,
    ACTION_SCAN,
    ACTION_BREAK_OFF,
    ACTION_SPRING,
    ACTION_BOLT, /* all that one who is ablaze or Broken does */
};

/* Other seats know only the first two. */
struct activation {
    seat_id seat; /* whose turn it is */
    figure_id who;
    int actions; /* that are left */
    bits taken;  /* enum action_name */
    enum action_name last;
    bool turned; /* since its last action */
};

struct doorway {
    enum door_state state;
    bool has_lock; /* so that it is locked again if it is shut */
};

/* One has put another Down, or a hazard has. */
struct felling {
    figure_id by, whom;
};

struct necromunda {
    int fighter_count;
    struct fighter fighters[MAX_FIGURES];
    struct crew crews[SIDES];
    seat_id attacker, priority;
    struct activation active;
    bool panic; /* nerve tests are being taken */

    struct doorway doors[MAX_TERRAIN]; /* by index in the terrain */
    int door_count;                    /* as far as the last door */
    seat_id loot[MAX_LOOT];            /* who has claimed each */
    int cloud_count;
    spot_id clouds[MAX_CLOUDS];
    int felling_count;
    struct felling fellings[MAX_FELLINGS];
};

extern const struct shape necro_state_shape;
extern const struct domain necro_actions;

static inline const struct pack *pack_of(const struct view *view)
{
    return view->content;
}

static inline const struct scenario *scenario_of(const struct view *view)
{
    return &pack_of(view)->scenarios[view->scenario];
}

static inline const struct necromunda *state_of(const struct view *view)
{
    return view->state;
}

static inline const struct activation *active_in(const struct view *view)
{
    return &state_of(view)->active;
}

static inline const struct gang *gang_of(const struct view *view, seat_id seat)
{
    return &pack_of(view)->gangs[scenario_of(view)->gangs[side_index(seat)]];
}

static inline const struct crew *crew_of(const struct view *view, seat_id seat)
{
    return &state_of(view)->crews[side_index(seat)];
}

static inline bool is_defender(const struct view *view, seat_id seat)
{
    return seat && state_of(view)->attacker == rival_of(seat);
}

static inline bool is_on_home_turf(const struct view *view, seat_id seat)
{
    return scenario_of(view)->home_turf && is_defender(view, seat) &&
           !gang_of(view, seat)->outlawed;
}

/* Whether a seat is meant. FOR_UNSAID means both. */
bool necro_is_party(const struct view *view, enum party party, seat_id seat);

/* Until the attacker is known, the two sides' crews are of one size, and this gives either. */
const struct line_up *necro_line_up(const struct view *view, seat_id seat);

int necro_gang_rating(const struct view *view, seat_id seat);

/* Of a piece of terrain, by its index. */
static inline bool is_shut_door(const struct view *view, int piece)
{
    return scenario_of(view)->ground.terrain[piece].kind == DOOR &&
           state_of(view)->doors[piece].state != DOOR_OPEN;
}

#define FOR_EACH_FIGURE(who, view) \
    for (figure_id who = 1; (who) <= state_of(view)->fighter_count; (who)++)

/* From here on, `who` must be somebody. */

static inline const struct fighter *fighter_of(const struct view *view, figure_id who)
{
    return &state_of(view)->fighters[index_for(who)];
}

static inline const struct plight *plight_of(const struct view *view, figure_id who)
{
    return &fighter_of(view, who)->plight;
}

/* NOBODY for a character. */
static inline seat_id seat_of(const struct view *view, figure_id who)
{
    return fighter_of(view, who)->model.seat;
}

static inline bool is_blip(const struct view *view, figure_id who)
{
    return fighter_of(view, who)->breed == BLIP;
}

static inline bool is_npc(const struct view *view, figure_id who)
{
    return fighter_of(view, who)->breed == NPC;
}

/* Each is NULL for a figure of another breed. */
const struct member *necro_member(const struct view *view, figure_id who);
const struct character *necro_character(const struct view *view, figure_id who);
const struct loadout *necro_loadout(const struct view *view, figure_id who);

enum role necro_role(const struct view *view, figure_id who);
bool necro_is_bystander(const struct view *view, figure_id who);
bool necro_is_driven(const struct view *view, figure_id who); /* a Leader with something to prove */

/* As on its card. A blip has the worst of its pool, and so all zeroes in a rival's view. */
struct stats necro_stats(const struct view *view, figure_id who);

/* M as darkness caps it, and T as Flesh Wounds lower it. */
hundredths necro_move(const struct view *view, figure_id who);
int necro_toughness(const struct view *view, figure_id who);

const struct kit *necro_kit(const struct view *view, figure_id who);

#define FOR_EACH_SLOT(slot, view, who) \
    for (int slot = 0; (slot) < necro_kit(view, who)->weapon_count; (slot)++)

/* By its number in the pack, or 0 for bare hands; and by its slot. */
const struct weapon *necro_weapon(const struct view *view, int number);

static inline const struct weapon *weapon_in(const struct view *view, figure_id who, int slot)
{
    return necro_weapon(view, necro_kit(view, who)->weapons[slot]);
}

/* Where it carries a weapon, a loaded one if it has two; or NO_SLOT. */
int necro_slot_of(const struct view *view, figure_id who, int weapon);

/* What a gang's tactics card gives, or NULL; and whether a fighter has nothing as good. */
const struct gear *necro_gift(const struct view *view, seat_id seat);
bool necro_would_gain(const struct view *view, figure_id who, const struct gear *gear);

/* The best of that kind that it has and that still works, or NULL. */
const struct gear *necro_gear(const struct view *view, figure_id who, enum gear_kind kind);

/* The viewer has lost sight of it, and `memory_of` says where and when. */
static inline const struct memory *memory_of(const struct view *view, figure_id who)
{
    return &fighter_of(view, who)->memories[MAX(view->viewer, THE_PUBLIC)];
}

static inline bool is_lost(const struct view *view, figure_id who)
{
    return fighter_of(view, who)->whereabouts == ON_TABLE && !fighter_of(view, who)->model.spot;
}

/* It is a fighter or a character, and the viewer knows where it stands. */
static inline bool is_present(const struct view *view, figure_id who)
{
    return fighter_of(view, who)->model.spot && !is_blip(view, who);
}

static inline bool is_down(const struct view *view, figure_id who)
{
    return fighter_of(view, who)->whereabouts == ON_TABLE && plight_of(view, who)->posture == DOWN;
}

static inline bool is_prone(const struct view *view, figure_id who)
{
    return plight_of(view, who)->posture != STANDING;
}

static inline bool is_ready(const struct view *view, figure_id who)
{
    return fighter_of(view, who)->whereabouts == ON_TABLE && !fighter_of(view, who)->model.acted;
}

/* Its whole activation is out of its owner's hands. */
static inline bool is_compelled(const struct view *view, figure_id who)
{
    return plight_of(view, who)->ablaze || plight_of(view, who)->broken;
}

/* Friends are of one gang, or are characters of one kind. Nobody is its own friend or enemy. */
bool necro_are_friends(const struct view *view, figure_id one, figure_id other);
bool necro_are_enemies(const struct view *view, figure_id one, figure_id other);

/* Whether it would attack the other unbidden: an enemy that is present, and no bystander. */
bool necro_is_fair_game(const struct view *view, figure_id who, figure_id whom);

/* Whether the first has put the second Down in this battle. */
bool necro_has_felled(const struct view *view, figure_id by, figure_id whom);

/* These hold only of those that are present. */
bool necro_are_within(const struct view *view, figure_id one, figure_id other, hundredths gap);
bool necro_are_engaged(const struct view *view, figure_id one, figure_id other);
int necro_opponents(const struct view *view, figure_id who);  /* how many it is Engaged with */
bool necro_is_active(const struct view *view, figure_id who); /* standing, and not Engaged */

static inline bool is_engaged(const struct view *view, figure_id who)
{
    return necro_opponents(view, who) > 0;
}

/* A seat's fighters that are somewhere, as far as the viewer knows; and its blips on the table. */
int necro_count(const struct view *view, seat_id seat, enum whereabouts whereabouts);
int necro_blips(const struct view *view, seat_id seat);

/* The first of its figures that is TO_PLACE, or NOBODY. */
figure_id necro_next_to_place(const struct view *view, seat_id seat);

/* Those of its fighters that are Down or Out. */
int necro_losses(const struct view *view, seat_id seat);

/* How many actions one takes. */
int necro_cost(enum action_name action);

/* These suppose a fresh activation for one that is not acting. */
int necro_actions_left(const struct view *view, figure_id who);
bool necro_has_taken(const struct view *view, figure_id who, enum action_name action);
bool necro_can_afford(const struct view *view, figure_id who, enum action_name action);

/* A Leader with something to prove, who has yet to Shoot, Fight or Charge in this activation. */
bool necro_owes_attack(const struct view *view, figure_id who);

void necro_conceal(const void *content, int viewer, void *state);
const char *necro_broken(const struct view *view);
