#include "draw/isometric/wall_faces.h"

#include "draw/isometric/wall_heights.h"
#include "draw/outline/noise.h"

static const double STONE_CELLS = 0.52;
static const double HATCH_PITCH = 0.15;

typedef struct {
    const Easel *easel;
    const WallFace *face;
    double length, top; // the lower of its two
    Colour colour;
    uint64_t variety;
} FaceMarker;

static double chance(const FaceMarker *marker, int index) {
    return chance_of(marker->variety, index);
}

static void add_stroke(const FaceMarker *marker, Vec from, Vec to) {
    drawing_add_line(marker->easel->drawing, on_face(marker->face, from.x, from.y),
                     on_face(marker->face, to.x, to.y));
}

// `patch` is in shares of the length, and heights.
static void add_patch(const Easel *easel, const WallFace *face, Box patch) {
    Vec corners[4];
    box_corners(patch, corners);
    for (int i = 0; i < COUNT_OF(corners); i++)
        corners[i] = on_face(face, corners[i].x, corners[i].y);
    drawing_add(easel->drawing, corners, COUNT_OF(corners));
}

static double joint_at(const FaceMarker *marker, int course, int stone, int stones) {
    return (stone + (course % 2 ? 0.25 : 0.75) +
            0.24 * (chance(marker, 97 * course + stone) - 0.5)) /
           stones;
}

static void mark_masonry(const FaceMarker *marker) {
    const Easel *easel = marker->easel;
    double base = marker->face->base;
    int stones = MAX((int)lround(marker->length / STONE_CELLS), 1);
    int courses = MAX((int)lround((marker->top - base) / COURSE_HEIGHT), 1);
    double height = (marker->top - base) / courses;
    drawing_start(easel->drawing, roughly(look_of_fill(darkened(easel->palette, marker->colour,
                                                                0.36 * easel->palette->shade))));
    for (int i = 0; i < courses * stones && courses > 1; i++) {
        double from = joint_at(marker, i / stones, i % stones, stones);
        if (chance(marker, 5000 + i) < 0.15)
            add_patch(easel, marker->face,
                      (Box){from, base + floor((double)i / stones) * height,
                            fmin(joint_at(marker, i / stones, i % stones + 1, stones), 1) - from,
                            height});
    }
    drawing_start(easel->drawing, roughly(look_of_detail(easel)));
    for (int course = 0; course < courses; course++) {
        double bed = base + course * height;
        double gap = chance(marker, 3000 + course);
        if (course > 0 && marker->length < 0.8) {
            add_stroke(marker, (Vec){0, bed}, (Vec){1, bed});
        } else if (course > 0) {
            add_stroke(marker, (Vec){0, bed}, (Vec){gap, bed});
            add_stroke(marker, (Vec){fmin(gap + 0.16 / marker->length, 1), bed}, (Vec){1, bed});
        }
        for (int stone = 0; stone < stones; stone++) {
            double joint = joint_at(marker, course, stone, stones);
            if (chance(marker, 7000 + 97 * course + stone) <
                0.85 * fmin(marker->length / STONE_CELLS, 1))
                add_stroke(marker, (Vec){joint, bed + 0.02}, (Vec){joint, bed + height - 0.02});
        }
    }
}

static void mark_rock(const FaceMarker *marker) {
    const WallFace *face = marker->face;
    double height = marker->top - face->base;
    drawing_start(marker->easel->drawing, roughly(look_of_detail(marker->easel)));
    for (int i = 0; i < (int)(marker->length * (1.5 + 3.2 * height) + chance(marker, 99)); i++) {
        double share = 0.1 + 0.8 * chance(marker, 4 * i);
        double start = face->base + 0.62 * height * chance(marker, 4 * i + 1);
        double sway = fmin(0.09 / marker->length, 0.1);
        const Vec crack[] = {on_face(face, share, start),
                             on_face(face, share + sway * (2 * chance(marker, 4 * i + 2) - 1),
                                     start + 0.18 * height),
                             on_face(face, share + sway * (2 * chance(marker, 4 * i + 3) - 1),
                                     start + 0.36 * height)};
        drawing_add(marker->easel->drawing, crack, COUNT_OF(crack));
    }
}

