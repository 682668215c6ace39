// Each label tries spots a quarter of a cell apart, and takes the nearest to where it belongs that
// touches nothing. If there is none, it tries again smaller.
#include "draw/line/labels.h"

#include "describe/headings.h"
#include "describe/town_key.h"
#include "draw/line/country.h"
#include "model/exits.h"
#include "model/storeys.h"

static const double NUMBER_SIZE = 0.8;
static const double SHARE_IN_BUILDING = 0.7; // whose rooms are small and full
static const double SHARE_ON_DISC = 0.86;
static const double CAPTION_SIZE = 0.42;
static const double MARK_SIZE = 0.52;
static const double LONGEST_MARK = 40;
static const double CLEARANCE = 0.07;
static const double SHRINKS[] = {1, 0.8, 0.7, 0.62, 0.54, 0.45};
enum { SPOTS_PER_CELL = 4, SEARCH_CELLS = 12 };

typedef struct {
    Plan *plan;
    const Map *map;
    const Grid *owners;
    const Typesetter *setter;
    Obstacles *obstacles;
} Labeller;

typedef struct {
    const char *text;
    Face face;
    double size, least_scale;
    Box search;  // where its centre may be
    Box subject; // what it should be near
    int space;   // the space that it may be in
    bool may_be_outside, is_on_disc;
    ColourName colour;
    const GArray *rivals; // of Box: what it might be taken to mean instead; or NULL
} LabelWish;

static int owner_at(const Labeller *labeller, Vec point) {
    return grid_get(labeller->owners, vec_cell(point));
}

static double gap_between(Box a, Box b) {
    double dx = fmax(fmax(a.x - b.x - b.w, b.x - a.x - a.w), 0);
    double dy = fmax(fmax(a.y - b.y - b.h, b.y - a.y - a.h), 0);
    return sqrt(dx * dx + dy * dy);
}

// Returns INFINITY for a spot that is not clear, or that costs more than `most`.
static double spot_cost(const Labeller *labeller, const LabelWish *wish, Box ink, double most) {
    double off_centre = vec_distance(box_centre(ink), box_centre(wish->subject));
    double cost =
        wish->subject.w > 0 ? gap_between(ink, wish->subject) + 0.25 * off_centre : off_centre;
    int owner = owner_at(labeller, box_centre(ink));
    if (cost >= most || (owner != wish->space && !(owner == NONE && wish->may_be_outside)))
        return INFINITY;
    // Outside, it keeps off the band round the walls too.
    double clearance = CLEARANCE + (owner == NONE && !labeller->plan->masonry
                                        ? labeller->setter->style->weights[WEIGHT_BAND] - 0.06
                                        : 0);
    if (obstacles_touch(labeller->obstacles, box_grow(ink, fmax(clearance, CLEARANCE))))
        return INFINITY;
    for (int i = 0; wish->rivals && i < length_of(wish->rivals); i++)
        cost += 3 * fmax(0.55 - gap_between(ink, AT(wish->rivals, Box, i)), 0);
    if (owner != NONE && obstacles_touch(labeller->obstacles, box_grow(ink, 0.22)))
        cost += wish->rivals ? 0.1 : 0.6;
    return cost;
}

static bool find_spot(const Labeller *labeller, const LabelWish *wish, Box ink, Vec *spot) {
    double best = INFINITY;
    Box search = wish->search;
    Rect spots = box_cells((Box){search.x * SPOTS_PER_CELL, search.y * SPOTS_PER_CELL,
                                 search.w * SPOTS_PER_CELL + 1, search.h * SPOTS_PER_CELL + 1});
    Vec middle = box_centre(wish->subject);
    double at_middle = spot_cost(labeller, wish, box_around(middle, ink.w, ink.h), best);
    if (at_middle < best) {
        best = at_middle;
        *spot = middle;
    }
    for (Point at = {spots.x, spots.y}; best > 0 && at.y < spots.y + spots.h;
         at = rect_cell_after(spots, at)) {
        Vec centre = {(double)at.x / SPOTS_PER_CELL, (double)at.y / SPOTS_PER_CELL};
        double cost = spot_cost(labeller, wish, box_around(centre, ink.w, ink.h), best);
        if (cost < best) {
            best = cost;
            *spot = centre;
        }
    }
    return isfinite(best);
}

// The box of a text's ink, or of a disc round it.
static Box label_box(const Text *text, bool is_on_disc) {
    Box ink = text_ink(text);
    double across = fmax(ink.w, ink.h) + 0.5 * text->size;
    return is_on_disc ? box_around(box_centre(ink), across, across) : ink;
}

