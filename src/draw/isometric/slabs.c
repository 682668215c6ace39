#include "draw/isometric/slabs.h"

#include "draw/isometric/wall_heights.h"
#include "draw/outline/noise.h"

static const double TURF_DEPTH = 0.55;
static const double TOOTH_CELLS = 0.27;
static const double OUTLINE_WEIGHT = 3.4; // as a multiple of an edge's

// The side of a slab, along one piece.
typedef struct {
    Stroke edge;
    Walling walling;
    double course;      // the depth of its built part
    double least, most; // the depths between which its ragged foot wanders; or 0 for none
    Colour colour;      // of that
    int course_kind;    // of one that comes out there, or NONE
} SlabSide;

static double depth_at(const SlabSide *side, int level, Vec at) {
    double share =
        0.42 + 0.42 * noise_at(level + 50, at, 1.9) +
        0.62 * (chance_of(variety_at(level, vec_cell((Vec){32 * at.x + 0.3, 32 * at.y + 0.3})), 0) -
                0.5);
    return side->least + (side->most - side->least) * CLAMP(share, 0, 1);
}

// Its foot on paper from end to end, and then its two upper corners. An array of Vec.
static GArray *trace_side(const SlabSide *side, int level) {
    GArray *points = ARRAY_OF(Vec);
    int teeth =
        side->most > 0
            ? MAX((int)lround(vec_distance(side->edge.from, side->edge.to) / TOOTH_CELLS), 1)
            : 1;
    for (int i = 0; i <= teeth; i++) {
        Vec at = vec_between(side->edge.from, side->edge.to, (double)i / teeth);
        g_array_append_vals(
            points, (Vec[]){project_at(at, -fmax(depth_at(side, level, at), side->course))}, 1);
    }
    g_array_append_vals(points,
                        (Vec[]){project_at(side->edge.to, 0), project_at(side->edge.from, 0)}, 2);
    return points;
}

static void draw_ragged_part(const Easel *easel, const SlabSide *side, const GArray *outline) {
    const Palette *palette = easel->palette;
    int teeth = length_of(outline) - 3;
    Colour colour = lit_colour(palette, side->colour, at_height(outward_of(side->edge), 0));
    drawing_path(easel->drawing, roughly(look_of_fill(colour)), &AT(outline, Vec, 0),
                 length_of(outline));
    drawing_start(easel->drawing, roughly(look_of_detail(easel)));
    int strokes = palette->has_hatching ? 2 : 1;
    for (int i = 0; i < teeth * strokes; i++) {
        Vec foot = vec_between(AT(outline, Vec, i / strokes), AT(outline, Vec, i / strokes + 1),
                               (double)(i % strokes) / strokes);
        Vec top =
            project_at(vec_between(side->edge.from, side->edge.to, (double)i / (teeth * strokes)),
                       -side->course);
        double chance = chance_of(variety_at(0, vec_cell((Vec){64 * top.x, 64 * top.y})), 0);
        if (i % strokes == 0 && chance < 0.4)
            drawing_add_line(easel->drawing, foot, vec_between(top, foot, 0.3 + chance));
        else
            drawing_add_line(easel->drawing, top, vec_between(top, foot, 0.2 + 0.55 * chance));
    }
    drawing_add(easel->drawing, &AT(outline, Vec, 0), teeth + 1);
}

// Water falls down the slab, and a chasm splits it.
static void draw_outfall(const Easel *easel, const SlabSide *side, const GArray *outline) {
    const Palette *palette = easel->palette;
    Colour colour =
        side->course_kind == COURSE_CHANNEL
            ? palette->sewage
            : palette
                  ->materials[side->course_kind == COURSE_CHASM ? MATERIAL_HOLLOW : MATERIAL_WATER];
    PathLook look = roughly(look_of_face(easel, colour, palette->fine));
    look.line = colour;
    drawing_path(easel->drawing, look, &AT(outline, Vec, 0), length_of(outline));
    drawing_start(easel->drawing, roughly(look_of_line(palette->floor, palette->edge)));
    for (int i = 0, teeth = length_of(outline) - 3; i < teeth && side->course_kind != COURSE_CHASM;
         i++) {
        Vec foot = vec_between(AT(outline, Vec, i), AT(outline, Vec, i + 1), 0.5);
        Vec top = project_at(vec_between(side->edge.from, side->edge.to, (i + 0.5) / teeth), 0);
        double start = 0.4 * chance_of(variety_at(0, vec_cell((Vec){64 * top.x, 64 * top.y})), 0);
        drawing_add_line(easel->drawing, vec_between(top, foot, 0.05 + start),
                         vec_between(top, foot, 0.5 + start));
    }
}

