#include "office/organiser/circulars.h"

#include "office/organiser/people.h"
#include "office/post/letters.h"
#include "office/series/public_name.h"
#include "office/series/stationery.h"

void write_to_member(struct shift *shift, const struct series *series, const char *address,
                     const char *summary, const char *text)
{
    OWNED(report) letter = series_letter(series, "Nothing to do.", summary);
    OWNED(ticket) ticket = ticket_issue(shift, FOR_A_MEMBER, series->id, address);

    story_paragraph(letter->story, "%s", text);
    report_invite_reply(letter, (const char *[]){"help", "standings", NULL});
    write_on_ticket(shift, ticket, letter, 0);
}

/* Each returns how many were written to. */

static int tell_members(const struct matter *matter, const char *text)
{
    g_autoptr(GPtrArray) members = members_of(matter->shift, matter->series->id);
    int told = 0;

    for (guint i = 0; i < members->len; i++) {
        const struct member *member = members->pdata[i];

        if (member->address && !member->has_left) {
            write_to_member(matter->shift, matter->series, member->address, "an announcement",
                            text);
            told++;
        }
    }
    return told;
}

static int tell_players(struct shift *shift, struct stored_game *stored, const char *text)
{
    const struct view *view = &stored->game->play->view;
    int told = 0;

    FOR_EACH_SEAT (seat, view) {
        if (!(game_people(stored->game) & BIT(seat)))
            continue;

        OWNED(report) letter =
            report_new(g_strdup_printf("Announcement. %s: %s", view->rules->title, stored->name));
        report_set_masthead(letter, view, seat);
        report_preface(letter, "%s", text);
        report_invite_reply(letter, (const char *[]){"help", "status", NULL});
        write_to_seat(shift, stored, seat, letter, 0);
        told++;
    }
    return told;
}

bool make_announcement(struct matter *matter, GError **error)
{
    OWNED(stored_game) stored =
        matter->game ? open_for_official(matter, matter->game, error) : NULL;

    if (matter->game && !stored)
        return false;

    g_autofree char *billing = stored ? billing_of(matter->shift, stored) : NULL;
    g_autofree char *text =
        g_strdup_printf("From %s%s%s: %s", office_held(matter), stored ? ", about " : "",
                        stored ? billing : "", matter->instruction->text);
    int told = stored ? tell_players(matter->shift, stored, text) : tell_members(matter, text);

    if (matter->series) {
        g_autofree char *public = without_addresses(text);

        post_notice(matter->shift, matter->series->id, "%s", public);
    }
    g_string_printf(matter->done, "Announced to %d player%s: %s", told, plural(told),
                    matter->instruction->text);
    return true;
}
