#include "draw/canvas/painting_paint.h"

#include "draw/canvas/bedrock.h"
#include "draw/canvas/course_works.h"
#include "draw/canvas/deck.h"
#include "draw/canvas/exposure.h"
#include "draw/canvas/flooding.h"
#include "draw/canvas/open_ground.h"
#include "draw/canvas/paving.h"
#include "draw/canvas/prop_paint.h"
#include "draw/canvas/roof_tiles.h"
#include "draw/canvas/soil.h"
#include "draw/canvas/thresholds.h"
#include "draw/canvas/treads.h"
#include "draw/canvas/wall_tops.h"
#include "draw/canvas/ways_in.h"
#include "draw/canvas/weathering.h"
#include "draw/canvas/wilds.h"
#include "draw/line/borders.h"
#include "draw/line/plan_objects.h"
#include "draw/painted/stand_ins.h"
#include "draw/pen/bitmap.h"
#include "draw/symbols/symbols.h"

// A tile fits in the processor's cache, and covers few enough cells for its fields to do so too.
enum { TILE_WIDTH = 1024, TILE_HEIGHT = 256, MOST_TILE_CELLS = 24 };
// For the bitmap in an SVG or a PDF.
static const double MOST_CELL_PIXELS = 150;
static const double MOST_BITMAP_PIXELS = 24e6;

static void paint_tile(Canvas *canvas);

// The ground is painted whole, and a haze then sets it back.
static void paint_view_down(Canvas *canvas) {
    const Painting *painting = canvas->painting;
    canvas->painting = painting->ground;
    canvas->plan = painting->ground_plan;
    paint_tile(canvas);
    canvas->painting = painting;
    canvas->plan = painting->plan;
    canvas_clear_layer(canvas->things);
    canvas_clear_layer(canvas->walls);
    use_hue(canvas->ground, hue_scale(hue_along(&canvas->paints[PAINT_SHADE], 0), 0.36), 0.42);
    cairo_paint(canvas->ground);
    use_hue(canvas->smooth, SHADOW_HUE, 1);
    cairo_paint(canvas->smooth);
    paint_rooftops(canvas, painting->rooftops);
}

static void paint_surround(Canvas *canvas) {
    const Plan *plan = canvas->plan;
    if (canvas->painting->ground)
        paint_view_down(canvas);
    else if (plan->landscape)
        paint_country(canvas);
    else if (plan->hull)
        paint_hull(canvas);
    else if (plan->surround == SURROUND_ROCK)
        paint_bedrock(canvas);
    else
        paint_open_ground(canvas);
}

// Rugs and platforms are a part of the ground, so that shadows fall on them.
static void paint_tile(Canvas *canvas) {
    g_auto(SoftField) wall_shade = shade_of_walls(canvas);
    paint_surround(canvas);
    paint_ways_in(canvas);
    paint_soils(canvas);
    paint_paving(canvas);
    paint_worn_ground(canvas);
    paint_weathering(canvas, &wall_shade);
    paint_thresholds(canvas);
    paint_waters(canvas);
    paint_treads(canvas);
    FOR_EACH (const Object, door, canvas->painting->doors)
        paint_prop(canvas, object_stands(door) ? canvas->walls : canvas->ground, door);
    paint_wall_tops(canvas);
    paint_course_works(canvas);
    paint_terrain(canvas);
    // Most of the grid lies beneath rugs and slabs, or they would seem to be transparent.
    paint_squares(canvas, 0.24);
    FOR_EACH (const Object, fixture, canvas->painting->fixtures)
        paint_prop(canvas, object_stands(fixture) ? canvas->things : canvas->ground, fixture);
    FOR_EACH (const Object, object, canvas->plan->objects)
        paint_prop(canvas, object_stands(object) ? canvas->things : canvas->ground, object);
    FOR_EACH (const Object, window, canvas->painting->windows)
        paint_prop(canvas, canvas->walls, window);
    paint_squares(canvas, 0.08);
    expose_canvas(canvas, &wall_shade);
    paint_glare(canvas);
}

