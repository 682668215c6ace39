// The map as the options ask to show it.
#ifndef ROLLMAP_API_VIEWS_H
#define ROLLMAP_API_VIEWS_H

#include "api/workspace.h"
#include "model/view.h"

// Fails for "both", which is two views. `traits` are the format's.
bool choose_view(const Settings *settings, int traits, ViewKind *kind, GError **error);
// Leaves `house` NULL without --building.
bool choose_building(const Settings *settings, const Map *town, Map **house, GError **error);
// Sets `shown` to a new map, or to NULL where the map is shown as it is.
bool apply_view(rollmap *rm, const rollmap_map *handle, int traits, Map **shown, GError **error);

#endif
