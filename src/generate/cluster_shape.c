#include "generate/cluster_shape.h"

#include <string.h>

// Each new die takes the best of a few random free slots: more would give a blob, fewer a snake.
enum { SLOTS_COMPARED = 3, LONGEST_TYPED_SIDE = 500 };

static void lay_die(GArray *dice, Point slot) {
    LaidDie die = {.slot = slot};
    g_array_append_val(dice, die);
}

static Rect bounds_of(const GArray *dice) {
    Rect bounds = {0};
    FOR_EACH (const LaidDie, die, dice)
        bounds = rect_union(bounds, rect_of_cell(die->slot));
    return bounds;
}

Grid *cluster_grid(const GArray *dice) {
    Grid *grid = grid_new(rect_grow(bounds_of(dice), 1));
    for (int i = 0; i < length_of(dice); i++)
        grid_set(grid, AT(dice, LaidDie, i).slot, i);
    return grid;
}

static bool parse_die(const char *word, LaidDie *die, GError **error) {
    Cube *cube = &die->cube;
    size_t length = strlen(word);
    if (length > 3 || strspn(word, "123456") != length)
        return fail(
            error, ERROR_USAGE,
            "--dice: '%s' is no die; give its top face, its top and north faces as in 32, or .. for a gap",
            word);
    int top = word[0] - '0';
    if (length == 1) {
        die->typed_top = top;
        return true;
    }
    int north = word[1] - '0';
    if (!cube_from_faces(top, north, 0, cube))
        return fail(error, ERROR_USAGE,
                    "--dice: '%s' cannot exist; with %d on top, neither %d nor %d is at a side",
                    word, top, top, 7 - top);
    Cube usual = *cube;
    return cube_from_faces(top, north, word[2] ? word[2] - '0' : 0, cube) ||
           fail(error, ERROR_USAGE, "--dice: '%s' cannot exist; its east face is %d or %d", word,
                usual.sides[SIDE_EAST], usual.sides[SIDE_WEST]);
}

static bool parse_row(const char *row, int y, bool has_letters, GArray *dice, GError **error) {
    g_auto(GStrv) words = g_strsplit_set(row, " \t\r,", -1);
    int x = 0;
    for (char **word = words; *word; word++) {
        if (!**word)
            continue;
        LaidDie die = {.slot = {x++, y}};
        if (strspn(*word, ".") == strlen(*word))
            continue;
        if (MAX(x, y + 1) > LONGEST_TYPED_SIDE)
            return fail(error, ERROR_USAGE, "--dice: a cluster is at most %d dice across",
                        LONGEST_TYPED_SIDE);
        if (has_letters && !lettering_parse(*word, &die.letters))
            return fail(
                error, ERROR_USAGE,
                "--dice: '%s' is no letter die; give its top, north, east, south and west, as in KADLE",
                *word);
        if (!has_letters && !parse_die(*word, &die, error))
            return false;
        g_array_append_val(dice, die);
    }
    return true;
}

static bool check_dice_touch(const GArray *dice, GError **error) {
    enum { APART, JOINED };
    if (dice->len == 0)
        return fail(error, ERROR_USAGE, "--dice: give at least one die, as in \"32 15 / .. 64\"");
    g_autoptr(Grid) grid = grid_new(bounds_of(dice));
    FOR_EACH (const LaidDie, die, dice)
        grid_set(grid, die->slot, APART);
    grid_flood(grid, AT(dice, LaidDie, 0).slot, JOINED);
    FOR_EACH (const LaidDie, die, dice)
        if (grid_get(grid, die->slot) == APART)
            return fail(error, ERROR_USAGE,
                        "--dice: die %d of row %d does not touch the others; push them together",
                        die->slot.x + 1, die->slot.y + 1);
    return true;
}

GArray *cluster_parse(const char *text, bool has_letters, GError **error) {
    g_autoptr(GArray) dice = ARRAY_OF(LaidDie);
    g_auto(GStrv) rows = g_strsplit_set(text, "/\n", -1);
    for (int y = 0; rows[y]; y++)
        if (!parse_row(rows[y], y, has_letters, dice, error))
            return NULL;
    return check_dice_touch(dice, error) ? g_steal_pointer(&dice) : NULL;
}

// For each slot with a die, the side on which the next slot of a shortest way to `root` lies.
static Grid *ways_to(const Grid *dice, Point root) {
    Grid *ways = grid_new(dice->bounds);
    g_autoptr(GArray) queue = ARRAY_OF(Point);
    g_array_append_val(queue, root);
    grid_set(ways, root, SIDE_NONE);
    for (int i = 0; i < length_of(queue); i++) {
        FOR_SIDES (side) {
            Point next = point_step(AT(queue, Point, i), side);
            if (grid_get(dice, next) != NONE && grid_get(ways, next) == NONE) {
                grid_set(ways, next, (int)side_opposite(side));
                g_array_append_val(queue, next);
            }
        }
    }
    return ways;
}

