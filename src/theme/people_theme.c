#include "theme/people_theme.h"

#include "base/words.h"

const int GRID_ROW_FACES[GRID_ROWS] = {5, 3, 1, 2, 4, 6};

const char *grid_name(int grid) {
    return grid == GRID_SKILL ? "skill" : DETAIL_NAMES[grid];
}

// Fills every `stride`th cell. A NULL row leaves them alone.
static bool read_row(Tables *tables, const Node *row, int count, int stride, const Node **cells,
                     GError **error) {
    if (!row)
        return true;
    if (row->kind != NODE_LIST || node_count(row) != count)
        return node_fail(row, error, "this row needs a list of %d entries, and has %d", count,
                         node_count_as_list(row));
    for (int i = 0; i < count; i++) {
        const Node *cell = cells[(ptrdiff_t)i * stride] = node_item(row, i);
        if (node_count_as_list(cell) == 0)
            return node_fail(cell, error, "this entry is empty");
        for (int j = 0; j < node_count_as_list(cell); j++)
            if (!tables_read_text(tables, node_item_as_list(cell, j), error))
                return false;
    }
    return true;
}

// The walk never ends in the middle of the overflow row, so that row has two entries.
static bool read_jobs(PeopleTheme *people, Tables *tables, const Node *node, GError **error) {
    static const char *const ROWS[JOB_ROWS + 1] = {"1", "2", "3", "4", "overflow"};
    bool ok = node_check_mapping(node, ROWS, error);
    for (int row = 0; ok && row < JOB_ROWS; row++) {
        bool is_overflow = row == JOB_ROWS - 1;
        ok = read_row(tables, node_get(node, ROWS[row]), JOB_COLUMNS - is_overflow, 1 + is_overflow,
                      people->jobs[row], error);
    }
    return ok;
}

static bool read_grid(PeopleTheme *people, Tables *tables, int grid, const Node *node,
                      GError **error) {
    static const char *const FACES[] = {"1", "2", "3", "4", "5", "6", NULL};
    bool ok = node_check_mapping(node, FACES, error);
    for (int row = 0; ok && row < GRID_ROWS; row++)
        ok = read_row(tables, node_get(node, FACES[GRID_ROW_FACES[row] - 1]), GRID_COLUMNS, 1,
                      people->grids[grid][row], error);
    return ok;
}

bool people_theme_read(PeopleTheme *people, Tables *tables, const Node *node, GError **error) {
    const char *keys[GRID_COUNT + 1] = {0};
    for (int grid = 0; grid < GRID_COUNT; grid++)
        keys[grid] = grid_name(grid);
    bool ok = node_check_mapping(node, keys, error);
    for (int grid = 0; ok && grid < GRID_COUNT; grid++)
        ok = grid == DETAIL_OCCUPATION
                 ? read_jobs(people, tables, node_get(node, keys[grid]), error)
                 : read_grid(people, tables, grid, node_get(node, keys[grid]), error);
    return ok;
}
