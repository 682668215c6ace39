#include "format/chart_ways.h"

#include "parse/chart_words.h"
#include <string.h>

static void clear_way(ChartWay *way) {
    g_free(way->note);
}

static ChartWay way_of_link(const ChartLink *link) {
    ChartWay way = {
        .from = link->from, .to = link->to, .way.kind = SYMBOL_DOOR, .position = link->position};
    g_auto(GStrv) lines = label_lines(link->label ? link->label : "");
    g_autofree char *label = g_strjoinv(" ", lines);
    way.note = read_way_label(label, &way.way) ? g_steal_pointer(&label) : NULL;
    way.way.secret |= link->is_dotted;
    return way;
}

// The way back adds what it says to the way there.
static void merge_ways(ChartWay *there, const ChartWay *back) {
    Way *way = &there->way;
    way->kind = way->kind == SYMBOL_DOOR ? back->way.kind : way->kind;
    way->lock = MAX(way->lock, back->way.lock);
    way->trapped |= back->way.trapped;
    way->secret |= back->way.secret;
    way->has_trapdoor |= back->way.has_trapdoor && way->kind == back->way.kind;
    if (!back->note || g_strcmp0(there->note, back->note) == 0)
        return;
    g_autofree char *first = there->note;
    there->note = first ? g_strjoin("; ", first, back->note, NULL) : g_strdup(back->note);
}

static void *pair_key(const Flowchart *chart, int from, int to) {
    return GINT_TO_POINTER(from * length_of(chart->nodes) + to);
}

GArray *chart_ways_find(const Flowchart *chart, const bool *is_room, const char *file,
                        Warnings *warnings) {
    GArray *ways = ARRAY_OF(ChartWay);
    g_array_set_clear_func(ways, (GDestroyNotify)clear_way);
    // The arrows that no opposite one has met yet: their two ends, to the way's index + 1.
    g_autoptr(GHashTable) unmet = g_hash_table_new(NULL, NULL);
    g_autofree bool *is_lone_arrow = g_new0(bool, chart->links->len + 1);
    int lines = 0;
    int pairs = 0;
    FOR_EACH (const ChartLink, link, chart->links) {
        if (link->from == link->to || (!is_room[link->from] && !is_room[link->to])) {
            source_warn(file, link->position, warnings,
                        "this link leads from '%s' back to the same place, so it is left out",
                        AT(chart->nodes, ChartNode, link->from).id);
            continue;
        }
        ChartWay way = way_of_link(link);
        void *back = pair_key(chart, link->to, link->from);
        int opposite =
            link->is_arrow ? GPOINTER_TO_INT(g_hash_table_lookup(unmet, back)) - 1 : NONE;
        if (opposite != NONE) {
            merge_ways(&AT(ways, ChartWay, opposite), &way);
            clear_way(&way);
            g_hash_table_remove(unmet, back);
            is_lone_arrow[opposite] = false;
            pairs++;
            continue;
        }
        // An arrow from outside only shows where to start.
        is_lone_arrow[ways->len] = link->is_arrow && is_room[link->from];
        lines += !link->is_arrow;
        g_array_append_val(ways, way);
        if (link->is_arrow)
            g_hash_table_insert(unmet, pair_key(chart, link->from, link->to),
                                GINT_TO_POINTER(ways->len));
    }
    // Many people draw every link as an arrow. One means "one way" only if they had another mark
    // for both ways: a plain line, two heads, or as a rule two arrows.
    bool arrows_count = lines > 0 || 2 * pairs > length_of(ways);
    for (int i = 0; i < length_of(ways); i++)
        AT(ways, ChartWay, i).way.one_way |= arrows_count && is_lone_arrow[i];
    return ways;
}
