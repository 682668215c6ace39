#include "place/visibility.h"

#include <planarity/graph.h>
#include <planarity/graphDrawPlanar.h>
#include <planarity/graphDrawPlanar.private.h>

// After libplanarity, whose macros would clash otherwise.
#include <glib.h>

// The library exports this, but its headers leave it out.
extern int DRAWPLANAR_ID; // NOLINT(readability-identifier-naming)

static bool embed(graphP graph, int node_count, const Upright *links, int link_count) {
    // Attaching numbers the extension in a global, the first time.
    static GMutex attaching;
    g_mutex_lock(&attaching);
    bool ok = gp_AttachDrawPlanar(graph) == OK;
    g_mutex_unlock(&attaching);
    ok = ok && gp_InitGraph(graph, node_count) == OK;
    for (int i = 0; ok && i < link_count; i++)
        ok = gp_AddEdge(graph, gp_GetFirstVertex(graph) + links[i].ends[0], 0,
                        gp_GetFirstVertex(graph) + links[i].ends[1], 0) == OK;
    return ok && gp_Embed(graph, EMBEDFLAGS_DRAWPLANAR) == OK && gp_SortVertices(graph) == OK;
}

static void read_drawing(graphP graph, int node_count, int *rows, Upright *links, int link_count) {
    const DrawPlanarContext *drawing = gp_GetExtension(graph, DRAWPLANAR_ID);
    int first = gp_GetFirstVertex(graph);
    for (int node = 0; node < node_count; node++)
        rows[node] = drawing->VI[first + node].pos;
    for (int i = 0; i < link_count; i++)
        links[i].column = drawing
                              ->E[gp_GetNeighborEdgeRecord(graph, first + links[i].ends[0],
                                                           first + links[i].ends[1])]
                              .pos;
}

bool find_visibility(int node_count, int *rows, Upright *links, int link_count) {
    // No planar graph has this many, and the library has room for no more.
    if (link_count > 3 * node_count)
        return false;
    graphP graph = gp_New();
    bool is_planar = graph && embed(graph, node_count, links, link_count);
    if (is_planar)
        read_drawing(graph, node_count, rows, links, link_count);
    gp_Free(&graph);
    return is_planar;
}
