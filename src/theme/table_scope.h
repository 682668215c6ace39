// Where a narrator looks for a table.
#ifndef ROLLMAP_THEME_TABLE_SCOPE_H
#define ROLLMAP_THEME_TABLE_SCOPE_H

typedef struct Narrator Narrator;

// Tables that come before the theme's own when a name is looked up, the last first.
typedef enum { SCOPE_ADVENTURE, SCOPE_PLOT, SCOPE_FACTION, SCOPE_COUNT } TableScope;

#endif
