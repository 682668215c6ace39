#include "draw/pen/wall_paths.h"

void wall_add_path(cairo_t *cr, const WallLine *line, Box visible) {
    if (!box_overlaps(box_grow(line->box, 1), visible))
        return;
    cairo_new_sub_path(cr);
    FOR_EACH (const Vec, point, line->points)
        cairo_line_to(cr, point->x, point->y);
    if (line->is_closed)
        cairo_close_path(cr);
}

void ring_add_path(cairo_t *cr, const Ring *ring) {
    int count = length_of(ring->corners);
    const Corner *corners = &AT(ring->corners, Corner, 0);
    cairo_new_sub_path(cr);
    for (int i = 0; i < count; i++)
        if (!runs_straight(corners[(i + count - 1) % count].at, corners[i].at,
                           corners[(i + 1) % count].at))
            cairo_line_to(cr, corners[i].at.x, corners[i].at.y);
    cairo_close_path(cr);
}

void rings_add_path(cairo_t *cr, const GArray *rings, Box visible) {
    FOR_EACH (const Ring, ring, rings)
        if (box_overlaps(box_grow(ring->box, 2), visible))
            ring_add_path(cr, ring);
}
