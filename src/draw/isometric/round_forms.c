#include "draw/isometric/round_forms.h"

int oval_corners(Vec centre, Vec size, Vec corners[MOST_FORM_CORNERS]) {
    double width = fmax(size.x, size.y);
    int count = width < 0.2 ? 8 : width < 0.7 ? 16 : width < 1.6 ? 24 : 40;
    for (int i = 0; i < count; i++) {
        Vec ray = vec_at_angle(2 * G_PI * i / count, 0.5);
        corners[i] = (Vec){centre.x + ray.x * size.x, centre.y + ray.y * size.y};
    }
    return count;
}

typedef struct {
    const Vec *corners;
    int count;
    Vec centre;
} Girth;

static Vec on_girth(const Girth *girth, int corner, Vec level) {
    return project_at(vec_between(girth->centre, girth->corners[corner % girth->count], level.x),
                      level.y);
}

// From -1 at the back to 1 at the front, and from -1 at the left to 1 at the right.
static Vec bearing_of(const Girth *girth, int corner) {
    Vec at = girth->corners[corner % girth->count];
    double reach = G_SQRT2 * fmax(vec_distance(at, girth->centre), 1e-9);
    at = (Vec){at.x - girth->centre.x, at.y - girth->centre.y};
    return (Vec){(at.x - at.y) / reach, (at.x + at.y) / reach};
}

static bool is_in_front(const Girth *girth, int corner) {
    return bearing_of(girth, corner).y > -0.05;
}

static void draw_hoop(const Easel *easel, const Girth *girth, const Vec *profile, double height) {
    while (profile[1].y < height)
        profile++;
    Vec level = vec_between(profile[0], profile[1],
                            (height - profile[0].y) / fmax(profile[1].y - profile[0].y, 1e-9));
    int first = 0;
    while (first < girth->count && (is_in_front(girth, first) || !is_in_front(girth, first + 1)))
        first++;
    Vec points[MOST_FORM_CORNERS];
    int count = 0;
    for (; count < girth->count && is_in_front(girth, first + 1 + count); count++)
        points[count] = on_girth(girth, first + 1 + count, level);
    drawing_add(easel->drawing, points, count);
}

static void draw_swelling_grain(const Easel *easel, const Girth *girth, const Vec *profile,
                                int count, Surface surface) {
    drawing_start(easel->drawing, look_of_detail(easel));
    g_autofree Vec *stave = g_new(Vec, count);
    for (int i = 0; surface.has_staves && i < girth->count; i++) {
        for (int j = 0; j < count; j++)
            stave[j] = on_girth(girth, i, profile[j]);
        drawing_add(easel->drawing, stave, bearing_of(girth, i).y > 0.2 ? count : 0);
    }
    drawing_start(easel->drawing, look_of_line(easel->palette->ink, 0.8 * surface.edge));
    for (int hoop = 0; hoop < surface.hoops; hoop++)
        draw_hoop(easel, girth, profile,
                  profile[0].y +
                      (profile[count - 1].y - profile[0].y) * (hoop + 0.5) / surface.hoops);
}

static void draw_girth(const Easel *easel, const Girth *girth, Vec level, PathLook look) {
    Vec points[MOST_FORM_CORNERS];
    for (int i = 0; i < girth->count; i++)
        points[i] = on_girth(girth, i, level);
    drawing_path(easel->drawing, look, points, girth->count);
}

// Where a body narrows as it rises, its side is turned up to the light.
static bool catches_light(Vec bearing, double radius, const Vec *profile, int level, int count) {
    Vec below = profile[MAX(level - 1, 0)];
    Vec above = profile[MIN(level + 1, count - 1)];
    double tilt = atan2(radius * (below.x - above.x), above.y - below.y);
    return (bearing.x - 0.3 * bearing.y) * cos(tilt) - 0.55 * sin(tilt) < 0.4;
}

