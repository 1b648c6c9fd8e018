/* What happened, told in order; and what mattered most in it. */
#include "rules/eotd/words/words.h"

static const char *move_told(const struct voice *voice, const struct moved *move)
{
    static const char *const verbs[] = {[WALKING] = "walked",
                                        [RUNNING] = "ran",
                                        [STAGGERING] = "staggered",
                                        [CRAWLING] = "crawled"};
    const char *who = eotd_subject(voice, move->who);
    const char *foe = eotd_called(voice, move->engaging);
    const char *way = move_words(voice, &move->track);

    switch (move->gait) {
    case CHARGING:
        return SAY("%s %s %s, %s.", who,
                   move->who == eotd_ripper(voice->view) ? "sprang from the shadows at" : "charged",
                   foe, way);
    case ENTRANCED:
        return SAY("%s walked as in a dream, %s%s.", who, way,
                   move->engaging ? SAY(", and into the reach of %s", foe) : "");
    case RUMOURED:
        return SAY("Rumours and Gossip! %s was not where they said, but at %s.", who,
                   place_words(voice, track_end(&move->track)));
    default:
        return SAY("%s %s %s.", who, verbs[move->gait], way);
    }
}

static const char *shot_told(const struct voice *voice, const struct shot *shot)
{
    const struct charts *charts = eotd_charts(voice->view);
    const struct profile *profile = eotd_profile(voice->view, shot->by);
    const char *terms[5] = {SAY("Marksmanship %d", profile->marksmanship)};
    int count = 1;

    if (shot->aimed)
        terms[count++] = SAY("aimed %+d", charts->aimed);
    if (shot->walked)
        terms[count++] = SAY("moved %+d", charts->walked);
    if (shot->long_range)
        terms[count++] = SAY("long range %+d", charts->long_range);
    if (shot->cover)
        terms[count++] = SAY("cover %+d", charts->cover);
    return SAY("%s fired %s %s at %s (%s).", eotd_subject(voice, shot->by),
               voice_pronouns(voice, shot->by)->his, profile->gun.name,
               eotd_called(voice, shot->at), voice_list(voice, terms, count, ", "));
}

/* A removal has an event of its own. */
static const char *wound_told(const struct voice *voice, const struct wounded *wound)
{
    const char *who = eotd_subject(voice, wound->who);
    const char *his = voice_pronouns(voice, wound->who)->his;

    if (wound->left > 0)
        return SAY("%s was hurt, and has %s left.", who, voice_count(voice, wound->left, "wound"));
    if (wound->health == FIT)
        return SAY("%s was hurt, but kept %s feet.", who, his);
    if (wound->health == DAZED)
        return SAY("%s reeled, %s wits astray.", who, his);
    return wound->health == DOWN ? SAY("%s sank to the cobbles.", who) : "";
}

static const char *fate_of(const struct view *view, figure_id figure)
{
    enum role role = eotd_part(view, figure)->role;

    if (role == RIPPER)
        return "was laid by the heels at last";
    return role == PASSER_BY ? "will not come home tonight" : "fell, and is out of the hunt";
}

static const char *fall_told(const struct voice *voice, const struct fell *fell)
{
    const char *fate = fate_of(voice->view, fell->who);

    if (!fell->finished_by)
        return SAY("%s %s.", eotd_subject(voice, fell->who), fate);
    return SAY("%s lay helpless before %s, and %s.", eotd_subject(voice, fell->who),
               eotd_called(voice, fell->finished_by), fate);
}

static const char *harvest_told(const struct voice *voice, const struct harvested *harvest)
{
    return SAY("%s took %s: that is %d of the %d he needs.",
               eotd_subject(voice, eotd_ripper(voice->view)),
               harvest->count == 1 ? "his dark harvest" : SAY("%d dark harvests", harvest->count),
               harvest->total, eotd_scenario(voice->view)->harvests);
}

static const char *alarm_told(const struct voice *voice, const struct alarm *alarm)
{
    static const char *const causes[] = {"was set upon", "found a body", "saw the struggle"};

    return SAY("%s %s, and blew %s whistle. The alarm is up!", eotd_subject(voice, alarm->peeler),
               causes[alarm->cause], voice_pronouns(voice, alarm->peeler)->his);
}

static const char *triumph_told(const struct voice *voice, enum triumph triumph)
{
    const char *ripper = eotd_called(voice, eotd_ripper(voice->view));

    if (triumph == BY_HARVEST)
        return SAY("His work done, %s melted into the fog, and into legend.", ripper);
    if (triumph == BY_CAPTURE)
        return SAY("London may sleep sound: %s will walk no more.", ripper);
    return SAY("Dawn broke over the rooftops, and %s slunk away with his work undone.", ripper);
}

