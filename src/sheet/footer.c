#include "sheet/footer.h"

#include "describe/headings.h"
#include "draw/course/course_sample.h"
#include "draw/isometric/cutaway_paint.h"
#include "draw/painted/stand_ins.h"
#include "draw/symbols/object.h"

// In units of text.
static const double LEGEND_FONT = 0.44;
static const double SMALL_FONT = 0.36;
static const double ROW_HEIGHT = 0.88;
static const double SAMPLE_WIDTH = 1.15;
static const double COMPASS_WIDTH = 1.3;
static const double SCALE_WIDTH = 5.2;
static const double NOTE_WIDTH = 3.6;      // where there is no bar
static const double NARROWEST_BESIDE = 18; // in less, the legend goes below scale and compass
static const double SAMPLE_SCALE = 0.8;
static const double TALLEST_COMMAND = 4; // on paper
static const double TALLEST_SCALE_NOTE = 1.5;

enum { LONGEST_UNIT_ON_BAR = 3 };

static void list_symbols(const Sheet *sheet, SymbolSet *symbols) {
    FOR_EACH (const PlacedPlan, placed, sheet->plans) {
        FOR_EACH (const Stamp, stamp, placed->plan->stamps)
            if (!placed->painting || !stamp_is_painted(placed->painting, stamp))
                stamp_list_symbols(stamp, symbols);
        // An object shows what it is, but not what its dashes mean.
        FOR_EACH (const Object, object, placed->plan->objects)
            symbols->has[SYMBOL_HIDDEN] |= object->is_secret;
    }
    FOR_EACH (const Panel, panel, sheet->panels)
        list_symbols(panel->sheet, symbols);
}

static bool needs_course_in_legend(const Sheet *sheet, CourseKind kind) {
    FOR_EACH (const PlacedPlan, placed, sheet->plans)
        FOR_EACH (const CourseFigure, figure, placed->plan->courses)
            if (figure->kind == kind && !placed->painting && course_needs_legend(figure))
                return true;
    FOR_EACH (const Panel, panel, sheet->panels)
        if (needs_course_in_legend(panel->sheet, kind))
            return true;
    return false;
}

static double column_width(const GArray *names, int first, int rows, double unit) {
    double widest = 0;
    for (int i = first; i < MIN(first + rows, length_of(names)); i++)
        widest = fmax(widest, AT(names, Text, i).box.w);
    return widest + (SAMPLE_WIDTH + 0.6) * unit;
}

static double legend_width(const GArray *names, int rows, double unit) {
    double width = 0;
    for (int first = 0; first < length_of(names); first += rows)
        width += column_width(names, first, rows, unit);
    return width;
}

static Text legend_name(const SheetOptions *options, const char *words, double width, double unit) {
    Text name = text_new(&options->setter, words, FACE_REGULAR, LEGEND_FONT * unit,
                         width - SAMPLE_WIDTH * unit);
    text_shorten(&options->setter, &name, ROW_HEIGHT * unit);
    return name;
}

// Adds the samples to the sheet, and returns their names as an array of Text, which pass to it too.
static GArray *list_legend(Sheet *sheet, const Footer *footer, const SheetOptions *options,
                           double width, double unit) {
    GArray *names = ARRAY_OF(Text);
    if (options->no_legend)
        return names;
    SymbolSet symbols = {0};
    list_symbols(footer->levels, &symbols);
    for (Symbol symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        if (!symbols.has[symbol] || sheet->style->is_obvious[symbol])
            continue;
        Text name = legend_name(
            options, phrase(options->phrases, "symbols.%s", symbol_name(symbol)), width, unit);
        LegendSample sample = {.symbol = symbol, .stamp = stamp_sample(symbol, (Vec){0, 0})};
        g_array_append_val(names, name);
        sample.stamp.is_in_hull = level_at(footer->graph, 1).has_hull;
        if (symbol == SYMBOL_SECRET && graph_is_country(footer->graph))
            sample.stamp.symbol = SYMBOL_TRAIL;
        g_array_append_val(sheet->legend, sample);
    }
    for (CourseKind kind = 0; kind < COURSE_KIND_COUNT; kind++) {
        if (!needs_course_in_legend(footer->levels, kind))
            continue;
        Text name =
            legend_name(options, phrase(options->phrases, "courses.legend.%s", COURSE_NAMES[kind]),
                        width, unit);
        LegendSample sample = {.is_course = true, .course = kind};
        g_array_append_val(names, name);
        g_array_append_val(sheet->legend, sample);
    }
    return names;
}

