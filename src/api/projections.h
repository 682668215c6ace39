// Reading --projection and --corner, and refusing what cannot be drawn as a cut-away.
#ifndef ROLLMAP_API_PROJECTIONS_H
#define ROLLMAP_API_PROJECTIONS_H

#include "api/options.h"
#include "format/formats.h"

// `viewpoint` is VIEWPOINT_COUNT unless one is named.
bool read_projection(const Settings *settings, bool *is_isometric, Viewpoint *viewpoint,
                     GError **error);
// Sets the options' projection and viewpoint for one map.
bool choose_projection(const Settings *settings, const Map *map, const Format *format,
                       SheetOptions *options, GError **error);

#endif
