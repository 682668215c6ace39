#include "draw/canvas/roof_tiles.h"

#include "draw/painted/rooftops.h"
#include "draw/pen/wall_paths.h"

enum { SALT = 0x200f };

static Vec on_patch(Point patch, Side side, double share) {
    Vec at = along_side(patch, side, share);
    return (Vec){at.x * EAVES_CELLS, at.y * EAVES_CELLS};
}

static void add_triangle(cairo_t *cr, Point patch, Side side) {
    add_outline(cr,
                (const Vec[]){on_patch(patch, side, 0), on_patch(patch, side, 1),
                              vec_between(on_patch(patch, side, 0),
                                          on_patch(patch, side_opposite(side), 0), 0.5)},
                3);
}

// Each course of tiles overlaps the one below it, and is set over by half a tile.
static void lay_roof_tiles(const Canvas *canvas, const Roof *roof, Side slope) {
    static const double TILE = 0.25;
    static const double LIGHT[SIDE_COUNT] = {
        [SIDE_NORTH] = 1.15, [SIDE_WEST] = 1.02, [SIDE_EAST] = 0.78, [SIDE_SOUTH] = 0.66};
    Box box = box_grow(canvas->box, TILE);
    Rect places = box_cells((Box){box.x / TILE, box.y / TILE, box.w / TILE, box.h / TILE});
    Side along = side_turn(slope, 1);
    FOR_CELLS (place, places) {
        uint64_t variety = variety_at(SALT + (int)slope, place);
        int course = side_is_east_or_west(slope) ? place.x : place.y;
        Vec middle = vec_move((Vec){(place.x + 0.5) * TILE, (place.y + 0.5) * TILE}, along,
                              course % 2 ? TILE / 2 : 0);
        if (!roof_shows_at(roof, vec_move(middle, along, 0.1)) &&
            !roof_shows_at(roof, vec_move(middle, along, -0.1)))
            continue;
        Hue hue = hue_vary(hue_scale(hue_from(&canvas->paints[PAINT_ROOF], variety), LIGHT[slope]),
                           0.09, variety);
        Quad tile =
            quad_along(vec_move(middle, slope, -TILE / 2), vec_move(middle, slope, TILE / 2), TILE);
        paint_panel(canvas->ground, tile, hue, 0.012);
        add_outline(canvas->ground, quad_part(tile, (Vec){0, 0}, (Vec){0.22, 1}).corners, 4);
        fill_with(canvas->ground, SHADOW_HUE, 0.3);
    }
}

static void paint_ridges(const Canvas *canvas, const Roof *roof, Rect near) {
    cairo_t *cr = canvas->ground;
    FOR_CELLS (patch, near) {
        FOR_SIDES (side) {
            Side slope = roof_slope(roof, patch, side);
            if (slope != roof_slope(roof, patch, side_turn(side, 1)))
                add_segment(cr, on_patch(patch, side, 1),
                            vec_between(on_patch(patch, side, 0),
                                        on_patch(patch, side_opposite(side), 0), 0.5));
            if (slope < roof_slope(roof, point_step(patch, side), side_opposite(side)))
                add_segment(cr, on_patch(patch, side, 0), on_patch(patch, side, 1));
        }
    }
    Hue hue = hue_along(&canvas->paints[PAINT_ROOF], 0.5);
    use_hue(cr, hue_scale(hue, 0.3), 1);
    cairo_set_line_width(cr, 0.13);
    cairo_stroke_preserve(cr);
    stroke_with(cr, hue_scale(hue, 0.92), 1, 0.085);
}

static void paint_slopes(const Canvas *canvas, const Roof *roof) {
    cairo_t *cr = canvas->ground;
    Rect near = rect_intersection(roof->shown->bounds, roof_patches(canvas_cells(canvas, 0.2)));
    FOR_SIDES (slope) {
        FOR_CELLS (patch, near)
            FOR_SIDES (side)
                if (roof_slope(roof, patch, side) == slope)
                    add_triangle(cr, patch, side);
        if (!cairo_has_current_point(cr))
            continue;
        cairo_path_t *shape = cairo_copy_path(cr);
        cairo_new_path(cr);
        cairo_push_group(cr);
        use_hue(cr, hue_scale(hue_along(&canvas->paints[PAINT_ROOF], 0.5), 0.25), 1);
        cairo_paint(cr);
        lay_roof_tiles(canvas, roof, slope);
        cairo_pop_group_to_source(cr);
        cairo_append_path(cr, shape);
        cairo_fill(cr);
        cairo_path_destroy(shape);
    }
    paint_ridges(canvas, roof, near);
}

// A curved room's roof rises to a point, in courses. Any slopes are laid over it.
static void paint_cone(const Canvas *canvas, const Ring *ring) {
    cairo_t *cr = canvas->ground;
    Vec middle = box_centre(ring->box);
    double radius = fmin(ring->box.w, ring->box.h) / 2;
    int courses = (int)ceil((radius + EAVES_CELLS) / 0.25);
    Hue hue = hue_along(&canvas->paints[PAINT_ROOF], 0.5);
    ring_add_path(cr, ring);
    use_hue(cr, hue_scale(hue, 0.3), 1);
    cairo_set_line_width(cr, 1.6 * EAVES_CELLS);
    cairo_fill_preserve(cr);
    cairo_stroke(cr);
    for (int course = courses; course > 0; course--) {
        double outer = (1 + 0.8 * EAVES_CELLS / radius) * course / courses;
        double inner = outer * (course - 1) / course;
        for (int i = 0; i < length_of(ring->corners); i++) {
            Stroke edge = ring_edge(ring, i);
            Quad tile = {{vec_between(middle, edge.from, outer),
                          vec_between(middle, edge.to, outer), vec_between(middle, edge.to, inner),
                          vec_between(middle, edge.from, inner)}};
            double facing = outward_of(edge).x * SHADOW_WAY.x + outward_of(edge).y * SHADOW_WAY.y;
            paint_panel(cr, tile,
                        hue_vary(hue_scale(hue, 0.9 - 0.26 * facing), 0.07,
                                 variety_of_place(SALT, tile.corners[0])),
                        0.012);
        }
    }
}

void paint_rooftops(const Canvas *canvas, const GArray *rooftops) {
    FOR_EACH (const Rooftop, rooftop, rooftops) {
        FOR_EACH (const Ring, ring, rooftop->outlines) {
            if (box_overlaps(box_grow(ring->box, 1 + fmax(ring->box.w, ring->box.h) / 2),
                             canvas->box))
                paint_cone(canvas, ring);
        }
        if (rooftop->slopes)
            paint_slopes(canvas, rooftop->slopes);
    }
}