// The context's unit is the pixel, and the map's 0,0 is at `origin`.
static void paint_pixels(cairo_t *cr, const Painting *painting, Rect pixels, Vec origin,
                         double cell_pixels) {
    int longest = (int)fmin(ceil(MOST_TILE_CELLS * cell_pixels), TILE_WIDTH);
    Size tile = {MIN(longest, pixels.w), MIN(MIN(longest, TILE_HEIGHT), pixels.h)};
    g_autoptr(Canvas) canvas = canvas_new(painting, tile);
    for (int y = pixels.y; y < pixels.y + pixels.h; y += tile.h) {
        for (int x = pixels.x; x < pixels.x + pixels.w; x += tile.w) {
            Rect part = rect_intersection(pixels, (Rect){x, y, tile.w, tile.h});
            canvas_start(canvas,
                         (TilePixels){{(x - origin.x) / cell_pixels, (y - origin.y) / cell_pixels},
                                      cell_pixels,
                                      part.w,
                                      part.h});
            paint_tile(canvas);
            cairo_set_source_surface(cr, cairo_get_target(canvas->ground), x, y);
            cairo_rectangle(cr, part.x, part.y, part.w, part.h);
            cairo_fill(cr);
        }
    }
}

static Rect pixels_of_box(Box box, Vec origin, double cell_pixels) {
    int left = (int)lround(origin.x + box.x * cell_pixels);
    int top = (int)lround(origin.y + box.y * cell_pixels);
    return (Rect){left, top, (int)lround(origin.x + (box.x + box.w) * cell_pixels) - left,
                  (int)lround(origin.y + (box.y + box.h) * cell_pixels) - top};
}

// The context is upright or upside down, and never turned any other way.
static void paint_on_image(cairo_t *cr, const Painting *painting, Box shown) {
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    double way = copysign(1, matrix.xx);
    Vec origin = {way * matrix.x0, way * matrix.y0};
    Rect pixels = pixels_of_box(shown, origin, fabs(matrix.xx));
    cairo_identity_matrix(cr);
    cairo_scale(cr, way, way);
    if (!rect_is_empty(pixels))
        paint_pixels(cr, painting, pixels, origin, fabs(matrix.xx));
}

// One bitmap, as viewers show hairlines between several. Its pixels are whole for each cell and
// start at the map's 0,0, so those of two pages match.
static void paint_on_vectors(cairo_t *cr, const Painting *painting, Box shown) {
    static const double POINTS_PER_INCH = 72;
    cairo_matrix_t matrix;
    Vec per_inch;
    cairo_get_matrix(cr, &matrix);
    cairo_surface_get_fallback_resolution(cairo_get_target(cr), &per_inch.x, &per_inch.y);
    double wanted = fmin(fabs(matrix.xx) * per_inch.x / POINTS_PER_INCH, MOST_CELL_PIXELS);
    double most = fmin(sqrt(MOST_BITMAP_PIXELS / (shown.w * shown.h)),
                       G_MAXINT16 / 2.0 / fmax(shown.w, shown.h));
    double cell_pixels = fmax(round(fmin(wanted, most)), 1);
    Rect pixels = pixels_of_box(shown, (Vec){0}, cell_pixels);
    if (rect_is_empty(pixels))
        return;
    cairo_surface_t *bitmap = cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels.w, pixels.h);
    cairo_t *on_bitmap = cairo_create(bitmap);
    cairo_translate(on_bitmap, -pixels.x, -pixels.y);
    paint_pixels(on_bitmap, painting, pixels, (Vec){0}, cell_pixels);
    cairo_destroy(on_bitmap);
    bitmap_attach_jpeg(bitmap);
    cairo_scale(cr, 1 / cell_pixels, 1 / cell_pixels);
    cairo_set_source_surface(cr, bitmap, pixels.x, pixels.y);
    cairo_paint(cr);
    cairo_surface_destroy(bitmap);
}

