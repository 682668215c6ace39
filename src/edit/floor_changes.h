// The new cells that a step wants for some spaces. change_floors carries them out.
#ifndef ROLLMAP_EDIT_FLOOR_CHANGES_H
#define ROLLMAP_EDIT_FLOOR_CHANGES_H

#include "edit/editor.h"
#include "place/carve/hall_floor.h"

typedef struct {
    int space;
    GArray *cells;   // of Rect
    GArray *outline; // of Vec: a hall's new one; or empty
    Shape shape;
    Side facing;
    Point shift;     // by which its contents move
    bool rearranges; // what stands in its middle or on its axes looks for them again
    bool was_hall;   // so that it is laid out afresh if it rearranges, even without an interior
    bool digs_anew;  // none of its ways is put back as it was
} FloorChange;

// An array of FloorChange that frees their cells with itself.
GArray *floor_changes_new(void);
// Appends a change that leaves a space as it is, for the caller to alter.
FloorChange *floor_changes_add(GArray *changes, const Graph *graph, int space);
// Makes a change's cells those of a figure with its box's corner at `corner`.
void floor_change_set_figure(FloorChange *change, const Figure *figure, Point corner);
// Likewise for a grid whose cells hold 0. The shape stays.
void floor_change_set_cells(FloorChange *change, const Grid *floor, Point corner);
void floor_change_set_hall(FloorChange *change, const Hall *hall);

#endif
