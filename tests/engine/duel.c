#include "tests/engine/duel.h"

#include "board/scene.h"

/* Fields */

static const char *card_name(G_GNUC_UNUSED const void *view, int card)
{
    static const char *const names[] = {NULL,      "Needle", "Dagger", "Foil",   "Rapier",
                                        "Cutlass", "Sabre",  "Pike",   "Halberd"};
    return names[card];
}

static const struct domain cards = {"card", AS_NAME, DUEL_CARDS, .name = card_name};

static const struct shape duellist_shape = SHAPE(
    struct duellist, BY_ALL, FIELD(struct duellist, seat, .domain = &seat_domain, .owner = true),
    FIELD(struct duellist, life), FIELD(struct duellist, held),
    LIST(struct duellist, hand, hand_count, .domain = &cards, .seen = BY_OWNER));

static const struct shape duel_shape = SHAPE(
    struct duel, BY_NOBODY, ARRAY(struct duel, duellists, .shape = &duellist_shape, .seen = BY_ALL),
    LIST(struct duel, stock, stock_count, .domain = &cards));

static const struct shape pack_shape =
    SHAPE(struct duel_pack, BY_ALL, FIELD(struct duel_pack, life, .least = 1));

static const struct shape note_shape =
    SHAPE(struct note, BY_ALL, FIELD(struct note, seat, .domain = &seat_domain, .owner = true),
          FIELD(struct note, card, .domain = &cards, .seen = BY_OWNER),
          FIELD(struct note, amount, .most = DUEL_CARDS));

/* Rules */

const struct duellist *duellist_of(const struct view *view, seat_id seat)
{
    return &((const struct duel *)view->state)->duellists[seat - 1];
}

static struct duellist *duellist_in(struct play *play, seat_id seat)
{
    return &((struct duel *)play->state)->duellists[seat - 1];
}

static seat_id rival_of(seat_id seat)
{
    return ANN + BOB - seat;
}

static void draw_up(struct play *play, seat_id seat)
{
    struct duel *duel = play->state;
    struct duellist *duellist = duellist_in(play, seat);

    while (duellist->held < DUEL_HAND) {
        int *picked = &duel->stock[roll(play, duel->stock_count)];

        if (play->blind)
            return;
        emit(play, EVERYONE, RECORD(EVENT(dealt), note, .seat = seat, .card = *picked));
        duellist->hand[duellist->held++] = *picked;
        duellist->hand_count++;
        *picked = duel->stock[--duel->stock_count];
    }
}

static void spend(struct play *play, seat_id seat, int card)
{
    struct duel *duel = play->state;
    struct duellist *duellist = duellist_in(play, seat);

    if (duellist->hand[0] == card)
        duellist->hand[0] = duellist->hand[1];
    duellist->hand_count = --duellist->held;
    duel->stock[duel->stock_count++] = card;
}

static void set_up(struct play *play)
{
    const struct duel_pack *pack = play->view.content;
    struct duel *duel = play->state;

    FOR_EACH_SEAT (seat, &play->view)
        *duellist_in(play, seat) = (struct duellist){.seat = seat, .life = pack->life};
    for (int card = 1; card <= DUEL_CARDS; card++)
        duel->stock[duel->stock_count++] = card;
}

static seat_id compare_bids(struct play *play)
{
    int anns = NOTE(&answer_of(play, ANN)->record)->amount;
    int bobs = NOTE(&answer_of(play, BOB)->record)->amount;

    emit(play, BIT(BOB), RECORD(EVENT(overheard), note, .amount = anns));
    emit(play, BIT(ANN), RECORD(EVENT(overheard), note, .amount = bobs));
    return bobs > anns ? BOB : ANN;
}

enum { CONTEST_BEGUN, CONTEST_DEALING, CONTEST_BID, CONTEST_HALFWAY };
static const struct domain contest_steps = WORDS("step", "begun", "dealing", "bid", "halfway");

static enum flow contest(struct play *play, void *body)
{
    struct note *leader = body;

    switch (step_of(play)) {
    case CONTEST_BEGUN:
        set_up(play);
        return go_to(play, CONTEST_DEALING);
    case CONTEST_DEALING:
        begin_round(play);
        FOR_EACH_SEAT (seat, &play->view)
            draw_up(play, seat);
        also_ask(play, (struct question){ANN, ANN, {DECISION(bidding)}});
        return ASK(play, CONTEST_BID, BOB, BOB, bidding, note, 0);
    case CONTEST_BID:
        leader->seat = compare_bids(play);
        return call(play, CONTEST_HALFWAY, RECORD(FRAME(bout), note, .seat = leader->seat));
    default:
        return call(play, CONTEST_DEALING,
                    RECORD(FRAME(bout), note, .seat = rival_of(leader->seat)));
    }
}

static enum flow wound(struct play *play, seat_id seat, int damage)
{
    struct duellist *duellist = duellist_in(play, seat);

