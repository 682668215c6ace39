#include "draw/outline/ring.h"

static void clear_ring(Ring *ring) {
    g_array_unref(ring->corners);
}

GArray *rings_new(void) {
    GArray *rings = ARRAY_OF(Ring);
    g_array_set_clear_func(rings, (GDestroyNotify)clear_ring);
    return rings;
}

void rings_add(GArray *rings, int space, GArray *corners) {
    Ring ring = {
        .space = space, .corners = corners, .box = box_around(AT(corners, Corner, 0).at, 0, 0)};
    FOR_EACH (const Corner, corner, corners)
        ring.box = box_union(ring.box, box_around(corner->at, 0, 0));
    g_array_append_val(rings, ring);
}
