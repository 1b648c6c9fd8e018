#include "office/life/offer_letters.h"

#include "office/games/turns.h"
#include "office/life/last_move.h"
#include "report/sections.h"

static void write_take_back(struct shift *shift, const struct stored_game *stored,
                            const struct offer *offer, const struct player *reader,
                            struct story *story)
{
    g_autofree char *when = when_played(shift, stored->id, offer->undoes, reader);

    story_paragraph(story,
                    "Seat %d asks to take back their last move, made %s. All that has happened "
                    "since would be undone too, as told below, and dice and cards would fall "
                    "afresh.",
                    offer->seat, when);
    if (offer->reason)
        story_paragraph(story, "Their reason: \"%s\"", offer->reason);
}

static void write_terms(struct shift *shift, const struct stored_game *stored,
                        const struct offer *offer, const struct player *reader, struct story *story)
{
    static const char *const terms[OFFER_SORTS] = {
        [A_DRAW] = "The game would end as it stands, with no winner.",
        [A_PAUSE] = "No clock would run until one of you replies \"resume\".",
        [A_REMATCH] = "It would be a new game on the same terms, with everybody in another seat.",
    };

    if (offer->sort == A_TAKE_BACK)
        write_take_back(shift, stored, offer, reader, story);
    else
        story_paragraph(story, "Seat %d offers %s. %s", offer->seat, offer_noun(offer->sort),
                        terms[offer->sort]);
    if (offer->sort == A_PAUSE && stored->series && !stored->game->instalment.in_campaign)
        story_sentence(story, "The league's round would still close on its date.");
}

static void write_answers(const struct offer *offer, const struct view *view,
                          const struct player *reader, struct story *story)
{
    const char *word = offer_word(offer->sort);
    g_autofree char *end = time_for(reader, offer->time + OFFER_LIFE, false);

    story_paragraph(story, "Reply with one of these lines:");
    g_string_printf(story_begin(story, BLOCK_CHOICES), "accept %s\nrefuse %s", word, word);
    story_note(story, "The offer lapses on %s%s.", end,
               rests_on_position(offer->sort) ? ", or when play moves on" : "");
    if (view->seat_count > 2)
        story_sentence(story, "Everybody must agree.");
    if (is_asked(view) && !view->over)
        story_sentence(story, "It is your move, and you may simply play.");
}

static struct report *offer_letter(struct shift *shift, const struct stored_game *stored,
                                   const struct offer *offer, seat_id seat)
{
    OWNED(player) reader = player_load(shift, stored->game->seats[seat].address);
    OWNED(outlook) outlook = outlook_of(stored->game, seat);
    struct report *letter = report_head(outlook);
    struct story *story = letter->story;

    g_free(letter->subject);
    letter->subject =
        g_strdup_printf("Offer. %s: accept or refuse %s", letter->game, offer_noun(offer->sort));
    g_free(letter->title);
    letter->title = g_strdup_printf("Seat %d %s %s", offer->seat,
                                    offer->sort == A_TAKE_BACK ? "asks for" : "offers",
                                    offer_noun(offer->sort));
    write_terms(shift, stored, offer, reader, story);
    write_answers(offer, &outlook->play->view, reader, story);
    if (offer->sort == A_TAKE_BACK)
        tell_since(shift, stored, offer->undoes, story);
    else
        section_story(outlook, story);
    section_map(letter->scene, story);
    section_position(outlook, story);
    report_invite_reply(letter, (const char *[]){"help", "status", NULL});
    return letter;
}

void write_of_offer(struct shift *shift, struct stored_game *stored, const struct offer *offer,
                    bits seats)
{
    FOR_EACH_SEAT (seat, &stored->game->play->view) {
        if (seats & BIT(seat)) {
            OWNED(report) letter = offer_letter(shift, stored, offer, seat);

            write_to_seat(shift, stored, seat, letter, 0);
        }
    }
}

void write_of_refusal(struct shift *shift, struct stored_game *stored, const struct offer *offer,
                      seat_id refuser)
{
    FOR_EACH_SEAT (seat, &stored->game->play->view) {
        if (seat == refuser || !(offer->agreed & BIT(seat)))
            continue;

        OWNED(report) report = stored_report(stored, seat, NULL);
        flag_subject(report, "Offer refused.");
        report_preface(report, "Seat %d has %s the offer of %s.", refuser,
                       refuser == offer->seat ? "withdrawn" : "refused", offer_noun(offer->sort));
        write_to_seat(shift, stored, seat, report, A_REPORT);
    }
}

static void write_of_lapse(struct shift *shift, struct stored_game *stored,
                           const struct offer *offer)
{
    const struct view *view = &stored->game->play->view;
    const char *noun = offer_noun(offer->sort);

    FOR_EACH_SEAT (seat, view) {
        if (!(offer->agreed & BIT(seat)))
            continue;

        OWNED(report) letter =
            report_new(g_strdup_printf("Offer lapsed. %s: %s", view->rules->title, noun));
        report_set_masthead(letter, view, seat);
        report_preface(letter, "The offer of %s has lapsed, since it was not agreed within a week.",
                       noun);
        report_invite_reply(letter, (const char *[]){"help", "status", NULL});
        write_to_seat(shift, stored, seat, letter, UNTIMED);
    }
}

void write_of_lapses(struct shift *shift, gint64 since)
{
    g_autoptr(GArray) games = games_with_offers_expiring(shift, since);

    for (guint i = 0; i < games->len; i++) {
        OWNED(stored_game) stored = stored_game_load(shift, g_array_index(games, gint64, i), NULL);

        for (enum offer_sort sort = A_DRAW; stored && sort < OFFER_SORTS; sort++) {
            OWNED(offer) offer = offer_latest(shift, stored, sort);

            if (offer && offer->state == OFFER_EXPIRED && offer->time + OFFER_LIFE >= since)
                write_of_lapse(shift, stored, offer);
        }
    }
}
