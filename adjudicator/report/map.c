#include "report/map.h"

#define MARKED '*'

static char square_mark(const struct scene *scene, square_id square)
{
    for (int i = 0; i < scene->token_count; i++)
        if (scene->tokens[i].square == square)
            return scene->tokens[i].letter;
    return scene->marked[square] ? MARKED : '.';
}

static char edge_mark(const struct grid *grid, square_id square, enum direction side)
{
    static const char marks[] = {
        [EDGE_OPEN] = ' ',
        [EDGE_WALL] = '#',
        [EDGE_DOOR] = '/',
        [EDGE_WINDOW] = 'o',
    };
    return marks[grid_edge(grid, square, side)];
}

/* The corner south-east of a square is solid if anything is built up to it. */
static char corner_mark(const struct grid *grid, square_id square)
{
    square_id beyond = grid_neighbour(grid, square, SOUTH_EAST);
    bool built = grid_edge(grid, square, EAST) || grid_edge(grid, square, SOUTH) ||
                 grid_edge(grid, beyond, WEST) || grid_edge(grid, beyond, NORTH);
    return built ? '#' : ' ';
}

static void draw_column_names(const struct grid *grid, GString *out)
{
    g_string_append(out, "  ");
    for (int column = 0; column < grid->columns; column++)
        g_string_append_printf(out, " %c", 'a' + column);
}

static void draw_row(const struct scene *scene, int row, GString *out)
{
    g_string_append_printf(out, "\n%2d ", row + 1);
    for (int column = 0; column < scene->grid->columns; column++) {
        square_id square = square_at(column, row);
        if (column > 0)
            g_string_append_c(out, edge_mark(scene->grid, square, WEST));
        g_string_append_c(out, square_mark(scene, square));
    }
}

static void draw_edges_below(const struct grid *grid, int row, GString *out)
{
    g_string_append(out, "\n   ");
    for (int column = 0; column < grid->columns; column++) {
        if (column > 0)
            g_string_append_c(out, corner_mark(grid, square_at(column - 1, row)));
        g_string_append_c(out, edge_mark(grid, square_at(column, row), SOUTH));
    }
}

void map_draw(const struct scene *scene, struct story *story)
{
    GString *picture = story_begin(story, BLOCK_PICTURE);
    draw_column_names(scene->grid, picture);
    for (int row = 0; row < scene->grid->rows; row++) {
        if (row > 0)
            draw_edges_below(scene->grid, row - 1, picture);
        draw_row(scene, row, picture);
    }

    story_paragraph(story, "# wall, / door, o window. North is up.");
    if (scene->marked_means)
        story_line(story, "%c marks %s.", MARKED, scene->marked_means);
}