void cluster_lay_beneath(GArray *dice, const Grid *above, const GArray *stairs, int count) {
    if (stairs->len == 0)
        return;
    Point root = AT(stairs, Point, 0);
    g_autoptr(Grid) ways = ways_to(above, root);
    lay_die(dice, root);
    FOR_EACH (const Point, start, stairs) {
        int laid = length_of(dice);
        for (Point slot = *start; grid_get(ways, slot) != SIDE_NONE;
             slot = point_step(slot, (Side)grid_get(ways, slot)))
            lay_die(dice, slot);
        if (length_of(dice) > count)
            g_array_set_size(dice, laid);
        for (int i = laid; i < length_of(dice); i++)
            grid_set(ways, AT(dice, LaidDie, i).slot, SIDE_NONE);
    }
}

GArray *cluster_lay_above(const GArray *dice, int count) {
    enum { FREE, LAID };
    g_autoptr(Grid) slots = grid_new(bounds_of(dice));
    FOR_EACH (const LaidDie, die, dice)
        grid_set(slots, die->slot, FREE);
    Point middle = {0};
    grid_find_central(slots, FREE, &middle);
    GArray *above = ARRAY_OF(LaidDie);
    lay_die(above, middle);
    grid_set(slots, middle, LAID);
    for (int i = 0; i < length_of(above); i++) {
        FOR_SIDES (side) {
            Point next = point_step(AT(above, LaidDie, i).slot, side_turn(side, 1));
            if (length_of(above) < count && grid_get(slots, next) == FREE) {
                grid_set(slots, next, LAID);
                lay_die(above, next);
            }
        }
    }
    return above;
}

static int count_neighbours(const Grid *grid, Point slot) {
    int count = 0;
    FOR_SIDES (side)
        count += grid_get(grid, point_step(slot, side)) != NONE;
    return count;
}

// A slot is better with two neighbours than with one, near the middle, and under the level above.
// One that dice have enclosed is left as a courtyard.
static int rate_slot(const Grid *grid, const Grid *above, Point slot, Point double_centre) {
    static const int BY_NEIGHBOURS[] = {0, 0, 9, 4, -1000};
    int dx = ABS(2 * slot.x + 1 - double_centre.x);
    int dy = ABS(2 * slot.y + 1 - double_centre.y) * 4 / 3;
    int distance = MAX(dx, dy) + MIN(dx, dy) / 2;
    bool is_covered = above && grid_get(above, slot) != NONE;
    return BY_NEIGHBOURS[count_neighbours(grid, slot)] - 2 * distance + (is_covered ? 20 : 0);
}

static void add_free_neighbours(GArray *frontier, const Grid *grid, Point slot) {
    FOR_SIDES (side) {
        Point next = point_step(slot, side);
        if (count_neighbours(grid, next) == 1 && grid_get(grid, next) == NONE &&
            rect_has(grid->bounds, next))
            g_array_append_val(frontier, next);
    }
}

void cluster_grow(GArray *dice, const Grid *above, int count, Random *random) {
    if (dice->len == 0)
        lay_die(dice, (Point){0, 0});
    int margin = 2;
    while (margin * margin < count)
        margin++;
    Rect bounds = bounds_of(dice);
    g_autoptr(Grid) grid = grid_new(rect_grow(bounds, margin));
    g_autoptr(GArray) frontier = ARRAY_OF(Point);
    for (int i = 0; i < length_of(dice); i++) {
        grid_set(grid, AT(dice, LaidDie, i).slot, i);
        add_free_neighbours(frontier, grid, AT(dice, LaidDie, i).slot);
    }
    while (length_of(dice) < count) {
        int best = NONE;
        int best_rating = G_MININT;
        for (int i = 0; i < SLOTS_COMPARED; i++) {
            int place = random_below(random, length_of(frontier));
            Point slot = AT(frontier, Point, place);
            int rating = rate_slot(grid, above, slot, rect_double_centre(bounds));
            if (grid_get(grid, slot) == NONE && rating > best_rating) {
                best = place;
                best_rating = rating;
            }
        }
        if (best == NONE)
            continue;
        Point slot = AT(frontier, Point, best);
        g_array_remove_index_fast(frontier, best);
        grid_set(grid, slot, length_of(dice));
        lay_die(dice, slot);
        bounds = rect_union(bounds, rect_of_cell(slot));
        add_free_neighbours(frontier, grid, slot);
    }
}
