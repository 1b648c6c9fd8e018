/* Settling where a figure is put and which way it faces. */
#include "rules/smog/sight.h"
#include "rules/smog/verbs/settle.h"

static square_id nearest_to_deploy(const struct view *view, square_id wanted)
{
    square_id nearest = NOWHERE;
    int least = 0;

    for (square_id square = 1; square <= MAX_SQUARES; square++) {
        int across = column_of(square) - column_of(wanted);
        int down = row_of(square) - row_of(wanted);

        if (smog_may_deploy(view, view->viewer, square) &&
            (!nearest || across * across + down * down < least)) {
            nearest = square;
            least = across * across + down * down;
        }
    }
    return nearest;
}

bool smog_check_border(const struct view *view, figure_id who, square_id place,
                       struct refusal *refusal)
{
    if (place == NOWHERE || smog_may_deploy(view, view->viewer, place))
        return true;
    if (smog_occupant(view, place))
        return REFUSE(refusal, OCCUPIED, .who = who, .whom = smog_occupant(view, place),
                      .place = place);
    return REFUSE(refusal, NOT_A_BORDER, .who = who, .place = place,
                  .thing = nearest_to_deploy(view, place));
}

static square_id middle_of_border(const struct view *view)
{
    const struct grid *grid = smog_grid(view);

    switch (smog_league(view, view->viewer)->border) {
    case NORTH:
        return square_at(grid->columns / 2, 0);
    case EAST:
        return square_at(grid->columns - 1, grid->rows / 2);
    case WEST:
        return square_at(0, grid->rows / 2);
    default:
        return square_at(grid->columns / 2, grid->rows - 1);
    }
}

bool smog_settle_prepare(const struct choice *choice, struct command *command,
                         struct refusal *refusal)
{
    int named = smog_total(deed_in(command)->mix);
    int due = smog_cards_to_deploy(choice->view, command->figure);

    if (named > 0 && is_at(choice->view, AT(placement)))
        return REFUSE(refusal, HAS_DRAWN, .who = command->figure);
    if (named > 0 && named != due)
        return REFUSE(refusal, WRONG_COUNT, .who = command->figure, .need = due, .have = named);
    return true;
}

bool smog_settle_deploy(const struct choice *choice, struct command *command,
                        struct refusal *refusal)
{
    const struct view *view = choice->view;
    struct deed *deed = deed_in(command);

    if (!smog_settle_prepare(choice, command, refusal) ||
        !smog_check_border(view, command->figure, deed->place, refusal))
        return false;
    if (!deed->place)
        deed->place = nearest_to_deploy(view, middle_of_border(view));
    if (!deed->facing)
        deed->facing = opposite(smog_border_of(view, deed->place));
    return true;
}

/* The weakest of its foes; failing that whoever has just left it, or else the nearest enemy. */
static figure_id natural_focus(const struct view *view, figure_id who)
{
    const struct figure *figure = smog_figure(view, who);
    figure_id focus = NOBODY;

    for (int i = 0; i < figure->foe_count; i++) {
        if (!focus || smog_figure(view, figure->foes[i])->life < smog_figure(view, focus)->life)
            focus = figure->foes[i];
    }
    if (!focus && is_at(view, AT(facing)) && smog_is_on_board(view, chore_in(view)->target))
        focus = chore_in(view)->target;
    return focus ? focus : smog_nearest_enemy(view, figure->seat, figure->square);
}

bool smog_settle_face(const struct choice *choice, struct command *command, struct refusal *refusal)
{
    const struct view *view = choice->view;
    struct deed *deed = deed_in(command);
    figure_id who = command->figure;
    const struct figure *figure = smog_figure(view, who);
    figure_id focus = deed->whom ? deed->whom : natural_focus(view, who);

    if (deed->whom && !smog_check_target(view, who, deed->whom, ON_ANYONE, refusal))
        return false;
    if (!deed->facing && focus && focus != who)
        deed->facing = facing_toward(figure->square, smog_square_of(view, focus));
    if (!deed->facing)
        deed->facing = figure->facing;
    deed->whom = NOBODY;

    if (is_at(view, AT(facing))) {
        square_id ahead = grid_neighbour(smog_grid(view), figure->square, deed->facing);

        if (figure->foe_count > 0 && !smog_is_engaged_with(view, who, smog_occupant(view, ahead)))
            return REFUSE(refusal, MUST_FACE_FOE, .who = who, .whom = figure->foes[0]);
        return true;
    }
    if (deed->facing == figure->facing)
        return true;
    if (figure->foe_count > 0)
        return REFUSE(refusal, ENGAGED, .who = who, .whom = figure->foes[0]);
    return smog_activation(view, who).free_to_turn || smog_check_actions(view, who, 1, refusal);
}
