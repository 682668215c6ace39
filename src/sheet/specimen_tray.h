// Lays small rooms out in rows, each with a name below it, for the sheets of specimens.
#ifndef ROLLMAP_SHEET_SPECIMEN_TRAY_H
#define ROLLMAP_SHEET_SPECIMEN_TRAY_H

#include "model/map.h"

typedef struct {
    Map *map;
    int width;  // in cells
    Point next; // the corner of the next place
    int row_height;
    bool is_slanted; // for a cut-away: rows and columns run along the map's diagonals
} Tray;

// Adds a mark on the first level, of at least one cell.
void tray_add_mark(const Tray *tray, Mark mark);
// The room is the graph's last space, and takes `place` on the tray. Returns its box.
Rect tray_add_room(Tray *tray, const char *name, Figure figure, Size place);
void tray_start_row(Tray *tray);
// Returns the finished map.
Map *tray_finish(const Tray *tray);

#endif
