/*
 * A story being told. The teller reads events in order, and whatever tells of one may take those
 * that follow it, to make one sentence of them. The view is of the end of the story, so nothing is
 * told from it that could have changed on the way.
 */
#pragma once

#include "rules/smog/events.h"
#include "rules/smog/words/voice.h"

/* What parts the next sentence from the last. */
enum gap { GAP_SPACE, GAP_LINE, GAP_PARAGRAPH };

struct teller {
    const struct voice *voice;
    struct story *story;
    const struct record *events;
    size_t count;
    size_t next; /* the first event not yet taken */

    enum gap gap;
    figure_id subject;                /* of the last sentence, if a pronoun could stand for it */
    const char *spent[MAX_SEATS + 1]; /* each seat's cards that have yet to be named, or NULL */
};

/* The body of the next event if it is of this kind, else NULL. TAKE moves past it. */
#define PEEK(teller, tag) ((const struct tag *)smog_peek_event(teller, EVENT(tag)))
#define TAKE(teller, tag) ((const struct tag *)smog_take_event(teller, EVENT(tag)))
const void *smog_peek_event(const struct teller *teller, int kind);
const void *smog_take_event(struct teller *teller, int kind);

/* Takes the next event if it is a discard for this cause, and returns how many cards it was of. */
int smog_take_payment(struct teller *teller, enum card_cause cause);

/* A sentence. Its first letter is made a capital. */
void smog_say(struct teller *teller, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The same, after the figure's name or a pronoun. */
void smog_say_of(struct teller *teller, figure_id who, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* The same on a line of its own; and a sentence added to the last, even on such a line. */
void smog_say_line(struct teller *teller, const char *format, ...) G_GNUC_PRINTF(2, 3);
void smog_say_also(struct teller *teller, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Whole cards would clutter the prose, so they are noted, and named when the passage ends. */
void smog_note_card(struct teller *teller, seat_id seat, card_id card);
void smog_note_played(struct teller *teller, figure_id by, card_id card);
void smog_end_passage(struct teller *teller);

/* One of several wordings, by a number that every reader knows. */
#define ONE_OF(number, ...)  \
    (((const char *const[]){ \
        __VA_ARGS__})[(size_t)(number) % G_N_ELEMENTS(((const char *const[]){__VA_ARGS__}))])

/* Each event has a function that tells of it. These are in walks.c. */
void smog_tell_deployed(struct teller *teller, const struct deployed *deployed);
void smog_tell_stepped(struct teller *teller, const struct stepped *first, int cards_paid);
void smog_tell_turned(struct teller *teller, const struct turned *turned);
void smog_tell_engaged(struct teller *teller, const struct engaged *engaged);

/* blows.c, with the row for a numbered move of a close combat */
void smog_say_move(struct teller *teller, int number, figure_id by, const char *words);
void smog_tell_struck(struct teller *teller, const struct struck *struck);
void smog_tell_parried(struct teller *teller, const struct parried *parried);
void smog_tell_enraged(struct teller *teller, const struct enraged *enraged);
void smog_tell_stopped(struct teller *teller, const struct stopped *stopped);
void smog_tell_wounded(struct teller *teller, const struct wounded *wounded);
void smog_tell_fell(struct teller *teller, const struct fell *fell);

/* shots.c */
void smog_tell_fired(struct teller *teller, const struct fired *fired);
void smog_tell_dodged(struct teller *teller, const struct dodged *dodged);

/* spells.c */
void smog_tell_cast(struct teller *teller, const struct cast *cast);
void smog_tell_countered(struct teller *teller, const struct countered *countered);
void smog_tell_marked(struct teller *teller, const struct marked *marked);
void smog_tell_unmarked(struct teller *teller, const struct unmarked *unmarked);
void smog_tell_healed(struct teller *teller, const struct healed *healed);

/* cards.c */
void smog_tell_drew(struct teller *teller, const struct drew *drew);
void smog_tell_reshuffled(struct teller *teller, const struct reshuffled *reshuffled);
void smog_tell_discarded(struct teller *teller, const struct discarded *discarded);
void smog_tell_perfected(struct teller *teller, const struct perfected *perfected);
void smog_tell_fizzled(struct teller *teller, const struct fizzled *fizzled);

/* fortunes.c */
void smog_tell_mustered(struct teller *teller, const struct mustered *mustered);
void smog_tell_yielded(struct teller *teller, const struct yielded *yielded);
void smog_tell_offered(struct teller *teller, const struct offered *offered);
void smog_tell_defected(struct teller *teller, const struct defected *defected);
void smog_tell_lamed(struct teller *teller, const struct lamed *lamed);
void smog_tell_captured(struct teller *teller, const struct fell *fell);
void smog_tell_won(struct teller *teller, const struct won *won);

/* Why the game ended as it did, as a clause: "round 8 was the last, and ...". */
const char *smog_ending(const struct voice *voice, const struct won *won);
