// Each pattern is made cell by cell from the cell's own chances, so any part can be painted alone.
#include "draw/line/floor_patterns.h"

#include "draw/outline/noise.h"
#include "draw/outline/outline.h"
#include "model/storeys.h"

enum { BOARDS_PER_CELL = 4, COURSES_PER_CELL = 2, COBBLES_PER_SIDE = 3, SALT = 0xf100 };

typedef struct {
    const Pen *pen;
    const PatternedFloor *floor;
    Rect near; // the cells worth painting
} Paver;

typedef struct {
    const Pen *pen;
    Point cell;
    uint64_t variety;
    double density; // from 0 to 1, changing slowly from cell to cell
    bool runs_south;
} Square;

// Adds one square's share of a pattern to the path.
typedef void Motif(const Square *square);

Flooring flooring_shown(const Space *space) {
    bool is_cave = space->contents.flooring == FLOORING_PLAIN && space->floor.shape == SHAPE_CAVE;
    return is_cave ? FLOORING_EARTH : space->contents.flooring;
}

static void clear_floor(PatternedFloor *floor) {
    g_free(floor->cells);
}

GArray *floors_of_level(const Map *map, int level) {
    g_autofree bool *is_square_cut = find_square_cut_spaces(map, level);
    GArray *floors = ARRAY_OF(PatternedFloor);
    g_array_set_clear_func(floors, (GDestroyNotify)clear_floor);
    for (int i = 0; i < space_count(map->graph); i++) {
        const Space *space = space_at(map->graph, i);
        if (space->floor.level != level || !space->floor.cells->len)
            continue;
        int spill = !is_square_cut[i];
        PatternedFloor floor = {.space = i,
                                .level = level,
                                .flooring = flooring_shown(space),
                                .bounds = space_bounds(space),
                                .is_passage = space->identity.kind == SPACE_PASSAGE,
                                .is_cave_room = space->floor.shape == SHAPE_CAVE &&
                                                space->identity.kind == SPACE_ROOM,
                                .cells = grid_new(rect_grow(space_bounds(space), spill))};
        if (floor.flooring == FLOORING_PLAIN && level_at(map->graph, level).has_hull)
            floor.flooring = FLOORING_PLATING;
        int ground = graph_ground_level(map->graph);
        if (floor.flooring == FLOORING_PLAIN && level <= ground)
            floor.flooring = enclosure_is_open(space->floor.enclosure) ? FLOORING_EARTH
                             : level < ground                          ? FLOORING_BOARDS
                                                                       : FLOORING_FLAGS;
        floor.is_trodden =
            (floor.flooring == FLOORING_EARTH || floor.flooring == FLOORING_COBBLES) &&
            level <= ground;
        FOR_EACH (const Rect, cells, space->floor.cells)
            grid_fill(floor.cells, rect_grow(*cells, spill), 0);
        g_array_append_val(floors, floor);
    }
    return floors;
}

Colour flooring_colour(const Style *style, Flooring flooring) {
    static const struct {
        ColourName material;
        double share, ink;
    } TINTS[] = {[FLOORING_PLAIN] = {COLOUR_FLOOR, 0, 0},
                 [FLOORING_FLAGS] = {COLOUR_WATER, 0.05, 0.045},
                 [FLOORING_BOARDS] = {COLOUR_WOOD, 0.34, 0.01},
                 [FLOORING_EARTH] = {COLOUR_WOOD, 0.05, 0},
                 [FLOORING_STRAW] = {COLOUR_FLAME, 0.15, 0.025},
                 [FLOORING_PLATING] = {COLOUR_WATER, 0.16, 0.03},
                 [FLOORING_TILES] = {COLOUR_CLOTH, 0.08, 0.015},
                 [FLOORING_COBBLES] = {COLOUR_WOOD, 0.08, 0.08},
                 [FLOORING_GRASS] = {COLOUR_PLANT, 0.36, 0}};
    const Colour *colours = style->colours;
    return colour_mix(
        colour_mix(colours[COLOUR_FLOOR], colours[TINTS[flooring].material], TINTS[flooring].share),
        colours[COLOUR_INK], TINTS[flooring].ink);
}