    duellist->life = MAX(duellist->life - damage, 0);
    emit(play, EVERYONE, RECORD(EVENT(hit), note, .seat = seat, .amount = damage));
    return duellist->life > 0 ? finish(play, 0) : declare(play, BIT(rival_of(seat)));
}

enum { BOUT_BEGUN, BOUT_ANSWERED, BOUT_LUNGED };
static const struct domain bout_steps = WORDS("step", "begun", "answered", "lunged");

static enum flow bout(struct play *play, void *body)
{
    seat_id seat = ((struct note *)body)->seat;
    const struct record *given = &answer(play)->record;

    if (step_of(play) == BOUT_BEGUN)
        return ASK(play, BOUT_ANSWERED, seat, seat, acting, note, 0);
    if (step_of(play) == BOUT_LUNGED)
        return result_of(play) > 0 ? wound(play, rival_of(seat), result_of(play)) : finish(play, 0);

    switch (given->kind) {
    case VERB(bow):
        emit(play, EVERYONE, RECORD(EVENT(bowed), note, .seat = seat));
        return go_to(play, BOUT_BEGUN);
    case VERB(thrust):
        return call(play, BOUT_LUNGED,
                    RECORD(FRAME(lunge), note, .seat = seat, .card = NOTE(given)->card));
    default:
        return finish(play, 0);
    }
}

enum { LUNGE_BEGUN, LUNGE_ANSWERED };
static const struct domain lunge_steps = WORDS("step", "begun", "answered");

/* Returns the damage. */
static enum flow lunge(struct play *play, void *body)
{
    const struct note *thrust = body;
    seat_id rival = rival_of(thrust->seat);

    if (step_of(play) == LUNGE_BEGUN) {
        spend(play, thrust->seat, thrust->card);
        return ASK(play, LUNGE_ANSWERED, rival, rival, guarding, note, .amount = thrust->card);
    }
    if (answer(play)->record.kind == VERB(flinch))
        return finish(play, 1 + roll(play, 2));
    spend(play, rival, NOTE(&answer(play)->record)->card);
    return finish(play, 0);
}

static const char *broken(const struct view *view)
{
    const struct duel *duel = view->state;
    int count = duel->stock_count;

    FOR_EACH_SEAT (seat, view)
        count += duellist_of(view, seat)->hand_count;
    return view->viewer != THE_UMPIRE || count == DUEL_CARDS ? NULL : "a card is missing";
}

/* Orders */

static bool settle_freely(G_GNUC_UNUSED const struct choice *choice,
                          G_GNUC_UNUSED struct command *command,
                          G_GNUC_UNUSED struct refusal *refusal)
{
    return true;
}

/* At a turn the question's amount is 0, which any card beats. */
static bool settle_card(const struct choice *choice, struct command *command,
                        struct refusal *refusal)
{
    const struct view *view = choice->view;
    const struct duellist *duellist = duellist_of(view, view->viewer);
    struct note *note = (struct note *)command->record.body;

    for (int i = 0; i < duellist->hand_count; i++) {
        int card = duellist->hand[i];

        if (card > NOTE(&view->asked.decision)->amount && (!note->card || note->card == card)) {
            note->card = card;
            return true;
        }
    }
    *refusal = (struct refusal){.thing = note->card};
    return false;
}

static bool is_due(const struct view *view, const struct command *command)
{
    return command->figure == view->viewer;
}

static bool is_conceivable(G_GNUC_UNUSED const struct view *view,
                           G_GNUC_UNUSED const struct command *command,
                           G_GNUC_UNUSED struct refusal *refusal)
{
    return true;
}

static void suggest(const struct view *view, GString *orders)
{
    g_string_append_printf(orders, "%s: %s", figure_name(view, view->viewer),
                           view->asked.decision.kind == DECISION(bidding) ? "bid 1"
                                                                          : "thrust or rest");
}

static int own_life(const struct view *view, G_GNUC_UNUSED const void *topic,
                    G_GNUC_UNUSED const struct command *command)
{
    return duellist_of(view, view->viewer)->life;
}

static int best_card(const struct view *view, G_GNUC_UNUSED const void *topic,
                     G_GNUC_UNUSED const struct command *command)
{
    const struct duellist *duellist = duellist_of(view, view->viewer);

    return MAX(duellist->hand[0], duellist->hand[1]);
}

/* Words */

static void explain(G_GNUC_UNUSED const struct view *view, const struct refusal *refusal,
                    GString *out)
{
    g_string_append_printf(out, "You hold no %s that would do.",
                           refusal->thing ? card_name(NULL, refusal->thing) : "card");
}

static void occasion(const struct view *view, GString *out)
{
    g_string_append(out, view->rules->decisions[view->asked.decision.kind].kind.name);
}

static void narrate(const struct view *view, const struct record *events, size_t count,
                    struct story *story)
{
    for (const struct record *event = events; event < events + count; event++)
        story_line(story, "%s: %d, %d, %d", view->rules->events[event->kind].name,
                   NOTE(event)->seat, NOTE(event)->card, NOTE(event)->amount);
}

