#include "describe/headings.h"

#include "base/words.h"
#include "model/storeys.h"
#include "model/walk.h"

#include <string.h>

char *describe_title(const Graph *graph, const Phrases *phrases) {
    return g_strdup(graph->title && *graph->title ? graph->title
                                                  : phrase(phrases, "sheet.untitled"));
}

static void add_part(GString *text, const Phrases *phrases, char *part) {
    if (text->len)
        g_string_append(text, phrase(phrases, "sheet.separator"));
    g_string_append(text, part);
    g_free(part);
}

static int count_levels_in_use(const Graph *graph) {
    g_autofree bool *used = g_new0(bool, graph_deepest_level(graph) + 1);
    int count = 0;
    FOR_EACH (const Space, space, graph->spaces) {
        count += !used[space->floor.level];
        used[space->floor.level] = true;
    }
    return count;
}

// Another language may have its own words for the place that a theme names.
static const char *place_name(const char *place, const Phrases *phrases) {
    g_autofree char *slug = word_slug(place ? place : "");
    const char *own = phrase(phrases, "places.%s", slug);
    return own ? own : place;
}

char *describe_place(const char *place, const Phrases *phrases) {
    GString *text = g_string_new(place_name(place, phrases));
    capitalise_at(text, 0);
    return g_string_free(text, FALSE);
}

// In a house, a landing that has a number in the key is a room to the reader.
static int count_rooms_to_tell(const Graph *graph) {
    int count = graph_room_count(graph);
    FOR_EACH (const Space, space, graph->spaces)
        count += graph->placer == PLACER_BUILDING && space->identity.kind == SPACE_PASSAGE &&
                 space->identity.number;
    return count;
}

char *describe_subtitle(const Graph *graph, const Phrases *phrases) {
    // Without numbers it is for players, who have no use for counts.
    if (!graph_has_numbers(graph))
        return describe_place(graph->place, phrases);
    GString *text = g_string_new(NULL);
    if (graph_is_town(graph) && graph->place) {
        add_part(text, phrases,
                 phrase_counting(phrases, "town.size", length_of(graph->buildings),
                                 place_name(graph->place, phrases)));
        capitalise_at(text, 0);
        return g_string_free(text, FALSE);
    }
    add_part(text, phrases,
             phrase_counting(phrases, graph->place ? "sheet.size" : "sheet.size-alone",
                             count_rooms_to_tell(graph), place_name(graph->place, phrases)));
    int levels = count_levels_in_use(graph);
    if (levels > 1)
        add_part(text, phrases, phrase_counting(phrases, "sheet.levels", levels, NULL));
    int loops = graph_loop_count(graph);
    if (loops > 0)
        add_part(text, phrases, phrase_counting(phrases, "sheet.loops", loops, NULL));
    if (graph_entrance_count(graph) || !graph->is_traced)
        add_part(text, phrases,
                 phrase_counting(phrases, "sheet.entrances", graph_entrance_count(graph), NULL));
    capitalise_at(text, 0);
    return g_string_free(text, FALSE);
}

