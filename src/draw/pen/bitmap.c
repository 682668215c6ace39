#include "draw/pen/bitmap.h"

#include "draw/pen/jpeg_encoder.h"

#include <string.h>

// libxml2, which reads SVG for most programs, refuses an attribute of ten million bytes, and base64
// adds a third. A JPEG that would pass that is made coarser, step by step.
enum { MOST_ATTACHED_BYTES = 7400000, QUALITY_STEP = 15, LOWEST_QUALITY = 40 };

// cairo's colours are multiplied by their alpha, and those of files are not.
static void pack_with_alpha(const uint8_t *pixels, size_t width, bool is_grey, uint8_t *out) {
    for (size_t x = 0; x < width; x++) {
        uint32_t pixel = 0;
        memcpy(&pixel, pixels + 4 * x, sizeof pixel);
        uint32_t alpha = pixel >> 24;
        for (int shift = is_grey ? 0 : 16; shift >= 0; shift -= 8)
            *out++ = (uint8_t)(alpha ? ((pixel >> shift & 255) * 255 + alpha / 2) / alpha : 0);
        *out++ = (uint8_t)alpha;
    }
}

static void pack_opaque(const uint8_t *restrict pixels, size_t width, bool is_grey,
                        uint8_t *restrict out) {
    uint32_t pixel = 0;
    for (size_t x = 0; is_grey && x < width; x++) {
        memcpy(&pixel, pixels + 4 * x, sizeof pixel);
        out[x] = (uint8_t)pixel;
    }
    for (size_t x = 0; !is_grey && x < width; x++) {
        memcpy(&pixel, pixels + 4 * x, sizeof pixel);
        out[3 * x] = (uint8_t)(pixel >> 16);
        out[3 * x + 1] = (uint8_t)(pixel >> 8);
        out[3 * x + 2] = (uint8_t)pixel;
    }
}

void bitmap_pack_row(cairo_surface_t *image, int y, bool is_grey, uint8_t *out) {
    const uint8_t *pixels =
        cairo_image_surface_get_data(image) + (size_t)y * cairo_image_surface_get_stride(image);
    size_t width = cairo_image_surface_get_width(image);
    if (cairo_image_surface_get_format(image) == CAIRO_FORMAT_ARGB32)
        pack_with_alpha(pixels, width, is_grey, out);
    else
        pack_opaque(pixels, width, is_grey, out);
}

typedef struct {
    cairo_surface_t *image;
    uint8_t *row;
    GByteArray *jpeg;
} Attachment;

static const uint8_t *row_of_image(void *closure, int y, GError **error) {
    (void)error;
    const Attachment *attachment = closure;
    bitmap_pack_row(attachment->image, y, false, attachment->row);
    return attachment->row;
}

static bool collect(void *closure, const void *data, size_t size, GError **error) {
    (void)error;
    const Attachment *attachment = closure;
    g_byte_array_append(attachment->jpeg, data, (guint)size);
    return true;
}

// Takes over `data`.
static void attach(cairo_surface_t *image, const char *type, void *data, size_t size) {
    if (cairo_surface_set_mime_data(image, type, data, size, g_free, data) != CAIRO_STATUS_SUCCESS)
        g_free(data);
}

void bitmap_attach_jpeg(cairo_surface_t *image) {
    cairo_surface_flush(image);
    if (cairo_image_surface_get_format(image) != CAIRO_FORMAT_RGB24 ||
        !cairo_image_surface_get_data(image))
        return;
    Size size = {cairo_image_surface_get_width(image), cairo_image_surface_get_height(image)};
    g_autofree uint8_t *row = g_malloc_n(size.w, 3);
    g_autoptr(GByteArray) jpeg = g_byte_array_new();
    JpegJob job = {.size = size,
                   .halves_colour = true,
                   .quality = JPEG_QUALITY_OF_PAINT,
                   .row = row_of_image,
                   .write = collect,
                   .closure = &(Attachment){.image = image, .row = row, .jpeg = jpeg}};
    do {
        g_byte_array_set_size(jpeg, 0);
        if (!encode_jpeg(&job, NULL))
            return;
        job.quality -= QUALITY_STEP;
    } while (jpeg->len > MOST_ATTACHED_BYTES && job.quality >= LOWEST_QUALITY);
    char *id = g_compute_checksum_for_data(G_CHECKSUM_MD5, jpeg->data, jpeg->len);
    attach(image, CAIRO_MIME_TYPE_UNIQUE_ID, id, strlen(id));
    gsize length = 0;
    guint8 *data = g_byte_array_steal(jpeg, &length);
    attach(image, CAIRO_MIME_TYPE_JPEG, data, length);
}
