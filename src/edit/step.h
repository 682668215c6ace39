// One change to a map, as read from a sentence such as "move 4 east 3".
#ifndef ROLLMAP_EDIT_STEP_H
#define ROLLMAP_EDIT_STEP_H

#include "parse/terms.h"

typedef enum {
    STEP_MOVE,
    STEP_RESIZE,
    STEP_SHAPE,
    STEP_ADD,
    STEP_REMOVE,
    STEP_LINK,
    STEP_UNLINK,
    STEP_PUT,
    STEP_TAKE,
    STEP_NAME,
    STEP_NOTE,
    STEP_SECRET,
    STEP_NUMBER,
    STEP_RENUMBER,
    STEP_REROLL,
    STEP_REGROW,
    STEP_TURN,
    STEP_FLIP,
    STEP_KIND_COUNT
} StepKind;

// Beside a room's number, END_OUTSIDE and END_UNCHARTED: the nearest passage without a number.
enum { OTHER_PASSAGE = -4 };

// What a kind of step does not use is zero.
typedef struct {
    StepKind kind;
    char *label;     // what a message about it starts with
    bool is_in_file; // so that a fault in it is bad input rather than bad usage
    GArray *rooms;   // of Span: printed numbers
    int other;       // the second end of a link, or a room's new number
    Side side;       // to move or add towards, or for a prop to face; or SIDE_NONE
    int count;       // cells to move, or quarter turns clockwise
    bool has_cell;
    Point cell;
    Point goal; // the cell that a prop is moved to
    SizeRange size;
    Shape shape;
    bool has_way;
    Way way;
    char *prop; // such as "3 barrels"; only the map and its theme can tell what that means
    Axis axis;  // along which the map is flipped
    char *text;
} Step;

// An array of Step that frees their parts with itself.
GArray *steps_new(void);
// These append to such an array.
bool steps_add_sentence(GArray *steps, const char *sentence, GError **error);
// One sentence a line. Blank lines, and those that start with '#', are passed over. Messages name
// the line if the source has a name.
bool steps_add_lines(GArray *steps, const Source *source, GError **error);
// A step about one room, for a flag such as --name. `text` may be NULL.
void steps_add_for_flag(GArray *steps, const char *flag, StepKind kind, int number,
                        const char *text);

// For help: "move", and sentences that show its forms.
const char *step_verb(StepKind kind);
const char *step_examples(StepKind kind);

// Some steps look in a theme for a prop, an interior or a bare room's words, and can do without.
typedef enum { THEME_UNUSED, THEME_WELCOME, THEME_NEEDED } ThemeUse;
ThemeUse steps_theme_use(const GArray *steps);
// Makes an error say which step it is about. Returns false.
bool step_blame(const Step *step, GError **error);

#endif
