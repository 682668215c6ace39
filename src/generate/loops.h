// Dungeons of looped sections.
#ifndef ROLLMAP_GENERATE_LOOPS_H
#define ROLLMAP_GENERATE_LOOPS_H

#include "generate/request.h"

Graph *generate_loops(const Request *request, GError **error);

#endif
