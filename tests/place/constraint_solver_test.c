#include "dice/random.h"
#include "place/dungeon/constraint_solver.h"

#include <criterion/criterion.h>

enum { VARIABLES = 4, TIES = 9, REACH = 12 };

typedef struct {
    int low, high, distance, price;
} Push;

static int price_of(const Push *pushes, const int *positions) {
    int price = 0;
    for (const Push *push = pushes; push < pushes + TIES; push++)
        price +=
            push->price * MAX(push->distance - positions[push->high] + positions[push->low], 0);
    return price;
}

static int least_price(const Push *pushes) {
    enum { SPAN = 2 * REACH + 1 };
    int least = G_MAXINT;
    for (int i = 0; i < SPAN * SPAN * SPAN; i++) {
        int positions[VARIABLES] = {0, i % SPAN - REACH, i / SPAN % SPAN - REACH,
                                    i / SPAN / SPAN - REACH};
        least = positions[1] >= 2 ? MIN(least, price_of(pushes, positions)) : least;
    }
    return least;
}

Test(solver, finds_what_trying_everything_finds) {
    Random random = random_stream(1, STREAM_DICE);
    for (int trial = 0; trial < 60; trial++) {
        g_autoptr(ConstraintSolver) solver = solver_new();
        for (int i = 0; i < VARIABLES; i++)
            solver_add_variable(solver, 5 * i);
        solver_keep(solver, 0, 1, 2);
        Push pushes[TIES];
        for (Push *push = pushes; push < pushes + TIES; push++) {
            push->low = random_below(&random, VARIABLES);
            push->high = (push->low + random_between(&random, 1, VARIABLES - 1)) % VARIABLES;
            push->distance = random_between(&random, -4, 4);
            push->price = random_between(&random, 1, 9);
            solver_push(solver, push->low, push->high, push->distance, push->price);
        }
        solver_solve(solver, G_MAXINT, &(Work){0});
        int positions[VARIABLES];
        for (int i = 0; i < VARIABLES; i++)
            positions[i] = solver_position(solver, i);
        cr_assert_geq(positions[1] - positions[0], 2);
        cr_assert_eq(price_of(pushes, positions), least_price(pushes), "trial %d", trial);
    }
}
