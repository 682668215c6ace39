#include "draw/brush/soft_field.h"

#include "draw/brush/pixel_lanes.h"

SoftField soft_field_new(Box box, double per_cell) {
    Box scaled = {box.x * per_cell, box.y * per_cell, box.w * per_cell, box.h * per_cell};
    SoftField field = {.samples = rect_grow(box_cells(scaled), 1), .per_cell = per_cell};
    field.values = g_new0(float, soft_field_size(&field));
    return field;
}

void soft_field_clear(SoftField *field) {
    g_clear_pointer(&field->values, g_free);
}

cairo_t *soft_field_start(const SoftField *field) {
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_A8, field->samples.w, field->samples.h);
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_translate(cr, -field->samples.x, -field->samples.y);
    cairo_scale(cr, field->per_cell, field->per_cell);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    return cr;
}

bool soft_field_finish(SoftField *field, cairo_t *cr) {
    cairo_surface_t *surface = cairo_get_target(cr);
    cairo_surface_flush(surface);
    const unsigned char *bytes = cairo_image_surface_get_data(surface);
    size_t stride = (size_t)cairo_image_surface_get_stride(surface);
    size_t width = (size_t)field->samples.w;
    unsigned any = 0;
    for (size_t y = 0; bytes && y < (size_t)field->samples.h; y++) {
        for (size_t x = 0; x < width; x++) {
            field->values[y * width + x] = (float)bytes[y * stride + x] * (1.0F / 255);
            any |= bytes[y * stride + x];
        }
    }
    cairo_destroy(cr);
    return any != 0;
}

static int index_within(int index, int count, bool repeats) {
    return repeats ? (index % count + count) % count : CLAMP(index, 0, count - 1);
}

// Each pass is a running mean along the rows, which it writes out as columns for the next.
static void blur_and_transpose(const float *from, float *to, Size size, int radius, bool repeats) {
    g_autofree float *padded = g_new0(float, size.w + 2 * radius + 1);
    double share = 1.0 / (2 * radius + 1);
    for (int y = 0; y < size.h; y++) {
        const float *row = &from[(ptrdiff_t)y * size.w];
        memcpy(&padded[radius], row, (size_t)size.w * sizeof(float));
        for (int i = 1; i <= radius; i++) {
            padded[radius - i] = row[index_within(-i, size.w, repeats)];
            padded[radius + size.w - 1 + i] = row[index_within(size.w - 1 + i, size.w, repeats)];
        }
        double sum = 0;
        for (int i = 0; i <= 2 * radius; i++)
            sum += (double)padded[i];
        for (int x = 0; x < size.w; x++) {
            to[(ptrdiff_t)x * size.h + y] = (float)(sum * share);
            sum += (double)padded[x + 2 * radius + 1] - (double)padded[x];
        }
    }
}

void soft_field_blur(SoftField *field, int radius) {
    Rect samples = field->samples;
    g_autofree float *turned = g_new0(float, soft_field_size(field));
    for (int pass = 0; pass < 2; pass++) {
        blur_and_transpose(field->values, turned, (Size){samples.w, samples.h}, radius,
                           field->repeats);
        blur_and_transpose(turned, field->values, (Size){samples.h, samples.w}, radius,
                           field->repeats);
    }
}

FieldReader field_reader_new(const SoftField *field, TilePixels tile) {
    double step = field->per_cell / tile.cell_pixels;
    double left = tile.corner.x * field->per_cell - field->samples.x + (step - 1) / 2;
    FieldReader reader = {.field = field,
                          .top =
                              tile.corner.y * field->per_cell - field->samples.y + (step - 1) / 2,
                          .step = step,
                          .width = tile.width,
                          .upper_row = G_MININT,
                          .columns = g_new(int, 2 * (size_t)tile.width),
                          .weights = g_new(float, tile.width),
                          .upper = g_new0(float, tile.width),
                          .lower = g_new0(float, tile.width),
                          .row = g_new(float, tile.width)};
    for (ptrdiff_t x = 0; x < tile.width; x++) {
        double place = left + (double)x * step;
        int column = (int)floor(place);
        reader.columns[2 * x] = index_within(column, field->samples.w, field->repeats);
        reader.columns[2 * x + 1] = index_within(column + 1, field->samples.w, field->repeats);
        reader.weights[x] = (float)(place - column);
    }
    return reader;
}

void field_reader_clear(FieldReader *reader) {
    g_free(reader->columns);
    g_free(reader->weights);
    g_free(reader->upper);
    g_free(reader->lower);
    g_free(reader->row);
}

static void stretch_row(const FieldReader *reader, int index, float *restrict out) {
    const SoftField *field = reader->field;
    const float *values =
        &field->values[(ptrdiff_t)index_within(index, field->samples.h, field->repeats) *
                       field->samples.w];
    for (ptrdiff_t x = 0; x < reader->width; x += LANES) {
        const int *at = &reader->columns[2 * x];
        Floats left = {values[at[0]], values[at[2]], values[at[4]], values[at[6]]};
        Floats right = {values[at[1]], values[at[3]], values[at[5]], values[at[7]]};
        floats_put(&out[x], left + floats_at(&reader->weights[x]) * (right - left));
    }
}

const float *field_reader_row(FieldReader *reader, int y) {
    double place = reader->top + y * reader->step;
    int row = (int)floor(place);
    if (row != reader->upper_row) {
        float *spare = reader->upper;
        reader->upper = reader->lower;
        reader->lower = spare;
        if (row != reader->upper_row + 1)
            stretch_row(reader, row, reader->upper);
        stretch_row(reader, row + 1, reader->lower);
        reader->upper_row = row;
    }
    float weight = (float)(place - row);
    const float *upper = reader->upper;
    const float *lower = reader->lower;
    float *out = reader->row;
    for (int x = 0, width = reader->width; x < width; x += LANES)
        floats_put(&out[x],
                   floats_at(&upper[x]) + weight * (floats_at(&lower[x]) - floats_at(&upper[x])));
    return out;
}
