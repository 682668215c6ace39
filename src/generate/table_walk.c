#include "generate/table_walk.h"

#include "theme/people_theme.h"

enum { LAST_PICK = 4, FACE_BACK = 5 };

// Moves `lane` among `lanes`, and returns the pick from 0; LAST_PICK is the overflow.
static int walk(TableDice *dice, const char *rule, int lanes, int *lane, GArray *faces) {
    int heading = 0;
    for (;;) {
        int face = table_dice_roll(dice, FACE_COUNT, rule);
        append_int(faces, face);
        if (face <= LAST_PICK)
            return face - 1;
        int step = face == FACE_BACK ? -1 : 1;
        bool leaves = *lane + step < 0 || *lane + step >= lanes;
        // The overflow never applies where the walk starts, so there such a die is rolled again.
        if (heading && (leaves || step != heading))
            return LAST_PICK;
        if (!leaves) {
            *lane += step;
            heading = step;
        }
    }
}

Point walk_jobs(TableDice *dice, GArray *faces) {
    int column = JOB_COLUMNS / 2;
    int row = walk(dice, "npc.occupation", JOB_COLUMNS, &column, faces);
    return (Point){column, row};
}

Point walk_grid(TableDice *dice, int start_face, const char *rule, GArray *faces) {
    int row = 0;
    while (GRID_ROW_FACES[row] != start_face)
        row++;
    int column = walk(dice, rule, GRID_ROWS, &row, faces);
    return (Point){column, row};
}
