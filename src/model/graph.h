// A place as spaces and the links between them. Generators make one without coordinates; a Map
// holds one whose spaces own cells.
#ifndef ROLLMAP_MODEL_GRAPH_H
#define ROLLMAP_MODEL_GRAPH_H

#include "base/error.h"
#include "dice/cube.h"
#include "dice/log.h"
#include "model/note.h"
#include "model/person.h"
#include "model/prop.h"
#include "model/shape.h"
#include "model/story_line.h"
#include "model/symbol.h"

// A link's end is the index of a space, or one of these.
enum { END_OUTSIDE = -2, END_UNCHARTED = -3 };

typedef enum { SPACE_ROOM, SPACE_PASSAGE } SpaceKind;
typedef enum { LOCK_NONE, LOCK_PLAIN, LOCK_HEAVY, LOCK_SEALED } Lock;

// The groups and clutter of a kind of room; see prop/group.h.
typedef struct Interior Interior;

// The parts that a theme builds its halls from; see model/hall.h.
typedef struct HallPattern HallPattern;

// What is done to a room's floor once the placer has set its box.
typedef struct {
    const HallPattern
        *hall;        // or NULL; it points into the theme, so it is good only until furnishing
    Side foot;        // the end of a hall's axis that lies away from its head; the placer sets it
    bool is_lobed;    // a cave is carved anew, with winding ways
    bool has_alcoves; // in the wide ways that leave it
    const Prop *alcove_prop;      // that stands in those, or NULL; it lasts as long as `hall`
    const Interior *way_interior; // of the wide passages that lead from it, or NULL; likewise
    bool is_twin; // it is the mirror image of the room `twin`, across the room that both hang from
    int twin;
} Carving;

// One roll on a theme that gave a room some words and the furniture that they name. It points into
// the theme, so it is good only until the room has first been furnished.
typedef struct {
    const struct Entry *entry; // the roll began at this, or else at the table
    const struct Table *table;
    const char *text, *secret;       // of the notes that it added; the second may be NULL
    const Interior *interior_before; // the room's, which the roll may have replaced
    const char *name_before;         // likewise
} Telling;

// Something for the placer to put on a room's floor.
typedef struct {
    Symbol symbol;
    const Prop *prop; // or NULL for the symbol's own
    bool secret;
    bool fills;    // as many as suit the room, such as rows of pillars
    bool is_spare; // nothing speaks of it, so it is not missed if it does not fit
    Position typed_at;
    Telling told; // without text if no roll speaks of it
    int left_out; // the pieces of it for which the placer found no place
} Furnishing;

static inline const char *furnishing_name(const Furnishing *furnishing) {
    return furnishing->prop ? furnishing->prop->name : symbol_name(furnishing->symbol);
}

// Something for the placer to put in a room's wall, such as a window.
typedef struct {
    Symbol symbol;
    Side side;
} Fixture;

// The windows that a room of a building asks for, besides those among its fixtures.
typedef enum { WINDOWS_USUAL, WINDOWS_NONE, WINDOWS_WANTED, WINDOWS_SLITS } WindowKind;

typedef struct {
    WindowKind kind;
    int count; // or 0 for as many as suit its walls
} WindowWish;

// Who a space is. Texts belong to the graph (see graph_keep), and may be NULL but for the id.
typedef struct {
    const char *id, *type, *name;
    const char *adjusted; // why playability added or changed it
    SpaceKind kind;
    int number;        // its label in the key, or 0
    Cube die;          // a cluster's die; its top is 0 where there is none
    Lettering letters; // of that die, if it has letters
    int depth;         // in a ruin, from 1 at its entrance; otherwise 0
    int building;      // in a town, its place among the buildings from 1; otherwise 0
    GArray *traits;    // of const char *: a ruin's features, by name
} SpaceIdentity;