void draw_swelling(const Easel *easel, const Vec *corners, int count, Vec centre,
                   const Vec *profile, int profile_count, Surface surface) {
    static const double LEAST_SHADED = 0.13; // on paper
    const Palette *palette = easel->palette;
    Girth girth = {corners, count, centre};
    g_autoptr(GArray) all = ARRAY_OF(Vec);
    g_autoptr(GArray) lit = ARRAY_OF(Vec);
    for (int i = 0; i < count; i++) {
        Vec bearing = bearing_of(&girth, i);
        for (int j = 0; j < profile_count; j++) {
            Vec at = on_girth(&girth, i, profile[j]);
            g_array_append_val(all, at);
            g_array_append_vals(lit, &at,
                                catches_light(bearing, vec_distance(corners[i], centre), profile, j,
                                              profile_count));
        }
    }
    g_autoptr(GArray) hull = convex_hull(all);
    g_autoptr(GArray) light = convex_hull(lit);
    if (hull->len < 3)
        return;
    // The lit part is laid over the shaded whole, which leaves a crescent.
    bool has_shade = box_of_points(&AT(hull, Vec, 0), length_of(hull)).w > LEAST_SHADED;
    drawing_path(
        easel->drawing,
        look_of_face(easel,
                     darkened(palette, surface.colour, (has_shade ? 0.85 : 0.1) * palette->shade),
                     (has_shade ? 1.35 : 1) * surface.edge),
        &AT(hull, Vec, 0), length_of(hull));
    if (has_shade)
        drawing_path(easel->drawing,
                     look_of_fill(darkened(palette, surface.colour, 0.1 * palette->shade)),
                     (const Vec *)light->data, length_of(light));
    draw_swelling_grain(easel, &girth, profile, profile_count, surface);
    if (profile[profile_count - 1].x > 0)
        draw_girth(easel, &girth, profile[profile_count - 1],
                   look_of_face(easel, surface.colour, 0.8 * surface.edge));
}

// The profile is cut into convex stretches, and each is drawn over the one beneath. What follows
// its highest point lies within the rim, as the inside of a bowl does.
void draw_turned(const Easel *easel, Vec centre, const Vec *profile, int count, Surface surface) {
    double widest = 1e-3;
    int highest = 0;
    for (int i = 0; i < count; i++) {
        widest = fmax(widest, fabs(profile[i].x));
        highest = profile[i].y > profile[highest].y ? i : highest;
    }
    Vec corners[MOST_FORM_CORNERS];
    Girth girth = {corners, oval_corners(centre, (Vec){2 * widest, 2 * widest}, corners), centre};
    g_autofree Vec *scales = g_new0(Vec, count);
    for (int i = 0; i < count; i++)
        scales[i] = (Vec){fabs(profile[i].x) / widest, profile[i].y};
    for (int first = 0, last = 1; first < highest; first = last++) {
        if (scales[last].y <= scales[first].y)
            continue;
        while (last < highest && scales[last + 1].y > scales[last].y &&
               stroke_side((Stroke){scales[last - 1], scales[last]}, scales[last + 1]) >= 0)
            last++;
        // Only the body of the thing has hoops and staves, and not its foot or lip.
        bool is_body = 3 * (scales[last].y - scales[first].y) > scales[highest].y - scales[0].y;
        draw_swelling(easel, corners, girth.count, centre, scales + first, last - first + 1,
                      is_body ? surface
                              : (Surface){.colour = surface.colour, .edge = surface.edge});
    }
    for (int i = highest + (highest > 0); i < count; i++) {
        bool is_sunk = scales[i].y < scales[highest].y;
        if (scales[i].x > 0)
            draw_girth(easel, &girth, (Vec){scales[i].x, scales[highest].y},
                       look_of_face(easel,
                                    darkened(easel->palette, surface.colour,
                                             is_sunk * easel->palette->shade),
                                    easel->palette->fine));
    }
}
