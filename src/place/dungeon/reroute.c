// A route that is shut in or must cross another goes first instead: those round its two blocks are
// taken up, and dug again after it.
#include "place/dungeon/reroute.h"

#include "place/shared/dig.h"
#include "place/shared/price.h"

enum { MOST_RIVALS = 12, RIVAL_CELLS = 3, ORDERS_TRIED = 8 };

static bool dig_plainly(Layout *layout, Route *route) {
    return dig_route(layout, route,
                     (Budget){.ceiling = dig_estimate(layout, route) + 2 * PRICE_BEND});
}

// Most routes come close to their estimate, and a low ceiling keeps their search small.
static bool dig_at_any_price(Layout *layout, Route *route, bool may_cross) {
    return dig_plainly(layout, route) ||
           dig_route(layout, route,
                     (Budget){.ceiling = may_cross ? PRICE_ANY : PRICE_UNDERPASS,
                              .may_cross = may_cross,
                              .is_hasty = may_cross && work_is_spent(layout->work)});
}

static bool passes_near(Path path, Rect a, Rect b) {
    for (int i = 0; i + 1 < path.count; i++) {
        Rect near = rect_grow(rect_between(path.points[i], path.points[i + 1]), RIVAL_CELLS);
        if (rect_overlaps(near, a) || rect_overlaps(near, b))
            return true;
    }
    return false;
}

// The route itself comes first.
static GArray *list_rivals(const Layout *layout, const Route *route, Random *random) {
    GArray *rivals = ARRAY_OF(int);
    append_int(rivals, (int)(route - route_at(layout, 0)));
    Rect first = route_block(layout, route, !route_block(layout, route, 0)->is_placed)->rect;
    Rect last = route_block(layout, route, route_block(layout, route, 1)->is_placed)->rect;
    for (int i = 0; i < route_count(layout); i++)
        if (route_at(layout, i) != route && passes_near(route_at(layout, i)->path, first, last))
            append_int(rivals, i);
    random_shuffle(random, &AT(rivals, int, 1), length_of(rivals) - 1);
    return g_array_set_size(rivals, MIN(rivals->len, MOST_RIVALS));
}

// Keeps the new paths if all are found. Without `may_cross`, that removes a crossing.
static bool dig_first(Layout *layout, Route *route, bool may_cross, Random *random) {
    g_autoptr(GArray) rivals = list_rivals(layout, route, random);
    int count = length_of(rivals);
    Path old[MOST_RIVALS] = {{0}};
    for (int i = 0; i < count; i++)
        old[i] = layout_take_up(layout, route_at(layout, AT(rivals, int, i)));
    // Those that have a plain way take it before the others, which may have to wind round them.
    Block *loose = route_block(layout, route, route_block(layout, route, 0)->is_placed);
    bool is_sprouting = !loose->is_placed;
    Budget far = {.ceiling = PRICE_ANY, .may_cross = true, .is_hasty = true};
    bool is_dug = is_sprouting ? dig_to_free_ground(layout, route, far)
                               : dig_at_any_price(layout, route, may_cross);
    for (int i = 1; is_dug && i < count; i++)
        dig_plainly(layout, route_at(layout, AT(rivals, int, i)));
    for (int i = 1; is_dug && i < count; i++) {
        Route *rival = route_at(layout, AT(rivals, int, i));
        is_dug = rival->path.points || dig_at_any_price(layout, rival, may_cross);
    }
    for (int i = 0; i < count; i++)
        g_free(is_dug ? old[i].points
                      : layout_take_up(layout, route_at(layout, AT(rivals, int, i))).points);
    if (!is_dug && is_sprouting && loose->is_placed)
        layout_lift(layout, loose);
    for (int i = 0; !is_dug && i < count; i++)
        layout_lay(layout, route_at(layout, AT(rivals, int, i)), old[i]);
    return is_dug;
}

bool dig_before_others(Layout *layout, Route *route, Random *random) {
    for (int i = 0; i < ORDERS_TRIED; i++)
        if (dig_first(layout, route, true, random))
            return true;
    return false;
}

bool dig_somehow(Layout *layout, Route *route, Random *random) {
    return dig_plainly(layout, route) || dig_first(layout, route, false, random) ||
           dig_at_any_price(layout, route, true) || dig_before_others(layout, route, random);
}

bool dig_hastily(Layout *layout, Route *route, Random *random) {
    return dig_route(layout, route,
                     (Budget){.ceiling = PRICE_ANY, .may_cross = true, .is_hasty = true}) ||
           (work_is_spent(layout->work) && dig_before_others(layout, route, random));
}

bool dig_again(Layout *layout, Route *route, Random *random) {
    int price = route->path.points ? price_route(layout, route) : 0;
    if (price == 0)
        return false;
    bool crosses = route_crosses(layout, route);
    Path old = layout_take_up(layout, route);
    if (dig_route(layout, route, (Budget){.ceiling = price, .may_cross = crosses})) {
        g_free(old.points);
        return true;
    }
    layout_lay(layout, route, old);
    return crosses && dig_first(layout, route, false, random);
}
