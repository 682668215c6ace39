// What a painting costs beside the same map in ink, in time, memory and bytes.
#include "api/write.h"
#include "clock.h"
#include "parts.h"

#include <glib/gstdio.h>
#include <stdio.h>

enum { SEEDS = 3, CELL_PIXELS = 100, BAND_ROWS = 256 };

typedef struct {
    double milliseconds, cells;
} PaintingCost;

// From the finished map to its pixels, in bands as a file's are, but without packing them.
static PaintingCost time_painting(const char *generator, const char *theme, int seed,
                                  const char *style) {
    g_autofree char *seed_text = g_strdup_printf("%d", seed);
    rollmap *rm = rollmap_new();
    rollmap_map *map = NULL;
    Showing showing = {0};
    if (rollmap_begin(rm, generator) || rollmap_set(rm, "theme", theme) ||
        rollmap_set(rm, "seed", seed_text) || rollmap_set(rm, "style", style) ||
        rollmap_set(rm, "bare", "yes") || rollmap_generate(rm, &map) ||
        !showing_start(rm, map, format_find("png", NULL), &showing, NULL))
        stop(rollmap_error(rm));
    double start = now();
    g_autoptr(Sheet) sheet = sheet_new(showing.map, &showing.options);
    cairo_surface_t *band = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, pixels_of(sheet->width, CELL_PIXELS), BAND_ROWS);
    for (int top = 0; top < pixels_of(sheet->height, CELL_PIXELS); top += BAND_ROWS) {
        cairo_t *cr = cairo_create(band);
        cairo_translate(cr, 0, -top);
        cairo_scale(cr, CELL_PIXELS, CELL_PIXELS);
        for (Layer layer = 0; layer < LAYER_COUNT; layer++)
            sheet_paint(sheet, cr, layer);
        cairo_destroy(cr);
    }
    PaintingCost cost = {now() - start, 0};
    FOR_EACH (const PlacedPlan, placed, sheet->plans)
        cost.cells += (double)placed->frame.w * placed->frame.h;
    cairo_surface_destroy(band);
    g_clear_pointer(&sheet, sheet_free);
    showing_clear(&showing);
    rollmap_map_free(map);
    rollmap_free(rm);
    return cost;
}

static void compare(const char *program, const char *folder, const char *generator,
                    const char *theme) {
    static const char *const STYLES[] = {"ink", "painted"};
    PaintingCost painting[2] = {0};
    double process[2] = {0};
    for (int seed = 1; seed <= SEEDS; seed++) {
        for (int i = 0; i < COUNT_OF(STYLES); i++) {
            PaintingCost cost = time_painting(generator, theme, seed, STYLES[i]);
            painting[i].milliseconds += cost.milliseconds;
            painting[i].cells += cost.cells;
            process[i] +=
                run_timed(
                    "%s %s --theme %s --seed %d --style %s --bare --cell %d --quiet --force -o %s/map.png",
                    program, generator, theme, seed, STYLES[i], CELL_PIXELS, folder)
                    .cpu;
        }
    }
    printf("%-8s %-11s %11.2f %8.1f %11.2f %8.1f\n", generator, theme,
           painting[1].milliseconds / painting[1].cells,
           painting[1].milliseconds / painting[0].milliseconds, process[1] / painting[1].cells,
           process[1] / process[0]);
}

static void weigh_jpegs(const char *program, const char *folder) {
    enum { MAPS = 5 };
    g_autofree char *path = g_build_filename(folder, "map.jpg", NULL);
    double largest = 0;
    for (int seed = 1; seed <= MAPS; seed++) {
        GStatBuf status;
        run_timed("%s loops --seed %d --style painted --cell %d --quiet --force -o %s", program,
                  seed, CELL_PIXELS, path);
        if (g_stat(path, &status) != 0)
            stop("a picture is missing");
        largest = MAX(largest, (double)status.st_size / 1e6);
    }
    printf("The largest of %d default loops as a JPEG: %.1f MB\n", MAPS, largest);
    printf("Peak memory for one that is 16,000 px wide: %.0f MB\n",
           run_timed("%s loops --seed 1 --style painted --bare --width 16000 --quiet --force -o %s",
                     program, path)
               .peak_megabytes);
}

void bench_paintings(const char *program) {
    static const char *const MAPS[][2] = {{"loops", "dungeon"},  {"loops", "tomb"},
                                          {"loops", "station"},  {"building", "tavern"},
                                          {"cluster", "castle"}, {"cluster", "wilderness"}};
    g_autofree char *folder = g_dir_make_tmp("rollmap-bench-XXXXXX", NULL);
    if (!folder)
        stop("cannot make a temporary folder");
    printf("\nBare paintings at %d px a cell: painting alone, and the whole process for a PNG\n",
           CELL_PIXELS);
    printf("%-20s %11s %8s %11s %8s\n", "", "ms a cell", "to ink", "ms a cell", "to ink");
    for (int i = 0; i < COUNT_OF(MAPS); i++)
        compare(program, folder, MAPS[i][0], MAPS[i][1]);
    weigh_jpegs(program, folder);
    run_timed("rm -r %s", folder);
}
