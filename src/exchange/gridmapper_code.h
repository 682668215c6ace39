// Gridmapper's code, which is a recording of keystrokes.
#ifndef ROLLMAP_EXCHANGE_GRIDMAPPER_CODE_H
#define ROLLMAP_EXCHANGE_GRIDMAPPER_CODE_H

#include "exchange/tiles.h"
#include "parse/source.h"

// It has no signature, so this goes by what its keys would draw.
bool looks_like_code(const char *text);
// `code` lies within the source's text.
bool play_code(const Source *source, const char *code, size_t length, Tiles *tiles, Losses *losses,
               GError **error);

#endif
