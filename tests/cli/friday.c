#include "tests/cli/friday.h"

#include "office/store.h"

#include <jansson.h>
#include <string.h>

int friday_open(void **state)
{
    desk_open(state);
    done("rm office/outbox/new/* && " NEW_GAME " --name friday --deadline 3d --now " STARTED);
    return 0;
}

void save_letter(const char *address, const char *path)
{
    done("cp \"$(grep -l '^To: %s' office/outbox/new/* | tail -n 1)\" %s", address, path);
}

void write_answer(const char *letter, const char *text, const char *path)
{
    const char *sent = g_bytes_get_data(bytes_of(letter), NULL);
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *mail = g_strdup_printf(
        "From: %s\nTo: %s\nSubject: Re: my move\nMessage-ID: <%s@example.org>\n\n%s\n",
        line_after(sent, "\nTo: "), line_after(sent, "\nReply-To: "), id, text);

    assert_true(g_file_set_contents_full(path, mail, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

const char *answer_letter(const char *letter, const char *text)
{
    write_answer(letter, text, "answer.eml");

    struct outcome outcome = typed(PENNYPOST "receive < answer.eml");
    assert_int_equal(outcome.status, 0);
    return outcome.err;
}

const char *last_letter_text(const char *address)
{
    save_letter(address, "last.eml");
    return done("tr -d '\\n' < last.eml");
}

const char *listed(const char *game, const char *member)
{
    json_t *games = json_loads(done("pennypost list --json"), 0, NULL);
    const json_t *found = NULL;

    for (size_t i = 0; i < json_array_size(games); i++) {
        const json_t *entry = json_array_get(games, i);

        if (g_str_equal(json_string_value(json_object_get(entry, "name")), game))
            found = json_object_get(entry, member);
    }
    assert_non_null(found);

    g_autofree char *text = json_dumps(found, JSON_COMPACT | JSON_ENCODE_ANY);
    json_decref(games);
    return g_intern_string(text);
}

gint64 in_database(const char *sql)
{
    OWNED(store) store = store_open("office/" STORE_FILE, NULL);

    assert_non_null(store);

    OWNED(rows) rows = SELECT(store, sql);
    gint64 number = rows_next(rows) ? rows_number(rows, 0) : 0;
    assert_true(store_is_well(store, NULL));
    return number;
}

int occurrences(const char *text, const char *part)
{
    int count = 0;

    for (const char *at = text; (at = strstr(at, part)); at++)
        count++;
    return count;
}
