// What makes a layout look planned, as prices. Steps with needs of their own add more.
#ifndef ROLLMAP_PLACE_SHARED_PRICE_H
#define ROLLMAP_PLACE_SHARED_PRICE_H

#include "place/shared/layout.h"

enum {
    PRICE_CELL = 10,
    PRICE_BEND = 75,
    PRICE_UNDERPASS = 900,
    PRICE_PAGE_SIDE = 13,    // for each cell of the bounds' width and height
    PRICE_PAGE_STRETCH = 36, // for each cell by which they are longer than a page
    PRICE_HIDDEN_ENTRANCE = 170,
    PRICE_ANY = G_MAXINT / 4, // a ceiling that nothing reaches
};

// Past this length a passage gets dearer, so that one long one costs more than two short ones.
enum { LONG_PASSAGE_CELLS = 7 };
// A longer one spoils a whole layout.
static inline int neat_length(const Route *route) {
    return route->is_spaced ? 13 : 16;
}

// These two are convex, as compacting needs. `lane` is the door's coordinate along its wall.
int price_door(const Block *block, Side side, int lane);
int price_length(const Route *route, int cells);

int price_page(Rect bounds);
// The longest side that goes with a short one.
int page_length_for(int breadth);
// These two are for a route that is laid.
bool route_crosses(const Layout *layout, const Route *route);
int price_route(const Layout *layout, const Route *route);
// The open ground in front of an entrance whose way in lies towards `inward`, out to the bounds.
Rect entrance_view(Rect entrance, Side inward, Rect bounds);
gint64 price_layout(const Layout *layout);
int count_underpasses(const Layout *layout);
// What no saving in price makes up for: underpasses, and passages right round a theme's great
// rooms.
int count_layout_flaws(const Layout *layout);
// Whether so many routes cross that searching for ways round would take long and gain little.
bool is_past_untangling(const Layout *layout, int underpasses);

#endif
