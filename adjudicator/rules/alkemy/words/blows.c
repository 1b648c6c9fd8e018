/* The story of cards, dice and wounds. */
#include "rules/alkemy/words/teller.h"

static const char *face_words(const struct voice *voice, const struct toss *toss, int die,
                              bool with_symbol)
{
    struct face face = face_in(voice->view, toss, die);

    return voice_text(voice, "%d%.*s", face.number, with_symbol, &SYMBOL_LETTERS[face.symbol]);
}

/* "4A + 5M + Combat 6 = 15 (dropping 1S)" */
static const char *roll_words(const struct voice *voice, const struct toss *toss, const char *stat,
                              bool with_symbols)
{
    const char *dropped[MOST_DICE];
    int count = 0;

    for (int die = KEPT_DICE; die < toss->count; die++)
        dropped[count++] = face_words(voice, toss, die, with_symbols);
    return voice_text(
        voice, "%s + %s + %s = %d%s", face_words(voice, toss, 0, with_symbols),
        face_words(voice, toss, 1, with_symbols), stat, total_of(voice->view, toss),
        count ? voice_text(voice, " (dropping %s)", voice_list(voice, dropped, count, " and "))
              : "");
}

static const char *stat_words(const struct voice *voice, const char *name, const struct toss *toss)
{
    return voice_text(voice, "%s %d", name, toss->stat);
}

static struct block *last_block(const struct teller *teller)
{
    return story_block(teller->story, teller->story->blocks->len - 1);
}

static void begin_step(struct teller *teller, figure_id who, const char *note, bool telling,
                       const char *text)
{
    struct row row = {.side = seat_of(teller->voice->view, who), .note = note, .telling = telling};
    bool opens_turn = teller->story->blocks->len > 0 && last_block(teller)->text->len == 0;

    story_step(teller->story, row, "%s", text);
    last_block(teller)->runs_on = !opens_turn;
    teller->in_step = true;
}

static void go_on(struct teller *teller, const char *sentence)
{
    if (teller->in_step)
        g_string_append_printf(last_block(teller)->text, " %s", sentence);
    else
        story_sentence(teller->story, "%s", sentence);
}

static void change_note(struct teller *teller, const char *note, bool telling)
{
    struct row *row = &last_block(teller)->row;

    if (!teller->in_step)
        return;
    g_free((char *)row->note);
    row->note = g_strdup(note);
    row->telling = telling;
}

/* Who has the bonus die by guessing right, if both attack. */
static const char *edge_in(const struct teller *teller, const struct showed *it)
{
    if (!is_attack(it->attack) || !is_attack(it->defence) || it->attack == it->defence)
        return "";
    return voice_text(teller->voice, ": %s had guessed right",
                      NAME(alkemy_has_edge(it->attack, it->defence) ? it->attacker : it->defender));
}

static void tell_cards(struct teller *teller, const struct showed *it)
{
    const struct voice *voice = teller->voice;
    const char *attack = voice_capital(voice, card_word(it->attack));
    const char *defence = voice_capital(voice, card_word(it->defence));

    if (teller->foe != it->defender)
        story_sentence(teller->story, "%s set upon %s.", NAME(it->attacker), NAME(it->defender));
    else if (teller->has_fought)
        story_sentence(teller->story, "%s pressed on.", NAME(it->attacker));
    if (it->spent)
        story_sentence(teller->story, "The card was %s, and %s had no AP to answer it.", attack,
                       NAME(it->defender));
    else
        story_sentence(teller->story, "%s met %s's %s%s.", attack, NAME(it->defender), defence,
                       edge_in(teller, it));
    if (!is_attack(it->attack) && !is_attack(it->defence))
        story_sentence(teller->story, "They circled, and nobody struck.");
    teller->foe = it->defender;
    teller->has_fought = true;
    teller->in_step = false;
}