static void add_label(Labeller *labeller, Text text, Vec spot, bool is_on_disc) {
    text_centre_ink(&text, spot);
    Label label = {.text = text,
                   .ink = label_box(&text, is_on_disc),
                   .is_on_disc = is_on_disc,
                   .is_on_floor = labeller->plan->landscape || owner_at(labeller, spot) != NONE};
    obstacles_add(labeller->obstacles, label.ink);
    g_array_append_val(labeller->plan->labels, label);
}

static bool try_label(Labeller *labeller, const LabelWish *wish) {
    Text text = text_new(labeller->setter, wish->text, wish->face, wish->size, 0);
    text.colour = wish->colour;
    Box ink = label_box(&text, wish->is_on_disc);
    for (int i = 0; i < COUNT_OF(SHRINKS) && SHRINKS[i] >= wish->least_scale; i++) {
        Vec spot = {0};
        if (find_spot(labeller, wish, (Box){0, 0, ink.w * SHRINKS[i], ink.h * SHRINKS[i]}, &spot)) {
            text.size *= SHRINKS[i];
            text.box = (Box){0, 0, text.box.w * SHRINKS[i], text.box.h * SHRINKS[i]};
            add_label(labeller, text, spot, wish->is_on_disc);
            return true;
        }
    }
    text_clear(&text);
    return false;
}

// The centre of the largest of a space's rectangles, or of its bounds where that is floor.
static Vec heart_of(const Labeller *labeller, int index) {
    const Space *space = space_at(labeller->map->graph, index);
    Vec middle = box_centre(box_of_rect(space_bounds(space)));
    Rect largest = {0};
    FOR_EACH (const Rect, rect, space->floor.cells)
        if (rect->w * rect->h > largest.w * largest.h)
            largest = *rect;
    bool is_floor = grid_is_all(labeller->owners, box_cells(box_around(middle, 1.9, 1.9)), index);
    return is_floor ? middle : box_centre(box_of_rect(largest));
}

// A large level is seen smaller, so its numbers grow.
static double number_size(const Plan *plan) {
    double growth = sqrt((double)plan->cells.w * plan->cells.h) / 34;
    return NUMBER_SIZE * CLAMP(growth, plan->surround == SURROUND_COUNTRY ? 1.4 : 1, 1.5);
}

static void label_space(Labeller *labeller, int index) {
    const Space *space = space_at(labeller->map->graph, index);
    Digits number = digits_of(space->identity.number);
    Rect bounds = space_bounds(space);
    Vec heart = heart_of(labeller, index);
    if (labeller->plan->surround == SURROUND_COUNTRY)
        heart = country_bend(space->floor.level, heart);
    LabelWish wish = {.text = space->identity.number ? number.text : space->identity.name,
                      .face = space->identity.number ? FACE_BOLD : FACE_ITALIC,
                      .size = space->identity.number ? number_size(labeller->plan) : CAPTION_SIZE,
                      .search = box_of_rect(rect_intersection(
                          bounds, box_cells(box_around(heart, SEARCH_CELLS, SEARCH_CELLS)))),
                      .subject = box_around(heart, 0, 0),
                      .space = index,
                      .colour = space->identity.number ? COLOUR_ACCENT : COLOUR_INK};
    wish.is_on_disc = space->identity.number && labeller->setter->style->effects[EFFECT_DISCS];
    wish.size *= wish.is_on_disc ? SHARE_ON_DISC : 1;
    if (graph_ground_level(labeller->map->graph))
        wish.size = fmin(wish.size, NUMBER_SIZE) * SHARE_IN_BUILDING;
    if (!wish.text || try_label(labeller, &wish) || !space->identity.number)
        return;
    wish.search = box_grow(wish.search, 2);
    wish.may_be_outside = true;
    // A number must show, even where there is no clear spot for it.
    if (try_label(labeller, &wish))
        return;
    Text text = text_new(labeller->setter, wish.text, wish.face, NUMBER_SIZE * 0.62, 0);
    text.colour = wish.colour;
    add_label(labeller, text, heart, wish.is_on_disc);
}

