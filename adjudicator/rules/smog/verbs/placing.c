/* Settling where a figure is put and which way it faces. */
#include "rules/smog/berths.h"
#include "rules/smog/verbs/settle.h"

bool smog_check_border(const struct view *view, figure_id who, square_id place,
                       struct refusal *refusal)
{
    if (place == NOWHERE || smog_may_deploy(view, view->viewer, place))
        return true;
    if (smog_occupant(view, place))
        return REFUSE(refusal, OCCUPIED, .who = who, .whom = smog_occupant(view, place),
                      .place = place);
    return REFUSE(refusal, NOT_A_BORDER, .who = who, .place = place);
}

/* A corner is on two borders, so the figure that chooses its League's must say which it takes. */
static bool check_claim(const struct view *view, figure_id who, const struct deed *deed,
                        struct refusal *refusal)
{
    bits borders = smog_borders_of(view, deed->place);
    bool chooses =
        smog_keeps_to_a_border(view, view->viewer) && !smog_league(view, view->viewer)->border;

    if (deed->border && !(borders & BIT(deed->border)))
        return REFUSE(refusal, WRONG_BORDER, .who = who, .place = deed->place,
                      .thing = (int)deed->border);
    if (chooses && !deed->border && (borders & (borders - 1)))
        return REFUSE(refusal, WHICH_BORDER, .who = who, .place = deed->place);
    return true;
}

/* Away from its border; from anywhere else, at the nearest enemy or the middle of the map. */
static enum direction inward(const struct view *view, const struct deed *deed)
{
    const struct grid *grid = smog_grid(view);
    enum direction border = deed->border ? deed->border : smog_league(view, view->viewer)->border;
    figure_id enemy = smog_nearest_enemy(view, view->viewer, deed->place);

    if (!border)
        border = smog_border_of(view, deed->place);
    if (border)
        return opposite(border);
    return facing_toward(deed->place, enemy ? smog_square_of(view, enemy) : grid_middle(grid));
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
        deed->place =
            smog_nearest_berth(view, view->viewer, smog_home(view, view->viewer, deed->border));
    if (!deed->facing)
        deed->facing = inward(view, deed);
    return check_claim(view, command->figure, deed, refusal);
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
