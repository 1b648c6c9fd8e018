/*
 * A rule set: the one table through which the engine, the order language and the reports reach a
 * game. Every hook but the frames and `broken` is given a view, and so only what a seat knows.
 */
#pragma once

#include "engine/frame.h"
#include "engine/remit.h"
#include "engine/wording.h"
#include "formats/pack.h"

struct frame_kind {
    struct kind kind;
    const struct domain *steps; /* stored by name, so that a half-played chain survives upgrades */
    enum flow (*run)(struct play *play, void *body);
};

/* Who answers a decision. */
enum nature {
    TURN,     /* the mail or the plan, in sequence; failing them the game waits */
    OPTION,   /* the same sequence, but failing it the standing orders */
    REACTION, /* the standing orders, unless a single order is waiting for it */
    ROUTINE,  /* the same, for housekeeping that a player need not hear about */
};

struct decision_kind {
    struct kind kind;
    enum nature nature;

    /*
     * The verb that answers when nothing else does. For a turn it is the verb that ends a figure's
     * activation once its orders have run out, or NO_VERB.
     */
    int idle;

    /* Of a turn that is not worth a mail: with no order due, and no "ask me", `idle` answers it. */
    bool optional;

    /*
     * Of a turn for which one plan is to last the round. An order that cannot be carried out is
     * skipped, and standing orders may put another in its place. They also answer once a plan that
     * has been followed in this round runs out. What is left of a plan lapses with the round.
     */
    bool delegable;
};

enum { NO_VERB = -1 };

/* Why a command cannot be carried out. The game gives `reason` its meaning, and its words. */
struct refusal {
    int reason;
    bool later; /* it could be done in the figure's next activation */
    figure_id who, whom;
    int place, thing;
    int need, have;
};

/* REFUSE(refusal, TOO_FAR, .who = honk) fills one in with REFUSED_TOO_FAR, and is false. */
#define REFUSE(refusal_, why, ...) \
    (*(refusal_) = (struct refusal){.reason = REFUSED_##why, __VA_ARGS__}, failure_result())

/* All that bears on a command besides the command. */
struct choice {
    const struct view *view;
    const struct command *ahead; /* what the seat's plan does next this round, and its reserves */
    int ahead_count;
    bool thrifty;  /* it may not spend what those commands need */
    bool startled; /* an enemy has begun a fight with the figure since the order was written */
    bool optional; /* it is to be done "if possible", as the sequel to an aim always is */
    bool curt;     /* nobody will read a refusal, so no search need be made to word one */
};

struct verb {
    struct kind kind;
    const char *phrase; /* its grammar and its echo: see orders/phrase.h */
    const char *help;   /* an example, a newline, and what it does; NULL to leave it out of help */
    bits answers;       /* the decisions that it can answer; none for a reserve, which restrains */
    bool impersonal;    /* it is the seat's order, and no figure's */
    bool declines;      /* it lets the chance go by, and so is always possible */
    bool free;          /* giving it does not begin a figure's activation */
    bool habitual;      /* it makes a standing order wherever it is written */
    bool fleeting;      /* an order that has it among its choices lapses when the round ends */

    /* The verb that an aim comes down to, or 0. Settled as any other, it has only been prepared. */
    int sequel;

    /*
     * Refuses the command, or fills in all that it leaves open: path, card, facing. Frames are only
     * ever given settled commands, and settling one again changes nothing.
     */
    bool (*settle)(const struct choice *choice, struct command *command, struct refusal *refusal);
};

/* A term's measure when it does not apply: then no comparison with it holds. */
enum { NOT_NOW = -1 };

/* `command` is the settled command that the condition is attached to, or NULL. */
typedef int measurer(const struct view *view, const void *topic, const struct command *command);

/* Defines one, which may be `static`. Its body has `view`, `command` and a `struct tag *topic`. */
#define MEASURE(name, tag)                                                              \
    measurer name;                                                                      \
    static int name##_of(const struct view *view, const struct tag *topic,              \
                         const struct command *command);                                \
    int name(const struct view *view, const void *topic, const struct command *command) \
    {                                                                                   \
        return name##_of(view, topic, command);                                         \
    }                                                                                   \
    static int name##_of(G_GNUC_UNUSED const struct view *view,                         \
                         G_GNUC_UNUSED const struct tag *topic,                         \
                         G_GNUC_UNUSED const struct command *command)

/* Something that a condition can test. */
struct term {
    const char *phrase; /* with # where a number is compared; without, it is true or false */
    const char *example;
    bits at;     /* the decisions at which it can hold; none for any */
    bool secret; /* it depends on what other seats cannot see */
    measurer *measure;
};

/* What the layers that know no game may know of a scenario. */
struct scenario_facts {
    const char *name; /* NULL past a pack's last */
    const char *title;
    int least_seats, most_seats;
};

struct rule_set {
    const char *name;  /* as typed: one word, in small letters */
    const char *title; /* as printed */
    int revision;

    struct pack_format pack;
    const char *house_pack; /* YAML */
    const struct shape *state;

    const struct frame_kind *frames; /* the first sets up and plays the game */
    const remit *remits;             /* by kind of frame */
    const struct kind *events;
    const struct decision_kind *decisions;
    const struct verb *verbs;
    const struct term *terms;  /* the last has no phrase */
    const struct shape *topic; /* the slots of the terms' phrases */
    const char *default_orders;

    /* Scenarios count from 0. */
    struct scenario_facts (*scenario)(const void *content, int index);

    /* Removes what the field tables cannot, since it depends on the position. May be NULL. */
    void (*conceal)(const void *content, int viewer, void *state);

    /*
     * Which invariant is broken, or NULL. A seat's view is held to those that need no secret. When
     * a file is opened, even the umpire's view is `asked` a question, for this to check.
     */
    const char *(*broken)(const struct view *view);

    bool (*figure)(const struct view *view, figure_id figure, struct figure_facts *facts);
    int (*distance)(const struct view *view, figure_id from, figure_id to);

    /* Whether the open question is one that this command's figure may answer. */
    bool (*due)(const struct view *view, const struct command *command);

    /* Refuses a command that could not be carried out whenever it came due. */
    bool (*conceivable)(const struct view *view, const struct command *command,
                        struct refusal *refusal);

    /*
     * The built-in player. Writes orders as a person would: an answer to the viewer's question, and
     * a plan for the rest of its round. Reports offer them whole; `auto` takes the first that is
     * due, and thinks again at the next question.
     */
    void (*suggest)(const struct view *view, GString *orders);

    /* For random play: a place on the board, most often one near a figure. */
    int (*any_place)(const struct view *view, GRand *luck);

    /*
     * For `simulate` to count. Adds the name of each card, talent or special rule that an event
     * shows in use; given no event, of all that the scenario holds. May be NULL.
     */
    void (*census)(const struct view *view, const struct record *event, GPtrArray *names);

    /* Given the whole state: who would win if the game were stopped now. None, if that is a tie. */
    bits (*leader)(const struct view *view);

    /* What a campaign takes from one game to the next, besides the score. May be NULL. */
    const struct carry_over *campaign;

    const struct wording *words;

    /* What a game on the open table tells the rules that such games share; else NULL. */
    const struct skirmish *skirmish;
};