// Boards and plates lie along the room.
static bool runs_south(const PatternedFloor *floor) {
    return floor->bounds.h > floor->bounds.w;
}

static void add_motifs(const Paver *paver, Motif *motif) {
    const PatternedFloor *floor = paver->floor;
    double contrast = floor->is_trodden ? 1.5 : 0.5;
    FOR_CELLS (cell, paver->near)
        if (grid_get(floor->cells, cell) != NONE)
            motif(&(Square){
                .pen = paver->pen,
                .cell = cell,
                .variety = variety_at(floor->level + SALT, cell),
                .density = CLAMP(
                    0.5 + contrast * noise_at(floor->level, (Vec){cell.x, cell.y}, 2.7), 0, 1),
                .runs_south = runs_south(floor)});
}

// The floor's own colour, with a share of ink.
static void use_shade(const Paver *paver, double ink) {
    const Style *style = paver->pen->style;
    Colour floor = flooring_colour(style, paver->floor->flooring);
    if (paver->floor->is_trodden && paver->floor->flooring == FLOORING_EARTH)
        floor = colour_mix(colour_mix(floor, style->colours[COLOUR_WOOD], 0.3),
                           style->colours[COLOUR_INK], 0.06);
    pen_use(paver->pen, colour_mix(floor, style->colours[COLOUR_INK], ink));
}

static void stroke_shade(const Paver *paver, double ink, double weight) {
    use_shade(paver, ink);
    cairo_set_line_width(paver->pen->cr, weight);
    cairo_stroke(paver->pen->cr);
}

static void fill_motifs(const Paver *paver, Motif *motif, double ink) {
    add_motifs(paver, motif);
    use_shade(paver, ink);
    cairo_fill(paver->pen->cr);
}

// Lines from end to end of the floor, `per_cell` to a cell.
static void add_seams(const Paver *paver, int per_cell, bool southward) {
    Rect all = paver->floor->cells->bounds;
    Rect near = paver->near;
    for (int i = 0; i <= per_cell * (southward ? near.w : near.h); i++) {
        double at = (southward ? near.x : near.y) + (double)i / per_cell;
        if (southward)
            pen_add_line(paver->pen, at, all.y, at, all.y + all.h);
        else
            pen_add_line(paver->pen, all.x, at, all.x + all.w, at);
    }
}

static double chance(const Square *square, int index) {
    return chance_of(square->variety, index);
}

static Vec place_in(const Square *square, double x, double y) {
    return vec_snap((Vec){square->cell.x + x, square->cell.y + y});
}

static Vec place_along(const Square *square, double along, double across) {
    return square->runs_south ? place_in(square, across, along) : place_in(square, along, across);
}

static Vec anywhere_in(const Square *square, int index) {
    return place_in(square, chance(square, 40 + 2 * index), chance(square, 41 + 2 * index));
}

static void add_between(const Square *square, Vec from, Vec to) {
    pen_add_line(square->pen, from.x, from.y, to.x, to.y);
}

static void add_worn_tile(const Square *square) {
    if (square->density > 0.5 && chance(square, 0) < 0.36)
        cairo_rectangle(square->pen->cr, square->cell.x, square->cell.y, 1, 1);
}

static void paint_plain(const Paver *paver) {
    fill_motifs(paver, add_worn_tile, 0.045);
}

// Where a course's joints cross a square. Every other course has two, so the stones break bond.
static int find_joints(const Square *square, int course, double joints[2]) {
    bool has_two = (square->cell.x + course) % 2 != 0;
    joints[0] = (has_two ? 0.08 : 0.38) + 0.2 * chance(square, course);
    joints[1] = 0.7 + 0.2 * chance(square, 2 + course);
    return has_two ? 2 : 1;
}

static void add_flag_joints(const Square *square) {
    for (int course = 0; course < COURSES_PER_CELL; course++) {
        double joints[2];
        for (int i = find_joints(square, course, joints) - 1; i >= 0; i--)
            add_between(square, place_in(square, joints[i], 0.5 * course),
                        place_in(square, joints[i] + 0.05 * (chance(square, 4 + i + course) - 0.5),
                                 0.5 * (course + 1)));
    }
}

