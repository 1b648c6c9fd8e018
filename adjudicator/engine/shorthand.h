/* Short ways to write a game's tables. Each `tag` is a struct's, and names its kind as well. */
#pragma once

#include "engine/rule_set.h"

/* Fields. */
#define PLAIN(tag, member) FIELD(struct tag, member)
#define SIGNED(tag, member) FIELD(struct tag, member, .least = -MAX_NUMBER)
#define OF(tag, member, domain_) FIELD(struct tag, member, .domain = &(domain_))
#define SEAT(tag, member) OF(tag, member, seat_domain)
#define FIGURE(tag, member) OF(tag, member, figure_domain)
#define SPOT(tag, member) OF(tag, member, spot_domain)
#define NAME_OF(tag) FIELD(struct tag, name, .required = true)

/* An event, of which everyone may see each field that does not say otherwise. */
#define EVENT_OF(tag, ...) \
    [EVENT(tag)] = {#tag, &(const struct shape)SHAPE(struct tag, BY_ALL, __VA_ARGS__)}

/*
 * A frame is run by GAME_run_TAG, and its steps are named by GAME_TAG_steps. Those that lie beneath
 * a seat's turn must be seen, for it to rehearse its orders on.
 */
#define FRAME_OF(game, tag, seen, ...)                                                 \
    [FRAME(tag)] = {{#tag, &(const struct shape)SHAPE(struct tag, seen, __VA_ARGS__)}, \
                    &game##_##tag##_steps,                                             \
                    game##_run_##tag}

/* A verb whose body has the `deed_shape` that is in scope. */
#define VERB_OF(tag, phrase_, ...) \
    [VERB(tag)] = {{#tag, &deed_shape}, .phrase = phrase_, __VA_ARGS__}
