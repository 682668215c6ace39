#include "draw/isometric/standing_walls.h"
#include "draw/outline/noise.h"

static const double MERLON_HEIGHT = 0.3;
static const double ROCK_PILLAR_HEIGHT = 1.1;
static const double LOWEST_WITH_WINDOWS = 1.1;

static bool has_merlons(const WallPiece *piece) {
    return piece->section.has_battlements && piece->heights[0] >= piece->section.height - 0.01;
}

// A window in a wall that has been cut low still stands a little above it.
static bool has_loose_window(const WallPiece *piece) {
    return piece->window && piece->heights[0] < LOWEST_WITH_WINDOWS;
}

Bulk measure_wall(const WallPiece *piece) {
    Vec corners[6];
    int count = wall_piece_corners(piece, corners);
    return bulk_around(corners, count, 0,
                       fmax(piece->heights[0], piece->heights[1]) +
                           (has_merlons(piece) ? MERLON_HEIGHT : 0));
}

void draw_railing(const Easel *easel, Stroke line, double height, Colour colour) {
    int bays = MAX((int)lround(vec_distance(line.from, line.to) / 0.7), 1);
    for (int rail = 1; rail <= 2; rail++)
        draw_rod(easel,
                 (Vec[]){project_at(line.from, 0.44 * rail * height),
                         project_at(line.to, 0.44 * rail * height)},
                 2, 0.045, colour);
    for (int i = 0; i <= bays; i++) {
        Vec foot = vec_between(line.from, line.to, (double)i / bays);
        draw_rod(easel, (Vec[]){project_at(foot, 0.02), project_at(foot, height)}, 2, 0.08, colour);
    }
}

static void draw_ends(const Easel *easel, const WallPiece *piece) {
    for (int end = 0; end < 2; end++) {
        Stroke foot = end ? (Stroke){piece->outer[1], piece->inner[1]}
                          : (Stroke){piece->inner[0], piece->outer[0]};
        WallFace face = {
            foot, piece->next_heights[end], {piece->heights[end], piece->heights[end]}};
        Vec outward = outward_of(foot);
        if (face.base > face.tops[0] - 0.01 || !faces_viewer(outward))
            continue;
        Colour colour =
            lit_colour(easel->palette, walling_colour(easel->palette, piece->section.walling),
                       at_height(outward, 0));
        const Vec corners[] = {on_face(&face, 0, face.base), on_face(&face, 1, face.base),
                               on_face(&face, 1, face.tops[0]), on_face(&face, 0, face.tops[0])};
        drawing_path(easel->drawing, roughly(look_of_face(easel, colour, easel->palette->edge)),
                     corners, COUNT_OF(corners));
    }
}

// Upright lines stand where the face ends or turns a corner, and not where it runs on.
static void draw_face_edges(const Easel *easel, const WallPiece *piece, const WallFace *face,
                            bool is_inner) {
    drawing_start(easel->drawing, roughly(look_of_line(easel->palette->ink, easel->palette->edge)));
    drawing_add_line(easel->drawing, on_face(face, 0, 0), on_face(face, 1, 0));
    Vec outward = outward_of(piece->line);
    for (int end = 0; end < 2; end++) {
        double thickness = piece->section.inner + piece->section.outer;
        Vec square = vec_towards(piece->inner[end], outward, thickness);
        bool turns = vec_distance(square, piece->outer[end]) > 0.36 * thickness;
        double from = turns ? 0 : piece->next_heights[end];
        if (from < piece->heights[end] - 0.01)
            drawing_add_line(easel->drawing, on_face(face, end != is_inner, from),
                             on_face(face, end != is_inner, piece->heights[end]));
    }
}

