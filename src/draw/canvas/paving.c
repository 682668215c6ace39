#include "draw/canvas/paving.h"

#include "draw/line/floor_patterns.h"
#include "draw/outline/polygon.h"
#include "draw/outline/ring_grid.h"
#include "draw/pen/wall_paths.h"

enum { SALT = 0xf1a6, BOARDS_PER_CELL = 4 };

typedef struct {
    const Canvas *canvas;
    const PatternedFloor *floor;
    uint64_t variety; // of the whole floor
    double wear;
} Pavement;

typedef void SquarePainter(const Pavement *pavement, Point cell, uint64_t variety);

void add_floor_of_space(const Plan *plan, cairo_t *cr, int space) {
    FOR_EACH (const Ring, ring, plan->rings)
        if (ring->space == space)
            ring_add_path(cr, ring);
}

// Each room leans to one of a paint's colours, and some of its stones take another.
static Hue hue_of_stone(const Pavement *pavement, PaintName name, double amount, uint64_t variety) {
    const Paint *paint = &pavement->canvas->paints[name];
    return hue_vary(hue_mix(hue_from(paint, pavement->variety), hue_from(paint, variety), 0.3),
                    amount, variety);
}

// A square is cut in two, and the halves perhaps again, so the grid runs along the joints.
static void lay_flags(const Pavement *pavement, Box box, int cuts, uint64_t variety) {
    bool is_plain = pavement->floor->flooring == FLOORING_PLAIN;
    if (cuts < 2 && chance_of(variety, 60) < (cuts ? 0.6 : 0.88) - 0.22 * is_plain) {
        bool is_upright = box.w > box.h || (box.w == box.h && chance_of(variety, 61) < 0.5);
        double share = chance_between(variety, 62, 0.38, 0.62);
        Box first = {box.x, box.y, is_upright ? share * box.w : box.w,
                     is_upright ? box.h : share * box.h};
        Box second = is_upright ? (Box){box.x + first.w, box.y, box.w - first.w, box.h}
                                : (Box){box.x, box.y + first.h, box.w, box.h - first.h};
        lay_flags(pavement, first, cuts + 1, variety_within(variety, 0));
        lay_flags(pavement, second, cuts + 1, variety_within(variety, 1));
    } else if (cuts == 2 && !pavement->canvas->plan->masonry &&
               chance_of(variety, 63) < 0.04 * pavement->wear) {
        // The stone is gone, and its bed shows.
        fill_bevelled(pavement->canvas->ground, quad_of_box(box).corners, 4,
                      hue_scale(hue_along(&pavement->canvas->paints[PAINT_EARTH], 0), 0.72), -0.04);
    } else if (box_overlaps(box, pavement->canvas->box)) {
        paint_slab(pavement->canvas->ground, quad_of_box(box),
                   hue_of_stone(pavement, is_plain ? PAINT_PAVING : PAINT_FLAGS, 0.1, variety),
                   0.02, pavement->wear, variety);
    }
}

static void paint_flags(const Pavement *pavement, Point cell, uint64_t variety) {
    lay_flags(pavement, box_of_rect(rect_of_cell(cell)), 0, variety);
}

// The first of the paint's colours is the pale one, and each room takes one of the others.
static Hue dark_tile(const Pavement *pavement) {
    const Paint *paint = &pavement->canvas->paints[PAINT_TILES];
    return hue_of(paint->colours[paint->count - 1 -
                                 (int)((paint->count - 1) * chance_of(pavement->variety, 1))]);
}

// Four to a square: chequered, or pale with a dark lozenge where they meet.
static void paint_tiles(const Pavement *pavement, Point cell, uint64_t variety) {
    cairo_t *cr = pavement->canvas->ground;
    const Paint *paint = &pavement->canvas->paints[PAINT_TILES];
    bool is_chequered = chance_of(pavement->variety, 0) < 0.45;
    Hue pale = hue_along(paint, 0);
    Hue dark = dark_tile(pavement);
    for (int i = 0; i < 4; i++) {
        uint64_t own = variety_within(variety, i);
        Point place = {i % 2, i / 2};
        Hue hue = is_chequered && place.x != place.y ? hue_mix(pale, dark, 0.55) : pale;
        paint_slab(cr,
                   quad_of_box(box_grow(
                       (Box){cell.x + 0.5 * place.x, cell.y + 0.5 * place.y, 0.5, 0.5}, 0.004)),
                   hue_vary(hue, 0.055, own), 0.011, 0.45 * pavement->wear, own);
    }
    if (is_chequered)
        return;
    Vec middle = {cell.x + 0.5, cell.y + 0.5};
    Quad lozenge = {{vec_move(middle, SIDE_NORTH, 0.17), vec_move(middle, SIDE_EAST, 0.17),
                     vec_move(middle, SIDE_SOUTH, 0.17), vec_move(middle, SIDE_WEST, 0.17)}};
    add_outline(cr, lozenge.corners, 4);
    fill_with(cr, hue_from(&pavement->canvas->paints[PAINT_MORTAR], variety), 1);
    paint_slab(cr, lozenge, hue_vary(dark, 0.08, variety), 0.01, 0, variety);
}

