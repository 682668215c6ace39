#include "model/prop.h"

#include "dice/random.h"

#include <math.h>

static const double FLAT_HEIGHT = 0.06;
// A prop may hang this far over the edge of its cells.
static const double OVERHANG = 0.15;
// A solid this much of a prop's length grows when the prop is stretched. Smaller ones spread out.
static const double STRETCHED_SHARE = 0.55;

enum { MOST_REPEATS = 200 };

const char *const MATERIAL_NAMES[] = {"wood", "timber", "stone",  "slate",   "metal", "iron",
                                      "gold", "cloth",  "linen",  "leather", "straw", "clay",
                                      "bone", "earth",  "plant",  "water",   "glass", "flame",
                                      "glow", "velvet", "hollow", NULL};

bool prop_is_flat(const Prop *prop) {
    return prop->height < FLAT_HEIGHT;
}

Size prop_footprint(const Prop *prop, Side facing) {
    Size size = {MAX((int)ceil(prop->size.x - OVERHANG), 1),
                 MAX((int)ceil(prop->size.y - OVERHANG), 1)};
    return side_is_east_or_west(facing) ? (Size){size.h, size.w} : size;
}

Vec vec_turn(Vec vec, double degrees) {
    static const double COSINES[] = {1, 0, -1, 0};
    int quarters = (int)lround(degrees / 90);
    bool is_square = 90.0 * quarters == degrees;
    double cosine = is_square ? COSINES[quarters & 3] : cos(degrees * G_PI / 180);
    double sine = is_square ? COSINES[(quarters + 3) & 3] : sin(degrees * G_PI / 180);
    return (Vec){vec.x * cosine - vec.y * sine, vec.x * sine + vec.y * cosine};
}

Vec turned_extent(Vec size, double degrees) {
    Vec across = vec_turn((Vec){size.x, 0}, degrees);
    Vec along = vec_turn((Vec){0, size.y}, degrees);
    return (Vec){fabs(across.x) + fabs(along.x), fabs(across.y) + fabs(along.y)};
}

// From -1 to 1.
static double signed_chance(uint64_t variety, int draw) {
    return (double)(hash_mix(variety + (uint64_t)draw) % 2001) / 1000 - 1;
}

// What lies near an end keeps its distance from that end.
static void stretch(double *at, double *length, double natural, double wanted) {
    if (*length >= STRETCHED_SHARE * natural)
        *length = fmax(*length + wanted - natural, 0.01);
    else if (fabs(*at) > natural / 4)
        *at += copysign(1, *at) * (wanted - natural) / 2;
    else
        *at *= wanted / natural;
}

// `inked` counts the solids so far, without those that only a painting shows.
static void add_copy(GArray *solids, Solid solid, uint64_t variety, guint *inked) {
    if ((int)(hash_mix(variety) % 100) >= solid.percent)
        return;
    solid.at.x += solid.jitter * signed_chance(variety, 1);
    solid.at.y += solid.jitter * signed_chance(variety, 2);
    solid.variety = hash_mix(variety + (solid.medium == MEDIUM_PAINT ? solids->len : (*inked)++));
    g_array_append_val(solids, solid);
}

GArray *prop_solids(const Prop *prop, Vec size, uint64_t variety, SeenFrom seen_from) {
    GArray *solids = g_array_sized_new(FALSE, FALSE, sizeof(Solid), prop->solids->len);
    guint inked = 0;
    FOR_EACH (const Solid, original, prop->solids) {
        if (seen_from != SEEN_ALWAYS && original->seen_from != SEEN_ALWAYS &&
            original->seen_from != seen_from)
            continue;
        Solid solid = *original;
        uint64_t own = hash_mix(variety + 977 * (uint64_t)solid.lot);
        if (prop->stretches[AXIS_Y])
            stretch(&solid.at.y, solid.form.is_upright ? &solid.form.depth : &solid.size.y,
                    prop->size.y, size.y);
        if (prop->stretches[AXIS_X] && solid.every == 0)
            stretch(&solid.at.x, &solid.size.x, prop->size.x, size.x);
        int count =
            solid.every > 0 ? CLAMP((int)((size.x - 0.1) / solid.every), 1, MOST_REPEATS) : 1;
        for (int i = 0; i < count; i++) {
            Solid copy = solid;
            copy.at.x += (i - (count - 1) / 2.0) * solid.every;
            add_copy(solids, copy, own + 31 * (uint64_t)i, &inked);
        }
    }
    return solids;
}

Vec solid_point(const Solid *solid, int index) {
    Vec point = solid->points[(index + solid->point_count) % solid->point_count];
    return (Vec){point.x * solid->scale * (solid->is_mirrored ? -1 : 1), point.y * solid->scale};
}
