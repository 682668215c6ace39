// Each thing tries a few places at random, and takes the first where it touches nothing. In a
// formal room, what stands or hangs comes in pairs across the axis.
#include "furnish/clutter.h"

#include "furnish/patch.h"
#include "model/space_figure.h"
#include "prop/group.h"

#include <math.h>

enum { TRIES = 20, USUAL_ROOM_CELLS = 25, MOST_GROWTH = 4 };

// A cave's drawn edge may fall this far inside its cells.
static const double CAVE_MARGIN = 0.22;
static const double WALL_MARGIN = 0.08;

typedef struct {
    Room *room;
    GArray *taken; // of Patch
} Scatter;

// Hidden things are passed over, or the bare floor on them would tell.
static void list_taken(const Scatter *scatter) {
    const Room *room = scatter->room;
    FOR_EACH (const Feature, piece, room->pieces)
        if (!piece->secret && !symbol_info(piece->kind)->is_terrain && piece->kind != SYMBOL_TRAP &&
            piece->kind != SYMBOL_COVERED_PIT)
            g_array_append_vals(scatter->taken, (Patch[]){patch_of_feature(piece)}, 1);
    const GArray *dressing = room->site->map->dressing;
    for (int i = room->first_dressing; i < length_of(dressing); i++)
        g_array_append_vals(scatter->taken, (Patch[]){patch_of(&AT(dressing, Dressing, i))}, 1);
}

static bool is_own_cell(const Room *room, Point cell) {
    return grid_get(room->site->owners, cell) == room->space;
}

// A wall that does not follow the grid is taken to cut its corner cells in half.
static bool is_on_floor(const Room *room, Vec at) {
    Point cell = vec_cell(at);
    Shape shape = room_space(room)->floor.shape;
    if (!is_own_cell(room, cell) || site_has(room->site, rect_of_cell(cell), CELL_RIM))
        return false;
    if (room_space(room)->floor.outline->len &&
        site_has(room->site, rect_of_cell(cell), CELL_CUT) && !outline_has(room_space(room), at))
        return false;
    if (shape == SHAPE_ROUND) {
        Point twice = rect_double_centre(room->bounds);
        double x = (2 * at.x - twice.x) / (room->bounds.w - WALL_GAP);
        double y = (2 * at.y - twice.y) / (room->bounds.h - WALL_GAP);
        return x * x + y * y <= 1;
    }
    bool is_square_cut = shape_is_square_cut(shape);
    double margin = is_square_cut || shape == SHAPE_OCTAGON ? WALL_MARGIN : CAVE_MARGIN;
    double gaps[SIDE_COUNT] = {at.y - cell.y, cell.x + 1 - at.x, cell.y + 1 - at.y, at.x - cell.x};
    FOR_SIDES (side) {
        Side next = side_turn(side, 1);
        if ((is_square_cut && gaps[side] >= margin) || is_own_cell(room, point_step(cell, side)))
            continue;
        bool is_cut = !is_square_cut && !is_own_cell(room, point_step(cell, next));
        if (gaps[side] < margin || (is_cut && gaps[side] + gaps[next] < 1 + margin))
            return false;
    }
    return true;
}

enum { CORNERS = 4 };

// From its middle.
typedef struct {
    Vec to[CORNERS];
} Corners;

static Corners corners_of(const Dressing *dressing) {
    Vec size = dressing->prop->size;
    Vec one = vec_turn((Vec){size.x / 2, size.y / 2}, dressing->angle);
    Vec other = vec_turn((Vec){size.x / 2, -size.y / 2}, dressing->angle);
    return (Corners){{one, {-one.x, -one.y}, other, {-other.x, -other.y}}};
}

static bool lies_on_floor(const Room *room, Vec at, const Corners *corners) {
    for (int i = 0; i < CORNERS; i++)
        if (!is_on_floor(room, (Vec){at.x + corners->to[i].x, at.y + corners->to[i].y}))
            return false;
    return is_on_floor(room, at);
}

