#include "draw/canvas/canvas.h"

#include "draw/brush/pixel_lanes.h"

static cairo_t *layer_new(cairo_format_t format, Size size) {
    cairo_surface_t *surface = cairo_image_surface_create(format, size.w, size.h);
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    if (cairo_status(cr) != CAIRO_STATUS_SUCCESS)
        g_error("%s", cairo_status_to_string(cairo_status(cr)));
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    return cr;
}

Canvas *canvas_new(const Painting *painting, Size largest) {
    largest.w += -largest.w & (LANES - 1);
    Canvas *canvas = g_new(Canvas, 1);
    *canvas = (Canvas){.painting = painting,
                       .plan = painting->plan,
                       .paints = painting->palette->paints,
                       .ground = layer_new(CAIRO_FORMAT_RGB24, largest),
                       .things = layer_new(CAIRO_FORMAT_ARGB32, largest),
                       .walls = layer_new(CAIRO_FORMAT_ARGB32, largest),
                       .smooth = layer_new(CAIRO_FORMAT_A8, largest),
                       .mask = layer_new(CAIRO_FORMAT_A8, largest)};
    for (int i = 0; i < TEXTURE_COUNT; i++)
        canvas->textures[i] = g_new(float, (size_t)largest.w *(size_t)largest.h);
    return canvas;
}

void canvas_free(Canvas *canvas) {
    cairo_t *layers[] = {canvas->ground, canvas->things, canvas->walls, canvas->smooth,
                         canvas->mask};
    for (int i = 0; i < COUNT_OF(layers); i++)
        cairo_destroy(layers[i]);
    for (int i = 0; i < TEXTURE_COUNT; i++)
        g_free(canvas->textures[i]);
    g_free(canvas);
}

void canvas_clear_layer(cairo_t *layer) {
    cairo_set_operator(layer, CAIRO_OPERATOR_CLEAR);
    cairo_paint(layer);
    cairo_set_operator(layer, CAIRO_OPERATOR_OVER);
}

void canvas_start(Canvas *canvas, TilePixels pixels) {
    pixels.width += -pixels.width & (LANES - 1);
    canvas->pixels = pixels;
    canvas->box = (Box){pixels.corner.x, pixels.corner.y, pixels.width / pixels.cell_pixels,
                        pixels.height / pixels.cell_pixels};
    canvas->near = box_grow(canvas->box, FIELD_MARGIN);
    cairo_t *layers[] = {canvas->ground, canvas->things, canvas->walls, canvas->smooth,
                         canvas->mask};
    for (int i = 0; i < COUNT_OF(layers); i++) {
        canvas_clear_layer(layers[i]);
        cairo_identity_matrix(layers[i]);
        cairo_scale(layers[i], pixels.cell_pixels, pixels.cell_pixels);
        cairo_translate(layers[i], -pixels.corner.x, -pixels.corner.y);
    }
    for (int i = 0; i < TEXTURE_COUNT; i++)
        canvas->has_texture[i] = false;
}

const float *canvas_texture(Canvas *canvas, Texture texture, int y) {
    if (!canvas->has_texture[texture])
        texture_fill(texture, canvas->pixels, canvas->textures[texture]);
    canvas->has_texture[texture] = true;
    return &canvas->textures[texture][(ptrdiff_t)y * canvas->pixels.width];
}

unsigned char *layer_row(cairo_t *layer, int y) {
    cairo_surface_t *surface = cairo_get_target(layer);
    return cairo_image_surface_get_data(surface) +
           (ptrdiff_t)y * cairo_image_surface_get_stride(surface);
}
