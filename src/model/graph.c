#include "model/graph.h"

const char *const SURROUND_NAMES[] = {
    [SURROUND_ROCK] = "rock", [SURROUND_GROUND] = "ground", [SURROUND_AIR] = "air", NULL};
const char *const FLOORING_NAMES[] = {[FLOORING_PLAIN] = "plain",   [FLOORING_FLAGS] = "flags",
                                      [FLOORING_BOARDS] = "boards", [FLOORING_EARTH] = "earth",
                                      [FLOORING_STRAW] = "straw",   [FLOORING_PLATING] = "plating",
                                      [FLOORING_TILES] = "tiles",   [FLOORING_COBBLES] = "cobbles",
                                      [FLOORING_GRASS] = "grass",   NULL};
const char *const PLACER_NAMES[] = {[PLACER_DUNGEON] = "dungeon",
                                    [PLACER_CLUSTER] = "cluster",
                                    [PLACER_BUILDING] = "building",
                                    NULL};
const char *const ENCLOSURE_NAMES[] = {[ENCLOSURE_HOUSE] = "house",
                                       [ENCLOSURE_OUTBUILDING] = "outbuilding",
                                       [ENCLOSURE_TOWER] = "tower",
                                       [ENCLOSURE_YARD] = "yard",
                                       [ENCLOSURE_WARD] = "ward",
                                       [ENCLOSURE_PORCH] = "porch",
                                       NULL};

Graph *graph_new(void) {
    Graph *graph = g_new(Graph, 1);
    *graph = (Graph){.cell_size = 5,
                     .cell_unit = "ft",
                     .origin.options = ARRAY_OF(SourceOption),
                     .notes = ARRAY_OF(Note),
                     .story = ARRAY_OF(StoryLine),
                     .levels = ARRAY_OF(Level),
                     .buildings = ARRAY_OF(Building),
                     .spaces = ARRAY_OF(Space),
                     .links = ARRAY_OF(Link),
                     .catalogues = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref),
                     .log = roll_log_new(),
                     .texts = g_string_chunk_new(4096),
                     .note_marks = g_ptr_array_new_with_free_func(g_free)};
    return graph;
}

void space_clear(Space *space) {
    GArray *arrays[] = {space->contents.notes, space->wish.slots,      space->wish.furnishings,
                        space->wish.fixtures,  space->identity.traits, space->floor.cells,
                        space->floor.under,    space->contents.people, space->floor.outline,
                        space->wish.tellings};
    for (int i = 0; i < COUNT_OF(arrays); i++)
        g_array_unref(arrays[i]);
}

void graph_free(Graph *graph) {
    if (!graph)
        return;
    FOR_EACH (Space, space, graph->spaces)
        space_clear(space);
    g_array_unref(graph->notes);
    g_array_unref(graph->story);
    g_array_unref(graph->levels);
    g_array_unref(graph->buildings);
    g_array_unref(graph->spaces);
    g_array_unref(graph->links);
    g_array_unref(graph->origin.options);
    g_ptr_array_unref(graph->catalogues);
    roll_log_free(graph->log);
    g_string_chunk_free(graph->texts);
    g_ptr_array_unref(graph->note_marks);
    g_free(graph);
}

const char *graph_keep(Graph *graph, const char *text) {
    return text ? g_string_chunk_insert(graph->texts, text) : NULL;
}

const char *graph_keep_printf(Graph *graph, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return graph_keep(graph, text);
}

Note graph_keep_note(Graph *graph, Note note) {
    NoteMark *marks = g_memdup2(note.marks, note.mark_count * sizeof *marks);
    if (marks)
        g_ptr_array_add(graph->note_marks, marks);
    for (int i = 0; marks && i < note.mark_count; i++)
        marks[i].space = graph_keep(graph, marks[i].space);
    note.text = graph_keep(graph, note.text);
    note.marks = marks;
    note.about = graph_keep(graph, note.about);
    note.lock = graph_keep(graph, note.lock);
    note.heading = graph_keep(graph, note.heading);
    return note;
}

void graph_keep_catalogue(Graph *graph, GBytes *catalogue) {
    if (catalogue && !g_ptr_array_find(graph->catalogues, catalogue, NULL))
        g_ptr_array_add(graph->catalogues, g_bytes_ref(catalogue));
}

int graph_add_space(Graph *graph, const char *id, SpaceKind kind, int level) {
    Space space = {
        .identity = {.id = graph_keep(graph, id), .kind = kind, .traits = ARRAY_OF(const char *)},
        .wish = {.slots = ARRAY_OF(Point),
                 .furnishings = ARRAY_OF(Furnishing),
                 .fixtures = ARRAY_OF(Fixture),
                 .tellings = ARRAY_OF(Telling)},
        .floor = {.level = level,
                  .facing = SIDE_NONE,
                  .cells = ARRAY_OF(Rect),
                  .under = ARRAY_OF(Point),
                  .outline = ARRAY_OF(Vec),
                  .dug_for = NONE},
        .contents = {.notes = ARRAY_OF(Note), .people = ARRAY_OF(Person)}};
    g_array_append_val(graph->spaces, space);
    return space_count(graph) - 1;
}