// A cell that is kept clear only because a wall cuts it is just the place for clutter.
static bool is_kept_clear(const Room *room, Vec at, bool is_hung) {
    Rect cell = rect_of_cell(vec_cell(at));
    const Site *site = room->site;
    bool is_cut = site_has(site, cell, CELL_CUT);
    bool has_opening = site_has(site, cell, CELL_SIDES);
    return site_has(site, cell, CELL_FLIGHT | CELL_COURSE | CELL_EAVES) ||
           (is_hung && has_opening) ||
           (site_has(site, cell, CELL_KEPT_CLEAR) && (!is_cut || has_opening));
}

// It may have been stopped by one corner, as at the mouth of a niche.
static bool has_wall_behind(const Room *room, const Dressing *dressing) {
    static const double REACH = 0.45;
    for (int part = -1; part <= 1; part++) {
        Vec behind = vec_turn(
            (Vec){0.4 * part * dressing->prop->size.x, -dressing->prop->size.y / 2 - REACH},
            dressing->angle);
        if (is_on_floor(room, (Vec){dressing->at.x + behind.x, dressing->at.y + behind.y}))
            return false;
    }
    return true;
}

static bool fits(const Scatter *scatter, const Dressing *dressing) {
    Corners corners = corners_of(dressing);
    Vec at = dressing->at;
    if (is_kept_clear(scatter->room, at, dressing->prop->is_hung) ||
        (dressing->prop->is_hung && !has_wall_behind(scatter->room, dressing)))
        return false;
    for (int i = 0; i < CORNERS; i++)
        if (is_kept_clear(scatter->room, (Vec){at.x + corners.to[i].x, at.y + corners.to[i].y},
                          dressing->prop->is_hung))
            return false;
    Patch own = patch_of(dressing);
    FOR_EACH (const Patch, other, scatter->taken)
        if (patch_gap(own, *other) < 0)
            return false;
    return lies_on_floor(scatter->room, at, &corners);
}

static double random_share(const Room *room) {
    return random_below(room->random, 100) / 100.0;
}

static Vec random_point(const Room *room) {
    double x = room->bounds.x + random_share(room) * room->bounds.w;
    return (Vec){x, room->bounds.y + random_share(room) * room->bounds.h};
}

static bool is_plain_box(const Room *room) {
    const SpaceFloor *floor = &room_space(room)->floor;
    return floor->shape == SHAPE_RECT && floor->cells->len == 1 &&
           !site_has(room->site, rect_of_cell((Point){room->bounds.x, room->bounds.y}), CELL_RIM);
}

// Most rooms are boxes, in which the place at a wall needs no search.
static void slide_in_box(Rect box, Dressing *dressing, Vec heading) {
    Vec extent = turned_extent(dressing->prop->size, dressing->angle);
    if (heading.x != 0)
        dressing->at.x = box.x + box.w / 2.0 + heading.x * ((box.w - extent.x) / 2 - WALL_GAP);
    if (heading.y != 0)
        dressing->at.y = box.y + box.h / 2.0 + heading.y * ((box.h - extent.y) / 2 - WALL_GAP);
}

// Slides it that way for as long as it stays on the floor.
static void slide(const Room *room, Dressing *dressing, Vec heading) {
    if (is_plain_box(room)) {
        slide_in_box(room->bounds, dressing, heading);
        return;
    }
    Corners corners = corners_of(dressing);
    if (!lies_on_floor(room, dressing->at, &corners))
        return;
    for (int halvings = 0; halvings < 7;) {
        double stride = 1.0 / (1 << halvings);
        Vec next = {dressing->at.x + stride * heading.x, dressing->at.y + stride * heading.y};
        bool goes_on = lies_on_floor(room, next, &corners);
        dressing->at = goes_on ? next : dressing->at;
        halvings += !goes_on || halvings > 0;
    }
    // It steps back a hair, so that rounding its place leaves it on the floor.
    dressing->at = (Vec){dressing->at.x - 0.01 * heading.x, dressing->at.y - 0.01 * heading.y};
}