static const char *upshot_of(const struct teller *teller, const struct contested *it)
{
    const struct voice *voice = teller->voice;
    figure_id first = it->tosses[0].who, second = it->tosses[1].who;

    if (!it->winner)
        return voice_text(voice, "%s and %s were level, and rolled again", NAME(first),
                          NAME(second));
    if (it->stake == FOR_FIRST_BLOW)
        return voice_text(voice, "%s was the faster", NAME(it->winner));
    if (it->stake == FOR_ESCAPE)
        return it->winner == first
                   ? voice_text(voice, "%s slipped away from %s", NAME(first), NAME(second))
                   : voice_text(voice, "%s was caught turning from %s", NAME(first), NAME(second));
    return voice_text(voice, "%s outthought %s%s", NAME(it->winner),
                      NAME(it->winner == first ? second : first),
                      it->stake == FOR_DEPLOYMENT ? ", whose side had to deploy first" : "");
}

static const char *bid_words(const struct voice *voice, const struct contested *it, int side)
{
    const struct toss *toss = &it->tosses[side];

    if (it->stake <= FOR_INITIATIVE)
        return roll_words(voice, toss, stat_words(voice, "Mind", toss), false);

    int printed = profile_of(voice->view, toss->who)->reflexes;
    return roll_words(voice, toss,
                      toss->stat == printed
                          ? stat_words(voice, "Reflexes", toss)
                          : voice_text(voice, "Reflexes %d %c %d", printed,
                                       toss->stat > printed ? '+' : '-', ABS(toss->stat - printed)),
                      false);
}

/* The winner's sum comes first, unless the sentence is about one who leaves a fight. */
static void tell_contest(struct teller *teller, const struct contested *it)
{
    const struct view *view = teller->voice->view;

    int lead = it->stake != FOR_ESCAPE && it->winner == it->tosses[1].who;
    bool tied = total_of(view, &it->tosses[0]) == total_of(view, &it->tosses[1]);

    teller->in_step = false;
    if (it->stake == FOR_DEPLOYMENT)
        story_begin(teller->story, BLOCK_PARAGRAPH);
    story_sentence(teller->story, "%s (%s against %s%s).", upshot_of(teller, it),
                   bid_words(teller->voice, it, lead), bid_words(teller->voice, it, !lead),
                   tied && it->winner ? "; the higher stat wins a tie" : "");
}

static void tell_parry(struct teller *teller, const struct toss *toss)
{
    begin_step(teller, toss->who, NULL, false,
               voice_text(teller->voice, "%s parried: %s.", NAME(toss->who),
                          roll_words(teller->voice, toss, stat_words(teller->voice, "Combat", toss),
                                     false)));
}

static const char *column_words(const struct voice *voice, const struct struck *it)
{
    static const char *const columns[COLUMNS] = {"SS", "SA", "SM", "AA", "AM", "MM"};
    int rolled = alkemy_column(voice->view, &it->toss, 0);
    int column = alkemy_column(voice->view, &it->toss, it->shift);
    const char *cause = it->manner >= BY_SHOT ? "so close" : it->shift > 0 ? "Brutal" : "Quick";

    if (column == rolled)
        return columns[column];
    return voice_text(voice, "%s, being %s, counts as %s and", columns[rolled], cause,
                      columns[column]);
}

static void tell_strike(struct teller *teller, const struct struck *it)
{
    static const char *const deeds[] = {[IN_COMBAT] = "struck at",
                                        [AT_A_LEAVER] = "lashed out at",
                                        [BY_SHOT] = "shot at",
                                        [BY_SHOT_BACK] = "shot back at"};
    const struct voice *voice = teller->voice;
    int total = total_of(voice->view, &it->toss);
    int defence = profile_of(voice->view, it->at)->defence;
    const char *stat = stat_words(voice, it->manner >= BY_SHOT ? "Shoot" : "Combat", &it->toss);
    bool parried = total >= defence && total < it->need;

    begin_step(teller, it->toss.who, parried ? "parried" : "missed", false,
               voice_text(voice, "%s %s %s: %s, against %s %d.", NAME(it->toss.who),
                          deeds[it->manner], NAME(it->at), roll_words(voice, &it->toss, stat, true),
                          it->need > defence ? "a parry of" : "Defence",
                          it->need > defence ? it->need - 1 : defence));
    teller->showed_dice = true;
    if (total < it->need)
        return;
    change_note(teller, voice_text(voice, "%d damage", it->damage), it->damage > 0);
    go_on(teller, voice_text(voice, "%s does %d.", column_words(voice, it), it->damage));
}

