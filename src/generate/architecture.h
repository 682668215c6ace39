// Gives a generated graph the proportions of its theme. It rolls none of a procedure's dice.
#ifndef ROLLMAP_GENERATE_ARCHITECTURE_H
#define ROLLMAP_GENERATE_ARCHITECTURE_H

#include "generate/generator.h"

// `may_relink` is for a graph whose links no published procedure has rolled.
void apply_architecture(Generator *generator, bool may_relink);

#endif
