// libwebp needs the whole picture at once. Lines are packed without loss, for which it holds a
// dozen bytes or more for each pixel. Paint, and lines in a picture too large for that, are packed
// with loss. Each strip is then turned into libwebp's own planes as soon as it is painted, which
// take a byte and a half for each pixel.
#include "base/limits.h"
#include "format/bands.h"
#include "format/formats.h"

#include <string.h>
#include <webp/encode.h>

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WebPPicture, WebPPictureFree)

enum {
    STRIP_ROWS = 16, // even, as two rows share their colours
    MOST_LOSSLESS_PIXELS = 20000000,
    QUALITY_OF_PAINT = 82,
    QUALITY_OF_LINES = 92,
    // These scales run from fast to small.
    LOSSLESS_EFFORT = 1,
    LOSSY_EFFORT = 2,
};

typedef struct {
    const Output *output;
    GError *error;
} WebpOutlet;

static int on_data(const uint8_t *data, size_t size, const WebPPicture *picture) {
    WebpOutlet *outlet = picture->custom_ptr;
    return !outlet->error &&
           (!size || sink_write(outlet->output->sink, data, size, &outlet->error));
}

static int on_progress(int percent, const WebPPicture *picture) {
    (void)percent;
    WebpOutlet *outlet = picture->custom_ptr;
    return !outlet->error && cancel_check(outlet->output->cancel, &outlet->error);
}

static bool fail_to_pack(const WebPPicture *picture, GError **error) {
    switch (picture->error_code) {
    case VP8_ENC_ERROR_OUT_OF_MEMORY:
    case VP8_ENC_ERROR_BITSTREAM_OUT_OF_MEMORY:
        return fail(error, ERROR_IO,
                    "there is not enough memory for this WebP; use a smaller --cell, or JPEG");
    case VP8_ENC_ERROR_PARTITION0_OVERFLOW:
    case VP8_ENC_ERROR_PARTITION_OVERFLOW:
    case VP8_ENC_ERROR_FILE_TOO_BIG:
        return fail(
            error, ERROR_USAGE,
            "this picture has more detail than a WebP holds; use a smaller --cell, or JPEG");
    default:
        return fail(error, ERROR_IO, "libwebp failed with error %d", (int)picture->error_code);
    }
}

static bool configure(WebPConfig *config, const Bands *bands) {
    if (!WebPConfigInit(config))
        return false;
    if (!bands->is_painted && (double)bands->size.w * bands->size.h <= MOST_LOSSLESS_PIXELS)
        return WebPConfigLosslessPreset(config, LOSSLESS_EFFORT);
    config->quality = bands->is_painted ? QUALITY_OF_PAINT : QUALITY_OF_LINES;
    config->method = LOSSY_EFFORT;
    config->low_memory = true;
    return true;
}

static void copy_rows(void *to, size_t to_stride, const void *from, size_t from_stride,
                      size_t row_bytes, int rows) {
    for (int y = 0; y < rows; y++)
        memcpy((char *)to + y * to_stride, (const char *)from + y * from_stride, row_bytes);
}

static void copy_strip(WebPPicture *picture, const WebPPicture *strip, size_t top) {
    size_t width = strip->width;
    int rows = strip->height;
    if (picture->use_argb) {
        size_t pixel = sizeof *picture->argb;
        copy_rows(picture->argb + top * picture->argb_stride, pixel * picture->argb_stride,
                  strip->argb, pixel * strip->argb_stride, pixel * width, rows);
        return;
    }
    copy_rows(picture->y + top * picture->y_stride, picture->y_stride, strip->y, strip->y_stride,
              width, rows);
    copy_rows(picture->u + top / 2 * picture->uv_stride, picture->uv_stride, strip->u,
              strip->uv_stride, (width + 1) / 2, (rows + 1) / 2);
    copy_rows(picture->v + top / 2 * picture->uv_stride, picture->uv_stride, strip->v,
              strip->uv_stride, (width + 1) / 2, (rows + 1) / 2);
    // libwebp gives no plane of alpha to a strip that is opaque.
    if (strip->a)
        copy_rows(picture->a + top * picture->a_stride, picture->a_stride, strip->a,
                  strip->a_stride, width, rows);
    else if (picture->a)
        memset(picture->a + top * picture->a_stride, 255, (size_t)rows * picture->a_stride);
}

static bool add_strip(WebPPicture *picture, Bands *bands, int top, GError **error) {
    int rows = MIN(STRIP_ROWS, bands->size.h - top);
    int stride = bands->size.w * (bands->has_alpha ? 4 : 3);
    g_autofree uint8_t *pixels = g_malloc_n(rows, stride);
    for (int y = 0; y < rows; y++) {
        const uint8_t *row = bands_row(bands, top + y, error);
        if (!row)
            return false;
        memcpy(pixels + (size_t)y * stride, row, stride);
    }
    g_auto(WebPPicture)
        strip = {.use_argb = picture->use_argb, .width = bands->size.w, .height = rows};
    if (!(bands->has_alpha ? WebPPictureImportRGBA : WebPPictureImportRGB)(&strip, pixels, stride))
        return fail_to_pack(&strip, error);
    copy_strip(picture, &strip, top);
    return true;
}

bool write_webp(const Output *output, GError **error) {
    g_auto(Bands) bands = {0};
    if (!bands_start(&bands, output, "WebP", LIMIT_WEBP_PIXELS, error))
        return false;
    bands.is_grey = false;
    WebPConfig config;
    g_auto(WebPPicture) picture = {0};
    if (!configure(&config, &bands) || !WebPPictureInit(&picture))
        return fail(error, ERROR_IO, "libwebp did not start");
    picture.use_argb = config.lossless;
    picture.colorspace = bands.has_alpha ? WEBP_YUV420A : WEBP_YUV420;
    picture.width = bands.size.w;
    picture.height = bands.size.h;
    if (!WebPPictureAlloc(&picture))
        return fail_to_pack(&picture, error);
    for (int top = 0; top < picture.height; top += STRIP_ROWS)
        if (!add_strip(&picture, &bands, top, error))
            return false;
    bands_clear(&bands);
    WebpOutlet outlet = {.output = output};
    picture.custom_ptr = &outlet;
    picture.writer = on_data;
    picture.progress_hook = on_progress;
    bool ok = WebPEncode(&config, &picture);
    if (!outlet.error)
        return ok || fail_to_pack(&picture, error);
    g_propagate_error(error, outlet.error);
    return false;
}
