// The ground outside each way into a level that lies in rock. It is a cleft that leaves the picture
// if the edge is near, and otherwise the way climbs into daylight by steps.
#ifndef ROLLMAP_DRAW_PAINTED_APPROACHES_H
#define ROLLMAP_DRAW_PAINTED_APPROACHES_H

#include "draw/painted/painting.h"

// The last two take no more room than the wall is thick.
typedef enum {
    APPROACH_CLEFT,  // it widens, and runs out of the picture
    APPROACH_STEPS,  // a short cleft that ends in rough steps
    APPROACH_FLIGHT, // the map's own stairs end here, so it is only their top step
    APPROACH_SILL,   // another floor lies too near for more than a doorstep
} ApproachKind;

enum { BANK_POINTS = 21, APPROACH_CORNERS = 2 * BANK_POINTS };

typedef struct {
    ApproachKind kind;
    Vec mouth;
    Side facing; // outward
    double width, length;
    Vec outline[APPROACH_CORNERS]; // out along one bank, and back along the other
    Box box;
    uint64_t variety;
} Approach;

// Returns an array of Approach. It needs the painting's grids.
GArray *approaches_of_level(const Painting *painting);
// The place so far out from its mouth, midway between its banks.
Vec approach_middle(const Approach *approach, double along);
// Whether a place lies in a cleft, where one can count squares.
bool is_in_cleft(const GArray *approaches, Vec at);

// Whether one can see through or past it, so that the ground goes on there.
bool stamp_leads_on(const Stamp *stamp);
// How far a way could run straight out from a doorway before it met a floor or a course.
double clear_way_from(const Painting *painting, const Stamp *stamp);
bool stamp_tops_flight(const Plan *plan, const Stamp *doorway);

#endif
