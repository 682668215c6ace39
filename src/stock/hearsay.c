#include "stock/hearsay.h"

#include "stock/factions.h"

enum { ROWS = FACE_COUNT, MOST_ROUNDS = 12 };

static bool add_wanderer(Plotter *plotter, int home) {
    narrator_set_depth(plotter->narrator, plotter->depths[home]);
    plotter_give_room(plotter, "home", home, (Note){0});
    return plotter_add_line(plotter, "wanderer", (StoryLine){.kind = STORY_WANDERER});
}

static bool add_rover(Plotter *plotter, const Rover *rover) {
    plotter_give_room(plotter, "home", rover->room, (Note){0});
    Note note = narrate_sentence(plotter->narrator, rover->words, plotter->graph);
    if (note.text)
        graph_add_story_line(plotter->graph, (StoryLine){.kind = STORY_WANDERER, .note = note});
    return note.text != NULL;
}

// Each round takes one from each faction, one from the foe, and up to two that have a room of their
// own. Those are taken from both ends of their list, and so from both ends of the map.
void list_wanderers(Plotter *plotter) {
    enum { ROVERS_EACH_ROUND = 2 };
    int count = 0;
    int rovers = 0;
    for (int round = 0; round < MOST_ROUNDS; round++) {
        for (int i = 0; i < length_of(plotter->camps) && count < ROWS; i++) {
            speak_of_faction(plotter, i);
            count += add_wanderer(plotter, AT(plotter->camps, int, i));
        }
        leave_faction_tables(plotter);
        for (int i = 0;
             i < ROVERS_EACH_ROUND && rovers < length_of(plotter->rovers) && count < ROWS;
             i++, rovers++)
            count += add_rover(plotter, &AT(plotter->rovers, Rover,
                                            rovers % 2 ? length_of(plotter->rovers) - 1 - rovers / 2
                                                       : rovers / 2));
        count += count < ROWS && add_wanderer(plotter, plotter->foe);
    }
    plotter_give_room(plotter, "home", NONE, (Note){0});
}

// Four are true and two false, in an order that does not tell which.
void list_rumours(Plotter *plotter) {
    static const char *const TABLES[][2] = {{"rumour", "map-rumour"},
                                            {"false-rumour", "false-map-rumour"}};
    enum { FALSE_ROWS = 2 };
    g_autofree int *order = random_order(&plotter->random, ROWS);
    for (int row = 0; row < ROWS; row++) {
        StoryLine line = {.kind = STORY_RUMOUR, .is_false = order[row] < FALSE_ROWS};
        for (int tries = 0; tries < MOST_ROUNDS; tries++)
            if (plotter_add_line(plotter, TABLES[line.is_false][(order[row] + tries) % 2], line))
                break;
    }
}
