// What the documents for Foundry VTT share.
#ifndef ROLLMAP_FORMAT_TABLETOP_FOUNDRY_H
#define ROLLMAP_FORMAT_TABLETOP_FOUNDRY_H

#include <jansson.h>

// A document with its name, or with `fallback` if that is blank, which Foundry refuses.
json_t *foundry_document(const char *name, const char *fallback);

#endif
