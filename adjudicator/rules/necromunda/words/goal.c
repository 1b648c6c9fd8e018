/* How a scenario is won, and what its special rules do, worded from its data. */
#include "rules/necromunda/score.h"
#include "rules/necromunda/words/hooks.h"

/* "your gang" once it is known who is meant, and until then "the attacker". */
static const char *party_words(const struct voice *voice, enum party party)
{
    const struct view *view = voice->view;

    if (party == FOR_UNSAID || party == FOR_BOTH)
        return "each gang";
    if (party >= FOR_ATTACKER && !state_of(view)->attacker)
        return party == FOR_ATTACKER ? "the attacker" : "the defender";
    return gang_words(voice, necro_is_party(view, party, 1) ? 1 : 2);
}

static const char *feat_words(const struct voice *voice, const struct award *award)
{
    switch (award->each) {
    case EACH_LOOT:
        return "piece of loot grabbed";
    case EACH_ENEMY_OUT:
        return "enemy fighter who goes Out of Action";
    case EACH_PUT_OUT:
        return voice_text(voice, "%s that you put Out of Action",
                          *award->of ? award->of : "enemy fighter");
    case EACH_ESCORTED:
        return voice_text(voice, "%s escorted to safety", award->of);
    default:
        return voice_text(voice, "fighter in %s at the end who is neither Down nor Broken",
                          award->of);
    }
}

const char *necro_clock_words(const struct voice *voice)
{
    const struct scenario *scenario = scenario_of(voice->view);

    if (!scenario->clock || voice->view->round >= scenario->last_round)
        return voice_text(voice, "The battle ends after round %d.", scenario->last_round);
    return voice_text(
        voice,
        "After round %d or any later one, a die of 1 to 3 stops the battle. Round %d is the last.",
        scenario->clock, scenario->last_round);
}

/* A hidden rival may be holding ground. */
static bool is_score_in_doubt(const struct view *view)
{
    const struct scenario *scenario = scenario_of(view);
    bool holding = false, lost = false;

    for (int i = 0; i < scenario->award_count; i++)
        holding |= scenario->scoring[i].each == EACH_HOLDING;
    FOR_EACH_FIGURE (who, view)
        lost |= is_lost(view, who);
    return holding && lost;
}

const char *necro_score_words(const struct voice *voice)
{
    const struct view *view = voice->view;
    seat_id leader = necro_score(view, 1) > necro_score(view, 2) ? 1 : 2;
    int most = necro_score(view, leader), least = necro_score(view, rival_of(leader));
    const char *doubt = is_score_in_doubt(view) ? ", as far as can be seen" : "";

    if (most == 0 && least == 0)
        return voice_text(voice, "Neither gang has a point%s.", doubt);
    if (most == least)
        return voice_text(voice, "The score is %d all%s.", most, doubt);
    return voice_text(voice, "%s %s, %d to %d%s.", voice_capital(voice, gang_words(voice, leader)),
                      view->over ? "scored more" : "leads", most, least, doubt);
}

void necro_tell_goal(const struct voice *voice, struct story *story)
{
    const struct scenario *scenario = scenario_of(voice->view);
    struct litany awards = {0};

    for (const struct award *award = scenario->scoring;
         award < scenario->scoring + scenario->award_count; award++) {
        bool is_for_all = award->side == FOR_UNSAID || award->side == FOR_BOTH;

        recite(&awards,
               voice_text(voice, "%d for each %s%s", award->points, feat_words(voice, award),
                          is_for_all
                              ? ""
                              : voice_text(voice, " (%s only)", party_words(voice, award->side))));
    }
    story_heading(story, "How to win");
    story_begin(story, BLOCK_PARAGRAPH);
    if (awards.count > 0)
        story_sentence(story, "Score more than the other gang: %s.",
                       litany_words(voice, &awards, awards.count > 2 ? ", and " : " and "));
    story_sentence(story, "A gang with nobody left but the Down loses as the round ends.");
    story_sentence(story, "%s", necro_clock_words(voice));
    if (scenario->ties == FOR_UNSAID || scenario->ties == FOR_BOTH)
        story_sentence(story, "Equal scores draw.");
    else
        story_sentence(story, "On equal scores %s wins.", party_words(voice, scenario->ties));
}