// Raised bars that lean both ways by turns, for grip.
static void paint_tread(cairo_t *cr, Quad plate, Hue hue) {
    enum { ROWS = 6 };
    for (int is_top = 0; is_top < 2; is_top++) {
        for (int i = 0; i < ROWS * ROWS; i++) {
            int row = i / ROWS;
            Vec at = vec_towards(quad_point(plate, 0.19 + 0.124 * (i % ROWS), 0.19 + 0.124 * row),
                                 SHADOW_WAY, is_top ? 0 : 0.012);
            Vec lean = {0.028, (i + row) % 2 ? 0.028 : -0.028};
            add_outline(
                cr, quad_along(vec_towards(at, lean, -1), vec_towards(at, lean, 1), 0.024).corners,
                4);
        }
        fill_with(cr, hue_scale(hue, is_top ? 1.22 : 0.62), 1);
    }
}

static void paint_plating(const Pavement *pavement, Point cell, uint64_t variety) {
    enum { SLOTS = 7 };
    cairo_t *cr = pavement->canvas->ground;
    Quad plate = quad_of_box(box_of_rect(rect_of_cell(cell)));
    Hue hue = hue_of_stone(pavement, PAINT_PLATING, 0.085, variety);
    double kind = chance_of(variety, 0);
    paint_panel(cr, plate, hue, 0.028);
    if (kind > 0.62)
        paint_tread(cr, plate, hue);
    if (kind < 0.3)
        fill_bevelled(cr, quad_part(plate, (Vec){0.17, 0.17}, (Vec){0.83, 0.83}).corners, 4,
                      hue_scale(hue, kind < 0.07 ? 0.8 : 0.94), -0.012);
    for (int i = 0; kind < 0.07 && i < SLOTS; i++)
        add_outline(cr,
                    quad_part(plate, (Vec){0.24, 0.235 + 0.082 * i}, (Vec){0.76, 0.275 + 0.082 * i})
                        .corners,
                    4);
    fill_with(cr, SHADOW_HUE, 0.7);
    for (int is_head = 0; is_head < 2; is_head++) {
        for (int i = 0; i < 4; i++) {
            Vec rivet = vec_towards(quad_point(plate, i % 2 ? 0.91 : 0.09, i / 2 ? 0.91 : 0.09),
                                    SHADOW_WAY, is_head ? 0 : 0.01);
            cairo_rectangle(cr, rivet.x - 0.013, rivet.y - 0.013, 0.026, 0.026);
        }
        fill_with(cr, hue_scale(hue, is_head ? 1.35 : 0.45), 1);
    }
    if (chance_of(variety, 1) < 0.5 * pavement->wear) {
        Vec from = quad_point(plate, chance_between(variety, 2, 0.3, 0.7),
                              chance_between(variety, 3, 0.3, 0.7));
        Vec run = vec_at_angle(G_PI * chance_of(variety, 4), 0.22);
        add_segment(cr, vec_towards(from, run, -1), vec_towards(from, run, 1));
        stroke_with(cr, GLEAM_HUE, 0.13, 0.012);
    }
}

// The quarters of a deck have smooth pale panels, with a stud of the room's colour on each.
static void paint_deck_tiles(const Pavement *pavement, Point cell, uint64_t variety) {
    cairo_t *cr = pavement->canvas->ground;
    Quad panel = quad_of_box(box_of_rect(rect_of_cell(cell)));
    Hue dark = dark_tile(pavement);
    Hue hue = hue_vary(hue_mix(hue_along(&pavement->canvas->paints[PAINT_TILES], 0), dark,
                               (cell.x + cell.y) % 2 ? 0.3 : 0.16),
                       0.03, variety);
    paint_panel(cr, panel, hue, 0.022);
    fill_bevelled(cr, quad_inset(panel, 0.13).corners, 4, hue_scale(hue, 1.05), 0.01);
    for (int i = 0; i < 4; i++) {
        Vec corner = panel.corners[i];
        add_outline(cr,
                    (const Vec[]){corner, vec_between(corner, panel.corners[(i + 1) % 4], 0.12),
                                  vec_between(corner, panel.corners[(i + 3) % 4], 0.12)},
                    3);
    }
    fill_with(cr, dark, 1);
}