// What a generator or a graph file asks for, when the space is placed and furnished.
typedef struct {
    Size size;           // zero leaves it to the seed
    bool size_is_exact;  // so that it is neither turned nor stretched, and grows only for its doors
    int number;          // that its author gave it; or 0
    bool keeps_name;     // its author's, whatever a roll would call it
    bool keeps_interior; // likewise
    bool is_deserted;    // its notes would be untrue with a character in it
    Corridor corridor;   // it heads north, and the placer may turn it, with the sides of its links
    GArray *slots;       // of Point: places in a cluster, or else where it lies among the others
    const Interior *interior;  // or NULL
    const char *interior_name; // as a map file gives it, since only its theme may have it; or NULL
    GArray *furnishings;       // of Furnishing: what must be there, in a group or alone
    GArray *fixtures;          // of Fixture
    GArray *tellings;          // of Telling: the rolls that gave its notes
    WindowWish windows;
    const char
        *resident; // the occupation of someone who belongs here, or NULL; it points into the theme
    Carving carving;
} SpaceWish;

// What stands round a space above the ground. Those from ENCLOSURE_YARD on are open to the air.
typedef enum {
    ENCLOSURE_HOUSE,
    ENCLOSURE_OUTBUILDING, // apart from the house, with light walls
    ENCLOSURE_TOWER,       // apart from the house, with walls as heavy as its own
    ENCLOSURE_YARD,        // a low wall
    ENCLOSURE_WARD,        // a curtain wall
    ENCLOSURE_PORCH,       // posts and a rail
} Enclosure;
extern const char *const ENCLOSURE_NAMES[]; // ends in NULL

static inline bool enclosure_is_open(Enclosure enclosure) {
    return enclosure >= ENCLOSURE_YARD;
}

// Where a space lies. Its level and shape are known from the start, and the placer gives the rest.
typedef struct {
    int level; // from 1, downward
    Shape shape;
    Enclosure enclosure;
    Side facing;     // of its figure; SIDE_NONE where its cells follow none
    GArray *cells;   // of Rect
    GArray *under;   // of Point: the cells where a passage dips under another
    GArray *outline; // of Vec: a drawn edge of its own; or empty
    int dug_for;     // the link that this passage carries, or NONE
} SpaceFloor;

// What a floor is made of. A plain one is dressed stone, or earth in a cave.
typedef enum {
    FLOORING_PLAIN,
    FLOORING_FLAGS,
    FLOORING_BOARDS,
    FLOORING_EARTH,
    FLOORING_STRAW,
    FLOORING_PLATING,
    FLOORING_TILES,
    FLOORING_COBBLES,
    FLOORING_GRASS
} Flooring;
extern const char *const FLOORING_NAMES[]; // ends in NULL

// What is in a space. Its furniture is among the map's features, on the space's cells.
typedef struct {
    GArray *notes;  // of Note
    GArray *people; // of Person
    Flooring flooring;
    const char *faction; // the name of the one that holds it, or NULL
} SpaceContents;

typedef struct {
    SpaceIdentity identity;
    SpaceWish wish;
    SpaceFloor floor;
    SpaceContents contents;
} Space;

// What stands between two spaces.
typedef struct {
    Symbol kind;
    Lock lock;
    bool trapped, secret, one_way;
    bool has_trapdoor; // at the top of its ladder
} Way;

// How far apart a link's two spaces should stand.
typedef struct {
    bool is_set;       // or else the placer chooses
    int least, wanted; // in cells; 0 lets them share a wall
} Spacing;

typedef struct {
    const char *id;
    const char *trap;     // what the trap is, as in "a poisoned needle"
    const char *opener;   // what a sealed way opens to, as in "a hummed chord"; it is at `key`
    const char *note;     // for the key, as in "knee-deep mud"
    const char *adjusted; // why playability added or changed it
    int from, to;
    Way way;
    bool climbs;      // a flight to the uncharted leads up rather than down
    int key;          // the space that holds the key, or NONE
    int width;        // of its passage in cells, where there is room; 0 is as 1
    bool is_approach; // to a great hall; its hint gives way to a neat layout
    bool has_porch;   // a way into a building asks for one
    bool is_main;     // a part of its level's main way
    Spacing spacing;
    // Hints, which bind the placer.
    Side side;         // the wall that it leaves its first space by, or SIDE_NONE
    Side far_side;     // likewise for its second space
    int order;         // among the links that share `side`, from 1 in the north or west; or 0
    int reaches_level; // the flight leads instead to the nearest space of this level; or 0
    bool is_central;   // a flight stands in the middle of its room
    bool is_extra;     // it closes a small loop, and is dug once both its ends stand
} Link;

