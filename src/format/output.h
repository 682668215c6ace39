// What every writer is given.
#ifndef ROLLMAP_FORMAT_OUTPUT_H
#define ROLLMAP_FORMAT_OUTPUT_H

#include "base/cancel.h"
#include "model/cast.h"
#include "sheet/compose.h"

#include <jansson.h>

// Where bytes go. `write` returns 0, or an errno value.
typedef struct {
    int (*write)(void *closure, const void *data, size_t size);
    void *closure;
} Sink;

// Pages that are made only when they are needed. `next` gives an array of Sheet, which is empty at
// the end, or NULL on failure.
typedef struct PageSource {
    GPtrArray *(*next)(struct PageSource *source, GError **error);
} PageSource;

// Where a map stands in a post of several.
typedef struct {
    const char *title;     // of the post; or NULL
    const char *image_url; // of this map's picture; or NULL
    bool is_first, is_last;
} PostPart;

typedef struct {
    const Map *map;
    const Cast *cast; // in place of the map, for a format's write_cast
    const SheetOptions *options;
    // For pictures.
    const GPtrArray *pages; // of Sheet
    const Sheet *sheet;     // the first
    PageSource *more_pages; // or NULL
    double cell_pixels;
    bool is_on_paper;
    const GString *map_file; // to embed, or NULL
    const Map *gm_map;       // if `map` is the table's view of it, which keeps its cells; or NULL
    // For Markdown, and the first also for a scene.
    const char *image_url; // or NULL
    bool has_front_matter;
    const PostPart *part; // or NULL, where the map has its file to itself
    Sink sink;
    const Cancel *cancel; // to ask before each page, band or level; or NULL
    Warnings *warnings;
} Output;

// The title of the whole file: that of the post, or else `map_title`.
const char *post_title(const Output *output, const char *map_title);
// A heading's rank, from 1, which is one lower in a post of several maps.
int heading_rank(const Output *output, int rank);

bool sink_write(Sink sink, const void *data, size_t size, GError **error);
// On one line.
bool sink_write_json(Sink sink, const json_t *value, GError **error);
// The pixels that a picture needs for a length in cells.
int pixels_of(double cells, double cell_pixels);

#endif
