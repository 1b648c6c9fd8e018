/* What a seat is asked, and what it can answer. verbs/verbs.c has the phrases. */
#pragma once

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

#define AT(tag) BIT(DECISION(tag))

static inline bool is_at(const struct view *view, bits decisions)
{
    return is_asked(view) && (decisions & BIT(view->asked.decision.kind));
}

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
};

/* The body of every command. */
struct deed {
    struct way way; /* its `landmark` is also the door or the loot */
    figure_id target, other;
    int weapon;  /* by its number in the pack */
    int loadout; /* 1 + MAX_LOADOUTS * its character's index + its own */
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

/* Whether the seat may begin an activation with it now. */
bool necro_may_activate(const struct view *view, figure_id who);

/* Whether it could be picked for a crew: it is neither absent nor a Hanger-on. */
bool necro_is_eligible(const struct view *view, figure_id who);

/* Fills up `party` and `others`, the crew and those to come, from the top of the roster. */
void necro_fill_crew(const struct view *view, seat_id seat, struct deed *deed);

/* Where it deploys unless it is told otherwise. */
spot_id necro_usual_place(const struct view *view, figure_id who);
