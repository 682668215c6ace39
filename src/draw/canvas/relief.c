#include "draw/canvas/relief.h"

#include "draw/canvas/wash.h"
#include "draw/line/country.h"

enum { SALT = 0x2e11, PER_CELL = 28 };

typedef struct {
    Vec at;
    double radius, height;
    bool is_rock;
} Summit;

static void add_summit(const Canvas *canvas, GArray *summits, Symbol kind, Vec at,
                       uint64_t variety) {
    double size = chance_between(variety, 30, 0.8, 1.25);
    Summit summit = kind == SYMBOL_PEAKS   ? (Summit){at, 2.1 * size, 1.5 * size, true}
                    : kind == SYMBOL_CRAGS ? (Summit){at, 0.95 * size, 0.7 * size, true}
                                           : (Summit){at, 1.35 * size, 0.5 * size, false};
    if ((kind == SYMBOL_PEAKS || kind == SYMBOL_CRAGS || kind == SYMBOL_HILLS) &&
        canvas_reaches(canvas, at, summit.radius + 0.3))
        g_array_append_val(summits, summit);
}

static GArray *summits_near(const Canvas *canvas) {
    GArray *summits = ARRAY_OF(Summit);
    FOR_EACH (const Stamp, stamp, canvas->plan->terrain)
        add_summit(canvas, summits, stamp->symbol, stamp->centre, stamp->variety);
    FOR_EACH (const Line, line, canvas->plan->lines)
        for (int i = 2; line->symbol == SYMBOL_PEAKS && i < length_of(line->points); i += 4)
            add_summit(canvas, summits, SYMBOL_CRAGS, AT(line->points, Vec, i),
                       variety_of_place(SALT, AT(line->points, Vec, i)));
    return summits;
}

// Sharp crests, where each octave of noise passes zero. It is from 0 to about 1.
static double ridges_at(Vec at) {
    double sum = 0;
    double scale = 1.1;
    for (int octave = 0; octave < 3; octave++) {
        at = (Vec){0.8 * at.x + 0.6 * at.y, 0.8 * at.y - 0.6 * at.x};
        sum += 0.52 * scale * (1 - fabs(noise_at(SALT + octave, at, scale)));
        scale *= 0.42;
    }
    return sum;
}

static Vec place_of_sample(Point sample) {
    return (Vec){(sample.x + 0.5) / PER_CELL, (sample.y + 0.5) / PER_CELL};
}

// A mountain is a cone, and the highest shows. Hills are smooth, and add up.
static void raise_summit(const Summit *summit, SoftField *heights) {
    Box box = box_around((Vec){PER_CELL * summit->at.x, PER_CELL * summit->at.y},
                         2 * PER_CELL * summit->radius, 2 * PER_CELL * summit->radius);
    Rect samples = rect_intersection(heights->samples, box_cells(box));
    FOR_CELLS (sample, samples) {
        double rise =
            fmax(1 - vec_distance(place_of_sample(sample), summit->at) / summit->radius, 0);
        float *height = soft_field_at(heights, sample);
        *height = summit->is_rock
                      ? MAX(*height, (float)(summit->height * rise * (0.5 + 0.5 * rise)))
                      : *height + (float)(summit->height * rise * rise * (3 - 2 * rise));
    }
}

void paint_relief(Canvas *canvas) {
    g_autoptr(GArray) summits = summits_near(canvas);
    if (!summits->len)
        return;
    Box box = box_grow(canvas->box, 0.1);
    g_auto(SoftField) rock = soft_field_new(box, PER_CELL);
    g_auto(SoftField) land = soft_field_new(box, PER_CELL);
    g_auto(SoftField) slopes = soft_field_new(box, PER_CELL);
    FOR_EACH (const Summit, summit, summits)
        raise_summit(summit, summit->is_rock ? &rock : &land);
    FOR_CELLS (sample, rock.samples) {
        float *height = soft_field_at(&rock, sample);
        if (*height > 0)
            *height *= (float)(0.25 + ridges_at(place_of_sample(sample)));
        *soft_field_at(&land, sample) += *height;
    }
    Rect inner = rect_grow(land.samples, -1);
    FOR_CELLS (sample, inner) {
        float rise = *soft_field_at(&land, (Point){sample.x + 1, sample.y + 1}) -
                     *soft_field_at(&land, (Point){sample.x - 1, sample.y - 1});
        float slope = 0.5F * PER_CELL * rise;
        *soft_field_at(&slopes, sample) = slope / (1 + fabsf(slope));
    }
    wash_slopes(canvas, &rock, &slopes);
}
