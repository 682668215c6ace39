#include "draw/outline/obstacles.h"

typedef struct {
    Box box;
    int next; // in the same cell, or NONE
} Obstacle;

struct Obstacles {
    Grid *firsts;
    GArray *all; // of Obstacle
};

Obstacles *obstacles_new(Rect bounds) {
    Obstacles *obstacles = g_new(Obstacles, 1);
    *obstacles = (Obstacles){.firsts = grid_new(bounds), .all = ARRAY_OF(Obstacle)};
    return obstacles;
}

void obstacles_free(Obstacles *obstacles) {
    g_free(obstacles->firsts);
    g_array_unref(obstacles->all);
    g_free(obstacles);
}

void obstacles_add(Obstacles *obstacles, Box box) {
    Rect cells = box_cells(box);
    FOR_CELLS (cell, cells) {
        Obstacle obstacle = {.box = box, .next = grid_get(obstacles->firsts, cell)};
        grid_set(obstacles->firsts, cell, length_of(obstacles->all));
        g_array_append_val(obstacles->all, obstacle);
    }
}

// A slanting line becomes a string of small boxes.
void obstacles_add_line(Obstacles *obstacles, Vec from, Vec to, double weight) {
    int steps = 1 + (int)(4 * fmin(fabs(to.x - from.x), fabs(to.y - from.y)));
    Vec step = {(to.x - from.x) / steps, (to.y - from.y) / steps};
    for (int i = 0; i < steps; i++) {
        Vec centre = {from.x + (i + 0.5) * step.x, from.y + (i + 0.5) * step.y};
        obstacles_add(obstacles, box_around(centre, fabs(step.x) + weight, fabs(step.y) + weight));
    }
}

bool obstacles_touch(const Obstacles *obstacles, Box box) {
    Rect cells = box_cells(box);
    FOR_CELLS (cell, cells)
        for (int i = grid_get(obstacles->firsts, cell); i != NONE;
             i = AT(obstacles->all, Obstacle, i).next)
            if (box_overlaps(AT(obstacles->all, Obstacle, i).box, box))
                return true;
    return false;
}