static void mark_timber(const FaceMarker *marker) {
    static const double BEAM = 0.09;
    const Easel *easel = marker->easel;
    const Palette *palette = easel->palette;
    const WallFace *face = marker->face;
    Colour timber = lit_colour(palette, palette->materials[MATERIAL_TIMBER],
                               at_height(outward_of(face->foot), 0));
    int bays = MAX((int)lround(marker->length), 1);
    double post = fmin(BEAM / marker->length, 0.5);
    drawing_start(easel->drawing, look_of_face(easel, timber, palette->fine));
    for (int i = 0; i < bays; i++) {
        double from = (double)i / bays;
        double to = (i + 1.0) / bays;
        if (marker->top > 1.4 && marker->length > 1.5 && (i == 0 || i == bays - 1))
            drawing_add(easel->drawing,
                        (Vec[]){on_face(face, i ? to : from, 0.95),
                                on_face(face, i ? from : to, marker->top - 0.05),
                                on_face(face, i ? from : to, marker->top - 0.19),
                                on_face(face, i ? to : from, 0.81)},
                        4);
    }
    drawing_start(easel->drawing, look_of_face(easel, timber, palette->fine));
    for (int i = 0; i <= bays; i++)
        add_patch(easel, face,
                  (Box){CLAMP((double)i / bays - post / 2, 0, 1 - post), face->base, post,
                        marker->top - face->base});
    drawing_start(easel->drawing, look_of_face(easel, timber, palette->fine));
    for (int rail = 0; rail < (marker->top > 0.8 ? 2 : 1); rail++)
        add_patch(easel, face, (Box){0, face->base + 0.45 * rail, 1, BEAM});
}

static void mark_panels(const FaceMarker *marker) {
    int panels = MAX((int)lround(marker->length), 1);
    double rim = fmin(0.1 / marker->length, 0.2);
    PathLook look = look_of_detail(marker->easel);
    look.is_filled = true;
    look.fill = darkened(marker->easel->palette, marker->colour, 0.1);
    drawing_start(marker->easel->drawing, look);
    for (int i = 0; i < panels && marker->top - marker->face->base > 0.7; i++)
        add_patch(marker->easel, marker->face,
                  (Box){(double)i / panels + rim, marker->face->base + 0.3, 1.0 / panels - 2 * rim,
                        marker->top - marker->face->base - 0.5});
}

// Steep strokes, each cut to the face.
static void hatch(const FaceMarker *marker) {
    static const double SLANT = 0.5; // along the face, for each cell of height
    double base = marker->face->base;
    double reach = SLANT * (marker->top - base);
    drawing_start(marker->easel->drawing,
                  roughly(look_of_line(darkened(marker->easel->palette, marker->colour, 0.3),
                                       0.8 * marker->easel->palette->fine)));
    for (int i = 0; (i + 0.5) * HATCH_PITCH < marker->length + reach; i++) {
        double start = (i + 0.5) * HATCH_PITCH - reach;
        double from = fmax(start, 0);
        double to = fmin(start + reach, marker->length);
        add_stroke(marker, (Vec){from / marker->length, base + (from - start) / SLANT},
                   (Vec){to / marker->length, base + (to - start) / SLANT});
    }
}

Colour walling_colour(const Palette *palette, Walling walling) {
    if (walling == WALLING_METAL)
        return palette->materials[MATERIAL_METAL];
    return walling == WALLING_TIMBER || walling == WALLING_PLASTER ? palette->plaster
                                                                   : palette->stone;
}

