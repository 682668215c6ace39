// Works with libplanarity 3, 4 and 5, which draw alike but differ in their headers and names.
#include "place/dungeon/visibility.h"

#if __has_include(<planarity/graphLib.h>)
#include <planarity/graphLib.h>
#define PLANARITY_VERSION GP_PROJECTVERSION_MAJOR
#else
#include <planarity/graph.h>
#include <planarity/graphDrawPlanar.h>
#define PLANARITY_VERSION 3
#endif

#if PLANARITY_VERSION == 3
#include <planarity/graphDrawPlanar.private.h>
#elif PLANARITY_VERSION == 4
#include <planarity/c/graphLib/planarityRelated/graphDrawPlanar.private.h>
#endif

// After libplanarity, whose macros would clash otherwise.
#include <glib.h>

#if PLANARITY_VERSION < 5
// These versions have no functions to read a drawing with. They export this, but their headers
// leave it out.
extern int DRAWPLANAR_ID; // NOLINT(readability-identifier-naming)

static const DrawPlanarContext *drawing_of(graphP graph) {
    return gp_GetExtension(graph, DRAWPLANAR_ID);
}

// Version 5's names.
// NOLINTBEGIN(readability-identifier-naming)
#define gp_ExtendWith_DrawPlanar gp_AttachDrawPlanar
#define gp_EnsureVertexCapacity gp_InitGraph
#define gp_LowerBoundVertices gp_GetFirstVertex
#define gp_FindEdge gp_GetNeighborEdgeRecord
#define gp_DrawPlanar_GetVertexPosition(graph, vertex) (drawing_of(graph)->VI[vertex].pos)
#define gp_DrawPlanar_GetEdgePosition(graph, edge) (drawing_of(graph)->E[edge].pos)
// NOLINTEND(readability-identifier-naming)
#endif

static bool embed(graphP graph, int node_count, const Upright *links, int link_count) {
    // Version 5 extends only a graph that has its vertices.
    if (gp_EnsureVertexCapacity(graph, node_count) != OK)
        return false;
    // Attaching numbers the extension in a global, the first time.
    static GMutex attaching;
    g_mutex_lock(&attaching);
    bool ok = gp_ExtendWith_DrawPlanar(graph) == OK;
    g_mutex_unlock(&attaching);
    int first = gp_LowerBoundVertices(graph);
    for (int i = 0; ok && i < link_count; i++)
        ok = gp_AddEdge(graph, first + links[i].ends[0], 0, first + links[i].ends[1], 0) == OK;
    return ok && gp_Embed(graph, EMBEDFLAGS_DRAWPLANAR) == OK && gp_SortVertices(graph) == OK;
}

static void read_drawing(graphP graph, int node_count, int *rows, Upright *links, int link_count) {
    int first = gp_LowerBoundVertices(graph);
    for (int node = 0; node < node_count; node++)
        rows[node] = gp_DrawPlanar_GetVertexPosition(graph, first + node);
    for (int i = 0; i < link_count; i++) {
        int edge = gp_FindEdge(graph, first + links[i].ends[0], first + links[i].ends[1]);
        links[i].column = gp_DrawPlanar_GetEdgePosition(graph, edge);
    }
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
