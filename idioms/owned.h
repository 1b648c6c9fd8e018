/*
 * Scoped ownership, the one way that memory is held: `OWNED(game) game = game_open(...)` frees the
 * game when the variable goes out of scope. This is g_autoptr for a struct that has no typedef.
 */
#pragma once

#include <glib.h>

#define DEFINE_OWNED(tag, release)  \
    typedef struct tag owned_##tag; \
    G_DEFINE_AUTOPTR_CLEANUP_FUNC(owned_##tag, release)

#define OWNED(tag) g_autoptr(owned_##tag)
