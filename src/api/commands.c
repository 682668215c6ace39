#include "api/commands.h"

#include "generate/cluster.h"
#include "generate/cluster_odds.h"

static bool has_cluster(const Theme *theme) {
    return theme->cluster.node != NULL;
}

const Command COMMANDS[COMMAND_COUNT] = {
    [COMMAND_CLUSTER] = {.name = "cluster",
                         .arguments = "",
                         .help = "Roll a building: one die for each room, pushed together",
                         .generate = generate_cluster,
                         .suits = has_cluster,
                         .odds = cluster_odds},
    [COMMAND_RENDER] = {.name = "render",
                        .arguments = "FILE",
                        .help = "Draw a saved map; - is standard input"},
    [COMMAND_LIST] = {.name = "list",
                      .arguments = "themes|styles|symbols|formats",
                      .help = "List what is built in"},
    [COMMAND_SHOW] = {.name = "show",
                      .arguments = "theme|style NAME",
                      .help = "Print a built-in file, as a start for your own"},
};
