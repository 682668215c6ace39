// A theme's programme for a building: which rooms, how many, on which storey, and what each opens
// on.
#ifndef ROLLMAP_THEME_BUILDING_THEME_H
#define ROLLMAP_THEME_BUILDING_THEME_H

#include "theme/room_type.h"

enum { MOST_STOREYS = 12, MOST_BUILDING_ROOMS = 100 };

typedef enum {
    STOREY_GROUND,
    STOREY_UPPER, // any above the ground, or the ground floor where there is no room there
    STOREY_TOP,   // only in a house of several storeys; and so is the next
    STOREY_LOFT,  // just above the outbuilding that it opens on
    STOREY_CELLAR,
} ProgrammeStorey;

// A way to another room of the programme.
typedef struct {
    const Node *name;
    int room; // its place among the rooms, or END_OUTSIDE
    Way way;
} ProgrammeLink;

typedef struct {
    const char *id;
    RoomType type;
    Span count;
    int percent; // that there is any
    int porch_percent;
    ProgrammeStorey storey;
    Enclosure enclosure;
    WindowWish windows;
    bool is_passage;
    const char *resident; // an occupation, or NULL
    GArray *parents;      // of ProgrammeLink: it opens on the first that is there
    GArray *doors;        // of Way, for that; empty for the usual one
    GArray *more_links;   // of ProgrammeLink
} ProgrammeRoom;

typedef struct {
    const Node *node; // the latest `building` section, or NULL if the theme has none
    Span storeys;
    GArray *rooms;       // of ProgrammeRoom, the most needed first
    GArray *stair_rooms; // of ProgrammeLink: the stairs start in the first that is there
    Way stairs;
    RoomType landing, passage; // for rooms to open on, upstairs and on the ground floor
} BuildingTheme;

// Reads one file's section over what earlier files gave.
bool building_theme_read(BuildingTheme *building, Tables *tables, const Node *node, GError **error);
// After all reading: finds the rooms that others name, and fails if there is no way in.
bool building_theme_check(BuildingTheme *building, GError **error);
void building_theme_clear(BuildingTheme *building);

// The room with an id, or NULL.
const ProgrammeRoom *find_programme_room(const BuildingTheme *building, const char *id);

static inline const ProgrammeRoom *programme_room(const BuildingTheme *building, int index) {
    return &AT(building->rooms, ProgrammeRoom, index);
}

#endif
