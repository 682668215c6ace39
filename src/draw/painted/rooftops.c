#include "draw/painted/rooftops.h"

#include "draw/outline/outline.h"
#include "model/storeys.h"

static void clear_rooftop(Rooftop *rooftop) {
    g_array_unref(rooftop->outlines);
    roof_free(rooftop->slopes);
}

static bool has_curved_roof(const Graph *graph, int space) {
    const SpaceFloor *floor = &space_at(graph, space)->floor;
    return space_is_roofed(graph, space) &&
           (!shape_is_square_cut(floor->shape) || floor->outline->len);
}

GArray *rooftops_below(const Map *map, int level) {
    GArray *rooftops = ARRAY_OF(Rooftop);
    g_array_set_clear_func(rooftops, (GDestroyNotify)clear_rooftop);
    for (int below = graph_ground_level(map->graph); below > level; below--) {
        Rooftop rooftop = {outline_level(map, below, false), roof_new(map, below - 1, true)};
        for (int i = length_of(rooftop.outlines) - 1; i >= 0; i--)
            if (!has_curved_roof(map->graph, AT(rooftop.outlines, Ring, i).space))
                g_array_remove_index(rooftop.outlines, i);
        g_array_append_val(rooftops, rooftop);
    }
    return rooftops;
}