typedef struct {
    const char *name;
    const char *value; // NULL for a flag
    bool is_number;
} SourceOption;

// The option that holds the name of a graph's own file.
#define SOURCE_FILE_OPTION "file"

// How a graph was made, and so how to make it again.
typedef struct {
    const char *generator, *seed, *version, *form;
    const char *tool; // the other tool that drew it, or NULL; only for the record
    GArray *options;  // of SourceOption
    bool edited;      // changed since, so that the options no longer give it
} Origin;

// What lies round a level's floor. Open country has ground all round too, and no walls.
typedef enum { SURROUND_ROCK, SURROUND_GROUND, SURROUND_AIR, SURROUND_COUNTRY } Surround;
// Of those before SURROUND_COUNTRY; ends in NULL.
extern const char *const SURROUND_NAMES[];

typedef struct {
    const char *name; // or NULL, to go by its number
    Surround surround;
    bool has_hull; // it is a deck, with a skin of metal round it and airlocks for its ways in
} Level;

// The method that lays a graph out. A dungeon's rooms are dug apart, and the others share walls.
typedef enum { PLACER_DUNGEON, PLACER_CLUSTER, PLACER_BUILDING, PLACER_COUNT } Placer;
extern const char *const PLACER_NAMES[]; // ends in NULL

// One of a town's. Its `type` is the theme that it was rolled from.
typedef struct {
    const char *id, *name, *type;
    const char *place; // what it is, as in "a tavern"; or NULL
} Building;

typedef struct {
    const char *title;
    const char *place;   // what it is, as in "a castle"
    const char *palette; // that a painted style takes its colours from; or NULL for the usual one
    Placer placer;
    // Its spaces and links were worked out from a drawing. So a door may have a cell to itself, a
    // stretch of passage is a space, ways in may be unknown, and its key follows no rules of ours.
    bool is_traced;
    double cell_size;
    const char *cell_unit;
    Origin origin;
    GArray *notes;         // of Note, on the place as a whole
    GArray *story;         // of StoryLine; empty without an adventure
    GArray *levels;        // of Level, from level 1; read them with level_at
    GArray *buildings;     // of Building; empty but in a town
    GArray *spaces;        // of Space
    GArray *links;         // of Link
    int64_t last_id;       // the highest number that an id has ended in, so that none is used again
    GPtrArray *catalogues; // of GBytes: they hold the props and interiors that are not built in
    RollLog *log;
    GStringChunk *texts;
    GPtrArray *note_marks; // the arrays that its notes point to
} Graph;

Graph *graph_new(void);
// An empty graph with the title, place and scale of another.
Graph *graph_new_like(const Graph *graph);
Graph *graph_copy(const Graph *graph);
void graph_free(Graph *graph);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Graph, graph_free)

// A copy of `text` that lasts as long as the graph. NULL stays NULL.
const char *graph_keep(Graph *graph, const char *text);
const char *graph_keep_printf(Graph *graph, const char *format, ...) G_GNUC_PRINTF(2, 3);
// Likewise for a note's text, marks and ids.
Note graph_keep_note(Graph *graph, Note note);

// Keeps a catalogue for as long as the graph lasts. NULL is fine.
void graph_keep_catalogue(Graph *graph, GBytes *catalogue);

// These return the new index. Adding moves the others, so pointers to them do not last.
int graph_add_space(Graph *graph, const char *id, SpaceKind kind, int level);
int graph_add_link(Graph *graph, int from, int to, Way way);
void graph_add_note(Graph *graph, int space, Note note);
void graph_add_story_line(Graph *graph, StoryLine line);
// The first of its kind, or NULL.
const StoryLine *graph_story_line(const Graph *graph, StoryKind kind);
void graph_add_person(Graph *graph, int space, Person person);
void graph_add_trait(Graph *graph, int space, const char *name);
void graph_add_option(Graph *graph, SourceOption option);

