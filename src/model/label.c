#include "model/label.h"

enum { LONGEST_NAME_CHARS = 50 };

G_GNUC_PRINTF(1, 2) static MessageLabel label_printf(const char *format, ...) {
    MessageLabel label;
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(label.text, sizeof label.text, format, arguments);
    va_end(arguments);
    return label;
}

static MessageLabel shortened(const char *name) {
    if (g_utf8_strlen(name, -1) <= LONGEST_NAME_CHARS)
        return label_printf("%s", name);
    int bytes = (int)(g_utf8_offset_to_pointer(name, LONGEST_NAME_CHARS) - name);
    return label_printf("%.*s…", bytes, name);
}

static MessageLabel label_alone(const Graph *graph, int end) {
    if (end == NONE)
        return label_printf("a missing room");
    if (!end_is_space(end))
        return label_printf("the %s", end_id(graph, end));
    const Space *space = space_at(graph, end);
    bool has_name = space->identity.name && *space->identity.name;
    if (space->identity.number && has_name)
        return label_printf("room %d (%s)", space->identity.number,
                            shortened(space->identity.name).text);
    if (space->identity.number)
        return label_printf("room %d", space->identity.number);
    return label_printf("the %s '%s'", space->identity.kind == SPACE_ROOM ? "room" : "passage",
                        shortened(has_name ? space->identity.name : space->identity.id).text);
}

static MessageLabel short_label_alone(const Graph *graph, int end) {
    const Space *space = end_is_space(end) ? space_at(graph, end) : NULL;
    if (end == END_OUTSIDE)
        return label_printf("outside");
    if (space && space->identity.number)
        return label_printf("room %d", space->identity.number);
    if (!space || !space->floor.cells->len)
        return label_alone(graph, end);
    Rect first = AT(space->floor.cells, Rect, 0);
    return label_printf("the passage at %d,%d", first.x, first.y);
}

typedef MessageLabel EndNamer(const Graph *graph, int end);

static MessageLabel label_between(const Graph *graph, const char *what, const Link *link,
                                  EndNamer *label) {
    return label_printf("the %s between %s and %s", what, label(graph, link->from).text,
                        label(graph, link->to).text);
}

// A passage that was dug for a link goes by the ends of that link.
static MessageLabel label_end_with(const Graph *graph, int end, EndNamer *label) {
    const Space *space = end_is_space(end) ? space_at(graph, end) : NULL;
    // While a file is being read, a passage's link may be still to come.
    if (space && !space->identity.number && space->floor.dug_for != NONE &&
        space->floor.dug_for < link_count(graph))
        return label_between(graph, "passage", link_at(graph, space->floor.dug_for), label);
    return label(graph, end);
}

MessageLabel label_of_end(const Graph *graph, int end) {
    return label_end_with(graph, end, label_alone);
}

MessageLabel short_label_of_end(const Graph *graph, int end) {
    return label_end_with(graph, end, short_label_alone);
}

MessageLabel label_of_link(const Graph *graph, int link) {
    Symbol kind = link_at(graph, link)->way.kind;
    bool is_noun = kind != SYMBOL_OPEN && kind != SYMBOL_CONCEALED && kind != SYMBOL_STAIRS;
    return label_between(graph, is_noun ? symbol_name(kind) : "way", link_at(graph, link),
                         label_alone);
}

static int cells_apart(Rect rect, Point cell) {
    int across = MAX(rect.x - cell.x, cell.x - (rect.x + rect.w - 1));
    int down = MAX(rect.y - cell.y, cell.y - (rect.y + rect.h - 1));
    return MAX(across, 0) + MAX(down, 0);
}

// Returns NONE for a level without floor.
static int find_nearest_space(const Graph *graph, int level, Point cell, int *distance) {
    int nearest = NONE;
    *distance = G_MAXINT;
    for (int i = 0; i < space_count(graph); i++) {
        FOR_EACH (const Rect, rect, space_at(graph, i)->floor.cells) {
            if (space_at(graph, i)->floor.level == level && cells_apart(*rect, cell) < *distance) {
                *distance = cells_apart(*rect, cell);
                nearest = i;
            }
        }
    }
    return nearest;
}

int find_space_at(const Graph *graph, int level, Point cell) {
    int distance = 0;
    int nearest = find_nearest_space(graph, level, cell, &distance);
    return distance == 0 ? nearest : NONE;
}

MessageLabel label_of_cell(const Graph *graph, int level, Point cell) {
    int distance = 0;
    int nearest = find_nearest_space(graph, level, cell, &distance);
    if (nearest == NONE)
        return label_printf("on the empty level %d", level);
    return label_printf("%s %s", distance == 0 ? "in" : "near", label_of_end(graph, nearest).text);
}
