// A value that changes softly over the map, such as shade, depth or light. Its samples lie on a
// lattice that is fixed to the cells, so it is the same in every tile and at every size of picture.
#ifndef ROLLMAP_DRAW_BRUSH_SOFT_FIELD_H
#define ROLLMAP_DRAW_BRUSH_SOFT_FIELD_H

#include "draw/outline/box.h"

#include <cairo.h>

enum { SAMPLES_PER_CELL = 16 };

typedef struct {
    Rect samples;    // their places on the lattice
    double per_cell; // of the lattice
    bool repeats;    // beyond its edges; or else the samples there hold
    float *values;   // by rows
} SoftField;

// All zero, with enough samples to read at any place in the box.
SoftField soft_field_new(Box box, double per_cell);
void soft_field_clear(SoftField *field);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SoftField, soft_field_clear)

static inline size_t soft_field_size(const SoftField *field) {
    return (size_t)field->samples.w * (size_t)field->samples.h;
}

static inline float *soft_field_at(const SoftField *field, Point sample) {
    return &field->values[(size_t)(sample.y - field->samples.y) * (size_t)field->samples.w +
                          (size_t)(sample.x - field->samples.x)];
}

// A context in cells, to draw the field's shapes on.
cairo_t *soft_field_start(const SoftField *field);
// Takes the values from the opacity of what was drawn, and destroys the context. Returns false if
// they are all zero.
bool soft_field_finish(SoftField *field, cairo_t *cr);
// Spreads each value over twice `radius` samples to each side. That much of the field's rim is
// then no longer true, unless it repeats.
void soft_field_blur(SoftField *field, int radius);

// The pixels of a tile. Its width is a multiple of LANES.
typedef struct {
    Vec corner; // on the map
    double cell_pixels;
    int width, height;
} TilePixels;

// Reads a field at each pixel of a tile, by rows.
typedef struct {
    const SoftField *field;
    double top, step; // in samples
    int width, upper_row;
    int *columns;   // for each pixel, the samples to its left and right
    float *weights; // of the one to its right
    float *upper, *lower, *row;
} FieldReader;

FieldReader field_reader_new(const SoftField *field, TilePixels tile);
void field_reader_clear(FieldReader *reader);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FieldReader, field_reader_clear)
// It lasts until the next row is read. Reading from the top down is quickest.
const float *field_reader_row(FieldReader *reader, int y);

#endif
