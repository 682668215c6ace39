// Telling what a file is from its content.
#ifndef ROLLMAP_FORMAT_RECOGNISE_H
#define ROLLMAP_FORMAT_RECOGNISE_H

#include "parse/source.h"

typedef struct {
    Source *source; // the text to read; of a picture, the map that it carries
    bool is_graph;
    bool is_chart;    // it is a graph in Mermaid's notation
    const char *tool; // the other tool whose file it is, or NULL
} Opened;

// `from` is the format that the user named, or NULL.
bool open_bytes(const char *name, const char *data, size_t size, const char *from, Opened *opened,
                GError **error);
void opened_clear(Opened *opened);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Opened, opened_clear)

#endif
