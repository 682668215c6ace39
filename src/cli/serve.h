// Serving the page until the program is told to stop.
#ifndef ROLLMAP_CLI_SERVE_H
#define ROLLMAP_CLI_SERVE_H

#include "cli/report.h"

ExitStatus run_serve(const rollmap *rm);

#endif