// Rows of setts of uneven length, with the earth showing where some are gone.
static void paint_cobbles(const Pavement *pavement, Point cell, uint64_t variety) {
    int rows = 3 + (chance_of(variety, 0) < 0.6);
    for (int row = 0; row < rows; row++) {
        double left = 0;
        for (int i = 0; left < 1; i++) {
            uint64_t own = variety_within(variety, 8 * row + i);
            double right = left + chance_between(own, 70, 0.2, 0.46);
            right = right > 0.84 ? 1 : right;
            Box box = {cell.x + left, cell.y + (double)row / rows, right - left, 1.0 / rows};
            left = right;
            if (box_overlaps(box, pavement->canvas->box) &&
                noise_at(SALT, box_centre(box), 1.3) + 0.3 * chance_of(own, 71) > -0.48)
                paint_slab(pavement->canvas->ground, quad_of_box(box_grow(box, -0.003)),
                           hue_of_stone(pavement, PAINT_COBBLES, 0.1, own), 0.018, 0.5, own);
        }
    }
}

static void paint_straws(const Pavement *pavement, Point cell, uint64_t variety) {
    cairo_t *cr = pavement->canvas->ground;
    for (int layer = 0; layer < 3; layer++) {
        for (int i = 0; i < 22; i++) {
            uint64_t own = variety_within(variety, 32 * layer + i);
            Vec middle = {cell.x + chance_of(own, 0), cell.y + chance_of(own, 1)};
            Vec run = vec_at_angle(G_PI * chance_of(own, 2), chance_between(own, 3, 0.05, 0.13));
            if (noise_at(SALT, middle, 0.9) > chance_between(own, 4, -1, 0.4))
                add_outline(
                    cr,
                    quad_along(vec_towards(middle, run, -1), vec_towards(middle, run, 1), 0.013)
                        .corners,
                    4);
        }
        fill_with(
            cr,
            hue_scale(hue_along(material_paint(pavement->canvas, MATERIAL_STRAW), layer / 2.0),
                      0.6 + 0.22 * layer),
            0.9);
    }
}

// Boards run along the room. Each row's joints fall about two cells apart.
static void paint_boards(const Pavement *pavement, Rect cells) {
    static const double PITCH = 1.9;
    bool runs_south = pavement->floor->bounds.h > pavement->floor->bounds.w;
    Rect rows = runs_south ? (Rect){cells.y, cells.x, cells.h, cells.w} : cells;
    for (int row = BOARDS_PER_CELL * rows.y; row < BOARDS_PER_CELL * (rows.y + rows.h); row++) {
        uint64_t of_row = variety_within(pavement->variety, row);
        double side = (double)row / BOARDS_PER_CELL;
        for (int i = (int)floor(rows.x / PITCH) - 2; i * PITCH < rows.x + rows.w + 1; i++) {
            double ends[2];
            for (int end = 0; end < 2; end++)
                ends[end] = PITCH * (i + end + chance_of(of_row, 0) +
                                     0.35 * chance_of(variety_within(of_row, i + end), 1));
            double middle = side + 0.5 / BOARDS_PER_CELL;
            Quad board = runs_south ? quad_along((Vec){middle, ends[0]}, (Vec){middle, ends[1]},
                                                 1.0 / BOARDS_PER_CELL)
                                    : quad_along((Vec){ends[0], middle}, (Vec){ends[1], middle},
                                                 1.0 / BOARDS_PER_CELL);
            if (box_overlaps(box_of_points(board.corners, 4), pavement->canvas->box))
                paint_plank(pavement->canvas->ground, board,
                            hue_of_stone(pavement, PAINT_BOARDS, 0.1, variety_within(of_row, i)),
                            variety_within(of_row, i));
        }
    }
}

