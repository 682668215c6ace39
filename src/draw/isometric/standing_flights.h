// Stairs, spirals, ladders and shafts. One that leads up stands on the floor, and one that leads
// down is sunk into it.
#ifndef ROLLMAP_DRAW_ISOMETRIC_STANDING_FLIGHTS_H
#define ROLLMAP_DRAW_ISOMETRIC_STANDING_FLIGHTS_H

#include "draw/isometric/forms.h"
#include "draw/symbols/stamp.h"
#include "model/prop.h"

// A place on the map, from the stamp's middle: so far to its right, and so far the way it faces.
static inline Vec on_stamp(const Stamp *stamp, double aside, double ahead) {
    return vec_towards(stamp->centre, vec_turn((Vec){aside, ahead}, facing_angle(stamp->facing)),
                       1);
}

// Clockwise, and so far within its edges.
void stamp_corners(const Stamp *stamp, double inset, Vec corners[4]);

// How high it stands above the floor; 0 if nothing does.
double flight_height(const Stamp *flight);
// Where a line to another level meets it.
Vec3 flight_head(const Stamp *flight);
void draw_flight_below_floor(const Easel *easel, const Stamp *flight);
void draw_flight_above_floor(const Easel *easel, const Stamp *flight);

#endif
