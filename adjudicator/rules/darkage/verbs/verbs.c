/* The decisions, and the verbs: how each is written, what it answers, and who settles it. */
#include "engine/shorthand.h"
#include "rules/darkage/verbs/settle.h"

static const struct shape prompt_shape =
    SHAPE(struct prompt, BY_ALL, FIELD(struct prompt, opening), FIELD(struct prompt, infiltrating),
          FIELD(struct prompt, again), FIELD(struct prompt, leaver, .domain = &figure_domain));

const struct decision_kind darkage_decisions[] = {
    [DECISION(deployment)] = {{"deployment", &prompt_shape}, TURN, NO_VERB},
    [DECISION(scouting)] = {{"scouting", &prompt_shape}, TURN, NO_VERB},
    [DECISION(action)] = {{"action", &prompt_shape}, TURN, VERB(done)},
    [DECISION(parting)] = {{"parting", &prompt_shape}, REACTION, VERB(spare)},
    {.nature = TURN},
};

static const char *weapon_name(const void *view, int word)
{
    const struct pack *pack = pack_of(view);

    return word >= 1 && word <= pack->armoury_count ? pack->armoury[word - 1].name : NULL;
}

static const char *squad_name(const void *view, figure_id who)
{
    return model_of(view, who) && first_of(view, who) == who ? squad_of(recruit_of(view, who))
                                                             : NULL;
}

const struct domain darkage_weapons = {"weapon", AS_NAME, MAX_ARMOURY, .name = weapon_name};
static const struct domain squads = {"squad", AS_NAME, MAX_FIGURES, .name = squad_name};

static const struct shape deed_shape = SHAPE(
    struct deed, BY_NOBODY, WAY_FIELDS, FIELD(struct deed, target, .domain = &enemy_figure_domain),
    FIELD(struct deed, other, .domain = &enemy_figure_domain),
    FIELD(struct deed, squad, .domain = &squads),
    FIELD(struct deed, weapon, .domain = &darkage_weapons), FIELD(struct deed, first),
    FIELD(struct deed, once));

#define WHOM "({target}|{squad})"
#define WITH " [(with|using) (its|his|her|their|) {weapon}]"
#define HOW WITH " [{once}] [{first}]"
#define SPLIT " [splitting (with|onto|on) {other}]"
#define WHERE " [{self}] [(at|on|to|) {place}|(near|by|around) {heading}]"

/* clang-format off */
const struct verb darkage_verbs[] = {
    VERB_OF(attack, "((attack|fight|kill) (" WHOM "|)|(hit|go for) " WHOM ")" HOW SPLIT,
        .answers = AT(action), .settle = darkage_settle_attack,
        .help = "Mandible: attack Warchief\n"
                "Charges or shoots, whichever promises more, until the target falls or the AP run "
                "out. Add \"with Ram\", \"once\", or \"first\" to go on to other enemies. With no "
                "target, I choose each one."),
    VERB_OF(charge, "charge ((at|) " WHOM "|)" HOW SPLIT,
        .answers = AT(action), .settle = darkage_settle_attack,
        .help = "Mandible: charge Brick splitting with Ox\n"
                "Attacks, but only hand to hand. Splitting gives half of a weapon's attacks to a "
                "second enemy in contact."),
    VERB_OF(shoot, "(shoot|fire) ((at|on|) " WHOM "|)" HOW,
        .answers = AT(action), .settle = darkage_settle_attack,
        .help = "Ratchets: shoot Ox\n"
                "Attacks, but only by shooting from where it stands."),
    VERB_OF(move, "(" MOVE_PHRASE "|run " WAY
                  "|(move|go|advance|run) (toward|towards|to|within {range} of) {squad})",
        .answers = AT(action), .settle = darkage_settle_move,
        .help = "Hounds: move toward the pump house\n"
                "Goes as far as its AP allow. Also \"move 4 north-east\", \"move to 12,9\", \"move "
                "within 8 of Ox\", \"take cover\" and \"retreat\". To touch an enemy is to charge."),
    VERB_OF(advance, "(advance|close in)",
        .answers = AT(action), .settle = darkage_settle_advance,
        .help = "Hounds: attack or advance\n"
                "Moves toward the nearest enemy that is not Dying."),
    VERB_OF(vault, "(vault|leap|jump) (to {place}|(onto|on|at|) {target}"
                   "|{distance} {direction}|{direction} [{distance}])",
        .answers = AT(action), .settle = darkage_settle_vault,
        .help = "Gazelle: vault north\n"
                "With Vault, once a round: up to 4 inches for 1 AP, over units and low terrain. "
                "\"attack\" vaults by itself where that pays."),
    VERB_OF(stand, "(stand up|stand|get up|rise)",
        .answers = AT(action), .settle = darkage_settle_stand,
        .help = "Lasher: stand up\n"
                "Costs a Prone unit 1 AP. One that is told to move or attack does so unasked."),
    VERB_OF(done, "(wait|done|hold|pass|stay|do nothing)",
        .answers = AT(action), .declines = true, .settle = settle_as_given,
        .help = "Ratchets: wait\n"
                "Ends a unit's activation. So does the end of its orders."),

    VERB_OF(strike, "strike (|them|it|him|her)" WITH,
        .answers = AT(parting), .settle = darkage_settle_strike,
        .help = "when an enemy breaks away from Mandible: strike with Ram\n"
                "Takes the free blow at an enemy that has failed its Break test."),
    VERB_OF(spare, "let (them|it|him|her|) go",
        .answers = AT(parting), .declines = true, .settle = settle_as_given,
        .help = "when an enemy breaks away: let them go\n"
                "Forgoes the free blow."),

    VERB_OF(deploy, "(deploy|place)" WHERE,
        .answers = AT(deployment), .settle = darkage_settle_deploy,
        .help = "Hounds: deploy at 6,3\n"
                "Where placement is by mail, puts a unit or a squad on the table. \"near 6,3\" takes "
                "the nearest place that is allowed. With no place, I choose."),
    VERB_OF(nominate, "nominate " WHOM,
        .answers = AT(deployment), .impersonal = true, .settle = darkage_settle_nominate,
        .help = "nominate Warchief\n"
                "If you have won the roll to deploy, makes the enemy place that group first."),
    VERB_OF(redeploy, "redeploy" WHERE,
        .answers = AT(scouting) | AT(deployment), .settle = darkage_settle_deploy,
        .help = "Gazelle: redeploy near 3,3\n"
                "With a Scout, places one group again once all are down."),
    VERB_OF(remain, "keep (my|our|the|) (places|positions)",
        .answers = AT(scouting), .impersonal = true, .declines = true, .settle = settle_as_given,
        .help = "keep my places\n"
                "Makes no use of your Scout."),
    {.phrase = NULL},
};
/* clang-format on */