static void draw_long_face(const Easel *easel, const WallPiece *piece) {
    Vec outward = outward_of(piece->line);
    bool is_inner = faces_viewer((Vec){-outward.x, -outward.y});
    if (!is_inner && (!faces_viewer(outward) || piece->backs_on_pocket || piece->spur_width > 0))
        return;
    WallFace face = {.foot = is_inner ? (Stroke){piece->inner[1], piece->inner[0]}
                                      : (Stroke){piece->outer[0], piece->outer[1]},
                     .tops = {piece->heights[is_inner], piece->heights[!is_inner]}};
    // The pieces on the inside of a tight bend can turn right round.
    if (!faces_viewer(outward_of(face.foot)))
        return;
    draw_wall_face(easel, &face, piece->section.walling);
    if (piece->window && !has_loose_window(piece))
        draw_window(easel, &face, piece->window->symbol);
    bool plunges = piece->course == COURSE_CHASM && piece->section.walling == WALLING_ROCK;
    if (piece->course != NONE && is_inner && !plunges)
        draw_culvert(easel, &face,
                     fmin(fmin(face.tops[0], face.tops[1]) - 0.08,
                          piece->course == COURSE_CHASM ? 0.9 : 0.5),
                     (bool[]){piece->ends_course[1], piece->ends_course[0]});
    draw_face_edges(easel, piece, &face, is_inner);
}

// A part of the piece's top, in shares of its length and of its thickness.
static void part_of_top(const WallPiece *piece, Box part, Vec corners[4]) {
    box_corners(part, corners);
    for (int i = 0; i < 4; i++)
        corners[i] =
            vec_between(vec_between(piece->inner[0], piece->inner[1], corners[i].x),
                        vec_between(piece->outer[0], piece->outer[1], corners[i].x), corners[i].y);
}

static bool is_cut(const WallPiece *piece) {
    return !has_merlons(piece) && !piece->section.has_coping;
}

static void draw_top(const Easel *easel, const WallPiece *piece) {
    const Palette *palette = easel->palette;
    Vec corners[6];
    int count = wall_piece_corners(piece, corners);
    for (int i = 0; i < count; i++)
        corners[i] = project_at(corners[i], piece->heights[i > 0 && i < 3 + piece->is_at_fork[1]]);
    drawing_path(
        easel->drawing,
        roughly(look_of_face(easel, is_cut(piece) ? palette->cut : palette->stone, palette->edge)),
        corners, count);
}

static void draw_merlons(const Easel *easel, const WallPiece *piece) {
    double length = vec_distance(piece->line.from, piece->line.to);
    // A round wall is of short pieces, and every other one of them is a whole merlon.
    bool is_short = length < 0.5;
    double width = is_short ? 1 : 0.58;
    int count = is_short ? piece->index % 2 : MAX((int)lround(length / 0.7), 1);
    bool starts_near =
        nearness(at_height(piece->line.from, 0)) > nearness(at_height(piece->line.to, 0));
    for (int i = 0; i < count; i++) {
        Vec corners[4];
        part_of_top(piece,
                    (Box){((starts_near ? count - 1 - i : i) + (1 - width) / 2) / count, 0.45,
                          width / count, 0.55},
                    corners);
        draw_prism(easel, corners, COUNT_OF(corners), piece->heights[0],
                   piece->heights[0] + MERLON_HEIGHT, plain_surface(easel, easel->palette->stone));
    }
}

static void draw_loose_window(const Easel *easel, const WallPiece *piece) {
    const Palette *palette = easel->palette;
    bool is_slit = piece->window->symbol == SYMBOL_ARROW_SLIT;
    double width = is_slit ? 0.2 : 0.72;
    double height = piece->heights[0];
    Vec corners[4];
    part_of_top(piece, (Box){(1 - width) / 2, 0, width, 1}, corners);
    draw_prism(easel, corners, COUNT_OF(corners), height - 0.02, height + 0.02,
               (Surface){.colour = palette->plaster, .edge = palette->fine});
    if (is_slit)
        return;
    for (int pane = 0; pane < 2; pane++) {
        part_of_top(piece, (Box){0.5 - width / 2 * pane, 0.55, width / 2, 0}, corners);
        const Vec glass[] = {
            project_at(corners[0], height + 0.02), project_at(corners[1], height + 0.02),
            project_at(corners[1], height + 0.26), project_at(corners[0], height + 0.26)};
        drawing_path(easel->drawing,
                     look_of_face(easel, palette->materials[MATERIAL_GLASS], 0.8 * palette->edge),
                     glass, COUNT_OF(glass));
    }
}