// A caption with no clear spot is left out.
static void add_caption(Labeller *labeller, const char *text, Box subject, int space, int next_to,
                        ColourName colour) {
    g_autoptr(GArray) rivals = ARRAY_OF(Box);
    Box near = box_grow(subject, 4);
    FOR_EACH (const Stamp, stamp, labeller->plan->stamps)
        if (symbol_is(stamp->symbol, ROLE_FLIGHT | ROLE_DOORWAY) &&
            box_overlaps(stamp_box(stamp), near) && !box_overlaps(stamp_box(stamp), subject) &&
            !stamp_is_ground(stamp))
            g_array_append_vals(rivals, (Box[]){stamp_box(stamp)}, 1);
    FOR_EACH (const Label, label, labeller->plan->labels)
        if (box_overlaps(label->ink, near))
            g_array_append_val(rivals, label->ink);
    LabelWish wish = {.text = text,
                      .face = FACE_ITALIC,
                      .size = CAPTION_SIZE * (graph_ground_level(labeller->map->graph) ? 0.85 : 1),
                      .search = box_grow(subject, 1),
                      .subject = subject,
                      .space = space,
                      .rivals = rivals,
                      .colour = colour,
                      .least_scale = 0.8};
    if (space != NONE && try_label(labeller, &wish))
        return;
    // Stairs fill their well, so the next best place is the floor that one steps off onto.
    wish.space = next_to;
    wish.search = box_grow(subject, 1.5);
    if (next_to != NONE && next_to != space && try_label(labeller, &wish))
        return;
    wish.space = space;
    wish.search = box_grow(subject, 2.5);
    wish.may_be_outside = !labeller->plan->masonry;
    wish.least_scale = 0.6;
    try_label(labeller, &wish);
}

static void add_captions(Labeller *labeller, const PlanOptions *options) {
    const Phrases *phrases = options->phrases;
    const Map *map = labeller->map;
    bool has_key = graph_has_numbers(map->graph);
    FOR_EACH (const Feature, flight, map->features) {
        if (flight->level != labeller->plan->level || (flight->link == NONE && !flight->slope))
            continue;
        g_autofree char *text = describe_flight(map->graph, flight, !options->no_numbers, phrases);
        Box cells = box_of_rect(flight->cells);
        int space = owner_at(labeller, box_centre(cells));
        if (labeller->plan->surround == SURROUND_COUNTRY)
            cells = box_around(country_bend(flight->level, box_centre(cells)), cells.w, cells.h);
        Rect approach = flight_approach(map->graph, flight);
        // In a house the word stands where one steps on.
        if (labeller->plan->masonry && flight->kind == SYMBOL_STAIRS && flight->link != NONE)
            cells = box_of_rect(rect_intersection(rect_grow(approach, 1), flight->cells));
        bool is_way_in =
            flight->link != NONE && link_is_entrance(link_at(map->graph, flight->link));
        // Beyond a narrow band, a caption outside the wall is close enough.
        bool has_wide_band = labeller->setter->style->weights[WEIGHT_BAND] > 1;
        add_caption(labeller, text, cells, space,
                    has_wide_band || labeller->plan->masonry
                        ? grid_get(labeller->owners, (Point){approach.x, approach.y})
                        : NONE,
                    is_way_in ? COLOUR_ACCENT : COLOUR_INK);
    }
    FOR_EACH (const Opening, opening, map->openings) {
        if (opening->level != labeller->plan->level || opening->link == NONE || !has_key)
            continue;
        const Link *link = link_at(map->graph, opening->link);
        Point beyond = point_step(opening->cell, opening->side);
        Point ground = grid_get(labeller->owners, beyond) == NONE ? beyond : opening->cell;
        if (!link_is_inner(link) && !link_is_entrance(link) &&
            grid_get(labeller->owners, ground) == NONE)
            add_caption(labeller, phrase(phrases, "caption.uncharted"),
                        box_grow(box_of_rect(rect_of_cell(ground)), -0.4), NONE, NONE, COLOUR_INK);
    }
}

static Label *add_free_label(Labeller *labeller, Text text, Vec spot) {
    add_label(labeller, text, spot, false);
    Label *label = &AT(labeller->plan->labels, Label, labeller->plan->labels->len - 1);
    label->is_free = true;
    return label;
}

static void add_letters(Labeller *labeller) {
    FOR_EACH (const Stamp, stamp, labeller->plan->stamps)
        if (stamp->symbol == SYMBOL_PERSON && *stamp->letter.text)
            add_free_label(labeller, text_of_letter(labeller->setter, stamp->letter, 1),
                           stamp->centre)
                ->is_on_floor = true;
}

