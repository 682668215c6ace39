// What every sheet and page of a map is made from: its levels, its key and its title.
#ifndef ROLLMAP_SHEET_SHEET_PARTS_H
#define ROLLMAP_SHEET_SHEET_PARTS_H

#include "describe/key.h"
#include "sheet/sheet.h"

// In units of text.
static const double SHEET_MARGIN = 1.05;
static const double LEVEL_FONT = 0.66;

// A blank sheet with the map's title and description.
Sheet *sheet_for(const Map *map, const SheetOptions *options);
// The levels that the options ask for, as an array of int.
GArray *levels_shown(const Map *map, const SheetOptions *options);
bool level_has_name(const Graph *graph, int level);
// A map of one level needs no heading over it, unless the level has a name.
bool levels_have_headings(const Graph *graph);
// The entries of one level, or for 0 of all that the options ask for.
GArray *key_shown(const Map *map, const SheetOptions *options, int level);
// The caller frees these.
char *subtitle_shown(const Map *map, const SheetOptions *options);
char *level_name(const Graph *graph, const SheetOptions *options, int level);
// For drawing the underlay itself.
static inline SheetOptions options_of_underlay(const SheetOptions *options) {
    SheetOptions own = *options;
    own.underlay = NULL;
    return own;
}
// For drawing one building of a town.
static inline SheetOptions options_of_building(const SheetOptions *options) {
    SheetOptions own = options_of_underlay(options);
    own.is_overview = false;
    return own;
}

// Title and subtitle, from the top of `area` and within its height, which may be INFINITY.
// Returns where they end.
double add_title(Sheet *sheet, const Typesetter *setter, const char *subtitle, Box area,
                 double unit);
// With a rule below, for a page of text.
double add_ruled_title(Sheet *sheet, const Typesetter *setter, const char *subtitle, Box area,
                       double unit);

// The whole key, or less of a long one; see shorten_key.
GArray *key_of_picture(const Map *map, const SheetOptions *options);
// What follows the key, in the formats that have room for it. It goes with the whole map only.
GArray *adventure_shown(const Map *map, const SheetOptions *options);

#endif
