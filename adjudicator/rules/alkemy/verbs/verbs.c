/* The decisions, and the verbs: how each is written, what it answers, and who settles it. */
#include "engine/shorthand.h"
#include "rules/alkemy/verbs/settle.h"

static const struct shape prompt_shape =
    SHAPE(struct prompt, BY_ALL, FIELD(struct prompt, foe, .domain = &figure_domain),
          FIELD(struct prompt, charging));

#define DECISION_OF(tag, ...) [DECISION(tag)] = {{#tag, &prompt_shape}, __VA_ARGS__}

const struct decision_kind alkemy_decisions[] = {
    DECISION_OF(scenery, TURN, NO_VERB),
    DECISION_OF(component, TURN, NO_VERB),
    DECISION_OF(deployment, TURN, NO_VERB),
    DECISION_OF(action, TURN, VERB(done)),
    DECISION_OF(encore, TURN, VERB(done), .optional = true),
    DECISION_OF(initiative, ROUTINE, VERB(lead)),
    DECISION_OF(assault, REACTION, VERB(play)),
    DECISION_OF(defence, REACTION, VERB(endure)),
    DECISION_OF(under_fire, REACTION, VERB(done)),
    DECISION_OF(parting, REACTION, VERB(spare)),
    {.nature = TURN},
};

static const char *manhole_name(const void *view, int manhole)
{
    return manhole >= 1 && manhole <= MANHOLES ? landmark_of(view, manhole)->name : NULL;
}

static const char *piece_name(const void *view, int piece)
{
    return piece >= 1 && piece <= SCENERY ? quarter_of(view)->scenery[piece - 1].name : NULL;
}

static const char *formula_name(const void *view, int formula)
{
    return formula >= 1 && formula <= pack_of(view)->formula_count ? formula_of(view, formula)->name
                                                                   : NULL;
}

static const char *squad_name(const void *view, figure_id who)
{
    return model_of(view, who) && first_of(view, who) == who ? squad_of(recruit_of(view, who))
                                                             : NULL;
}

static const struct domain squads = {"card of figures", AS_NAME, MAX_FIGURES, .name = squad_name};
const struct domain alkemy_manholes = {"manhole", AS_NAME, MANHOLES, .name = manhole_name};
const struct domain alkemy_scenery = {"piece of scenery", AS_NAME, SCENERY, .name = piece_name};
const struct domain alkemy_formulas = {"formula", AS_NAME, MAX_FORMULAS, .name = formula_name};

static const struct shape deed_shape = SHAPE(
    struct deed, BY_NOBODY, WAY_FIELDS, FIELD(struct deed, target, .domain = &enemy_figure_domain),
    FIELD(struct deed, squad, .domain = &squads),
    FIELD(struct deed, patient, .domain = &figure_domain),
    FIELD(struct deed, manhole, .domain = &alkemy_manholes),
    FIELD(struct deed, piece, .domain = &alkemy_scenery),
    FIELD(struct deed, formula, .domain = &alkemy_formulas),
    FIELD(struct deed, card, .domain = &alkemy_cards), FIELD(struct deed, keep, .most = 9),
    FIELD(struct deed, walk), FIELD(struct deed, run), FIELD(struct deed, charge),
    FIELD(struct deed, engage), FIELD(struct deed, turned));

#define POINTS "{keep} (AP|action points) (|back|in hand|in reserve)"
#define KEEPING " [(keeping|keep|saving|save) " POINTS "]"
#define WITH " [(with|playing|play|) (|a|the) {card} (|card|attack)]"
#define MANHOLE " ({manhole}|(the nearest|nearest|a|the) manhole|it)"
#define WHOM "({target}|{squad}|)"
#define COMPONENT "(a|the|my|) component"
#define WHERE "(at|on|to|) {place}|(near|by|around) {heading}"

