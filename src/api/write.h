// What writing one map and writing many share.
#ifndef ROLLMAP_API_WRITE_H
#define ROLLMAP_API_WRITE_H

#include "api/workspace.h"
#include "format/formats.h"
#include "sheet/paper.h"

// One map, as the options ask to show it.
typedef struct {
    const Map *map;
    SheetOptions options;
    Map *view;     // owned, where `map` is not the original
    char *command; // likewise
} Showing;

bool showing_start(rollmap *rm, const rollmap_map *map, const Format *format, Showing *showing,
                   GError **error);
void showing_clear(Showing *showing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Showing, showing_clear)

// `part` is NULL for a map that has its file to itself.
bool write_in_format(rollmap *rm, const rollmap_map *map, const Format *format,
                     const PostPart *part, Sink sink, GError **error);

bool is_on_paper(const Settings *settings, const Format *format);
bool contact_parse(const char *text, Size *places, GError **error);
bool choose_lighting(const Settings *settings, Lighting *lighting, GError **error);
double choose_cell_pixels(const Settings *settings, const Format *format, const Sheet *sheet);
bool choose_paper(const Settings *settings, Paper *paper, GError **error);
// `output` needs its options and sink. Writes the pages in a format for pictures.
bool write_pages(const rollmap *rm, Output output, const GPtrArray *pages, Writer *write,
                 const Format *format, GError **error);

#endif
