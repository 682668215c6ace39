#include "draw/canvas/wash.h"

#include "draw/brush/pixel_lanes.h"

static PixelLanes lanes_of(Hue hue) {
    return (PixelLanes){floats_all(hue.red), floats_all(hue.green), floats_all(hue.blue),
                        floats_all(1)};
}

void wash_ground(Canvas *canvas, const SoftField *cover, Wash wash) {
    PixelLanes first = lanes_of(hue_along(&canvas->paints[wash.paint], 0));
    PixelLanes last = lanes_of(hue_along(&canvas->paints[wash.paint], 1));
    g_auto(FieldReader) reader = cover ? field_reader_new(cover, canvas->pixels) : (FieldReader){0};
    cairo_surface_flush(cairo_get_target(canvas->ground));
    for (int y = 0; y < canvas->pixels.height; y++) {
        const float *covered = cover ? field_reader_row(&reader, y) : NULL;
        const float *broad = canvas_texture(canvas, TEXTURE_BROAD, y);
        const float *fine = canvas_texture(canvas, TEXTURE_FINE, y);
        const float *grain = canvas_texture(canvas, TEXTURE_GRAIN, y);
        unsigned char *row = layer_row(canvas->ground, y);
        for (ptrdiff_t x = 0; x < canvas->pixels.width; x += LANES) {
            if (covered && covered[x] + covered[x + 1] + covered[x + 2] + covered[x + 3] < 1e-4F)
                continue;
            Floats blotch = floats_at(&broad[x]);
            Floats rough = floats_at(&fine[x]);
            Floats speck = floats_at(&grain[x]);
            Floats share = floats_all((double)wash.opacity);
            if (covered)
                share *=
                    floats_clamp(8 * floats_at(&covered[x])) *
                    floats_ease(floats_at(&covered[x]) +
                                    wash.roughness * (0.7F * blotch + 0.5F * rough + 0.4F * speck),
                                wash.threshold, wash.threshold + wash.softness);
            PixelLanes own =
                pixels_mix(first, last, floats_ease(blotch + 0.4F * rough, -0.25F, 0.28F));
            pixels_put(&row[4 * x], pixels_mix(pixels_at(&row[4 * x]),
                                               pixels_scale(own, 1 + wash.speckle * speck), share));
        }
    }
    cairo_surface_mark_dirty(cairo_get_target(canvas->ground));
}

void wash_slopes(Canvas *canvas, const SoftField *rock, const SoftField *slopes) {
    PixelLanes stone = lanes_of(hue_scale(hue_along(&canvas->paints[PAINT_WALL], 1), 0.8));
    PixelLanes snow = lanes_of(hue_scale(hue_along(&canvas->paints[PAINT_SNOW], 0), 0.92));
    g_auto(FieldReader) of_rock = field_reader_new(rock, canvas->pixels);
    g_auto(FieldReader) of_slopes = field_reader_new(slopes, canvas->pixels);
    cairo_surface_flush(cairo_get_target(canvas->ground));
    for (int y = 0; y < canvas->pixels.height; y++) {
        const float *heights = field_reader_row(&of_rock, y);
        const float *lit = field_reader_row(&of_slopes, y);
        const float *fine = canvas_texture(canvas, TEXTURE_FINE, y);
        unsigned char *row = layer_row(canvas->ground, y);
        for (ptrdiff_t x = 0; x < canvas->pixels.width; x += LANES) {
            Floats height = floats_at(&heights[x]) * (1 + floats_at(&fine[x]));
            PixelLanes pixels =
                pixels_mix(pixels_at(&row[4 * x]), stone, floats_ease(height, 0.08F, 0.26F));
            pixels = pixels_mix(pixels, snow, floats_ease(height, 0.85F, 0.95F));
            pixels_put(&row[4 * x],
                       pixels_scale(pixels, 1 + 0.5F * floats_at(&lit[x]) -
                                                0.12F * floats_abs(floats_at(&lit[x]))));
        }
    }
    cairo_surface_mark_dirty(cairo_get_target(canvas->ground));
}

// What one pixel of water or depth is made from.
typedef struct {
    PixelLanes bed, shallow, deep, scum;
    Floats depth; // from 0 at the edge to 1
    Floats broad, fine;
} Hollow;

typedef PixelLanes HollowShader(const Hollow *hollow);