// Column by column, in as few rows as fit. Returns the height.
static double add_legend(Sheet *sheet, const Footer *footer, const SheetOptions *options, Box area,
                         double unit) {
    g_autoptr(GArray) names = list_legend(sheet, footer, options, area.w, unit);
    int count = length_of(names);
    int rows = 1;
    while (rows < count && legend_width(names, rows, unit) > area.w)
        rows++;

    int columns = MAX((count + rows - 1) / rows, 1);
    double spare = CLAMP((area.w - legend_width(names, rows, unit)) / columns, 0, 0.9 * unit);
    double x = area.x;
    for (int i = 0; i < count; i++) {
        if (i > 0 && i % rows == 0)
            x += column_width(names, i - rows, rows, unit) + spare;
        Box slot = {x, area.y + (i % rows) * ROW_HEIGHT * unit, (SAMPLE_WIDTH - 0.2) * unit,
                    ROW_HEIGHT * unit};
        AT(sheet->legend, LegendSample, i).box = slot;
        if (AT(sheet->legend, LegendSample, i).symbol == SYMBOL_PERSON) {
            Text letter = text_of_letter(&options->setter, letter_of(0),
                                         (sheet->is_isometric ? 0.7 : 1) * SAMPLE_SCALE * unit);
            text_centre_ink(&letter, vec_move(box_centre(slot), SIDE_SOUTH,
                                              sheet->is_isometric ? 0.12 * unit : 0));
            g_array_append_val(sheet->texts, letter);
        }
        Text name = AT(names, Text, i);
        sheet_add_text(sheet, name, x + SAMPLE_WIDTH * unit,
                       slot.y + (slot.h - name.box.h) / 2 + 0.01 * unit);
    }
    return MIN(rows, count) * ROW_HEIGHT * unit;
}

static Text small_text(const SheetOptions *options, const char *text, Face face, double unit,
                       double wrap_width) {
    Text set = text_new(&options->setter, text, face, SMALL_FONT * unit, wrap_width);
    set.colour = COLOUR_MUTED;
    return set;
}

// The bar has four parts, each a round number of the map's own cells. Returns where its note ends.
static double add_scale(Sheet *sheet, const Footer *footer, const SheetOptions *options,
                        Vec right_top, double unit) {
    static const double ROUND_CELLS[] = {0.25, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500};
    const Graph *graph = footer->graph;
    int part = 0;
    while (part + 1 < COUNT_OF(ROUND_CELLS) &&
           ROUND_CELLS[part + 1] * footer->map_scale <= 1.3 * unit)
        part++;
    // A length on paper says nothing of a cut-away.
    double length = sheet->is_isometric ? 0 : 4 * ROUND_CELLS[part] * footer->map_scale;
    g_autofree char *words = describe_scale(graph, options->phrases);
    bool has_note = (!options->no_grid && !graph_is_country(graph)) || length == 0;
    Text note = small_text(options, has_note ? words : "", FACE_ITALIC, unit,
                           (length > 0 ? SCALE_WIDTH : NOTE_WIDTH) * unit);
    text_shorten(&options->setter, &note, TALLEST_SCALE_NOTE * unit);
    Box bar = sheet->scale_bar = (Box){right_top.x - fmax(length, note.box.w),
                                       right_top.y + 0.6 * unit, length, 0.17 * unit};
    Box below = sheet_add_text(sheet, note, bar.x, bar.y + (length > 0 ? bar.h + 0.14 * unit : 0));
    for (int i = 0; length > 0 && i <= 2; i++) {
        g_autofree char *distance = describe_length(graph->cell_size * 2 * i * ROUND_CELLS[part]);
        g_autofree char *bare = describe_measure(distance, NULL, options->phrases);
        g_autofree char *whole = describe_measure(distance, graph->cell_unit, options->phrases);
        Text mark = text_new(&options->setter, bare, FACE_REGULAR, SMALL_FONT * unit, 0);
        double x = bar.x + length * i / 2 - mark.box.w / 2;
        if (i == 2 &&
            g_utf8_strlen(whole, -1) <= g_utf8_strlen(bare, -1) + 1 + LONGEST_UNIT_ON_BAR) {
            text_clear(&mark);
            mark = text_new(&options->setter, whole, FACE_REGULAR, SMALL_FONT * unit, 0);
        }
        sheet_add_text(sheet, mark, x, bar.y - mark.box.h - 0.05 * unit);
    }
    return below.y + below.h;
}

