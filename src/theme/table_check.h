// Checks of a theme's tables, after all its files are read.
#ifndef ROLLMAP_THEME_TABLE_CHECK_H
#define ROLLMAP_THEME_TABLE_CHECK_H

#include "theme/tables.h"

// What a text may call besides the tables that it is one of.
typedef struct {
    const Tables *const *outer; // ends in NULL
    const char *const *given;   // the names that the map fills in; ends in NULL
} CallScope;

// Checks every call to dice or a table, and that none of `tables` calls itself.
bool tables_check(const Tables *tables, CallScope scope, GError **error);

#endif