// With `is_whole` it runs on across gaps too.
static void add_walled_edges(cairo_t *cr, const Ring *ring, bool is_whole) {
    if (is_whole) {
        ring_add_path(cr, ring);
        return;
    }
    for (int i = 0; i < length_of(ring->corners); i++) {
        Stroke edge = ring_edge(ring, i);
        if (AT(ring->corners, Corner, i).edge == EDGE_GAP) {
            cairo_new_sub_path(cr);
            continue;
        }
        cairo_line_to(cr, edge.from.x, edge.from.y);
        cairo_line_to(cr, edge.to.x, edge.to.y);
    }
}

// Whether a floor has a part only one cell wide, in which a border would fold up.
static bool has_niches(const Painting *painting, int space) {
    FOR_EACH (const Ring, ring, painting->plan->rings) {
        for (int i = 0; ring->space == space && i < length_of(ring->corners); i++) {
            Stroke edge = ring_edge(ring, i);
            if (ring_grid_at(painting->floors, vec_towards(vec_between(edge.from, edge.to, 0.5),
                                                           outward_of(edge), -1.3)) != space)
                return true;
        }
    }
    return false;
}

// A band is a stroke along the walls, of which the inner half shows.
static void paint_band(const Pavement *pavement, double reach, Hue hue, double opacity) {
    const Canvas *canvas = pavement->canvas;
    FOR_EACH (const Ring, ring, canvas->plan->rings)
        if (ring->space == pavement->floor->space)
            add_walled_edges(canvas->ground, ring, !canvas->plan->hull);
    stroke_with(canvas->ground, hue, opacity, 2 * reach);
}

// A dark skirting, and a lit strip in the room's own colour that glows on the floor beside it.
static void paint_deck_border(const Pavement *pavement, bool is_slim) {
    const Canvas *canvas = pavement->canvas;
    Hue colour = hue_from(material_paint(canvas, MATERIAL_CLOTH), ~pavement->variety);
    Hue lit = hue_scale(colour, 1 / fmax(fmax(colour.red, colour.green), fmax(colour.blue, 0.1)));
    double reach = is_slim ? 0.2 : 0.42;
    for (int step = is_slim ? 1 : 3; step > 0; step--)
        paint_band(pavement, reach + 0.07 * step, lit, 0.12);
    paint_band(pavement, reach, lit, 1);
    paint_band(pavement, reach - 0.02, hue_mix(lit, GLEAM_HUE, 0.65), 1);
    paint_band(pavement, reach - 0.05, lit, 1);
    paint_band(pavement, reach - 0.07,
               hue_mix(hue_scale(hue_along(&canvas->paints[PAINT_PLATING], 0), 0.36), lit, 0.1), 1);
}

static void paint_border(const Pavement *pavement) {
    const Canvas *canvas = pavement->canvas;
    const PatternedFloor *floor = pavement->floor;
    int breadth = MIN(floor->bounds.w, floor->bounds.h);
    bool is_slim = floor->is_passage || breadth < 3;
    cairo_set_line_join(canvas->ground, CAIRO_LINE_JOIN_MITER);
    cairo_set_line_cap(canvas->ground, CAIRO_LINE_CAP_BUTT);
    if (canvas->plan->hull) {
        paint_deck_border(pavement, is_slim || has_niches(canvas->painting, floor->space));
        return;
    }
    if (floor->flooring != FLOORING_TILES || breadth < 4 || canvas->plan->masonry ||
        has_niches(canvas->painting, floor->space))
        return;
    double reach = is_slim ? 0.22 : 0.4;
    paint_band(pavement, reach + 0.012, SHADOW_HUE, 1);
    paint_band(pavement, reach, hue_scale(hue_along(&canvas->paints[PAINT_TILES], 0), 1.15), 1);
    paint_band(pavement, reach - (is_slim ? 0.04 : 0.09), SHADOW_HUE, 1);
    paint_band(pavement, reach - (is_slim ? 0.05 : 0.1), hue_scale(dark_tile(pavement), 0.9), 1);
}

// Among so many small joints the usual grid is lost, so those on it are deeper.
static void deepen_squares(const Canvas *canvas, Rect cells, double width, double opacity) {
    if (!canvas->plan->has_grid)
        return;
    for (int x = cells.x; x <= cells.x + cells.w; x++)
        cairo_rectangle(canvas->ground, x - width / 2, cells.y, width, cells.h);
    for (int y = cells.y; y <= cells.y + cells.h; y++)
        cairo_rectangle(canvas->ground, cells.x, y - width / 2, cells.w, width);
    fill_with(canvas->ground, SHADOW_HUE, opacity);
}

