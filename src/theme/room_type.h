// A kind of room, as a theme describes it.
#ifndef ROLLMAP_THEME_ROOM_TYPE_H
#define ROLLMAP_THEME_ROOM_TYPE_H

#include "theme/narrator.h"

typedef struct {
    const Node *name; // NULL where the theme has none
    const char *type; // NULL to derive it from the name
    SizeRange size;
    Shape shape;
    Entry entry;
} RoomType;

// Reads a plain name, or a mapping. A NULL node leaves the type alone.
bool room_type_read(Tables *tables, const Node *node, RoomType *type, GError **error);
// Likewise where the mapping may hold more: `keys` are all that it may have.
#define ROOM_TYPE_KEYS                                                                             \
    "name", "type", "size", "shape", "text", "secret", "features", "interior", "deserted"
bool room_type_read_among(Tables *tables, const Node *node, const char *const *keys, RoomType *type,
                          GError **error);
// These replace an array's contents with a list's, unless the node is NULL.
bool room_types_read(Tables *tables, const Node *list, GArray *types, GError **error);
// An array of Way that would be empty gets a plain door.
bool doors_read(const Node *list, GArray *doors, GError **error);
// The one that it names, or else the one of its own name; or NULL.
const Interior *room_type_interior(const RoomType *type, const Catalogue *catalogue);
// Gives a space its name, size, shape, notes and furniture.
void room_type_apply(const RoomType *type, Narrator *narrator, Graph *graph, int space);

#endif