// Its line is kept even if there is none, so that the players' sheet can lie on the GM's. Returns
// where it ends.
static double add_command(Sheet *sheet, const Footer *footer, const SheetOptions *options, Box area,
                          double unit) {
    Text command =
        small_text(options, options->command ? options->command : "", FACE_REGULAR, unit, area.w);
    if (footer->is_on_paper)
        text_shorten(&options->setter, &command, TALLEST_COMMAND * unit);
    return area.y + sheet_add_text(sheet, command, area.x, area.y).h;
}

// These return the room that it takes.
static Box add_compass(Sheet *sheet, Text north, Vec right_top, double unit) {
    double width = COMPASS_WIDTH * unit;
    Box letter = sheet_add_text(sheet, north, right_top.x - (width + north.box.w) / 2, right_top.y);
    return sheet->compass = (Box){right_top.x - width, letter.y + letter.h, width, 1.12 * width};
}

static Box add_lying_compass(Sheet *sheet, Text north, Vec right_top, double unit) {
    Box all = {right_top.x - 2.7 * COMPASS_WIDTH * unit, right_top.y, 2.7 * COMPASS_WIDTH * unit,
               1.62 * COMPASS_WIDTH * unit};
    sheet->compass = box_around(box_centre(all), 1.9 * COMPASS_WIDTH * unit, all.h);
    Vec heading = project_at(side_heading(side_seen_from(sheet->viewpoint, SIDE_NORTH)), 0);
    text_centre_ink(&north, vec_towards(box_centre(all), heading, 1.52 * COMPASS_WIDTH * unit));
    g_array_append_val(sheet->texts, north);
    return all;
}

double add_footer(Sheet *sheet, const Footer *footer, const SheetOptions *options, Box area,
                  double unit) {
    area.y = sheet_add_rule(sheet, (Box){area.x, area.y, area.w, 0.03 * unit}) + 0.3 * unit;
    double right = area.x + area.w;
    Text north = text_new(&options->setter, phrase(options->phrases, "sheet.north"), FACE_BOLD,
                          LEGEND_FONT * unit, 0);
    Box compass = (sheet->is_isometric ? add_lying_compass
                                       : add_compass)(sheet, north, (Vec){right, area.y}, unit);
    double scale_end =
        add_scale(sheet, footer, options, (Vec){compass.x - 1.1 * unit, area.y}, unit);
    Box legend = area;
    Box command = area;
    if (area.w < NARROWEST_BESIDE * unit) {
        legend.y = fmax(compass.y + compass.h, scale_end) + 0.4 * unit;
    } else {
        legend.w =
            compass.x - ((footer->map_scale > 0 ? SCALE_WIDTH : NOTE_WIDTH) + 1.1) * unit - area.x;
        command.w = compass.x - 0.3 * unit - area.x;
    }
    double legend_end = legend.y + add_legend(sheet, footer, options, legend, unit);
    command.y = fmax(legend_end, scale_end) + 0.12 * unit;
    return fmax(add_command(sheet, footer, options, command, unit), compass.y + compass.h);
}

Sheet *legend_new(const Graph *graph, const GPtrArray *levels, const SheetOptions *options) {
    SheetOptions own = *options;
    own.command = NULL;
    g_autoptr(Sheet) all = sheet_blank(&own, "");
    for (guint i = 0; i < levels->len; i++)
        sheet_add_panel(all, (Panel){.sheet = levels->pdata[i]});
    Sheet *legend = sheet_blank(&own, phrase(options->phrases, "sheet.legend"));
    legend->width = NARROWEST_BESIDE + 1;
    legend->height = add_footer(legend, &(Footer){.graph = graph, .levels = all}, &own,
                                (Box){0.1, -0.2, legend->width - 0.2, 0}, 1);
    return legend;
}

// Some symbols hug the back of their cell, and must come down to stand level with their names.
static double sample_offset(Symbol symbol) {
    return symbol_info(symbol)->is_shallow || symbol == SYMBOL_LEDGE || symbol == SYMBOL_DROP ? 0.15
                                                                                              : 0;
}

