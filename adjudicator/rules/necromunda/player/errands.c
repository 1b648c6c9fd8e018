#include "rules/necromunda/player/errands.h"

#include "rules/necromunda/score.h"

int necro_rounds_left(const struct view *view)
{
    const struct scenario *scenario = scenario_of(view);

    return MAX(1, (scenario->clock ? scenario->clock : scenario->last_round) - view->round + 1);
}

int necro_points_at_large(const struct view *view)
{
    const struct scenario *scenario = scenario_of(view);
    int points = 0;

    for (const struct award *award = scenario->scoring;
         award < scenario->scoring + scenario->award_count; award++) {
        for (int i = 0; award->each == EACH_LOOT && i < scenario->loot_count; i++)
            points += state_of(view)->loot[i] ? 0 : award->points;
        FOR_EACH_FIGURE (who, view) {
            if (award->each == EACH_ESCORTED && is_present(view, who) &&
                necro_character(view, who) == &pack_of(view)->characters[award->subject - 1])
                points += award->points;
        }
    }
    return points;
}

struct goal_name necro_goal_name(const struct view *view, const struct errand *errand)
{
    const struct piece *piece = landmark_of(view, errand->landmark);
    struct goal_name name;

    g_strlcpy(name.text,
              errand->place            ? point_text(rounded_point(point_of(errand->place))).text
              : errand->whom || !piece ? figure_name(view, errand->whom)
                                       : piece->name,
              sizeof name.text);
    return name;
}

static void offer(struct agenda *agenda, struct errand errand)
{
    agenda->open[agenda->open_count++] = errand;
}

/* Ground that scores for either side is worth holding, and the rest only if it scores for us. */
static void list_errands(struct agenda *agenda)
{
    const struct view *view = agenda->view;
    const struct scenario *scenario = scenario_of(view);
    int loot_points = 0;

    for (const struct award *award = scenario->scoring;
         award < scenario->scoring + scenario->award_count; award++) {
        if (award->each == EACH_HOLDING && award->points > 0)
            offer(agenda, (struct errand){TO_HOLD, .landmark = award->subject});
        if (award->each == EACH_LOOT)
            loot_points = MAX(loot_points, award->points);
    }
    for (int i = 0; loot_points > 0 && i < scenario->loot_count; i++) {
        if (!state_of(view)->loot[i])
            offer(agenda, (struct errand){TO_GRAB, .landmark = scenario->first_loot + i + 1});
    }
    FOR_EACH_FIGURE (whom, view) {
        if (is_present(view, whom) && !is_down(view, whom) &&
            necro_may_escort(view, view->viewer, whom))
            offer(agenda, (struct errand){TO_ESCORT, whom});
    }
}

/* The nearest enemy that is known of, even as a blip or a memory; else the table's centre. */
static struct errand hunt_for(const struct view *view, figure_id who)
{
    struct errand hunt = {.place = spot_at(middle_of(table_outline(table_of(view)))),
                          .way = NO_WAY};

    FOR_EACH_FIGURE (other, view) {
        struct errand trail = {TO_HUNT};

        if (seat_of(view, other) != rival_of(view->viewer) || is_down(view, other))
            continue;
        if (is_on_table(view, other))
            trail.whom = other;
        else if (is_lost(view, other) && memory_of(view, other)->spot)
            trail.place = memory_of(view, other)->spot;
        else
            continue;
        trail.way = gap_between(base_of(view, who), necro_goal_of(view, &trail));
        if (trail.way < hunt.way && (trail.whom || trail.way > 2 * INCH))
            hunt = trail;
    }
    return hunt;
}

/*
 * In hundredths of an action, as the crow flies; or NO_WAY, if the battle would be over first.
 * Ground to be held comes last, since it can wait and has room for all.
 */
static int effort_of(const struct view *view, figure_id who, const struct errand *errand)
{
    hundredths gap = gap_between(base_of(view, who), necro_goal_of(view, errand));
    int effort = 100 * gap / MAX(necro_move(view, who), 1) + 100 * is_prone(view, who) +
                 100 * ACTIONS * (!is_ready(view, who) + is_engaged(view, who));

    if (errand->purpose == TO_HOLD)
        return NO_WAY / 2 + effort;
    return effort < 100 * ACTIONS * (necro_rounds_left(view) + 1) ? effort : NO_WAY;
}

struct tender {
    figure_id who;
    int index; /* among the open errands */
    int effort;
};

static void tender_for_easiest(const struct agenda *agenda, figure_id who, struct tender *best)
{
    for (int i = 0; i < agenda->open_count; i++) {
        int effort = effort_of(agenda->view, who, &agenda->open[i]);

        if (effort < best->effort)
            *best = (struct tender){who, i, effort};
    }
}

static struct errand hand_out(struct agenda *agenda, struct tender tender)
{
    struct errand errand = agenda->open[tender.index];

    if (errand.purpose != TO_HOLD)
        agenda->open[tender.index] = agenda->open[--agenda->open_count];
    if (is_ready(agenda->view, tender.who))
        necro_scout_out(agenda->view, tender.who, &errand);
    return errand;
}

static bool is_at_liberty(const struct view *view, figure_id who)
{
    return seat_of(view, who) == view->viewer && is_on_table(view, who) && !is_down(view, who) &&
           !is_compelled(view, who);
}

void necro_draw_up(const struct view *view, struct agenda *agenda)
{
    *agenda = (struct agenda){view};
    list_errands(agenda);
    FOR_EACH_FIGURE (who, view) {
        if (is_at_liberty(view, who))
            agenda->errands[who] = hunt_for(view, who);
    }
    for (;;) {
        struct tender best = {.effort = NO_WAY};

        FOR_EACH_FIGURE (who, view) {
            if (is_at_liberty(view, who) && agenda->errands[who].purpose == TO_HUNT)
                tender_for_easiest(agenda, who, &best);
        }
        if (!best.who)
            return;
        agenda->errands[best.who] = hand_out(agenda, best);
    }
}

struct errand necro_errand_from(struct agenda *agenda, figure_id blip)
{
    struct tender best = {.effort = NO_WAY};

    tender_for_easiest(agenda, blip, &best);
    return best.who ? hand_out(agenda, best) : hunt_for(agenda->view, blip);
}
