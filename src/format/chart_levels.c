#include "format/chart_levels.h"

#include "base/buckets.h"
#include "base/words.h"
#include "parse/chart_words.h"

typedef struct {
    int height;
    int subgraph; // NONE for the rooms that lie in no level's subgraph
    LevelTitle kind;
} Tier;

static char *title_of(const Flowchart *chart, int subgraph) {
    g_auto(GStrv) lines = label_lines(AT(chart->subgraphs, Subgraph, subgraph).title);
    return g_strjoinv(" ", lines);
}

// Appends a tier for each subgraph that is a level, and returns for each subgraph the one of those
// that it is or lies in, or NONE. A level that says nothing of its height lies below the last.
static int *list_tiers(const Flowchart *chart, GArray *tiers) {
    int *owners = ints_new(length_of(chart->subgraphs), NONE);
    for (int i = 0; i < length_of(chart->subgraphs); i++) {
        g_autofree char *title = title_of(chart, i);
        Tier tier = {.subgraph = i};
        tier.kind = read_level_title(title, &tier.height);
        int parent = AT(chart->subgraphs, Subgraph, i).parent;
        owners[i] = parent == NONE ? NONE : owners[parent];
        // "Wine cellar" within "Level 2" is a part of that level.
        if (tier.kind == LEVEL_NOT || (owners[i] != NONE && tier.kind != LEVEL_NUMBERED))
            continue;
        if (tier.kind == LEVEL_UNPLACED && tiers->len)
            tier.height = AT(tiers, Tier, tiers->len - 1).height - 1;
        owners[i] = i;
        g_array_append_val(tiers, tier);
    }
    return owners;
}

static int compare_tiers(const void *a, const void *b) {
    const Tier *one = a;
    const Tier *other = b;
    return one->height != other->height ? other->height - one->height
                                        : one->subgraph - other->subgraph;
}

// Rooms outside the levels' subgraphs are the ground floor, if the chart has no other. Where floors
// count from 1, or there is an upper level and a lower, it has.
static bool lacks_ground(const GArray *tiers) {
    FOR_EACH (const Tier, tier, tiers)
        if (tier->height == 0 || (tier->height == 1 && tiers->len > 1))
            return false;
    return true;
}

// Any other room without a level takes that of the nearest room that has one.
static void spread_levels(const Flowchart *chart, const bool *is_room, int *levels) {
    g_autoptr(Buckets) neighbours = buckets_new(length_of(chart->nodes));
    FOR_EACH (const ChartLink, link, chart->links) {
        buckets_add(neighbours, link->from, link->to);
        buckets_add(neighbours, link->to, link->from);
    }
    g_autoptr(GArray) queue = ARRAY_OF(int);
    for (int i = 0; i < length_of(chart->nodes); i++)
        if (levels[i])
            append_int(queue, i);
    for (int done = 0; done < length_of(queue); done++) {
        FOR_EACH (const int, next, bucket_at(neighbours, AT(queue, int, done))) {
            if (levels[*next] || !is_room[*next])
                continue;
            levels[*next] = levels[AT(queue, int, done)];
            append_int(queue, *next);
        }
    }
    for (int i = 0; i < length_of(chart->nodes); i++)
        levels[i] = MAX(levels[i], 1);
}

static char *name_of_level(const Flowchart *chart, const Tier *tier, int level) {
    g_autofree char *title = tier->subgraph == NONE ? NULL : title_of(chart, tier->subgraph);
    g_autofree char *pattern = g_strdup_printf("^(level|lvl|l)[ _-]?%d$", level);
    return title && !g_regex_match_simple(pattern, title, G_REGEX_CASELESS, 0)
               ? g_steal_pointer(&title)
               : NULL;
}

ChartLevels chart_levels_find(const Flowchart *chart, const bool *is_room) {
    g_autoptr(GArray) tiers = ARRAY_OF(Tier);
    g_autofree int *owners = list_tiers(chart, tiers);
    if (lacks_ground(tiers))
        g_array_append_vals(tiers, &(Tier){.subgraph = NONE}, 1);
    g_array_sort(tiers, compare_tiers);
    // Each tier's rooms are under its subgraph's index + 1.
    g_autoptr(Buckets) rooms = buckets_new(length_of(chart->subgraphs) + 1);
    for (int i = 0; i < length_of(chart->nodes); i++) {
        int subgraph = AT(chart->nodes, ChartNode, i).subgraph;
        if (is_room[i])
            buckets_add(rooms, (subgraph == NONE ? NONE : owners[subgraph]) + 1, i);
    }
    ChartLevels levels = {.of_nodes = ints_new(length_of(chart->nodes), 0),
                          .names = g_ptr_array_new_with_free_func(g_free)};
    const Tier *last = NULL;
    FOR_EACH (const Tier, tier, tiers) {
        if (!bucket_at(rooms, tier->subgraph + 1)->len)
            continue;
        // "Level 1, east" and "Level 1, west" are one level, which neither title suits.
        if (last && last->height == tier->height && last->kind == LEVEL_NUMBERED &&
            tier->kind == LEVEL_NUMBERED)
            g_clear_pointer(&levels.names->pdata[levels.names->len - 1], g_free);
        else
            g_ptr_array_add(levels.names, name_of_level(chart, tier, (int)levels.names->len + 1));
        FOR_EACH (const int, room, bucket_at(rooms, tier->subgraph + 1))
            levels.of_nodes[*room] = (int)levels.names->len;
        last = tier;
    }
    spread_levels(chart, is_room, levels.of_nodes);
    return levels;
}

void chart_levels_clear(ChartLevels *levels) {
    g_free(levels->of_nodes);
    g_clear_pointer(&levels->names, g_ptr_array_unref);
}
