/*
 * Orders written back in one fixed form, with every pronoun and short name spelt out. This is how
 * they are echoed, stored and journalled: reading it again gives the same order.
 */
#pragma once

#include "orders/order.h"

/* A command without its figure: "attack Jack high". */
char *command_text(const struct view *view, const struct command *command);

/* The same with its figure, if it has one: "Honk: attack Jack high". */
char *labelled_text(const struct view *view, const struct command *command);

char *plan_text(const struct view *view, const struct order *order);
char *rule_text(const struct view *view, const struct order *rule);
char *condition_text(const struct view *view, const struct condition *condition);
