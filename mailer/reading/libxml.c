#include "mailer/reading/libxml.h"

#include "mailer/reading/unready.h"

#include <dlfcn.h>

/* The library that goes with the headers. */
#define LIBRARY (LIBXML_VERSION < 21400 ? "libxml2.so.2" : "libxml2.so.16")

#define FIND(name) .name = G_GNUC_EXTENSION(__typeof__(name) *) dlsym(library, #name)

const struct libxml *libxml_load(GError **error)
{
    static void *library;
    static struct libxml libxml;

    if (library)
        return &libxml;
    library = dlopen(LIBRARY, RTLD_NOW);
    if (!library) {
        FAIL_FOR_NOW(error, "cannot read HTML until libxml2 is installed: %s", dlerror());
        return NULL;
    }
    libxml = (struct libxml){
        FIND(htmlCreatePushParserCtxt), FIND(htmlCtxtUseOptions), FIND(htmlParseChunk),
        FIND(htmlFreeParserCtxt),       FIND(xmlStopParser),      FIND(htmlEntityLookup)};
    return &libxml;
}