static void add_dark_flag(const Square *square) {
    for (int course = 0; course < COURSES_PER_CELL; course++) {
        double joints[2];
        if (find_joints(square, course, joints) < 2 || chance(square, 9) > 0.4)
            continue;
        Vec corner = place_in(square, joints[0], 0.5 * course);
        cairo_rectangle(square->pen->cr, corner.x, corner.y,
                        place_in(square, joints[1], 0).x - corner.x, 0.5);
    }
}

// A pale line within a dark one is the mortar between two edges.
static void paint_flags(const Paver *paver) {
    fill_motifs(paver, add_dark_flag, 0.035);
    for (int pass = 0; pass < 2; pass++) {
        add_seams(paver, COURSES_PER_CELL, false);
        add_motifs(paver, add_flag_joints);
        stroke_shade(paver, pass ? 0.02 : 0.2, pass ? 0.024 : 0.052);
    }
}

static void add_board_ends(const Square *square) {
    int step = square->runs_south ? square->cell.y : square->cell.x;
    for (int board = 0; board < BOARDS_PER_CELL; board++) {
        double along = chance(square, board);
        if ((step + board) % 2 == 0 && chance(square, 4 + board) < 0.8)
            add_between(square, place_along(square, along, (double)board / BOARDS_PER_CELL),
                        place_along(square, along, (board + 1.0) / BOARDS_PER_CELL));
    }
}

static void add_grain(const Square *square) {
    double across = (floor(BOARDS_PER_CELL * chance(square, 10)) + 0.5) / BOARDS_PER_CELL;
    double from = 0.5 * chance(square, 11);
    add_between(square, place_along(square, from, across - 0.02),
                place_along(square, from + 0.4 + 0.5 * chance(square, 12),
                            across + 0.05 * (chance(square, 13) - 0.5)));
}

static void paint_boards(const Paver *paver) {
    add_seams(paver, BOARDS_PER_CELL, runs_south(paver->floor));
    add_motifs(paver, add_board_ends);
    stroke_shade(paver, 0.24, 0.016);
    add_motifs(paver, add_grain);
    stroke_shade(paver, 0.14, 0.012);
}

static void add_grit(const Square *square) {
    for (int i = 0; i < (int)(5 * square->density * square->density + chance(square, 0)); i++)
        pen_add_dot(square->pen, anywhere_in(square, i));
}

static void paint_earth(const Paver *paver) {
    add_motifs(paver, add_grit);
    stroke_shade(paver, 0.5, 0.032);
}

static void add_stalks(const Square *square) {
    for (int i = 0; i < 2 + (int)(9 * square->density); i++) {
        Vec from = anywhere_in(square, i);
        Vec run = vec_at_angle(2 * G_PI * chance(square, i), 0.15 + 0.17 * chance(square, 20 + i));
        add_between(square, from, vec_snap((Vec){from.x + run.x, from.y + run.y}));
    }
}

static void paint_straw(const Paver *paver) {
    add_motifs(paver, add_stalks);
    stroke_shade(paver, 0.36, 0.016);
}

// A plate is two squares long, and starts at every other one.
static bool starts_plate(const Square *square) {
    return (square->cell.x + square->cell.y) % 2 == 0;
}

static void add_plate_end(const Square *square) {
    if (starts_plate(square))
        add_between(square, place_along(square, 0, 0), place_along(square, 0, 1));
}

static void add_rivets(const Square *square) {
    for (int i = 0; i < 2; i++)
        pen_add_dot(square->pen,
                    place_along(square, starts_plate(square) ? 0.13 : 0.87, i ? 0.13 : 0.87));
}

static void paint_plating(const Paver *paver) {
    add_seams(paver, 1, runs_south(paver->floor));
    add_motifs(paver, add_plate_end);
    stroke_shade(paver, 0.17, 0.035);
    add_motifs(paver, add_rivets);
    stroke_shade(paver, 0.26, 0.05);
}

