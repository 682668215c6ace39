// A level's main way runs from its way in, through its greatest room, to a far end.
#ifndef ROLLMAP_GENERATE_MAIN_WAY_H
#define ROLLMAP_GENERATE_MAIN_WAY_H

#include "generate/architect.h"

// Flags its links, and gives them their width, their doors and their steps.
void choose_main_way(Architect *architect);

#endif
