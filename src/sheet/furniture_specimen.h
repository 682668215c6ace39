// Maps that show every prop, every group, or every kind of room, each with its name below.
#ifndef ROLLMAP_SHEET_FURNITURE_SPECIMEN_H
#define ROLLMAP_SHEET_FURNITURE_SPECIMEN_H

#include "describe/phrases.h"
#include "model/map.h"
#include "theme/theme.h"

// These show what a theme adds to the catalogue too. `theme` may be NULL.
Map *prop_specimen_new(const Theme *theme, const Phrases *phrases, bool is_slanted);
Map *group_specimen_new(const Theme *theme, const Phrases *phrases, bool is_slanted);
// Each of a theme's rooms at its own size, furnished as the seed decides.
Map *room_specimen_new(const Theme *theme, uint64_t seed, const Phrases *phrases, bool is_slanted);

#endif
