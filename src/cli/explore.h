// Playing a map in the terminal.
#ifndef ROLLMAP_CLI_EXPLORE_H
#define ROLLMAP_CLI_EXPLORE_H

#include "cli/arguments.h"

ExitStatus run_explore(rollmap *rm, const Arguments *arguments);

#endif
