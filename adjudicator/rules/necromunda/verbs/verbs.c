/* The decisions, and the verbs: how each is written, what it answers, and who settles it. */
#include "rules/necromunda/verbs/settle.h"

static const struct shape prompt_shape =
    SHAPE(struct prompt, BY_ALL, FIELD(struct prompt, whom, .domain = &figure_domain),
          FIELD(struct prompt, entrance, .domain = &necro_entrances),
          FIELD(struct prompt, blip, .domain = &figure_domain),
          FIELD(struct prompt, viewer, .domain = &figure_domain), FIELD(struct prompt, die),
          FIELD(struct prompt, armour), FIELD(struct prompt, field));

#define DECISION_OF(tag, ...) [DECISION(tag)] = {{#tag, &prompt_shape}, __VA_ARGS__}

const struct decision_kind necro_decisions[] = {
    DECISION_OF(crew, TURN, NO_VERB),
    DECISION_OF(deployment, TURN, NO_VERB),
    DECISION_OF(action, TURN, VERB(done), .delegable = true),
    DECISION_OF(reaction, REACTION, VERB(refrain)),
    DECISION_OF(coup, REACTION, VERB(refrain)),
    DECISION_OF(save, ROUTINE, VERB(use_armour)),
    DECISION_OF(reroll, ROUTINE, VERB(refrain)),
    DECISION_OF(placing, ROUTINE, VERB(place)),
    DECISION_OF(arrival, ROUTINE, VERB(join_pool)),
    DECISION_OF(card, ROUTINE, VERB(refrain)),
    DECISION_OF(loadout, ROUTINE, VERB(arm)),
    DECISION_OF(bottle, ROUTINE, VERB(refrain)),
    DECISION_OF(aid, ROUTINE, VERB(refrain)),
    {.nature = TURN},
};

const char necro_default_orders[] =
    "when anyone has lost its target: fight or shoot\n"
    "when anyone has an empty gun: reload\n"
    "when anyone cannot follow an order: stand up or fight\n"
    "when anyone has no orders: stand up or fight or shoot or reload or wait\n"
    "when only characters are ready: activate\n"
    "when anyone is attacked: strike back\n"
    "when anyone has put an enemy down: finish\n"
    "when the field is the better save: use the field\n"
    "when an injury die shows 2 or less: reroll\n"
    "when anyone is recovering: give aid\n"
    "when my reinforcements arrive: join the pool\n"
    "when the battle begins or my reinforcements arrive: play the card\n";

static const char *weapon_name(const void *view, int number)
{
    return number >= 1 && number <= pack_of(view)->weapon_count ? necro_weapon(view, number)->name
                                                                : NULL;
}

static const char *card_name(const void *view, int number)
{
    const struct pack *pack = pack_of(view);

    return number >= 1 && number <= pack->card_count ? pack->cards[number - 1].name : NULL;
}

static const char *fighter_name(const void *view, figure_id who)
{
    return model_of(view, who) && necro_member(view, who) ? model_of(view, who)->name : NULL;
}

static const struct domain weapons = {"weapon", AS_NAME, MAX_ARMOURY, .name = weapon_name};
static const struct domain cards = {"card", AS_NAME, MAX_CARDS, .name = card_name};
static const struct domain fighters = {"fighter", AS_NAME, MAX_FIGURES, .name = fighter_name};
static const struct domain loadouts = {"loadout", AS_NAME, MAX_CHARACTERS *MAX_LOADOUTS,
                                       .name = necro_loadout_name};

static const struct shape deed_shape = SHAPE(
    struct deed, BY_NOBODY, WAY_FIELDS, FIELD(struct deed, target, .domain = &enemy_figure_domain),
    FIELD(struct deed, other, .domain = &enemy_figure_domain),
    FIELD(struct deed, weapon, .domain = &weapons), FIELD(struct deed, grenade),
    FIELD(struct deed, loadout, .domain = &loadouts), FIELD(struct deed, card, .domain = &cards),
    LIST(struct deed, party, party_count, .domain = &fighters),
    LIST(struct deed, others, other_count, .domain = &fighters));

