#include "tests/report/map_crowd.h"

static const char *const names[] = {
    "Al",       "Honk",    "Jack",     "Ticklenott", "Mei Leung", "WWWWWWWWWWWWWWWWWWWWWWW",
    "Распутин", "Ωκεανός", "切り裂き", "שלמה",       "Ægir Þór",  "Lady Ermintrude Fox 2",
    "Piotr",    "Hyde",
};

static int below(GRand *dice, int limit)
{
    return g_rand_int_range(dice, 0, limit);
}

static void build_edge(struct grid *grid, square_id square, enum direction side, GRand *dice)
{
    static const uint8_t edges[] = {EDGE_WALL, EDGE_WALL, EDGE_WALL, EDGE_DOOR, EDGE_WINDOW};
    uint8_t edge = edges[below(dice, G_N_ELEMENTS(edges))];
    grid->edges[square][side - NORTH] = edge;
    grid->edges[grid_neighbour(grid, square, side)][opposite(side) - NORTH] = edge;
}

static void build_house(struct crowd *crowd, int left, int top, GRand *dice)
{
    int right = left + 1 + below(dice, 3), bottom = top + 1 + below(dice, 2);
    for (int column = left; column <= right; column++) {
        build_edge(&crowd->grid, square_at(column, top), NORTH, dice);
        build_edge(&crowd->grid, square_at(column, bottom), SOUTH, dice);
    }
    for (int row = top; row <= bottom; row++) {
        build_edge(&crowd->grid, square_at(left, row), WEST, dice);
        build_edge(&crowd->grid, square_at(right, row), EAST, dice);
    }
    crowd->scene.places[crowd->scene.place_count++] = (struct place){
        below(dice, 2) ? "the Ten Bells" : "the doss-house",
        {left * PACE, top * PACE},
        {(right + 1) * PACE, (bottom + 1) * PACE},
        .indoors = true,
    };
}

/* How far a square is from where the crowd would like to stand. */
static int remoteness(square_id square, square_id heart, enum gathering gathering, GRand *dice)
{
    int east = ABS(column_of(square) - column_of(heart)),
        south = ABS(row_of(square) - row_of(heart));
    if (gathering == SCRUM)
        return east * east + south * south;
    if (gathering == ALONG_A_BORDER)
        return row_of(heart) % 2 ? 100 * row_of(square) + east : 100 * column_of(square) + south;
    return below(dice, 1000);
}

static void gather(struct scene *scene, int count, enum gathering gathering, GRand *dice)
{
    const struct grid *grid = scene->grid;
    square_id heart = square_at(below(dice, grid->columns), below(dice, grid->rows));
    bool taken[MAX_SQUARES + 1] = {false};

    for (int i = 0; i < count; i++) {
        square_id best = NOWHERE;
        for (int square = 1, least = INT_MAX; square <= MAX_SQUARES; square++) {
            int far = remoteness(square, heart, gathering, dice);
            if (grid_has(grid, square) && !taken[square] && far < least) {
                least = far;
                best = square;
            }
        }
        taken[best] = true;
        struct token *token = &scene->tokens[scene->token_count++];
        *token = (struct token){centre_of(best), (char)('A' + i), .seat = 1 + i % MAX_SEATS,
                                .acting = i == 0};
        token->name = names[below(dice, G_N_ELEMENTS(names))];
        token->life = 1 + below(dice, 12);
        token->facing = step_toward((enum direction)(NORTH + below(dice, 4)));
    }
}

static void leave_traces(struct scene *scene, int columns, int rows, GRand *dice)
{
    for (enum trace_kind kind = TRACE_MOVE; kind < TRACE_KINDS; kind++) {
        const struct token *token = &scene->tokens[below(dice, scene->token_count)];
        struct point from = {below(dice, columns) * PACE + PACE / 2};
        from.y = below(dice, rows) * PACE + PACE / 2;
        scene->traces[scene->trace_count++] = (struct trace){
            kind,        token->seat, kind == TRACE_FALL ? 1 : 2, {from, token->at}, 'Z',
            token->name, "fell"};
    }
}

struct crowd *crowd_new(GRand *dice, int columns, int rows, int count, enum gathering gathering)
{
    struct crowd *crowd = g_new0(struct crowd, 1);
    crowd->grid = (struct grid){.columns = columns, .rows = rows};
    crowd->scene = (struct scene){.viewer = 1, .seat_count = MAX_SEATS, .grid = &crowd->grid};