void graph_copy_origin(Graph *graph, const Origin *original);
// Returns its place from 1, as a space names it.
int graph_add_building(Graph *graph, Building building);
// Adds a copy of a space of another graph, and returns its index.
int graph_add_copy_of_space(Graph *graph, const Space *original);
// Likewise for a link. The indices that it holds stay as they are.
int graph_add_copy_of_link(Graph *graph, const Link *original);

static inline bool graph_is_town(const Graph *graph) {
    return graph->buildings->len > 0;
}

static inline bool graph_shares_walls(const Graph *graph) {
    return graph->placer != PLACER_DUNGEON;
}

// Levels below the last that was set have its surround and hull, and no name.
Level level_at(const Graph *graph, int level);
void graph_set_level(Graph *graph, int level, Level value);

static inline Level level_without_name(Level level) {
    level.name = NULL;
    return level;
}

static inline bool level_is_country(const Graph *graph, int level) {
    return level_at(graph, level).surround == SURROUND_COUNTRY;
}

// The words and the legend of a whole sheet follow its top level.
static inline bool graph_is_country(const Graph *graph) {
    return level_is_country(graph, 1);
}

static inline int space_count(const Graph *graph) {
    return length_of(graph->spaces);
}

static inline int link_count(const Graph *graph) {
    return length_of(graph->links);
}

static inline Space *space_at(const Graph *graph, int index) {
    return &AT(graph->spaces, Space, index);
}

static inline Point slot_of(const Graph *graph, int space) {
    return AT(space_at(graph, space)->wish.slots, Point, 0);
}

static inline Link *link_at(const Graph *graph, int index) {
    return &AT(graph->links, Link, index);
}

// Whether a flight needs a door in front of it, to show a lock or a trap.
static inline bool way_needs_door(Way way) {
    return way.lock != LOCK_NONE || way.trapped;
}

// What a link opens to, or NULL if it is not sealed or does not say.
static inline const char *link_opener(const Link *link) {
    return link->way.lock == LOCK_SEALED ? link->opener : NULL;
}

static inline bool end_is_space(int end) {
    return end >= 0;
}

static inline int link_other_end(const Link *link, int end) {
    return link->from == end ? link->to : link->from;
}

// The space that a link leads to from one of its ends, or NONE.
static inline int link_follow(const Link *link, int end) {
    bool can_leave = link->from == end || (link->to == end && !link->way.one_way);
    return can_leave && end_is_space(link_other_end(link, end)) ? link_other_end(link, end) : NONE;
}

// The first end that is a space.
static inline int link_first_space(const Link *link) {
    return end_is_space(link->from) ? link->from : link->to;
}

static inline bool link_is_inner(const Link *link) {
    return end_is_space(link->from) && end_is_space(link->to);
}

static inline bool link_is_entrance(const Link *link) {
    return link->from == END_OUTSIDE || link->to == END_OUTSIDE;
}

bool link_changes_level(const Graph *graph, const Link *link);
// A space's id, "outside" or "uncharted".
const char *end_id(const Graph *graph, int end);
// Frees the arrays of a space that is leaving its graph.
void space_clear(Space *space);
Rect space_bounds(const Space *space);
int space_cell_count(const Space *space);
// Whether it is a passage that only leads somewhere, with no part in the key or in a procedure.
bool space_is_plain_passage(const Space *space);
// The value that an option had when the graph was made, or NULL.
const char *graph_option(const Graph *graph, const char *name);
// The space with a number in the key; or NONE, as a usage error.
int graph_find_number(const Graph *graph, int number, GError **error);

// The space with an id, or NONE.
int graph_find_space(const Graph *graph, const char *id);

bool graph_has_numbers(const Graph *graph);
int graph_room_count(const Graph *graph);
int graph_deepest_level(const Graph *graph);

#endif
