/* One hit: pinning, fire, the wound, the save and the Injury dice. */
#include "rules/necromunda/frames/frames.h"

enum { HIT_BEGUN, HIT_SAVING, HIT_REROLLING };
const struct domain necro_hit_steps = WORDS("step", "begun", "saving", "rerolling");

static const struct weapon *cause_of(const struct view *view, const struct hit *hit)
{
    static const struct weapon flames = {.s = 3, .ap = -1, .d = 1};
    static const struct weapon hazard = {.s = 3, .d = 1};

    if (hit->harm == HARM_FLAMES)
        return &flames;
    return hit->harm == HARM_HAZARD ? &hazard : necro_weapon(view, hit->weapon);
}

static int roll_at(struct play *play, const struct hit *hit)
{
    return necro_roll_for(play, hit->who, necro_witnesses(&play->view, hit->who), D6);
}

static struct wounded wound_of(const struct view *view, const struct hit *hit)
{
    const struct weapon *cause = cause_of(view, hit);
    int strength = cause->s + (has_trait(cause, TRAIT_MELEE) ? necro_stats(view, hit->by).s : 0);
    int toughness = necro_toughness(view, hit->who);

    return (struct wounded){hit->who,
                            hit->by,
                            hit->weapon,
                            hit->harm,
                            strength,
                            toughness,
                            necro_wound_need(strength, toughness),
                            hit->die,
                            .critical = hit->critical,
                            .wounds = plight_of(view, hit->who)->wounds};
}

static int armour_need(const struct view *view, const struct hit *hit)
{
    return hit->critical
               ? NO_SAVE
               : necro_armour_need(view, hit->who, cause_of(view, hit)->ap, hit->harm == HARM_AREA);
}

static int field_need(const struct view *view, const struct hit *hit)
{
    const struct gear *field = necro_gear(view, hit->who, GEAR_REFRACTOR);

    return field ? MAX(field->save, 2) : NO_SAVE;
}

static enum flow apply_injuries(struct play *play, const struct hit *hit, int discarded)
{
    const struct view *view = &play->view;
    struct plight *plight = plight_in(play, hit->who);
    struct injured injured = {hit->who, hit->count, .discarded = discarded};
    bool down = plight->posture == DOWN;
    bool out = false;

    for (int i = 0; i < hit->count; i++) {
        enum injury injury = injury_on(injured.dice[i] = hit->dice[i]);

        plight->flesh_wounds += injury == FLESH_WOUND || (injury == SERIOUS_INJURY && down);
        down |= injury == SERIOUS_INJURY;
        out |= injury == MORTAL_INJURY;
    }
    injured.flesh_wounds = plight->flesh_wounds;
    emit(play, necro_witnesses(view, hit->who),
         record_of(EVENT(injured), &injured, sizeof injured));
    if (out || necro_toughness(view, hit->who) < 1)
        necro_befall(play, hit->who, WENT_OUT, hit->by);
    else if (down && plight->posture != DOWN)
        necro_befall(play, hit->who, WENT_DOWN, hit->by);
    return finish(play, 0);
}

static int *mildest_die(struct hit *hit)
{
    int *mildest = hit->dice;

    for (int i = 1; i < hit->count; i++)
        mildest = hit->dice[i] < *mildest ? &hit->dice[i] : mildest;
    return mildest;
}

static enum flow reroll(struct play *play, struct hit *hit, bool wanted)
{
    int *die = mildest_die(hit);
    int discarded = wanted ? *die : 0;

    if (wanted) {
        crew_in(play, seat_of(&play->view, hit->by))->rerolled = true;
        *die = roll_at(play, hit);
    }
    return apply_injuries(play, hit, discarded);
}

static bool may_reroll(const struct view *view, const struct hit *hit)
{
    seat_id seat = hit->harm < HARM_FLAMES ? seat_of(view, hit->by) : NOBODY;

    return seat && crew_of(view, seat)->proving >= RECKLESS && !crew_of(view, seat)->rerolled &&
           necro_are_enemies(view, hit->by, hit->who);
}

/* To ask about one who is unseen would give it away, so a Flesh Wound on it is rerolled unasked. */
static enum flow roll_injuries(struct play *play, struct hit *hit)
{
    const struct view *view = &play->view;

    for (int i = 0; i < hit->count; i++)
        hit->dice[i] = roll_at(play, hit);

    int mildest = *mildest_die(hit);
    if (!may_reroll(view, hit) || mildest == D6)
        return apply_injuries(play, hit, 0);
    if (necro_witnesses(view, hit->who) != EVERYONE)
        return reroll(play, hit, injury_on(mildest) == FLESH_WOUND);
    return ASK(play, HIT_REROLLING, seat_of(view, hit->by), hit->by, reroll, prompt, hit->who,
               .die = mildest);
}

static enum flow save(struct play *play, struct hit *hit, bool by_field)
{
    const struct view *view = &play->view;
    struct fighter *it = fighter_in(play, hit->who);
    struct wounded wound = wound_of(view, hit);
    int need = by_field ? field_need(view, hit) : armour_need(view, hit);

    if (wound.die >= wound.need && need < NO_SAVE) {
        wound.field = by_field;
        wound.save_need = need;
        wound.save_die = roll_at(play, hit);
    }
    if (wound.die >= wound.need && wound.save_die < need) {
        wound.damage = cause_of(view, hit)->d + hit->critical;
        hit->count = MAX(wound.damage - MAX(wound.wounds - 1, 0), 0);
        wound.wounds = it->plight.wounds = MAX(wound.wounds - wound.damage, 0);
        it->harmed_by = hit->by;
    }
    emit(play, necro_witnesses(view, hit->who), record_of(EVENT(wounded), &wound, sizeof wound));
    if (wound.field && !wound.damage && !TAKE_TEST(play, hit->who, TEST_REFRACTOR, .need = 2))
        it->plight.refractor_spent = true;
    return hit->count > 0 ? roll_injuries(play, hit) : finish(play, 0);
}

static void kindle(struct play *play, const struct hit *hit)
{
    struct fighter *it = fighter_in(play, hit->who);

    if (it->plight.ablaze || !TAKE_TEST(play, hit->who, TEST_BLAZE, .need = 4))
        return;
    it->plight.ablaze = true;
    it->lit_by = hit->by;
    necro_reveal(play, hit->who, BY_FLAMES);
}

static enum flow strike_home(struct play *play, struct hit *hit)
{
    const struct view *view = &play->view;

    if (hit->harm != HARM_FLAMES)
        necro_pin(play, hit->who);
    if (has_trait(cause_of(view, hit), TRAIT_BLAZE))
        kindle(play, hit);
    hit->die = roll_at(play, hit);

    seat_id seat = seat_of(view, hit->who);
    int armour = armour_need(view, hit);
    int field = field_need(view, hit);
    if (seat && hit->die >= wound_of(view, hit).need && armour < NO_SAVE && field < NO_SAVE)
        return ASK(play, HIT_SAVING, seat, hit->who, save, prompt, hit->by, .armour = armour,
                   .field = field);
    return save(play, hit, field < armour);
}

enum flow necro_run_hit(struct play *play, void *body)
{
    switch (step_of(play)) {
    case HIT_BEGUN:
        return strike_home(play, body);
    case HIT_SAVING:
        return save(play, body, verb_given(play) == VERB(use_field));
    default:
        return reroll(play, body, verb_given(play) == VERB(reroll));
    }
}
