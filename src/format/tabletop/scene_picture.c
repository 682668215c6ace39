#include "format/tabletop/scene_picture.h"

#include "base/limits.h"

enum {
    LEAST_SQUARE_PIXELS = 20, // in Foundry
    READABLE_SQUARE_PIXELS = 24,
    SAFE_SIDE_PIXELS = 8192, // on any graphics card
    MOST_MEGAPIXELS = 67,    // in Owlbear Rodeo
    MOST_MEGABYTES = 10,     // in Roll20, without paying
};

static double megapixels(const Sheet *scene, double square_pixels) {
    return scene->width * scene->height * square_pixels * square_pixels / 1e6;
}

int scene_square_pixels(const Sheet *scene) {
    double longest = fmax(scene->width, scene->height);
    if (megapixels(scene, USUAL_SQUARE_PIXELS) <= MOST_MEGAPIXELS &&
        longest * USUAL_SQUARE_PIXELS <= LIMIT_WEBP_PIXELS)
        return USUAL_SQUARE_PIXELS;
    int most = scene->style->effects[EFFECT_PAINTED] ? LIMIT_WEBP_PIXELS : LIMIT_PNG_PIXELS;
    // A square picture with the safe side is a little too large for Owlbear Rodeo.
    double safe = fmin(SAFE_SIDE_PIXELS / longest, sqrt(MOST_MEGAPIXELS / megapixels(scene, 1)));
    return (int)fmax(1, fmin(fmax(safe, READABLE_SQUARE_PIXELS), most / longest));
}

// Paint is too large as PNG, and Roll20 takes no WebP.
const Format *scene_picture_format(const Style *style, bool is_transparent) {
    return format_find(style->effects[EFFECT_PAINTED] && !is_transparent ? "vtt-jpg" : "vtt-png",
                       NULL);
}

void warn_of_scene_size(const Output *output) {
    const Sheet *scene = output->sheet;
    double longest = fmax(scene->width, scene->height);
    if (output->cell_pixels < LEAST_SQUARE_PIXELS)
        warn(
            output->warnings,
            "a square of %.0f pixels is too small for Foundry, which needs %d; use a larger --cell",
            output->cell_pixels, LEAST_SQUARE_PIXELS);
    if (megapixels(scene, output->cell_pixels) > MOST_MEGAPIXELS)
        warn(
            output->warnings,
            "this picture has %.0f million pixels, and past %d Owlbear Rodeo's importer shrinks it away from its walls; use --cell %d or less",
            ceil(megapixels(scene, output->cell_pixels)), MOST_MEGAPIXELS,
            (int)sqrt(MOST_MEGAPIXELS / megapixels(scene, 1)));
    if (longest * output->cell_pixels > SAFE_SIDE_PIXELS)
        warn(
            output->warnings,
            "this picture has a side of %.0f pixels, and some graphics cards show no more than %d; for those, use --cell %d or less",
            longest * output->cell_pixels, SAFE_SIDE_PIXELS, (int)(SAFE_SIDE_PIXELS / longest));
}

typedef struct {
    Sink sink;
    size_t bytes;
} CountingSink;

static int count_and_pass_on(void *closure, const void *data, size_t size) {
    CountingSink *counter = closure;
    counter->bytes += size;
    return counter->sink.write(counter->sink.closure, data, size);
}

static bool write_scene_picture(const Output *output, Writer *write, GError **error) {
    CountingSink counter = {.sink = output->sink};
    Output counted = *output;
    counted.sink = (Sink){.write = count_and_pass_on, .closure = &counter};
    if (!write(&counted, error))
        return false;
    warn_of_scene_size(output);
    double megabytes = (double)counter.bytes / 1e6;
    if (megabytes > MOST_MEGABYTES)
        warn(
            output->warnings,
            "the picture of level %d has %.0f MB, and a free Roll20 account takes %d; use a smaller --cell%s",
            AT(output->sheet->plans, PlacedPlan, 0).plan->level, ceil(megabytes), MOST_MEGABYTES,
            write == write_png ? ", or --format vtt-jpg" : "");
    return true;
}

bool write_scene_png(const Output *output, GError **error) {
    return write_scene_picture(output, write_png, error);
}

bool write_scene_jpeg(const Output *output, GError **error) {
    return write_scene_picture(output, write_jpeg, error);
}

bool write_scene_webp(const Output *output, GError **error) {
    return write_scene_picture(output, write_webp, error);
}
