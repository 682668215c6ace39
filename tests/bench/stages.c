// Each stage of the pipeline on one warm thread, beside cairo's own PNG writer.
#include "api/write.h"
#include "clock.h"
#include "furnish/furniture.h"
#include "parts.h"
#include "place/place.h"

#include <stdio.h>

enum { CELL_PIXELS = 70, SEEDS = 11, LARGE_SEEDS = 3 };

typedef enum {
    ROLL,
    PLACE,
    FURNISH,
    SHEET,
    SVG,
    PNG,
    BASELINE,
    SVG_KB,
    PNG_KB,
    BASELINE_KB,
    COLUMN_COUNT
} Column;

static int count_bytes(void *closure, const void *data, size_t size) {
    (void)data;
    *(double *)closure += (double)size / 1000;
    return 0;
}

static cairo_status_t count_cairo_bytes(void *closure, const unsigned char *data, unsigned size) {
    count_bytes(closure, data, size);
    return CAIRO_STATUS_SUCCESS;
}

static bool write_baseline(const Output *output, GError **error) {
    const Sheet *sheet = output->sheet;
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels_of(sheet->width, CELL_PIXELS),
                                   pixels_of(sheet->height, CELL_PIXELS));
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, CELL_PIXELS, CELL_PIXELS);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++)
        sheet_paint(sheet, cr, layer);
    cairo_destroy(cr);
    cairo_status_t status =
        cairo_surface_write_to_png_stream(surface, count_cairo_bytes, output->sink.closure);
    cairo_surface_destroy(surface);
    return status == CAIRO_STATUS_SUCCESS ||
           fail(error, ERROR_IO, "%s", cairo_status_to_string(status));
}

static void time_drawing(rollmap *rm, const rollmap_map *map, GArray *const *columns) {
    Writer *const writers[] = {write_svg, write_png, write_baseline};
    GError *error = NULL;
    g_auto(Showing) showing = {0};
    double start = now();
    if (!showing_start(rm, map, format_find("png", NULL), &showing, &error))
        stop(error->message);
    g_autoptr(Sheet) sheet = sheet_new(showing.map, &showing.options);
    add_time_since(columns[SHEET], start);
    for (int i = 0; i < COUNT_OF(writers); i++) {
        double kilobytes = 0;
        start = now();
        if (!writers[i](&(Output){.map = showing.map,
                                  .options = &showing.options,
                                  .sheet = sheet,
                                  .cell_pixels = CELL_PIXELS,
                                  .sink = {count_bytes, &kilobytes}},
                        &error))
            stop(error->message);
        add_time_since(columns[SVG + i], start);
        g_array_append_val(columns[SVG_KB + i], kilobytes);
    }
}

static void time_seed(rollmap *rm, int seed, GArray *const *columns) {
    GError *error = NULL;
    Request request =
        workspace_request(rm, workspace_theme(rm, NULL), seed_from_text(digits_of(seed).text));
    double start = now();
    g_autoptr(Graph) graph = COMMANDS[rm->settings.command].generate(&request, &error);
    add_time_since(columns[ROLL], start);
    start = now();
    g_autoptr(Map) placed = graph ? place_graph(graph, request.seed, NULL, &error) : NULL;
    add_time_since(columns[PLACE], start);
    start = now();
    Random furniture = random_stream(request.seed, STREAM_FURNITURE);
    g_autoptr(Narrator) narrator = narrator_new(request.theme->tables, request.seed);
    if (placed)
        place_furniture(placed, narrator, &furniture);
    add_time_since(columns[FURNISH], start);
    rollmap_map *map = NULL;
    if (!placed || rollmap_set(rm, "seed", digits_of(seed).text) || rollmap_generate(rm, &map))
        stop(error ? error->message : rollmap_error(rm));
    time_drawing(rm, map, columns);
    rollmap_map_free(map);
}

static void time_workload(Workload work) {
    rollmap *rm = rollmap_new();
    GArray *columns[COLUMN_COUNT];
    for (Column i = 0; i < COLUMN_COUNT; i++)
        columns[i] = ARRAY_OF(double);
    if (rollmap_begin(rm, work.generator) ||
        (work.rooms && rollmap_set(rm, "rooms", digits_of(work.rooms).text)) || rollmap_check(rm))
        stop(rollmap_error(rm));
    for (int seed = 1; seed <= (work.rooms ? LARGE_SEEDS : SEEDS); seed++)
        time_seed(rm, seed, columns);
    printf("%-10s %3s", work.generator, work.rooms ? digits_of(work.rooms).text : "");
    for (Column i = 0; i < COLUMN_COUNT; i++)
        printf(" %7.*f", i < PNG, median(columns[i]));
    printf(" %7.1f\n", median(columns[BASELINE]) / median(columns[PNG]));
    for (Column i = 0; i < COLUMN_COUNT; i++)
        g_array_unref(columns[i]);
    rollmap_free(rm);
}

void bench_stages(void) {
    static const char *const HEADS[] = {"roll",  "place",  "furnish", "sheet", "SVG",  "PNG",
                                        "cairo", "SVG kB", "PNG kB",  "cairo", "ratio"};
    printf("\n%-14s", "Stages");
    for (int i = 0; i < COUNT_OF(HEADS); i++)
        printf(" %7s", HEADS[i]);
    printf("\n");
    for (int i = 0; i < COUNT_OF(WORKLOADS); i++)
        time_workload(WORKLOADS[i]);
}
