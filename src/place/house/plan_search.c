#include "place/house/plan_search.h"

#include "place/house/first_plan.h"
#include "place/house/plan_moves.h"
#include "place/house/plan_price.h"

enum {
    RIVALS = 8,
    HEAT_STEPS = 24,
    MOVES_PER_ROOM = 4000,
    USUAL_MOST_MOVES = 54000,
    LEAST_MOVES_PER_ROOM = 2000,
    PRICE_UNMADE = 700,
    WORTH_OF_A_LINK = 1500, // beyond its price, when whole plans are compared
    MOST_MENDINGS = 3,
    LUCK_STEPS = 256,
};

// Heat is in 256ths of a price, and each step keeps `cooling` 1024ths of it. Both end at about 20.
typedef struct {
    int heat, cooling;
} Schedule;
static const Schedule FIRST_SEARCH = {350 * 256, 904};
static const Schedule MENDING = {600 * 256, 883};

typedef struct {
    Random *random;
    Work *work;
    FloorPlan *best, *trial;
    int unmade;
    int luck[LUCK_STEPS]; // minus the logarithm of an even chance, in 256ths
} PlanSearch;

// Whole numbers, so that a plan is the same on every machine: each 256th of the logarithm takes a
// 256th off what is left.
static void fill_luck(int *luck) {
    int left = 1 << 24;
    for (int i = LUCK_STEPS - 1, steps = 0; i >= 0; i--) {
        for (; left > (2 * i + 1) << 15; steps++)
            left -= left >> 8;
        luck[i] = steps;
    }
}

static gint64 score_of(const FloorPlan *plan) {
    return plan->price + (gint64)WORTH_OF_A_LINK * plan->faults;
}

static int compare_scores(const void *a, const void *b) {
    gint64 one = score_of(*(const FloorPlan *const *)a);
    gint64 other = score_of(*(const FloorPlan *const *)b);
    return (one > other) - (one < other);
}

static void wander(PlanSearch *search, FloorPlan *plan, int heat, int moves) {
    floor_plan_copy(search->trial, plan);
    for (int i = 0; i < moves; i++) {
        if (!change_floor_plan(search->trial, search->random))
            continue;
        int luck = search->luck[random_next(search->random) % LUCK_STEPS];
        int ceiling = MIN(plan->price + (int)((gint64)heat * luck >> 16), IMPOSSIBLE - 1);
        if (price_floor_plan(search->trial, search->unmade, ceiling) > ceiling) {
            floor_plan_copy(search->trial, plan);
            continue;
        }
        floor_plan_copy(plan, search->trial);
        if (score_of(plan) < score_of(search->best))
            floor_plan_copy(search->best, plan);
    }
}

// The rivals share the moves, and the worst is dropped at every second step.
static void anneal(PlanSearch *search, GPtrArray *rivals, Schedule schedule, int moves) {
    for (int step = 0; step < HEAT_STEPS && work_add(search->work, moves / HEAT_STEPS); step++) {
        for (guint i = 0; i < rivals->len; i++)
            wander(search, rivals->pdata[i], schedule.heat, moves / HEAT_STEPS / (int)rivals->len);
        if (step > 0 && step % 2 == 0 && rivals->len > 1) {
            g_ptr_array_sort(rivals, compare_scores);
            g_ptr_array_remove_index(rivals, rivals->len - 1);
        }
        schedule.heat = schedule.heat * schedule.cooling / 1024;
    }
}

static void price_afresh(FloorPlan *plan, int unmade) {
    for (int i = 0; i < plan->brief->storey_count; i++)
        plan->storeys[i].is_stale = true;
    price_floor_plan(plan, unmade, IMPOSSIBLE - 1);
}

static GPtrArray *plans_new(void) {
    return g_ptr_array_new_with_free_func((GDestroyNotify)floor_plan_free);
}

// Heats the best plan again, with unmade links dearer than before.
static void mend(PlanSearch *search, int moves) {
    g_autoptr(GPtrArray) alone = plans_new();
    FloorPlan *plan = floor_plan_new(search->best->brief);
    g_ptr_array_add(alone, plan);
    floor_plan_copy(plan, search->best);
    price_afresh(plan, search->unmade);
    search->best->price = MAX(search->best->price, plan->price);
    if (plan->price < IMPOSSIBLE)
        anneal(search, alone, MENDING, moves);
}

FloorPlan *search_floor_plan(const HouseBrief *brief, Random *random, Work *work) {
    g_autoptr(FloorPlan) best = floor_plan_new(brief);
    g_autoptr(FloorPlan) trial = floor_plan_new(brief);
    PlanSearch search = {
        .random = random, .work = work, .best = best, .trial = trial, .unmade = PRICE_UNMADE};
    fill_luck(search.luck);
    best->price = IMPOSSIBLE;
    best->faults = FAULTS_OF_VANISHED_ROOM * (brief->room_count + MOST_HALLWAYS);
    g_autoptr(GPtrArray) rivals = plans_new();
    for (int i = 0; i < 4 * RIVALS && rivals->len < RIVALS; i++) {
        FloorPlan *plan = first_floor_plan(brief, random);
        price_afresh(plan, search.unmade);
        if (plan->price < IMPOSSIBLE)
            g_ptr_array_add(rivals, plan);
        else
            floor_plan_free(plan);
    }
    if (!rivals->len)
        return NULL;
    int rooms = brief->room_count;
    int moves = MAX(MIN(MOVES_PER_ROOM * rooms, USUAL_MOST_MOVES), LEAST_MOVES_PER_ROOM * rooms);
    anneal(&search, rivals, FIRST_SEARCH, moves);
    for (int round = 1; round <= MOST_MENDINGS && best->faults && best->price < IMPOSSIBLE;
         round++) {
        search.unmade = round * WORTH_OF_A_LINK;
        mend(&search, moves / 5);
    }
    return best->faults < FAULTS_OF_VANISHED_ROOM && !work->is_abandoned ? g_steal_pointer(&best)
                                                                         : NULL;
}
