// The option table, as the page needs it to build its form.
#ifndef ROLLMAP_WEB_FORM_H
#define ROLLMAP_WEB_FORM_H

#include "rollmap.h"

// As JSON. The caller frees it.
char *describe_form(void);
// Options about files, batches and the terminal are not.
bool is_web_option(const char *name);
// Whether the chosen command makes a map.
bool makes_maps(const rollmap *rm);

#endif
