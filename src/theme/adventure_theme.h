// A theme's plots, factions and troubles, and what it prints round the key.
#ifndef ROLLMAP_THEME_ADVENTURE_THEME_H
#define ROLLMAP_THEME_ADVENTURE_THEME_H

#include "theme/table_check.h"

enum { FEWEST_IN_A_TROUBLE = 2, MOST_IN_A_TROUBLE = 3 };

// Text under a heading of the theme's own.
typedef struct {
    StoryKind kind; // STORY_BEFORE, STORY_AFTER or STORY_ROW
    const char *heading;
    const Node *text;
    int rows; // how often it is rolled
} Handout;

typedef struct {
    const char *names; // of a creature, parted by '|'
    const Node *text;
} StatLine;

typedef struct {
    bool is_wanted;      // a file has asked for one, and no later file has called it off
    bool keeps_stock;    // a file after the plots has `stock` of its own, which they do not replace
    Tables *tables;      // that every plot and trouble shares
    GPtrArray *plots;    // of Tables
    GPtrArray *factions; // likewise
    GPtrArray *troubles; // likewise
    GArray *handouts;    // of Handout
    GArray *stats;       // of StatLine
} AdventureTheme;

// Reads one file's `adventure` over what the files before it gave. A NULL node is fine.
bool adventure_theme_read(AdventureTheme *adventure, const Tables *tables, const Node *node,
                          GError **error);
// Forgets the plots and factions so far.
void adventure_theme_drop_plots(AdventureTheme *adventure);
bool adventure_theme_check(const AdventureTheme *adventure, const Tables *tables, GError **error);
void adventure_theme_clear(AdventureTheme *adventure);

#endif
