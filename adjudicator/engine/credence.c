#include "engine/credence.h"

#include "engine/rule_set.h"

/* A test of one value of a field that has a domain. */
typedef bool value_test(const struct view *view, const struct field *field, int value);

static bool is_no_stray_seat(const struct view *view, const struct field *field, int value)
{
    return field->domain != &seat_domain || value <= view->seat_count;
}

/* A field with a `least` of 1 must name something, unless it may have been concealed. */
static bool names_what_is_there(const struct view *view, const struct field *field, int value)
{
    enum notation notation = field->domain->notation;

    if (value == 0)
        return field->least == 0 || view->viewer != THE_UMPIRE;
    if (notation == AS_FIGURE || notation == AS_NAME)
        return field->domain->name(view, value) != NULL;
    return is_no_stray_seat(view, field, value);
}

static bool struct_passes(const struct view *view, const struct shape *shape, const void *data,
                          value_test *test)
{
    for (const struct field *field = shape->fields; field->name; field++) {
        for (int i = 0; (field->shape || field->domain) && i < field_count(field, data); i++) {
            const void *element = field_element(field, data, i);

            if (field->shape ? !struct_passes(view, field->shape, element, test)
                             : !test(view, field, *(const int *)element))
                return false;
        }
    }
    return true;
}

static bool record_passes(const struct view *view, struct kinds kinds, const struct record *record,
                          value_test *test)
{
    return struct_passes(view, kind_at(kinds, record->kind)->shape, record->body, test);
}

static bool question_passes(const struct view *view, const struct open_question *open,
                            value_test *test)
{
    static const struct field figure = {.domain = &figure_domain};

    return test(view, &figure, open->question.figure) &&
           record_passes(view, KINDS(view->rules->decisions), &open->question.decision, test) &&
           (!open->answered ||
            (test(view, &figure, open->answer.figure) &&
             record_passes(view, KINDS(view->rules->verbs), &open->answer.record, test)));
}

static bool play_passes(const struct play *play, value_test *test)
{
    const struct view *view = &play->view;
    bool passes = struct_passes(view, view->rules->state, view->state, test);

    for (int i = 0; passes && i < play->depth; i++)
        passes = record_passes(view, KINDS(view->rules->frames), &play->frames[i].record, test);
    for (int i = 0; passes && i < play->open_count; i++)
        passes = question_passes(view, &play->open[i], test);
    return passes;
}

bool frame_may_wait(const struct play *play, int level, remit awaited)
{
    const struct frame *frame = &play->frames[level];
    remit needed = frame->step == 0 ? awaited | LOOPS : awaited;

    return (play->view.rules->remits[frame->record.kind] & needed) == needed;
}

/* Each frame waits for the one above it, and the last for the open questions. */
static bool has_sound_stack(const struct play *play)
{
    int top = play->depth - 1;
    remit questions = 0;

    if (play->depth == 0)
        return play->view.viewer != THE_UMPIRE || play->view.over;
    for (int level = 0; level < top; level++) {
        if (!frame_may_wait(play, level, CALLING(play->frames[level + 1].record.kind)))
            return false;
    }
    for (int i = 0; i < play->open_count; i++)
        questions |= ASKING(play->open[i].question.decision.kind);
    return play->frames[0].record.kind == 0 && questions && frame_may_wait(play, top, questions);
}

/* A seat is asked once, and only the umpire keeps another's question, or an answer. */
static bool has_sound_questions(const struct play *play)
{
    const struct view *view = &play->view;
    bits asked = 0;
    bits unanswered = 0;

    for (int i = 0; i < play->open_count; i++) {
        const struct open_question *open = &play->open[i];
        bits fitting = view->rules->verbs[open->answer.record.kind].answers;

        if ((asked & BIT(open->question.seat)) ||
            (open->answered && !(fitting & BIT(open->question.decision.kind))))
            return false;
        asked |= BIT(open->question.seat);
        unanswered |= open->answered ? 0 : BIT(open->question.seat);
    }
    if (view->over)
        return !asked && !view->waiting;
    if (view->viewer == THE_UMPIRE)
        return unanswered && unanswered == view->waiting;
    return asked == unanswered && asked == (view->waiting & BIT(view->viewer));
}

/* Each check may rely on those before it: a game's own looks things up by seat. */
const char *play_absurdity(const struct play *play)
{
    if (!has_sound_stack(play) || !has_sound_questions(play))
        return "its frames, questions and waiting seats disagree, so play could not go on";
    if (!play_passes(play, is_no_stray_seat))
        return "it names a seat that it does not have";

    struct view view = play->view;
    if (play->open_count > 0)
        view.asked = play->open[0].question;

    const char *broken = view.rules->broken(&view);
    if (!broken && !play_passes(play, names_what_is_there))
        return "it names a figure, or something else, that it does not have";
    return broken;
}

bool event_is_credible(const struct view *view, const struct record *event)
{
    return record_passes(view, KINDS(view->rules->events), event, names_what_is_there);
}
