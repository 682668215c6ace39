// Tries every number of levels in a row, with the key beside and below in every number of
// columns and in a few sizes of text, and keeps what would print largest on A4 with the least empty
// paper.
#include "sheet/arrange.h"

static const double LETTER_WIDTH = 0.228; // on average, in units
static const double LINE_HEIGHT = 0.65;
static const double FRAME_HEIGHT = 7; // title, legend and margins
static const double NARROWEST_SHEET = 22;
static const double NARROWEST_COLUMN = 10;
static const double WIDEST_COLUMN = 17;
static const double UPRIGHT_COST = 1.12; // as a screen shows such a sheet smaller
enum { MOST_COLUMNS = 48 };

static const double UNITS_ACROSS_MAP = 32;
static const double KEY_SHARE = 0.42; // the key's area beside the map's, before it is adjusted
static const double LARGEST_KEY_SHARE = 0.56; // and after
static const double SMALLEST_UNIT = 0.5;      // in cells
// The text may be a little larger or smaller than would suit the map, so that the key ends where
// the map does. Text that is a tenth larger may cost WORTH_OF_SIZE tenths more paper.
static const double ADJUSTMENTS[] = {1, 0.95, 1.05, 0.9, 1.1, 1.15, 1.22, 1.3};
static const double WORTH_OF_SIZE = 0.42;
// Where a map is more units across than this, its text is hard to read, and size is worth more.
static const double READABLE_UNITS_ACROSS = 70;

double key_height(const GArray *key_lengths, double width) {
    double letters_per_line = (width - KEY_INDENT) / LETTER_WIDTH - 3;
    double height = 0;
    FOR_EACH (const int, length, key_lengths)
        height += ceil(*length / letters_per_line) * LINE_HEIGHT + KEY_SPACING;
    return height;
}

// In square units.
static double key_area(const GArray *key_lengths) {
    static const double USUAL_COLUMN = 13;
    return USUAL_COLUMN * key_height(key_lengths, USUAL_COLUMN);
}

// Text grows with the map, but a long key is set smaller, so that the map keeps most of the room.
double text_unit_for(double map_area, const GArray *key_lengths) {
    double unit = fmin(sqrt(map_area) / UNITS_ACROSS_MAP,
                       sqrt(KEY_SHARE * map_area / fmax(key_area(key_lengths), 1)));
    return fmax(unit, SMALLEST_UNIT);
}

double frame_unit_for(double width, double unit) {
    return fmax(unit, sqrt(unit * width / 42));
}

Box arrange_levels(const GArray *levels, int per_row, double gap, GArray *places) {
    Box whole = {.h = -gap};
    for (int pass = 0; pass < (places ? 2 : 1); pass++) {
        whole.h = -gap;
        for (int first = 0; first < length_of(levels); first += per_row) {
            int after = MIN(first + per_row, length_of(levels));
            Box row = {.y = whole.h + gap, .w = -gap};
            for (int i = first; i < after; i++) {
                row.w += gap + AT(levels, Box, i).w;
                row.h = fmax(row.h, AT(levels, Box, i).h);
            }
            whole.w = fmax(whole.w, row.w);
            whole.h = row.y + row.h;
            Vec place = {(whole.w - row.w) / 2, row.y};
            for (int i = first; pass == 1 && i < after; i++) {
                g_array_append_val(places, place);
                place.x += AT(levels, Box, i).w + gap;
            }
        }
    }
    return whole;
}

static double cost_of(const Contents *contents, const Arrangement *trial) {
    double unit = trial->unit;
    double flowed = unit * key_height(contents->key_lengths, trial->column_width / unit);
    int entries = length_of(contents->key_lengths);
    // Columns end unevenly, by about half an entry.
    double key = flowed / trial->key_columns + (trial->key_columns > 1 ? flowed / entries / 2 : 0);
    double body =
        trial->key_is_beside ? fmax(trial->map.h, key) : trial->map.h + GUTTER * unit + key;
    double used = flowed * trial->column_width;
    FOR_EACH (const Box, level, contents->levels)
        used += level->w * level->h;
    double width = trial->width + 2 * unit;
    double height = body + FRAME_HEIGHT * frame_unit_for(width, unit);
    double paper_side = fmax(fmax(width, height) / G_SQRT2, fmin(width, height));
    double empty = 1 - used / (trial->width * body);
    return paper_side * (1 + 0.9 * empty) * (height > width ? UPRIGHT_COST : 1);
}

typedef struct {
    const Contents *contents;
    Arrangement best;
    double best_cost;
    double worth; // of the size of text that is being tried
} ArrangementSearch;

static void consider(ArrangementSearch *search, Arrangement trial) {
    double cost = cost_of(search->contents, &trial) / search->worth;
    if (cost < search->best_cost) {
        search->best = trial;
        search->best_cost = cost;
    }
}

static void consider_key(ArrangementSearch *search, Arrangement trial) {
    double unit = trial.unit;
    double gutters = (trial.key_columns - 1) * GUTTER * unit;
    for (int width = (int)NARROWEST_COLUMN;
         width <= WIDEST_COLUMN && search->contents->key_lengths->len; width++) {
        trial.key_is_beside = true;
        trial.column_width = width * unit;
        trial.width =
            fmax(trial.map.w + GUTTER * unit + gutters + trial.key_columns * trial.column_width,
                 NARROWEST_SHEET * unit);
        consider(search, trial);
    }
    trial.key_is_beside = false;
    trial.width = fmax(fmax(trial.map.w, NARROWEST_SHEET * unit),
                       gutters + trial.key_columns * NARROWEST_COLUMN * unit);
    trial.column_width = fmin((trial.width - gutters) / trial.key_columns, NARROWEST_SHEET * unit);
    consider(search, trial);
}

static void consider_unit(ArrangementSearch *search, double unit) {
    const Contents *contents = search->contents;
    int most_columns = CLAMP(length_of(contents->key_lengths), 1, MOST_COLUMNS);
    for (int per_row = MIN(length_of(contents->levels), 2);
         per_row <= MIN(length_of(contents->levels), 16); per_row++) {
        Box map = arrange_levels(contents->levels, per_row, GUTTER * unit, NULL);
        for (int columns = 1; columns <= most_columns; columns++)
            consider_key(search, (Arrangement){.unit = unit,
                                               .levels_per_row = per_row,
                                               .map = map,
                                               .key_columns = columns});
    }
}

Arrangement arrange(const Contents *contents, double unit) {
    ArrangementSearch search = {.contents = contents, .best_cost = INFINITY};
    int sizes = contents->key_lengths->len ? COUNT_OF(ADJUSTMENTS) : 1;
    double largest = fmax(unit, sqrt(LARGEST_KEY_SHARE * contents->map_area /
                                     fmax(key_area(contents->key_lengths), 1)));
    double smallness = CLAMP(sqrt(contents->map_area) / unit / READABLE_UNITS_ACROSS, 1, 3);
    for (int i = 0; i < sizes; i++) {
        search.worth = 1 + smallness * WORTH_OF_SIZE * (ADJUSTMENTS[i] - 1);
        if (ADJUSTMENTS[i] * unit >= SMALLEST_UNIT && ADJUSTMENTS[i] * unit <= largest)
            consider_unit(&search, ADJUSTMENTS[i] * unit);
    }
    return search.best;
}