int graph_add_link(Graph *graph, int from, int to, Way way) {
    Link link = {.id = graph_keep_printf(graph, "l%d", link_count(graph) + 1),
                 .from = from,
                 .to = to,
                 .way = way,
                 .key = NONE,
                 .side = SIDE_NONE,
                 .far_side = SIDE_NONE};
    g_array_append_val(graph->links, link);
    return link_count(graph) - 1;
}

void graph_add_note(Graph *graph, int space, Note note) {
    note = graph_keep_note(graph, note);
    g_array_append_val(space_at(graph, space)->contents.notes, note);
}

void graph_add_story_line(Graph *graph, StoryLine line) {
    line.name = graph_keep(graph, line.name);
    line.note = graph_keep_note(graph, line.note);
    g_array_append_val(graph->story, line);
}

const StoryLine *graph_story_line(const Graph *graph, StoryKind kind) {
    FOR_EACH (const StoryLine, line, graph->story)
        if (line->kind == kind)
            return line;
    return NULL;
}

void graph_add_person(Graph *graph, int space, Person person) {
    person.id = graph_keep(graph, person.id);
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++)
        person.details[detail] = graph_keep(graph, person.details[detail]);
    for (int i = 0; i < SKILL_COUNT; i++)
        person.skills[i] = graph_keep(graph, person.skills[i]);
    g_array_append_val(space_at(graph, space)->contents.people, person);
}

void graph_add_trait(Graph *graph, int space, const char *name) {
    const char *kept = graph_keep(graph, name);
    g_array_append_val(space_at(graph, space)->identity.traits, kept);
}

void graph_add_option(Graph *graph, SourceOption option) {
    option.name = graph_keep(graph, option.name);
    option.value = graph_keep(graph, option.value);
    g_array_append_val(graph->origin.options, option);
}

int graph_add_building(Graph *graph, Building building) {
    Building kept = {.id = graph_keep(graph, building.id),
                     .name = graph_keep(graph, building.name),
                     .type = graph_keep(graph, building.type),
                     .place = graph_keep(graph, building.place)};
    g_array_append_val(graph->buildings, kept);
    return length_of(graph->buildings);
}

Level level_at(const Graph *graph, int level) {
    int count = length_of(graph->levels);
    if (level <= count)
        return AT(graph->levels, Level, level - 1);
    return count ? level_without_name(AT(graph->levels, Level, count - 1))
                 : (Level){.surround = SURROUND_ROCK};
}

void graph_set_level(Graph *graph, int level, Level value) {
    while (length_of(graph->levels) < level) {
        Level between = level_at(graph, level);
        g_array_append_val(graph->levels, between);
    }
    value.name = graph_keep(graph, value.name);
    AT(graph->levels, Level, level - 1) = value;
}

int graph_add_copy_of_space(Graph *graph, const Space *original) {
    int index = graph_add_space(graph, original->identity.id, original->identity.kind,
                                original->floor.level);
    Space *space = space_at(graph, index);
    space->identity.type = graph_keep(graph, original->identity.type);
    space->identity.name = graph_keep(graph, original->identity.name);
    space->identity.adjusted = graph_keep(graph, original->identity.adjusted);
    space->identity.number = original->identity.number;
    space->identity.building = original->identity.building;
    space->floor.enclosure = original->floor.enclosure;
    space->wish.windows = original->wish.windows;
    space->wish.resident = original->wish.resident;
    space->floor.shape = original->floor.shape;
    space->floor.facing = original->floor.facing;
    space->identity.die = original->identity.die;
    space->identity.letters = original->identity.letters;
    space->wish.is_deserted = original->wish.is_deserted;
    space->wish.number = original->wish.number;
    space->wish.keeps_name = original->wish.keeps_name;
    space->wish.keeps_interior = original->wish.keeps_interior;
    space->identity.depth = original->identity.depth;
    for (int i = 0; i < length_of(original->identity.traits); i++)
        graph_add_trait(graph, index, AT(original->identity.traits, const char *, i));
    space->wish.corridor = original->wish.corridor;
    space->wish.carving = original->wish.carving;
    space->wish.interior = original->wish.interior;
    space->wish.interior_name = graph_keep(graph, original->wish.interior_name);
    space->wish.size = original->wish.size;
    space->wish.size_is_exact = original->wish.size_is_exact;
    space->floor.dug_for = original->floor.dug_for;
    space->contents.flooring = original->contents.flooring;
    space->contents.faction = graph_keep(graph, original->contents.faction);
    append_all(space->wish.tellings, original->wish.tellings);
    append_all(space->wish.slots, original->wish.slots);
    append_all(space->wish.furnishings, original->wish.furnishings);
    append_all(space->wish.fixtures, original->wish.fixtures);
    append_all(space->floor.cells, original->floor.cells);
    append_all(space->floor.under, original->floor.under);
    append_all(space->floor.outline, original->floor.outline);
    FOR_EACH (const Person, person, original->contents.people)
        graph_add_person(graph, index, *person);
    FOR_EACH (const Note, note, original->contents.notes)
        graph_add_note(graph, index, *note);
    return index;
}

