#include "format/edge_shades.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

enum { LEAST_RUN = 3, SHADE_STEP = 17, TINT_STEP = 5, GREEN = 1 };

static int nearest(int value, int step) {
    return (value + 255 + step / 2) / step * step - 255;
}

// Red and blue keep their distance from green more closely, or a grey line would take on a tint.
static void round_pixel(const uint8_t *pixel, int channels, uint8_t *out) {
    for (int i = 0; i < channels; i++) {
        bool is_tint = channels >= 3 && (i == GREEN - 1 || i == GREEN + 1);
        int value = is_tint ? nearest(pixel[GREEN], SHADE_STEP) +
                                  nearest(pixel[i] - pixel[GREEN], TINT_STEP)
                            : nearest(pixel[i], SHADE_STEP);
        out[i] = (uint8_t)CLAMP(value, 0, 255);
    }
}

// Most of a row is long runs, so these are passed over a word at a time. A run goes on for as long
// as each byte is the same as the one a pixel before it.
static size_t end_of_run(const uint8_t *row, size_t start, size_t size, size_t channels) {
    size_t end = start + channels;
    while (end + sizeof(uint64_t) <= size &&
           memcmp(row + end, row + end - channels, sizeof(uint64_t)) == 0)
        end += sizeof(uint64_t);
    while (end < size && row[end] == row[end - channels])
        end++;
    return end - (end - start) % channels;
}

void round_edge_shades(const uint8_t *row, size_t pixels, int channels, uint8_t *out) {
    size_t size = pixels * channels;
    memcpy(out, row, size);
    for (size_t start = 0, end = 0; start < size; start = end) {
        end = end_of_run(row, start, size, channels);
        bool is_edge = end - start < (size_t)LEAST_RUN * channels;
        for (size_t i = start; is_edge && i < end; i += channels)
            round_pixel(row + i, channels, out + i);
    }
}
