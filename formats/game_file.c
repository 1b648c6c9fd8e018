#include "formats/game_file.h"

#include "formats/msgpack.h"
#include "formats/signed_file.h"
#include "idioms/failure.h"
#include "keys/box.h"
#include "keys/fingerprint.h"

#include <string.h>

/* What callers are shown comes first, so that a pointer to either is a pointer to both. */
struct opened_file {
    struct game_file file;
    struct value *entries;      /* those between the signer and the signature */
    struct digest before_boxes; /* which binds each box to this file */
};

int held_from(const struct header *header, int seat)
{
    bool is_listed = header->held_from && seat >= 1 && seat <= (int)header->held_from->len;

    return is_listed ? g_array_index(header->held_from, int, seat - 1) : 0;
}

void set_held_from(struct header *header, int seat, int turn)
{
    if (!header->held_from)
        header->held_from = g_array_new(false, true, sizeof(int));
    g_array_set_size(header->held_from, MAX(header->held_from->len, (unsigned)seat));
    g_array_index(header->held_from, int, seat - 1) = turn;
}

struct box_key key_to_box(const struct header *header, const struct keyring *keyring, int box)
{
    int turn = held_from(header, box);

    return turn ? keyring_substitutes_key(keyring, &header->game, box, turn)
                : keyring_box_key(keyring, &header->game, box);
}

static struct value *write_header(const struct header *header)
{
    struct value *map = value_map();

    value_put(map, "rules", value_text(header->rules));
    value_put(map, "revision", value_int(header->revision));
    value_put(map, "game", value_bytes(&header->game, sizeof header->game));
    value_put(map, "turn", value_int(header->earlier->len));

    struct value *earlier = value_put(map, "earlier", value_list());
    for (unsigned turn = 0; turn < header->earlier->len; turn++)
        value_append(earlier, value_bytes(&g_array_index(header->earlier, struct digest, turn),
                                          sizeof(struct digest)));
    if (header->held_from) {
        struct value *turns = value_put(map, "held_from", value_list());

        for (int seat = 1; seat <= (int)header->held_from->len; seat++)
            value_append(turns, value_int(held_from(header, seat)));
    }
    return map;
}

static void append_value(GByteArray *file, const struct value *value)
{
    g_autoptr(GBytes) bytes = value_to_msgpack(value);

    g_byte_array_append(file, g_bytes_get_data(bytes, NULL), (unsigned)g_bytes_get_size(bytes));
}

static void append_entry(GByteArray *file, const char *key, const struct value *value)
{
    OWNED(value) name = value_text(key);

    append_value(file, name);
    append_value(file, value);
}

static struct value *seal_box(const struct value *contents, const struct box_label *label,
                              const struct header *header, const struct keyring *keyring)
{
    const struct box_key key = key_to_box(header, keyring, label->number);
    g_autoptr(GBytes) packed = value_to_msgpack(contents);
    g_autoptr(GBytes) box = box_seal(packed, label, &key);

    return value_bytes(g_bytes_get_data(box, NULL), g_bytes_get_size(box));
}

static void append_boxes(GByteArray *file, const struct value *boxes, const struct header *header,
                         const struct keyring *keyring)
{
    struct box_label label = {digest_of(file->data, file->len), UMPIRES_BOX};
    OWNED(value) umpire = seal_box(value_at(boxes, UMPIRES_BOX), &label, header, keyring);
    OWNED(value) seats = value_list();

    for (label.number = 1; label.number < (int)value_count(boxes); label.number++)
        value_append(seats,
                     seal_box(value_at(boxes, (size_t)label.number), &label, header, keyring));
    append_entry(file, "seats", seats);
    append_entry(file, "umpire", umpire);
}

static bool would_be_read(const struct value *public, const struct value *boxes, GError **error)
{
    bool sound = value_is_sound(public, error);

    for (size_t box = 0; sound && box < value_count(boxes); box++)
        sound = value_is_sound(value_at(boxes, box), error);
    if (!sound)
        g_prefix_error(error, "the game cannot be saved: ");
    return sound;
}

GBytes *game_file_seal(const struct header *header, const struct value *public,
                       const struct value *boxes, const struct keyring *keyring, GError **error)
{
    if (!would_be_read(public, boxes, error))
        return NULL;

    g_autoptr(GByteArray) file = signed_file_begin(keyring);
    OWNED(value) written_header = write_header(header);

    append_entry(file, "header", written_header);
    append_entry(file, "public", public);
    append_boxes(file, boxes, header, keyring);
    if (file->len + CLOSING_SIZE > MAX_GAME_FILE_SIZE) {
        FAIL(error, "the game file would be over the limit of %d MiB", MAX_GAME_FILE_SIZE >> 20);
        return NULL;
    }
    signed_file_end(file, keyring);
    return g_byte_array_free_to_bytes(g_steal_pointer(&file));
}

