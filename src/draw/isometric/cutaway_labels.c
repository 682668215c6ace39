#include "draw/isometric/cutaway_labels.h"

#include "describe/town_key.h"
#include "draw/isometric/fittings.h"
#include "draw/outline/obstacles.h"

static const double NUMBER_SIZE = 0.4;
static const double NAME_SIZE = 0.36;
static const double LONGEST_MARK = 24;
static const double TEXT_CLEARANCE = 0.06;

typedef struct {
    Cutaway *cutaway;
    const Map *map;
    const Typesetter *setter;
    Obstacles *texts;
} CutawayLabeller;

static void add_label(const CutawayLabeller *labeller, Label label, Vec spot) {
    text_centre_ink(&label.text, spot);
    label.ink = box_around(spot, label.ink.w, label.ink.h);
    label.is_on_floor =
        label.is_on_disc || label.text.has_backing || label.text.colour == COLOUR_FLOOR;
    obstacles_add(labeller->texts, box_grow(label.ink, TEXT_CLEARANCE));
    g_array_append_val(labeller->cutaway->labels, label);
}

// What a label would cover there, from 0 for the clear floor of its space to 1 for walls and doors.
static double share_covered(const Cutaway *cutaway, Box box, int space) {
    enum { SAMPLES = 5 };
    double sum = 0;
    FOR_CELLS (sample, ((Rect){0, 0, SAMPLES, SAMPLES})) {
        int cover = cover_at(cutaway, (Vec){box.x + box.w * sample.x / (SAMPLES - 1),
                                            box.y + box.h * sample.y / (SAMPLES - 1)});
        sum += cover == space ? 0 : cover == COVER_THING ? 0.6 : 1;
    }
    return sum / (SAMPLES * SAMPLES);
}

// How many corners of a small square round a spot are off a space's own floor. Without this, the
// number of a room that is full of things would stray into the next.
static int count_strays(const CutawayLabeller *labeller, Vec spot, int space) {
    Vec corners[4];
    box_corners(box_around(floor_under(spot), 0.6, 0.6), corners);
    int count = 0;
    for (int i = 0; i < COUNT_OF(corners); i++) {
        bool is_within = false;
        FOR_EACH (const Rect, cells, space_at(labeller->map->graph, space)->floor.cells)
            is_within |= rect_has(*cells, vec_cell(corners[i]));
        count += !is_within;
    }
    return count;
}

// The spot nearest `heart` that is clear, within `search` if any there touches no other text.
static Vec find_spot(const CutawayLabeller *labeller, Box ink, Vec heart, Box search, int space) {
    static const double STEP = 0.17;
    static const double PRICE_OF_COVERING = 22;
    Vec best = heart;
    double least = INFINITY;
    for (int widening = 0; isinf(least) && widening < 4; widening++) {
        Box area = box_grow(search, widening * widening * ink.h);
        FOR_CELLS (step, ((Rect){0, 0, 1 + (int)(area.w / STEP), 1 + (int)(area.h / STEP)})) {
            Vec at = {area.x + step.x * STEP, area.y + step.y * STEP};
            Box box = box_around(at, ink.w, ink.h);
            double cost = vec_distance(at, heart) +
                          (space == NONE || cover_at(labeller->cutaway, at) == space ? 0 : 3);
            if (cost >= least || obstacles_touch(labeller->texts, box))
                continue;
            if (space != NONE)
                cost += PRICE_OF_COVERING *
                        (share_covered(labeller->cutaway, box_grow(box, 0.05), space) +
                         count_strays(labeller, at, space));
            best = cost < least ? at : best;
            least = fmin(cost, least);
        }
    }
    return best;
}

static Box project_cells(Rect cells) {
    Vec corners[4];
    box_corners(box_of_rect(cells), corners);
    for (int i = 0; i < COUNT_OF(corners); i++)
        corners[i] = project_at(corners[i], 0);
    return box_of_points(corners, COUNT_OF(corners));
}

// The middle of the cell that is nearest the middle of the space.
static Vec heart_of(const Space *space) {
    g_autoptr(Grid) cells = space_grid(space, 0);
    Point cell = {0, 0};
    Vec middle = box_centre(box_of_rect(cells->bounds));
    if (grid_get(cells, vec_cell(middle)) == NONE && grid_find_central(cells, 0, &cell))
        middle = (Vec){cell.x + 0.5, cell.y + 0.5};
    return project_at(middle, 0);
}

// A large level is seen smaller, so its numbers grow.
static double growth_of(const Cutaway *cutaway) {
    return CLAMP(sqrt(cutaway->box.w / 24), 1, 1.7);
}

