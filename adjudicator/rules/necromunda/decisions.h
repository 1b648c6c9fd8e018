/* What a seat is asked, and what it can answer. verbs/verbs.c has the phrases. */
#pragma once

#include "engine/decision.h"
#include "rules/necromunda/events.h"
#include "rules/necromunda/refusals.h"
#include "rules/skirmish/way.h"

/* The first three are turns. Standing orders answer the rest. */
enum {
    DECISION(crew),       /* both seats at once: pick */
    DECISION(deployment), /* deploy, deploy_all */
    DECISION(action),     /* about nobody until an activation has begun */
    DECISION(reaction),   /* the figure may strike at `whom`: strike, refrain */
    DECISION(coup),       /* the figure may finish `whom` for nothing: finish, refrain */
    DECISION(save),       /* use_armour, use_field */
    DECISION(reroll),     /* of `die`, the mildest against `whom`: reroll, refrain */
    DECISION(placing),    /* of `whom`, who may be the rival's: place */
    DECISION(arrival),    /* of the figure: join_pool, take_the_field */
    DECISION(card),       /* on the crew, or on the arrival `whom`: play_card, refrain */
    DECISION(loadout),    /* of the character `whom`: arm */
    DECISION(bottle),     /* bottle_out, refrain */
    DECISION(aid),        /* for the figure, if anybody is there to give it: tend, refrain */
};

/* The body of every decision. */
struct prompt {
    figure_id whom;
    enum entrance entrance; /* of a placing, with */
    figure_id blip, viewer;
    int die;
    int armour, field; /* what each save needs */
};

static inline const struct prompt *prompt_of(const struct view *view)
{
    return BODY(prompt, &view->asked.decision);
}

enum {
    VERB(move),
    VERB(advance),
    VERB(crawl),
    VERB(face),
    VERB(stand),
    VERB(aim),
    VERB(shoot),
    VERB(reload),
    VERB(charge),
    VERB(fight),
    VERB(disengage),
    VERB(finish),
    VERB(open),
    VERB(shut),
    VERB(hack),
    VERB(force),
    VERB(grab),
    VERB(escort),
    VERB(scan),
    VERB(break_off),
    VERB(spring),
    VERB(lead),
    VERB(activate),
    VERB(bolt),
    VERB(done),
    VERB(strike),
    VERB(use_armour),
    VERB(use_field),
    VERB(reroll),
    VERB(place),
    VERB(join_pool),
    VERB(take_the_field),
    VERB(play_card),
    VERB(arm),
    VERB(bottle_out),
    VERB(tend),
    VERB(refrain),
    VERB(pick),
    VERB(deploy),
    VERB(deploy_all),
    VERB(attack),
};

/* The body of every command. */
struct deed {
    struct way way; /* its `landmark` is also the door or the loot */
    figure_id target, other;
    int weapon;   /* by its number in the pack */
    int loadout;  /* 1 + MAX_LOADOUTS * its character's index + its own */
    int card;     /* by its number in the pack */
    bool grenade; /* in place of a weapon: whichever Grenade it carries */
    int party_count, other_count;
    figure_id party[MAX_ROSTER], others[MAX_ROSTER]; /* fighters of the seat's gang */
};

extern const struct decision_kind necro_decisions[];
extern const struct verb necro_verbs[];
extern const struct term necro_terms[];
extern const struct shape necro_topic_shape;
extern const char necro_default_orders[];

bool necro_is_due(const struct view *view, const struct command *command);
bool necro_is_conceivable(const struct view *view, const struct command *command,
                          struct refusal *refusal);

/* Whether it could be picked for a crew: it is neither absent nor a Hanger-on. */
bool necro_is_eligible(const struct view *view, figure_id who);

/* Fills up `party` and `others`, the crew and those to come, from the top of the roster. */
void necro_fill_crew(const struct view *view, seat_id seat, struct deed *deed);

/* Where it deploys unless it is told otherwise. */
spot_id necro_usual_place(const struct view *view, figure_id who);

/* Where a fighter comes onto the table for a placing, given a wish or NOWHERE. */
spot_id necro_entry_spot(const struct view *view, const struct prompt *prompt, spot_id wish);

/* The index among a character's own loadouts of the one that a deed names, or NOT_FOUND. */
int necro_loadout_meant(const struct view *view, figure_id who, int loadout);

/* Whether some of a group have yet to act. */
bool necro_has_group(const struct view *view);

/* Settles any order for an activation. Then the action that it comes to can be named. */
bool necro_settle_action(const struct choice *choice, struct command *command,
                         struct refusal *refusal);
enum action_name necro_action_of(const struct view *view, const struct command *command);

/* One that is Pinned spends an action on standing up, unasked, before most others. */
bool necro_must_stand_for(const struct view *view, figure_id who, enum action_name action);

/* How far a Move or a Crawl goes. */
hundredths necro_pace(const struct view *view, figure_id who, enum action_name action);

/* Like `settle_way`, but an aim keeps out of hazards if it can. */
bool necro_settle_way(const struct view *view, figure_id who, hundredths limit, struct way *way,
                      struct refusal *refusal);

/* Of those that it is Engaged with: whom it would fight, and one that it may not escort. */
figure_id necro_usual_opponent(const struct view *view, figure_id who);
figure_id necro_hindrance(const struct view *view, figure_id who);