static void paint_bitmap(const Pen *pen, const Painting *painting, Box frame) {
    Box visible = box_grow(pen_visible(pen), pen_has_pixels(pen) ? 0 : 0.02);
    Vec corner = {fmax(frame.x, visible.x), fmax(frame.y, visible.y)};
    Box shown = {corner.x, corner.y, fmin(frame.x + frame.w, visible.x + visible.w) - corner.x,
                 fmin(frame.y + frame.h, visible.y + visible.h) - corner.y};
    if (shown.w <= 0 || shown.h <= 0)
        return;
    if (cairo_surface_get_type(cairo_get_target(pen->cr)) == CAIRO_SURFACE_TYPE_IMAGE)
        paint_on_image(pen->cr, painting, shown);
    else
        paint_on_vectors(pen->cr, painting, shown);
}

// The door itself is painted, so its lock or trap goes on a small tag, whatever its width.
static void paint_door_tag(const Pen *pen, const Stamp *door) {
    cairo_save(pen->cr);
    move_and_turn(pen->cr, vec_move(door->centre, door->facing, door->wall_reach / 2),
                  facing_angle(door->facing) + (door->is_slanted ? 45 : door->lean * 180 / G_PI));
    pen_start_figure(pen);
    paint_way_tag(pen, door->way);
    cairo_restore(pen->cr);
}

// What only the GM is told: locks, traps, people and all that is hidden.
static void paint_signs(const Pen *pen, const Painting *painting, Box visible) {
    const Plan *plan = painting->plan;
    Style pale = *pen->style;
    pale.colours[COLOUR_INK] = pale.colours[COLOUR_FLOOR];
    FOR_EACH (const Line, line, plan->lines)
        if (line->secret)
            line_paint(&(Pen){pen->cr, &pale}, line);
    FOR_EACH (const Object, object, plan->objects)
        if (object->is_secret && box_overlaps(box_grow(object_box(object), 1), visible))
            object_paint(pen, object);
    FOR_EACH (const Stamp, stamp, plan->stamps) {
        if (!box_overlaps(box_grow(stamp_box(stamp), 1), visible) ||
            stamp_is_painted(painting, stamp))
            continue;
        if ((stamp->symbol == SYMBOL_DOOR || stamp->symbol == SYMBOL_DOUBLE_DOOR) &&
            !stamp->way.secret)
            paint_door_tag(pen, stamp);
        else
            stamp_paint(stamp->symbol == SYMBOL_ENTRANCE ? &(Pen){pen->cr, &pale} : pen, stamp);
    }
}

// Words need a pale ground to be read on, but for those that are pale themselves.
static void paint_labels(const Pen *pen, const GArray *labels, Box visible) {
    Colour floor = pen->style->colours[COLOUR_FLOOR];
    FOR_EACH (const Label, label, labels)
        if (!label->is_on_disc && label->text.colour != COLOUR_FLOOR &&
            box_overlaps(box_grow(label->ink, 1), visible))
            pen_add_rounded(pen, box_grow(label->ink, 0.2 * label->text.size),
                            0.2 * label->text.size);
    fill_with(pen->cr, hue_of(floor), 0.86);
    labels_paint(pen, labels, visible);
}

void painting_paint(const Pen *pen, const Painting *painting, Box frame, Layer layer) {
    cairo_save(pen->cr);
    if (layer == LAYER_FLOOR)
        paint_bitmap(pen, painting, frame);
    else if (layer == LAYER_DOORS)
        paint_signs(pen, painting, pen_visible(pen));
    else if (layer == LAYER_NUMBERS)
        paint_labels(pen, painting->plan->labels, pen_visible(pen));
    cairo_restore(pen->cr);
}
