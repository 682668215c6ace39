// A map's graph for Graphviz. Nodes are named by their index, so a user's text is only ever a
// label.
#include "format/formats.h"
#include "parse/terms.h"

static void append_quoted(GString *out, const char *text) {
    g_string_append_c(out, '"');
    for (const char *c = text; *c; c++) {
        if (*c == '"' || *c == '\\')
            g_string_append_c(out, '\\');
        if (*c == '&')
            g_string_append(out, "&amp;"); // Graphviz reads entities in labels
        else
            g_string_append_c(out, g_ascii_iscntrl(*c) ? ' ' : *c);
    }
    g_string_append_c(out, '"');
}

static void append_space(GString *out, const Space *space, int index) {
    const char *name = space->identity.name ? space->identity.name : space->identity.id;
    g_autofree char *label = space->identity.number
                                 ? g_strdup_printf("%d %s", space->identity.number, name)
                                 : g_strdup(name);
    g_string_append_printf(out, "    n%d [label=", index);
    append_quoted(out, label);
    g_string_append(out, space->identity.kind == SPACE_PASSAGE ? ", style=rounded];\n" : "];\n");
}

static void append_link(GString *out, const Graph *graph, int index) {
    const Link *link = link_at(graph, index);
    if (!link_is_inner(link))
        g_string_append_printf(out, "  end%d [label=%s, shape=plaintext];\n", index,
                               end_id(graph, MIN(link->from, link->to)));
    for (int end = 0; end < 2; end++) {
        int space = end ? link->to : link->from;
        g_string_append_printf(out, "%s%s%d", end ? " -- " : "  ",
                               end_is_space(space) ? "n" : "end",
                               end_is_space(space) ? space : index);
    }
    g_autofree char *words = way_words(link->way);
    bool is_plain = g_str_equal(words, symbol_name(SYMBOL_DOOR)) ||
                    g_str_equal(words, symbol_name(SYMBOL_OPEN));
    if (!is_plain)
        g_string_append_printf(out, " [label=\"%s\"%s%s]", words,
                               link->way.secret ? ", style=dashed" : "",
                               link->way.one_way ? ", dir=forward" : "");
    g_string_append(out, ";\n");
}

bool write_dot(const Output *output, GError **error) {
    const Graph *graph = output->map->graph;
    g_autoptr(GString) out = g_string_new("graph map {\n  label=");
    append_quoted(out, graph->title ? graph->title : "");
    g_string_append(out, ";\n  labelloc=t;\n  node [shape=box];\n  edge [fontsize=10];\n");
    int deepest = graph_deepest_level(graph);
    for (int level = 1; level <= deepest; level++) {
        const char *name = level_at(graph, level).name;
        bool is_named = name && *name;
        g_autofree char *label = is_named ? g_strdup(name) : g_strdup_printf("Level %d", level);
        // Graphviz frames a subgraph whose name starts with "cluster".
        g_string_append_printf(out, "  subgraph %s%d {\n    label=",
                               deepest > 1 || is_named ? "cluster" : "level", level);
        append_quoted(out, label);
        g_string_append(out, ";\n");
        for (int i = 0; i < space_count(graph); i++)
            if (space_at(graph, i)->floor.level == level &&
                space_at(graph, i)->floor.dug_for == NONE)
                append_space(out, space_at(graph, i), i);
        g_string_append(out, "  }\n");
    }
    for (int i = 0; i < link_count(graph); i++)
        append_link(out, graph, i);
    g_string_append(out, "}\n");
    return sink_write(output->sink, out->str, out->len, error);
}
