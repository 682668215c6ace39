// What stops sight or feet on a level. It comes from the same outlines, stamps and objects as the
// picture is painted from. Its coordinates are the map's.
#ifndef ROLLMAP_FORMAT_TABLETOP_SCENE_WALLS_H
#define ROLLMAP_FORMAT_TABLETOP_SCENE_WALLS_H

#include "draw/line/plan.h"
#include "draw/outline/walls.h"

typedef enum {
    PORTAL_DOOR,
    PORTAL_CURTAIN,
    PORTAL_PORTCULLIS,
    PORTAL_WINDOW, // or anything else that can be seen through but not passed
    PORTAL_SECRET_DOOR,
    PORTAL_FALSE_DOOR,
} PortalKind;

// It fills a gap in the walls. An archway or an open way has none.
typedef struct {
    PortalKind kind;
    Stroke span;
    bool is_locked;
} Portal;

typedef struct {
    GArray *lines;   // of WallLine: walls, then low walls and rails, then pillars. No two cross
    Span low_lines;  // the indexes of those low walls and rails
    GArray *portals; // of Portal
} SceneWalls;

// `shown` is the plan in the picture, and `frame` its cells. Secret and false doors are portals
// only if `known` is given: the GM's plan of the same level, which may be `shown` itself.
SceneWalls scene_walls_new(const Plan *shown, const Plan *known, Rect frame);
void scene_walls_clear(SceneWalls *walls);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SceneWalls, scene_walls_clear)

#endif
