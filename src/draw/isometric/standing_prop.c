#include "draw/isometric/standing_prop.h"

// A solid's footprint may be this much too small for what it holds.
static const double LEEWAY = 0.03;

Object object_of_stamp(const Stamp *stamp, const Prop *prop) {
    return (Object){
        .prop = prop,
        .centre = stamp->centre,
        .angle = facing_angle(stamp->facing),
        .size = prop->size,
        .scale =
            fmin(fmin((stamp->width + 0.2) / prop->size.x, (stamp->depth + 0.2) / prop->size.y), 1),
        .variety = stamp->variety,
        .is_secret = stamp->way.secret};
}

static GArray *place_solids(const Palette *palette, const Object *object) {
    g_autoptr(GArray) solids =
        prop_solids(object->prop, object->size, object->variety, SEEN_FROM_SIDE);
    GArray *placed = ARRAY_OF(PlacedSolid);
    FOR_EACH (const Solid, solid, solids) {
        PlacedSolid one = place_solid(palette, object, *solid);
        if (object->cut_at == 0 || cut_solid(&one, object->cut_at))
            g_array_append_val(placed, one);
    }
    return placed;
}

Bulk measure_prop(const Object *object) {
    g_autoptr(GArray) solids = place_solids(&(Palette){0}, object);
    g_autoptr(GArray) points = ARRAY_OF(Vec);
    double base = solids->len ? INFINITY : 0;
    double top = 0;
    FOR_EACH (const PlacedSolid, placed, solids) {
        g_array_append_vals(points, placed->bulk.corners, placed->bulk.count);
        base = fmin(base, placed->bulk.base);
        top = fmax(top, placed->bulk.top);
    }
    g_array_append_vals(points, &object->centre, !points->len);
    return bulk_around(&AT(points, Vec, 0), length_of(points), base, top);
}

// How far a place is within a footprint; below 0 outside it.
static double depth_within(const Bulk *bulk, Vec at) {
    double least = INFINITY;
    for (int i = 0; i < bulk->count; i++)
        least = fmin(
            least,
            stroke_distance((Stroke){bulk->corners[i], bulk->corners[(i + 1) % bulk->count]}, at));
    return polygon_has(bulk->corners, bulk->count, at) ? least : -least;
}

static Vec middle_of(const Bulk *bulk) {
    return box_centre(box_of_points(bulk->corners, bulk->count));
}

static bool can_bear(const PlacedSolid *host, const PlacedSolid *decal) {
    double depth = depth_within(&host->bulk, middle_of(&decal->bulk));
    double height = (decal->bulk.base + decal->bulk.top) / 2;
    if (solid_is_decal(&host->solid) || host->solid.shape == SOLID_LINE)
        return false;
    if (decal->solid.form.is_upright)
        return depth > -2 * LEEWAY && height >= host->bulk.base && height <= host->bulk.top;
    // The footprint of a large round solid has lost some of its rim.
    double rim = host->bulk.count == BULK_CORNERS
                     ? 0.05 * box_of_points(host->bulk.corners, BULK_CORNERS).w
                     : 0;
    return depth > -LEEWAY - rim && fabs(height - host->bulk.top) < LEEWAY;
}

// The latest solid before a decal that it lies on, or NONE.
static int find_host(const GArray *solids, int index) {
    const PlacedSolid *decal = &AT(solids, PlacedSolid, index);
    for (int i = index - 1; i >= 0 && solid_is_decal(&decal->solid); i--)
        if (can_bear(&AT(solids, PlacedSolid, i), decal))
            return i;
    return NONE;
}

// Only what rises from an earlier solid can be seen of one that stands within it.
static void trim_buried_foot(GArray *solids, int index) {
    PlacedSolid *placed = &AT(solids, PlacedSolid, index);
    const SolidForm *form = &placed->solid.form;
    if (placed->solid.shape > SOLID_ROCK && placed->solid.shape != SOLID_PRISM)
        return;
    for (int i = 0; i < index && !form->is_upright && !form->is_ball && !form->has_axle[AXIS_X] &&
                    !form->has_axle[AXIS_Y];
         i++) {
        const Bulk *outer = &AT(solids, PlacedSolid, i).bulk;
        bool is_within = !solid_is_decal(&AT(solids, PlacedSolid, i).solid) &&
                         outer->top > placed->bulk.base && outer->top < placed->bulk.top &&
                         outer->base <= placed->bulk.base + LEEWAY;
        for (int j = 0; is_within && j < placed->bulk.count; j++)
            is_within = depth_within(outer, placed->bulk.corners[j]) > LEEWAY / 2;
        if (is_within)
            placed->solid.base = placed->bulk.base = outer->top;
    }
}

void draw_prop(const Easel *easel, const Object *object) {
    Easel own = {easel->drawing, easel->palette, object->is_secret};
    g_autoptr(GArray) solids = place_solids(easel->palette, object);
    g_autofree int *hosts = ints_new(length_of(solids), NONE);
    g_autoptr(GArray) bodies = ARRAY_OF(int);
    g_autoptr(GArray) bulks = ARRAY_OF(Bulk);
    for (int i = 0; i < length_of(solids); i++) {
        if ((hosts[i] = find_host(solids, i)) != NONE)
            continue;
        trim_buried_foot(solids, i);
        append_int(bodies, i);
        g_array_append_val(bulks, AT(solids, PlacedSolid, i).bulk);
    }
    g_autoptr(GArray) order = order_by_depth(bulks);
    drawing_start_figure(easel->drawing, project_at(object->centre, object->height));
    FOR_EACH (const int, next, order) {
        int body = AT(bodies, int, *next);
        for (int i = body; i < length_of(solids); i++)
            if (i == body ||
                (hosts[i] == body && !solid_is_turned_away(&AT(solids, PlacedSolid, i).solid)))
                draw_solid(&own, &AT(solids, PlacedSolid, i));
    }
}
