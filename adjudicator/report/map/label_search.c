/*
 * Each label in turn takes the cheapest spot in a series of rings round its token. Those that are
 * most hemmed in choose first. One that is left without may have a spot that only one other label
 * stands in the way of, if that one can move. Then each thinks again, knowing where the rest went.
 */
#include "report/map/label_search.h"

enum { CLEARANCE = 3, RING_STEP = 17, RINGS = 15, SPOTS_IN_RING = 16 };

/* In the same coin as the pity of covering clutter. */
enum {
    RING_COST = 300,
    SPOT_COST = 20,
    ASKEW_COST = 400,
    POINTER_COST = 2500,
    CROSSING_COST = 9000
};

struct search {
    const struct sheet *sheet;
    const struct scene *scene;
    const struct clutter *clutter;
    struct label *labels;
    int count;
};

/* Halves of the label's size, as seen from a point on the ring, and where that point is. */
static const struct spot {
    struct point side, shift;
} spots[SPOTS_IN_RING] = {
    {{0, -1}, {0, -1}}, {{0, 1}, {0, 1}},    {{1, 0}, {1, 0}},     {{-1, 0}, {-1, 0}},
    {{0, -1}, {1, -1}}, {{0, -1}, {-1, -1}}, {{0, 1}, {1, 1}},     {{0, 1}, {-1, 1}},
    {{1, 0}, {1, -1}},  {{1, 0}, {1, 1}},    {{-1, 0}, {-1, -1}},  {{-1, 0}, {-1, 1}},
    {{1, -1}, {1, -1}}, {{1, 1}, {1, 1}},    {{-1, -1}, {-1, -1}}, {{-1, 1}, {-1, 1}},
};

/* The label as it would be at a spot. It may slide a little, to stay on the sheet. */
static struct label moved_to(const struct search *search, struct label label, int index)
{
    struct spot spot = spots[index % SPOTS_IN_RING];
    struct box field = box_grown(search->sheet->field, -CLEARANCE), *box = &label.box;
    int reach = label.room.width / 2 + CLEARANCE + 1 + index / SPOTS_IN_RING * RING_STEP;

    /* Where it is not beyond the token, it overlaps the token's line by the width of its end. */
    int across = spot.side.x ? box->width / 2 : (box->width - box->height) / 2;
    *box = box_around(
        (struct point){label.token.x + spot.side.x * reach + spot.shift.x * across,
                       label.token.y + spot.side.y * reach + spot.shift.y * box->height / 2},
        box->width, box->height);
    box->x = CLAMP(box->x, field.x, right_of(field) - box->width);
    box->y = CLAMP(box->y, field.y, bottom_of(field) - box->height);

    label.joint = box_nearest(box_grown(*box, -box->height / 3), label.token);
    label.placed = true;
    return label;
}

static bool spares_tokens(const struct search *search, int own, const struct label *label)
{
    struct box box = box_grown(label->box, CLEARANCE - 1);
    for (int i = 0; i < search->count; i++) {
        struct point token = search->labels[i].token;
        int body = 2 * search->labels[i].radius;
        if (boxes_overlap(box, search->labels[i].room) ||
            (i != own &&
             line_crosses_box(label->token, label->joint, box_around(token, body, body))))
            return false;
    }
    return true;
}

static bool clash(const struct label *one, const struct label *other)
{
    struct box box = box_grown(one->box, CLEARANCE);
    return other->placed &&
           (boxes_overlap(box, other->box) || line_crosses_box(other->token, other->joint, box) ||
            line_crosses_box(one->token, one->joint, box_grown(other->box, CLEARANCE)));
}

/* How many other labels are in the way, and one of them. */
static int count_clashes(const struct search *search, int own, const struct label *label,
                         int *rival)
{
    int clashes = 0;
    for (int i = 0; i < search->count; i++)
        if (i != own && clash(label, &search->labels[i])) {
            *rival = i;
            clashes++;
        }
    return clashes;
}

static bool leaves_by_pointer(const struct label *label, struct point facing)
{
    struct point line = {label->joint.x - label->token.x, label->joint.y - label->token.y};
    return line.x * facing.x + line.y * facing.y > 2 * ABS(line.x * facing.y - line.y * facing.x);
}

static int cost_of(const struct search *search, int own, const struct label *label)
{
    struct point from = label->token, to = label->joint;
    int cost = clutter_under(search->clutter, label->box);
    if (from.x != to.x && from.y != to.y)
        cost += ASKEW_COST;
    if (leaves_by_pointer(label, search->scene->tokens[own].facing))
        cost += POINTER_COST;
    for (int i = 0; i < search->count; i++) {
        const struct label *other = &search->labels[i];
        if (i != own && other->placed && lines_cross(from, to, other->token, other->joint))
            cost += CROSSING_COST;
    }
    return cost;
}

/* Moves a label to the cheapest spot that is free. If none is, it is left unplaced. */
static bool place(const struct search *search, int own)
{
    struct label *best = &search->labels[own];
    int least = INT_MAX, rival = 0;

    best->placed = false;
    for (int index = 0; index < RINGS * SPOTS_IN_RING; index++) {
        int ring = index / SPOTS_IN_RING;
        int cost = ring * (ring + 2) * RING_COST + index % SPOTS_IN_RING * SPOT_COST;
        if (cost >= least)
            break;
        struct label label = moved_to(search, *best, index);
        if (!spares_tokens(search, own, &label) || count_clashes(search, own, &label, &rival))
            continue;
        cost += cost_of(search, own, &label);
        if (cost < least) {
            least = cost;
            *best = label;
        }
    }
    return best->placed;
}

static void jostle(const struct search *search, int own)
{
    struct label *labels = search->labels, unplaced = labels[own];
    uint32_t tried = 0;

    for (int index = 0; index < RINGS * SPOTS_IN_RING; index++) {
        struct label label = moved_to(search, unplaced, index);
        int rival = 0;
        if (!spares_tokens(search, own, &label) ||
            count_clashes(search, own, &label, &rival) != 1 || tried & BIT(rival))
            continue;

        struct label ousted = labels[rival];
        tried |= BIT(rival);
        labels[own] = label;
        if (place(search, rival))
            return;
        labels[own] = unplaced;
        labels[rival] = ousted;
    }
}

static int neighbours_of(const struct search *search, int own)
{
    int reach = 12 * search->sheet->radius, neighbours = 0;
    struct box near = box_around(search->labels[own].token, reach, reach);
    for (int i = 0; i < search->count; i++)
        neighbours += boxes_overlap(near, box_around(search->labels[i].token, 1, 1));
    return neighbours;
}

void place_labels(const struct sheet *sheet, const struct scene *scene,
                  const struct clutter *clutter, struct label *labels)
{
    struct search search = {sheet, scene, clutter, labels, scene->token_count};
    int crowding[MAX_FIGURES];
    for (int i = 0; i < search.count; i++)
        crowding[i] = neighbours_of(&search, i);

    for (int neighbours = search.count; neighbours > 0; neighbours--)
        for (int i = 0; i < search.count; i++)
            if (labels[i].wanted && crowding[i] == neighbours && !place(&search, i))
                jostle(&search, i);
    for (int i = 0; i < search.count; i++)
        if (labels[i].wanted)
            place(&search, i);
}
