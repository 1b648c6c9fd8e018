/* A few orders besides the suggestion, each legal now, under a line on what it does and risks. */
#include "orders/canonical.h"
#include "rules/smog/initiative.h"
#include "rules/smog/player/ideas.h"
#include "rules/smog/words/asking.h"
#include "rules/smog/words/hooks.h"

enum { MOST_OPTIONS = 4 };

static void think_of_leaving(const struct view *view, figure_id who, GArray *ideas)
{
    if (smog_is_engaged(view, who))
        smog_think(ideas, DEED(who, disengage, 0), 0);
}

/* The worse its wounds, the more a figure needs it. */
static void think_of_cover(const struct view *view, figure_id who, GArray *ideas)
{
    if (!smog_is_engaged(view, who))
        smog_think(ideas, DEED(who, cover, 0), -smog_figure(view, who)->life);
}

static const char *walk_first(const struct asking *it, const struct deed *settled, bool walks)
{
    return walks ? SAY("go to %s and ", square_name(settled->place)) : "";
}

static const char *gloss_blow(const struct asking *it, const struct command *given,
                              const struct command *settled)
{
    const struct deed *deed = BODY(deed, &settled->record);
    const struct view *view = it->view;
    int blow = smog_damage_to(view, deed->target, smog_combat(view, given->figure));
    int reply = smog_damage_to(view, given->figure, smog_combat(view, deed->target));
    bool could_reply = smog_league(view, smog_seat_of(view, deed->target))->held.combat > 0;
    const char *risk = could_reply && reply > 0 ? SAY(", risking a reply for %d", reply) : "";

    return SAY("To %sstrike %s for %d%s%s:", walk_first(it, deed, deed->place != NOWHERE),
               name_of(it->voice, deed->target), blow,
               smog_is_perfect(smog_top(view, deed->card)->effect) ? " past all parrying" : "",
               risk);
}

static const char *gloss_shot(const struct asking *it, const struct command *given,
                              const struct command *settled)
{
    const struct deed *aim = BODY(deed, &given->record);
    const struct view *view = it->view;
    bool could_dodge =
        !aim->card && smog_league(view, smog_seat_of(view, aim->target))->held.marksmanship > 0;

    return SAY("To %sshoot %s for %d, which %s be dodged:",
               walk_first(it, BODY(deed, &settled->record), settled->record.kind == VERB(move)),
               name_of(it->voice, aim->target),
               smog_damage_to(view, aim->target, smog_marksmanship(view, given->figure)),
               could_dodge ? "may" : "cannot");
}

static const char *gloss_ether(const struct asking *it, const struct command *given,
                               const struct command *settled)
{
    const struct deed *aim = BODY(deed, &given->record);

    if (aim->artefact)
        return SAY("To take up an elixir, which restores %d life:", ELIXIR_LIFE);
    return SAY("To %scast a spell of strength %d, which %s be countered:",
               walk_first(it, BODY(deed, &settled->record), settled->record.kind == VERB(move)),
               smog_ether(it->view, given->figure), aim->card ? "cannot" : "may");
}

static const char *gloss_leaving(const struct asking *it, G_GNUC_UNUSED const struct command *given,
                                 const struct command *settled)
{
    const struct deed *deed = BODY(deed, &settled->record);

    return SAY("To break off to %s, for %s:", square_name(deed->place),
               deed->paid_count > 0 ? voice_count(it->voice, deed->paid_count, "combat card")
                                    : "no card");
}

static const char *gloss_cover(const struct asking *it, G_GNUC_UNUSED const struct command *given,
                               const struct command *settled)
{
    square_id place = BODY(deed, &settled->record)->place;

    return SAY("To do no harm, and %s:",
               place ? SAY("go to %s, the safest square in reach", square_name(place))
                     : "stay on the safest square in reach");
}

static const struct kind_of_option {
    thinker *think;
    const char *(*gloss)(const struct asking *it, const struct command *given,
                         const struct command *settled);
} kinds[] = {
    {smog_think_of_blows, gloss_blow},   {smog_think_of_shots, gloss_shot},
    {smog_think_of_spells, gloss_ether}, {think_of_leaving, gloss_leaving},
    {think_of_cover, gloss_cover},
};

/* Offers the best idea of a kind that can be carried out, if any can. */
static bool offer_best(const struct asking *it, const struct kind_of_option *kind)
{
    g_autoptr(GArray) ideas = g_array_new(false, false, sizeof(struct idea));

    FOR_EACH_FIGURE (figure, it->view) {
        if (smog_may_act(it->view, figure))
            kind->think(it->view, figure, ideas);
    }
    smog_rank(ideas);

    for (guint i = 0; i < ideas->len; i++) {
        const struct command *given = &g_array_index(ideas, struct idea, i).command;
        struct command settled = *given;

        if (smog_can_settle(it->view, &settled)) {
            g_autofree char *order = labelled_text(it->view, given);

            story_paragraph(it->story, "%s", kind->gloss(it, given, &settled));
            show(it, order);
            return true;
        }
    }
    return false;
}

void smog_options(const struct view *view, struct story *story)
{
    OWNED(voice) voice = voice_new(view);
    const struct asking it = {.voice = voice, .view = view, .story = story};
    int offered = 0;

    if (!is_asked(view) || view->asked.decision.kind != DECISION(action) ||
        smog_must_attack(view, view->asked.figure))
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(kinds) && offered < MOST_OPTIONS; i++)
        offered += offer_best(&it, &kinds[i]);
}
