#include "tests/rules/dossier.h"

#include "formats/json.h"
#include "report/map/picture.h"
#include "report/page/page.h"
#include "tests/keys/known_keyring.h"

static GBytes *bytes_taking(char *text)
{
    return g_bytes_new_take(text, strlen(text) + 1);
}

static void file_report(struct dossier *dossier, const struct outlook *outlook)
{
    bool is_seat = outlook->play->view.viewer != THE_PUBLIC;
    OWNED(report) report = is_seat ? report_of(outlook, "rules") : report_showing(outlook);
    struct stationery stationery = {"mailto:umpire@example.org?subject=x", "cid:map"};

    dossier->parts[DOSSIER_TEXT] = bytes_taking(report_to_text(report));
    dossier->parts[DOSSIER_PAGE] = bytes_taking(report_to_html(report, stationery, SIZE_MAX));
    dossier->parts[DOSSIER_MAP] = scene_to_png(report->scene, NULL);
    assert_non_null(dossier->parts[DOSSIER_MAP]);
}

static char *suggestion_in(const struct view *view)
{
    GString *orders = g_string_new(NULL);

    if (is_asked(view))
        view->rules->suggest(view, orders);
    return g_string_free(orders, false);
}

static char *answers_to(const char *const *probes, const struct outlook *outlook)
{
    GString *answers = g_string_new(NULL);

    for (; probes && *probes; probes++) {
        g_autoptr(GError) error = NULL;
        OWNED(papers) papers = check_orders(outlook, *probes, strlen(*probes), &error);
        OWNED(report) report = papers ? report_checking(outlook, papers) : NULL;
        g_autofree char *text = report ? report_to_text(report) : NULL;

        g_string_append_printf(answers, "%s\n", text ? text : error->message);
    }
    return g_string_free(answers, false);
}

static char *public_part_of(const struct game_file *file)
{
    OWNED(value) public = value_copy(file->public);

    value_remove(public, value_get(public, "commitments"));
    return value_to_json(public);
}

struct dossier *dossier_of(int viewer, const char *const *probes)
{
    OWNED(keyring) keyring = known_keyring();
    g_autoptr(GBytes) raw = game_seal(the_game(), keyring, NULL);
    OWNED(game_file) file = game_file_open(raw, NULL, NULL);
    struct box_key key = keyring_box_key(keyring, &file->header.game, viewer);
    OWNED(outlook) outlook = outlook_open(file, the_view()->rules, viewer, &key, NULL);
    assert_non_null(outlook);

    OWNED(value) box =
        viewer == THE_PUBLIC ? value_null() : game_file_unbox(file, viewer, &key, NULL);
    OWNED(value) summary = outlook_summary(outlook);
    struct dossier *dossier = g_new0(struct dossier, 1);

    file_report(dossier, outlook);
    dossier->parts[DOSSIER_BOX] = bytes_taking(value_to_json(box));
    dossier->parts[DOSSIER_PUBLIC] = bytes_taking(public_part_of(file));
    dossier->parts[DOSSIER_SUGGESTION] = bytes_taking(suggestion_in(&outlook->play->view));
    dossier->parts[DOSSIER_SUMMARY] = bytes_taking(value_to_json(summary));
    dossier->parts[DOSSIER_ANSWERS] = bytes_taking(answers_to(probes, outlook));
    return dossier;
}

void dossier_free(struct dossier *dossier)
{
    for (int part = 0; part < DOSSIER_PARTS; part++)
        g_bytes_unref(dossier->parts[part]);
    g_free(dossier);
}

bits dossier_difference(const struct dossier *one, const struct dossier *other)
{
    bits parts = 0;

    for (int part = 0; part < DOSSIER_PARTS; part++)
        if (!g_bytes_equal(one->parts[part], other->parts[part]))
            parts |= BIT(part);
    return parts;
}

static void print_parting(const char *one, const char *other)
{
    enum { CONTEXT = 240 };
    size_t same = 0;

    while (one[same] == other[same])
        same++;
    same -= MIN(same, CONTEXT);
    print_error("One has:\n%.*s\nThe other has:\n%.*s\n", 2 * CONTEXT, one + same, 2 * CONTEXT,
                other + same);
}

void assert_same_dossier(const struct dossier *one, const struct dossier *other)
{
    bits parts = dossier_difference(one, other);

    for (int part = 0; part < DOSSIER_PARTS; part++)
        if (part != DOSSIER_MAP && parts & BIT(part))
            print_parting(g_bytes_get_data(one->parts[part], NULL),
                          g_bytes_get_data(other->parts[part], NULL));
    assert_int_equal(parts, 0);
}

void assert_dossiers_differ(const struct dossier *one, const struct dossier *other)
{
    bits wanted = BIT(DOSSIER_TEXT) | BIT(DOSSIER_PAGE) | BIT(DOSSIER_BOX);

    assert_int_equal(dossier_difference(one, other) & wanted, wanted);
}
