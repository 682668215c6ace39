// The palettes of a painted style: what each kind of ground, wall and material is painted with.
#ifndef ROLLMAP_DRAW_PEN_PAINTS_H
#define ROLLMAP_DRAW_PEN_PAINTS_H

#include "model/prop.h"
#include "parse/node.h"

typedef enum {
    PAINT_ROCK,
    PAINT_WALL,
    PAINT_FACE,
    PAINT_MORTAR,
    PAINT_BEAMS,
    PAINT_PAVING,
    PAINT_FLAGS,
    PAINT_TILES,
    PAINT_BOARDS,
    PAINT_EARTH,
    PAINT_GRAVEL,
    PAINT_STRAW_FLOOR,
    PAINT_PLATING,
    PAINT_COBBLES,
    PAINT_GRASS,
    PAINT_ROAD,
    PAINT_MOSS,
    PAINT_POOL,
    PAINT_SEWAGE,
    PAINT_SCUM,
    PAINT_DEPTHS,
    PAINT_ROOF,
    PAINT_LEAVES,
    PAINT_PINES,
    PAINT_SNOW,
    PAINT_HULL,
    PAINT_BULKHEAD,
    PAINT_SPACE,
    PAINT_SHADE,
    PAINT_DAYLIGHT,
    PAINT_OF_MATERIAL, // the first of one for each Material
    PAINT_COUNT = PAINT_OF_MATERIAL + MATERIAL_COUNT
} PaintName;

enum { MOST_IN_PALETTE_LIST = 8 };

// Each stone, plank or thing takes one of the colours. Ground and water run from the first to the
// last.
typedef struct {
    Colour colours[MOST_IN_PALETTE_LIST];
    int count;
} Paint;

// The places where the painter adds props of its own.
typedef enum {
    EXTRA_WALL_LIGHT,
    EXTRA_HOUSE_LIGHT,
    EXTRA_CAVE_LIGHT,
    EXTRA_DECK_LIGHT,
    EXTRA_CAVE_EDGE,
    EXTRA_PASSAGE,
    EXTRA_HALL,
    EXTRA_CORNER,
    EXTRA_POOL,
    EXTRA_SHALLOWS,
    EXTRA_SHORE,
    EXTRA_THICKET,
    EXTRA_BASIN,
    EXTRA_MOORING,
    EXTRA_ROOM_WALL,
    EXTRA_NARROW_WAY,
    EXTRA_WIDE_WAY,
    EXTRA_WAY_SIDE,
    EXTRA_THRESHOLD,
    EXTRA_COUNT
} ExtraPlace;

typedef struct {
    const Prop *props[MOST_IN_PALETTE_LIST];
    int count;
} Extras;

typedef struct {
    char *name; // NULL for the usual one
    Paint paints[PAINT_COUNT];
    double damp, wear; // from 0 to 1: how much moss grows, and how much is cracked or fallen
    double lamps;      // how strongly they shine; 1 is usual
    bool has_stone_partitions;
    Extras extras[EXTRA_COUNT];
} PaintPalette;

// An array of PaintPalette that holds only the usual one, with no paint in it yet.
GArray *palettes_new(void);
// Reads a style file's `palette`, which changes them all, and then its `palettes`. Props are looked
// up in `catalogue`, which holds a Catalogue or is NULL.
bool palettes_read(GArray *palettes, const Node *root, GBytes *catalogue, GError **error);
// The name of a paint that has no colour, or NULL. Only scum may be left out.
const char *palettes_missing_paint(const GArray *palettes);
// The usual one, if none has that name or it is NULL.
const PaintPalette *palette_named(const GArray *palettes, const char *name);

// Leaves the colour alone if `node` is NULL.
bool read_style_colour(const Node *node, Colour *colour, GError **error);

#endif