    for (int top = 1; top + 3 < rows; top += 6)
        for (int left = 1; left + 4 < columns; left += 6)
            build_house(crowd, left, top, dice);
    gather(&crowd->scene, count, gathering, dice);
    leave_traces(&crowd->scene, columns, rows, dice);
    return crowd;
}

static struct point anywhere(const struct table *table, GRand *dice)
{
    hundredths x = below(dice, table->width - 6 * INCH);
    return (struct point){x, below(dice, table->depth - 6 * INCH)};
}

static void scatter_terrain(struct table *table, GRand *dice)
{
    for (int count = table->width * table->depth / (100 * INCH * INCH); count > 0; count--) {
        struct piece *piece = &table->terrain[table->piece_count++];
        struct point from = anywhere(table, dice), to = from;

        to.x += below(dice, 6 * INCH);
        to.y += below(dice, 6 * INCH);
        piece->kind = (enum terrain)below(dice, DOOR + 1);
        piece->outline = rectangle(from, to);
        g_strlcpy(piece->name, count % 2 ? "the well" : "the bonded warehouse", sizeof piece->name);
    }
}

static bool is_free(const struct crowd *crowd, struct outline base)
{
    for (int i = 0; i < crowd->scene.token_count; i++)
        if (gap_between(base, disc(crowd->scene.tokens[i].at, crowd->scene.tokens[i].radius)) < 0)
            return false;
    return lies_within(base, table_outline(&crowd->table));
}

/* In a scrum each touches another, and along a border each is against the south edge. */
static struct point berth_for(const struct crowd *crowd, hundredths radius,
                              enum gathering gathering, GRand *dice)
{
    const struct scene *scene = &crowd->scene;
    for (int tries = 0;; tries++) {
        struct point at = anywhere(&crowd->table, dice);

        if (gathering == SCRUM && scene->token_count > 0) {
            const struct token *other = &scene->tokens[below(dice, scene->token_count)];
            at = point_on_bearing(other->at, below(dice, 360), radius + other->radius + 1);
        } else if (gathering == ALONG_A_BORDER) {
            at.y = radius + tries / 20 * INCH;
        }
        if (is_free(crowd, disc(at, radius)))
            return at;
    }
}

static struct token token_on_table(const struct crowd *crowd, enum gathering gathering, GRand *dice)
{
    static const hundredths radii[] = {59, 59, 59, 79, 98};
    int index = crowd->scene.token_count;
    struct token token = {
        .letter = (char)(index < 25 ? 'B' + index : '2'), .seat = index % 3, .acting = index == 1};

    token.radius = radii[below(dice, G_N_ELEMENTS(radii))];
    token.at = berth_for(crowd, token.radius, gathering, dice);
    token.name = names[below(dice, G_N_ELEMENTS(names))];
    token.life = 1 + below(dice, 4);
    token.lying = below(dice, 6) ? NULL : "prone";
    token.harmless = index % 6 == 0;
    token.guise = index % 6 == 5 ? (enum guise)(index / 6 % GUISES) : IN_PERSON;
    token.ablaze = index == 4;
    if (index % 6 == 2) {
        token.letter = 'A';
        token.name = "Ant 1";
        token.number = 1 + index / 6;
    }
    return token;
}

struct crowd *crowd_on_table(GRand *dice, int width, int depth, int count, enum gathering gathering)
{
    struct crowd *crowd = g_new0(struct crowd, 1);
    struct scene *scene = &crowd->scene;

    crowd->table = (struct table){.width = width * INCH, .depth = depth * INCH};
    *scene = (struct scene){.viewer = 1, .seat_count = 2, .table = &crowd->table};
    scene->mood = (enum mood)below(dice, MOODS);
    scatter_terrain(&crowd->table, dice);
    for (; scene->token_count < count; scene->token_count++)
        scene->tokens[scene->token_count] = token_on_table(crowd, gathering, dice);
    scene->pins[scene->pin_count++] =
        (struct pin){PIN_BODY, "a body", anywhere(&crowd->table, dice)};
    leave_traces(scene, width, depth, dice);
    return crowd;
}
