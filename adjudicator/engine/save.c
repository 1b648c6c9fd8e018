#include "engine/save.h"

#include "engine/credence.h"
#include "engine/rule_set.h"
#include "idioms/failure.h"

#include <string.h>

/* Of dice or questions. It leaves room to go on counting. */
enum { MAX_COUNT = G_MAXINT / 2 };

struct value *seats_write(bits seats)
{
    struct value *list = value_list();

    for (seat_id seat = 1; seat <= MAX_SEATS; seat++) {
        if (seats & BIT(seat))
            value_append(list, value_int(seat));
    }
    return list;
}

static struct value *frame_write(const struct view *view, const struct frame *frame)
{
    const struct frame_kind *kinds = view->rules->frames;
    struct value *value = record_write(KINDS(kinds), &frame->record, view->viewer);

    value_put(value, "step", value_text(kinds[frame->record.kind].steps->words[frame->step]));
    return value;
}

static struct value *question_write(const struct rule_set *rules, const struct open_question *open)
{
    struct value *value =
        record_write(KINDS(rules->decisions), &open->question.decision, THE_UMPIRE);

    value_put(value, "seat", value_int(open->question.seat));
    value_put(value, "figure", value_int(open->question.figure));
    if (open->answered) {
        struct value *given = record_write(KINDS(rules->verbs), &open->answer.record, THE_UMPIRE);

        value_put(given, "figure", value_int(open->answer.figure));
        value_put(value, "answer", given);
    }
    return value;
}

struct value *play_write(const struct play *play)
{
    const struct view *view = &play->view;
    struct value *value = value_map();

    value_put(value, "scenario", value_int(view->scenario));
    value_put(value, "seats", value_int(view->seat_count));
    value_put(value, "round", value_int(view->round));
    value_put(value, "over", value_bool(view->over));
    value_put(value, "winners", seats_write(view->winners));
    value_put(value, "waiting", seats_write(view->waiting));
    value_put(value, "state", shape_write(view->rules->state, view->state, view->viewer));

    struct value *frames = value_put(value, "frames", value_list());
    for (int i = 0; i < play->depth; i++)
        value_append(frames, frame_write(view, &play->frames[i]));

    struct value *questions = value_put(value, "questions", value_list());
    for (int i = 0; i < play->open_count; i++)
        value_append(questions, question_write(view->rules, &play->open[i]));

    if (view->viewer == THE_UMPIRE) {
        value_put(value, "seed", value_bytes(play->seed.bytes, sizeof play->seed.bytes));
        value_put(value, "rolls", value_int(play->rolls));
        value_put(value, "restores", value_int(play->restores));
        value_put(value, "asks", value_int(play->asks));
    }
    return value;
}

static const struct value *need_list(const struct value *map, const char *key, size_t most,
                                     GError **error)
{
    const struct value *list = value_need(map, key, VALUE_LIST, error);

    if (value_count(list) > most) {
        FAIL(error, "there are more than %zu %s", most, key);
        return NULL;
    }
    return list;
}

bool seats_read(const struct value *map, const char *key, int seat_count, bits *seats,
                GError **error)
{
    const struct value *list = need_list(map, key, MAX_SEATS, error);

    for (size_t i = 0; i < value_count(list); i++) {
        const struct value *seat = value_at(list, i);

        if (seat->type != VALUE_INT || seat->number < 1 || seat->number > seat_count)
            return FAIL(error, "\"%s\" holds something other than a seat", key);
        *seats |= BIT(seat->number);
    }
    return list != NULL;
}

