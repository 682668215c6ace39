// The manual page and the shell's completion, made from the tables of commands and options. The
// caller frees each.
#ifndef ROLLMAP_CLI_MANUAL_H
#define ROLLMAP_CLI_MANUAL_H

#include "rollmap.h"

char *manual_page(rollmap *rm);
char *bash_completion(rollmap *rm);

#endif
