#include "draw/canvas/prop_paint.h"

#include "draw/canvas/daubs.h"
#include "draw/outline/polygon.h"
#include "draw/outline/ring_grid.h"
#include "draw/painted/settling.h"

static const double ODD_ONES = 0.3;
static const double SMALL_CELLS = 0.3; // a smaller solid has a colour of its own

// `ring` picks a place in a turned solid's profile, or is NONE for the whole outline.
static void add_solid(cairo_t *cr, const Object *object, const Solid *solid, int ring, Vec shift) {
    cairo_matrix_t before;
    cairo_get_matrix(cr, &before);
    move_and_turn(cr, vec_towards(object->centre, shift, 1), object->angle);
    cairo_scale(cr, object->scale, object->scale);
    if (ring == NONE)
        solid_add_path(cr, solid);
    else
        solid_add_ring(cr, solid, ring);
    cairo_set_matrix(cr, &before);
}

// Takes the path, and returns its corners as an array of Vec, with curves cut into short lines.
static GArray *take_outline(cairo_t *cr) {
    GArray *corners = ARRAY_OF(Vec);
    cairo_path_t *path = cairo_copy_path_flat(cr);
    for (int i = 0; i < path->num_data && path->data[i].header.type != CAIRO_PATH_CLOSE_PATH;
         i += path->data[i].header.length) {
        Vec at = {path->data[i + 1].point.x, path->data[i + 1].point.y};
        if (!corners->len || fmin(vec_distance(at, AT(corners, Vec, corners->len - 1)),
                                  vec_distance(at, AT(corners, Vec, 0))) > 0.004)
            g_array_append_val(corners, at);
    }
    cairo_path_destroy(path);
    cairo_new_path(cr);
    return corners;
}

static double breadth_of(const Vec *corners, int count) {
    double area = 0;
    double perimeter = 1e-9;
    for (int i = 0; i < count; i++) {
        area += stroke_side((Stroke){corners[0], corners[i]}, corners[(i + 1) % count]);
        perimeter += vec_distance(corners[i], corners[(i + 1) % count]);
    }
    return 1.5 * fabs(area) / perimeter;
}

// Most things of one kind in one room match, as a set of chairs does. Small ones differ, as books
// do.
static void choose_hues(Daub *daub) {
    const Object *object = daub->object;
    const Solid *solid = daub->solid;
    const Painting *painting = daub->canvas->painting;
    const Paint *paint = material_paint(daub->canvas, solid->material);
    int space = ring_grid_at(painting->floors, object->centre);
    uint64_t of_set = hash_mix(g_str_hash(object->prop->name) +
                               (space == NONE || chance_of(object->variety, 91) < ODD_ONES
                                    ? object->variety
                                    : painting->varieties[space]));
    bool is_own = solid->shape <= SOLID_ROCK && !solid->is_inlay &&
                  (solid->every > 0 || solid->percent < 100) &&
                  fmax(solid->size.x, solid->size.y) < SMALL_CELLS;
    int index =
        (int)(paint->count * chance_of(is_own ? daub->variety : of_set, 0) + solid->finish.dye);
    bool is_lit = solid->material == MATERIAL_GLOW && object->prop->light_reach > 0;
    Hue hue = hue_of(is_lit ? object->prop->light : paint->colours[index % paint->count]);
    daub->hue = hue_vary(hue_scale(hue, solid->finish.brightness),
                         is_own || solid->shape == SOLID_ROCK ? 0.12 : 0.045, daub->variety);
    daub->other_hue = hue_of(paint->colours[(index + 1) % paint->count]);
}

// A thin line is a seam or a carving on what came before it. By itself it is a thread.
static void daub_line(const Daub *daub, bool lies_on_solid) {
    cairo_t *cr = daub->cr;
    double width = daub->solid->rounding * daub->object->scale;
    add_solid(cr, daub->object, daub->solid, NONE, (Vec){0});
    if (width <= 0 && lies_on_solid) {
        stroke_with(cr, SHADOW_HUE, 0.5, 0.012);
        return;
    }
    width = fmax(width, 0.011);
    use_hue(cr, hue_scale(daub->hue, 0.2),
            daub->solid->is_edgeless ? 0
            : width > 0.02           ? 0.88
                                     : 0.3);
    cairo_set_line_width(cr, width + 1.3 * OUTLINE_CELLS);
    cairo_stroke_preserve(cr);
    stroke_with(cr, daub->hue, daub->solid->rounding > 0 ? 1 : 0.7, fmax(width - 0.004, 0.01));
    if (width < 0.035)
        return;
    add_solid(cr, daub->object, daub->solid, NONE, (Vec){-0.16 * width, -0.18 * width});
    stroke_with(cr, GLEAM_HUE, 0.2, 0.3 * width);
}

