#include "tests/rules/necromunda/underhive.h"

/* "Bob 10,13 {gear: [flak]}" */
struct entry {
    char name[NAME_SIZE], place[16];
    const char *fields; /* with their closing brace */
    seat_id seat;
    bool ready_made;
};

struct cast {
    int count;
    struct entry entries[MAX_FIGURES];
};

static const char *or_else(const char *text, const char *usual)
{
    return text ? text : usual;
}

static GString *cards(void)
{
    g_autofree char *text = NULL;

    assert_true(g_file_get_contents("tests/rules/necromunda/underhive.yaml", &text, NULL, NULL));
    return g_string_new(text);
}

const char *underhive_pack(const char *scenarios)
{
    g_autoptr(GString) pack = cards();

    g_string_append_printf(pack, "scenarios: [%s]\n", scenarios);
    return g_intern_string(pack->str);
}

static struct entry entry_written(const char *text)
{
    g_autofree char *head = g_strchomp(g_strndup(text, strcspn(text, "{")));
    char *space = strrchr(head, ' ');
    struct entry entry = {.fields = strchr(text, '{') ? strchr(text, '{') + 1 : "}"};

    assert_non_null(space);
    *space = '\0';
    g_strlcpy(entry.name, head, sizeof entry.name);
    g_strlcpy(entry.place, space + 1, sizeof entry.place);
    if (g_strv_contains(NAMES("Vesna", "Orrin", "Pike", "Gull", "Dace", "Wick", "Tallow"), head))
        entry.seat = 1;
    if (g_strv_contains(NAMES("Marrow", "Hesk", "Brine", "Creel", "Ketch", "Nit", "Fenn"), head))
        entry.seat = 2;
    entry.ready_made = entry.seat != NOBODY;
    if (!entry.ready_made && *head <= 'B')
        entry.seat = 1 + *head - 'A';
    return entry;
}

static bool has_a_spot(const struct entry *entry)
{
    return g_ascii_isdigit(*entry->place);
}

static bool has_a_sentry(const struct staging *staging, seat_id seat)
{
    return !staging->alone && !staging->blips[seat - 1];
}

static void write_fighter(GString *pack, const struct entry *it)
{
    if (it->ready_made)
        g_string_append_printf(pack, "*%s, ", it->name);
    else
        g_string_append_printf(pack, "{name: %s, %s%s%s%s, ", it->name,
                               strstr(it->fields, "rank:") ? "" : "rank: Ganger, ",
                               strstr(it->fields, "cost:") ? "" : "cost: 100, ",
                               strstr(it->fields, "weapons:") ? "" : "weapons: [lasgun], ",
                               it->fields);
}

static void write_gang(GString *pack, const struct staging *staging, const struct cast *cast,
                       seat_id seat)
{
    g_string_append_printf(pack, "  - {name: %s, fighters: [", seat == 1 ? "South" : "North");
    if (has_a_sentry(staging, seat))
        g_string_append_printf(pack, "{name: %s, rank: Ganger, cost: 1}, ",
                               seat == 1 ? "Yan" : "Zed");
    for (const struct entry *it = cast->entries; it < cast->entries + cast->count; it++) {
        if (it->seat == seat)
            write_fighter(pack, it);
    }
    g_string_append_printf(pack, "], %s}\n", or_else(staging->gangs[seat - 1], ""));
}

/* A pack refuses enemies who touch, so all begin in rows along the north edge. */
static void write_side(GString *pack, const struct staging *staging, const struct cast *cast,
                       seat_id seat)
{
    static const char *const sides[][SIDES] = {{"seat 1", "seat 2"}, {"attacker", "defender"}};
    bool sided = strstr(or_else(staging->rules, ""), "Attacker and Defender");
    int crew = has_a_sentry(staging, seat);
    int later = 0;

    g_string_append_printf(pack, "{side: %s, places: [%s", sides[sided][seat - 1],
                           or_else(staging->blips[seat - 1], ""));
    if (has_a_sentry(staging, seat))
        g_string_append_printf(pack, "[%s, 47], ", seat == 1 ? "44" : "47");
    for (const struct entry *it = cast->entries; it < cast->entries + cast->count; it++) {
        if (it->seat != seat)
            continue;
        if (has_a_spot(it))
            g_string_append_printf(pack, "[%d, %s], ", 1 + 2 * crew, seat == 1 ? "47.5" : "45");
        crew += has_a_spot(it) || g_str_equal(it->place, "pool");
        later += g_str_equal(it->place, "later");
    }
    g_string_append_printf(pack, "], crew: %d, to_come: %d}, ", crew, later);
}

static void write_scenario(GString *pack, const struct staging *staging, const struct cast *cast)
{
    int count = 0;

    g_string_append_printf(pack,
                           "scenarios: [{name: story, table: Underhive, first: South, "
                           "second: North, selector: 1, rules: [%s], sides: [",
                           or_else(staging->rules, ""));
    for (seat_id seat = 1; seat <= SIDES; seat++)
        write_side(pack, staging, cast, seat);
    g_string_append(pack, "], npcs: [");
    for (const struct entry *it = cast->entries; it < cast->entries + cast->count; it++) {
        if (!it->seat)
            g_string_append_printf(pack, "{character: %.*s, at: [%d, 42.5], %s, ",
                                   (int)strcspn(it->name, " "), it->name, 1 + 3 * count++,
                                   it->fields);
    }
    g_string_append_printf(pack, "], %s}]\n", or_else(staging->scenario, ""));
}

