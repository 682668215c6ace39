// The symbols that Gridmapper and Text Mapper share, and what each is in a map.
#ifndef ROLLMAP_EXCHANGE_TILE_KINDS_H
#define ROLLMAP_EXCHANGE_TILE_KINDS_H

#include "base/colour.h"
#include "model/map.h"

typedef enum { SLOT_FLOOR, SLOT_ARC, SLOT_EDGE } Slot;

typedef enum {
    FORM_SYMBOL, // a feature, or a barrier on an edge
    FORM_PLAIN,
    FORM_CAVE,
    FORM_CUT,      // floor without a corner
    FORM_SLANT,    // a barrier on the floor's diagonal
    FORM_LINE,     // likewise without the floor
    FORM_POST,     // a pillar on the corner where its edge starts
    FORM_REVERSED, // a barrier that faces into its cell
} TileForm;

// The rows of one letter are its variants, in order. Unturned, an edge's item is on the west.
typedef struct {
    const char *name;            // Gridmapper's
    const char *type;            // Text Mapper's, or NULL
    const char *const *suffixes; // to that, for each quarter turn; or NULL
    char letter;
    TileForm form;
    Symbol symbol;
    int turn;  // from south to where it faces when unturned, in quarters
    Size size; // zero for one cell
    Slope slope;
    bool secret, one_way;
} TileKind;

// Ends in a row of zeros.
extern const TileKind TILE_KINDS[];

// The first variant of a letter, or NULL.
const TileKind *tile_kind_of_letter(char letter);
const TileKind *tile_kind_named(const char *name);
const TileKind *tile_kind_next(const TileKind *kind);
Slot tile_kind_slot(const TileKind *kind);
bool tile_kind_turns(const TileKind *kind);

typedef struct {
    const char *class_name, *type; // Gridmapper's, or NULL; Text Mapper's
    char letter;
    Colour colour;
} TileColour;

// White comes first. It ends in a row of zeros.
extern const TileColour TILE_COLOURS[];

#endif
