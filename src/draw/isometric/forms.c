#include "draw/isometric/forms.h"

#include "draw/outline/noise.h"
#include <stdlib.h>

// Faces that meet at less than this angle's cosine have a line between them.
static const double CREASE = 0.82;
static const double STAVE_CELLS = 0.13;

typedef struct {
    const Vec3 *from, *to;
    int count;
    Vec3 normals[MOST_FORM_CORNERS]; // of the face that starts at each corner
    Surface surface;
} Loft;

// Faces in a row with no line between them.
typedef struct {
    int first, count;
    double nearness;
} FaceRun;

static Vec3 difference(Vec3 a, Vec3 b) {
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static Vec3 cross(Vec3 a, Vec3 b) {
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static double dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static Vec3 with_length(Vec3 vec, double length) {
    double scale = length / fmax(sqrt(dot(vec, vec)), 1e-12);
    return (Vec3){scale * vec.x, scale * vec.y, scale * vec.z};
}

static Vec3 normal_of_ring(const Vec3 *ring, int count) {
    Vec3 sum = {0};
    for (int i = 2; i < count; i++)
        sum =
            difference(sum, cross(difference(ring[i], ring[0]), difference(ring[i - 1], ring[0])));
    return sum;
}

static Vec on_loft(const Loft *loft, int corner, double share) {
    return project(
        vec3_between(loft->from[corner % loft->count], loft->to[corner % loft->count], share));
}

static bool is_seen(const Loft *loft, int face) {
    return nearness(loft->normals[face % loft->count]) > 0.01;
}

static bool starts_run(const Loft *loft, int face) {
    int before = (face + loft->count - 1) % loft->count;
    return !is_seen(loft, before) || !is_seen(loft, face) ||
           (!loft->surface.is_smooth &&
            dot(loft->normals[before], loft->normals[face % loft->count]) < CREASE);
}

static void add_strip(const Easel *easel, const Loft *loft, int first, int count, bool is_closed) {
    Vec points[2 * MOST_FORM_CORNERS + 3];
    for (int i = 0; i <= count; i++) {
        points[i] = on_loft(loft, first + i, 0);
        points[2 * count + 1 - i] = on_loft(loft, first + i, 1);
    }
    points[2 * count + 2] = points[0];
    drawing_add(easel->drawing, points, 2 * count + 2 + is_closed);
}

static PathLook look_of_edge(const Easel *easel, double weight) {
    PathLook look = look_of_face(easel, easel->palette->ink, weight);
    look.is_filled = false;
    return look;
}

static void draw_grain(const Easel *easel, const Loft *loft, FaceRun run) {
    drawing_start(easel->drawing, look_of_detail(easel));
    for (int hoop = 1; hoop <= loft->surface.hoops; hoop++) {
        Vec points[MOST_FORM_CORNERS + 1];
        for (int i = 0; i <= run.count; i++)
            points[i] = on_loft(loft, run.first + i, hoop / (loft->surface.hoops + 1.0));
        drawing_add(easel->drawing, points, run.count + 1);
    }
    for (int i = run.first; loft->surface.has_staves && i < run.first + run.count; i++) {
        Vec3 side = difference(loft->from[i % loft->count], loft->from[(i + 1) % loft->count]);
        int staves = MAX((int)lround(sqrt(dot(side, side)) / STAVE_CELLS), 1);
        for (int stave = i == run.first; stave < staves; stave++)
            drawing_add_line(
                easel->drawing,
                vec_between(on_loft(loft, i, 0), on_loft(loft, i + 1, 0), (double)stave / staves),
                vec_between(on_loft(loft, i, 1), on_loft(loft, i + 1, 1), (double)stave / staves));
    }
}

static bool is_shaded(const Loft *loft, int face) {
    Vec3 normal = loft->normals[face % loft->count];
    return normal.x - normal.y - normal.z > 0.3;
}

// A curved run has two tones, as a pen would give it.
static void draw_run(const Easel *easel, const Loft *loft, FaceRun run) {
    const Palette *palette = easel->palette;
    Surface surface = loft->surface;
    int shaded = 0;
    for (int i = 0; i < run.count; i++)
        shaded += is_shaded(loft, run.first + i);
    bool has_two = shaded > 0 && shaded < run.count;
    Vec3 normal =
        has_two ? (Vec3){0, 1, 0} : loft->normals[(run.first + run.count / 2) % loft->count];
    drawing_start(easel->drawing, look_of_face(easel, lit_colour(palette, surface.colour, normal),
                                               has_two ? 0 : surface.edge));
    add_strip(easel, loft, run.first, run.count, false);
    if (has_two) {
        drawing_start(easel->drawing,
                      look_of_fill(lit_colour(palette, surface.colour, (Vec3){1, 0.1, 0})));
        for (int i = 0, length = 0; i < run.count; i += length + 1) {
            for (length = 0; i + length < run.count && is_shaded(loft, run.first + i + length);)
                length++;
            if (length)
                add_strip(easel, loft, run.first + i, length, false);
        }
        drawing_start(easel->drawing, look_of_edge(easel, surface.edge));
        add_strip(easel, loft, run.first, run.count, true);
    }
    draw_grain(easel, loft, run);
}

static int compare_runs(const void *a, const void *b) {
    const FaceRun *one = a;
    const FaceRun *other = b;
    return one->nearness == other->nearness  ? one->first - other->first
           : one->nearness < other->nearness ? -1
                                             : 1;
}

static void draw_sides(const Easel *easel, const Loft *loft) {
    FaceRun runs[MOST_FORM_CORNERS];
    int run_count = 0;
    int start = 0;
    while (start < loft->count - 1 && !starts_run(loft, start))
        start++;
    for (int i = 0; i < loft->count; i++) {
        int face = (start + i) % loft->count;
        if (!is_seen(loft, face))
            continue;
        if (!run_count || starts_run(loft, face))
            runs[run_count++] = (FaceRun){.first = face};
        FaceRun *run = &runs[run_count - 1];
        double own =
            nearness(vec3_between(loft->from[face], loft->to[(face + 1) % loft->count], 0.5));
        run->nearness += (own - run->nearness) / ++run->count;
    }
    qsort(runs, run_count, sizeof runs[0], compare_runs);
    for (int i = 0; i < run_count; i++)
        draw_run(easel, loft, runs[i]);
}

// Something too small to show its facets has its sides drawn as one. Returns false if it is larger.
static bool draw_tiny_sides(const Easel *easel, const Loft *loft) {
    static const double TINY = 0.24; // on paper
    Vec corners[2 * MOST_FORM_CORNERS] = {0};
    for (int i = 0; i < 2 * loft->count; i++)
        corners[i] = on_loft(loft, i / 2, i % 2);
    Box box = box_of_points(corners, 2 * loft->count);
    if (fmax(box.w, box.h) > TINY)
        return false;
    g_autoptr(GArray) points = ARRAY_OF(Vec);
    g_array_append_vals(points, corners, 2 * loft->count);
    g_autoptr(GArray) hull = convex_hull(points);
    drawing_path(easel->drawing,
                 look_of_face(easel,
                              lit_colour(easel->palette, loft->surface.colour, (Vec3){1, 1, 0}),
                              loft->surface.edge),
                 (const Vec *)hull->data, length_of(hull));
    return true;
}

void draw_loft(const Easel *easel, const Vec3 *from, const Vec3 *to, int count, Surface surface) {
    Loft loft = {.from = from, .to = to, .count = count, .surface = surface};
    Vec3 axis = normal_of_ring(from, count);
    double sign = dot(axis, difference(to[0], from[0])) < 0 ? -1 : 1;
    for (int i = 0; i < count; i++) {
        int next = (i + 1) % count;
        loft.normals[i] =
            with_length(cross(difference(to[next], from[i]), difference(to[i], from[next])), sign);
    }
    if (!draw_tiny_sides(easel, &loft))
        draw_sides(easel, &loft);
    bool shows_last = sign * nearness(axis) > 0;
    Vec cap[MOST_FORM_CORNERS];
    for (int i = 0; i < count; i++)
        cap[i] = on_loft(&loft, i, shows_last);
    Colour colour =
        lit_colour(easel->palette, surface.colour, with_length(axis, shows_last ? sign : -sign));
    drawing_path(easel->drawing, look_of_face(easel, colour, surface.edge), cap, count);
}

void draw_prism(const Easel *easel, const Vec *corners, int count, double base, double top,
                Surface surface) {
    Vec3 rings[2][MOST_FORM_CORNERS] = {0};
    for (int i = 0; i < count; i++) {
        rings[0][i] = at_height(corners[i], base);
        rings[1][i] = at_height(corners[i], top);
    }
    draw_loft(easel, rings[0], rings[1], count, surface);
}

void draw_block(const Easel *easel, Box box, double base, double top, Surface surface) {
    Vec corners[4];
    box_corners(box, corners);
    draw_prism(easel, corners, COUNT_OF(corners), base, top, surface);
}

void draw_rod(const Easel *easel, const Vec *points, int count, double thickness, Colour colour) {
    const Palette *palette = easel->palette;
    double width = STEP_UP * thickness;
    if (width > palette->fine)
        drawing_path(easel->drawing, look_of_line(palette->ink, width + 1.6 * palette->fine),
                     points, count);
    drawing_path(easel->drawing,
                 look_of_line(colour, fmax(width - 0.4 * palette->fine, palette->fine)), points,
                 count);
}

void draw_flame(const Easel *easel, Vec3 foot, double width, double height) {
    static const Vec TONGUES[] = {{0, 0.04},     {-0.3, -0.02}, {-0.5, -0.22}, {-0.44, -0.42},
                                  {-0.3, -0.62}, {-0.2, -0.5},  {-0.1, -0.76}, {0.1, -1},
                                  {0.14, -0.72}, {0.36, -0.5},  {0.5, -0.24},  {0.32, -0.02}};
    const Palette *palette = easel->palette;
    Colour colour = palette->materials[MATERIAL_FLAME];
    Vec root = project(foot);
    if (!colour_is_grey(colour)) {
        for (int ring = 2; ring <= 4 && height > 0.15; ring++) {
            drawing_start(easel->drawing,
                          (PathLook){.fill = colour, .is_filled = true, .transparency = 0.88});
            double size = fmin(0.62 * height, 0.22) * ring;
            drawing_add_oval(
                easel->drawing,
                box_around((Vec){root.x, root.y - 0.4 * STEP_UP * height}, size, size));
        }
    }
    for (int is_core = 0; is_core < 1 + (width > 0.14); is_core++) {
        Vec points[COUNT_OF(TONGUES)];
        double scale = STEP_UP * (is_core ? 0.5 : 1);
        for (int i = 0; i < COUNT_OF(TONGUES); i++)
            points[i] = (Vec){root.x + scale * width * TONGUES[i].x,
                              root.y + scale * height * TONGUES[i].y};
        drawing_path(easel->drawing,
                     is_core ? look_of_fill(colour_mix(colour, (Colour){255, 255, 255}, 0.6))
                             : look_of_face(easel, colour, palette->fine),
                     points, COUNT_OF(points));
    }
}

void draw_stone(const Easel *easel, Vec at, double radius, uint64_t variety) {
    enum { CORNERS = 5 };
    Vec3 rings[2][CORNERS];
    double height = radius * (0.8 + 0.6 * chance_of(variety, 9));
    for (int i = 0; i < CORNERS; i++) {
        Vec ray = vec_at_angle(
            2 * G_PI * (chance_of(variety, 8) + (i + 0.5 * chance_of(variety, i)) / CORNERS),
            radius);
        rings[0][i] = at_height(vec_towards(at, ray, 1), 0);
        rings[1][i] = at_height(vec_towards(at, ray, 0.6), height);
    }
    draw_loft(easel, rings[0], rings[1], CORNERS,
              (Surface){.colour = easel->palette->stone, .edge = easel->palette->fine});
}
