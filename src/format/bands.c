#include "format/bands.h"

#include "draw/pen/bitmap.h"

enum { BAND_ROWS = 256 };

bool bands_start(Bands *bands, const Output *output, const char *kind, int most_pixels,
                 GError **error) {
    const Sheet *sheet = output->sheet;
    // Paper is rounded to the nearest pixel, and a sheet up.
    double trim = output->is_on_paper ? 0.5 / output->cell_pixels : 0;
    *bands = (Bands){.output = output,
                     .size = {pixels_of(sheet->width - trim, output->cell_pixels),
                              pixels_of(sheet->height - trim, output->cell_pixels)},
                     .is_grey = sheet_is_grey(sheet),
                     .has_alpha = sheet->is_transparent,
                     .is_painted = sheet->style->effects[EFFECT_PAINTED],
                     .top = NONE};
    if (MAX(bands->size.w, bands->size.h) > most_pixels)
        return fail(
            error, ERROR_USAGE,
            "a %s of %d by %d pixels passes the limit of %d a side; use --cell %d or less, or SVG",
            kind, bands->size.w, bands->size.h, most_pixels,
            (int)(most_pixels / fmax(sheet->width, sheet->height)));
    bands->band = cairo_image_surface_create(
        bands->has_alpha ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, bands->size.w, BAND_ROWS);
    bands->row = g_malloc_n(bands->size.w, 4);
    return true;
}

void bands_clear(Bands *bands) {
    g_clear_pointer(&bands->band, cairo_surface_destroy);
    g_clear_pointer(&bands->row, g_free);
}

static bool paint_band(const Bands *bands, GError **error) {
    cairo_t *cr = cairo_create(bands->band);
    if (bands->has_alpha) {
        cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
        cairo_paint(cr);
        cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
    }
    cairo_translate(cr, 0, -bands->top);
    cairo_scale(cr, bands->output->cell_pixels, bands->output->cell_pixels);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        sheet_paint(bands->output->sheet, cr, layer);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    cairo_surface_flush(bands->band);
    return status == CAIRO_STATUS_SUCCESS ||
           fail(error, ERROR_IO, "%s", cairo_status_to_string(status));
}

const uint8_t *bands_row(Bands *bands, int y, GError **error) {
    int top = y - y % BAND_ROWS;
    if (top != bands->top) {
        bands->top = top;
        if (!cancel_check_at(bands->output->cancel, (double)top / bands->size.h, error) ||
            !paint_band(bands, error))
            return NULL;
    }
    bitmap_pack_row(bands->band, y - top, bands->is_grey, bands->row);
    return bands->row;
}
