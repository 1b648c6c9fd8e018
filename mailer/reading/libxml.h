/*
 * libxml2's HTML parser, loaded when it is first wanted. It brings ICU and the C++ library with it,
 * and so would add a third to the time that every command takes to start.
 */
#pragma once

#include "idioms/failure.h"

#include <libxml/HTMLparser.h>

struct libxml {
    __typeof__(htmlCreatePushParserCtxt) *htmlCreatePushParserCtxt;
    __typeof__(htmlCtxtUseOptions) *htmlCtxtUseOptions;
    __typeof__(htmlParseChunk) *htmlParseChunk;
    __typeof__(htmlFreeParserCtxt) *htmlFreeParserCtxt;
    __typeof__(xmlStopParser) *xmlStopParser;
    __typeof__(htmlEntityLookup) *htmlEntityLookup;
};

/* Fails by FAIL_FOR_NOW. */
const struct libxml *libxml_load(GError **error);
