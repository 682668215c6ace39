// The boxes on a level that text must keep off, sorted by cell.
#ifndef ROLLMAP_DRAW_OUTLINE_OBSTACLES_H
#define ROLLMAP_DRAW_OUTLINE_OBSTACLES_H

#include "base/grid.h"
#include "draw/outline/box.h"

typedef struct Obstacles Obstacles;

Obstacles *obstacles_new(Rect bounds);
void obstacles_free(Obstacles *obstacles);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Obstacles, obstacles_free)

void obstacles_add(Obstacles *obstacles, Box box);
void obstacles_add_line(Obstacles *obstacles, Vec from, Vec to, double weight);
bool obstacles_touch(const Obstacles *obstacles, Box box);

#endif
