// The formats that rollmap writes. A new one is one file and one row.
#ifndef ROLLMAP_FORMAT_FORMATS_H
#define ROLLMAP_FORMAT_FORMATS_H

#include "format/output.h"

typedef bool Writer(const Output *output, GError **error);

typedef struct {
    const char *name; // also its extension
    const char *about;
    bool is_picture;
    bool carries_map;           // so that it may replace the file that the map was read from
    Writer *write, *write_cast; // NULL where it holds no map, or no characters

} Format;

// Ends in a row of zeros.
extern const Format FORMATS[];

const Format *format_find(const char *name, GError **error);

Writer write_png;
Writer write_svg;
Writer write_map_json;
Writer write_graph_yaml;
Writer write_dot;
Writer write_cast_text;
Writer write_cast_json;
Writer write_cast_markdown;

#endif
