#include "rules/necromunda/words/teller.h"

enum { MOST_DEEDS = 4, FULL_PARAGRAPH = 150 };

/* Those who did nothing that could be seen are told of together. */
static void tell_idlers(struct teller *teller)
{
    const struct voice *voice = teller->voice;

    if (teller->still)
        story_sentence(teller->story, "%s stayed put.",
                       company_words(voice, teller->still, " and "));
    if (teller->unseen)
        story_sentence(teller->story, "%s acted unseen.",
                       company_words(voice, teller->unseen, " and "));
    teller->still = teller->unseen = 0;
}

static void write_deeds(struct teller *teller)
{
    recite(&teller->deeds, teller->facing);
    if (teller->deeds.count > 0) {
        tell_idlers(teller);
        story_sentence(teller->story, "%s %s.", NAME(teller->subject),
                       litany_words(teller->voice, &teller->deeds,
                                    teller->deeds.count > 2 ? ", and " : " and "));
    }
    teller->subject = NOBODY;
    teller->deeds.count = 0;
    teller->facing = NULL;
}

void necro_end_sentence(struct teller *teller)
{
    write_deeds(teller);
    tell_idlers(teller);
}

void necro_deed(struct teller *teller, figure_id who, const char *deed)
{
    const char *aside = teller->asides[who];

    if (teller->subject != who || teller->deeds.count == MOST_DEEDS)
        write_deeds(teller);
    teller->subject = who;
    teller->facing = NULL;
    recite(&teller->deeds, aside ? WORDS_OF("%s (%s)", deed, aside) : deed);
    teller->asides[who] = NULL;
    if (teller->idler == who)
        teller->idler = NOBODY;
}

void necro_sentence(struct teller *teller, const char *sentence)
{
    necro_end_sentence(teller);
    story_sentence(teller->story, "%s", voice_capital(teller->voice, sentence));
}

void necro_new_paragraph(struct teller *teller)
{
    necro_end_sentence(teller);
    story_begin(teller->story, BLOCK_PARAGRAPH);
}

const struct record *necro_next_about(const struct teller *teller, int kind, figure_id who)
{
    for (const struct record *event = teller->next; event < teller->end; event++)
        if (event->kind == kind && BODY(noted, event)->who == who)
            return event;
    return NULL;
}

/* Whether the reader had lost sight of it at this point in the story. */
static bool was_lost(const struct teller *teller, figure_id who)
{
    const struct record *found = necro_next_about(teller, EVENT(sighted), who);
    const struct record *lost = necro_next_about(teller, EVENT(vanished), who);

    if (found || lost)
        return found && (!lost || found < lost);
    return is_lost(teller->voice->view, who);
}

void necro_end_activation(struct teller *teller)
{
    figure_id idler = teller->idler;
    const struct story *story = teller->story;

    if (idler && teller->asides[idler])
        necro_deed(teller, idler, "stayed put");
    else if (idler && !is_blip(teller->voice->view, idler))
        *(was_lost(teller, idler) ? &teller->unseen : &teller->still) |= ONLY_FIGURE(idler);
    teller->idler = NOBODY;
    write_deeds(teller);

    const struct block *last = story_block(story, story->blocks->len - 1);
    if (last->type == BLOCK_PARAGRAPH && last->text->len > FULL_PARAGRAPH)
        story_begin(teller->story, BLOCK_PARAGRAPH);
}

const char *necro_faces_words(struct teller *teller, const int *dice, int count)
{
    const char *faces = "";

    teller->showed_dice = true;
    for (int i = 0; i < count && dice[i]; i++)
        faces = WORDS_OF("%s%s%d", faces, i > 0 ? ", " : "", dice[i]);
    return faces;
}
