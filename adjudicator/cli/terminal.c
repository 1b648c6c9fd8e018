#include "cli/terminal.h"

#include "cli/games.h"
#include "formats/json.h"
#include "office/post/posting.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

GBytes *read_input(const char *path, size_t limit, GError **error)
{
    bool piped = !path || g_str_equal(path, "-");

    if (piped && isatty(STDIN_FILENO))
        complain("reading what you type; end it with Ctrl-D on an empty line");

    g_auto(descriptor) file = piped ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    GBytes *input = file < 0 ? NULL : disk_read(file, limit + 1);
    if (!input)
        CANNOT(error, "read", piped ? "standard input" : path);
    return input;
}

char *time_to_text(gint64 time)
{
    g_autoptr(GDateTime) universal = g_date_time_new_from_unix_utc(time);

    return universal ? g_date_time_format_iso8601(universal) : g_strdup("after the year 9999");
}

bool print_text(const char *text, GError **error)
{
    return (fputs(text, stdout) != EOF && fflush(stdout) == 0) ||
           CANNOT(error, "write to", "standard output");
}

bool print_json(struct value *value, GError **error)
{
    g_autofree char *json = value_to_json(value);
    g_autofree char *line = g_strconcat(json, "\n", NULL);

    value_free(value);
    return print_text(line, error);
}

void complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    /* Whole sentences, such as a player would be sent, stand by themselves. */
    fprintf(stderr, "%s%s\n",
            g_ascii_isupper(message[0]) ? "" : "pennypost: ", g_strchomp(message));
}

void announce(const char *text)
{
    g_autoptr(GError) error = NULL;
    if (!print_text(text, &error))
        complain("%s; the command was carried out all the same", error->message);
}

bool was_committed(enum dispatch dispatch, GError **error)
{
    if (dispatch == DISPATCH_DELAYED) {
        complain("%s; the turn stands, and the next command will post its letters",
                 (*error)->message);
        g_clear_error(error);
    }
    return dispatch != DISPATCH_REFUSED;
}

struct shift *begin_shift(const struct invocation *invocation, GError **error)
{
    return shift_open(invocation->office, invocation->now, games_find, error);
}

void end_shift(struct shift *shift)
{
    g_autoptr(GError) error = NULL;

    if (!post_letters(shift, &error))
        complain("%s; the letters are safe, and the next \"pennypost run\" will post them",
                 error->message);
    for (guint i = 0; i < shift->news->len; i++)
        complain("%s", (const char *)shift->news->pdata[i]);
}

bool commit_shift(struct shift *shift, GError **error)
{
    if (!store_commit(shift->store, error))
        return false;
    end_shift(shift);
    return true;
}

bool commit_and_say(struct shift *shift, const char *text, GError **error)
{
    if (!commit_shift(shift, error))
        return false;
    announce(text);
    return true;
}

struct stored_game *hold_game(struct shift *shift, const char *name, GError **error)
{
    store_begin(shift->store);

    gint64 id = game_named(shift, name, error);
    return id ? stored_game_load(shift, id, error) : NULL;
}

bool commit_game(struct shift *shift, const struct stored_game *stored, GError **error)
{
    stored_game_save(shift, stored);
    return commit_shift(shift, error);
}

bool is_in_play(const struct stored_game *stored, GError **error)
{
    return stored->health != PAUSED ||
           FAIL(error, "%s is paused; \"pennypost queue\" says why, and what to do", stored->name);
}