/* clang-format off */
const struct verb alkemy_verbs[] = {
    VERB_OF(done, "(wait|done|hold|stay|watch|stand watch|stay on watch|do nothing)",
        .answers = AT_A_TURN | AT(under_fire), .declines = true, .fleeting = true,
        .settle = settle_as_given,
        .help = "Garlan: wait\n"
                "Leaves a figure on watch, with its AP to react. The end of its orders does the "
                "same. Orders after it are a second activation, which costs 1 AP more."),
    VERB_OF(pass, "(pass (|my turn|the turn)|end (my|the|) turn)",
        .answers = AT_A_TURN, .impersonal = true, .declines = true, .fleeting = true,
        .settle = settle_as_given,
        .help = "pass\n"
                "Gives up one turn, but not the next. If they pass too, the round ends. I pass for "
                "you once all your figures have had their orders."),
    VERB_OF(take, "(take|capture|claim|seize|grab|take control of)" MANHOLE KEEPING,
        .answers = AT_A_TURN, .sequel = VERB(take), .settle = alkemy_settle_take,
        .help = "Garlan: take manhole 5\n"
                "Walks or runs there, and pays. If it is the enemy's, makes it neutral first."),
    VERB_OF(neutralise, "(neutralise|neutralize|clear|free)" MANHOLE KEEPING,
        .answers = AT_A_TURN, .sequel = VERB(neutralise), .settle = alkemy_settle_neutralise,
        .help = "Garlan: neutralise manhole 8\n"
                "Goes to an enemy's manhole and makes it neutral, but no more."),
    VERB_OF(move, "(({walk}|{run}) " WAY "|" MOVE_PHRASE "|dodge)" KEEPING,
        .answers = AT_A_TURN | AT(under_fire), .settle = alkemy_settle_move,
        .help = "Recruit 1: move to manhole 7\n"
                "One walk if that is enough, or else a run; or say \"walk\" or \"run\". Also \"move "
                "3 north\", \"move to 12,9\", \"move toward Lee Ping\", \"take cover\", \"retreat\"."),
    VERB_OF(attack, "((attack|fight|kill) " WHOM "|(hit|go for) {target})" WITH KEEPING,
        .answers = AT_A_TURN, .sequel = VERB(attack), .settle = alkemy_settle_attack,
        .help = "Garlan: attack Lee Ping brutal 1 in 3, else quick\n"
                "Closes in, and attacks until the target falls or the AP run out. A shooter shoots. "
                "With no card, your standing orders choose each one; with no target, I do."),
    VERB_OF(fight, "(({charge}|{engage}) (|at) {target}|(attack|fight|hit) {target} once)"
                   WITH KEEPING,
        .answers = AT_A_TURN, .sequel = VERB(fight), .settle = alkemy_settle_fight,
        .help = "Garlan: charge Lee Ping\n"
                "One combat only. Also \"engage Lee Ping\" and \"attack Lee Ping once\"."),
    VERB_OF(shoot, "(shoot|fire) ((|at|on) ({target}|{squad})|)" KEEPING,
        .answers = AT_A_TURN, .sequel = VERB(shoot), .settle = alkemy_settle_attack,
        .help = "Crossbowman 1: shoot Archer 1\n"
                "Shoots from where it stands, until the target falls or the AP run out."),
    VERB_OF(shot, "(shoot|fire) (|at|on) {target} once" KEEPING,
        .answers = AT_A_TURN, .settle = alkemy_settle_shot,
        .help = "Crossbowman 1: shoot Archer 1 once\n"
                "One shot only."),
    VERB_OF(concentrate, "(concentrate|focus)" KEEPING,
        .answers = AT_A_TURN, .settle = alkemy_settle_concentrate,
        .help = "Priest: concentrate, then concentrate\n"
                "An alchemist gains a level each time, for 1 AP."),
    VERB_OF(collect, "(collect|gather|harvest|pick up) (|" COMPONENT "|stones) "
                     "[(from|at|on|) {piece}]" KEEPING,
        .answers = AT_A_TURN, .sequel = VERB(collect), .settle = alkemy_settle_collect,
        .help = "Priest: collect from the hedge\n"
                "An alchemist goes to that piece, or the nearest with a component, and turns it into "
                "stones."),
    VERB_OF(keep, "(keep|save|reserve) " POINTS " [for {self}]",
        .habitual = true, .settle = settle_as_given,
        .help = "keep 1 AP\n"
                "A standing order: repeated attacks and open-ended moves leave that much to react "
                "with. Put a name before it for one figure, or end one order with \"keeping 1 AP\"."),

    VERB_OF(parry, "parry",
        .answers = AT(defence), .settle = alkemy_settle_card,
        .help = "when anyone is attacked: parry 2 in 3, else quick\n"
                "Plays Parry against an attack, for 1 AP."),
    VERB_OF(endure, "(take the hit|take the blow|inactive|stay inactive)",
        .answers = AT(defence), .declines = true, .settle = settle_as_given,
        .help = "when Priest is attacked: take the hit\n"
                "Plays Inactive, which costs nothing and keeps an alchemist's level."),
    VERB_OF(play, "(play|) {card}",
        .answers = AT(assault) | AT(defence), .settle = alkemy_settle_card,
        .help = "when Garlan attacks: brutal 1 in 2, else normal\n"
                "Chooses a card, in attack or defence. An attacker must say \"play parry\" in full. "
                "To mix cards, give odds: \"brutal or quick\" is always Brutal."),
    VERB_OF(shoot_back, "(shoot back|fire back|return fire)",
        .answers = AT(under_fire), .settle = alkemy_settle_shoot_back,
        .help = "when anyone is shot at: shoot back or take cover\n"
                "Answers a shot with a shot, for 1 AP. Any walk is an answer too."),
    VERB_OF(strike, "strike (|them|it|him|her)",
        .answers = AT(parting), .settle = settle_as_given,
        .help = "when an enemy breaks away: strike\n"
                "Takes the free Quick attack at an enemy that is caught leaving."),
    VERB_OF(spare, "let (them|it|him|her|) go",
        .answers = AT(parting), .declines = true, .settle = settle_as_given,
        .help = "when an enemy breaks away: let them go\n"
                "Forgoes the free attack."),
    VERB_OF(lead, "go first",
        .answers = AT(initiative), .impersonal = true, .declines = true, .settle = settle_as_given,
        .help = "when I win the initiative and the round is 1: go first\n"
                "Takes the first turn of the round."),
    VERB_OF(yield, "go (second|last)",
        .answers = AT(initiative), .impersonal = true, .settle = settle_as_given,
        .help = "when I win the initiative: go second\n"
                "Makes the other side take it."),

    VERB_OF(site, "(place|put) ({piece}|(a piece of|some|) scenery|a piece) [{turned}] [" WHERE "]",
        .answers = AT(scenery), .impersonal = true, .fleeting = true, .settle = alkemy_settle_site,
        .help = "place the hedge turned near 4,16 or place scenery\n"
                "Where the set-up is by mail, puts down a piece by its middle. \"near\" takes the "
                "nearest place that is allowed. I choose whatever you leave out."),
    VERB_OF(stock, "(place|put) " COMPONENT " [" WHERE "|(on|in|at) {piece}]",
        .answers = AT(component), .impersonal = true, .fleeting = true,
        .settle = alkemy_settle_stock,
        .help = "place a component on the trough\n"
                "Likewise for one of your three components."),
    VERB_OF(deploy, "deploy [{self}] [" WHERE "|(in the|to the|) {direction}]",
        .answers = AT(deployment), .fleeting = true, .settle = alkemy_settle_deploy,
        .help = "Garlan: deploy near 12,2\n"
                "Likewise for a figure. \"deploy north\" only says which area."),

    VERB_OF(cast, "(cast|use|) {formula} [(on|at|) {patient}] [" WAY "]" KEEPING,
        .answers = AT_A_TURN, .sequel = VERB(cast), .settle = alkemy_settle_cast,
        .help = "Priest: mend Garlan\n"
                "Casts a formula, concentrating first if need be. One that moves a friend must say "
                "where: \"tailwind Lee Ping toward manhole 5\"."),
    {.phrase = NULL},
};
/* clang-format on */
