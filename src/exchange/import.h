// Reading another tool's map.
#ifndef ROLLMAP_EXCHANGE_IMPORT_H
#define ROLLMAP_EXCHANGE_IMPORT_H

#include "model/map.h"
#include "parse/source.h"

extern const char *const IMPORT_NAMES[]; // ends in NULL

// The name of the tool whose file this is, or NULL.
const char *import_recognise(const char *text);
Map *import_map(const Source *source, const char *tool, Warnings *warnings, GError **error);

#endif
