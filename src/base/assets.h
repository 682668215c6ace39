// Files compiled into the library: themes, styles, phrases and fonts.
#ifndef ROLLMAP_BASE_ASSETS_H
#define ROLLMAP_BASE_ASSETS_H

#include <glib.h>

typedef struct {
    const char *folder;        // "themes", "common", "catalogue", "styles", "phrases" or "fonts"
    const char *name;          // without its extension
    const unsigned char *data; // followed by a NUL
    size_t size;
    const char *extension;
} Asset;

// The build writes this table, sorted by name. It ends in a row of zeros.
extern const Asset ASSETS[];

const Asset *asset_find(const char *folder, const char *name);
// The names in a folder, ending in NULL. The caller frees the list alone.
const char **asset_names(const char *folder);

#endif