static bool read_rules(const struct value *map, struct header *header, GError **error)
{
    const struct value *rules = value_need(map, "rules", VALUE_TEXT, error);

    if (!rules)
        return false;
    if (rules->size == 0 || rules->size >= sizeof header->rules ||
        strspn(rules->text, G_CSET_a_2_z G_CSET_DIGITS "-_") != rules->size)
        return FAIL(error, "\"rules\" is not the name of a rule set");
    memcpy(header->rules, rules->text, rules->size);
    return true;
}

static bool read_history(const struct value *map, GArray *earlier, GError **error)
{
    const struct value *list = value_need(map, "earlier", VALUE_LIST, error);
    int turn = 0;

    if (!list || !value_need_int(map, "turn", 0, INT_MAX, &turn, error))
        return false;
    if ((size_t)turn != value_count(list))
        return FAIL(error, "it is of turn %d, but names %zu earlier turns", turn,
                    value_count(list));
    for (size_t i = 0; i < value_count(list); i++) {
        const struct value *hash = value_at(list, i);

        if (hash->type != VALUE_BYTES || hash->size != sizeof(struct digest))
            return FAIL(error, "\"earlier\" should hold nothing but hashes");
        g_array_append_vals(earlier, hash->text, 1);
    }
    return true;
}

static bool read_tenures(const struct value *list, struct header *header, GError **error)
{
    for (size_t i = 0; i < value_count(list); i++) {
        const struct value *turn = value_at(list, i);

        if (turn->type != VALUE_INT || turn->number < 0 || turn->number > header->earlier->len)
            return FAIL(error, "\"held_from\" should hold nothing but turns");
        set_held_from(header, (int)i + 1, (int)turn->number);
    }
    return true;
}

static bool read_header(const struct value *map, struct header *header, GError **error)
{
    return read_rules(map, header, error) &&
           value_need_int(map, "revision", 0, INT_MAX, &header->revision, error) &&
           value_need_bytes(map, "game", &header->game, sizeof header->game, error) &&
           read_history(map, header->earlier, error) &&
           read_tenures(value_get(map, "held_from"), header, error);
}

static bool count_seats(const struct value *entries, int *count, GError **error)
{
    const struct value *seats = value_need(entries, "seats", VALUE_LIST, error);

    if (!seats || !value_need(entries, "umpire", VALUE_BYTES, error))
        return false;
    for (size_t i = 0; i < value_count(seats); i++)
        if (value_at(seats, i)->type != VALUE_BYTES)
            return FAIL(error, "\"seats\" should hold nothing but boxes");
    *count = (int)value_count(seats);
    return true;
}

struct cursor {
    const uint8_t *bytes;
    size_t offset, end;
};

static bool read_entry(struct cursor *cursor, const char *key, struct value *entries,
                       GError **error)
{
    OWNED(value) name =
        value_from_msgpack_at(cursor->bytes, cursor->end, &cursor->offset, NULL, error);

    if (!name)
        return false;
    if (name->type != VALUE_TEXT || strcmp(name->text, key) != 0)
        return FAIL(error, "\"%s\" is not in its place", key);

    struct value *item =
        value_from_msgpack_at(cursor->bytes, cursor->end, &cursor->offset, "pack", error);
    if (!item)
        return false;
    value_put(entries, key, item);
    return true;
}

static bool decode(struct opened_file *opened, const uint8_t *bytes, size_t size, GError **error)
{
    struct cursor cursor = {bytes, OPENING_SIZE, size - CLOSING_SIZE};
    struct value *entries = opened->entries;

    if (!read_entry(&cursor, "header", entries, error) ||
        !read_entry(&cursor, "public", entries, error))
        return false;
    opened->before_boxes = digest_of(bytes, cursor.offset);
    if (!read_entry(&cursor, "seats", entries, error) ||
        !read_entry(&cursor, "umpire", entries, error))
        return false;
    if (cursor.offset != cursor.end)
        return FAIL(error, "something comes between its boxes and its signature");

    opened->file.digest = digest_of(bytes, size);
    opened->file.public = value_get(entries, "public");
    return read_header(value_get(entries, "header"), &opened->file.header, error) &&
           count_seats(entries, &opened->file.seat_count, error);
}