// They share a baseline, whatever their letters.
static void add_marked_labels(Labeller *labeller) {
    FOR_EACH (const Mark, mark, labeller->map->marks) {
        if (mark->level != labeller->plan->level || mark->kind != MARK_LABEL)
            continue;
        // Another tool's lone letter is looked up in the key, so it is as large as a room's number.
        double size =
            labeller->map->graph->is_traced && g_ascii_isalpha(*mark->text) && !mark->text[1]
                ? number_size(labeller->plan)
                : MARK_SIZE;
        Text text = text_new(labeller->setter, mark->text, mark->secret ? FACE_ITALIC : FACE_BOLD,
                             size, LONGEST_MARK);
        text.box.x = mark->x + (mark->facing == SIDE_EAST ? 0.1 : (mark->size.w - text.box.w) / 2);
        text.box.y = mark->y + (mark->size.h - text.box.h) / 2;
        Label *label = add_free_label(labeller, text, box_centre(text_ink(&text)));
        label->text.has_backing = label->is_on_floor;
    }
}

// A large town is seen smaller, so its names grow.
static double town_name_size(const Plan *plan) {
    return CLAMP(sqrt((double)plan->cells.w * plan->cells.h) / 70, 0.85, 1.25);
}

// Behind the house if that is north or south of it, where the street is not; else wherever it fits.
static void name_building(Labeller *labeller, const char *name, Rect cells) {
    static const double BAND = 2.6;
    Box house = box_of_rect(cells);
    double size = town_name_size(labeller->plan);
    Text text =
        text_new_within(labeller->setter, name, FACE_BOLD, size, fmax(house.w + 2.5, 11 * size));
    text_shorten(labeller->setter, &text, 3 * size);
    const Box bands[] = {{house.x + house.w / 4, house.y - BAND, house.w / 2, BAND},
                         {house.x + house.w / 4, house.y + house.h, house.w / 2, BAND},
                         box_grow(house, 4)};
    LabelWish wish = {.subject = house, .space = NONE};
    Vec spot = box_centre(bands[0]);
    for (int i = 0; i < COUNT_OF(bands); i++) {
        wish.search = bands[i];
        if (find_spot(labeller, &wish, box_grow(text_ink(&text), 0.15), &spot))
            break;
    }
    add_label(labeller, text, spot, false);
}

static void name_buildings(Labeller *labeller, const Phrases *phrases) {
    const Graph *graph = labeller->map->graph;
    g_autofree Rect *bounds = g_new0(Rect, graph->buildings->len + 1);
    FOR_EACH (const Space, space, graph->spaces)
        if (space->floor.level == labeller->plan->level)
            bounds[space->identity.building] =
                rect_union(bounds[space->identity.building], space_bounds(space));
    for (int i = 1; i <= length_of(graph->buildings); i++) {
        g_autofree char *name = describe_building_name(graph, i, phrases);
        if (!rect_is_empty(bounds[i]))
            name_building(labeller, name, bounds[i]);
    }
}

// Text lies level, so only a street that runs east and west shows its name, half way to the edge.
static void name_streets(Labeller *labeller) {
    Box frame = box_of_rect(labeller->plan->cells);
    FOR_EACH (const Road, road, labeller->plan->scenery->roads->roads) {
        int count = 0;
        while (count < length_of(road->points) &&
               box_overlaps(frame, box_around(AT(road->points, Vec, count), 1, 1)))
            count++;
        if (!road->name || (!road->is_green && (count < 12 || road->box.w < road->box.h)))
            continue;
        Vec middle = box_centre(road->box);
        Text text = text_new_within(labeller->setter, road->name, FACE_ITALIC,
                                    0.85 * town_name_size(labeller->plan), 12);
        add_label(labeller, text,
                  road->is_green ? (Vec){middle.x, middle.y + 2} : AT(road->points, Vec, count / 2),
                  false);
    }
}

void place_labels(Plan *plan, const Map *map, const Grid *owners, Obstacles *obstacles,
                  const PlanOptions *options) {
    Labeller labeller = {.plan = plan,
                         .map = map,
                         .owners = owners,
                         .setter = &options->setter,
                         .obstacles = obstacles};
    add_marked_labels(&labeller);
    add_letters(&labeller);
    if (options->is_overview) {
        if (plan->scenery)
            name_streets(&labeller);
        name_buildings(&labeller, options->phrases);
        return;
    }
    for (int i = 0; !options->no_numbers && i < space_count(map->graph); i++)
        if (space_at(map->graph, i)->floor.level == plan->level)
            label_space(&labeller, i);
    if (!options->no_signposts)
        add_captions(&labeller, options);
}
