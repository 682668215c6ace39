#include "support/pictures.h"

#include "base/grid.h"
#include "support/shell.h"

#include <cairo.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

enum { BLOCK = 8, SAMPLE_PITCH = 4 };

static const char *path_of(const char *name) {
    return *name == '/' ? name : scratch_path(name);
}

static cairo_surface_t *load(const char *name) {
    cairo_surface_t *image = cairo_image_surface_create_from_png(path_of(name));
    cr_assert_eq(cairo_surface_status(image), CAIRO_STATUS_SUCCESS, "cannot read %s", name);
    return image;
}

static Rect pixels_of(cairo_surface_t *image) {
    return (Rect){0, 0, cairo_image_surface_get_width(image),
                  cairo_image_surface_get_height(image)};
}

static uint32_t *row_of(cairo_surface_t *image, int y) {
    return (uint32_t *)(cairo_image_surface_get_data(image) +
                        (size_t)y * cairo_image_surface_get_stride(image));
}

static int channel(uint32_t pixel, int index) {
    return (int)(pixel >> 8 * index & 255);
}

Size picture_size(const char *name) {
    g_autoptr(cairo_surface_t) image = load(name);
    return (Size){pixels_of(image).w, pixels_of(image).h};
}

uint32_t pixel_at(const char *name, Point pixel) {
    g_autoptr(cairo_surface_t) image = load(name);
    cr_assert(rect_has(pixels_of(image), pixel));
    return row_of(image, pixel.y)[pixel.x];
}

double ink_share(const char *name) {
    g_autoptr(cairo_surface_t) image = load(name);
    Rect all = pixels_of(image);
    double ink = 0;
    FOR_CELLS (pixel, all)
        ink += 255 - channel(row_of(image, pixel.y)[pixel.x], 1);
    return ink / 255 / all.w / all.h;
}

static int block_difference(cairo_surface_t *one, cairo_surface_t *other, Point block) {
    int sums[3] = {0};
    for (int y = block.y * BLOCK; y < (block.y + 1) * BLOCK; y++) {
        const uint32_t *rows[] = {row_of(one, y), row_of(other, y)};
        for (int x = block.x * BLOCK; x < (block.x + 1) * BLOCK; x++)
            for (int i = 0; rows[0][x] != rows[1][x] && i < 3; i++)
                sums[i] += channel(rows[0][x], i) - channel(rows[1][x], i);
    }
    return MAX(MAX(ABS(sums[0]), ABS(sums[1])), ABS(sums[2])) / (BLOCK * BLOCK);
}

static cairo_surface_t *part_of(cairo_surface_t *image, Rect part) {
    cr_assert(rect_contains(pixels_of(image), part));
    return cairo_image_surface_create_for_data((unsigned char *)(row_of(image, part.y) + part.x),
                                               CAIRO_FORMAT_RGB24, part.w, part.h,
                                               cairo_image_surface_get_stride(image));
}

static int worst_block(cairo_surface_t *one, cairo_surface_t *other) {
    if (!rect_equal(pixels_of(one), pixels_of(other)))
        return 255;
    Rect blocks = {0, 0, pixels_of(one).w / BLOCK, pixels_of(one).h / BLOCK};
    int worst = 0;
    FOR_CELLS (block, blocks) {
        int difference = block_difference(one, other, block);
        worst = MAX(worst, difference);
    }
    return worst;
}

int worst_difference(const char *name, const char *other_name) {
    g_autoptr(cairo_surface_t) one = load(name);
    g_autoptr(cairo_surface_t) other = load(other_name);
    return worst_block(one, other);
}

// Adds a pixel's difference to the samples round it, the more the nearer they are.
static void spread(Grid *samples, Point pixel, int difference) {
    Rect near = rect_grow(rect_of_cell((Point){pixel.x / SAMPLE_PITCH, pixel.y / SAMPLE_PITCH}),
                          BLOCK / SAMPLE_PITCH);
    FOR_CELLS (sample, near) {
        int weight = MAX(BLOCK - ABS(sample.x * SAMPLE_PITCH - pixel.x), 0) *
                     MAX(BLOCK - ABS(sample.y * SAMPLE_PITCH - pixel.y), 0);
        grid_set(samples, sample, grid_get(samples, sample) + weight * difference);
    }
}

int blurred_difference(const char *name, const char *other_name) {
    g_autoptr(cairo_surface_t) one = load(name);
    g_autoptr(cairo_surface_t) other = load(other_name);
    Rect all = pixels_of(one);
    if (!rect_equal(all, pixels_of(other)))
        return 255;
    int worst = 0;
    for (int i = 0; i < 3; i++) {
        g_autoptr(Grid) samples =
            grid_new((Rect){0, 0, all.w / SAMPLE_PITCH + 1, all.h / SAMPLE_PITCH + 1});
        grid_fill(samples, samples->bounds, 0);
        for (int y = 0; y < all.h; y++) {
            const uint32_t *rows[] = {row_of(one, y), row_of(other, y)};
            for (int x = 0; x < all.w; x++)
                if (rows[0][x] != rows[1][x])
                    spread(samples, (Point){x, y}, channel(rows[0][x], i) - channel(rows[1][x], i));
        }
        FOR_CELLS (sample, samples->bounds)
            worst = MAX(worst, ABS(grid_get(samples, sample)));
    }
    return worst / (BLOCK * BLOCK * BLOCK * BLOCK);
}

int part_difference(const char *name, Rect part, const char *other_name, Point other_corner) {
    g_autoptr(cairo_surface_t) one = load(name);
    g_autoptr(cairo_surface_t) other = load(other_name);
    g_autoptr(cairo_surface_t) own_part = part_of(one, part);
    g_autoptr(cairo_surface_t) other_part =
        part_of(other, (Rect){other_corner.x, other_corner.y, part.w, part.h});
    return worst_block(own_part, other_part);
}

void write_difference(const char *name, const char *other_name, const char *result_name) {
    g_autoptr(cairo_surface_t) one = load(name);
    g_autoptr(cairo_surface_t) other = load(other_name);
    cairo_surface_flush(one);
    Rect shared = rect_intersection(pixels_of(one), pixels_of(other));
    FOR_CELLS (pixel, shared) {
        uint32_t *own = &row_of(one, pixel.y)[pixel.x];
        bool differs = ABS(channel(*own, 1) - channel(row_of(other, pixel.y)[pixel.x], 1)) > 16;
        *own = differs ? 0xffff0000 : 0xffc0c0c0 | (*own >> 2 & 0x3f3f3f);
    }
    cairo_surface_mark_dirty(one);
    cr_assert_eq(cairo_surface_write_to_png(one, path_of(result_name)), CAIRO_STATUS_SUCCESS);
}

// The window is larger than the page, as some versions count a toolbar in.
void screenshot(const char *name, Size size, const char *result_name) {
    enum { SPARE = 200 };
    g_autofree char *script = g_strdup_printf(
        "HOME=$PWD chromium --headless --no-sandbox --disable-gpu --disable-background-networking "
        "--host-resolver-rules='MAP * ~NOTFOUND' --hide-scrollbars --window-size=%d,%d --screenshot=%s \"file://$PWD/%s\"",
        size.w + SPARE, size.h + SPARE, result_name, name);
    run_ok(script);
    g_autoptr(cairo_surface_t) window = load(result_name);
    g_autoptr(cairo_surface_t) page = part_of(window, (Rect){0, 0, size.w, size.h});
    cr_assert_eq(cairo_surface_write_to_png(page, path_of(result_name)), CAIRO_STATUS_SUCCESS);
}
