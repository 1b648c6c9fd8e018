#include "umpire/entry.h"

#include "engine/save.h"
#include "formats/msgpack.h"
#include "umpire/journal.h"

#include <limits.h>
#include <string.h>

const char *cause_line(enum cause cause)
{
    static const char *const lines[] = {
        [BY_RESIGNING] = "resign",   [BY_FORFEIT] = "forfeit",   [BY_DECLINING] = "decline",
        [BY_NEVER_COMING] = "lapse", [BY_DEADLINE] = "deadline", [BY_RESTORE] = "restore",
        [BY_DECREE] = "decree",
    };

    return lines[cause];
}

static struct value *copy_or_null(const struct value *value)
{
    return value ? value_copy(value) : value_null();
}

struct digest digest_of_value(const struct value *value)
{
    g_autoptr(GBytes) bytes = value_to_msgpack(value ? value : &(struct value){VALUE_NULL});

    return digest_of(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

/* `keys` ends with NULL. */
static struct value *members_of(const struct value *map, const char *const *keys)
{
    struct value *members = value_map();

    for (; *keys; keys++)
        value_put(members, *keys, copy_or_null(value_get(map, *keys)));
    return members;
}

static struct marks marks_of_play(const struct value *play, const struct value *left)
{
    OWNED(value) progress =
        members_of(play, (const char *[]){"round", "over", "winners", "frames", "questions",
                                          "rolls", "restores", "asks", NULL});

    value_put(progress, "left", copy_or_null(left));
    return (struct marks){digest_of_value(value_get(play, "state")), digest_of_value(progress)};
}

/* Why a plan has halted is in words that any version may change. */
static struct digest mark_of_papers(const struct value *papers)
{
    OWNED(value) orders = members_of(papers, (const char *[]){"standing", "plan", "acting", NULL});
    const struct value *halt = value_get(papers, "halt");

    if (value_get(papers, "underway"))
        value_put(orders, "underway", value_bool(true));
    value_put(orders, "halted", value_bool(halt && halt->type == VALUE_TEXT));
    return digest_of_value(orders);
}

static struct marks marks_of_game(const struct game *game)
{
    OWNED(value) play = play_write(game->play);
    OWNED(value) left = shape_write(&departures_shape, &game->left, THE_PUBLIC);
    OWNED(papers) blank = papers_new();
    struct marks marks = marks_of_play(play, left);

    FOR_EACH_SEAT (seat, &game->play->view) {
        OWNED(play) seen = play_as_seen(game->play, seat);
        struct papers orders = *game->seats[seat].papers;

        /* No news is marked, and there may be much of it to write. */
        orders.events = blank->events;
        orders.remarks = blank->remarks;
        orders.echo = orders.firings = blank->echo;

        OWNED(value) written = papers_write(&orders, &seen->view);
        marks.papers[seat] = mark_of_papers(written);
    }
    return marks;
}

struct marks marks_of_checkpoint(const struct value *checkpoint)
{
    const struct value *papers = value_get(checkpoint, "papers");
    struct marks marks =
        marks_of_play(value_get(checkpoint, "play"), value_get(checkpoint, "left"));

    for (size_t i = 0; i < MIN(value_count(papers), MAX_SEATS); i++)
        marks.papers[i + 1] = mark_of_papers(value_at(papers, i));
    return marks;
}

static struct charter charter_of(const struct game *game)
{
    const struct view *view = &game->play->view;
    struct charter charter = {
        .scenario = view->scenario,
        .seat_count = view->seat_count,
        .practice = game->practice,
        .instalment = game->instalment,
        .pack = digest_of_value(game->pack),
        .default_orders = digest_of(game->defaults_text, strlen(game->defaults_text)),
    };

    FOR_EACH_SEAT (seat, view)
        charter.built_in |= game->seats[seat].address ? 0 : BIT(seat);
    return charter;
}

static struct value *charter_write(struct charter charter)
{
    struct value *value = value_map();

    value_put(value, "scenario", value_int(charter.scenario));
    value_put(value, "seats", value_int(charter.seat_count));
    value_put(value, "built_in", seats_write(charter.built_in));
    value_put(value, "practice", value_bool(charter.practice));
    value_put(value, "pack", digest_value(charter.pack));
    value_put(value, "defaults", digest_value(charter.default_orders));
    if (is_in_series(&charter.instalment))
        value_put(value, "instalment", instalment_write(&charter.instalment));
    return value;
}

static void write_picks(struct value *entry, const GArray *picks)
{
    struct value *commands = value_put(entry, "chosen", value_list());
    struct value *questions = value_put(entry, "chosen_for", value_list());

    for (guint i = 0; i < picks->len; i++) {
        const struct pick *pick = &g_array_index(picks, struct pick, i);
        struct value *question = value_append(questions, value_map());

        value_append(commands, value_text(pick->command));
        value_put(question, "seat", value_int(pick->seat));
        value_put(question, "ask", value_int(pick->ask));
    }
}

static void write_marks(struct value *entry, const struct game *game)
{
    struct marks marks = marks_of_game(game);

    value_put(entry, "state", digest_value(marks.state));
    value_put(entry, "progress", digest_value(marks.progress));

    struct value *papers = value_put(entry, "papers", value_list());
    FOR_EACH_SEAT (seat, &game->play->view)
        value_append(papers, digest_value(marks.papers[seat]));
}

struct value *entry_write(struct game *game, seat_id seat, const GPtrArray *orders,
                          const GArray *picks)
{
    const struct minute *minute = minute_of_turn(game->minutes, journal_length(game->journal));
    struct value *entry = value_map();

    value_put(entry, "turn", value_int(journal_length(game->journal)));
    value_put(entry, "revision", value_int(game->play->view.rules->revision));
    value_put(entry, "seat", value_int(seat));
    value_put(entry, "orders", value_texts(orders));
    write_picks(entry, picks);
    write_marks(entry, game);
    if (game->needs_charter)
        value_put(entry, "charter", charter_write(charter_of(game)));
    if (game->checkpoint)
        value_put(entry, "checkpoint", g_steal_pointer(&game->checkpoint));
    if (minute)
        value_put(entry, "decree", minute_write(minute));
    if (game->position_resumed)
        value_put(entry, "position", g_steal_pointer(&game->position_resumed));
    game->needs_charter = false;
    return entry;
}

static bool need_digest(const struct value *map, const char *key, struct digest *digest,
                        GError **error)
{
    return value_need_bytes(map, key, digest->bytes, sizeof digest->bytes, error);
}

static bool read_charter(const struct value *value, struct charter *charter, GError **error)
{
    return value_need_int(value, "seats", 1, MAX_SEATS, &charter->seat_count, error) &&
           seats_read(value, "built_in", charter->seat_count, &charter->built_in, error) &&
           value_need_int(value, "scenario", 0, MAX_NUMBER, &charter->scenario, error) &&
           value_need_bool(value, "practice", &charter->practice, error) &&
           need_digest(value, "pack", &charter->pack, error) &&
           need_digest(value, "defaults", &charter->default_orders, error) &&
           instalment_read(value_get(value, "instalment"), &charter->instalment, error);
}

static bool read_picks(const struct value *value, struct entry *entry, GError **error)
{
    g_autoptr(GPtrArray) commands = g_ptr_array_new_with_free_func(g_free);
    const struct value *questions =
        entry->is_sparse ? NULL : value_need(value, "chosen_for", VALUE_LIST, error);

    if ((!entry->is_sparse && !questions) || !value_need_texts(value, "chosen", commands, error))
        return false;
    for (guint i = 0; i < commands->len; i++) {
        struct pick pick = {0};

        if (questions &&
            !(value_need_int(value_at(questions, i), "seat", 1, MAX_SEATS, &pick.seat, error) &&
              value_need_int(value_at(questions, i), "ask", 0, INT_MAX, &pick.ask, error)))
            return false;
        pick.command = g_strdup(commands->pdata[i]);
        g_array_append_val(entry->picks, pick);
    }
    return true;
}

static bool read_marks(const struct value *value, struct entry *entry, GError **error)
{
    if (!need_digest(value, "state", &entry->marks.state, error))
        return false;
    if (entry->is_sparse)
        return true;

    const struct value *papers = value_need(value, "papers", VALUE_LIST, error);
    for (size_t i = 0; i < value_count(papers); i++) {
        const struct value *mark = value_at(papers, i);

        if (i == MAX_SEATS || mark->type != VALUE_BYTES || mark->size != sizeof(struct digest))
            return FAIL(error, "\"papers\" should hold a hash for each seat");
        memcpy(&entry->marks.papers[i + 1], mark->text, mark->size);
    }
    return papers && need_digest(value, "progress", &entry->marks.progress, error);
}

static enum cause cause_of(const struct entry *entry)
{
    if (entry->turn == 0)
        return BY_START;
    for (enum cause cause = BY_RESIGNING; cause <= BY_DECREE; cause++) {
        if (g_ptr_array_find_with_equal_func(entry->orders, cause_line(cause), g_str_equal, NULL))
            return cause;
    }
    return BY_ORDERS;
}

static bool read_decree(const struct value *value, struct entry *entry, GError **error)
{
    entry->minute = g_new(struct minute, 1);
    if (!minute_read(value_get(value, "decree"), entry->minute, error))
        return false;
    if (entry->minute->turn != entry->turn)
        return FAIL(error, "its decree is that of another turn");
    if (entry->minute->sort != TAKE_BACK)
        return true;

    const struct value *position = value_need(value, "position", VALUE_MAP, error);
    entry->position = position ? value_copy(position) : NULL;
    return position != NULL;
}

struct entry *entry_read(GBytes *bytes, GError **error)
{
    OWNED(value) value =
        value_from_msgpack(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
    const struct value *charter = value_get(value, "charter");
    const struct value *checkpoint = value_get(value, "checkpoint");
    OWNED(entry) entry = g_new(struct entry, 1);

    *entry = (struct entry){
        .orders = g_ptr_array_new_with_free_func(g_free),
        .picks = picks_new(),
        .is_sparse = !value_get(value, "progress"),
        .has_charter = charter != NULL,
        .checkpoint = checkpoint ? value_copy(checkpoint) : NULL,
    };
    if (!value || !value_need_int(value, "turn", 0, INT_MAX, &entry->turn, error) ||
        !value_need_int(value, "revision", 1, INT_MAX, &entry->revision, error) ||
        !value_need_int(value, "seat", NOBODY, MAX_SEATS, &entry->seat, error) ||
        !value_need_texts(value, "orders", entry->orders, error) ||
        !read_picks(value, entry, error) || !read_marks(value, entry, error) ||
        (charter && !read_charter(charter, &entry->charter, error)))
        return NULL;
    entry->cause = cause_of(entry);
    if (entry->cause == BY_DECREE && !read_decree(value, entry, error))
        return NULL;
    return g_steal_pointer(&entry);
}

void entry_free(struct entry *entry)
{
    if (!entry)
        return;
    g_ptr_array_unref(entry->orders);
    g_array_unref(entry->picks);
    value_free(entry->checkpoint);
    g_free(entry->minute);
    value_free(entry->position);
    g_free(entry);
}