// It has no seams, and an edge only where the slab falls away.
static void draw_sill(const Easel *easel, const WallPiece *piece) {
    Vec corners[6];
    int count = wall_piece_corners(piece, corners);
    for (int i = 0; i < count; i++)
        corners[i] = project_at(corners[i], 0);
    PathLook look = roughly(look_of_face(easel, easel->palette->stone, easel->palette->fine));
    look.line = look.fill;
    drawing_path(easel->drawing, look, corners, count);
    if (piece->beyond == NONE)
        drawing_path(easel->drawing,
                     roughly(look_of_line(easel->palette->ink, easel->palette->edge)), corners, 2);
}

void draw_wall(const Easel *easel, const WallPiece *piece) {
    if (piece->heights[0] == 0) {
        draw_sill(easel, piece);
        return;
    }
    if (piece->section.walling == WALLING_RAIL) {
        draw_railing(easel, piece->line, piece->heights[0],
                     easel->palette->materials[MATERIAL_WOOD]);
        return;
    }
    draw_ends(easel, piece);
    draw_long_face(easel, piece);
    draw_top(easel, piece);
    if (has_merlons(piece))
        draw_merlons(easel, piece);
    if (has_loose_window(piece))
        draw_loose_window(easel, piece);
}

// Returns how many corners it has.
static int trace_rock_pillar(const Ring *ring, Vec corners[MOST_FORM_CORNERS]) {
    int count = MIN(length_of(ring->corners), MOST_FORM_CORNERS);
    for (int i = 0; i < count; i++)
        corners[i] = ring_edge(ring, i * length_of(ring->corners) / count).from;
    return count;
}

Bulk measure_rock_pillar(const Ring *ring) {
    Vec corners[MOST_FORM_CORNERS];
    int count = trace_rock_pillar(ring, corners);
    return bulk_around(corners, count, 0, ROCK_PILLAR_HEIGHT);
}

static int compare_faces(const void *a, const void *b) {
    return compare_feet(((const WallFace *)a)->foot, ((const WallFace *)b)->foot);
}

// It is of the same ragged rock as the cave's walls.
void draw_rock_pillar(const Easel *easel, const Ring *ring) {
    const Palette *palette = easel->palette;
    Vec corners[MOST_FORM_CORNERS];
    int count = trace_rock_pillar(ring, corners);
    double heights[MOST_FORM_CORNERS];
    Vec top[MOST_FORM_CORNERS];
    for (int i = 0; i < count; i++) {
        heights[i] = ROCK_PILLAR_HEIGHT * (0.8 + 0.2 * noise_at(0, corners[i], 0.5));
        top[i] = project_at(corners[i], heights[i]);
    }
    g_autoptr(GArray) faces = ARRAY_OF(WallFace);
    for (int i = 0; i < count; i++) {
        int next = (i + 1) % count;
        WallFace face = {.foot = {corners[next], corners[i]}, .tops = {heights[next], heights[i]}};
        g_array_append_vals(faces, &face, faces_viewer(outward_of(face.foot)));
    }
    g_array_sort(faces, compare_faces);
    // The faces cover the inner half of this line, which leaves an outline.
    drawing_start(easel->drawing, roughly(look_of_line(palette->ink, 2 * palette->edge)));
    FOR_EACH (const WallFace, face, faces)
        drawing_add(easel->drawing,
                    (Vec[]){on_face(face, 0, face->tops[0]), on_face(face, 0, 0),
                            on_face(face, 1, 0), on_face(face, 1, face->tops[1])},
                    4);
    FOR_EACH (const WallFace, face, faces)
        draw_wall_face(easel, face, WALLING_ROCK);
    // A top that was dark all over would be taken for a pit, so only its rim is.
    PathLook look =
        look_of_face(easel, colour_mix(palette->rock, palette->cut, 0.15), 3.5 * palette->edge);
    look.line = palette->cut;
    drawing_path(easel->drawing, roughly(look), top, count);
}
