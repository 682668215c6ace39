#include "stock/tone.h"

#include "furnish/retell.h"

bool retell_in_tone(Graph *graph, const Request *request, GError **error) {
    if (request->voice == request->theme)
        return true;
    g_autoptr(Narrator) narrator = narrator_of_map(
        request->voice->tables, stream_seed(request->seed, STREAM_TONE), request->seed);
    narrator_deal_in_turn(narrator);
    retell_graph(narrator, graph);
    const char *title = request->has_title ? NULL : narrate_table(narrator, "title", graph);
    graph->title = title ? title : graph->title;
    return narrator_check(narrator, error);
}

// A theme may also give one kind of door a trap of its own, which then stays.
static bool is_from_table(const Theme *theme, const char *table, const char *text) {
    const Table *found = tables_find(theme->tables, table);
    for (int i = 0; found && text && i < length_of(found->entries); i++) {
        const Node *own = AT(found->entries, Entry, i).text;
        if (own && g_str_equal(own->text, text))
            return true;
    }
    return false;
}

// The end whose entry in the key a GM comes to first; or NONE.
static int find_first_numbered_end(const Graph *graph, const Link *link) {
    int best = NONE;
    for (int i = 0; i < 2; i++) {
        int end = i ? link->to : link->from;
        int number = end_is_space(end) ? space_at(graph, end)->identity.number : 0;
        if (number && (best == NONE || number < space_at(graph, best)->identity.number))
            best = end;
    }
    return best;
}

static void tell_trap(Narrator *narrator, Graph *graph, Link *link) {
    Narration trap = narrate_roll(narrator, "trap", AS_PHRASE, graph);
    int room = find_first_numbered_end(graph, link);
    link->trap = trap.text.text ? trap.text.text : link->trap;
    trap.secret.role = NOTE_TRAP;
    trap.secret.about = link->id;
    if (trap.secret.text && room != NONE)
        graph_add_note(graph, room, trap.secret);
}

bool tell_traps_and_seals(Graph *graph, const Request *request, GError **error) {
    g_autoptr(Narrator) narrator = narrator_of_map(
        request->voice->tables, ~stream_seed(request->seed, STREAM_TONE), request->seed);
    FOR_EACH (Link, link, graph->links) {
        narrator_set_depth(narrator, space_at(graph, link_first_space(link))->floor.level);
        if (link->way.trapped && (!link->trap || is_from_table(request->theme, "trap", link->trap)))
            tell_trap(narrator, graph, link);
        const char *seals = link->key == NONE ? "seal" : "seal-key";
        if (request->voice != request->theme && is_from_table(request->theme, seals, link->opener))
            link->opener = narrate_table(narrator, seals, graph);
    }
    return narrator_check(narrator, error);
}