static inline void wash_hollow(Canvas *canvas, const SoftField *inwardness, PaintName paint,
                               HollowShader *shade) {
    Hollow hollow = {.shallow = lanes_of(hue_along(&canvas->paints[paint], 0)),
                     .deep = lanes_of(hue_along(&canvas->paints[paint], 1))};
    if (canvas->paints[PAINT_SCUM].count)
        hollow.scum = lanes_of(hue_along(&canvas->paints[PAINT_SCUM], 0));
    g_auto(FieldReader) reader = field_reader_new(inwardness, canvas->pixels);
    cairo_surface_flush(cairo_get_target(canvas->ground));
    cairo_surface_flush(cairo_get_target(canvas->mask));
    for (int y = 0; y < canvas->pixels.height; y++) {
        const float *inward = field_reader_row(&reader, y);
        const float *broad = canvas_texture(canvas, TEXTURE_BROAD, y);
        const float *fine = canvas_texture(canvas, TEXTURE_FINE, y);
        const unsigned char *mask = layer_row(canvas->mask, y);
        unsigned char *row = layer_row(canvas->ground, y);
        for (ptrdiff_t x = 0; x < canvas->pixels.width; x += LANES) {
            if (lanes_are_clear(&mask[x], 1))
                continue;
            hollow.bed = pixels_at(&row[4 * x]);
            hollow.depth = (floats_at(&inward[x]) - 0.45F) * 1.8F;
            hollow.broad = floats_at(&broad[x]);
            hollow.fine = floats_at(&fine[x]);
            pixels_put(&row[4 * x], pixels_mix(hollow.bed, shade(&hollow), coverage_at(&mask[x])));
        }
    }
    cairo_surface_mark_dirty(cairo_get_target(canvas->ground));
}

// The bed shows through the shallows. Ripples run where the noise passes zero.
static PixelLanes shade_water(const Hollow *water) {
    Floats depth = floats_ease(water->depth + 0.55F * water->broad, -0.05F, 1.15F);
    PixelLanes colour = pixels_mix(water->bed, pixels_mix(water->shallow, water->deep, depth),
                                   0.36F + 0.61F * floats_clamp(1.4F * depth));
    colour = pixels_mix(colour, water->shallow, 0.22F * floats_ease(water->broad, -0.05F, 0.3F));
    Floats ripple =
        1 - floats_ease(floats_abs(0.16F * water->fine + water->broad * 0.5F - 0.02F), 0, 0.012F);
    return pixels_mix(colour, pixels_scale(water->shallow, floats_all(1.9)),
                      ripple * (0.24F - 0.2F * depth));
}

// It is luminous at its edges and dark in the middle. Scum keeps to a thin line along the edge and
// to a few threads, since patches of it would look like turf.
static PixelLanes shade_sewage(const Hollow *water) {
    Floats depth = floats_ease(water->depth + 0.45F * water->broad, -0.25F, 1.05F);
    PixelLanes colour = pixels_mix(water->shallow, water->deep, depth);
    colour =
        pixels_mix(colour, water->shallow, 0.08F + 0.24F * floats_ease(water->broad, -0.1F, 0.3F));
    Floats ripple =
        1 - floats_ease(floats_abs(0.12F * water->fine + 0.6F * water->broad), 0, 0.012F);
    colour = pixels_mix(colour, pixels_scale(water->shallow, floats_all(1.5)),
                        ripple * (0.36F - 0.2F * depth));
    Floats foam =
        (1 - floats_ease(floats_abs(water->broad + 0.06F * water->fine - 0.17F), 0.004F, 0.022F)) *
        floats_ease(water->fine, -0.1F, 0.15F);
    colour = pixels_mix(colour, water->scum, 0.45F * foam);
    Floats edge =
        1 - floats_ease(water->depth + 0.3F * water->fine + 0.4F * water->broad, 0.02F, 0.24F);
    return pixels_mix(colour, water->scum, 0.6F * edge);
}

// It darkens quickly from its edge, and a thin mist drifts far down.
static PixelLanes shade_depths(const Hollow *chasm) {
    static const Hue MIST = {0.13, 0.17, 0.26};
    Floats depth = chasm->depth + 0.3F * chasm->broad + 0.35F * chasm->fine;
    PixelLanes dark =
        pixels_mix(chasm->shallow, chasm->deep, 0.5F + 0.5F * floats_ease(depth, -0.15F, 0.45F));
    return pixels_mix(dark, lanes_of(MIST),
                      floats_ease(depth, 0.45F, 1) *
                          floats_ease(chasm->broad + 0.3F * chasm->fine, -0.15F, 0.4F));
}

void wash_water(Canvas *canvas, const SoftField *inwardness, PaintName paint) {
    if (paint == PAINT_SEWAGE && canvas->paints[PAINT_SCUM].count)
        wash_hollow(canvas, inwardness, paint, shade_sewage);
    else
        wash_hollow(canvas, inwardness, paint, shade_water);
}

void wash_depths(Canvas *canvas, const SoftField *inwardness) {
    wash_hollow(canvas, inwardness, PAINT_DEPTHS, shade_depths);
}
