#include "office/post/envelope.h"

#include "engine/save.h"
#include "keys/hex.h"
#include "report/map/picture.h"
#include "report/page/page.h"
#include "report/page/words.h"
#include "report/text.h"
#include "umpire/entry.h"

#include <string.h>

/* Gmail clips a page much larger than this. A page is never cut below the least to fit a letter. */
enum { MAX_PAGE_SIZE = 88000, LEAST_PAGE_ROOM = 40000, MAX_LETTER_SIZE = 290000 };

static GBytes *hash_in_place_of(GBytes *file)
{
    struct digest digest = digest_of(g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    g_autofree char *hash = hex_of(digest.bytes, sizeof digest.bytes);
    char *note = g_strdup_printf(
        "The game file is too large to attach. Its BLAKE2b-256 hash is\n%s\n", hash);

    return g_bytes_new_take(note, strlen(note));
}

/*
 * An audit wants all of a player's files, so each position has a name of its own. The file's own
 * hash would not do: it would tell when a rival had sent secret orders.
 */
static char *file_name_of(const struct game *game)
{
    OWNED(play) public = play_as_seen(game->play, THE_PUBLIC);
    OWNED(value) position = play_write(public);
    struct digest hash = digest_of_value(position);

    return g_strdup_printf("%s-round-%d-%02x%02x%02x%02x.game", game->header.rules,
                           public->view.round, hash.bytes[0], hash.bytes[1], hash.bytes[2],
                           hash.bytes[3]);
}

/* Clients that show a thread as one page mix up pictures of the same name. */
static char *content_id_of(GBytes *picture)
{
    return g_strdup_printf("map.%08x@pennypost.invalid", picture_checksum(picture));
}

/* Base64 makes 77 bytes of 57, and is laid over all of an encrypted letter. A page grows by 1/6. */
static gssize room_for_page(const struct letter *letter)
{
    gssize room = letter->certificate ? MAX_LETTER_SIZE * 57 / 77 : MAX_LETTER_SIZE;
    GBytes *files[] = {letter->picture.content, letter->attachment.content};

    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        room -= files[i] ? (gssize)g_bytes_get_size(files[i]) * 77 / 57 : 0;
    for (guint i = 0; i < letter->body->len; i++)
        room -= (gssize)strlen(g_array_index(letter->body, struct passage, i).text);
    return room * 6 / 7;
}

static char *page_of(const struct report *report, const struct letter *letter)
{
    size_t limit = (size_t)CLAMP(room_for_page(letter), LEAST_PAGE_ROOM, MAX_PAGE_SIZE);
    g_autofree char *mailto = letter_reply_link(letter);
    g_autofree char *map_uri =
        letter->picture.content ? g_strconcat("cid:", letter->picture.name, NULL) : NULL;
    const char *colophon =
        letter->token ? "pennypost · reply \"text only\" for plainer letters" : NULL;

    return report_to_html(report, (struct stationery){mailto, map_uri, colophon}, limit);
}

/* Takes the picture out of the letter if that, and nothing less, would bring it within its size. */
static char *page_to_fit(const struct report *report, struct letter *letter)
{
    g_autofree char *page = page_of(report, letter);
    struct letter lighter = *letter;

    lighter.picture.content = NULL;
    if ((gssize)strlen(page) <= room_for_page(letter) || room_for_page(&lighter) < LEAST_PAGE_ROOM)
        return g_steal_pointer(&page);
    *letter = lighter;
    return page_of(report, letter);
}

/* Some clients put a picture's description in its place. */
static char *words_of_page(const struct report *report, const char *html)
{
    g_autofree char *words = page_to_words(html);
    g_autofree char *alt = report->scene ? scene_alt_text(report->scene) : NULL;

    return g_strconcat(words, "\n", alt, NULL);
}

static GBytes *with_page(const struct report *report, struct letter letter,
                         struct quotable *quotable, GError **error)
{
    g_autoptr(GBytes) map = report->scene ? scene_to_png(report->scene, error) : NULL;
    if (report->scene && !map) {
        g_prefix_error(error, "no map can be drawn (text_only in office.conf does without): ");
        return NULL;
    }

    g_autofree char *content_id = map ? content_id_of(map) : NULL;
    letter.picture = (struct attachment){content_id, map};

    g_autofree char *html = page_to_fit(report, &letter);
    letter.html = html;
    if (quotable)
        quotable->page = words_of_page(report, html);
    return letter_to_mime(&letter, error);
}

GBytes *report_to_mime(const struct report *report, struct envelope envelope,
                       struct quotable *quotable, GError **error)
{
    struct letter letter = envelope.letter;
    g_autoptr(GArray) body = story_to_passages(report->story);
    g_autoptr(GBytes) content = NULL;
    g_autofree char *name = NULL;

    if (quotable) {
        g_autofree char *text = passages_to_text(body);

        *quotable = (struct quotable){g_strconcat(report->subject, "\n\n", text, NULL)};
    }
    if (envelope.file) {
        bool fits = g_bytes_get_size(envelope.file) <= MAX_ATTACHED_SIZE;

        name = fits ? file_name_of(envelope.game)
                    : g_strconcat(envelope.game->header.rules, "-hash.txt", NULL);
        content = fits ? g_bytes_ref(envelope.file) : hash_in_place_of(envelope.file);
    }
    letter.subject = report->subject;
    letter.body = body;
    letter.attachment = content ? (struct attachment){name, content}
                                : (struct attachment){report->enclosure_name, report->enclosure};
    return envelope.text_only ? letter_to_mime(&letter, error)
                              : with_page(report, letter, quotable, error);
}