static void daub_outline(Daub daub, int ring) {
    const Solid *solid = daub.solid;
    add_solid(daub.cr, daub.object, solid, ring, (Vec){0});
    g_autoptr(GArray) corners = take_outline(daub.cr);
    if (corners->len < 3)
        return;
    daub.corners = &AT(corners, Vec, 0);
    daub.count = length_of(corners);
    daub.box = box_of_points(daub.corners, daub.count);
    daub.breadth = breadth_of(daub.corners, daub.count);
    if (!box_overlaps(box_grow(daub.box, 0.1 + 0.3 * daub.box.w), daub.canvas->box))
        return;
    paint_daub(&daub);
}

// What stands on another solid throws a small shadow on it.
static void daub_solid(Daub daub) {
    const Solid *solid = daub.solid;
    double lift = solid->base + daub.object->height;
    if (lift > 0.03 && !solid->is_inlay && !solid->is_edgeless &&
        solid->material != MATERIAL_FLAME && solid->material != MATERIAL_PLANT) {
        double length =
            CLAMP(0.008 + 0.07 * (solid->top - solid->base), 0.012,
                  solid->shape <= SOLID_ROCK ? CLAMP(0.2 * solid->size.x, 0.012, 0.06) : 0.06);
        add_solid(daub.cr, daub.object, solid, NONE,
                  (Vec){length * SHADOW_WAY.x, length * SHADOW_WAY.y});
        use_hue(daub.cr, SHADOW_HUE, 0.12);
        cairo_set_line_width(daub.cr, length);
        cairo_stroke_preserve(daub.cr);
        fill_with(daub.cr, SHADOW_HUE, 0.27);
    }
    daub_outline(daub, NONE);
    // Above its widest place, each narrowing of a turned solid is a step up.
    for (int ring = solid->shape == SOLID_TURNED ? widest_point(solid) + 1 : G_MAXINT;
         ring < solid->point_count; ring++) {
        daub.hue = hue_scale(daub.hue, 1.07);
        daub.is_step = true;
        if (solid->points[ring].x > 0 && solid->points[ring].x != solid->points[ring - 1].x)
            daub_outline(daub, ring);
    }
}

// Ferns and the like are many, and stray little from their boxes.
bool prop_may_show(const Canvas *canvas, const Object *object, double margin) {
    bool is_small = object->is_dressing && object->prop->is_underfoot && !object->prop->is_hung &&
                    fmax(object->size.x, object->size.y) < 1;
    return box_overlaps(box_grow(object_box(object), is_small ? 0.4 * margin : margin),
                        canvas->box);
}

static void daub_solids(const Canvas *canvas, cairo_t *cr, const Object *object,
                        const GArray *solids) {
    bool has_body = false;
    for (int i = 0; i < length_of(solids); i++) {
        const Solid *solid = &AT(solids, Solid, i);
        uint64_t variety = variety_within(object->variety, i);
        Daub daub = {
            .canvas = canvas, .cr = cr, .object = object, .solid = solid, .variety = variety};
        choose_hues(&daub);
        if (solid->shape == SOLID_LINE)
            daub_line(&daub, has_body && !solid->is_edgeless);
        else
            daub_solid(daub);
        has_body |= solid->shape != SOLID_LINE;
    }
}

// A broad figure in colour that is let into a floor, as a carpet or a pit is not.
static bool is_mosaic(const Object *object, const GArray *solids) {
    bool has_colour = false;
    if (!prop_is_flat(object->prop) || fmin(object->size.x, object->size.y) < 1.5 || !solids->len)
        return false;
    FOR_EACH (const Solid, solid, solids) {
        if (solid->finish.is_woven || solid->material == MATERIAL_HOLLOW ||
            solid->material == MATERIAL_WATER || solid->material == MATERIAL_GLOW)
            return false;
        has_colour |= solid->is_inlay && solid->material == MATERIAL_CLOTH;
    }
    Material bed = AT(solids, Solid, 0).material;
    return has_colour && (bed == MATERIAL_STONE || bed == MATERIAL_SLATE || bed == MATERIAL_GOLD);
}

