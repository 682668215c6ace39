// The table of commands.
#ifndef ROLLMAP_API_COMMANDS_H
#define ROLLMAP_API_COMMANDS_H

#include "generate/request.h"

typedef enum {
    COMMAND_CLUSTER,
    COMMAND_TUNNELS,
    COMMAND_FIVE_ROOM,
    COMMAND_SEVEN_ROOM,
    COMMAND_LOOPS,
    COMMAND_RUIN,
    COMMAND_RENDER,
    COMMAND_NPC,
    COMMAND_ROLL,
    COMMAND_EXPLORE,
    COMMAND_SERVE,
    COMMAND_LIST,
    COMMAND_SHOW,
    COMMAND_EDIT,
    COMMAND_BUILDING,
    COMMAND_TOWN,
    COMMAND_COUNT
} CommandId;

typedef struct {
    const char *name, *arguments, *help;
    Graph *(*generate)(const Request *request, GError **error); // NULL if it rolls no single graph
    bool (*suits)(const Theme *theme); // whether a theme has its tables; NULL if it rolls no map
    char *(*odds)(const Theme *theme);
    bool has_courses; // where its theme gives any
} Command;

extern const Command COMMANDS[COMMAND_COUNT];

#endif
