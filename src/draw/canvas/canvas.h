// One tile of a painting, while it is being painted. Whatever is painted depends on its place on
// the map alone, so tiles meet without a seam.
#ifndef ROLLMAP_DRAW_CANVAS_CANVAS_H
#define ROLLMAP_DRAW_CANVAS_CANVAS_H

#include "draw/brush/brush.h"
#include "draw/brush/texture.h"
#include "draw/painted/painting.h"

// Shadows and blurs reach this far, so a field must take in what lies so far beyond a tile.
static const double FIELD_MARGIN = 1.1;

typedef struct {
    const Painting *painting;
    const Plan *plan;
    const Paint *paints;
    TilePixels pixels;
    Box box;  // on the map
    Box near; // with the margin
    // These draw in cells. The three layers are lit differently, and so are kept apart till the
    // end.
    cairo_t *ground, *things, *walls;
    cairo_t *smooth; // an opacity: where the ground is not as rough as stone
    cairo_t *mask;   // an opacity, for anyone to use
    float *textures[TEXTURE_COUNT];
    bool has_texture[TEXTURE_COUNT];
} Canvas;

// For tiles of up to that many pixels.
Canvas *canvas_new(const Painting *painting, Size largest);
void canvas_free(Canvas *canvas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Canvas, canvas_free)
// Clears it for another tile.
void canvas_start(Canvas *canvas, TilePixels pixels);
void canvas_clear_layer(cairo_t *layer);

// A value for each pixel of one row.
const float *canvas_texture(Canvas *canvas, Texture texture, int y);
// The bytes of one row of a layer. Flush the layer's surface first.
unsigned char *layer_row(cairo_t *layer, int y);

// Whether something that reaches so far from a place may show in the tile.
static inline bool canvas_reaches(const Canvas *canvas, Vec at, double reach) {
    return box_overlaps(box_around(at, 2 * reach, 2 * reach), canvas->box);
}

// The cells from which something may reach so far into the tile.
static inline Rect canvas_cells(const Canvas *canvas, double reach) {
    return box_cells(box_grow(canvas->box, reach));
}

static inline const Paint *material_paint(const Canvas *canvas, Material material) {
    return &canvas->paints[PAINT_OF_MATERIAL + material];
}

#endif