static void describe(const struct view *view, struct story *story)
{
    FOR_EACH_SEAT (seat, view) {
        const struct duellist *duellist = duellist_of(view, seat);

        story_line(story, "%s has %d life.", figure_name(view, seat), duellist->life);
        for (int i = 0; i < duellist->hand_count; i++)
            story_sentence(story, "%s.", card_name(NULL, duellist->hand[i]));
    }
}

static void draw_scene(G_GNUC_UNUSED const struct view *view,
                       G_GNUC_UNUSED const struct record *events, G_GNUC_UNUSED size_t count,
                       struct scene *scene)
{
    static const struct grid piste = {.columns = 2, .rows = 1};

    scene->grid = &piste;
}

/* The rule set */

static bool prepare(G_GNUC_UNUSED void *content, G_GNUC_UNUSED struct flaw *flaw)
{
    return true;
}

static struct scenario_facts scenario(G_GNUC_UNUSED const void *content, int index)
{
    return (struct scenario_facts){index == 0 ? "dawn" : NULL, "At Dawn", BOB, BOB};
}

static bool facts_of(const struct view *view, figure_id figure, struct figure_facts *facts)
{
    const char *name = figure == ANN ? "Ann" : "Bob";

    if (figure > BOB)
        return false;
    *facts = (struct figure_facts){.name = name,
                                   .full_name = name,
                                   .pronoun = figure == ANN ? "she" : "he",
                                   .seat = figure,
                                   .life = duellist_of(view, figure)->life};
    return true;
}

static int distance(G_GNUC_UNUSED const struct view *view, figure_id from, figure_id to)
{
    return from != to;
}

static const struct frame_kind frames[] = {
    [FRAME(contest)] = {{"contest", &note_shape}, &contest_steps, contest},
    [FRAME(bout)] = {{"bout", &note_shape}, &bout_steps, bout},
    [FRAME(lunge)] = {{"lunge", &note_shape}, &lunge_steps, lunge},
    {.run = NULL},
};

static const remit remits[MAX_FRAME_KINDS] = {
    [FRAME(contest)] = CALLS(bout) | ASKS(bidding),
    [FRAME(bout)] = CALLS(lunge) | ASKS(acting),
    [FRAME(lunge)] = ASKS(guarding),
};

static const struct kind events[] = {
    [EVENT(dealt)] = {"dealt", &note_shape},
    [EVENT(overheard)] = {"overheard", &note_shape},
    [EVENT(bowed)] = {"bowed", &note_shape},
    [EVENT(hit)] = {"hit", &note_shape},
    {NULL},
};

static const struct decision_kind decisions[] = {
    [DECISION(bidding)] = {{"bidding", &note_shape}, TURN, NO_VERB},
    [DECISION(acting)] = {{"acting", &note_shape}, TURN, VERB(rest)},
    [DECISION(guarding)] = {{"guarding", &note_shape}, REACTION, VERB(flinch)},
    {.nature = TURN},
};

#define VERB_OF(tag, phrase, decision, ...) \
    [VERB(tag)] = {{#tag, &note_shape}, phrase, .answers = BIT(DECISION(decision)), __VA_ARGS__}

static const struct verb verbs[] = {
    VERB_OF(bid, "bid {amount}", bidding, .settle = settle_freely),
    VERB_OF(bow, "bow", acting, .settle = settle_freely),
    VERB_OF(thrust, "thrust [with {card}]", acting, .settle = settle_card),
    VERB_OF(rest, "rest", acting, .settle = settle_freely),
    VERB_OF(parry, "parry [with {card}]", guarding, .settle = settle_card),
    VERB_OF(flinch, "flinch", guarding, .settle = settle_freely, .declines = true),
    {.phrase = NULL},
};

static const struct term terms[] = {
    {"my life is #", "my life is 2", .measure = own_life},
    {"my best card is #", "my best card is 7", .secret = true, .measure = best_card},
    {NULL},
};

static const struct wording words = {
    .tagline = "a toy",
    .explain = explain,
    .occasion = occasion,
    .request = describe,
    .introduce = describe,
    .narrate = narrate,
    .scene = draw_scene,
    .describe = describe,
};

const struct rule_set duel_rules = {
    .name = "duel",
    .title = "Duel",
    .revision = 1,
    .pack = {&pack_shape, prepare},
    .house_pack = "life: 5\n",
    .state = &duel_shape,
    .frames = frames,
    .remits = remits,
    .events = events,
    .decisions = decisions,
    .verbs = verbs,
    .terms = terms,
    .topic = &note_shape,
    .default_orders = "parry\n",
    .scenario = scenario,
    .broken = broken,
    .figure = facts_of,
    .distance = distance,
    .due = is_due,
    .conceivable = is_conceivable,
    .suggest = suggest,
    .words = &words,
};

struct play *duel_start(const char *seed)
{
    static const struct duel_pack pack = {DUEL_LIFE};
    struct seed luck = seed_from_text(seed);

    return play_start(&duel_rules, &pack, 0, BOB, &luck);
}
