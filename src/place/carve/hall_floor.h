// A hall's plan, set down in a box on the grid.
#ifndef ROLLMAP_PLACE_CARVE_HALL_FLOOR_H
#define ROLLMAP_PLACE_CARVE_HALL_FLOOR_H

#include "place/carve/hall_plan.h"

typedef struct {
    HallPlan plan;
    Rect box;
    int margin; // from the box out to where the ways end
    Side head;
    int widths[MOST_HALL_ROWS];
} Hall;

// Sets `widths`. It must follow any change to the plan.
void hall_measure_rows(Hall *hall);
bool hall_has(const Hall *hall, Point cell);
// A narrow way may end in a niche, but none may run beside one. Returns how many pairs are lost.
int hall_clear_niches(Hall *hall, Point door, int width);
// Appends to an array of Vec.
void hall_trace_outline(const Hall *hall, GArray *outline);
// Appends, as Point, each pair of pillars that has floor all round it.
void hall_list_pillars(const Hall *hall, GArray *cells);
// Appends, as Rect, the places for pillars of rock.
void hall_list_rock_pillars(const Hall *hall, GArray *boxes);

#endif
