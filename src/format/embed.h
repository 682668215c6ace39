// The map inside a picture.
#ifndef ROLLMAP_FORMAT_EMBED_H
#define ROLLMAP_FORMAT_EMBED_H

#include "parse/source.h"

// One of a PNG's text chunks.
typedef struct {
    char *keyword, *text;
    bool needs_deflating;
} EmbeddedText;

// For a PNG: an array of EmbeddedText, which frees them with itself.
GArray *embed_in_png(const GString *map_file);
// For an SVG: the map file, deflated and in base64, in an element of its own.
void embed_in_svg(GString *out, const GString *map_file);

bool is_png(const char *data, size_t size);
// How much of a file to read. An SVG's map comes before its bitmaps, which may take it past the
// limit on input.
size_t size_worth_reading(const char *data, size_t size);
// Each returns NULL without an error where there is no map.
Source *embedded_in_png(const char *name, const char *data, size_t size, GError **error);
Source *embedded_in_markup(const Source *source, GError **error);

#endif
