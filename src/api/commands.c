#include "api/commands.h"

#include "generate/building.h"
#include "generate/cluster.h"
#include "generate/cluster_odds.h"
#include "generate/loops.h"
#include "generate/ruin.h"
#include "generate/small.h"
#include "generate/tunnels.h"

static bool has_cluster(const Theme *theme) {
    return theme->cluster.node != NULL;
}

static bool has_dungeon(const Theme *theme) {
    return theme->dungeon.node != NULL;
}

static bool has_tunnels(const Theme *theme) {
    return theme->tunnels.node != NULL;
}

static bool has_ruin(const Theme *theme) {
    return theme->ruin.node != NULL;
}

static bool has_programme(const Theme *theme) {
    return theme->building.node != NULL;
}

static bool has_town(const Theme *theme) {
    return theme->town.node != NULL;
}

const Command COMMANDS[COMMAND_COUNT] = {
    [COMMAND_CLUSTER] = {.name = "cluster",
                         .arguments = "",
                         .help = "Roll a building: one die for each room, pushed together",
                         .generate = generate_cluster,
                         .suits = has_cluster,
                         .odds = cluster_odds},
    [COMMAND_TUNNELS] = {.name = "tunnels",
                         .arguments = "",
                         .help = "Roll long tunnels lined with rooms, on six-sided dice",
                         .generate = generate_tunnels,
                         .has_courses = true,
                         .suits = has_tunnels},
    [COMMAND_FIVE_ROOM] =
        {.name = "five-room",
         .arguments = "",
         .help = "Roll a five-room dungeon: guardian, puzzle, setback, climax and reward",
         .generate = generate_five_room,
         .has_courses = true,
         .suits = has_dungeon},
    [COMMAND_SEVEN_ROOM] = {.name = "seven-room",
                            .arguments = "",
                            .help = "Roll a dungeon with the same plot and two more rooms",
                            .generate = generate_seven_room,
                            .has_courses = true,
                            .suits = has_dungeon},
    [COMMAND_LOOPS] = {.name = "loops",
                       .arguments = "",
                       .help = "Roll a dungeon of looped sections, with several ways in",
                       .generate = generate_loops,
                       .has_courses = true,
                       .suits = has_dungeon},
    [COMMAND_RUIN] = {.name = "ruin",
                      .arguments = "",
                      .help = "Roll a ruin of corridors, chambers and strange machines",
                      .generate = generate_ruin,
                      .suits = has_ruin},
    [COMMAND_BUILDING] = {.name = "building",
                          .arguments = "",
                          .help = "Roll a tavern, castle or other house, with its storeys and yard",
                          .generate = generate_building,
                          .suits = has_programme},
    [COMMAND_TOWN] = {.name = "town",
                      .arguments = "",
                      .help = "Roll a list of places as one town, along streets or round a green",
                      .suits = has_town},
    [COMMAND_RENDER] =
        {.name = "render",
         .arguments = "FILE...",
         .help =
             "Draw a saved map or another tool's, or lay out a graph of rooms; - is standard input"},
    [COMMAND_EDIT] =
        {.name = "edit",
         .arguments = "FILE STEP...",
         .help = "Change a map, in steps such as \"move 4 east 3\" or \"link 4 7: secret door\""},
    [COMMAND_NPC] = {.name = "npc",
                     .arguments = "",
                     .help =
                         "Roll characters: a name, an occupation and a keyword for playing them"},
    [COMMAND_ROLL] = {.name = "roll",
                      .arguments = "DICE",
                      .help = "Roll dice, such as 3d6+2, d%, 4d6kh3 or the plus-minus die pm6"},
    [COMMAND_EXPLORE] = {.name = "explore",
                         .arguments = "FILE",
                         .help = "Play a map as text, one numbered choice at a time"},
    [COMMAND_SERVE] = {.name = "serve",
                       .arguments = "",
                       .help = "Serve a page for rolling and exploring maps in a browser"},
    [COMMAND_LIST] = {.name = "list",
                      .arguments = "themes|styles|symbols|forms|formats|steps",
                      .help = "List what is built in"},
    [COMMAND_SHOW] = {.name = "show",
                      .arguments = "theme|style|language NAME",
                      .help = "Print a built-in file, as a start for your own"},
};