static void draw_side(const Easel *easel, const SlabSide *side, int level) {
    g_autoptr(GArray) outline = trace_side(side, level);
    if (side->course_kind != NONE) {
        draw_outfall(easel, side, outline);
        return;
    }
    if (side->most > 0)
        draw_ragged_part(easel, side, outline);
    WallFace face = {.foot = side->edge, .base = -side->course};
    if (side->course == 0)
        return;
    draw_wall_face(easel, &face, side->walling);
    drawing_start(easel->drawing, roughly(look_of_line(easel->palette->ink, easel->palette->edge)));
    drawing_add_line(easel->drawing, on_face(&face, 0, face.base), on_face(&face, 1, face.base));
}

static SlabSide side_under(const WallPiece *piece, const Plan *plan, const Palette *palette) {
    SlabSide side = {.edge = {piece->outer[0], piece->outer[1]},
                     .walling = piece->section.walling == WALLING_RAIL ? WALLING_TIMBER
                                                                       : piece->section.walling,
                     .course = plan->hull ? 1.6 * COURSE_HEIGHT : COURSE_HEIGHT,
                     .colour = palette->rock,
                     .course_kind = piece->course};
    if (plan->surround == SURROUND_ROCK && !plan->hull) {
        side.course = piece->section.walling == WALLING_ROCK ? 0 : COURSE_HEIGHT;
        side.least = 0.55;
        side.most = 1.5;
    }
    return side;
}

static GArray *list_sides(const Plan *plan, const GArray *pieces, const Palette *palette) {
    GArray *sides = ARRAY_OF(SlabSide);
    const GArray *turf = plan->scenery ? plan->scenery->edge : NULL;
    for (int i = 0; turf && i < length_of(turf); i++)
        g_array_append_vals(
            sides,
            &(SlabSide){.edge = {AT(turf, Vec, i), AT(turf, Vec, (i + 1) % length_of(turf))},
                        .least = 0.7 * TURF_DEPTH,
                        .most = 1.4 * TURF_DEPTH,
                        .colour = palette->soil,
                        .course_kind = NONE},
            1);
    FOR_EACH (const WallPiece, piece, pieces)
        if (!turf && piece->beyond == NONE && !piece->backs_on_pocket)
            g_array_append_vals(sides, (SlabSide[]){side_under(piece, plan, palette)}, 1);
    return sides;
}

// All that may lie on the level's edge is stroked broadly. What is drawn over it leaves the outer
// half.
static void draw_outline(const Easel *easel, const Plan *plan, const GArray *pieces,
                         const GArray *sides) {
    drawing_start(easel->drawing, roughly(look_of_line(easel->palette->outline,
                                                       OUTLINE_WEIGHT * easel->palette->edge)));
    FOR_EACH (const SlabSide, side, sides) {
        g_autoptr(GArray) points = trace_side(side, plan->level);
        bool is_seen = faces_viewer(outward_of(side->edge));
        if (is_seen)
            drawing_add(easel->drawing, &AT(points, Vec, 0), length_of(points) - 2);
        if (plan->scenery)
            drawing_add(easel->drawing, &AT(points, Vec, points->len - 2), 2);
    }
    FOR_EACH (const WallPiece, piece, pieces) {
        if (plan->scenery || piece->beyond != NONE || piece->section.walling == WALLING_RAIL ||
            piece->backs_on_pocket || faces_viewer(outward_of(piece->line)))
            continue;
        drawing_add(
            easel->drawing,
            (Vec[]){project_at(piece->outer[0], fmin(piece->next_heights[0], piece->heights[0])),
                    project_at(piece->outer[0], piece->heights[0]),
                    project_at(piece->outer[1], piece->heights[1]),
                    project_at(piece->outer[1], fmin(piece->next_heights[1], piece->heights[1]))},
            4);
    }
}

static int compare_nearness(const void *a, const void *b) {
    return compare_feet(((const SlabSide *)a)->edge, ((const SlabSide *)b)->edge);
}

// Where a pocket opens on the air, as an array of Stroke.
static GArray *list_pocket_mouths(const FloorMap *floors) {
    GArray *mouths = ARRAY_OF(Stroke);
    FOR_CELLS (cell, floors->pockets->bounds) {
        FOR_SIDES (side) {
            Vec beyond = vec_move((Vec){cell.x + 0.5, cell.y + 0.5}, side, 1);
            if (grid_get(floors->pockets, cell) == IN_POCKET &&
                grid_get(floors->pockets, vec_cell(beyond)) != IN_POCKET &&
                floor_at(floors, beyond) == NONE)
                g_array_append_vals(
                    mouths, &(Stroke){along_side(cell, side, 0), along_side(cell, side, 1)}, 1);
        }
    }
    return mouths;
}

