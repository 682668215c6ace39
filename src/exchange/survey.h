// What another tool's file says is there: floor, and things on it, but no rooms or links yet.
#ifndef ROLLMAP_EXCHANGE_SURVEY_H
#define ROLLMAP_EXCHANGE_SURVEY_H

#include "exchange/losses.h"
#include "model/map.h"

// A room that the file marks out itself.
typedef struct {
    int corners;  // of the regular polygon that it is drawn as, or 0 to follow its cells
    double bulge; // how far that reaches past its cells
    const char *type;
} Zone;

enum { ROUND_CORNERS = 72 };
// A cell of this zone is a passage by itself, as where a door takes a whole cell.
enum { ZONE_DOOR_CELL = -2 };

typedef struct {
    int level;
    Point cell;
    int zone; // NONE where the floor's own form must tell
    bool is_cave;
} Floor;

// A wall, or what stands in one. A wide one runs on east or south.
typedef struct {
    int level;
    Point cell;
    Side side;
    int width;
    Way way;
} Barrier;

// Something said of the space that holds a cell. The texts are the graph's, or NULL.
typedef struct {
    int level;
    Point cell;
    int number; // or 0
    const char *name;
    Note note;
    bool holds_key; // to the locked doors of the map
} Remark;

typedef struct {
    Map *map; // with the title, notes and marks so far
    GArray *zones, *floors, *barriers, *remarks;
    GArray *features; // of Feature, whose link is NONE, END_OUTSIDE or END_UNCHARTED
    Losses *losses;
} Survey;

Survey *survey_new(void);
void survey_free(Survey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Survey, survey_free)

int survey_add_zone(Survey *survey, Zone zone);
void survey_add_floor(Survey *survey, Floor floor);
// These take a size of 0 for one cell.
void survey_add_barrier(Survey *survey, Barrier barrier);
void survey_add_mark(Survey *survey, Mark mark);
void survey_add_feature(Survey *survey, Feature feature);
void survey_add_remark(Survey *survey, Remark remark);
// Of the place as a whole.
void survey_add_note(Survey *survey, const char *text);
// The text on one line, kept by the graph; or NULL if there is none.
const char *survey_keep(Survey *survey, const char *text);

#endif