/* One with no settler of its own is always possible. */
static bool settle_other(const struct choice *choice, struct command *command,
                         struct refusal *refusal)
{
    static settler *const settlers[VERB(attack) + 1] = {
        [VERB(activate)] = necro_activate_order, [VERB(strike)] = necro_strike_order,
        [VERB(place)] = necro_place_order,       [VERB(play_card)] = necro_card_order,
        [VERB(arm)] = necro_arm_order,           [VERB(pick)] = necro_pick_order,
        [VERB(deploy)] = necro_deploy_order,
    };
    struct bid bid = bid_of(choice->view, command, refusal);

    return !settlers[command->record.kind] || settlers[command->record.kind](&bid);
}

#define THEM "(them|him|her|it|)"
#define WITH " [(with|using) (|its|his|her|their) {weapon}]"
#define MISSILE "({weapon} (|grenade)|{grenade})"
#define SPLIT " [splitting (with|onto|on) {other}]"
#define MARK "({target}|{landmark}|{heading})"
#define TOWARD " [(toward|towards|near|facing)" WAY_GOAL "]"
#define OUT_TO " [(toward|towards|near|facing|at|to)" WAY_GOAL "]"
#define A_DOOR " ({landmark}|(the|) door|it|)"

#define ACTION_OF(tag, phrase_, ...)              \
    [VERB(tag)] = {{#tag, &deed_shape},           \
                   .phrase = phrase_,             \
                   .settle = necro_settle_action, \
                   .answers = AT(action),         \
                   __VA_ARGS__}
#define VERB_OF(tag, phrase_, ...) \
    [VERB(tag)] = {{#tag, &deed_shape}, .phrase = phrase_, .settle = settle_other, __VA_ARGS__}

/* clang-format off */
const struct verb necro_verbs[] = {
    ACTION_OF(move, "(" MOVE_PHRASE "|(run|sneak) " WAY ")",
        .help = "Pike: move toward the middle crate\n"
                "One action, up to its M. Also \"move 4 north-east\", \"move to 12,9\", \"move "
                "within 8 of Hesk\", \"take cover\" and \"retreat\". A move toward something keeps "
                "out of hazards, and goes by a door if that is quicker: at the door, it opens it."),
    ACTION_OF(advance, "(advance|close in)",
        .help = "Pike: shoot or advance\n"
                "Moves toward the nearest enemy or blip, or else to where one was last seen."),
    ACTION_OF(crawl, "crawl " WAY,
        .help = "Wick: crawl toward Vesna\n"
                "Both actions, for one that is Pinned or Down: up to half its M."),
    ACTION_OF(face, "(face|turn|look) (|to|toward|towards|to face|at) ({direction}|{whom}|{landmark}|{heading})",
        .help = "Gull: move 3 north, face west\n"
                "Costs nothing, before an action or after a move. A fighter faces the way it moved, "
                "and turns by itself to shoot or charge."),
    ACTION_OF(stand, "(stand up|stand|get up)",
        .help = "Dace: stand up\n"
                "One action. A Pinned fighter that is told to move or shoot does so unasked."),
    ACTION_OF(aim, "(aim|take aim)",
        .help = "Pike: aim, shoot Hesk\n"
                "One action, for +1 to the shot that follows."),
    ACTION_OF(shoot, "((shoot|fire) ((|at|on) " MARK "|) [(with|using) (|a|its|his|her|their) " MISSILE "]"
                     "|(throw|lob|fire|shoot|toss|drop) (|a|its|his|her|their) " MISSILE
                     " ((at|on|to|onto) " MARK "|))",
        .help = "Dace: throw smoke at 12,9\n"
                "One action, once. \"shoot Hesk with lasgun\" says everything; with no target it is "
                "the nearest, and with no weapon the best that spares friends and bystanders."),
    ACTION_OF(reload, "reload [(|its|his|her|their) {weapon}]",
        .help = "Hesk: reload\n"
                "One action, and an Ammo test, for a weapon that has run dry."),
    ACTION_OF(charge, "charge ((|at) {target}|)" WITH SPLIT,
        .help = "Vesna: charge Marrow\n"
                "Both actions: its M and D3, then a Fight, or the end of one who is Down."),
    ACTION_OF(fight, "(fight|hit) [{target}]" WITH SPLIT,
        .help = "Vesna: fight Marrow splitting with Nit\n"
                "One action, once, when Engaged. Splitting gives half of the dice to a second enemy."),
    ACTION_OF(disengage, "(disengage|break away|fall back)" TOWARD,
        .help = "Gull: disengage toward Vesna\n"
                "The Retreat action: an Initiative test to go D6 inches, and enemies may strike "
                "first. \"retreat\" does the same when Engaged."),
    [VERB(finish)] = {{"finish", &deed_shape}, "(finish|finish off|coup de grace) ({target} (|off)|)",
        .answers = AT(action) | AT(coup), .settle = necro_settle_action,
        .help = "Wick: finish Creel\n"
                "One action, or none after a Fight: an enemy that is Down within an inch goes Out. "
                "A bystander is spared unless it is named."},
    ACTION_OF(open, "(open|unlock)" A_DOOR,
        .help = "Orrin: open the south door\n"
                "One action, within an inch. With no key to a locked door, it hacks or forces it."),
    ACTION_OF(shut, "(shut|close)" A_DOOR,
        .help = "Orrin: shut the door\n"
                "One action, within an inch. A lock that has not been broken locks again."),
    ACTION_OF(hack, "hack" A_DOOR,
        .help = "Vesna: hack the south door\n"
                "One action, once: an Int test at -2 opens a locked door for good."),
    ACTION_OF(force, "force" A_DOOR,
        .help = "Vesna: force the south door\n"
                "The same, if a die and its S reach 9."),
    ACTION_OF(grab, "((grab|claim|pick up|loot) ({landmark}|(the|) (loot|crate)|it|)|take (the|) (loot|crate))",
        .help = "Wick: move toward the west crate, grab\n"
                "One action, once: claims loot that is within an inch."),
    ACTION_OF(escort, "(escort|rescue) [{target}]",
        .help = "Wick: escort\n"
                "Where the scenario pays for it, leads a character to safety: by a Charge, or for "
                "one action if Engaged with none but such."),
    ACTION_OF(scan, "(scan|use (the|its|his|her|their|) scanner) [(|for|on) {target}]",
        .help = "Gull: scan\n"
                "One action, once, with a scanner: shows up hidden enemies in its range, and "
                "exposes the nearest blip there, or one that you name."),
    ACTION_OF(break_off, "(break off|breakoff) [(|with) {party}]" OUT_TO,
        .help = "Blip 1: break off Gull\n"
                "One of a blip's actions: a fighter leaves the pool, Pinned and ready."),
    ACTION_OF(spring, "(spring the trap|spring trap|spring|ambush) [with {party}] [leaving {others} pinned]" OUT_TO,
        .help = "Blip 1: spring the trap with Vesna and Orrin\n"
                "Both of a blip's actions, and its last. Those named come out and act at once. Add "
                "\"leaving Pike pinned\" for others to act later. With no names, the blip brings its "
                "share of the pool."),
    ACTION_OF(lead, "(lead|group activate (|with)) [{party}]", .free = true,
        .help = "Vesna: lead Pike and Gull\n"
                "Before it acts, a Leader names two ready friends within 3 inches, or a Champion "
                "one. They all act, in the order of your plan, before the turn passes."),
    VERB_OF(activate, "activate [{target}]", .answers = AT(action), .impersonal = true,
        .help = "activate\n"
                "Spends your turn on a character, the first that is ready or one that you name. It "
                "acts by its own table."),
    ACTION_OF(bolt, "(run for it|panic|bolt)",
        .help = "Wick: run for it\n"
                "All that one who is Broken or ablaze can do. Any order comes to this."),
    VERB_OF(done, "(wait|done|hold|hold position|pass|stay|stay put|do nothing)", .answers = AT(action), .declines = true,
        .help = "Gull: wait\n"
                "Ends an activation. So does the end of a figure's orders."),

    VERB_OF(strike, "(strike back|fight back|hit back|strike) [(at|) {target}]" WITH SPLIT,
        .answers = AT(reaction),
        .help = "when Wick is attacked: strike back with knife\n"
                "Makes reaction attacks, at the attacker unless you name another."),
    VERB_OF(use_armour, "use (the|) (armour|armor)",
        .answers = AT(save), .impersonal = true, .declines = true,
        .help = "always use armour\n"
                "Saves by armour, where a refractor field could serve instead."),
    VERB_OF(use_field, "use (the|) (field|refractor field|refractor)",
        .answers = AT(save), .impersonal = true,
        .help = "always use the field\n"
                "Saves by the refractor field, which may burn out."),
    VERB_OF(reroll, "(reroll|re-roll|roll again) (|it)", .answers = AT(reroll), .impersonal = true,
        .help = "when an injury die shows 5 or less: reroll\n"
                "With enough to prove, rolls the mildest Injury die again, once in an action."),
    VERB_OF(place, "place " THEM " [(at|on) {place}|(near|by|toward|towards)" WAY_GOAL "]",
        .answers = AT(placing), .impersonal = true,
        .help = "when enemy reinforcements arrive: place them near 1,1\n"
                "Puts a fighter that leaves a blip, or arrives, as near there as the rules allow."),
    VERB_OF(join_pool, "join (the|) pool",
        .answers = AT(arrival), .impersonal = true, .declines = true,
        .help = "when my reinforcements arrive: join the pool\n"
                "While you have a blip, an arrival waits in hiding."),
    VERB_OF(take_the_field, "(take the field|come on)", .answers = AT(arrival), .impersonal = true,
        .help = "when my reinforcements arrive: take the field\n"
                "An arrival comes on at an edge, though you have a blip."),
    VERB_OF(play_card, "play ((the|my|) (|tactics) card|{card}) [on {party}]",
        .answers = AT(card), .impersonal = true,
        .help = "always play the card on Pike\n"
                "Gives its gear to that fighter as the battle starts, or when it arrives. With no "
                "name, to the dearest that has nothing as good."),
    VERB_OF(arm, "(arm|equip) ({target}||them|it) [with {loadout}]",
        .answers = AT(loadout), .impersonal = true,
        .help = "when the battle begins: arm with frag\n"
                "Where placement is by mail, picks the loadout of a character that you deploy."),
    VERB_OF(bottle_out, "(bottle out|bottle)", .answers = AT(bottle), .impersonal = true,
        .help = "when my gang has 4 or more losses: bottle out\n"
                "Fails the bottle test by choice, so that your fighters begin to leave."),
    VERB_OF(tend, "(give aid|tend " THEM ")", .answers = AT(aid), .impersonal = true,
        .help = "when Vesna is recovering: give aid\n"
                "An Active friend within an inch helps with the recovery test, if there is one."),
    VERB_OF(refrain, "(refrain|spare " THEM "|keep the (card|die)|stand firm)",
        .answers = AT(reaction) | AT(coup) | AT(reroll) | AT(card) | AT(bottle) | AT(aid),
        .impersonal = true, .declines = true,
        .help = "when anyone has put an enemy down: refrain\n"
                "Forgoes reaction attacks, a Coup de Grace, a reroll, the card or aid."),

    VERB_OF(pick, "(pick|choose) ({party}|(the|my|) usual crew) [(keeping back|holding back) {others}]",
        .answers = AT(crew), .impersonal = true, .fleeting = true,
        .help = "pick Vesna, Pike and Gull\n"
                "Where placement is by mail, names your crew. Add \"keeping back Orrin and Dace\" for "
                "those to come. Any gaps are filled from the top of your roster."),
    VERB_OF(deploy, "deploy [{self}] [(at|on|to|) {place}|(near|by|toward|towards)" WAY_GOAL "]",
        .answers = AT(deployment), .fleeting = true,
        .help = "Vesna: deploy at 11,3\n"
                "Puts a fighter or a blip on the table. \"near 11,3\" takes the nearest place that "
                "is allowed."),
    VERB_OF(deploy_all, "deploy (the rest|the others|as usual|all)",
        .answers = AT(deployment), .impersonal = true, .fleeting = true,
        .help = "deploy the rest\n"
                "Puts all that are left at the scenario's own places."),

    ACTION_OF(attack, "(attack|kill) [{target}]" WITH,
        .help = "Vesna: attack Marrow\n"
                "Whatever suits when it is due: fights, finishes off, charges with a Melee weapon "
                "if the way is short, shoots, or reloads. With no target, takes the nearest."),
    {.phrase = NULL},
};
/* clang-format on */