// Rubs out the joints between its small stones, and the patches where they are lost.
static void wear_mosaic(const Canvas *canvas, cairo_t *cr, Box box) {
    enum { PER_CELL = 8, SALT = 0x7e55 };
    Rect cells = rect_intersection(box_cells(box), canvas_cells(canvas, 0.1));
    Rect stones = {PER_CELL * cells.x, PER_CELL * cells.y, PER_CELL * cells.w, PER_CELL * cells.h};
    cairo_set_operator(cr, CAIRO_OPERATOR_DEST_OUT);
    FOR_CELLS (stone, stones) {
        Vec at = {(double)stone.x / PER_CELL, (double)stone.y / PER_CELL};
        double chance = chance_of(variety_at(SALT, stone), 0);
        bool is_lost =
            noise_at(SALT, at, 0.7) + 0.5 * chance > 1.15 - 0.5 * canvas->painting->palette->wear;
        cairo_rectangle(cr, at.x, at.y, 1.0 / PER_CELL, 1.0 / PER_CELL);
        fill_with(cr, SHADOW_HUE, is_lost ? 0.4 + 0.3 * chance : 0.25 * chance);
    }
    cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
    for (int x = stones.x; x <= stones.x + stones.w; x++)
        cairo_rectangle(cr, (double)x / PER_CELL, cells.y, 0.014, cells.h);
    for (int y = stones.y; y <= stones.y + stones.h; y++)
        cairo_rectangle(cr, cells.x, (double)y / PER_CELL, cells.w, 0.014);
    fill_with(cr, SHADOW_HUE, 0.3);
}

void paint_prop(const Canvas *canvas, cairo_t *cr, const Object *object) {
    if (object->is_secret || !prop_may_show(canvas, object, 1.1))
        return;
    // What lies on the ground brings its own shadow, as the soft ones will fall on top of it.
    for (int step = 0; cr == canvas->ground && step < 2; step++) {
        add_prop_shadow(cr, object, 0.25 * step / fmax(3 * object->prop->height, 1));
        fill_with(cr, SHADOW_HUE, 0.26);
    }
    g_autoptr(GArray) solids = object_solids(object, MEDIUM_PAINT);
    bool is_worn = !canvas->plan->hull && is_mosaic(object, solids);
    // On a deck, what lies flat must not be taken for cover.
    bool is_faint = canvas->plan->hull && object->is_dressing && object->height == 0 &&
                    prop_is_let_in(object->prop) && fmax(object->size.x, object->size.y) < 1.2;
    if (!is_worn && !is_faint) {
        daub_solids(canvas, cr, object, solids);
        return;
    }
    Box box = box_of_rect(box_cells(box_grow(object_box(object), 0.3)));
    cairo_save(cr);
    cairo_rectangle(cr, box.x, box.y, box.w, box.h);
    cairo_clip(cr);
    cairo_push_group(cr);
    daub_solids(canvas, cr, object, solids);
    if (is_worn)
        wear_mosaic(canvas, cr, box);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, is_worn ? 0.7 : 0.42);
    cairo_restore(cr);
}

// The shape is drawn at each step along the way, which sweeps it.
void add_prop_shadow(cairo_t *cr, const Object *object, double length) {
    if (object->is_secret || object->height > 0 || prop_is_flat(object->prop))
        return;
    g_autoptr(GArray) solids = object_solids(object, MEDIUM_PAINT);
    FOR_EACH (const Solid, solid, solids) {
        if (solid->is_inlay || solid->shape == SOLID_LINE || solid->top < 0.06 ||
            solid->material == MATERIAL_FLAME)
            continue;
        double reach = 0.035 + length * fmin(solid->top * object->scale, 2.2);
        int steps = solid->base > 0.12 ? 1 : (int)ceil(reach / 0.12);
        for (int step = 1; step <= steps; step++)
            add_solid(
                cr, object, solid, NONE,
                (Vec){reach * step / steps * SHADOW_WAY.x, reach * step / steps * SHADOW_WAY.y});
    }
}
