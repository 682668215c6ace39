#include "furnish/patch.h"

#include "prop/catalogue.h"

#include <math.h>

Patch patch_of(const Dressing *dressing) {
    return (Patch){dressing->at, turned_extent(dressing_size(dressing), dressing->angle)};
}

Patch patch_of_cells(Rect cells) {
    Point twice = rect_double_centre(cells);
    return (Patch){{twice.x / 2.0, twice.y / 2.0}, {cells.w, cells.h}};
}

Patch patch_of_feature(const Feature *piece) {
    const Prop *prop = feature_prop(piece->kind, piece->prop);
    Patch patch = patch_of_cells(piece->cells);
    patch.at = (Vec){patch.at.x + piece->offset.x, patch.at.y + piece->offset.y};
    if (prop && (piece->size.x > 0 || !(prop->stretches[AXIS_X] || prop->stretches[AXIS_Y])))
        patch.extent = turned_extent(piece->size.x > 0 ? piece->size : prop->size,
                                     facing_angle(piece->facing) + piece->angle);
    return patch;
}

double patch_gap(Patch one, Patch other) {
    return fmax(fabs(one.at.x - other.at.x) - (one.extent.x + other.extent.x) / 2,
                fabs(one.at.y - other.at.y) - (one.extent.y + other.extent.y) / 2);
}

Rect patch_cells(Patch patch) {
    Vec reach = {fmax(patch.extent.x / 2 - WALL_GAP, 0), fmax(patch.extent.y / 2 - WALL_GAP, 0)};
    return rect_between(
        (Point){(int)floor(patch.at.x - reach.x), (int)floor(patch.at.y - reach.y)},
        (Point){(int)floor(patch.at.x + reach.x), (int)floor(patch.at.y + reach.y)});
}
