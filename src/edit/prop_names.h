// Finds the props and interiors that a step or a map file names, among the map's own, its theme's
// and the built-in ones.
#ifndef ROLLMAP_EDIT_PROP_NAMES_H
#define ROLLMAP_EDIT_PROP_NAMES_H

#include "edit/editor.h"
#include "prop/furnishing.h"

// Reads such as "3 barrels".
bool find_named_prop(Editor *editor, const char *words, FurnishingRange *range, GError **error);
// Returns NULL if the space has none, or if only a theme that is not at hand has it.
const Interior *find_interior_of(Editor *editor, int space);
// What to order for another piece like this one.
Furnishing furnishing_like(const Feature *piece);

// Lets the map hold the props of the theme, if there is one.
void keep_theme_catalogue(const Editor *editor);

#endif