void draw_wall_face(const Easel *easel, const WallFace *face, Walling walling) {
    Vec outward = outward_of(face->foot);
    Vec middle = vec_between(face->foot.from, face->foot.to, 0.5);
    FaceMarker marker = {
        .easel = easel,
        .face = face,
        .length = fmax(vec_distance(face->foot.from, face->foot.to), 0.01),
        .top = fmin(face->tops[0], face->tops[1]),
        .colour = lit_colour(easel->palette, walling_colour(easel->palette, walling),
                             at_height(outward, 0)),
        .variety = variety_at(0, vec_cell((Vec){8 * middle.x + 0.1, 8 * middle.y + 0.1}))};
    double lap = SEAM_LAP / marker.length;
    const Vec corners[] = {on_face(face, -lap, face->base), on_face(face, 1 + lap, face->base),
                           on_face(face, 1 + lap, face->tops[1]),
                           on_face(face, -lap, face->tops[0])};
    drawing_path(easel->drawing, roughly(look_of_fill(marker.colour)), corners, COUNT_OF(corners));
    if (marker.top - face->base < 0.1)
        return;
    if (easel->palette->has_hatching && outward.x - outward.y > 0.3 && walling <= WALLING_ROCK &&
        marker.top - face->base > 0.28)
        hatch(&marker);
    static void (*const MARKERS[])(const FaceMarker *) = {[WALLING_MASONRY] = mark_masonry,
                                                          [WALLING_ROCK] = mark_rock,
                                                          [WALLING_TIMBER] = mark_timber,
                                                          [WALLING_METAL] = mark_panels,
                                                          [WALLING_RAIL] = NULL};
    if (MARKERS[walling])
        MARKERS[walling](&marker);
}

void draw_window(const Easel *easel, const WallFace *face, Symbol kind) {
    static const double SILL = 0.56;
    const Palette *palette = easel->palette;
    double length = vec_distance(face->foot.from, face->foot.to);
    bool is_slit = kind == SYMBOL_ARROW_SLIT;
    double width = is_slit ? 0.12 / length : 1 - 0.36 / length;
    Box pane = {(1 - width) / 2, SILL, width, fmin(face->tops[0] - 0.12 - SILL, 0.82)};
    drawing_start(easel->drawing,
                  look_of_face(easel,
                               is_slit ? palette->stone : palette->materials[MATERIAL_TIMBER],
                               palette->edge));
    add_patch(easel, face,
              (Box){pane.x - 0.07 / length, pane.y - 0.08, pane.w + 0.14 / length, pane.h + 0.15});
    drawing_start(easel->drawing,
                  look_of_face(easel,
                               palette->materials[is_slit ? MATERIAL_HOLLOW : MATERIAL_GLASS],
                               palette->fine));
    add_patch(easel, face, pane);
    if (is_slit)
        return;
    drawing_start(easel->drawing, look_of_line(palette->ink, palette->edge));
    drawing_add_line(easel->drawing, on_face(face, 0.5, pane.y),
                     on_face(face, 0.5, pane.y + pane.h));
    drawing_add_line(easel->drawing, on_face(face, pane.x, pane.y + 0.6 * pane.h),
                     on_face(face, pane.x + pane.w, pane.y + 0.6 * pane.h));
}

void draw_culvert(const Easel *easel, const WallFace *face, double height,
                  const bool is_closed[2]) {
    enum { STEPS = 12 };
    static const double HAUNCH = 0.6;
    double length = vec_distance(face->foot.from, face->foot.to);
    double lap = 4 * SEAM_LAP / length;
    Vec outline[STEPS + 3] = {[STEPS + 1] = on_face(face, 1 + lap, face->base),
                              [STEPS + 2] = on_face(face, -lap, face->base)};
    for (int i = 0; i <= STEPS; i++) {
        double share = (1 - cos(G_PI * i / STEPS)) / 2;
        double inside = fmin(fmin(is_closed[0] ? share * length : HAUNCH,
                                  is_closed[1] ? (1 - share) * length : HAUNCH) /
                                 fmin(HAUNCH, length),
                             1);
        outline[i] =
            on_face(face, (1 + 2 * lap) * share - lap, height * sqrt(inside * (2 - inside)));
    }
    drawing_path(easel->drawing, roughly(look_of_fill(easel->palette->materials[MATERIAL_HOLLOW])),
                 outline, COUNT_OF(outline));
}