static void take_places(const struct cast *cast)
{
    for (const struct entry *it = cast->entries; it < cast->entries + cast->count; it++) {
        g_autofree char *placing = g_strjoin(" ", it->name, it->place, NULL);

        if (!has_a_spot(it))
            continue;
        stand(placing);
        plight_named(it->name)->facing = it->seat == 1 ? 0 : 180;
        fighter_named(it->name)->desperate = false;
    }
}

void underhive_open(struct staging staging)
{
    g_auto(GStrv) texts = g_strsplit(staging.cast, "; ", MAX_FIGURES);
    g_autoptr(GString) pack = cards();
    struct cast cast = {0};
    size_t dice = 0;

    for (char **text = texts; *text; text++)
        cast.entries[cast.count++] = entry_written(*text);
    for (seat_id seat = 1; seat <= SIDES; seat++)
        write_gang(pack, &staging, &cast, seat);
    write_scenario(pack, &staging, &cast);

    while (dice < G_N_ELEMENTS(staging.dice) && staging.dice[dice])
        dice++;
    weight_dice(0);
    if (dice > 0)
        load_faces(staging.dice, dice);
    else
        load_dice(6, 1);
    lay_table_on((struct game_terms){.rules = &necromunda_rules}, pack->str);
    assert_int_equal(dice_unspent(), 0);
    assert_no_more_dice();
    load_faces(NULL, 0);
    take_places(&cast);
}

void underhive_act(const char *orders, const int *faces, size_t count)
{
    seat_id seat = waited_for();
    int loaded = faces[0] ? (int)count : 0;

    load_faces(faces, count);
    mail(seat, orders);

    int rolled = (int)count - dice_unspent() + dice_overdrawn();
    if (rolled != loaded)
        fail_msg("\"%s\" rolled %d dice, not %d:\n%s", orders, rolled, loaded, story_of(seat));
    load_faces(NULL, 0);
    the_game()->seats[seat].papers->underway = false;
}

/* A turn cannot be passed, so one figure is left ready, to wait. */
void underhive_end_round(const int *faces, size_t count)
{
    const struct view *view = the_view();
    figure_id last = NOBODY;

    FOR_EACH_FIGURE (who, view) {
        if (!last && seat_of(view, who) == waited_for() && is_ready(view, who) &&
            !is_compelled(view, who))
            last = who;
        fighter_in(the_game()->play, who)->model.acted = who != last;
    }
    assert_int_not_equal(last, NOBODY);

    g_autofree char *order = g_strconcat(figure_name(view, last), ": wait", NULL);
    underhive_act(order, faces, count);
}

void put_down(const char *name)
{
    plight_named(name)->wounds = 0;
    plight_named(name)->posture = DOWN;
}

void put_out(const char *name)
{
    struct fighter *it = fighter_named(name);

    it->whereabouts = OUT_OF_ACTION;
    it->plight = (struct plight){0};
    it->model.spot = NOWHERE;
    it->model.fallen = true;
}

const char *state_named(const char *name)
{
    static const char *const elsewhere[] = {
        [UNTOLD] = "untold",     [AT_HOME] = "home",      [TO_COME] = "later",
        [TO_PLACE] = "to place", [IN_POOL] = "pool",      [OUT_OF_ACTION] = "out",
        [FLED] = "fled",         [ESCORTED] = "escorted", [LIFTED] = "lifted"};
    static const char *const postures[] = {
        [STANDING] = "active", [PINNED] = "pinned", [DOWN] = "down"};
    const struct fighter *it = fighter_named(name);
    const struct plight *plight = &it->plight;

    if (it->whereabouts != ON_TABLE)
        return elsewhere[it->whereabouts];

    bool engaged = plight->posture == STANDING && is_engaged(the_view(), figure_named(name));
    g_autoptr(GString) text = g_string_new(engaged ? "engaged" : postures[plight->posture]);
    if (plight->flesh_wounds)
        g_string_append_printf(text, ", %d flesh", plight->flesh_wounds);
    g_string_append_printf(text, "%s%s%s", plight->broken ? ", broken" : "",
                           plight->ablaze ? ", ablaze" : "", plight->hidden ? ", hidden" : "");
    return g_intern_string(text->str);
}

const char *tests_seen(seat_id seat, enum test test)
{
    const GArray *events = the_game()->seats[seat].papers->events;
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < events->len; i++) {
        const struct record *event = &g_array_index(events, struct record, i);
        const struct tested *it = BODY(tested, event);

        if (event->kind == EVENT(tested) && it->test == test)
            g_string_append_printf(text, "%s%s %s", text->len ? ", " : "",
                                   figure_name(the_view(), it->who),
                                   it->passed ? "passed" : "failed");
    }
    return g_intern_string(text->str);
}
