#include "draw/canvas/deck.h"

#include "draw/canvas/wash.h"
#include "draw/pen/wall_paths.h"

enum { SALT = 0xdec, PLATE_CELLS = 2 };

static void paint_stars(Canvas *canvas) {
    wash_ground(canvas, NULL, (Wash){.paint = PAINT_SPACE, .opacity = 1});
    Rect cells = canvas_cells(canvas, 0.2);
    FOR_CELLS (cell, cells) {
        for (int i = 0; i < 3; i++) {
            uint64_t variety = variety_within(variety_at(SALT, cell), i);
            Vec at = {cell.x + chance_of(variety, 0), cell.y + chance_of(variety, 1)};
            double size = pow(chance_of(variety, 2), 7);
            add_disc(canvas->ground, at, 0.008 + 0.022 * size);
            fill_with(canvas->ground, hue_vary((Hue){1, 1, 1}, 0.3, variety), 0.3 + 0.7 * size);
        }
    }
}

// Vents, conduits and hatches break up the plates.
static void paint_hull_plate(const Canvas *canvas, Box box, uint64_t variety) {
    cairo_t *cr = canvas->ground;
    Hue hue = hue_vary(hue_from(&canvas->paints[PAINT_HULL], variety), 0.06, variety);
    Quad plate = quad_of_box(box);
    double kind = chance_of(variety, 0);
    paint_panel(cr, plate, hue, 0.025);
    if (box.h > box.w)
        plate = (Quad){{plate.corners[1], plate.corners[2], plate.corners[3], plate.corners[0]}};
    for (int i = 0; kind < 0.14 && i < 6; i++)
        fill_bevelled(
            cr,
            quad_part(plate, (Vec){0.2 + 0.105 * i, 0.28}, (Vec){0.26 + 0.105 * i, 0.72}).corners,
            4, hue_scale(hue, 0.4), -0.012);
    for (int i = 0; kind > 0.86 && i < 3; i++)
        paint_panel(cr,
                    quad_part(plate, (Vec){0.05, 0.24 + 0.18 * i}, (Vec){0.95, 0.38 + 0.18 * i}),
                    hue_scale(hue, 1.15), 0.03);
    if (kind > 0.3 && kind < 0.48)
        paint_panel(cr, quad_part(plate, (Vec){0.14, 0.2}, (Vec){0.5, 0.8}), hue_scale(hue, 0.85),
                    -0.02);
}

// Girders cross the plates aslant, as nothing does on a deck.
static void brace_hull(const Canvas *canvas, Rect places) {
    cairo_t *cr = canvas->ground;
    Hue metal = hue_along(&canvas->paints[PAINT_HULL], 0.5);
    static const struct {
        double shift, width, light;
    } COATS[] = {{0.1, 0.3, 0.35}, {0, 0.24, 0.2}, {0, 0.18, 1.45}, {0, 0.06, 0.9}};
    for (int i = 0; i < COUNT_OF(COATS); i++) {
        FOR_CELLS (place, places) {
            int rise = (place.x + place.y) % 2 != 0;
            Vec corner = {PLATE_CELLS * place.x + 0.5,
                          PLATE_CELLS * place.y + 0.5 + COATS[i].shift};
            add_segment(cr, (Vec){corner.x, corner.y + PLATE_CELLS * rise},
                        (Vec){corner.x + PLATE_CELLS, corner.y + PLATE_CELLS * (1 - rise)});
        }
        stroke_with(cr, hue_scale(metal, COATS[i].light), 1, COATS[i].width);
    }
}

static void lay_hull_plates(const Canvas *canvas) {
    Box box = box_grow(canvas->box, 0.9);
    Rect places = box_cells(
        (Box){box.x / PLATE_CELLS, box.y / PLATE_CELLS, box.w / PLATE_CELLS, box.h / PLATE_CELLS});
    FOR_CELLS (place, places) {
        uint64_t variety = variety_at(canvas->plan->level + SALT, place);
        Box first = {PLATE_CELLS * place.x + 0.5, PLATE_CELLS * place.y + 0.5, PLATE_CELLS,
                     PLATE_CELLS};
        Box second = first;
        double cut = chance_between(variety, 1, 0.7, 1.3);
        if (chance_of(variety, 2) < 0.5) {
            first.w = cut;
            second = (Box){first.x + cut, first.y, PLATE_CELLS - cut, first.h};
        } else {
            first.h = cut;
            second = (Box){first.x, first.y + cut, first.w, PLATE_CELLS - cut};
        }
        paint_hull_plate(canvas, first, variety_within(variety, 0));
        paint_hull_plate(canvas, second, variety_within(variety, 1));
    }
    brace_hull(canvas, places);
}

void paint_hull(Canvas *canvas) {
    cairo_t *cr = canvas->ground;
    const GArray *skin = canvas->plan->hull->skin;
    Hue metal = hue_along(&canvas->paints[PAINT_HULL], 0.5);
    paint_stars(canvas);
    use_hue(canvas->smooth, SHADOW_HUE, 1);
    cairo_paint(canvas->smooth);
    cairo_set_operator(canvas->smooth, CAIRO_OPERATOR_CLEAR);
    rings_add_path(canvas->smooth, skin, canvas->near);
    cairo_fill(canvas->smooth);
    cairo_set_operator(canvas->smooth, CAIRO_OPERATOR_OVER);
    cairo_push_group(cr);
    use_hue(cr, hue_scale(metal, 0.25), 1);
    cairo_paint(cr);
    lay_hull_plates(canvas);
    cairo_pop_group_to_source(cr);
    rings_add_path(cr, skin, canvas->near);
    cairo_fill(cr);
    static const struct {
        double width, light;
    } RIMS[] = {{0.62, 0.15}, {0.54, 1.75}, {0.46, 1.3}, {0.14, 0.4}, {0.07, 0.9}};
    for (int i = 0; i < COUNT_OF(RIMS); i++) {
        rings_add_path(cr, skin, canvas->near);
        stroke_with(cr, hue_scale(metal, RIMS[i].light), 1, RIMS[i].width);
    }
}
