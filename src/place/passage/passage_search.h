// Finds the cheapest passage from a space, at the placer's prices. The placer digs between boxes;
// this digs between any cells, so it serves imported and edited maps too.
#ifndef ROLLMAP_EDIT_PASSAGE_SEARCH_H
#define ROLLMAP_EDIT_PASSAGE_SEARCH_H

#include "place/shared/lay_way.h"
#include "place/shared/site.h"

enum { UNFIT = -1 };

// The price of ending a passage in `cell`, heading on towards `heading`; or UNFIT. It may set `box`
// to cells beyond, which the passage must then keep clear of.
typedef int EndPrice(const void *closure, Point cell, Side heading, Rect *box);

typedef struct {
    const Site *site;
    int from;
    int to; // or NONE, to end wherever `price_end` is lowest
    EndPrice *price_end;
    const void *closure;
    Rect well;       // cells to end at and to keep off, or empty
    int least_cells; // 0, 1, or 2 for a passage that ends in two cells in line
    int width;       // that it is to be widened to, so that it keeps away from other floor; or 0
    int reach;       // how far it may stray from its ends
    int ceiling;     // the price that it must stay under
    bool is_long;    // so that it would sooner cross another passage than go far round
    const GArray *old_doors; // of Opening: places that cost less; or NULL
} PassageQuery;

typedef struct {
    Path path;
    GArray *underpasses; // of Underpass
    Rect box;            // as `price_end` gave it
    int price;
} FoundPassage;

// The passage walls in no entrance.
bool find_passage(const PassageQuery *query, FoundPassage *found);
void found_passage_clear(FoundPassage *found);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FoundPassage, found_passage_clear)

// `doors` is an array of Opening, or NULL.
bool is_among_doors(const GArray *doors, int level, Point cell, Side side);
// Whether a door on one side of a cell suits the space's shape: in a curved wall it must be near
// the middle.
bool doorway_suits_shape(const Space *space, Point cell, Side side);
// Whether a doorway of any width is clear of the steps that a slanting or curved wall makes among
// the cells. `cells` lie inside it.
bool doorway_meets_wall_squarely(const Site *site, int space, Rect cells, Side side);
// Whether the cells and those round them are rock, with no door or window that opens on them.
bool is_solid_rock(const Site *site, Rect cells);

#endif
