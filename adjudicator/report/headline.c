#include "report/headline.h"

static int count_seats(const struct view *view, bits seats)
{
    int count = 0;
    FOR_EACH_SEAT (seat, view)
        count += (seats & BIT(seat)) != 0;
    return count;
}

/* "seat 2", "you and seat 3" */
static void append_seats(const struct view *view, bits seats, GString *out)
{
    int count = count_seats(view, seats);
    int index = 0;
    FOR_EACH_SEAT (seat, view) {
        if (!(seats & BIT(seat)))
            continue;
        g_string_append(out, list_joint(index++, count, " and "));
        if (seat == view->viewer)
            g_string_append(out, "you");
        else
            g_string_append_printf(out, "seat %d", seat);
    }
}

static void append_winners(const struct view *view, GString *out)
{
    int count = count_seats(view, view->winners);
    append_seats(view, view->winners, out);
    g_string_append(out, count == 0 ? "nobody won" : count == 1 ? " won" : " shared the win");
}

static void append_result(const struct outlook *outlook, GString *out)
{
    const struct view *view = &outlook->play->view;
    static const char *const leavings[] = {
        [RESIGNED] = "resigned",
        [FORFEITED] = "missed three deadlines running",
        [DECLINED] = "declined to play",
        [NEVER_CAME] = "never wrote",
    };

    if (outlook->departure.seat) {
        append_seats(view, BIT(outlook->departure.seat), out);
        g_string_append_printf(out, " %s, and ", leavings[outlook->departure.leaving]);
    }
    append_winners(view, out);
}

static void append_waiting(const struct view *view, GString *out)
{
    g_string_append(out, "waiting for ");
    append_seats(view, view->waiting, out);
}

char *headline_subject(const struct outlook *outlook)
{
    const struct view *view = &outlook->play->view;
    const char *title = view->rules->title;
    GString *subject = g_string_new(NULL);

    if (view->over) {
        g_string_printf(subject, "Game over. %s: ", title);
        append_result(outlook, subject);
    } else if (is_asked(view)) {
        g_string_printf(subject, "Your move. %s: ", title);
        view->rules->words->occasion(view, subject);
    } else {
        g_string_printf(subject, "%s%s: ", view->viewer == THE_PUBLIC ? "" : "Nothing to do. ",
                        title);
        append_waiting(view, subject);
    }
    return g_string_free(subject, FALSE);
}

char *headline_title(const struct outlook *outlook)
{
    const struct view *view = &outlook->play->view;
    GString *title = g_string_new(NULL);

    if (view->over)
        append_winners(view, title);
    else if (is_asked(view) && view->rules->words->demand)
        view->rules->words->demand(view, title);
    else if (view->viewer == THE_PUBLIC)
        append_waiting(view, title);

    if (title->len == 0)
        g_string_append(title, is_asked(view) ? "Your move" : "Nothing to do");
    title->str[0] = g_ascii_toupper(title->str[0]);
    return g_string_free(title, FALSE);
}

static void write_gist(const struct outlook *outlook, struct story *story)
{
    const struct view *view = &outlook->play->view;
    const GArray *events = outlook->papers->events;

    if (view->rules->words->gist)
        view->rules->words->gist(view, (const struct record *)events->data, events->len,
                                 story_begin(story, BLOCK_PARAGRAPH));
}

void headline_write(const struct outlook *outlook, struct story *story)
{
    const struct view *view = &outlook->play->view;
    g_autoptr(GString) clause = g_string_new(NULL);

    if (view->over) {
        append_result(outlook, clause);
        story_paragraph(story, "The game is over: %s.", clause->str);
        write_gist(outlook, story);
    } else if (is_asked(view)) {
        if (outlook->papers->halt)
            story_paragraph(story, "%s", outlook->papers->halt);
        write_gist(outlook, story);

        /* The game's words must not run on from ours. */
        story_begin(story, BLOCK_PARAGRAPH);
        view->rules->words->request(view, story);
    } else {
        append_waiting(view, clause);
        if (view->viewer == THE_PUBLIC)
            story_paragraph(story, "The game is %s.", clause->str);
        else
            story_paragraph(story, "Nothing to do: I am %s. You may send orders ahead of time.",
                            clause->str);
        write_gist(outlook, story);
    }
}