static void stipple_pockets(const Easel *easel, const FloorMap *floors) {
    enum { SPECKS = 16 };
    drawing_start(easel->drawing, roughly(look_of_line(easel->palette->ink, easel->palette->edge)));
    FOR_CELLS (cell, floors->pockets->bounds) {
        for (int i = 0; i < SPECKS && grid_get(floors->pockets, cell) == IN_POCKET; i++) {
            uint64_t variety = variety_at(i, cell);
            Vec at =
                project_at((Vec){cell.x + chance_of(variety, 0), cell.y + chance_of(variety, 1)},
                           POCKET_HEIGHT);
            drawing_add_line(easel->drawing, at,
                             (Vec){at.x + 0.015 + 0.04 * chance_of(variety, 2), at.y});
        }
    }
}

// The floors and walls round a pocket are drawn over the edges of its top.
static void cap_pockets(const Easel *easel, const FloorMap *floors, const GArray *mouths) {
    const Palette *palette = easel->palette;
    FOR_EACH (const Stroke, mouth, mouths)
        if (faces_viewer(outward_of(*mouth)))
            draw_wall_face(easel,
                           &(WallFace){.foot = *mouth, .tops = {POCKET_HEIGHT, POCKET_HEIGHT}},
                           WALLING_MASONRY);
    drawing_start(easel->drawing,
                  roughly(look_of_fill(colour_mix(palette->rock, palette->cut, 0.15))));
    FOR_CELLS (cell, floors->pockets->bounds) {
        if (grid_get(floors->pockets, cell) != IN_POCKET)
            continue;
        // It runs on under a rough wall, which may stand off from the cell.
        Box own = box_of_rect(rect_of_cell(cell));
        Box top = own;
        FOR_SIDES (side)
            if (floor_at(floors, vec_move(box_centre(own), side, 1)) != NONE)
                top = box_union(top, box_shift(own, vec_move((Vec){0, 0}, side, 0.2)));
        Vec corners[4];
        box_corners(top, corners);
        for (int i = 0; i < COUNT_OF(corners); i++)
            corners[i] = project_at(corners[i], POCKET_HEIGHT);
        drawing_add(easel->drawing, corners, COUNT_OF(corners));
    }
    stipple_pockets(easel, floors);
    drawing_start(easel->drawing, look_of_line(palette->ink, 1.5 * palette->edge));
    FOR_EACH (const Stroke, mouth, mouths)
        drawing_add_line(easel->drawing, project_at(mouth->from, POCKET_HEIGHT),
                         project_at(mouth->to, POCKET_HEIGHT));
}

// Each piece adds the rock behind it. All of that is drawn outlined at the floor and at its top,
// and then again without a line, so that an edge is left only where a spur opens on the air.
static void cap_spurs(const Easel *easel, const GArray *pieces) {
    const Palette *palette = easel->palette;
    for (int pass = 0; pass < 4; pass++) {
        bool is_top = pass >= 2;
        PathLook look = look_of_face(
            easel, colour_mix(palette->rock, palette->cut, is_top ? 0.15 : 0.4), 2 * palette->edge);
        look.line = pass % 2 ? look.fill : look.line;
        look.weight = pass % 2 ? palette->fine : look.weight;
        drawing_start(easel->drawing, roughly(look));
        FOR_EACH (const WallPiece, piece, pieces) {
            Vec outward = outward_of(piece->line);
            double height = is_top ? POCKET_HEIGHT : 0;
            const Vec corners[] = {
                project_at(piece->line.from, height), project_at(piece->line.to, height),
                project_at(vec_towards(piece->line.to, outward, piece->spur_width), height),
                project_at(vec_towards(piece->line.from, outward, piece->spur_width), height)};
            drawing_add(easel->drawing, corners, piece->spur_width > 0 ? COUNT_OF(corners) : 0);
        }
    }
}

void draw_slabs(const Easel *easel, const WallSetting *setting, const GArray *pieces,
                GArray *bulks) {
    const Plan *plan = setting->plan;
    g_autoptr(GArray) sides = list_sides(plan, pieces, easel->palette);
    g_autoptr(GArray) mouths = list_pocket_mouths(setting->floors);
    FOR_EACH (const Stroke, mouth, mouths)
        g_array_append_vals(
            sides,
            (SlabSide[]){side_under(&(WallPiece){.outer = {mouth->from, mouth->to}, .course = NONE},
                                    plan, easel->palette)},
            1);
    g_array_sort(sides, compare_nearness);
    draw_outline(easel, plan, pieces, sides);
    FOR_EACH (const SlabSide, side, sides) {
        if (!faces_viewer(outward_of(side->edge)))
            continue;
        draw_side(easel, side, plan->level);
        double depth = fmax(side->course, 0.2 * side->least + 0.8 * side->most);
        g_array_append_vals(bulks, &(Bulk){{side->edge.from, side->edge.to}, 2, -depth, 0}, 1);
    }
    cap_spurs(easel, pieces);
    cap_pockets(easel, setting->floors, mouths);
}