static void add_argument(GString *command, const char *name, const char *value) {
    static const char SAFE[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_.,/+";
    if (strcmp(name, SOURCE_FILE_OPTION) != 0)
        g_string_append_printf(command, " --%s", name);
    if (!value)
        return;
    if (*value && !value[strspn(value, SAFE)]) {
        g_string_append_printf(command, " %s", value);
    } else if (!strpbrk(value, "\"$`\\!")) {
        g_string_append_printf(command, " \"%s\"", value);
    } else {
        g_autofree char *quoted = g_shell_quote(value);
        g_string_append_printf(command, " %s", quoted);
    }
}

static GString *arguments_of(const Origin *origin) {
    GString *arguments = g_string_new(origin->generator);
    FOR_EACH (const SourceOption, option, origin->options)
        add_argument(arguments, option->name, option->value);
    add_argument(arguments, "seed", origin->seed);
    return arguments;
}

char *describe_command(const Graph *graph, const GArray *look, const char *version,
                       const Phrases *phrases) {
    const Origin *origin = &graph->origin;
    if (!origin->generator || !origin->seed || !origin->version || origin->edited)
        return NULL;
    g_autoptr(GString) arguments = arguments_of(origin);
    if (strcmp(origin->version, version) != 0)
        return phrase_fill(phrase(phrases, "sheet.first-made"),
                           BLANKS({"version", origin->version}, {"arguments", arguments->str}));
    FOR_EACH (const SourceOption, option, look)
        add_argument(arguments, option->name, option->value);
    return g_strconcat("rollmap ", arguments->str, NULL);
}

char *describe_flight(const Graph *graph, const Feature *flight, bool by_number,
                      const Phrases *phrases) {
    if (flight->link == NONE)
        return g_strdup(phrase(phrases, "caption.%s", SLOPE_NAMES[flight->slope]));
    const Link *link = link_at(graph, flight->link);
    const char *direction = flight_leads_up(graph, flight) ? "up" : "down";
    if (!link_is_inner(link))
        return g_strdup(
            phrase(phrases, "caption.%s", link_is_entrance(link) ? "entrance" : direction));
    // In a house the floors have names, and a room has little space to spare.
    if (graph_ground_level(graph))
        return g_strdup(phrase(phrases, "caption.%s", direction));
    const Space *from = space_at(graph, link->from);
    const Space *target = from->floor.level == flight->level ? space_at(graph, link->to) : from;
    by_number &= target->identity.number > 0;
    Digits number = digits_of(by_number ? target->identity.number : target->floor.level);
    return phrase_fill(phrase(phrases, "caption.%s-to%s", direction, by_number ? "" : "-level"),
                       BLANKS({"number", number.text}));
}

char *describe_link_between_levels(const Graph *graph, int index, bool by_number,
                                   const Phrases *phrases) {
    const Link *link = link_at(graph, index);
    const char *kind =
        phrase(phrases, "caption.flights.%s",
               symbol_name(link->way.has_trapdoor ? SYMBOL_TRAPDOOR : link->way.kind));
    kind = kind ? kind : phrase(phrases, "caption.flights.stairs");
    bool descends =
        space_at(graph, link->from)->floor.level < space_at(graph, link->to)->floor.level;
    const SpaceIdentity *ends[] = {&space_at(graph, descends ? link->from : link->to)->identity,
                                   &space_at(graph, descends ? link->to : link->from)->identity};
    Digits numbers[] = {digits_of(ends[0]->number), digits_of(ends[1]->number)};
    const char *names[] = {ends[0]->number ? numbers[0].text : ends[0]->name,
                           ends[1]->number ? numbers[1].text : ends[1]->name};
    if (!by_number || !names[0] || !names[1])
        return g_strdup(kind);
    return phrase_fill(phrase(phrases, "caption.between"),
                       BLANKS({"kind", kind}, {"upper", names[0]}, {"lower", names[1]}));
}

char *describe_length(double length) {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup(g_ascii_formatd(text, sizeof text, "%.9g", length));
}

char *describe_measure(const char *length, const char *unit, const Phrases *phrases) {
    g_autoptr(GString) size = g_string_new(length);
    g_string_replace(size, ".", phrase(phrases, "decimal"), 1);
    const char *word = unit ? phrase(phrases, "units.%s", unit) : NULL;
    return unit ? phrase_fill(phrase(phrases, "sheet.length"),
                              BLANKS({"size", size->str}, {"unit", word ? word : unit}))
                : g_strdup(size->str);
}

const char *describe_storey(const Graph *graph, int level, const Phrases *phrases) {
    const char *name = level_at(graph, level).name;
    if (!name || !*name)
        return NULL;
    g_autofree char *slug = word_slug(name);
    const char *translated = phrase(phrases, "storeys.%s", slug);
    return translated ? translated : name;
}

char *describe_scale(const Graph *graph, const Phrases *phrases) {
    g_autofree char *size = describe_length(graph->cell_size);
    g_autofree char *measure = describe_measure(size, graph->cell_unit, phrases);
    return phrase_fill(phrase(phrases, "sheet.scale"), BLANKS({"length", measure}));
}
