// Takes a link's passages, openings and flights off the map, and remembers them, so that they can
// be put back if they still fit.
#ifndef ROLLMAP_EDIT_LIFTED_WAYS_H
#define ROLLMAP_EDIT_LIFTED_WAYS_H

#include "edit/editor.h"

typedef struct {
    Opening opening;
    int spaces[2]; // of its cell and of the one beyond, or NONE
} LiftedOpening;

typedef struct {
    int space;
    GArray *cells; // of Rect
} LiftedPassage;

typedef struct {
    int link;
    GArray *passages; // of LiftedPassage
    GArray *openings; // of LiftedOpening
    GArray *features; // of LiftedFeature: its flights, and whatever stood in its passages
} LiftedWay;

// `links` has a flag for each link. Returns an array of LiftedWay that frees them with itself.
GArray *lift_ways(Editor *editor, const bool *links);
// The same for one link.
GArray *lift_way(Editor *editor, int link);
// Lifts the flagged links for good.
void remove_ways(Editor *editor, const bool *links);

bool way_has_alcoves(const LiftedWay *way);
// Puts a way back, moved by `shift`, if all of it still fits there.
bool put_way_back(Editor *editor, const LiftedWay *way, Point shift);
// Whether an opening would lie between the spaces that it lay between, on free edges.
bool opening_fits(const Site *site, const LiftedOpening *lifted);

#endif
