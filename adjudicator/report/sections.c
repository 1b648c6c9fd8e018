#include "report/sections.h"

#include "report/map.h"

static void write_lines(const GPtrArray *lines, struct story *story)
{
    story_begin(story, BLOCK_PARAGRAPH);
    for (guint i = 0; i < lines->len; i++)
        story_line(story, "%s", (const char *)lines->pdata[i]);
}

/* A remark is kept to one line that we begin, so that it cannot pass for words of ours. */
static void write_remark(const struct view *view, const struct remark *remark, struct story *story)
{
    g_autofree char *words = g_strdelimit(g_strdup(remark->text), "\n", ' ');
    const char *how = remark->to ? " in private" : "";

    if (remark->seat == view->viewer && remark->to)
        story_line(story, "You said to seat %d: \"%s\"", remark->to, words);
    else if (remark->seat == view->viewer)
        story_line(story, "You said: \"%s\"", words);
    else
        story_line(story, "Seat %d said%s: \"%s\"", remark->seat, how, words);
}

void section_story(const struct outlook *outlook, struct story *story)
{
    const struct view *view = &outlook->play->view;
    const GArray *events = outlook->papers->events;
    const GArray *remarks = outlook->papers->remarks;

    if (events->len > 0) {
        story_begin(story, BLOCK_PARAGRAPH);
        view->rules->words->narrate(view, &g_array_index(events, struct record, 0), events->len,
                                    story);
    }

    if (remarks->len > 0)
        story_heading(story, "Table talk");
    for (guint i = 0; i < remarks->len; i++)
        write_remark(view, &g_array_index(remarks, struct remark, i), story);
}

void section_position(const struct outlook *outlook, struct story *story)
{
    const struct view *view = &outlook->play->view;
    const GArray *events = outlook->papers->events;
    struct scene scene = {0};
    view->rules->words->scene(view, (const struct record *)events->data, events->len, &scene);

    story_heading(story, "Map");
    map_draw(&scene, story);
    story_begin(story, BLOCK_PARAGRAPH);
    view->rules->words->describe(view, story);
}

void section_options(const struct outlook *outlook, struct story *story)
{
    const struct view *view = &outlook->play->view;
    OWNED(story) options = story_new();

    if (is_asked(view) && !view->over && view->rules->words->options)
        view->rules->words->options(view, options);
    if (options->blocks->len > 0)
        story_heading(story, "Orders you can copy");
    story_splice(story, story->blocks->len, options);
}

void section_echo(const struct outlook *outlook, struct story *story)
{
    const GPtrArray *echo = outlook->papers->echo;
    if (echo->len == 0)
        return;

    story_heading(story, "How I read your mail");
    write_lines(echo, story);
}

void section_plan(const struct outlook *outlook, struct story *story)
{
    g_autoptr(GPtrArray) plan = outlook_plan(outlook);
    if (plan->len == 0)
        return;

    story_heading(story, "Your plan (secret until the end)");
    GString *orders = story_begin(story, BLOCK_LISTING);
    for (guint i = 0; i < plan->len; i++)
        g_string_append_printf(orders, "%s\n", (const char *)plan->pdata[i]);
}

void section_standing_orders(const struct outlook *outlook, struct story *story)
{
    g_autoptr(GPtrArray) standing = outlook_standing(outlook);
    g_autoptr(GPtrArray) warnings = outlook_warnings(outlook);

    story_heading(story, "Your standing orders (secret until the end)");
    GString *orders = story_begin(story, BLOCK_LISTING);
    for (guint i = 0; i < standing->len; i++)
        g_string_append_printf(orders, "%u. %s\n", i + 1, (const char *)standing->pdata[i]);
    if (standing->len == 0)
        story_paragraph(story, "You have none of your own.");

    write_lines(warnings, story);
    write_lines(outlook->papers->firings, story);
}

void section_default_orders(const struct outlook *outlook, struct story *story)
{
    story_paragraph(story, "Where no rule of yours answers, I follow these:");
    g_string_append(story_begin(story, BLOCK_LISTING), outlook->play->view.rules->default_orders);
}