static const char *told(const struct voice *voice, const struct record *event)
{
    const struct placed *placed = BODY(placed, event);
    const struct spared *spared = BODY(spared, event);

    switch (event->kind) {
    case EVENT(placed):
        return SAY("%s put %s at %s.", CAPITAL(voice_side(voice, placed->seat)),
                   eotd_called(voice, placed->who), place_words(voice, placed->spot));
    case EVENT(deduced):
        return SAY("\"Elementary,\" said %s, and was off before anyone had stirred%s.",
                   eotd_called(voice, BODY(deduced, event)->who),
                   BODY(deduced, event)->companions ? ", with a friend at his heels" : "");
    case EVENT(moved):
        return move_told(voice, BODY(moved, event));
    case EVENT(shot):
        return shot_told(voice, BODY(shot, event));
    case EVENT(spared):
        return SAY("%s had %s at a loss, but was too %s to strike.",
                   eotd_subject(voice, spared->by), eotd_called(voice, spared->whom),
                   spared->entranced ? "spellbound" : "dazed");
    case EVENT(wounded):
        return wound_told(voice, BODY(wounded, event));
    case EVENT(fell):
        return fall_told(voice, BODY(fell, event));
    case EVENT(harvested):
        return harvest_told(voice, BODY(harvested, event));
    case EVENT(alarm):
        return alarm_told(voice, BODY(alarm, event));
    case EVENT(won):
        return triumph_told(voice, BODY(won, event)->triumph);
    default:
        return "";
    }
}

/* How many tosses, from the first, are told together. */
static size_t run_of_tosses(const struct record *events, size_t count)
{
    enum test test = BODY(toss, events)->test;
    size_t run = 1;

    while ((test == TO_WOUND || test == FOR_EFFECT || test == TO_WANDER) && run < count &&
           events[run].kind == EVENT(toss) && BODY(toss, &events[run])->test == test)
        run++;
    return run;
}

/* A deed has a line to itself, and what comes of it follows on. */
static void tell(const struct voice *voice, const struct record *event, struct story *story)
{
    const char *words = told(voice, event);
    int kind = event->kind;

    if (kind == EVENT(round_began))
        story_heading(story, "Round %d of %d", BODY(round_began, event)->round,
                      eotd_scenario(voice->view)->rounds);
    else if (kind == EVENT(won) || kind == EVENT(deduced) || kind == EVENT(alarm))
        story_paragraph(story, "%s", words);
    else if (kind == EVENT(moved) || kind == EVENT(placed) || kind == EVENT(shot))
        story_line(story, "%s", words);
    else if (*words)
        story_sentence(story, "%s", words);
    if (kind == EVENT(alarm))
        story_stress(story, "The alarm is up!");
}

void eotd_narrate(const struct view *view, const struct record *events, size_t count,
                  struct story *story)
{
    OWNED(voice) voice = voice_new(view);

    if (count > 0 && events[0].kind != EVENT(round_began))
        story_heading(story, "%s",
                      view->viewer == THE_PUBLIC ? "The night goes on" : "Since you last wrote");
    for (size_t at = 0, run = 1; at < count; at += run) {
        bool is_toss = events[at].kind == EVENT(toss);

        run = is_toss ? run_of_tosses(&events[at], count - at) : 1;
        if (is_toss)
            eotd_tell_tosses(voice, &events[at], run, story);
        else
            tell(voice, &events[at], story);
    }
}

static company opponents(const struct view *view)
{
    return company_where(view, eotd_is_engaged) & ~ONLY_FIGURE(eotd_ripper(view));
}

void eotd_gist(const struct view *view, const struct record *events, size_t count, GString *out)
{
    OWNED(voice) voice = voice_new(view);
    const char *news[3];
    int items = 0;
    bits kinds = 0;
    company fallen = 0;

    for (size_t i = 0; i < count; i++) {
        kinds |= BIT(events[i].kind);
        if (events[i].kind == EVENT(fell))
            fallen |= ONLY_FIGURE(BODY(fell, &events[i])->who);
        if (events[i].kind == EVENT(won)) {
            g_string_append(out, told(voice, &events[i]));
            return;
        }
    }
    if (fallen)
        news[items++] = SAY("%s fell", eotd_company(voice, fallen));
    if (kinds & BIT(EVENT(harvested)))
        news[items++] = SAY("%s has %d of his %d harvests", eotd_party(voice, RIPPERS_SEAT),
                            eotd_state(view)->harvests, eotd_scenario(view)->harvests);
    if (kinds & BIT(EVENT(alarm)))
        news[items++] = "the alarm is up";
    if (items > 0)
        g_string_append_printf(out, "%s.", CAPITAL(voice_list(voice, news, items, ", and ")));
    if (opponents(view))
        g_string_append_printf(out, "%s%s is at grips with %s.", items > 0 ? " " : "",
                               eotd_subject(voice, eotd_ripper(view)),
                               eotd_company(voice, opponents(view)));
}
