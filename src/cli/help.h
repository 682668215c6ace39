// The help, from the library's tables of commands and options. The caller frees each result.
#ifndef ROLLMAP_CLI_HELP_H
#define ROLLMAP_CLI_HELP_H

#include "rollmap.h"

// "--seed N", and what it does with its range and default.
char *option_flag(const rollmap_option *option);
char *option_meaning(const rollmap_option *option);

char *general_help(void);
// For the workspace's chosen command, which is the one at `command`.
char *command_help(rollmap *rm, int command);

#endif