int graph_add_copy_of_link(Graph *graph, const Link *original) {
    Link link = *original;
    link.id = graph_keep(graph, link.id);
    link.trap = graph_keep(graph, link.trap);
    link.opener = graph_keep(graph, link.opener);
    link.note = graph_keep(graph, link.note);
    link.adjusted = graph_keep(graph, link.adjusted);
    g_array_append_val(graph->links, link);
    return link_count(graph) - 1;
}

void graph_copy_origin(Graph *graph, const Origin *original) {
    graph->origin.generator = graph_keep(graph, original->generator);
    graph->origin.seed = graph_keep(graph, original->seed);
    graph->origin.version = graph_keep(graph, original->version);
    graph->origin.form = graph_keep(graph, original->form);
    graph->origin.tool = graph_keep(graph, original->tool);
    graph->origin.edited = original->edited;
    FOR_EACH (const SourceOption, option, original->options)
        graph_add_option(graph, *option);
}

Graph *graph_new_like(const Graph *graph) {
    Graph *copy = graph_new();
    copy->title = graph_keep(copy, graph->title);
    copy->place = graph_keep(copy, graph->place);
    copy->palette = graph_keep(copy, graph->palette);
    graph_set_level(copy, 1, level_without_name(level_at(graph, 1)));
    for (guint i = 0; i < graph->catalogues->len; i++)
        graph_keep_catalogue(copy, graph->catalogues->pdata[i]);
    copy->cell_size = graph->cell_size;
    copy->cell_unit = graph_keep(copy, graph->cell_unit);
    return copy;
}

Graph *graph_copy(const Graph *graph) {
    Graph *copy = graph_new_like(graph);
    graph_copy_origin(copy, &graph->origin);
    copy->placer = graph->placer;
    copy->is_traced = graph->is_traced;
    copy->last_id = graph->last_id;
    for (int level = 1; level <= length_of(graph->levels); level++)
        graph_set_level(copy, level, level_at(graph, level));
    append_all(copy->notes, graph->notes);
    FOR_EACH (Note, note, copy->notes)
        *note = graph_keep_note(copy, *note);
    FOR_EACH (const StoryLine, line, graph->story)
        graph_add_story_line(copy, *line);
    FOR_EACH (const Space, space, graph->spaces)
        graph_add_copy_of_space(copy, space);
    FOR_EACH (const Link, link, graph->links)
        graph_add_copy_of_link(copy, link);
    FOR_EACH (const Building, building, graph->buildings)
        graph_add_building(copy, *building);
    FOR_EACH (const Roll, roll, graph->log->rolls)
        roll_log_add(copy->log, *roll);
    return copy;
}

bool link_changes_level(const Graph *graph, const Link *link) {
    return link_is_inner(link) &&
           space_at(graph, link->from)->floor.level != space_at(graph, link->to)->floor.level;
}

const char *end_id(const Graph *graph, int end) {
    if (end_is_space(end))
        return space_at(graph, end)->identity.id;
    return end == END_OUTSIDE ? "outside" : "uncharted";
}

Rect space_bounds(const Space *space) {
    Rect bounds = {0};
    FOR_EACH (const Rect, rect, space->floor.cells)
        bounds = rect_union(bounds, *rect);
    return bounds;
}

int space_cell_count(const Space *space) {
    int count = 0;
    FOR_EACH (const Rect, rect, space->floor.cells)
        count += rect->w * rect->h;
    return count;
}

bool space_is_plain_passage(const Space *space) {
    const SpaceIdentity *identity = &space->identity;
    return identity->kind == SPACE_PASSAGE && !identity->number && !identity->name &&
           !identity->type;
}

const char *graph_option(const Graph *graph, const char *name) {
    FOR_EACH (const SourceOption, option, graph->origin.options)
        if (g_str_equal(option->name, name))
            return option->value;
    return NULL;
}

int graph_find_number(const Graph *graph, int number, GError **error) {
    int highest = 0;
    for (int i = 0; i < space_count(graph); i++) {
        if (space_at(graph, i)->identity.number == number)
            return i;
        highest = MAX(highest, space_at(graph, i)->identity.number);
    }
    fail(error, ERROR_USAGE, "there is no room %d; the map's numbers go up to %d", number, highest);
    return NONE;
}

int graph_find_space(const Graph *graph, const char *id) {
    for (int i = 0; i < space_count(graph); i++)
        if (g_strcmp0(space_at(graph, i)->identity.id, id) == 0)
            return i;
    return NONE;
}

bool graph_has_numbers(const Graph *graph) {
    FOR_EACH (const Space, space, graph->spaces)
        if (space->identity.number)
            return true;
    return false;
}

int graph_room_count(const Graph *graph) {
    int count = 0;
    FOR_EACH (const Space, space, graph->spaces)
        count += space->identity.kind == SPACE_ROOM;
    return count;
}

int graph_deepest_level(const Graph *graph) {
    int deepest = 1;
    FOR_EACH (const Space, space, graph->spaces)
        deepest = MAX(deepest, space->floor.level);
    return deepest;
}
