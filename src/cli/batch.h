// Many maps in one run.
#ifndef ROLLMAP_CLI_BATCH_H
#define ROLLMAP_CLI_BATCH_H

#include "cli/arguments.h"

bool is_batch(const rollmap *rm, const Arguments *arguments);
ExitStatus run_batch(rollmap *rm, const Arguments *arguments);

#endif