static void tell_cover(struct teller *teller, const struct covered *it)
{
    const struct voice *voice = teller->voice;
    const char *cover = it->figure ? NAME(it->figure) : scenery_name(voice->view, it->piece);
    const char *roll = voice_text(voice, "cover rolled %d + %d, needing %d", it->dice[0],
                                  it->dice[1], cover_need(voice->view, it->who));

    if (!it->stopped) {
        go_on(teller, voice_text(voice, "It flew past %s (%s).", cover, roll));
        return;
    }
    go_on(teller, voice_text(voice, "But it struck %s instead (%s).", cover, roll));
    if (!it->figure)
        change_note(teller, "stopped", false);
}

static void tell_wound(struct teller *teller, const struct hurt *it)
{
    const struct voice *voice = teller->voice;

    if (it->life > 0)
        go_on(teller,
              voice_text(voice, "%s has %d life left%s.", NAME(it->who), it->life,
                         it->after != it->before
                             ? voice_text(voice, ", and now rolls %s dice", colour_word(it->after))
                             : ""));
}

static void tell_cast(struct teller *teller, const struct cast *it)
{
    const struct voice *voice = teller->voice;
    const struct formula *formula = formula_of(voice->view, it->formula);
    figure_id who = it->toss.who;

    begin_step(teller, who, it->passed ? formula->name : "failed", it->passed,
               voice_text(voice, "%s cast %s%s: %s, needing %d.", NAME(who), formula->name,
                          it->at == who ? "" : voice_text(voice, " on %s", NAME(it->at)),
                          roll_words(voice, &it->toss, stat_words(voice, "Mind", &it->toss), false),
                          formula->difficulty));
    if (!it->passed)
        go_on(teller, "The mixture smoked, and came to nothing.");
    else if (formula->harms)
        go_on(teller, voice_text(voice, "It does %d.", formula->harms));
}

static const char *consequence_of(const struct teller *teller, const struct record *event)
{
    const struct voice *voice = teller->voice;
    const struct healed *cure = BODY(healed, event);
    const struct drained *drain = BODY(drained, event);

    switch (event->kind) {
    case EVENT(fell):
        return voice_text(voice, "%s fell.", NAME(BODY(fell, event)->who));
    case EVENT(distracted):
        return voice_text(voice, "%s's concentration was lost.",
                          NAME(BODY(distracted, event)->who));
    case EVENT(healed):
        return voice_text(voice, "%s regains %d life, and has %d.", NAME(cure->who), cure->gain,
                          cure->life);
    case EVENT(drained):
        return voice_text(voice, "%s is held fast, and loses %d AP.", NAME(drain->who),
                          drain->points);
    default:
        return NULL;
    }
}

bool alkemy_tell_dice(struct teller *teller, const struct record *event)
{
    switch (event->kind) {
    case EVENT(contested):
        tell_contest(teller, BODY(contested, event));
        return true;
    case EVENT(showed):
        tell_cards(teller, BODY(showed, event));
        return true;
    case EVENT(parried):
        tell_parry(teller, &BODY(parried, event)->toss);
        return true;
    case EVENT(struck):
        tell_strike(teller, BODY(struck, event));
        return true;
    case EVENT(covered):
        tell_cover(teller, BODY(covered, event));
        return true;
    case EVENT(hurt):
        tell_wound(teller, BODY(hurt, event));
        return true;
    case EVENT(cast):
        tell_cast(teller, BODY(cast, event));
        return true;
    default:
        break;
    }

    const char *consequence = consequence_of(teller, event);
    if (event->kind == EVENT(fell))
        change_note(teller, "slain", true);
    if (consequence)
        go_on(teller, consequence);
    return consequence != NULL;
}