// The pattern is laid over the whole cells, and then cut to the floor's edge all at once.
static void lay_floor(const Canvas *canvas, const PatternedFloor *floor) {
    static SquarePainter *const PAINTERS[FLOORING_GRASS + 1] = {
        [FLOORING_PLAIN] = paint_flags,     [FLOORING_FLAGS] = paint_flags,
        [FLOORING_TILES] = paint_tiles,     [FLOORING_PLATING] = paint_plating,
        [FLOORING_COBBLES] = paint_cobbles, [FLOORING_STRAW] = paint_straws};
    // No deck is of stone.
    bool is_stone = floor->flooring == FLOORING_FLAGS || floor->flooring == FLOORING_COBBLES;
    Flooring flooring = canvas->plan->hull && is_stone ? FLOORING_PLATING : floor->flooring;
    bool is_strewn = flooring == FLOORING_COBBLES || flooring == FLOORING_STRAW;
    Rect cells =
        rect_intersection(floor->cells->bounds, canvas_cells(canvas, is_strewn ? 0.2 : 0.01));
    if (rect_is_empty(cells) || (!PAINTERS[flooring] && flooring != FLOORING_BOARDS))
        return;
    cairo_t *cr = canvas->ground;
    // A deck's corridors are all alike, so that their lines run on from one into the next.
    Pavement pavement = {canvas, floor,
                         canvas->plan->hull && floor->is_passage
                             ? (uint64_t)floor->level
                             : canvas->painting->varieties[floor->space],
                         canvas->painting->palette->wear};
    cairo_save(cr);
    cairo_rectangle(cr, cells.x - 0.2, cells.y - 0.2, cells.w + 0.4, cells.h + 0.4);
    pen_clip(&(Pen){.cr = cr});
    cairo_push_group(cr);
    if (!is_strewn) {
        use_hue(cr,
                flooring == FLOORING_PLATING
                    ? hue_scale(hue_along(&canvas->paints[PAINT_PLATING], 0), 0.25)
                    : hue_from(&canvas->paints[PAINT_MORTAR], pavement.variety),
                1);
        cairo_paint(cr);
    }
    if (flooring == FLOORING_BOARDS)
        paint_boards(&pavement, cells);
    SquarePainter *painter =
        canvas->plan->hull && flooring == FLOORING_TILES ? paint_deck_tiles : PAINTERS[flooring];
    FOR_CELLS (cell, cells)
        if (painter && grid_get(floor->cells, cell) != NONE)
            painter(&pavement, cell, variety_at(floor->level + SALT, cell));
    if (flooring == FLOORING_BOARDS || flooring == FLOORING_COBBLES)
        deepen_squares(canvas, cells, 0.04, is_strewn ? 0.38 : 0.33);
    paint_border(&pavement);
    cairo_pop_group_to_source(cr);
    add_floor_of_space(canvas->plan, cr, floor->space);
    cairo_fill(cr);
    cairo_restore(cr);
    if (flooring != FLOORING_BOARDS && flooring != FLOORING_PLATING && flooring != FLOORING_TILES)
        return;
    add_floor_of_space(canvas->plan, canvas->smooth, floor->space);
    fill_with(canvas->smooth, SHADOW_HUE,
              flooring == FLOORING_BOARDS                        ? 1
              : flooring == FLOORING_TILES || canvas->plan->hull ? 0.6
                                                                 : 0.25);
}

// Where rings overlap, the one that keeps its wall is laid last.
static bool is_trimmed(const Plan *plan, int space) {
    FOR_EACH (const Ring, ring, plan->rings)
        if (ring->space == space && ring->is_trimmed)
            return true;
    return false;
}

static void paint_tints(const Canvas *canvas) {
    FOR_EACH (const Mark, tint, canvas->plan->tints) {
        Box box = {tint->x, tint->y, tint->size.w, tint->size.h};
        if (!box_overlaps(box, canvas->box))
            continue;
        cairo_rectangle(canvas->ground, box.x, box.y, box.w, box.h);
        fill_with(canvas->ground, hue_of(tint->colour), 0.4);
    }
}

void paint_paving(Canvas *canvas) {
    for (int is_whole = 0; is_whole < 2; is_whole++)
        FOR_EACH (const PatternedFloor, floor, canvas->plan->floors)
            if (box_overlaps(box_of_rect(floor->cells->bounds), canvas->near) &&
                is_trimmed(canvas->plan, floor->space) != is_whole)
                lay_floor(canvas, floor);

    paint_tints(canvas);
}
