#include "edit/ordinary_steps.h"

const Space *pick_room(const Map *map, Random *random) {
    for (;;) {
        const Space *space = space_at(map->graph, random_below(random, space_count(map->graph)));
        if (space->identity.number)
            return space;
    }
}

char *pick_ordinary_step(StepKind kind, const Map *map, Random *random) {
    const Space *room = pick_room(map, random);
    const Space *other = room;
    while (other == room || other->floor.level != room->floor.level)
        other = pick_room(map, random);
    int number = room->identity.number;
    const char *side = SIDE_NAMES[random_below(random, SIDE_COUNT)];
    Rect bounds = space_bounds(room);
    int change = random_percent(random, 67) ? random_between(random, 1, 2) : -1;
    switch (kind) {
    case STEP_MOVE:
        return g_strdup_printf("move %d %s 1", number, side);
    case STEP_RESIZE:
        return g_strdup_printf("resize %d %dx%d", number, MAX(bounds.w + change, 2),
                               MAX(bounds.h + change, 2));
    case STEP_ADD:
        return g_strdup_printf("add room %s of %d", side, number);
    case STEP_LINK:
        return g_strdup_printf("link %d %d", number, other->identity.number);
    case STEP_PUT:
        return g_strdup_printf("put statue in %d", number);
    case STEP_REGROW:
        return g_strdup_printf("regrow %d,%d", number, other->identity.number);
    default:
        return g_strdup_printf("%s %d", step_verb(kind), number);
    }
}
