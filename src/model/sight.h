// What players may see of a map: the first half of making a view.
#ifndef ROLLMAP_MODEL_SIGHT_H
#define ROLLMAP_MODEL_SIGHT_H

#include "model/map.h"

typedef enum { VIEW_GM, VIEW_PLAYER, VIEW_TABLE } ViewKind;

// What an exploring party has learnt beyond what lies in sight.
typedef struct {
    const bool *walked;        // for each link; where any other leads is not shown
    const Way *ways;           // for each link, its lock, trap and secret as far as they are known
    const bool *searched;      // for each space, whether what is hidden there shows
    const char *const *labels; // for each space, what the party calls it; or NULL
} Discoveries;

typedef struct {
    ViewKind kind;
    const bool *revealed;           // for each space; or NULL for all that lies open
    const bool *found;              // for each link, a secret that is known; or NULL
    bool keeps_place;               // levels and cells stay where the GM's map has them
    bool is_exact;                  // no space shows but the revealed, and no secret but the found
    const int *party;               // the space to put a marker in, or NULL
    const Discoveries *discoveries; // or NULL
} View;

// A flag for each part of the map.
typedef struct {
    bool *spaces, *openings, *features;
    int *behind;         // for each opening, the space of its cell and then the one beyond
    int *feature_spaces; // the space that each feature is in
} Sight;

Sight *sight_new(const Map *map, const View *view);
void sight_free(Sight *sight);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sight, sight_free)

#endif