static void label_space(const CutawayLabeller *labeller, int index) {
    static const double FARTHEST = 6;
    const Space *space = space_at(labeller->map->graph, index);
    bool is_number = space->identity.number > 0;
    if (!is_number && !space->identity.name)
        return;
    double growth = labeller->cutaway->plan->masonry ? 0.8 * growth_of(labeller->cutaway)
                                                     : growth_of(labeller->cutaway);
    Label label = {.text = text_new_within(
                       labeller->setter,
                       is_number ? digits_of(space->identity.number).text : space->identity.name,
                       is_number ? FACE_BOLD : FACE_ITALIC,
                       growth * (is_number ? NUMBER_SIZE : NAME_SIZE), LONGEST_MARK / 3),
                   .is_on_disc = is_number};
    label.text.colour = is_number ? COLOUR_ACCENT : COLOUR_INK;
    label.text.has_backing = !is_number;
    label.ink = box_grow(text_ink(&label.text), 0.14 * label.text.size);
    if (is_number)
        label.ink.w = label.ink.h =
            fmax(label.ink.w + 0.1 * label.text.size, 1.5 * label.text.size);
    Vec heart = heart_of(space);
    Box room = project_cells(space_bounds(space));
    Box search = box_around(heart, fmin(room.w, 2 * FARTHEST), fmin(room.h, FARTHEST));
    add_label(labeller, label, find_spot(labeller, label.ink, heart, search, index));
}

static void add_name(const CutawayLabeller *labeller, Text text, Vec spot) {
    Label label = {.text = text, .ink = box_grow(text_ink(&text), 0.14 * text.size)};
    spot = find_spot(labeller, label.ink, spot, box_around(spot, 0, 0), NONE);
    label.text.has_backing =
        share_covered(labeller->cutaway, box_around(spot, label.ink.w, label.ink.h), NONE) > 0;
    add_label(labeller, label, spot);
}

// Each stands just before the near corner of its building.
static void name_buildings(const CutawayLabeller *labeller, const Phrases *phrases) {
    const Graph *graph = labeller->map->graph;
    g_autofree Rect *bounds = g_new0(Rect, graph->buildings->len + 1);
    FOR_EACH (const Space, space, graph->spaces)
        if (space->floor.level == labeller->cutaway->plan->level)
            bounds[space->identity.building] =
                rect_union(bounds[space->identity.building], space_bounds(space));
    for (int i = 1; i <= length_of(graph->buildings); i++) {
        g_autofree char *name = describe_building_name(graph, i, phrases);
        Rect house = bounds[i];
        if (!rect_is_empty(house))
            add_name(labeller,
                     text_new_within(labeller->setter, name, FACE_BOLD,
                                     0.52 * growth_of(labeller->cutaway), LONGEST_MARK / 2),
                     project_at((Vec){house.x + house.w + 0.8, house.y + house.h + 0.8}, 0));
    }
}

static void add_letter(const CutawayLabeller *labeller, const Stamp *person) {
    Label label = {.text = text_of_letter(labeller->setter, person->letter, 0.68)};
    label.ink = text_ink(&label.text);
    Vec spot = find_spot(labeller, label.ink, person_badge(person),
                         box_around(person_badge(person), 0, 0), NONE);
    add_label(labeller, label, spot);
    // The letter keeps its ground even where the pawn stands behind something.
    drawing_start(labeller->cutaway->standing,
                  look_of_fill(labeller->setter->style->colours[COLOUR_ACCENT]));
    drawing_add_oval(labeller->cutaway->standing, box_around(spot, 0.33, 0.36));
}

void place_cutaway_labels(Cutaway *cutaway, const Map *map, const PlanOptions *options) {
    const Plan *plan = cutaway->plan;
    g_autoptr(Obstacles) texts =
        obstacles_new(rect_grow(box_cells(cutaway->box), (int)LONGEST_MARK));
    CutawayLabeller labeller = {cutaway, map, &options->setter, texts};
    FOR_EACH (const Stamp, stamp, plan->stamps)
        if (stamp->symbol == SYMBOL_PERSON && *stamp->letter.text)
            add_letter(&labeller, stamp);
    FOR_EACH (const Mark, mark, map->marks)
        if (mark->level == plan->level && mark->kind == MARK_LABEL)
            add_name(
                &labeller,
                text_new(&options->setter, mark->text, mark->secret ? FACE_ITALIC : FACE_BOLD,
                         1.2 * NAME_SIZE, LONGEST_MARK),
                project_at(box_centre((Box){mark->x, mark->y, mark->size.w, mark->size.h}), 0));
    if (options->is_overview)
        name_buildings(&labeller, options->phrases);
    for (int i = 0; !options->is_overview && !options->no_numbers && i < space_count(map->graph);
         i++)
        if (space_at(map->graph, i)->floor.level == plan->level &&
            space_at(map->graph, i)->floor.cells->len)
            label_space(&labeller, i);
}
