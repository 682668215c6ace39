// Four pixels at a time, in the vector types that GCC and Clang share.
#ifndef ROLLMAP_DRAW_BRUSH_PIXEL_LANES_H
#define ROLLMAP_DRAW_BRUSH_PIXEL_LANES_H

#include "base/array.h"

#include <stdint.h>
#include <string.h>

enum { LANES = 4 };

typedef float __attribute__((vector_size(LANES * sizeof(float)))) Floats;
typedef int32_t __attribute__((vector_size(LANES * sizeof(int32_t)))) Ints;

// As cairo keeps them: from 0 to 1, and multiplied by their alpha.
typedef struct {
    Floats red, green, blue, alpha;
} PixelLanes;

static inline Floats floats_at(const float *values) {
    Floats lanes;
    memcpy(&lanes, values, sizeof lanes);
    return lanes;
}

static inline void floats_put(float *values, Floats lanes) {
    memcpy(values, &lanes, sizeof lanes);
}

static inline Floats floats_all(double value) {
    return (Floats){0} + (float)value;
}

static inline Floats floats_above_zero(Floats lanes) {
    return (Floats)((Ints)lanes & (lanes > 0));
}

static inline Floats floats_abs(Floats lanes) {
    return (Floats)((Ints)lanes & INT32_MAX);
}

static inline Floats floats_clamp(Floats lanes) {
    return 1 - floats_above_zero(1 - floats_above_zero(lanes));
}

// From 0 at `low` to 1 at `high`, gently at both ends.
static inline Floats floats_ease(Floats lanes, float low, float high) {
    Floats share = floats_clamp((lanes - low) * (1 / (high - low)));
    return share * share * (3 - 2 * share);
}

static inline bool lanes_are_clear(const unsigned char *bytes, size_t bytes_per_pixel) {
    static const unsigned char CLEAR[LANES * sizeof(uint32_t)] = {0};
    return memcmp(bytes, CLEAR, LANES * bytes_per_pixel) == 0;
}

static inline Floats coverage_at(const unsigned char *bytes) {
    return __builtin_convertvector((Ints){bytes[0], bytes[1], bytes[2], bytes[3]}, Floats) *
           (1.0F / 255);
}

static inline Floats channel_of(Ints packed, int shift) {
    return __builtin_convertvector(packed >> shift & 255, Floats) * (1.0F / 255);
}

static inline PixelLanes pixels_at(const unsigned char *bytes) {
    Ints packed;
    memcpy(&packed, bytes, sizeof packed);
    return (PixelLanes){channel_of(packed, 16), channel_of(packed, 8), channel_of(packed, 0),
                        channel_of(packed, 24)};
}

static inline Ints channel_from(Floats lanes) {
    return __builtin_convertvector(floats_clamp(lanes) * 255 + 0.5F, Ints);
}

// They are opaque.
static inline void pixels_put(unsigned char *bytes, PixelLanes pixels) {
    Ints packed = channel_from(pixels.red) << 16 | channel_from(pixels.green) << 8 |
                  channel_from(pixels.blue) | ~0xffffff;
    memcpy(bytes, &packed, sizeof packed);
}

static inline PixelLanes pixels_mix(PixelLanes from, PixelLanes to, Floats share) {
    return (PixelLanes){from.red + share * (to.red - from.red),
                        from.green + share * (to.green - from.green),
                        from.blue + share * (to.blue - from.blue), from.alpha};
}

static inline PixelLanes pixels_scale(PixelLanes pixels, Floats by) {
    return (PixelLanes){pixels.red * by, pixels.green * by, pixels.blue * by, pixels.alpha};
}

#endif