static bool view_read(struct play *play, const struct value *value, GError **error)
{
    struct view *view = &play->view;

    if (!value_need_int(value, "scenario", 0, MAX_NUMBER, &view->scenario, error))
        return false;
    struct scenario_facts scenario = view->rules->scenario(view->content, view->scenario);
    if (!scenario.name)
        return FAIL(error, "its pack does not have its scenario");

    view->seat_count = scenario.least_seats;
    if (value_get(value, "seats") && !value_need_int(value, "seats", scenario.least_seats,
                                                     scenario.most_seats, &view->seat_count, error))
        return false;
    if (view->viewer > view->seat_count)
        return FAIL(error, "it has a box for seat %d, but only %d seats", view->viewer,
                    view->seat_count);
    if (!value_need_int(value, "round", 0, MAX_NUMBER, &view->round, error) ||
        !value_need_bool(value, "over", &view->over, error) ||
        !seats_read(value, "winners", view->seat_count, &view->winners, error) ||
        !seats_read(value, "waiting", view->seat_count, &view->waiting, error))
        return false;

    const struct value *state = value_need(value, "state", VALUE_MAP, error);
    return state && shape_read(view->rules->state, state, play->state, error);
}

static bool frame_read(const struct rule_set *rules, const struct value *value, struct frame *frame,
                       GError **error)
{
    const struct value *step = value_need(value, "step", VALUE_TEXT, error);

    if (!step || !record_read(KINDS(rules->frames), value, &frame->record, error))
        return false;

    const struct domain *steps = rules->frames[frame->record.kind].steps;
    for (frame->step = 0; frame->step <= steps->most; frame->step++) {
        if (strcmp(steps->words[frame->step], step->text) == 0)
            return true;
    }
    return FAIL(error, "a frame is at a step that these rules do not have");
}

static bool question_read(const struct view *view, const struct value *value,
                          struct open_question *open, GError **error)
{
    const struct value *given = value_get(value, "answer");

    open->answered = given != NULL;
    if (given && !(record_read(KINDS(view->rules->verbs), given, &open->answer.record, error) &&
                   value_need_int(given, "figure", 0, MAX_FIGURES, &open->answer.figure, error)))
        return false;
    return record_read(KINDS(view->rules->decisions), value, &open->question.decision, error) &&
           value_need_int(value, "seat", 1, view->seat_count, &open->question.seat, error) &&
           value_need_int(value, "figure", 0, MAX_FIGURES, &open->question.figure, error);
}

static bool stack_read(struct play *play, const struct value *value, GError **error)
{
    const struct value *frames = need_list(value, "frames", MAX_FRAMES, error);
    const struct value *questions = frames ? need_list(value, "questions", MAX_SEATS, error) : NULL;

    if (!questions)
        return false;
    for (size_t i = 0; i < value_count(frames); i++) {
        if (!frame_read(play->view.rules, value_at(frames, i), &play->frames[play->depth++], error))
            return false;
    }
    for (size_t i = 0; i < value_count(questions); i++) {
        if (!question_read(&play->view, value_at(questions, i), &play->open[play->open_count++],
                           error))
            return false;
    }
    return true;
}

static bool secrets_read(struct play *play, const struct value *value, GError **error)
{
    return value_need_bytes(value, "seed", play->seed.bytes, sizeof play->seed.bytes, error) &&
           value_need_int(value, "rolls", 0, MAX_COUNT, &play->rolls, error) &&
           value_need_int(value, "restores", 0, MAX_NUMBER, &play->restores, error) &&
           value_need_int(value, "asks", 0, MAX_COUNT, &play->asks, error);
}

struct play *play_read(const struct rule_set *rules, const void *content, int viewer,
                       const struct value *value, GError **error)
{
    OWNED(play) play = play_new(rules, content, viewer);

    if (!view_read(play, value, error) || !stack_read(play, value, error))
        return NULL;
    if (play_question(play, viewer))
        play->view.asked = *play_question(play, viewer);

    const char *absurdity = play_absurdity(play);
    if (absurdity) {
        FAIL(error, "its position is impossible: %s", absurdity);
        return NULL;
    }
    if (viewer == THE_UMPIRE && !secrets_read(play, value, error))
        return NULL;
    return g_steal_pointer(&play);
}
