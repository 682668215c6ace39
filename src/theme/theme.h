// What is in a place: its rooms, its words and its furniture.
#ifndef ROLLMAP_THEME_THEME_H
#define ROLLMAP_THEME_THEME_H

#include "parse/inheritance.h"
#include "theme/adventure_theme.h"
#include "theme/architecture_theme.h"
#include "theme/building_theme.h"
#include "theme/cluster_theme.h"
#include "theme/course_theme.h"
#include "theme/dungeon_theme.h"
#include "theme/hull_theme.h"
#include "theme/people_theme.h"
#include "theme/ruin_theme.h"
#include "theme/town_theme.h"
#include "theme/tunnels_theme.h"

// The voice of the key.
typedef enum { TONE_LIGHT, TONE_GRIM } Tone;
extern const char *const TONE_NAMES[]; // ends in NULL

typedef struct {
    const char *name;
    char *place;         // as in "a castle"
    const char *palette; // or NULL
    double cell_size;
    const char *cell_unit;
    Tables *tables;
    BuildingTheme building;
    TownTheme town;
    ClusterTheme cluster;
    DungeonTheme dungeon;
    ArchitectureTheme architecture;
    HullTheme hull;
    TunnelsTheme tunnels;
    RuinTheme ruin;
    PeopleTheme people;
    CourseTheme courses;
    AdventureTheme adventure;
    Tone tone; // in which it was loaded
    bool has_grim_tone;
    GPtrArray *documents; // the documents that everything above points into
} Theme;

extern const FileKind THEME_FILES;
// The one file that lies beneath every theme.
extern const FileKind COMMON_FILES;
extern const char COMMON_THEME[];

// What themes include, or take their grim tone from.
extern const FileKind THEME_PARTS;

// Takes a built-in name or a path.
Theme *theme_load(const char *name, const FileProvider *provider, Warnings *warnings,
                  GError **error);
// A tone changes only words, and the furniture that they name.
Theme *theme_load_in_tone(const char *name, Tone tone, const FileProvider *provider,
                          Warnings *warnings, GError **error);
void theme_free(Theme *theme);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Theme, theme_free)

// Gives a graph its title and says what kind of place it is.
void theme_name_graph(const Theme *theme, Narrator *narrator, Graph *graph);

#endif
