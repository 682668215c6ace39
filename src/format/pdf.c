#include "format/formats.h"
#include "sheet/paper.h"

#include <cairo-pdf.h>

typedef struct {
    Sink sink;
    GError *error;
} Outlet;

static cairo_status_t pass_on(void *closure, const unsigned char *data, unsigned size) {
    Outlet *outlet = closure;
    return !outlet->error && sink_write(outlet->sink, data, size, &outlet->error)
               ? CAIRO_STATUS_SUCCESS
               : CAIRO_STATUS_WRITE_ERROR;
}

// `section` is the bookmark that a subsection's goes under.
static cairo_status_t add_page(cairo_surface_t *surface, const Sheet *page, int number,
                               int *section) {
    cairo_pdf_surface_set_size(surface, page->width * POINTS_PER_UNIT,
                               page->height * POINTS_PER_UNIT);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, POINTS_PER_UNIT, POINTS_PER_UNIT);
    if (page->is_transparent)
        sheet_span_page(page, cr);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        sheet_paint(page, cr, layer);
    cairo_show_page(cr);
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    if (page->bookmark) {
        g_autofree char *link = g_strdup_printf("page=%d", number);
        int id = cairo_pdf_surface_add_outline(
            surface, page->is_subsection ? *section : CAIRO_PDF_OUTLINE_ROOT, page->bookmark, link,
            0);
        *section = page->is_subsection ? *section : id;
    }
    return status;
}

bool write_pdf(const Output *output, GError **error) {
    Outlet outlet = {.sink = output->sink};
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(pass_on, &outlet, 1, 1);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, output->sheet->title);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "rollmap");
    // Left alone, cairo writes the time, and no two files would match.
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
    cairo_status_t status = CAIRO_STATUS_SUCCESS;
    int section = CAIRO_PDF_OUTLINE_ROOT;
    int count = 0;
    g_autoptr(GPtrArray) more = NULL;
    for (const GPtrArray *pages = output->pages; pages && pages->len; pages = more) {
        for (guint i = 0;
             status == CAIRO_STATUS_SUCCESS && i < pages->len && !outlet.error &&
             cancel_check_at(output->cancel, output->more_pages ? 0 : (double)i / pages->len,
                             &outlet.error);
             i++)
            status = add_page(surface, pages->pdata[i], ++count, &section);
        g_clear_pointer(&more, g_ptr_array_unref);
        if (output->more_pages && status == CAIRO_STATUS_SUCCESS && !outlet.error)
            more = output->more_pages->next(output->more_pages, &outlet.error);
    }
    cairo_surface_finish(surface);
    status = status == CAIRO_STATUS_SUCCESS ? cairo_surface_status(surface) : status;
    cairo_surface_destroy(surface);
    if (outlet.error) {
        g_propagate_error(error, outlet.error);
        return false;
    }
    return status == CAIRO_STATUS_SUCCESS ||
           fail(error, ERROR_IO, "%s", cairo_status_to_string(status));
}
