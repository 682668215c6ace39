// The command line. The library's option table says which flags exist and checks their values.
#ifndef ROLLMAP_CLI_ARGUMENTS_H
#define ROLLMAP_CLI_ARGUMENTS_H

#include "cli/report.h"

typedef struct {
    GPtrArray *words;   // of text: what is no flag, after the command
    GPtrArray *outputs; // of text: each -o
    bool wants_help;
} Arguments;

// Sets each flag of `argv`, which starts after the command, on the workspace.
ExitStatus parse_arguments(rollmap *rm, char *const *argv, Arguments *arguments);
// The first flag that was given and is not among the allowed, or NULL.
const char *flag_outside(const rollmap *rm, const char *const *allowed);
void arguments_clear(Arguments *arguments);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, arguments_clear)

#endif