// With its back to a wall: a straight one, or in a round room or a cave the nearest stretch.
static void push_to_wall(const Room *room, Dressing *dressing) {
    Shape shape = room_space(room)->floor.shape;
    bool is_curved = shape == SHAPE_ROUND || shape == SHAPE_CAVE;
    int facings = is_curved ? 24 : shape == SHAPE_OCTAGON ? 8 : SIDE_COUNT;
    dressing->angle = 360.0 * random_below(room->random, facings) / facings;
    Point twice = rect_double_centre(room->bounds);
    bool is_slanted = lround(dressing->angle) % 90 != 0;
    if (is_curved || is_slanted)
        dressing->at = (Vec){twice.x / 2.0, twice.y / 2.0};
    slide(room, dressing, vec_turn((Vec){0, -1}, dressing->angle));
    if (dressing->prop->spot == SPOT_CORNER && !is_curved && !is_slanted)
        slide(room, dressing,
              vec_turn((Vec){random_percent(room->random, 50) ? 1 : -1, 0}, dressing->angle));
}

static Dressing mirror_image(const Room *room, Dressing dressing) {
    Point twice = rect_double_centre(room->bounds);
    bool flips_y = side_is_east_or_west(room->way_in);
    dressing.at = flips_y ? (Vec){dressing.at.x, to_hundredths(twice.y - dressing.at.y)}
                          : (Vec){to_hundredths(twice.x - dressing.at.x), dressing.at.y};
    dressing.angle = fmod((flips_y ? 540 : 360) - dressing.angle, 360);
    return dressing;
}

static void add(const Scatter *scatter, Dressing dressing) {
    g_array_append_val(scatter->room->site->map->dressing, dressing);
    g_array_append_vals(scatter->taken, (Patch[]){patch_of(&dressing)}, 1);
}

// Returns how many it has put down.
static int scatter_one(const Scatter *scatter, const Prop *prop) {
    const Room *room = scatter->room;
    bool needs_wall =
        prop->spot == SPOT_WALL || prop->spot == SPOT_MID_WALL || prop->spot == SPOT_CORNER;
    bool is_paired = room->interior->is_formal && needs_wall && !prop_is_flat(prop);
    for (int i = 0; i < TRIES; i++) {
        Dressing dressing = {.prop = prop, .level = room->site->level, .at = random_point(room)};
        if (needs_wall)
            push_to_wall(room, &dressing);
        else
            dressing.angle = random_below(room->random, 360);
        dressing.at = (Vec){to_hundredths(dressing.at.x), to_hundredths(dressing.at.y)};
        if (!fits(scatter, &dressing))
            continue;
        Dressing image = mirror_image(room, dressing);
        if (is_paired &&
            (!fits(scatter, &image) ||
             fabs(image.at.x - dressing.at.x) + fabs(image.at.y - dressing.at.y) < 1.5))
            continue;
        add(scatter, dressing);
        if (is_paired)
            add(scatter, image);
        return 1 + is_paired;
    }
    return 0;
}

void scatter_clutter(Room *room) {
    g_autoptr(GArray) taken = ARRAY_OF(Patch);
    Scatter scatter = {.room = room, .taken = taken};
    list_taken(&scatter);
    int cells = CLAMP(space_cell_count(room_space(room)), 2 * USUAL_ROOM_CELLS / 3,
                      MOST_GROWTH * USUAL_ROOM_CELLS);
    FOR_EACH (const InteriorItem, item, room->interior->clutter) {
        int count = random_between(room->random, item->least, item->most) * cells;
        count = (count + random_below(room->random, USUAL_ROOM_CELLS)) / USUAL_ROOM_CELLS;
        while (count > 0) {
            int placed =
                scatter_one(&scatter, item->props[random_below(room->random, item->choice_count)]);
            count -= MAX(placed, 1);
        }
    }
}