static void add_diamond(const Square *square) {
    const Vec corners[] = {place_in(square, 0.5, 0), place_in(square, 1, 0.5),
                           place_in(square, 0.5, 1), place_in(square, 0, 0.5)};
    pen_add_polygon(square->pen, corners, COUNT_OF(corners));
}

static void paint_tiles(const Paver *paver) {
    fill_motifs(paver, add_diamond, 0.06);
}

// Each is a stroke so short that its round ends make it an oval.
static void add_cobbles(const Square *square) {
    for (int i = 0; i < COBBLES_PER_SIDE * COBBLES_PER_SIDE; i++) {
        if (chance(square, i) > 0.1 + 1.15 * square->density)
            continue;
        int row = i / COBBLES_PER_SIDE;
        double stagger = (row + square->cell.y) % 2 ? 0.5 : 0;
        double x =
            (i % COBBLES_PER_SIDE + stagger + 0.25 * chance(square, 10 + i)) / COBBLES_PER_SIDE;
        double y = (row + 0.35 + 0.3 * chance(square, 20 + i)) / COBBLES_PER_SIDE;
        Vec half =
            vec_at_angle(G_PI * chance(square, 30 + i), 0.015 + 0.03 * chance(square, 40 + i));
        add_between(square, place_in(square, x - half.x, y - half.y),
                    place_in(square, x + half.x, y + half.y));
    }
}

static void paint_cobbles(const Paver *paver) {
    add_motifs(paver, add_cobbles);
    stroke_shade(paver, 0.26, 0.25);
    add_motifs(paver, add_cobbles);
    pen_use(paver->pen, flooring_colour(paver->pen->style, FLOORING_FLAGS));
    cairo_set_line_width(paver->pen->cr, 0.218);
    cairo_stroke(paver->pen->cr);
}

static void add_tufts(const Square *square) {
    for (int tuft = 0; tuft < (int)(1.4 * square->density + chance(square, 0)); tuft++) {
        Vec foot = anywhere_in(square, tuft);
        for (int blade = -1; blade <= 1; blade++)
            add_between(square, vec_snap((Vec){foot.x + 0.045 * blade, foot.y}),
                        vec_snap((Vec){foot.x + 0.1 * blade,
                                       foot.y - 0.1 - 0.1 * chance(square, 2 + tuft + blade)}));
    }
}

static void paint_grass(const Paver *paver) {
    add_motifs(paver, add_tufts);
    stroke_shade(paver, 0.42, 0.018);
}

void floor_paint(const Pen *pen, const PatternedFloor *floor, Box visible) {
    static void (*const PAINTERS[])(const Paver *) = {
        [FLOORING_PLAIN] = paint_plain,   [FLOORING_FLAGS] = paint_flags,
        [FLOORING_BOARDS] = paint_boards, [FLOORING_EARTH] = paint_earth,
        [FLOORING_STRAW] = paint_straw,   [FLOORING_PLATING] = paint_plating,
        [FLOORING_TILES] = paint_tiles,   [FLOORING_COBBLES] = paint_cobbles,
        [FLOORING_GRASS] = paint_grass};
    Paver paver = {.pen = pen,
                   .floor = floor,
                   .near =
                       rect_intersection(floor->cells->bounds, box_cells(box_grow(visible, 1)))};
    if (rect_is_empty(paver.near))
        return;
    Rect all = rect_grow(floor->bounds, 1);
    cairo_rectangle(pen->cr, all.x, all.y, all.w, all.h);
    use_shade(&paver, 0);
    cairo_fill(pen->cr);
    cairo_set_line_cap(pen->cr, CAIRO_LINE_CAP_ROUND);
    PAINTERS[floor->flooring](&paver);
}

GHashTable *cave_rooms_new(const GArray *floors) {
    GHashTable *caves = g_hash_table_new(NULL, NULL);
    FOR_EACH (const PatternedFloor, floor, floors)
        if (floor->is_cave_room)
            g_hash_table_add(caves, GINT_TO_POINTER(floor->space));
    return caves;
}
