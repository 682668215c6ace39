// A theme's list of the places in a town, and the other words by which people ask for them.
#ifndef ROLLMAP_THEME_TOWN_THEME_H
#define ROLLMAP_THEME_TOWN_THEME_H

#include "base/geometry.h"
#include "parse/node.h"

typedef struct {
    const Node *node;        // the latest `town` section, or NULL if the theme has none
    const Node *places;      // a mapping from a theme to how many
    const Node *other_names; // a mapping from a theme to a list of words; or NULL
} TownTheme;

// Reads one file's section over what earlier files gave.
bool town_theme_read(TownTheme *town, const Node *node, GError **error);
Span town_place_count(const TownTheme *town, int index);

#endif
