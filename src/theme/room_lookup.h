// Finds a theme's kinds of room, whichever generator they are for.
#ifndef ROLLMAP_THEME_ROOM_LOOKUP_H
#define ROLLMAP_THEME_ROOM_LOOKUP_H

#include "theme/theme.h"

// These return an array of RoomType. With `each_name_once`, later kinds of a name are left out.
GArray *theme_room_types(const Theme *theme, bool each_name_once);
// The kinds of that very name; or else those such as "Crypt" for "Old crypt", or the reverse.
GArray *theme_room_types_named(const Theme *theme, const char *name);

// Asks for the furniture of the theme's room that has this room's name, or else for an interior
// that the name holds. Nothing is said of it, so all of it is spare.
void furnish_by_name(const Theme *theme, const Catalogue *catalogue, Random *random, Space *room);

// The built-in catalogue, with what the theme adds to it. `theme` may be NULL.
const Catalogue *theme_catalogue(const Theme *theme);

#endif
