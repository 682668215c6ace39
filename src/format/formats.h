// The formats that rollmap writes. A new one is one file and one row.
#ifndef ROLLMAP_FORMAT_FORMATS_H
#define ROLLMAP_FORMAT_FORMATS_H

#include "format/output.h"
#include "rollmap.h"

typedef bool Writer(const Output *output, GError **error);

typedef struct {
    const char
        *name; // also its extension, but for "board" and those that start with "vtt-" or "foundry"
    const char *about;
    int traits;                 // of rollmap_format_trait
    int most_pixels;            // on a side; 0 if it is no bitmap
    Writer *write, *write_cast; // NULL where it holds no map, or no characters
} Format;

// Ends in a row of zeros.
extern const Format FORMATS[];

const Format *format_find(const char *name, GError **error);

GString *map_file_of(const Map *map);
// `map_file` is embedded, unless it is NULL.
bool append_svg(GString *out, const Sheet *sheet, double cell_pixels, const GString *map_file,
                const Cancel *cancel, GError **error);

Writer write_png;
Writer write_jpeg;
Writer write_webp;
Writer write_svg;
Writer write_map_json;
Writer write_graph_yaml;
Writer write_dot;
Writer write_pdf;
Writer write_markdown;
Writer write_html;
Writer write_board;
Writer write_uvtt;
Writer write_foundry_scene;
Writer write_foundry_journal;
Writer write_scene_png;
Writer write_scene_jpeg;
Writer write_scene_webp;
Writer write_gridmapper;
Writer write_gridmapper_link;
Writer write_textmapper;
Writer write_cast_text;
Writer write_cast_json;
Writer write_cast_markdown;

#endif
