#include "draw/brush/hue.h"

Hue hue_of(Colour colour) {
    return (Hue){colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0};
}

Hue hue_scale(Hue hue, double brightness) {
    return (Hue){hue.red * brightness, hue.green * brightness, hue.blue * brightness};
}

Hue hue_mix(Hue from, Hue to, double share) {
    return (Hue){from.red + share * (to.red - from.red),
                 from.green + share * (to.green - from.green),
                 from.blue + share * (to.blue - from.blue)};
}

Hue hue_vary(Hue hue, double amount, uint64_t variety) {
    double light = 1 + amount * chance_between(variety, 101, -1, 1);
    double warmth = 0.35 * amount * chance_between(variety, 102, -1, 1);
    return (Hue){hue.red * (light + warmth), hue.green * light, hue.blue * (light - warmth)};
}

Hue hue_from(const Paint *paint, uint64_t variety) {
    return hue_of(paint->colours[(int)(paint->count * chance_of(variety, 100))]);
}

Hue hue_along(const Paint *paint, double share) {
    return hue_mix(hue_of(paint->colours[0]), hue_of(paint->colours[paint->count - 1]),
                   CLAMP(share, 0, 1));
}

void use_hue(cairo_t *cr, Hue hue, double opacity) {
    cairo_set_source_rgba(cr, hue.red, hue.green, hue.blue, opacity);
}

void fill_with(cairo_t *cr, Hue hue, double opacity) {
    use_hue(cr, hue, opacity);
    cairo_fill(cr);
}

void stroke_with(cairo_t *cr, Hue hue, double opacity, double width) {
    use_hue(cr, hue, opacity);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

void add_hue_stop(cairo_pattern_t *gradient, double place, Hue hue, double opacity) {
    cairo_pattern_add_color_stop_rgba(gradient, place, hue.red, hue.green, hue.blue, opacity);
}
