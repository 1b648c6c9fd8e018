/* Tells the umpire's mail from the rest of what is in a shared mailbox, by its headers. */
#pragma once

#include <stdbool.h>

/* All that these functions look at. */
#define SORTING_HEADERS \
    "To Cc Delivered-To Subject In-Reply-To References From Return-Path Content-Type"

/* `address` is the office's. */
bool is_for_umpire(const char *headers, const char *address);

/* The body of such a mail has the headers of the letter that it returns. */
bool is_delivery_report(const char *headers);
