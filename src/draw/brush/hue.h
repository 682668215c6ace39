// Colours as a painter mixes them, and chances for all that differs from stone to stone.
#ifndef ROLLMAP_DRAW_BRUSH_HUE_H
#define ROLLMAP_DRAW_BRUSH_HUE_H

#include "dice/random.h"
#include "draw/outline/noise.h"
#include "draw/pen/paints.h"

#include <cairo.h>

// Each from 0 to 1, or above that while it is being mixed.
typedef struct {
    double red, green, blue;
} Hue;

static const Hue SHADOW_HUE = {0.04, 0.025, 0.05};
static const Hue GLEAM_HUE = {1, 0.96, 0.86};

Hue hue_of(Colour colour);
Hue hue_scale(Hue hue, double brightness);
Hue hue_mix(Hue from, Hue to, double share);
// Lighter or darker by up to `amount`, and a little warmer or cooler.
Hue hue_vary(Hue hue, double amount, uint64_t variety);
// One of a paint's colours.
Hue hue_from(const Paint *paint, uint64_t variety);
// From its first colour at 0 to its last at 1.
Hue hue_along(const Paint *paint, double share);

void use_hue(cairo_t *cr, Hue hue, double opacity);
void fill_with(cairo_t *cr, Hue hue, double opacity);
void stroke_with(cairo_t *cr, Hue hue, double opacity, double width);
void add_hue_stop(cairo_pattern_t *gradient, double place, Hue hue, double opacity);

static inline double chance_between(uint64_t variety, int index, double low, double high) {
    return low + (high - low) * chance_of(variety, index);
}

// The variety of one of a thing's parts.
static inline uint64_t variety_within(uint64_t variety, int index) {
    return hash_mix(~variety + 4099 * (uint64_t)index);
}

static inline uint64_t variety_of_place(int salt, Vec at) {
    return variety_at(salt, (Point){(int)floor(16 * at.x + 0.37), (int)floor(16 * at.y + 0.37)});
}

#endif