static const char *arrival_words(const struct voice *voice, const struct special_rule *rule)
{
    static const char *const triggers[] = {
        [AT_FIRST_CASUALTY] = "once anybody is Down or Out",
        [AT_OWN_CASUALTY] = "once one of its own is Down or Out",
        [AT_FIRST_LOOT] = "once any loot is grabbed",
    };
    const char *round = voice_text(voice, "from round %d", rule->x);
    const char *when = rule->when ? triggers[rule->when] : round;

    if (rule->when && rule->x)
        when = voice_text(voice, "%s, or else %s", when, round);
    return voice_text(voice, "%s gets D3 more fighters at a table edge as each round ends, %s.%s",
                      party_words(voice, rule->side), when,
                      rule->owner_places ? "" : " One in three is placed by the enemy.");
}

static const char *siding_words(const struct voice *voice, enum keyword keyword)
{
    static const char *const attackers[] = {
        [BY_GANG_RATING] = "the gang with the lower rating attacks.",
        [BY_CREW_RATING] = "the gang that brings the cheaper crew attacks.",
        [BY_SELECTOR] = "the gang that chose the scenario attacks.",
        [BY_RANDOM] = "a die says who attacks.",
    };
    seat_id attacker = state_of(voice->view)->attacker;

    return voice_text(
        voice, "%s%s",
        attacker ? voice_text(voice, "%s attacks.", gang_words(voice, attacker))
                 : attackers[keyword],
        scenario_of(voice->view)->lock_count ? " The defender has keys to locked doors." : "");
}

static const char *proving_words(const struct voice *voice)
{
    static const char *const bands[] = {
        [NO_BOTTLE_TESTS] = "takes no bottle tests.",
        [DRIVEN_LEADER] = " Its Leader ignores Flesh Wounds, but from round 2 must attack in each "
                          "activation or have only one action.",
        [RECKLESS] = " Its fighters may reroll an Injury die that they inflict, but roll an extra "
                     "die to recover, and go Out on a 6.",
    };
    const struct view *view = voice->view;
    seat_id seat = crew_of(view, 1)->proving ? 1 : 2;
    const char *words = voice_text(voice, "%s ", gang_words(voice, seat));

    if (!crew_of(view, seat)->proving)
        return "a gang that is rated lower than its rival fights the harder for it.";
    for (int band = NO_BOTTLE_TESTS; band <= MIN(crew_of(view, seat)->proving, RECKLESS); band++)
        words = voice_text(voice, "%s%s", words, bands[band]);
    return words;
}

static const char *rule_words(const struct voice *voice, const struct special_rule *rule)
{
    hundredths dark = scenario_of(voice->view)->darkness;

    switch (rule->rule) {
    case PITCH_BLACK:
        return voice_text(voice,
                          "a fighter sees %s, and moves half that at most. One who activates "
                          "is hidden until it fires, and is seen only within %s.",
                          inches_text(dark).text, length_text(dark / 2).text);
    case FOG_OF_WAR:
        return voice_text(
            voice,
            "%s starts as %s, with its crew in a secret pool. Bring fighters out "
            "with \"break off\" or \"spring the trap\". If an enemy sees a blip first, "
            "D3 of them come out Pinned.",
            party_words(voice, rule->side), voice_count(voice, rule->x, "blip"));
    case ATTACKER_AND_DEFENDER:
        return siding_words(voice, rule->by);
    case REINFORCEMENTS:
        return arrival_words(voice, rule);
    case HOME_TURF:
        return voice_text(voice, "%s rerolls bottle tests, and rallies at +1%s.",
                          party_words(voice, FOR_DEFENDER),
                          gang_of(voice->view, 1)->outlawed || gang_of(voice->view, 2)->outlawed
                              ? ", unless it is outlawed"
                              : "");
    case SOMETHING_TO_PROVE:
        return proving_words(voice);
    default:
        return NULL; /* the clock is told with the goal */
    }
}

void necro_tell_special_rules(const struct voice *voice, struct story *story)
{
    static const char *const titles[] = {
        [PITCH_BLACK] = "Pitch Black",
        [FOG_OF_WAR] = "Fog of War",
        [ATTACKER_AND_DEFENDER] = "Attacker and Defender",
        [REINFORCEMENTS] = "Reinforcements",
        [HOME_TURF] = "Home Turf",
        [SOMETHING_TO_PROVE] = "Something to Prove",
    };
    const struct scenario *scenario = scenario_of(voice->view);

    for (const struct special_rule *rule = scenario->rules;
         rule < scenario->rules + scenario->rule_count; rule++) {
        const char *words = rule_words(voice, rule);

        if (words) {
            story_paragraph(story, "%s: %s", titles[rule->rule], words);
            story_stress(story, titles[rule->rule]);
        }
    }
}