static bool is_own_signer(const struct public_key *found, const struct public_key *expected,
                          GError **error)
{
    if (!expected || memcmp(found, expected, sizeof *found) == 0)
        return true;

    g_autofree char *theirs = fingerprint_of(found);
    g_autofree char *ours = fingerprint_of(expected);
    return FAIL(error, "the game file was signed by another office: its signer is %s, not %s",
                theirs, ours);
}

struct game_file *game_file_open(GBytes *raw, const struct public_key *signer, GError **error)
{
    size_t size = 0;
    const uint8_t *bytes = g_bytes_get_data(raw, &size);
    struct public_key found;

    if (!signed_file_check(A_GAME_FILE, bytes, size, &found, error) ||
        !is_own_signer(&found, signer, error))
        return NULL;

    struct opened_file *opened = g_new0(struct opened_file, 1);
    OWNED(game_file) file = &opened->file;

    opened->entries = value_map();
    file->signer = found;
    file->header.earlier = g_array_new(false, false, sizeof(struct digest));
    if (!decode(opened, bytes, size, error)) {
        g_prefix_error(error, "the game file is signed, but malformed: ");
        return NULL;
    }
    return g_steal_pointer(&file);
}

void game_file_free(struct game_file *file)
{
    struct opened_file *opened = (struct opened_file *)file;

    if (!file)
        return;
    g_array_unref(file->header.earlier);
    g_clear_pointer(&file->header.held_from, g_array_unref);
    value_free(opened->entries);
    g_free(opened);
}

static GBytes *open_box(const struct opened_file *opened, int number, const struct box_key *key,
                        GError **error)
{
    const struct box_label label = {opened->before_boxes, number};
    const struct value *box =
        number == UMPIRES_BOX ? value_get(opened->entries, "umpire")
                              : value_at(value_get(opened->entries, "seats"), (size_t)number - 1);
    GBytes *contents = box ? box_open(box->text, box->size, &label, key) : NULL;

    if (!box)
        FAIL(error, "this game has no seat %d: it has %d seats", number, opened->file.seat_count);
    else if (!contents && number == UMPIRES_BOX)
        FAIL(error, "that key does not open the umpire's box of this game");
    else if (!contents)
        FAIL(error, "that is not the key of seat %d in this game; the seat's first report gives it",
             number);
    return contents;
}

struct value *game_file_unbox(const struct game_file *file, int box, const struct box_key *key,
                              GError **error)
{
    g_autoptr(GBytes) contents = open_box((const struct opened_file *)file, box, key, error);

    if (!contents)
        return NULL;

    struct value *value =
        value_from_msgpack(g_bytes_get_data(contents, NULL), g_bytes_get_size(contents), error);
    if (!value)
        g_prefix_error(error, "a box in the game file is malformed: ");
    return value;
}

/* The hash of a turn's file, as this file knows it. */
static const struct digest *digest_at(const struct game_file *file, unsigned turn)
{
    const GArray *earlier = file->header.earlier;

    return turn < earlier->len ? &g_array_index(earlier, struct digest, turn) : &file->digest;
}

bool game_file_recalls(const struct game_file *file, const struct digest *digest)
{
    for (unsigned turn = 0; turn <= file->header.earlier->len; turn++)
        if (digest_equal(digest_at(file, turn), digest))
            return true;
    return false;
}

int game_files_part(const struct game_file *one, const struct game_file *other)
{
    unsigned shared = MIN(one->header.earlier->len, other->header.earlier->len);

    for (unsigned turn = 0; turn <= shared; turn++)
        if (!digest_equal(digest_at(one, turn), digest_at(other, turn)))
            return (int)turn;
    return -1;
}

bool game_file_descends(const struct game_file *later, const struct game_file *earlier,
                        GError **error)
{
    unsigned from = earlier->header.earlier->len;
    unsigned to = later->header.earlier->len;

    if (memcmp(&later->header.game, &earlier->header.game, sizeof later->header.game) != 0)
        return FAIL(error, "they are files of different games");
    if (memcmp(&later->signer, &earlier->signer, sizeof later->signer) != 0)
        return FAIL(error, "they were signed by different offices");
    if (to < from)
        return FAIL(error, "turn %u comes before turn %u, not after it", to, from);

    int parting = game_files_part(later, earlier);
    return parting < 0 ||
           FAIL(error, "they tell different histories, which part at turn %d", parting);
}
