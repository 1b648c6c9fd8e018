#include "board/table/table.h"

#include "formats/names.h"

enum { LEAST_SIDE = 6 * INCH, USUAL_TOLL = 2 * INCH, NEARBY = 3 * INCH };

static const struct domain terrains =
    WORDS("kind", "ground", "solid", "low", "barrier", "hazard", "door");

static const struct shape piece_shape =
    SHAPE(struct piece, BY_ALL, FIELD(struct piece, name),
          FIELD(struct piece, kind, .domain = &terrains, .required = true),
          FIELD(struct piece, from, .domain = &spot_domain, .required = true),
          FIELD(struct piece, to, .domain = &spot_domain),
          FIELD(struct piece, radius, .domain = &length_domain),
          FIELD(struct piece, height, .domain = &length_domain),
          FIELD(struct piece, toll, .domain = &length_domain, .fallback = USUAL_TOLL));

const struct shape table_shape =
    SHAPE(struct table, BY_ALL, FIELD(struct table, name, .required = true),
          FIELD(struct table, width, .domain = &length_domain, .required = true),
          FIELD(struct table, depth, .domain = &length_domain, .required = true),
          LIST(struct table, terrain, piece_count, .shape = &piece_shape));

static const struct shape point_shape =
    SHAPE(struct point, BY_ALL, FIELD(struct point, x, .domain = &length_domain),
          FIELD(struct point, y, .domain = &length_domain));

static const struct shape outline_shape =
    SHAPE(struct outline, BY_ALL, FIELD(struct outline, low, .shape = &point_shape),
          FIELD(struct outline, high, .shape = &point_shape),
          FIELD(struct outline, radius, .domain = &length_domain));

static const struct shape laid_piece_shape = SHAPE(
    struct piece, BY_ALL, FIELD(struct piece, name), FIELD(struct piece, kind, .domain = &terrains),
    FIELD(struct piece, outline, .shape = &outline_shape));

const struct shape laid_table_shape =
    SHAPE(struct table, BY_ALL, FIELD(struct table, width, .domain = &length_domain),
          FIELD(struct table, depth, .domain = &length_domain),
          LIST(struct table, terrain, piece_count, .shape = &laid_piece_shape));

struct outline table_outline(const struct table *table)
{
    return rectangle((struct point){0}, (struct point){table->width, table->depth});
}

static bool piece_prepare(const struct table *table, struct piece *piece, struct flaw *flaw)
{
    if (!piece->from || (!piece->to && piece->radius == 0))
        return FLAW(flaw, &piece->from, "give the opposite corner as \"to\", or a \"radius\"");

    struct point from = point_of(piece->from);
    piece->outline =
        widened(rectangle(from, piece->to ? point_of(piece->to) : from), piece->radius);
    piece->bounds = bounds_about(piece->outline);
    if (!lies_within(piece->outline, table_outline(table)))
        return FLAW(flaw, &piece->from, "this goes off the table, which is %s by %s",
                    length_text(table->width).text, inches_text(table->depth).text);
    if (piece->kind == BARRIER && piece->toll == 0)
        return FLAW(flaw, &piece->toll, "a barrier must cost something to cross");
    return true;
}

static bool check_side(const hundredths *side, struct flaw *flaw)
{
    return (*side >= LEAST_SIDE && *side <= MAX_TABLE_SIDE) ||
           FLAW(flaw, side, "a table's sides are from %d to %d inches", LEAST_SIDE / INCH,
                MAX_TABLE_SIDE / INCH);
}

static bool check_name(const struct table *table, const struct piece *piece, struct flaw *flaw)
{
    if (!*piece->name)
        return true;

    g_autofree char *gist = gist_of(piece->name);

    for (const struct piece *other = table->terrain; other < piece; other++) {
        g_autofree char *others = gist_of(other->name);

        if (g_str_equal(gist, others))
            return FLAW(flaw, piece->name, "orders could not tell this from \"%s\"", other->name);
    }
    return name_can_be_typed(piece->name, flaw);
}

bool table_prepare(struct table *table, struct flaw *flaw)
{
    if (!check_side(&table->width, flaw) || !check_side(&table->depth, flaw))
        return false;
    for (struct piece *piece = table->terrain; piece < table->terrain + table->piece_count;
         piece++) {
        if (!piece_prepare(table, piece, flaw) || !check_name(table, piece, flaw))
            return false;
    }
    return true;
}

bool plain_table_prepare(struct table *table, struct flaw *flaw)
{
    FOR_EACH_PIECE (piece, table) {
        if (piece->kind > BARRIER)
            return FLAW(flaw, &piece->kind, "this game's terrain is ground, solid, low or barrier");
    }
    return table_prepare(table, flaw);
}

void course_over(struct course *course, const struct table *table, struct outline base,
                 hundredths lowest)
{
    course_begin(course, table_outline(table), base);
    for (int i = 0; i < table->piece_count; i++) {
        const struct piece *piece = &table->terrain[i];

        if (piece->kind >= SOLID && piece->kind <= BARRIER && piece->height >= lowest)
            course_add(course, (struct obstacle){.outline = piece->outline,
                                                 .toll = piece->kind == BARRIER ? piece->toll : 0,
                                                 .tag = -1 - i});
    }
}

struct prospect table_prospect(const struct table *table, struct outline viewer,
                               struct outline target)
{
    struct sightlines lines = sightlines_between(middle_of(viewer), target);
    struct window window = window_on(widened(rectangle(lines.from, lines.to), spread_of(&lines)));
    struct prospect prospect = {lines};

    FOR_EACH_PIECE (piece, table) {
        if (!shows_in(piece->bounds, window))
            continue;
        if (piece->kind == SOLID) {
            prospect.hidden |= lines_meeting(&lines, piece->outline);
            if (prospect.hidden == ALL_LINES)
                break;
        } else if ((piece->kind == LOW || piece->kind == BARRIER) && !prospect.screened) {
            prospect.screened = middle_line_meets(&lines, piece->outline) &&
                                !are_within(viewer, piece->outline, INCH);
        }
    }
    return prospect;
}

static bool is_a_point(struct outline outline)
{
    return same_point(outline.low, outline.high) && outline.radius == 0;
}

/* A thing close by says more than the street that it stands in. A mere point may be carried off. */
const struct piece *landmark_near(const struct table *table, struct point point)
{
    const struct piece *nearest = NULL;
    hundredths least = NEARBY + 1;

    FOR_EACH_PIECE (piece, table) {
        hundredths gap =
            gap_between(disc(point, 0), piece->outline) + (piece->kind == GROUND ? NEARBY / 2 : 0);

        if (*piece->name && !is_a_point(piece->outline) && gap < least) {
            nearest = piece;
            least = gap;
        }
    }
    return nearest;
}