static void paint_sample(const Pen *pen, const LegendSample *sample) {
    const Stamp *stamp = &sample->stamp;
    double unit = sample->box.h / ROW_HEIGHT;
    double scale = fmin(SAMPLE_SCALE * unit, sample->box.w / (stamp_box(stamp).w - 0.05));
    Vec centre = box_centre(sample->box);
    cairo_save(pen->cr);
    cairo_translate(pen->cr, centre.x, centre.y + sample_offset(sample->symbol) * unit);
    cairo_scale(pen->cr, scale, scale);
    if (stamp_needs_wall(stamp)) {
        pen_add_line(pen, -0.56, 0, 0.56, 0);
        pen_stroke(pen, pen->style->weights[WEIGHT_WALL]);
    }
    stamp_paint(pen, stamp);
    cairo_restore(pen->cr);
}

static void paint_standing_sample(const Pen *pen, const LegendSample *sample) {
    cutaway_paint_sample(pen, &sample->stamp, sample->box);
}

static void paint_course_sample(const Pen *pen, const LegendSample *sample) {
    double scale = SAMPLE_SCALE * sample->box.h / ROW_HEIGHT;
    Vec centre = box_centre(sample->box);
    cairo_save(pen->cr);
    cairo_translate(pen->cr, centre.x, centre.y);
    cairo_scale(pen->cr, scale, scale);
    course_paint_sample(pen, sample->course);
    cairo_restore(pen->cr);
}

static void paint_scale_bar(const Pen *pen, Box bar) {
    for (int i = 0; i < 4; i += 2)
        cairo_rectangle(pen->cr, bar.x + i * bar.w / 4, bar.y, bar.w / 4, bar.h);
    pen_finish(pen, FINISH_SOLID);
    cairo_rectangle(pen->cr, bar.x, bar.y, bar.w, bar.h);
    pen_stroke(pen, bar.h / 6);
}

// It is drawn 1.5 wide. Each point is half ink and half paper.
static void paint_compass(const Pen *pen, const Sheet *sheet) {
    Box box = sheet->compass;
    Side north = sheet->is_isometric ? side_seen_from(sheet->viewpoint, SIDE_NORTH) : SIDE_NORTH;
    cairo_save(pen->cr);
    cairo_translate(pen->cr, box.x + box.w / 2,
                    box.y + box.h - (sheet->is_isometric ? box.h : box.w) / 2);
    cairo_scale(pen->cr, box.w / 1.5, box.w / 1.5);
    Style fine = *pen->style;
    if (sheet->is_isometric) {
        pen_lay_flat(pen);
        fine.weights[WEIGHT_SYMBOL] *= 0.45;
    }
    pen = &(Pen){pen->cr, &fine};
    cairo_set_line_join(pen->cr, CAIRO_LINE_JOIN_ROUND);
    pen_circle(pen, 0, 0, 0.46, FINISH_FINE);
    FOR_SIDES (side) {
        Vec tip = vec_move((Vec){0, 0}, side, side == north ? 0.9 : 0.72);
        Vec waist = vec_move((Vec){0, 0}, side, 0.13);
        for (int half = -1; half <= 1; half += 2) {
            const Vec blade[] = {{0, 0}, vec_move(waist, side_turn(side, half), 0.13), tip};
            pen_add_polygon(pen, blade, COUNT_OF(blade));
            pen_colour(pen, half < 0                               ? COLOUR_PAPER
                            : sheet->is_isometric && side == north ? COLOUR_ACCENT
                                                                   : COLOUR_INK);
            cairo_fill_preserve(pen->cr);
            pen_finish(pen, FINISH_FINE);
        }
    }
    cairo_restore(pen->cr);
}

void paint_footer(const Pen *pen, const Sheet *sheet) {
    Box visible = pen_visible(pen);
    if (sheet->compass.w <= 0 || visible.y + visible.h < sheet->compass.y - sheet->compass.h)
        return;
    FOR_EACH (const LegendSample, sample, sheet->legend)
        (sample->is_course     ? paint_course_sample
         : sheet->is_isometric ? paint_standing_sample
                               : paint_sample)(pen, sample);
    if (sheet->scale_bar.w > 0)
        paint_scale_bar(pen, sheet->scale_bar);
    paint_compass(pen, sheet);
}
